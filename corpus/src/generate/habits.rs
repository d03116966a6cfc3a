//! Short sessions, each with one habit of real agents. The last step is the edit on trial.

use std::ops::Range;

use fastrand::Rng;

use super::drift::Maker;
use super::{Drift, Sample, pick_edit};
use crate::{Action, Anchors, Change, Edit, Span, Step};

/// The rows on each side of the target in the first read.
const LONG_MARGIN: usize = 60;
/// The rows on each side of a line that the agent looks at.
const PAGE_MARGIN: usize = 15;
const FIRST_READ: &str = "first-read";

/// None if the target leaves no room for this habit.
pub(super) fn steps(
    sample: &Sample,
    habit: Drift,
    target: &Range<usize>,
    edit: Edit,
    rng: &mut Rng,
) -> Option<Vec<Step>> {
    let total = sample.len();
    let first_line = target.start.saturating_sub(LONG_MARGIN);
    let long_read = |total: usize| read(first_line..total.min(target.end + LONG_MARGIN));
    let mut steps = vec![long_read(total)];
    steps[0].label = Some(FIRST_READ.into());

    match habit {
        Drift::EarlierPage => steps.push(page_elsewhere(target, total, rng)?),
        Drift::PageAfterDrift => {
            let changed = rng.usize(target.clone());
            let index = if rng.bool() {
                changed
            } else {
                rng.choice(0..target.start)?
            };
            let new_text = Maker { sample, rng }.changed(index);
            steps.push(Action::Drift(vec![Change::Reword(index + 1, vec![new_text])]).into());
            steps.push(page_elsewhere(target, total, rng)?);
        }
        _ => {
            let index = rng.choice(first_line..target.start)?;
            let own_edit = pick_edit(sample, habit, index..index + 1, rng)?;
            let growth = own_edit.lines().len() as isize - own_edit.place().len() as isize;
            let new_total = total.checked_add_signed(growth)?;
            steps.push(Action::Edit(vec![own_edit], Anchors::Read).into());
            if habit == Drift::PageAfterEdit {
                steps.push(page_around(index, new_total));
            } else {
                steps.push(long_read(new_total));
            }
            if habit == Drift::ReadAfterEdit {
                steps.push(Action::Edit(vec![moved(edit, growth)?], Anchors::Read).into());
                return Some(steps);
            }
        }
    }
    let mut last = Step::from(Action::Edit(vec![edit], Anchors::Read));
    last.from = Some(FIRST_READ.into());
    steps.push(last);
    Some(steps)
}

fn read(lines: Range<usize>) -> Step {
    Action::Read(Some(Span::of(lines))).into()
}

fn page_around(index: usize, total: usize) -> Step {
    read(index.saturating_sub(PAGE_MARGIN)..total.min(index + PAGE_MARGIN))
}

/// A page that has none of the target.
fn page_elsewhere(target: &Range<usize>, total: usize, rng: &mut Rng) -> Option<Step> {
    let index = rng.choice(0..total)?;
    let is_clear = index + PAGE_MARGIN <= target.start || index >= target.end + PAGE_MARGIN;
    is_clear.then(|| page_around(index, total))
}

pub(super) fn moved(edit: Edit, by: isize) -> Option<Edit> {
    let move_line = |line: usize| line.checked_add_signed(by);
    Some(match edit {
        Edit::Replace(Span { from, to }, lines) => {
            let span = Span {
                from: move_line(from)?,
                to: move_line(to)?,
            };
            Edit::Replace(span, lines)
        }
        Edit::After(line, lines) => Edit::After(move_line(line)?, lines),
        Edit::Before(line, lines) => Edit::Before(move_line(line)?, lines),
    })
}
