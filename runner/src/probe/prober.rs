//! The probes themselves. Each is a case, played on the runner.

use std::sync::LazyLock;

use anyhow::Result;
use hashlab_corpus::{Case, Claim, Verdict};
use hashlab_subject::drive::Driver;
use hashlab_subject::manifest::Quoting;
use hashlab_subject::{Mend, Proven, Subject};
use hashlab_text::cut;
use hashlab_yaml::Source;
use regex::Regex;
use serde_json::{Value, json};

use crate::actor::Script;
use crate::play::play;
use crate::run::{Ending, Run};
use crate::running::connect;

const JOINED: &str = "{{text}}";
const ENDED: &str = "{{ended_text}}";

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    hashlab_corpus::parse(&Source::new("probe.yaml", include_str!("probe.yaml")))
        .expect("the probes are valid")
});

pub(super) struct Prober<'a> {
    subject: &'a Subject,
    /// With the mends so far made.
    driver: Driver,
    mends: Vec<Mend>,
    /// What is wrong with the manifest and cannot be mended.
    faults: Vec<String>,
}

impl<'a> Prober<'a> {
    pub(super) fn new(subject: &'a Subject) -> Result<Self> {
        let mut driver = Driver::new(subject.driver().manifest.clone())?;
        driver.sends_guard = subject.driver().sends_guard;
        Ok(Self {
            subject,
            driver,
            mends: Vec::new(),
            faults: Vec::new(),
        })
    }

    /// What was found out, and the faults that are left.
    pub(super) fn probe(mut self) -> (Proven, Vec<String>) {
        self.try_payloads();
        for case in of_class("success") {
            self.play_and_learn(case);
        }
        self.try_a_stale_edit();
        self.try_a_literal_call();
        let proven = Proven {
            driver: self.driver,
            mends: self.mends,
            version: None,
        };
        (proven, self.faults)
    }

    /// None if the harness or an adapter breaks down. A case will meet that too, and report it.
    fn play(&self, driver: &Driver, case: &Case) -> Option<Run> {
        let run = connect(self.subject, case, |connection| {
            let first = play(driver, connection, case, &mut Script::new(case))?;
            let verdict = first.judgement().verdict;
            let has_failed = matches!(verdict, Verdict::Missed | Verdict::Corrupted)
                || first.ending == Ending::LackedRow;
            // What an earlier probe has left in the program is no fault of the manifest.
            if has_failed && connection.restart_if_in_doubt().is_some() {
                return play(driver, connection, case, &mut Script::new(case));
            }
            Ok(first)
        });
        run.ok()?.ok()
    }

    /// Also learns how the subject's replies read when it has written.
    fn play_and_learn(&mut self, case: &Case) -> Option<Run> {
        let run = self.play(&self.driver, case)?;
        for (exchange, attempt) in run.attempts() {
            let sent = attempt.sent();
            if self.driver.successes.is_empty() {
                self.driver
                    .learn_boilerplate(&run.exchanges[0].response, &sent.file);
            }
            if attempt.has_written() && sent.claim == Claim::Applied {
                let [before, _] = attempt.before_and_after();
                let opening =
                    self.driver
                        .opening(&exchange.call, &exchange.response, &sent.file, before);
                self.driver.successes.push(opening);
            }
        }
        Some(run)
    }

    fn passes(&self, driver: &Driver, case: &Case) -> bool {
        self.play(driver, case)
            .is_some_and(|run| verdict_of_the_edit(&run) == Some(Verdict::Correct))
    }

    /// A driver whose manifest has another value for a key, such as `edit.replace`.
    fn with(&self, key: &str, value: &Value) -> Option<Driver> {
        let mut tree = json!(self.driver.manifest);
        *tree.pointer_mut(&pointer_to(key))? = value.clone();
        let mut driver = Driver::new(hashlab_yaml::from_tree(&tree).ok()?).ok()?;
        driver.sends_guard = self.driver.sends_guard;
        driver.successes.clone_from(&self.driver.successes);
        driver.boilerplate.clone_from(&self.driver.boilerplate);
        Some(driver)
    }

    fn mend(&mut self, key: &str, value: Value, advice: String) {
        match self.with(key, &value) {
            Some(driver) => {
                self.driver = driver;
                self.mends.push(Mend {
                    key: key.into(),
                    value,
                    advice,
                });
            }
            None => self.faults.push(advice),
        }
    }

    /// A tool cannot tell that a line has changed unless it is sent what its read showed.
    fn try_a_stale_edit(&mut self) {
        let manifest = &self.driver.manifest;
        let calls = json!([manifest.edit, manifest.guard, manifest.batch]).to_string();
        let sends_hashes = calls.replace("{{start_number}}", "").contains("{{start")
            || calls.contains("{{old_text}}")
            || matches!(manifest.quoting(), Quoting::Hunk | Quoting::Ends);
        let has_hashes = manifest.read.rows.iter().any(|row| row.contains("<hash>"));
        let sends_a_token = calls.contains("{{file_hash}}");
        let token = manifest
            .read
            .file_hash
            .as_deref()
            .and_then(|pattern| Regex::new(pattern).ok());
        let fault = if has_hashes && !sends_hashes && !sends_a_token {
            "A stale edit went through, and no edit sends a row's hash. Put {{start}} or {{start_hash}} in `edit` or \
             `batch.items`. If the tool takes no hash, remove that group from `read.rows`."
        } else if token.is_some() && !has_hashes && !sends_a_token {
            "A stale edit went through, and no edit sends what `read.file_hash` captures. Put {{file_hash}} in `edit` \
             or `batch.call`. If the tool takes no token, remove that key."
        } else {
            return;
        };
        let mut runs = of_class("stale").filter_map(|case| self.play(&self.driver, case));
        let had_a_check = |run: &Run| {
            has_hashes
                || token
                    .as_ref()
                    .is_some_and(|token| token.is_match(&run.exchanges[0].response.text))
        };
        if runs.any(|run| has_written(&run) && had_a_check(&run)) {
            self.faults.push(fault.into());
        }
    }

