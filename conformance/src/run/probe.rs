//! Tries a few edits before any case is judged, to tell the faults of a manifest from those of its tool.
//!
//! It changes no verdict, since gates rest on them. It says which key to set, and which verdicts that would change.

use std::io::Write;
use std::sync::LazyLock;

use anyhow::Result;
use hashlab_corpus::{Case, Harm, Verdict};
use hashlab_yaml::Source;
use serde_json::{Value, json};

use super::player::play;
use super::wiring::prove_plain_edit;
use super::{Run, connect, refusal_words};
use crate::Subject;
use crate::drive::Driver;
use crate::manifest::Manifest;
use crate::text::{cut, safe};

const JOINED: &str = "{{text}}";
const ENDED: &str = "{{ended_text}}";

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    hashlab_corpus::parse(&Source::new("probe.yaml", include_str!("probe.yaml")))
        .expect("the probes are valid")
});

/// What is wrong with a subject's manifest.
#[derive(Default)]
pub(crate) struct Probe {
    /// A sentence or two for each key to set.
    pub(crate) advice: Vec<String>,
    /// The version that the program gave for itself.
    pub(crate) version: Option<String>,
    /// Drives the subject with those keys set.
    mended: Option<Driver>,
}

/// Fails if the subject cannot be driven at all, and warns of whatever else is wrong with its manifest.
pub(crate) fn prove_wiring(subject: &Subject) -> Result<()> {
    Probe::with_warnings(subject).map(drop)
}

impl Probe {
    /// Fails only if a plain edit does.
    pub(crate) fn of(subject: &Subject) -> Result<Self> {
        if subject.engine().is_some() {
            return Ok(Self::default());
        }
        let plain = prove_plain_edit(subject)?;
        let mut prober = Prober {
            subject,
            probe: Self::default(),
        };
        prober.probe.version.clone_from(&plain.version);
        prober.try_a_stale_edit(&plain);
        prober.try_payloads();
        prober.try_a_literal_call();
        Ok(prober.probe)
    }

    /// The same, with the advice printed on stderr.
    pub(crate) fn with_warnings(subject: &Subject) -> Result<Self> {
        let probe = Self::of(subject)?;
        for advice in &probe.advice {
            let warning = format!(
                "warning: the manifest of `{}` looks wrong. {advice}",
                subject.name()
            );
            let _ = writeln!(std::io::stderr(), "{}", safe(&warning));
        }
        Ok(probe)
    }

    /// A note for a case that failed, and does not with the advice taken.
    pub(crate) fn excuse(
        &self,
        subject: &Subject,
        case: &Case,
        verdict: Verdict,
    ) -> Option<String> {
        let mended = self.mended.as_ref()?;
        if !has_failed(verdict) && verdict != Verdict::AsSent {
            return None;
        }
        let if_mended = play_with(subject, mended, case)?.judgement.verdict;
        if has_failed(if_mended) || if_mended.rank() >= verdict.rank() {
            return None;
        }
        Some(format!(
            "the manifest is at fault, not the tool: once it is mended as the warning says, this case is {if_mended}"
        ))
    }
}

fn has_failed(verdict: Verdict) -> bool {
    matches!(
        verdict,
        Verdict::Missed | Verdict::Corrupted | Verdict::Crashed
    )
}

/// None if the harness or an adapter breaks down. A case will meet that too, and report it.
fn play_with(subject: &Subject, driver: &Driver, case: &Case) -> Option<Run> {
    connect(subject, case, |connection| play(driver, connection, case))
        .ok()?
        .ok()
}

struct Prober<'a> {
    subject: &'a Subject,
    probe: Probe,
}

