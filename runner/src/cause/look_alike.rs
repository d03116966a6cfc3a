//! Tells a stale edit that no check would stop from one that got past a check because two texts look alike to it.

use anyhow::Result;
use bstr::ByteSlice;
use hashlab_corpus::shrink::reworded;
use hashlab_corpus::{Action, Anchors, Case, Condition, Edit, MAIN_FILE, Span, Symptom, Verdict};
use regex::Regex;

use super::{Examiner, Experiment, Isolated};
use crate::run::Run;
use crate::scratch::without_scratch;

/// The last call of a run that was to change a file.
pub(super) struct LastCall {
    /// As it was sent, but for the name of its file.
    words: String,
    edits: Vec<Edit>,
    /// Its only edit, moved to the place where the file changed.
    landed: Option<Edit>,
    /// The file that it met, if that is text of no great size.
    before: Option<String>,
    /// The file still had the text of the lines named, if only as part of longer ones: `thu` in `thunder`.
    had_its_old_text: bool,
}

const LARGEST_FILE_KEPT: usize = 64 << 10;

impl LastCall {
    pub(super) fn of(run: &Run) -> Option<Self> {
        let (exchange, attempt) = run.attempts().next_back()?;
        let [before, after] = attempt.before_and_after();
        let situation = attempt.expectation().situation();
        let shown: Vec<_> = situation.view.lines().collect();
        let plain_before = before.replace("\r\n", "\n");
        let is_there = |edit: &Edit| {
            let lines = shown.get(edit.named().indexes()).unwrap_or_default();
            plain_before.contains_str(bstr::join("\n", lines))
        };
        let landed = match (&situation.edits[..], Edit::between(before, after)) {
            ([Edit::Replace(_, new)], Edit::Replace(span, _)) => {
                Some(Edit::Replace(span, new.clone()))
            }
            ([Edit::After(_, new)], Edit::After(above, _)) => Some(Edit::After(above, new.clone())),
            ([Edit::Before(_, new)], Edit::After(above, _)) => {
                Some(Edit::Before(above + 1, new.clone()))
            }
            _ => None,
        };
        let words = without_scratch(&exchange.call.to_string());
        let kept = Some(before).filter(|bytes| bytes.len() <= LARGEST_FILE_KEPT);
        Some(Self {
            words: words.replace(&attempt.sent().file, MAIN_FILE),
            had_its_old_text: situation.edits.iter().all(is_there),
            landed,
            before: kept.map(|bytes| bytes.to_str_lossy().into_owned()),
            edits: situation.edits,
        })
    }
}

impl Examiner<'_> {
    pub(super) fn what_looks_alike(&self, found: &Isolated<Symptom>) -> Result<Option<Condition>> {
        let needs = |condition| found.needs.contains(&condition);
        let is_stale = needs(Condition::Changed) || needs(Condition::Moved);
        if !is_stale
            || needs(Condition::Twin)
            || found.kind.verdict != Verdict::Corrupted
            || found.kind.damage.is_none()
            || self.fails_whatever_the_words(found)?
        {
            return Ok(None);
        }
        let outcome = self.play(&found.case)?;
        let Some(call) = &outcome.last_call else {
            return Ok(None);
        };
        Ok(if self.anchors_fit_other_lines(call)? {
            Some(Condition::SameAnchor)
        } else if call.had_its_old_text && needs(Condition::Changed) && self.quotes_old_text()? {
            Some(Condition::PartOfLine)
        } else {
            None
        })
    }

    /// It must fail twice, so that no collision decides.
    fn fails_whatever_the_words(&self, found: &Isolated<Symptom>) -> Result<bool> {
        for vocabulary in [1, 2] {
            let Some(case) = reworded(&found.case, vocabulary) else {
                return Ok(false);
            };
            if self.repeat(&case, &found.kind)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a new read would have given the anchors that were sent to other lines than were meant: to those that had
    /// their numbers by then, or, numbers apart, to those that it edited. With `4:a3` sent, `9:a3` is such a line.
    fn anchors_fit_other_lines(&self, call: &LastCall) -> Result<bool> {
        let Some(text) = &call.before else {
            return Ok(false);
        };
        if self.words_of(text, &call.edits)? == call.words {
            return Ok(true);
        }
        let ([meant], Some(landed)) = (&call.edits[..], &call.landed) else {
            return Ok(false);
        };
        let there = self.words_of(text, std::slice::from_ref(landed))?;
        Ok(without_numbers(&there, landed.named()) == without_numbers(&call.words, meant.named()))
    }

    /// Whether its calls hold the old text of the lines that they name.
    fn quotes_old_text(&self) -> Result<bool> {
        let edit = Edit::Replace(Span { from: 2, to: 2 }, vec!["new".into()]);
        let words = self.words_of("oak\nwalnut\nelm\n", &[edit])?;
        Ok(words.contains("walnut"))
    }

    /// The call for these edits, just after a read of this text. It is empty if there is none.
    fn words_of(&self, text: &str, edits: &[Edit]) -> Result<String> {
        let steps = vec![Action::Edit(edits.to_vec(), Anchors::Read).into()];
        let case = Case::new("control", "control", text.into(), steps);
        if hashlab_corpus::validate(&case).is_err() {
            return Ok(String::new());
        }
        let outcome = self.play(&case)?;
        let words = outcome.last_call.as_ref().map(|call| call.words.clone());
        Ok(words.unwrap_or_default())
    }
}

/// A call without the line numbers of its span. Digits that are part of a longer word stay.
fn without_numbers(call: &str, span: Span) -> String {
    let numbers = Regex::new(&format!(r"\b({}|{})\b", span.from, span.to));
    let numbers = numbers.expect("the pattern is valid");
    numbers.replace_all(call, "").into_owned()
}
