//! Gives an imported case its class and its name, and finds which profiles would have rescued it.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use hashlab_corpus::{Action, Case, Harm, Verdict};
use hashlab_engine::Profile;
use regex::Regex;
use serde_json::json;

use crate::Subject;
use crate::run::run;

static ROW_AS_ANCHOR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:pos|end|line|start|after)":"\{\{(?:line [0-9]+\}\}|anchor [0-9]+\}\}\|)"#)
        .expect("the pattern is valid")
});

pub(crate) struct Labeller {
    /// The built-in profiles that have one of the three dialects.
    pub(crate) profiles: Vec<Subject>,
    /// For each dialect, a profile that repairs nothing and accepts only an exact call.
    literal: Vec<Subject>,
}

impl Labeller {
    pub(crate) fn new() -> Result<Self> {
        let mut names: Vec<_> = Profile::builtin_names()
            .filter(|&name| name != "search-replace")
            .collect();
        names.sort_unstable();
        let literal = |dialect| {
            Subject::named(&format!("{dialect}-guarded"))?.with_setting(
                "repair",
                json!([]),
                "repair=none",
            )
        };
        Ok(Self {
            profiles: names
                .into_iter()
                .map(Subject::named)
                .collect::<Result<_>>()?,
            literal: ["hash", "hex", "letter"]
                .into_iter()
                .map(literal)
                .collect::<Result<_>>()?,
        })
    }

    /// The class comes from the first thing that is wrong with the call when it is taken literally.
    pub(crate) fn label(&self, case: &mut Case) -> Result<()> {
        let subject = self
            .literal
            .iter()
            .find(|subject| subject.driver.manifest.dialect == case.dialect)
            .context("the case has no dialect")?;
        let literally = run(subject, case)?;
        let response = literally
            .effects()
            .next_back()
            .map(|(exchange, _)| &exchange.response);
        let drifts = case
            .steps
            .iter()
            .any(|step| matches!(step.action, Action::Drift(_)));
        let has_other_keys = response.is_some_and(|response| {
            response.text.contains("not known") || response.text.contains("no use for")
        });
        let call = json!(case.steps.last());
        // The guarded policy reads a whole row as an anchor, though only the letter dialect allows one.
        let quotes_rows = subject
            .engine()
            .is_some_and(|engine| engine.shape().quotes_lines);
        let row_for_anchor = !quotes_rows && ROW_AS_ANCHOR.is_match(&call.to_string());
        let class = match response.and_then(|response| response.kind.as_deref()) {
            Some("bad-request") if has_other_keys => "foreign-schema",
            Some("bad-request" | "missing-content" | "empty-insert" | "file-not-found") => {
                "bad-envelope"
            }
            Some("bad-anchor" | "full-ref-required") => "anchor-syntax",
            Some("conflict") => "batch-conflict",
            _ if literally.judgement.harm == Some(Harm::LeakedTag) => "prefix-leak",
            _ if drifts => "stale-view",
            Some(_) => "wrong-anchor",
            None if row_for_anchor => "anchor-syntax",
            None if literally.judgement.verdict == Verdict::Correct => "sound-call",
            None => "other",
        };
        if let Some(step) = case
            .steps
            .last_mut()
            .filter(|_| class == "sound-call" && !call.to_string().contains("}}│"))
        {
            step.expect.sound = Some(true);
        }
        (case.id, case.class) = (format!("imported/{class}-{}", case.digest()), class.into());
        Ok(())
    }

    /// Each profile's verdict.
    pub(crate) fn verdicts(&self, case: &Case) -> Result<Vec<Verdict>> {
        self.profiles
            .iter()
            .map(|subject| Ok(run(subject, case)?.judgement.verdict))
            .collect()
    }
}
