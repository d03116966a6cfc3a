//! An edit that a tool refused: why, and whether a later one is its retry.

use hashlab_corpus::{Edit, Mistake};
use serde_json::Value;

use super::drift::edits_between;
use super::finding::{Evidence, Finding};
use super::formats::LoggedCall;
use super::skipped::Reason;
use crate::model_call::{Fault, KnownText, SentAnchor, SentEdit, View};
use crate::model_call::{
    certain_fault, file_hash_of, literal_edits, mended_payloads, possible_fault, readings,
};

/// A shorter line, such as a closing brace, could be in any two calls by chance.
const SHORTEST_TELLING_LINE: usize = 3;

pub(super) struct FailedEdit {
    pub(super) call: LoggedCall,
    pub(super) count: usize,
    pub(super) reply: String,
    /// What its anchors came from, and that view's position among the file's versions.
    pub(super) view: View,
    pub(super) version: usize,
    /// The file when the call was made, as far as is known.
    pub(super) now: KnownText,
    /// All that sets `now` apart from the view is the model's own doing.
    pub(super) has_only_own_edits: bool,
    /// Its path names no file that was read, and its anchors fit this one.
    pub(super) has_wrong_path: bool,
    /// How many edits of the file have succeeded since.
    pub(super) edits_since: usize,
    pub(super) meant: Option<Vec<Edit>>,
}

/// What an edit does, in a form that does not depend on line numbers.
#[derive(PartialEq)]
struct Hunk<'a> {
    /// The lines that go or, if none does, the line above.
    old: &'a [Option<String>],
    is_insert: bool,
    new: Vec<String>,
}

fn hunks<'a>(before: &'a KnownText, after: &KnownText) -> Vec<Hunk<'a>> {
    let hunk = |edit: Edit| {
        let place = edit.place();
        let is_insert = place.is_empty();
        let old = if is_insert {
            place.start.saturating_sub(1)..place.start
        } else {
            place
        };
        Hunk {
            old: &before.lines[old],
            is_insert,
            new: edit.lines().to_vec(),
        }
    };
    edits_between(before, after).into_iter().map(hunk).collect()
}

impl FailedEdit {
    /// Takes an edit that succeeded for the retry, if it does just what one reading of the failed call does.
    pub(super) fn consider_retry(&mut self, before: &KnownText, after: &KnownText) {
        let retried = hunks(before, after);
        if retried.is_empty() {
            return;
        }
        let own = &self.view.text;
        let mut matching = Vec::new();
        for edits in self.all_readings() {
            let Some(result) = own.edited(&edits) else {
                continue;
            };
            // Where the file is still the same, the very lines must be, and not only their twins.
            let is_the_same = if own.lines == before.lines {
                result.lines == after.lines
            } else {
                hunks(own, &result) == retried
            };
            if is_the_same && matching.iter().all(|(_, other)| *other != result) {
                matching.push((edits, result));
            }
        }
        if matching.len() == 1 {
            self.meant = matching.pop().map(|(edits, _)| edits);
        } else if own.lines == before.lines {
            let edits = edits_between(before, after);
            self.meant = self.holds_in_its_anchor(&edits).then_some(edits);
        }
    }

    fn all_readings(&self) -> Vec<Vec<Edit>> {
        let mut all = readings(&self.call.arguments, &self.view);
        for edits in all.clone() {
            let mended = mended_payloads(&edits, &self.view).into_iter();
            all.extend(mended.map(|(_, edits)| edits));
        }
        all
    }

    /// Whether the call has no new text of its own, and its anchor runs on into that of these edits, at their line.
    fn holds_in_its_anchor(&self, edits: &[Edit]) -> bool {
        let sent = SentEdit::made_out(&self.call.arguments);
        let ([sent], [edit]) = (&sent[..], edits) else {
            return false;
        };
        let (Some(anchor), None) = (&sent.start, &sent.lines) else {
            return false;
        };
        let number = SentAnchor::read(anchor, &self.view).number;
        let is_there = number.is_some_and(|number| {
            number.abs_diff(edit.named().from) <= usize::from(edit.place().is_empty())
        });
        let is_telling = |line: &String| line.trim().len() >= SHORTEST_TELLING_LINE;
        is_there
            && edit.lines().iter().any(is_telling)
            && edit.lines().iter().all(|line| anchor.contains(line.trim()))
    }

    pub(super) fn into_finding(self) -> Result<Finding, Reason> {
        let arguments = &self.call.arguments;
        let mut meant = self.meant.clone().map(|edits| (edits, Evidence::Retry));
        let mut now = None;
        let fault = if self.has_wrong_path {
            Fault::of(Mistake::WrongPath)
        } else if let Some(fault) = certain_fault(arguments, &self.view) {
            fault
        } else {
            let edits = literal_edits(arguments, &self.view).ok_or(Reason::CallNotUnderstood)?;
            if self.was_stale(arguments, &edits) {
                meant = Some((edits, Evidence::Call));
                now = Some(self.now);
                if self.has_only_own_edits {
                    Fault::of(Mistake::StaleAfterOwnEdit)
                } else {
                    Fault::StaleView
                }
            } else {
                possible_fault(arguments, &self.view).ok_or(Reason::CauseNotShown)?
            }
        };
        Ok(Finding {
            call: self.call,
            count: self.count,
            reply: self.reply,
            view: self.view,
            fault,
            now,
            meant,
        })
    }

    /// Whether the file had changed in a way that explains a refusal.
    fn was_stale(&self, arguments: &Value, edits: &[Edit]) -> bool {
        let is_other_now = |number: usize| self.view.text.line(number) != self.now.line(number);
        let names_a_changed_line =
            |edit: &Edit| (edit.named().from..=edit.named().to).any(is_other_now);
        let has_changed = !edits_between(&self.view.text, &self.now).is_empty();
        edits.iter().any(names_a_changed_line) || (has_changed && file_hash_of(arguments).is_some())
    }
}
