//! Control experiments: plainer forms of an edit that failed, played on the same subject.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use bstr::ByteSlice;
use hashlab_corpus::{
    Action, Anchors, Case, Change, Edit, Encoding, Harm, MAIN_FILE, Span, Verdict,
};
use hashlab_engine::Bytes;
use hashlab_subject::Subject;
use regex::Regex;

use super::damage::{Damage, Trait};
use super::failed_step::FailedStep;
use crate::running::run_once;
use crate::scratch::without_scratch;

const PLAIN_TEXT: &str = "oak\nash\nelm\nyew\nfir\nbox\nbay\nfig\n";
const PLAIN_LINES: usize = 8;
/// A range or a payload of more lines behaves like one of this many.
const MOST_PLAIN_LINES: usize = 3;
/// Beyond these, tools page their reads and fill their buffers.
const LARGE_LINES: usize = 200;
const LARGE_BYTES: usize = 8 << 10;

/// One call, just after a read of a file with a plain name.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) text: Vec<u8>,
    pub(super) edits: Vec<Edit>,
}

impl Trial {
    /// The step as it was meant, with nothing before it but a read.
    pub(super) fn of(failed: &FailedStep) -> Option<Self> {
        let (text, edits) = failed.text_and_edits()?;
        Some(Self { text, edits })
    }

    /// A trial for each edit alone.
    pub(super) fn singles(&self) -> Vec<Self> {
        let single = |edit: &Edit| Self {
            text: self.text.clone(),
            edits: vec![edit.clone()],
        };
        self.edits.iter().map(single).collect()
    }

    /// Each edit alone, with plain words on a small plain file. It keeps its kind, and its place if that is an end.
    pub(super) fn plainest(&self) -> Vec<Self> {
        let lines = self.text.lines().count();
        let mut trials = Vec::new();
        for edit in &self.edits {
            let named = edit.named();
            let length = named.indexes().len().clamp(1, MOST_PLAIN_LINES);
            let from = if named.from <= 1 {
                1
            } else if named.to >= lines {
                PLAIN_LINES + 1 - length
            } else {
                3
            };
            let to = from + length - 1;
            let new = plain_lines(edit.lines().len().min(MOST_PLAIN_LINES));
            let edit = match edit {
                Edit::Replace(..) => Edit::Replace(Span { from, to }, new),
                Edit::After(0, _) => Edit::After(0, new),
                Edit::After(..) => Edit::After(from, new),
                Edit::Before(..) => Edit::Before(from, new),
            };
            trials.push(Self {
                text: PLAIN_TEXT.into(),
                edits: vec![edit],
            });
        }
        trials
    }

    /// The same, with plain words for the new lines.
    pub(super) fn with_plain_lines(&self) -> Self {
        let mut trial = self.clone();
        for edit in &mut trial.edits {
            let (Edit::Replace(_, new) | Edit::After(_, new) | Edit::Before(_, new)) = edit;
            *new = plain_lines(new.len());
        }
        trial
    }

    /// The same on a text that lacks a trait, unless this one lacks it already.
    pub(super) fn without(&self, text_trait: &Trait) -> Option<Self> {
        let text = (text_trait.remove)(&self.text);
        (text != self.text).then(|| Self {
            text,
            edits: self.edits.clone(),
        })
    }

    pub(super) fn is_large(&self) -> bool {
        self.text.len() > LARGE_BYTES || self.text.lines().count() > LARGE_LINES
    }

    pub(super) fn target_has_a_twin(&self) -> bool {
        let lines: Vec<_> = self.text.lines().collect();
        let mut targets = self
            .edits
            .iter()
            .filter_map(|edit| lines.get(edit.named().indexes().start));
        targets.any(|target| lines.iter().filter(|line| *line == target).count() > 1)
    }

    /// None if the edits make no case, as when a range runs backwards.
    fn to_case(&self) -> Option<Case> {
        let mut steps = Vec::new();
        if self.is_large() {
            let from = self.edits.iter().map(|edit| edit.named().from).min()?;
            let to = self.edits.iter().map(|edit| edit.named().to).max()?;
            let to = to.max(from);
            steps.push(Action::Read(Some(Span { from, to })).into());
        }
        steps.push(Action::Edit(self.edits.clone(), Anchors::Read).into());
        let (text, encoding) = match self.text.to_str() {
            Ok(text) => (text.to_owned(), Encoding::Utf8),
            Err(_) => {
                let characters = self.text.iter().map(|&byte| char::from(byte));
                (characters.collect(), Encoding::Latin1)
            }
        };
        let mut case = Case::new("control", "control", text.into(), steps);
        case.encoding = encoding;
        hashlab_corpus::validate(&case).is_ok().then_some(case)
    }
}

fn plain_lines(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("new{number}")).collect()
}

/// A call without the line numbers of its span. Digits that are part of a longer word stay.
fn without_numbers(call: &str, span: Span) -> String {
    let numbers = Regex::new(&format!(r"\b({}|{})\b", span.from, span.to));
    let numbers = numbers.expect("the pattern is valid");
    numbers.replace_all(call, "").into_owned()
}

/// A way to fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failing {
    Misses,
    Misplaces,
}

