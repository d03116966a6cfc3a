//! An edit that names its place by quoting it, and whether a file's text bears out its refusal.

use std::sync::LazyLock;

use hashlab_corpus::Mistake;
use regex::Regex;
use serde_json::Value;

use super::complaint::Complaint;
use super::hunk::FailedHunk;
use super::skipped::Reason;
use crate::model_call::{Fault, KnownText, SentEdit, is_telling};

/// How alike two texts must be, from 0 to 1, for one to be the other put right.
const LEAST_LIKENESS: f64 = 0.8;
/// Longer texts are not compared letter by letter, which takes quadratic time.
const LONGEST_COMPARED: usize = 4000;
const EVERY_MATCH_KEYS: [&str; 3] = ["replace_all", "replaceAll", "all"];

static STATED_MATCHES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\A.*?Found ([0-9]+) (?:matches|occurrences)").expect("the pattern is valid")
});

#[derive(Clone)]
pub(super) struct Replacement {
    pub(super) old: String,
    pub(super) new: String,
}

#[derive(Clone)]
pub(super) struct Quotation {
    /// Never empty.
    pub(super) replacements: Vec<Replacement>,
    takes_every_match: bool,
    /// It is one hunk of a patch. Each text then has a line break at both ends, so that it fits only whole lines.
    pub(super) is_a_hunk: bool,
}

impl Quotation {
    /// None unless each edit of the call has just a text to find and one to put there.
    pub(super) fn of_search(arguments: &Value) -> Option<Self> {
        let replacement = |edit: SentEdit| {
            let old = edit.search.filter(|_| edit.start.is_none())?;
            Some(Replacement {
                old,
                new: edit.text?,
            })
        };
        let edits = SentEdit::all(arguments)?.into_iter();
        let text = arguments.to_string();
        let is_on = |key: &&str| {
            [":true", ":\"true\""]
                .iter()
                .any(|on| text.contains(&format!("\"{key}\"{on}")))
        };
        Some(Self {
            replacements: edits.map(replacement).collect::<Option<_>>()?,
            takes_every_match: EVERY_MATCH_KEYS.iter().any(is_on),
            is_a_hunk: false,
        })
    }

    pub(super) fn of_hunk(hunk: &FailedHunk) -> Self {
        let whole = |lines: &[String]| {
            lines
                .iter()
                .fold("\n".into(), |text: String, line| text + line + "\n")
        };
        Self {
            replacements: vec![Replacement {
                old: whole(&hunk.old),
                new: whole(&hunk.new),
            }],
            takes_every_match: false,
            is_a_hunk: true,
        }
    }

    /// The fault of which the tool complained, if the text shows it too.
    pub(super) fn fault(
        &self,
        complaint: Complaint,
        reply: &str,
        known: &KnownText,
    ) -> Result<Fault, Reason> {
        // With lines missing, a text that the tool did find could be taken for the one that it did not.
        if self.replacements.len() > 1 && !known.is_complete {
            return Err(Reason::FileNotShown);
        }
        let (Replacement { old, new }, matches) = self.first_to_fail(known);
        let stated = STATED_MATCHES
            .captures(reply)
            .and_then(|found| found[1].parse().ok());
        let agrees_with_reply = stated.is_none_or(|stated: usize| stated == matches);
        match (complaint, matches) {
            (Complaint::NotFound, 0) if known.is_complete || differs_where_shown(old, known) => {
                Ok(Fault::of(Mistake::SearchMissed))
            }
            (Complaint::SeveralMatches, 2..) if agrees_with_reply && !self.takes_every_match => {
                Ok(Fault::SearchAmbiguous)
            }
            (Complaint::NoChange, 1) if old == new => Ok(Fault::of(Mistake::NoOp)),
            _ if known.is_complete => Err(Reason::CauseNotShown),
            _ => Err(Reason::FileNotShown),
        }
    }

