//! Turns placed edits into changes: repaired at the splice, merged, sorted and searched for conflicts.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Range;

use hashlab_formats::{Lines, Whitespace};

use crate::policy::{Apply, Check, Dedupe};
use crate::request::Op;
use crate::resolve::{Job, Target};
use crate::{Kind, Problem, Warning, apply};

/// One edit with its place.
#[derive(Debug)]
pub(crate) struct Change {
    /// Its position in the call.
    pub(crate) position: usize,
    pub(crate) op: Op,
    /// The indexes of the lines that it replaces, or the gap that it fills. It may lie past the end, or run backwards.
    pub(crate) at: Range<usize>,
    pub(crate) anchored: bool,
    pub(crate) is_range: bool,
    pub(crate) lines: Vec<String>,
}

impl Change {
    fn new(position: usize, target: &mut Target, rows: usize) -> Self {
        let op = target.edit.op;
        let at = match (
            op,
            target
                .numbers
                .map(|(first, last)| (first.max(1) as usize, last.max(0) as usize)),
        ) {
            (Op::Replace, Some((first, last))) => first - 1..last,
            (Op::InsertAfter, Some((_, number))) => number..number,
            (Op::InsertBefore, Some((number, _))) => number - 1..number - 1,
            (Op::InsertBefore, None) => 0..0,
            (_, None) => rows + 1..rows + 1,
        };
        let lines = target.edit.lines.take().unwrap_or_default();
        Self {
            position,
            op,
            at,
            anchored: target.numbers.is_some(),
            is_range: target.end.is_some(),
            lines,
        }
    }

    /// In one gap, what follows the line above comes before what precedes the line below.
    fn order(&self) -> (usize, usize, bool, Op) {
        (self.at.start, self.at.end, self.anchored, self.op)
    }
}

/// The changes of one call, from the top of the file down.
pub(crate) struct Plan {
    pub(crate) changes: Vec<Change>,
}

impl Plan {
    pub(crate) fn new(job: &mut Job) -> (Self, Vec<Problem>) {
        let (policy, rows) = (job.engine.policy(), job.tagged.len());
        // An edit whose missing content has been refused would only be refused again, as an empty insert.
        let refuses_missing = policy.has_check(Check::InsertContent);
        let has_content = |target: &Target| {
            target.edit.lines.is_some() || target.edit.op == Op::Replace || !refuses_missing
        };
        let placed = job
            .targets
            .iter_mut()
            .enumerate()
            .filter(|(_, target)| !target.lost && has_content(target));
        let mut changes: Vec<_> = placed
            .map(|(position, target)| Change::new(position, target, rows))
            .collect();
        let mut problems = Vec::new();
        if policy.apply == Apply::Planned {
            problems.extend(
                changes
                    .iter_mut()
                    .filter_map(|change| apply::prepare(job, change).err()),
            );
        }
        if policy.drop_no_ops {
            changes.retain(|change| {
                !job.lines
                    .iter(change.at.clone())
                    .map(|line| line.bytes)
                    .eq(change.lines.iter().map(String::as_bytes))
            });
        }
        let spelling = |change: &Change| -> Vec<_> {
            job.targets[change.position]
                .anchors()
                .map(|(sent, _)| Whitespace::Javascript.trim(sent))
                .collect()
        };
        let keep = match policy.dedupe {
            _ if changes.len() < 2 => Vec::new(),
            Dedupe::None => Vec::new(),
            Dedupe::Spelling => firsts(
                changes
                    .iter()
                    .map(|change| (change.op, spelling(change), change.lines.join("\n"))),
            ),
            Dedupe::Place => firsts(changes.iter().map(|change| (&change.at, &change.lines))),
        };
        if keep.contains(&false) {
            job.notes
                .warnings
                .push(Warning::new("Identical edits were made once."));
            let mut keep = keep.into_iter();
            changes.retain(|_| keep.next().unwrap_or(true));
        }
        changes.sort_by_key(Change::order);
        (Self { changes }, problems)
    }

    pub(crate) fn range_conflicts(&self) -> Vec<Problem> {
        let ranges: Vec<_> = self
            .changes
            .iter()
            .filter(|change| change.is_range)
            .collect();
        let clashing = ranges
            .windows(2)
            .filter(|pair| pair[1].at.start < pair[0].at.end);
        clashing
            .map(|pair| conflict(pair[0], pair[1], "overlap"))
            .collect()
    }

    pub(crate) fn overlaps(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut reaches_furthest: Option<&Change> = None;
        for change in &self.changes {
            if let Some(above) = reaches_furthest.filter(|above| change.at.start < above.at.end) {
                problems.push(conflict(above, change, "overlap"));
            }
            if reaches_furthest.is_none_or(|above| change.at.end > above.at.end) {
                reaches_furthest = Some(change);
            }
        }
        problems
    }

    pub(crate) fn final_deletions(&self, lines: &Lines) -> Vec<Problem> {
        let unterminated = lines
            .get(lines.len().saturating_sub(1))
            .is_some_and(|last| last.ending.is_empty());
        match &self.changes[..] {
            [.., above, last]
                if unterminated && last.at.end == lines.len() && above.at.end == last.at.start =>
            {
                let both_delete = above.lines.is_empty() && last.lines.is_empty();
                Vec::from_iter(
                    both_delete.then(|| conflict(above, last, "both delete the line break")),
                )
            }
            _ => Vec::new(),
        }
    }
}

/// Which keys are the first of their value.
fn firsts<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Vec<bool> {
    let mut seen = HashSet::new();
    keys.map(|key| seen.insert(key)).collect()
}

fn conflict(above: &Change, below: &Change, how: &str) -> Problem {
    let (first, second) = (
        above.position.min(below.position) + 1,
        above.position.max(below.position) + 1,
    );
    let message = format!(
        "Edits {first} and {second} {how} at line {}. Send them as one edit.",
        below.at.start + 1
    );
    Problem::new(Kind::Conflict, message)
}