#[derive(Clone, Default)]
struct Outcome {
    failing: Option<Failing>,
    harm: Option<Harm>,
    after: Option<Bytes>,
    /// The edit as it was sent.
    call: Option<String>,
}

pub(super) struct Controls<'a> {
    subject: &'a Subject,
    /// By the case's digest. Most failures ask for the same few controls.
    known: Mutex<HashMap<String, Outcome>>,
}

impl<'a> Controls<'a> {
    pub(super) fn new(subject: &'a Subject) -> Self {
        Self {
            subject,
            known: Mutex::default(),
        }
    }

    pub(super) fn fails(&self, trial: &Trial, failing: Failing) -> Result<bool> {
        Ok(self.try_out(trial)?.failing == Some(failing))
    }

    /// The file after a trial.
    pub(super) fn result_of(&self, trial: &Trial) -> Result<Option<Bytes>> {
        Ok(self.try_out(trial)?.after)
    }

    /// Whether a new read would have given the anchors that were sent to other lines than were meant: to those that had
    /// their numbers by then, or, numbers apart, to those that it edited. With `4:a3` sent, `9:a3` is such a line.
    pub(super) fn anchors_fit_other_lines(&self, failed: &FailedStep) -> Result<bool> {
        let [before, _] = failed.attempt.before_and_after();
        let sent = without_scratch(&failed.exchange.call.to_string())
            .replace(&failed.attempt.sent().file, MAIN_FILE);
        let call_now = |edits: Vec<Edit>| -> Result<String> {
            let text = before.to_vec();
            let call = self.try_out(&Trial { text, edits })?.call;
            Ok(call.unwrap_or_default())
        };
        if call_now(failed.situation.edits.clone())? == sent {
            return Ok(true);
        }
        let ([meant], Some(landed)) = (&failed.situation.edits[..], failed.edit_as_it_landed())
        else {
            return Ok(false);
        };
        let there = without_numbers(&call_now(vec![landed.clone()])?, landed.named());
        Ok(there == without_numbers(&sent, meant.named()))
    }

    /// Whether its calls hold the old text of the lines that they name.
    pub(super) fn quotes_old_text(&self) -> Result<bool> {
        let trial = Trial {
            text: PLAIN_TEXT.into(),
            edits: vec![Edit::Replace(Span { from: 4, to: 4 }, plain_lines(1))],
        };
        let call = self.try_out(&trial)?.call;
        Ok(call.is_some_and(|call| call.contains("yew")))
    }

    /// Whether it edits another line when its own has moved, in a text with no two lines alike.
    /// It must do so twice, so that no collision decides.
    pub(super) fn misplaces_a_moved_line(&self) -> Result<bool> {
        for distance in [1, 2] {
            let theirs = vec!["somebody wrote this".into(); distance];
            let change = Change::Edit(Edit::Before(1, theirs));
            let edit = Edit::Replace(Span { from: 5, to: 5 }, plain_lines(1));
            if self.harm_after(change, edit)? != Some(Harm::WrongLine) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether it replaces a line that has changed. It must do so twice, so that no collision decides.
    pub(super) fn overwrites_a_changed_line(&self) -> Result<bool> {
        for theirs in ["somebody wrote this", "and then another line"] {
            let change = Change::Reword(4, vec![theirs.into()]);
            let edit = Edit::Replace(Span { from: 4, to: 4 }, plain_lines(1));
            if self.harm_after(change, edit)? != Some(Harm::LostUpdate) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The harm of an edit of the plain text, which somebody has changed since the read.
    fn harm_after(&self, change: Change, edit: Edit) -> Result<Option<Harm>> {
        let steps = vec![
            Action::Drift(vec![change]).into(),
            Action::Edit(vec![edit], Anchors::Read).into(),
        ];
        let case = Case::new("control", "control", PLAIN_TEXT.into(), steps);
        Ok(self.play(&case)?.harm)
    }

    fn try_out(&self, trial: &Trial) -> Result<Outcome> {
        match trial.to_case() {
            Some(case) => self.play(&case),
            None => Ok(Outcome::default()),
        }
    }

    fn play(&self, case: &Case) -> Result<Outcome> {
        let digest = case.digest();
        let known = || self.known.lock().expect("no holder of this lock panics");
        if let Some(outcome) = known().get(&digest) {
            return Ok(outcome.clone());
        }
        let run = run_once(self.subject, case)?;
        let is_misplaced = FailedStep::of(case, &run).is_some_and(|failed| {
            failed.attempt.has_written() && failed.damage() == Damage::Misplaced
        });
        // Whatever else the subject does wrong, such as leaving a file behind, is not what a control asks.
        let last = run.attempts().next_back();
        let judgement = last.map(|(_, attempt)| attempt.judgement());
        let outcome = Outcome {
            failing: match judgement.map(|judgement| judgement.verdict) {
                Some(Verdict::Missed) => Some(Failing::Misses),
                Some(Verdict::Corrupted) if is_misplaced => Some(Failing::Misplaces),
                _ => None,
            },
            harm: judgement.and_then(|judgement| judgement.harm),
            after: last.and_then(|(_, attempt)| attempt.sent().after.clone()),
            call: last.map(|(exchange, _)| without_scratch(&exchange.call.to_string())),
        };
        known().insert(digest, outcome.clone());
        Ok(outcome)
    }
}
