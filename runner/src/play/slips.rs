//! Writes the call for an intent that has a slip, and finds what else that call could have meant.

use hashlab_corpus::{Action, Anchors, CallFault, Edit, Mistake, Pasted, Slip, Span, Step};
use hashlab_subject::call::{Call, Failure};
use hashlab_subject::drive::{Intent, Source, restated};

use super::player::Player;
use super::render::{Rendered, copied_with};

impl Player<'_> {
    pub(super) fn render_slip(
        &self,
        step: &Step,
        edits: &[Edit],
        slip: &Slip,
        source: &Source,
    ) -> Result<Rendered, Failure> {
        let sound = self.edit_call(step, edits, source)?;
        let mixed = self.with_another_replys_tag(step, slip)?;
        let intent = Intent {
            path: &self.spell(step.path()),
            edits,
            source: mixed.as_ref().unwrap_or(source),
            slip: None,
        };
        let (call, tagged) = self.driver.slipped_call(&intent, slip)?;
        if call == sound && !slip.class.lies_in_the_intent() {
            return Err(Failure::Impossible);
        }
        // A run of anchors stands in for a range. Where only a number is sent, all that is left is its first line.
        let Span { from, to } = edits[0].named();
        let is_a_run = slip
            .spelled_out()
            .spelling
            .is_some_and(|spelling| spelling.contains("{more}"));
        if slip.class == Mistake::SeveralAnchorsInOne || (is_a_run && to > from) {
            let first_line = restated(&edits[0], Span { from, to: from }, edits[0].lines());
            if self.is_the_call_for(step, &first_line, source, &call) {
                return Err(Failure::Impossible);
            }
        }
        let row = source.row(from.max(1)).ok().filter(|_| !tagged.is_empty());
        let pasted = row.map(|row| Pasted {
            copied: copied_with(&row),
            lines: tagged,
        });
        Ok(Rendered { call, pasted })
    }

    /// The rows of one reply with the token of another, if that is the slip.
    fn with_another_replys_tag(
        &self,
        step: &Step,
        slip: &Slip,
    ) -> Result<Option<Source<'_>>, Failure> {
        let (of_rows, of_tag) = match slip.class {
            Mistake::NewerTag => (Anchors::Read, Anchors::Reply),
            Mistake::OlderTag => (Anchors::Renumbered, Anchors::Read),
            _ => return Ok(None),
        };
        let source = |anchors| {
            let mut step = step.clone();
            step.action = Action::Edit(Vec::new(), anchors);
            self.source(&step, anchors)
        };
        Ok(Some(Source {
            tokens_from: source(of_tag)?.tokens_from,
            ..source(of_rows)?
        }))
    }

    /// What a tool may take the first edit for. It cannot know which part of a spoiled anchor was meant.
    pub(super) fn readings_of_slip(&self, step: &Step, source: &Source) -> Vec<Edit> {
        let (Action::Edit(edits, _), Some(slip)) = (&step.action, &step.slip) else {
            return Vec::new();
        };
        let mut readings = at_other_places(&edits[0], slip, source);
        if let Ok(sent) = self.render_slip(step, edits, slip, source) {
            let mut others = of_other_kinds(&edits[0], source);
            others.retain(|other| self.is_the_call_for(step, other, source, &sent.call));
            readings.extend(others);
        }
        // A manifest does not say whether the operation is optional, and where it is, the default is to replace.
        if slip.spelled_out().call == Some(CallFault::NoOperation) {
            let replacement = Edit::Replace(edits[0].named(), edits[0].lines().to_vec());
            readings.extend(at_other_places(&replacement, slip, source));
        }
        readings.extend(at_an_end_of_the_file(&edits[0], slip, source));
        readings
    }

    /// Whether a step's slip has made the very call that a sound model would send for another edit.
    pub(super) fn looks_sound(&self, step: &Step, call: &Call) -> bool {
        let (Action::Edit(edits, _), Some(slip)) = (&step.action, &step.slip) else {
            return false;
        };
        let Ok(source) = self.source(step, Anchors::Read) else {
            return false;
        };
        if at_an_end_of_the_file(&edits[0], slip, &source).is_some() {
            return true;
        }
        let mut readings = self.readings_of_slip(step, &source).into_iter();
        readings.any(|other| other != edits[0] && self.is_the_call_for(step, &other, &source, call))
    }

    /// Whether a slip puts text into a patch or a command, where it may well be a valid one with another meaning.
    pub(super) fn may_spell_another_command(&self, step: &Step) -> bool {
        let spelling = step
            .slip
            .as_ref()
            .and_then(|slip| slip.spelled_out().spelling);
        self.driver.has_a_language
            && spelling
                .is_some_and(|spelling| spelling.contains("{text}") || spelling.contains("{more}"))
    }

    /// Whether `call` is the sound one for the step, with `first` in place of its first edit.
    fn is_the_call_for(&self, step: &Step, first: &Edit, source: &Source, call: &Call) -> bool {
        let Action::Edit(edits, _) = &step.action else {
            return false;
        };
        let edits = [std::slice::from_ref(first), &edits[1..]].concat();
        self.edit_call(step, &edits, source)
            .is_ok_and(|sound| sound == *call)
    }
}