    /// The first replacement whose text is not there just once, or else the last, and how often it is there.
    fn first_to_fail(&self, known: &KnownText) -> (&Replacement, usize) {
        let mut text = known.text_with_lf();
        if self.is_a_hunk {
            // A patch also fits the first and the last line, and lines that differ in the space at their ends.
            let hunk = &self.replacements[0];
            return (
                hunk,
                trimmed(&format!("\n{text}"))
                    .matches(&trimmed(&hunk.old))
                    .count(),
            );
        }
        for replacement in &self.replacements {
            let old = replacement.old.replace("\r\n", "\n");
            match text.matches(&old).count() {
                1 => text = text.replacen(&old, &replacement.new, 1),
                matches => return (replacement, matches),
            }
        }
        (&self.replacements[self.replacements.len() - 1], 1)
    }

    /// Whether the call fits the last of these texts that shows its place.
    pub(super) fn fits_the_last_of<'a>(
        &self,
        texts: impl DoubleEndedIterator<Item = &'a KnownText>,
    ) -> bool {
        let verdict = |known: &KnownText| match self.first_to_fail(known) {
            (_, 1) => Some(true),
            (missed, 0) if !known.is_complete && !differs_where_shown(&missed.old, known) => None,
            _ => Some(false),
        };
        texts.rev().find_map(verdict).unwrap_or(false)
    }

    /// The text that a retry gives, if the retry is this call with only its quotation put right.
    pub(super) fn result_of_retry(&self, retry: &Self, known: &KnownText) -> Option<String> {
        let (sent, retried) = (self.only()?, retry.only()?);
        let text = known.text_with_lf();
        if text.matches(&retried.old).count() != 1 {
            return None;
        }
        let result = text.replacen(&retried.old, &retried.new, 1);
        let gives_it = |(at, old): (usize, &str)| {
            result == [&text[..at], &sent.new, &text[at + old.len()..]].concat()
        };
        let is_the_same_edit = if text.contains(&sent.old) {
            text.match_indices(&sent.old).any(gives_it)
        } else {
            sent.new == retried.new && are_alike(&sent.old, &retried.old)
        };
        is_the_same_edit.then_some(result)
    }

    /// Whether another call quotes all that this one does.
    pub(super) fn is_part_of(&self, other: &Self) -> bool {
        let is_quoted = |own: &Replacement| {
            other
                .replacements
                .iter()
                .any(|each| each.old.contains(&own.old))
        };
        self.replacements.iter().all(is_quoted)
    }

    fn only(&self) -> Option<&Replacement> {
        match &self.replacements[..] {
            [only] if !self.takes_every_match && !self.is_a_hunk => Some(only),
            _ => None,
        }
    }
}

fn trimmed(text: &str) -> String {
    text.lines().flat_map(|line| [line.trim(), "\n"]).collect()
}

fn are_alike(one: &str, other: &str) -> bool {
    one.len().max(other.len()) <= LONGEST_COMPARED
        && strsim::normalized_levenshtein(one, other) >= LEAST_LIKENESS
}

/// Whether the lines that were shown hold a part of a quotation, and beside it a line that is not as quoted.
fn differs_where_shown(quoted: &str, known: &KnownText) -> bool {
    let lines: Vec<_> = quoted.split('\n').collect();
    // A quotation may start and end in the middle of a line.
    let fits = |index: usize, line: &str| match index {
        0 => line.ends_with(lines[0]),
        _ if index + 1 == lines.len() => line.starts_with(lines[index]),
        _ => line == lines[index],
    };
    let differs_from = |first: usize| {
        (0..lines.len()).any(|index| {
            known
                .line(first + index)
                .is_some_and(|line| !fits(index, line))
        })
    };
    let mut shown = known.known().filter(|(_, line)| is_telling(line));
    shown.any(|(number, line)| {
        let mut twins =
            (0..lines.len().min(number)).filter(|&index| lines[index].trim() == line.trim());
        twins.any(|index| differs_from(number - index))
    })
}
