//! Gives an imported case its class and its name, and finds which profiles would have rescued it.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use hashlab_corpus::{Action, Case, Harm, Verdict};
use hashlab_engine::{Kind, Profile};
use regex::Regex;
use serde_json::json;

use crate::Subject;
use crate::run::{Run, run};

pub(super) const ID_PREFIX: &str = "imported/";
/// The class of a call in which nothing is wrong.
const SOUND_CALL: &str = "sound-call";
/// A placeholder with the letter dialect's separator after it.
const HAND_BUILT_ROW: &str = "}}│";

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
        let call = json!(case.steps.last()).to_string();
        // The guarded policy reads a whole row as an anchor, though only the letter dialect allows one.
        let allows_rows = subject
            .engine()
            .is_some_and(|engine| engine.shape().quotes_lines);
        let has_row_for_anchor = !allows_rows && ROW_AS_ANCHOR.is_match(&call);
        let class = class_of(case, &run(subject, case)?, has_row_for_anchor);

        // A row that the model put together itself is right only in the format that it saw, so other formats may refuse it.
        let is_sound_anywhere = class == SOUND_CALL && !call.contains(HAND_BUILT_ROW);
        if is_sound_anywhere && let Some(step) = case.steps.last_mut() {
            step.expect.sound = Some(true);
        }
        case.id = format!("{ID_PREFIX}{class}-{}", case.digest());
        case.class = class.into();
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

fn class_of(case: &Case, literal_run: &Run, has_row_for_anchor: bool) -> &'static str {
    let response = literal_run
        .effects()
        .next_back()
        .map(|(edit, _)| &edit.response);
    let has_foreign_keys = response.is_some_and(|response| !response.foreign_keys.is_empty());
    let refusal: Option<Kind> =
        response.and_then(|response| serde_json::from_value(json!(response.kind)).ok());
    let drifts = case
        .steps
        .iter()
        .any(|step| matches!(step.action, Action::Drift(_)));
    match refusal {
        Some(Kind::BadRequest) if has_foreign_keys => "foreign-schema",
        Some(Kind::BadRequest | Kind::MissingContent | Kind::EmptyInsert | Kind::FileNotFound) => {
            "bad-envelope"
        }
        Some(Kind::BadAnchor | Kind::FullRefRequired) => "anchor-syntax",
        Some(Kind::Conflict) => "batch-conflict",
        _ if literal_run.judgement.harm == Some(Harm::LeakedTag) => "prefix-leak",
        _ if drifts => "stale-view",
        Some(_) => "wrong-anchor",
        None if has_row_for_anchor => "anchor-syntax",
        None if literal_run.judgement.verdict == Verdict::Correct => SOUND_CALL,
        None => "other",
    }
}
