//! An edit that a tool carried out, and what in the log could show that it went wrong.

use hashlab_corpus::{Action, Edit, Mistake, Span};

use super::drift::{could_be, drift_between};
use super::finding::{Evidence, Finding};
use super::formats::LoggedCall;
use super::reply::removed_lines;
use crate::model_call::{Fault, KnownText, SentEdit, View, mended_payloads, payload_in_anchor};

/// How far from its own ends a range is tried, to see whether another extent was meant.
const REACH: usize = 12;

pub(super) struct AppliedEdit {
    pub(super) call: LoggedCall,
    pub(super) reply: String,
    pub(super) view: View,
    /// What the call says, taken at its word, and the text that this gives.
    pub(super) edits: Vec<Edit>,
    pub(super) as_sent: KnownText,
    /// The file's next rows lack the new lines.
    pub(super) was_altered: bool,
    /// What the next read shows is the tool's doing. After a search it need not be, since hosts run formatters then.
    answers_for_the_next_read: bool,
    /// What is wrong, once the log has shown it.
    wrong: Option<Wrong>,
}

struct Wrong {
    fault: Fault,
    meant: Vec<Edit>,
    evidence: Evidence,
    change: Option<Action>,
}

impl AppliedEdit {
    pub(super) fn new(
        call: LoggedCall,
        reply: String,
        view: View,
        edits: Vec<Edit>,
    ) -> Option<Self> {
        Some(Self {
            as_sent: view.text.edited(&edits)?,
            was_altered: false,
            answers_for_the_next_read: false,
            wrong: None,
            call,
            reply,
            view,
            edits,
        })
    }

    fn is_wrong(&mut self, fault: Fault, meant: Vec<Edit>, evidence: Evidence) {
        self.wrong.get_or_insert(Wrong {
            fault,
            meant,
            evidence,
            change: None,
        });
    }

    /// Only then can the log show what the tool made of the call.
    pub(super) fn note_that_its_view_was_shown(&mut self) {
        let sent = SentEdit::made_out(&self.call.arguments);
        self.answers_for_the_next_read = sent.iter().all(|edit| edit.search.is_none());
        self.look_for_a_lost_update();
    }

    /// Looks in the reply's diff for a replaced line that the model had never seen.
    fn look_for_a_lost_update(&mut self) {
        let mut now = self.view.text.clone();
        for (number, text) in removed_lines(&self.reply, self.view.pattern) {
            let is_replaced = self
                .edits
                .iter()
                .any(|edit| edit.place().contains(&number.wrapping_sub(1)));
            let was_seen = self
                .view
                .text
                .known()
                .any(|(_, line)| could_be(&text, line));
            if is_replaced && !was_seen && now.line(number).is_some() {
                now.lines[number - 1] = Some(text);
            }
        }
        if let Some(drift) = drift_between(&self.view.text, &now).filter(|drift| !drift.is_empty())
        {
            self.wrong = Some(Wrong {
                fault: Fault::StaleView,
                meant: self.edits.clone(),
                evidence: Evidence::Call,
                change: Some(Action::Drift(drift)),
            });
        }
    }

    /// Notes the first whole text of the file that was shown after it.
    pub(super) fn compare_with_next_read(&mut self, text: &KnownText) {
        // The line above tells a line that was written from one that was there already.
        let is_written = |edit: &Edit| {
            let above = self.view.text.line(edit.place().start);
            let run: Vec<_> = above
                .into_iter()
                .chain(edit.lines().iter().map(String::as_str))
                .collect();
            let lines: Vec<_> = text.lines.iter().flatten().map(String::as_str).collect();
            run.is_empty() || lines.windows(run.len()).any(|window| window == run)
        };
        self.was_altered = text.lines != self.as_sent.lines && !self.edits.iter().all(is_written);
        // Somebody may have taken the edit back.
        self.answers_for_the_next_read &= text.lines != self.view.text.lines;
    }

    /// Notes a text that the file came to hold after a later edit.
    pub(super) fn compare_with_later_text(&mut self, text: &KnownText) {
        if self.was_altered && self.answers_for_the_next_read && text.lines == self.as_sent.lines {
            self.is_wrong(Fault::FalseRepair, self.edits.clone(), Evidence::Correction);
        }
    }

    /// Notes what a grader wanted the file to hold. Only a result that this call can give is taken for its meaning.
    pub(super) fn compare_with_grade(
        &mut self,
        expected: &KnownText,
        actual: &KnownText,
        is_last: bool,
    ) {
        if self.as_sent.lines == expected.lines {
            if self.was_altered || (is_last && actual.lines != expected.lines) {
                self.is_wrong(Fault::FalseRepair, self.edits.clone(), Evidence::Grader);
            } else if is_last && actual != expected && self.wrong.is_none() {
                // Rows show no endings and no byte order mark, so the file is given those that it was to keep.
                let lines = std::mem::take(&mut self.view.text.lines);
                self.view.text = KnownText {
                    lines,
                    ..expected.clone()
                };
                self.is_wrong(Fault::FileBytes, self.edits.clone(), Evidence::Grader);
            }
            return;
        }
        let gives_it = |edits: &[Edit]| {
            self.view
                .text
                .edited(edits)
                .is_some_and(|text| text.lines == expected.lines)
        };
        if let Some((fault, edits)) = self
            .other_meanings()
            .into_iter()
            .find(|(_, edits)| gives_it(edits))
        {
            self.is_wrong(fault, edits, Evidence::Grader);
        }
    }

    fn other_meanings(&self) -> Vec<(Fault, Vec<Edit>)> {
        let mut meanings = mended_payloads(&self.edits, &self.view);
        if let Some(edits) = payload_in_anchor(&self.call.arguments, &self.view) {
            meanings.push((Fault::of(Mistake::MissingPayload), edits));
        }
        if let [Edit::Replace(sent, lines)] = &self.edits[..] {
            let mut others = vec![
                Edit::After(sent.to, lines.clone()),
                Edit::Before(sent.from, lines.clone()),
            ];
            for to in sent.from..=sent.to + REACH {
                others.push(Edit::Replace(Span { to, ..*sent }, lines.clone()));
            }
            for from in sent.from.saturating_sub(REACH).max(1)..=sent.to {
                others.push(Edit::Replace(Span { from, ..*sent }, lines.clone()));
            }
            meanings.extend(
                others
                    .into_iter()
                    .map(|edit| (Fault::WrongExtent, vec![edit])),
            );
        }
        meanings
    }

    /// None if nothing has shown it to be wrong.
    pub(super) fn into_finding(self) -> Option<Finding> {
        let wrong = self.wrong?;
        Some(Finding {
            call: self.call,
            count: 1,
            reply: self.reply,
            view: self.view,
            fault: wrong.fault,
            change: wrong.change,
            quotation: None,
            meant: Some((wrong.meant, wrong.evidence)),
        })
    }
}
