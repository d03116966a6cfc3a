//! The read and the edit of a trial.

use std::ops::Range;

use fastrand::Rng;

use super::drift::Drift;
use super::sample::Sample;
use super::syntax::Syntax;
use crate::{Action, Edit, Span};

/// The rows read on each side of the target.
pub const READ_MARGIN: usize = 10;

/// A read of `target` and the lines near it, in a file of `total` lines.
pub(super) fn read_around(target: &Range<usize>, total: usize) -> Action {
    Action::Read(Some(Span::of(
        target.start.saturating_sub(READ_MARGIN)..total.min(target.end + READ_MARGIN),
    )))
}

/// An edit that leaves the syntax whole. None if the target has no room for one.
pub(super) fn pick_edit(
    sample: &Sample,
    drift: Drift,
    target: Range<usize>,
    rng: &mut Rng,
) -> Option<Edit> {
    const MARKS: u32 = 100_000;
    let syntax = Syntax::of(sample);
    let last = target.end - 1;
    let new_lines = |gap: usize, count: usize, rng: &mut Rng| -> Option<Vec<String>> {
        (0..count)
            .map(|_| syntax.new_line(gap, last, rng.u32(..MARKS)))
            .collect()
    };
    let must_replace = matches!(
        drift,
        Drift::TargetChanged | Drift::MadeUpHash | Drift::Miscounted
    );
    let count = rng.usize(1..=3);
    Some(match rng.u8(..10) {
        0 | 3 if !must_replace && syntax.can_go(&target) => {
            Edit::Replace(Span::of(target), Vec::new())
        }
        1 if !must_replace && target.len() == 1 => {
            Edit::After(target.end, new_lines(target.end, count, rng)?)
        }
        2 if !must_replace && target.len() == 1 => {
            Edit::Before(target.end, new_lines(last, count, rng)?)
        }
        _ => {
            let marked = target
                .clone()
                .map(|index| syntax.marked(index, rng.u32(..MARKS)));
            let mut lines: Vec<_> = marked.collect::<Option<_>>()?;
            if rng.bool() {
                lines.extend(new_lines(target.end, count, rng).unwrap_or_default());
            }
            Edit::Replace(Span::of(target), lines)
        }
    })
}