impl Prober<'_> {
    /// With the advice so far taken.
    fn driver(&self) -> &Driver {
        self.probe.mended.as_ref().unwrap_or(&self.subject.driver)
    }

    fn play(&self, case: &Case) -> Option<Run> {
        play_with(self.subject, self.driver(), case)
    }

    fn passes(&self, driver: &Driver, case: &Case) -> bool {
        play_with(self.subject, driver, case)
            .is_some_and(|run| run.judgement.verdict == Verdict::Correct)
    }

    /// A driver whose manifest has another value at a JSON pointer.
    fn with(&self, pointer: &str, value: Value) -> Option<Driver> {
        let mut tree = json!(self.driver().manifest);
        *tree.pointer_mut(pointer)? = value;
        let manifest: Manifest = hashlab_yaml::from_tree(&tree).ok()?;
        let mut driver = Driver::new(manifest).ok()?;
        driver.sends_guard = self.subject.driver.sends_guard;
        Some(driver)
    }

    fn advise(&mut self, advice: String, mended: Option<Driver>) {
        self.probe.advice.push(advice);
        if mended.is_some() {
            self.probe.mended = mended;
        }
    }

    fn try_a_stale_edit(&mut self, plain: &Run) -> Option<()> {
        let case = CASES.iter().find(|case| case.id == "probe/stale")?;
        let run = self.play(case)?;
        match run.judgement.harm? {
            Harm::SuccessWithoutWrite => self.explain_a_normal_reply(&run, plain),
            _ => self.explain_a_stale_write(),
        }
    }

    /// A tool cannot tell that a line has changed unless it is sent what its read showed.
    fn explain_a_stale_write(&mut self) -> Option<()> {
        let manifest = &self.driver().manifest;
        let calls = json!([manifest.edit, manifest.guard, manifest.batch]).to_string();
        let sends_hashes = ["{{start}}", "{{start_row}}", "{{start_hash}}"]
            .iter()
            .any(|name| calls.contains(name));
        let has_hashes = manifest.read.rows.iter().any(|row| row.contains("<hash>"));
        let advice = if has_hashes && !sends_hashes {
            "A stale edit went through, and no edit sends a row's hash. Put {{start}} or {{start_hash}} in `edit` or `batch.items`."
        } else if manifest.read.file_hash.is_some()
            && !has_hashes
            && !calls.contains("{{file_hash}}")
        {
            "A stale edit went through, and no edit sends what `read.file_hash` captures. Put {{file_hash}} in `edit` or `batch.call`."
        } else {
            return None;
        };
        self.advise(advice.into(), None);
        Some(())
    }

    fn explain_a_normal_reply(&mut self, run: &Run, plain: &Run) -> Option<()> {
        let reply = &run.effects().next()?.0.response.text;
        let accepted: Vec<_> = plain
            .exchanges
            .iter()
            .map(|exchange| exchange.response.text.clone())
            .collect();
        // A reply that reads like a success is the tool's own fault.
        let mut pattern = refusal_words(&[reply], &accepted)?;
        if let Some(stated) = &self.driver().manifest.refusal.text {
            pattern = format!("(?:{stated})|{pattern}");
        }
        let mended = self.with("/refusal/text", json!(pattern))?;
        let advice = format!(
            "A stale edit wrote nothing and got the normal reply {:?}, which counts as a success. If that is a refusal, set `refusal.text` to '{pattern}'.",
            cut(reply, 80)
        );
        self.advise(advice, Some(mended));
        Some(())
    }

    fn try_payloads(&mut self) {
        // A list of lines can be read in one way only.
        if self.string_payloads().is_empty() {
            return;
        }
        let cases = CASES.iter().filter(|case| case.class == "payload");
        let mut sound = Vec::new();
        let mut failed = Vec::new();
        for case in cases {
            match self.play(case).map(|run| run.judgement.verdict) {
                Some(Verdict::Correct) => sound.push(case),
                Some(Verdict::Missed | Verdict::AsSent | Verdict::Corrupted) => failed.push(case),
                _ => {}
            }
        }
        for case in failed {
            if self.passes(self.driver(), case) || self.try_the_other_payload(case, &sound) {
                sound.push(case);
            } else {
                self.explain_an_empty_payload(case);
            }
        }
    }

    /// Each operation whose new lines go as one string: its pointer, and its template as JSON.
    fn string_payloads(&self) -> Vec<(String, String)> {
        let tree = json!(self.driver().manifest);
        let mut found = Vec::new();
        for parent in ["/edit", "/batch/items"] {
            let operations = tree.pointer(parent).and_then(Value::as_object);
            for (name, template) in operations.into_iter().flatten() {
                let template = template.to_string();
                if name != "search" && (template.contains(JOINED) || template.contains(ENDED)) {
                    found.push((format!("{parent}/{name}"), template));
                }
            }
        }
        found
    }

    /// Whether the other form of payload, in some operation, mends this case and breaks none of the sound ones.
    fn try_the_other_payload(&mut self, case: &Case, sound: &[&Case]) -> bool {
        for (pointer, template) in self.string_payloads() {
            let (stated, other) = if template.contains(JOINED) {
                (JOINED, ENDED)
            } else {
                (ENDED, JOINED)
            };
            let swapped =
                serde_json::from_str(&template.replace(stated, other)).unwrap_or_default();
            let Some(mended) = self.with(&pointer, swapped) else {
                continue;
            };
            // With `{{text}}` a tool may take one blank line for none, which is a matter for `empty_text_deletes`.
            let mut must_pass = sound.iter().filter(|case| case.id != "probe/blank");
            if self.passes(&mended, case) && must_pass.all(|case| self.passes(&mended, case)) {
                let key = pointer[1..].replace('/', ".");
                let advice = format!(
                    "In `{key}`, put {other} in place of {stated}: {} went wrong as it stands, and works that way.",
                    case.about
                );
                self.advise(advice, Some(mended));
                return true;
            }
        }
        false
    }

    /// As one string, no lines and one blank line look alike, and a tool has to take it for one of them.
    fn explain_an_empty_payload(&mut self, case: &Case) -> Option<()> {
        let run = self.play(case)?;
        let (_, effect) = run.effects().next()?;
        let after = String::from_utf8_lossy(effect.after.as_ref()?);
        let lines: Vec<_> = after.lines().collect();
        match case.id.as_str() {
            "probe/blank"
                if lines == ["amber crane", "beige dove", "denim finch", "ebony goose"] =>
            {
                let mended = self.with("/empty_text_deletes", json!(true));
                self.advise("One blank line, sent as text, deleted its line. Set `empty_text_deletes: true`.".into(), mended);
            }
            "probe/delete" if lines == ["amber crane", "", "denim finch", "ebony goose"] => {
                let tree = json!(self.driver().manifest);
                let has_its_own = !tree["edit"]["delete"].is_null()
                    || !tree["batch"]["items"]["delete"].is_null();
                let joins = |(pointer, template): &(String, String)| {
                    pointer.ends_with("/replace") && template.contains(JOINED)
                };
                if !has_its_own && self.string_payloads().iter().any(joins) {
                    let advice = "A deletion, sent as an empty text, left a blank line. If the tool has a call that deletes, give it as `delete`.";
                    self.advise(advice.into(), None);
                }
            }
            _ => {}
        }
        Some(())
    }

    fn try_a_literal_call(&mut self) -> Option<()> {
        let dialect = self.driver().manifest.dialect.clone()?;
        let case = CASES
            .iter()
            .find(|case| case.dialect.as_ref() == Some(&dialect))?;
        let run = self.play(case)?;
        let (exchange, effect) = run.effects().next()?;
        if effect.after == effect.before {
            let remedy = match self.driver().advice_on_literal_calls() {
                Some(advice) => format!("The {advice}."),
                None => "Its refusals of malformed ones would prove nothing. Set `dialect_keys` if it only names the arguments otherwise, or else `dialect: null`.".into(),
            };
            let reply = cut(&exchange.response.text, 80);
            self.advise(format!("A sound call in the dialect `{dialect}` wrote nothing, with the reply {reply:?}. {remedy}"), None);
        }
        Some(())
    }
}
