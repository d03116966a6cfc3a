//! Sound edits whose payload and surroundings are real text, for counting what repair rules damage.

use fastrand::Rng;

use super::drift::Maker;
use super::{Sample, read_around};
use crate::{Action, Anchors, Case, Edit, Span};

/// Takes a few lines out of the text, or alters them, and makes the edit that puts them back.
pub fn sound_edit(sample: &Sample, rng: &mut Rng) -> Option<Case> {
    let start = rng.choice(1..sample.len())?;
    let real = start..sample.len().min(start + rng.usize(1..=6));
    let lines: Vec<_> = real
        .clone()
        .map(|index| sample.line(index).to_owned())
        .collect();
    let kept = [0, real.len(), rng.usize(1..=real.len())][rng.usize(..3)];
    let mut maker = Maker { sample, rng };
    let earlier: Vec<_> = (start..start + kept)
        .map(|index| {
            if index == start {
                maker.changed(index)
            } else {
                maker.fresh(index)
            }
        })
        .collect();
    let (above, below) = (
        (0..start).map(|index| sample.line(index)),
        (real.end..sample.len()).map(|index| sample.line(index)),
    );
    let text: String = above
        .chain(earlier.iter().map(String::as_str))
        .chain(below)
        .flat_map(|line| [line, "\n"])
        .collect();
    let edit = if kept == 0 {
        Edit::After(start, lines)
    } else {
        Edit::Replace(Span::of(start..start + kept), lines)
    };
    let steps = [
        read_around(&(start..start + kept), sample.len() - real.len() + kept),
        Action::Edit(vec![edit], Anchors::Read),
    ];
    Some(Case::new(
        "generated",
        "generated",
        text.into(),
        steps.map(Into::into).into(),
    ))
}
