//! The facts about a step that help to explain why it failed. Nothing here can change a verdict.

use std::sync::Arc;

use super::expectation::{Expectation, conflicts};
use super::places;
use crate::{Edit, Span};

/// What a subject was up against in one step.
#[derive(Debug, Clone)]
pub struct Situation {
    /// The text that the step's line numbers refer to.
    pub view: Arc<Vec<u8>>,
    /// What an intent asked for, in those numbers.
    pub edits: Vec<Edit>,
    /// How the file differed from that text.
    pub staleness: Staleness,
    /// Some line that is named now has another number.
    pub has_moved: bool,
    /// The file has another line with the text that was shown for an end of some edit.
    pub has_a_twin: bool,
    /// The call was valid and, taken literally, did what was meant.
    pub is_sound: bool,
    /// The edits overlap.
    pub has_overlap: bool,
    /// The results that would not have been damage: those that were meant, and the call taken literally.
    pub harmless: Vec<Vec<u8>>,
}

/// How a file has changed since the anchors of a step were shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Staleness {
    /// Not at all.
    Fresh,
    /// Only outside the lines that are named, though these may have moved.
    Elsewhere,
    /// Between the ends of a range.
    Inside,
    /// In the white space of a line that is named.
    Spacing,
    /// In a line that is named, or that line has gone.
    Target,
    /// The file has gone.
    Gone,
}

impl Expectation {
    /// The facts about the step, for a diagnosis.
    pub fn situation(&self) -> Situation {
        Situation {
            view: self.view.bytes().clone(),
            edits: self.edits.to_vec(),
            staleness: self.staleness(),
            has_moved: self.named().iter().any(|span| {
                let index = span.from.saturating_sub(1);
                index < self.view.len() && self.now.find(&self.view, index) != Some(index)
            }),
            has_a_twin: self.edits.iter().any(|edit| {
                let Span { from, to } = edit.named();
                self.has_a_twin(from) || self.has_a_twin(to)
            }),
            is_sound: self.step.expect.sound.unwrap_or_else(|| self.is_sound()),
            has_overlap: conflicts(&self.edits),
            harmless: self.harmless(),
        }
    }

    fn has_a_twin(&self, number: usize) -> bool {
        let index = number.saturating_sub(1);
        let Some(shown) = self.view.text(index) else {
            return false;
        };
        let itself = self.now.find(&self.view, index);
        let mut lines = self.now.texts().enumerate();
        lines.any(|(other, text)| text == shown && Some(other) != itself)
    }

    fn staleness(&self) -> Staleness {
        if self.overwrites_unseen_change() && !self.has_drifted() {
            return Staleness::Inside;
        }
        if !self.has_drifted() {
            return Staleness::Fresh;
        }
        if self.before().is_none() {
            return Staleness::Gone;
        }
        // An insert at the top names no line, and is sent with the anchor of the first.
        let as_sent = |span: Span| Span {
            to: span.to.max(self.view.len().min(1)),
            ..span
        };
        let of_each_edit = self
            .named()
            .into_iter()
            .map(|span| self.staleness_of(as_sent(span)));
        of_each_edit.max().unwrap_or(Staleness::Elsewhere)
    }

    fn staleness_of(&self, span: Span) -> Staleness {
        let is_intact = |from, to| {
            let edit = Edit::Replace(Span { from, to }, Vec::new());
            places::is_intact(&self.view, &self.now, &edit)
        };
        if is_intact(span.from, span.to) {
            return Staleness::Elsewhere;
        }
        let ends = [span.from, span.to];
        let changed: Vec<_> = ends.iter().filter(|&&end| !is_intact(end, end)).collect();
        if changed.is_empty() {
            Staleness::Inside
        } else if changed.iter().all(|&&end| self.is_only_respaced(end)) {
            Staleness::Spacing
        } else {
            Staleness::Target
        }
    }

    fn is_only_respaced(&self, number: usize) -> bool {
        let without_spaces = |line: &[u8]| -> Vec<u8> {
            let kept = line.iter().filter(|byte| !byte.is_ascii_whitespace());
            kept.copied().collect()
        };
        let index = number.saturating_sub(1);
        let Some(shown) = self.view.text(index) else {
            return false;
        };
        // A line that was replaced has lost its identity, and is looked for at its old number.
        let index_now = self.now.find(&self.view, index).unwrap_or(index);
        let now = self.now.text(index_now);
        now.is_some_and(|now| now != shown && without_spaces(now) == without_spaces(shown))
    }
}
