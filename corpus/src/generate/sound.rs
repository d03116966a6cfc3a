//! Sound edits whose payload and surroundings are real text, for counting what repair rules damage.

use fastrand::Rng;

use super::drift::Maker;
use super::{Sample, read_around};
use crate::{Action, Anchors, Case, Edit, Span};

/// Takes a few lines out of the text, or alters them, and makes the edit that puts them back.
pub fn sound_edit(sample: &Sample, rng: &mut Rng) -> Option<Case> {
    let start = rng.choice(1..sample.len())?;
    let real = start..sample.len().min(start + rng.usize(1..=6));
    // How many altered lines stand in their place: none makes the edit an insert.
    let choices = [0, real.len(), rng.usize(1..=real.len())];
    let altered = start..start + choices[rng.usize(..choices.len())];

    let mut maker = Maker { sample, rng };
    let mut text = String::new();
    for index in 0..sample.len() {
        if !real.contains(&index) {
            text += sample.line(index);
        } else if !altered.contains(&index) {
            continue;
        } else if index == start {
            text += &maker.changed(index);
        } else {
            text += &maker.fresh(index);
        }
        text.push('\n');
    }

    let total = sample.len() - real.len() + altered.len();
    let read = read_around(&altered, total);
    let lines = real.map(|index| sample.line(index).to_owned()).collect();
    let edit = if altered.is_empty() {
        Edit::After(start, lines)
    } else {
        Edit::Replace(Span::of(altered), lines)
    };
    let steps = vec![read.into(), Action::Edit(vec![edit], Anchors::Read).into()];
    let mut case = sample.case(steps);
    case.file = Some(text.into());
    Some(case)
}
