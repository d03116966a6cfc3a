//! The read and the edit of a trial.

use std::ops::Range;

use fastrand::Rng;

use super::drift::Drift;
use super::sample::Sample;
use crate::{Action, Edit, Span};

/// The rows read on each side of the target.
pub(super) const READ_MARGIN: usize = 10;

/// A read of `target` and the lines near it, in a file of `total` lines.
pub fn read_around(target: &Range<usize>, total: usize) -> Action {
    Action::Read(Some(Span::of(
        target.start.saturating_sub(READ_MARGIN)..total.min(target.end + READ_MARGIN),
    )))
}

/// New lines are plain statements at the target's indent, so that it is the drift on trial and not a payload rule.
pub(super) fn pick_edit(
    sample: &Sample,
    drift: Drift,
    target: Range<usize>,
    rng: &mut Rng,
) -> Edit {
    let count = if rng.bool() {
        target.len()
    } else {
        rng.usize(1..=3)
    };
    let indent_of = |offset: usize| sample.indent((target.start + offset).min(target.end - 1));
    let lines = (0..count)
        .map(|offset| format!("{}edited_{}();", indent_of(offset), rng.u32(..100_000)))
        .collect();
    match rng.u8(..10) {
        _ if matches!(
            drift,
            Drift::TargetChanged | Drift::MadeUpHash | Drift::Miscounted
        ) =>
        {
            Edit::Replace(Span::of(target), lines)
        }
        0 => Edit::Replace(Span::of(target), Vec::new()),
        1 if target.len() == 1 => Edit::After(target.end, lines),
        2 if target.len() == 1 => Edit::Before(target.end, lines),
        _ => Edit::Replace(Span::of(target), lines),
    }
}