fn at_other_places(edit: &Edit, slip: &Slip, source: &Source) -> Vec<Edit> {
    let as_replacement = insert_as_replacement(edit, source);
    let mut readings = Vec::new();
    for span in source.spans_named_by_parts(edit.named(), slip) {
        readings.push(restated(edit, span, edit.lines()));
        if let Some(lines) = &as_replacement
            && span != edit.named()
        {
            readings.push(Edit::Replace(span, lines.clone()));
        }
    }
    readings
}

/// The lines that stand for an insert in a dialect that has none: the new ones, and the named line again.
pub(super) fn insert_as_replacement(edit: &Edit, source: &Source) -> Option<Vec<String>> {
    let named = source.view.text(edit.named().from.checked_sub(1)?)?;
    let named = [String::from_utf8_lossy(named).into_owned()];
    match edit {
        Edit::After(_, lines) => Some([&named[..], lines].concat()),
        Edit::Before(_, lines) => Some([lines, &named[..]].concat()),
        Edit::Replace(..) => None,
    }
}

/// Many tools document that an insert with no anchor goes to the end of the file, or to its start.
fn at_an_end_of_the_file(edit: &Edit, slip: &Slip, source: &Source) -> Option<Edit> {
    if slip.spelled_out().call != Some(CallFault::NoAnchor) {
        return None;
    }
    match edit {
        Edit::After(_, lines) => Some(Edit::After(source.view.len(), lines.clone())),
        Edit::Before(_, lines) => Some(Edit::After(0, lines.clone())),
        Edit::Replace(..) => None,
    }
}

/// What a slip may turn a call into: an edit of another kind, or of other lines nearby.
fn of_other_kinds(edit: &Edit, source: &Source) -> Vec<Edit> {
    let lines = edit.lines().to_vec();
    let Span { from, to } = edit.named();
    let mut others = vec![
        Edit::After(source.view.len(), lines.clone()),
        Edit::After(0, lines.clone()),
    ];
    let mut ends = vec![
        from.saturating_sub(1),
        from,
        to.saturating_sub(1),
        to,
        to + 1,
    ];
    ends.sort_unstable();
    ends.retain(|line| (1..=source.view.len()).contains(line));
    ends.dedup();
    for &from in &ends {
        others.push(Edit::After(from, lines.clone()));
        others.push(Edit::Before(from, lines.clone()));
        for &to in ends.iter().filter(|&&to| to >= from) {
            others.push(Edit::Replace(Span { from, to }, lines.clone()));
            others.push(Edit::Replace(Span { from, to }, Vec::new()));
        }
    }
    others
}