    fn try_payloads(&mut self) {
        let mut sound = Vec::new();
        let mut failed = Vec::new();
        for case in of_class("payload") {
            match self
                .play_and_learn(case)
                .as_ref()
                .and_then(verdict_of_the_edit)
            {
                Some(Verdict::Correct) => sound.push(case),
                Some(_) => failed.push(case),
                None => {}
            }
        }
        // A list of lines can be read in one way only.
        if self.string_payloads().is_empty() {
            return;
        }
        for case in failed {
            if self.passes(&self.driver, case) || self.try_the_other_payload(case, &sound) {
                sound.push(case);
            } else {
                self.explain_an_empty_payload(case);
            }
        }
    }

    /// Each operation whose new lines go as one string: its key, and its template as JSON.
    fn string_payloads(&self) -> Vec<(String, String)> {
        let tree = json!(self.driver.manifest);
        let mut found = Vec::new();
        for parent in ["edit", "batch.items"] {
            let operations = tree.pointer(&pointer_to(parent)).and_then(Value::as_object);
            for (name, template) in operations.into_iter().flatten() {
                let template = template.to_string();
                if name != "search" && (template.contains(JOINED) || template.contains(ENDED)) {
                    found.push((format!("{parent}.{name}"), template));
                }
            }
        }
        found
    }

    /// Whether the other form of payload, in some operation, mends this case and breaks none of the sound ones.
    fn try_the_other_payload(&mut self, case: &Case, sound: &[&Case]) -> bool {
        for (key, template) in self.string_payloads() {
            let (stated, other) = if template.contains(JOINED) {
                (JOINED, ENDED)
            } else {
                (ENDED, JOINED)
            };
            let swapped =
                serde_json::from_str(&template.replace(stated, other)).unwrap_or_default();
            let Some(mended) = self.with(&key, &swapped) else {
                continue;
            };
            // With `{{text}}` a tool may take one blank line for none, which is a matter for `empty_text_deletes`.
            let mut must_pass = sound.iter().filter(|case| case.id != "probe/blank");
            if self.passes(&mended, case) && must_pass.all(|case| self.passes(&mended, case)) {
                let advice = format!(
                    "In `{key}`, put {other} in place of {stated}: {} went wrong as it stands, and works that way.",
                    case.about
                );
                self.mend(&key, swapped, advice);
                return true;
            }
        }
        false
    }

    /// As one string, no lines and one blank line look alike, and a tool has to take it for one of them.
    fn explain_an_empty_payload(&mut self, case: &Case) -> Option<()> {
        let run = self.play(&self.driver, case)?;
        let (_, attempt) = run.attempts().next()?;
        let after = String::from_utf8_lossy(attempt.after()?);
        let lines: Vec<_> = after.lines().collect();
        match case.id.as_str() {
            "probe/blank"
                if lines == ["amber crane", "beige dove", "denim finch", "ebony goose"] =>
            {
                let advice = "One blank line, sent as text, deleted its line. Set `empty_text_deletes: true`.";
                self.mend("empty_text_deletes", json!(true), advice.into());
            }
            "probe/delete" if lines == ["amber crane", "", "denim finch", "ebony goose"] => {
                let manifest = &self.driver.manifest;
                let items = manifest.batch.as_ref().map(|batch| &batch.items);
                let is_stated = manifest.empty_text_deletes
                    || manifest.edit.delete.is_some()
                    || items.is_some_and(|items| items.delete.is_some());
                let joins = |(key, template): &(String, String)| {
                    key.ends_with(".replace") && template.contains(JOINED)
                };
                if !is_stated && self.string_payloads().iter().any(joins) {
                    let fault = "A deletion, sent as an empty text, left a blank line. If the tool has a call that deletes, \
                                 give it as `delete`. If an empty text is meant to delete, set `empty_text_deletes: true`.";
                    self.faults.push(fault.into());
                }
            }
            _ => {}
        }
        Some(())
    }

    /// A tool that refuses a sound call of its dialect would prove nothing by refusing the malformed ones.
    fn try_a_literal_call(&mut self) -> Option<()> {
        let dialect = self.driver.manifest.dialect.clone()?;
        let case = of_class("literal").find(|case| case.dialect.as_ref() == Some(&dialect))?;
        let run = self.play(&self.driver, case)?;
        if run.judgement().verdict != Verdict::Unsupported && !has_written(&run) {
            let remedy = match self.driver.advice_on_literal_calls() {
                Some(advice) => format!("The {advice}."),
                None => "Set `dialect_keys` if it only names the arguments otherwise, or else `dialect: null`.".into(),
            };
            let reply = cut(&run.exchanges.last()?.response.text, 80);
            let advice = format!(
                "A sound call in the dialect `{dialect}` wrote nothing, with the reply {reply:?}. {remedy}"
            );
            self.mend("dialect", Value::Null, advice);
        }
        Some(())
    }
}

fn of_class(class: &str) -> impl Iterator<Item = &'static Case> {
    CASES.iter().filter(move |case| case.class == class)
}

/// Whatever else the subject does wrong, such as leaving a file behind, is for the corpus to find.
fn verdict_of_the_edit(run: &Run) -> Option<Verdict> {
    Some(run.attempts().next()?.1.judgement().verdict)
}

fn has_written(run: &Run) -> bool {
    run.attempts().any(|(_, attempt)| attempt.has_written())
}

fn pointer_to(key: &str) -> String {
    format!("/{}", key.replace('.', "/"))
}
