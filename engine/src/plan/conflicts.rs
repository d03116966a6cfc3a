//! Checks of the changes of one call against each other.

use hashlab_formats::Lines;

use super::change::Change;
use crate::policy::phases::PlanCheck;
use crate::refusal::{Kind, Problem};

/// `changes` must be sorted from the top of the file down.
pub(super) fn find(check: PlanCheck, changes: &[Change], lines: &Lines) -> Vec<Problem> {
    match check {
        PlanCheck::RangeConflict => range_conflicts(changes),
        PlanCheck::Overlap => overlaps(changes),
        PlanCheck::FinalDeletions => final_deletions(changes, lines).into_iter().collect(),
    }
}

fn range_conflicts(changes: &[Change]) -> Vec<Problem> {
    let ranges: Vec<_> = changes.iter().filter(|change| change.is_range()).collect();
    let mut problems = Vec::new();
    for [above, below] in ranges.array_windows() {
        if below.at.start < above.at.end {
            problems.push(conflict(above, below, "overlap"));
        }
    }
    problems
}

fn overlaps(changes: &[Change]) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut reaches_furthest: Option<&Change> = None;
    for change in changes {
        if let Some(above) = reaches_furthest
            && change.at.start < above.at.end
        {
            problems.push(conflict(above, change, "overlap"));
        }
        if reaches_furthest.is_none_or(|above| change.at.end > above.at.end) {
            reaches_furthest = Some(change);
        }
    }
    problems
}

fn final_deletions(changes: &[Change], lines: &Lines) -> Option<Problem> {
    let [.., above, last] = changes else {
        return None;
    };
    let has_no_final_newline = lines.last()?.ending.is_empty();
    let meet_at_the_end = above.at.end == last.at.start && last.at.end == lines.len();
    let both_delete = above.lines.is_empty() && last.lines.is_empty();
    if has_no_final_newline && meet_at_the_end && both_delete {
        return Some(conflict(above, last, "both delete the line break"));
    }
    None
}

fn conflict(above: &Change, below: &Change, how: &str) -> Problem {
    let first = above.position.min(below.position) + 1;
    let second = above.position.max(below.position) + 1;
    let line = below.at.start + 1;
    let message =
        format!("Edits {first} and {second} {how} at line {line}. Send them as one edit.");
    Problem::new(Kind::Conflict, message)
}
