//! Finds what else a call could have meant, to a tool that has only its own replies to go by.

use hashlab_corpus::{Action, Anchors, Edit, Span, Step, View};

use super::player::Player;
use crate::drive::Source;

impl Player<'_> {
    /// For each edit of an intent, the sound intents that would have been sent in just the same words.
    pub(super) fn other_readings(&self, step: &Step, edits: &[Edit]) -> Vec<Vec<(&View, Edit)>> {
        let anchors = match step.action {
            Action::Edit(_, anchors) => anchors,
            _ => Anchors::Read,
        };
        let Ok(sent) = self.source(step, anchors) else {
            return Vec::new();
        };
        edits
            .iter()
            .map(|edit| self.readings_of(step, edit, &sent))
            .collect()
    }

    fn readings_of(&self, step: &Step, edit: &Edit, sent: &Source) -> Vec<(&View, Edit)> {
        let Ok(call) = self.edit_call(step, std::slice::from_ref(edit), sent) else {
            return Vec::new();
        };
        let mut readings = Vec::new();
        for view in self
            .world
            .views(step)
            .iter()
            .filter(|view| !view.replies().is_empty())
        {
            let seen = self.seen(Some(view));
            let token = seen.token().map(String::from).or(sent.token.clone());
            let other = Source {
                anchors: Anchors::Read,
                view: view.text(),
                seen,
                shown: view.text(),
                token,
            };
            for span in self.spans_like(edit.named(), sent, &other) {
                let candidate = aimed_at(edit, span);
                // No intent can name the empty row that some tools show below the last line, but a model can.
                let is_last_row = self.driver.has_anchors() && span.to > view.text().len();
                let other_call = self.edit_call(step, std::slice::from_ref(&candidate), &other);
                if is_last_row || other_call.is_ok_and(|same| same == call) {
                    readings.push((view, candidate));
                }
            }
        }
        // Where an anchor is only a number, a model may as well have counted the lines that its own edits moved.
        let is_bare_number = edit.named().to > 0
            && sent
                .row(edit.named().from)
                .is_ok_and(|row| row.anchor == row.number.to_string());
        if is_bare_number && sent.token.is_none() && sent.anchors == Anchors::Read {
            let mut counted = step.clone();
            counted.action = Action::Edit(Vec::new(), Anchors::Renumbered);
            counted.from = None;
            readings.extend(
                self.world
                    .view_of(&counted)
                    .map(|view| (view, edit.clone())),
            );
        }
        readings
    }

    /// The spans of another view that have the anchors that were sent or, with no anchors, the same first line.
    fn spans_like(&self, named: Span, sent: &Source, other: &Source) -> Vec<Span> {
        let length = named.indexes().len();
        if length == 0 {
            return Vec::new();
        }
        if !self.driver.has_anchors() {
            let first_line = sent.view.text(named.from - 1);
            let starts =
                (0..other.view.len()).filter(|&index| other.view.text(index) == first_line);
            return starts
                .map(|start| Span::of(start..start + length))
                .collect();
        }
        let line_with_anchor_of = |line: usize| {
            let anchor = sent.row(line).ok()?.anchor;
            Some(other.seen.rows().find(|row| row.anchor == anchor)?.line)
        };
        match (
            line_with_anchor_of(named.from),
            line_with_anchor_of(named.to),
        ) {
            (Some(from), Some(to)) if (1..=to).contains(&from) => vec![Span { from, to }],
            _ => Vec::new(),
        }
    }
}

fn aimed_at(edit: &Edit, span: Span) -> Edit {
    let lines = edit.lines().to_vec();
    match edit {
        Edit::Replace(..) => Edit::Replace(span, lines),
        Edit::After(..) => Edit::After(span.from, lines),
        Edit::Before(..) => Edit::Before(span.from, lines),
    }
}
