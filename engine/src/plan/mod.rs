//! Turns placed edits into a plan, and a plan into splices.

mod change;
mod conflicts;
mod sequential;

use std::collections::HashSet;
use std::hash::Hash;

use hashlab_formats::Lines;

use self::change::Change;
use crate::apply::Splice;
use crate::check::{Placed, PlacedEdit, Problems};
use crate::design::Design;
use crate::document::Document;
use crate::policy::{Apply, Dedupe};
use crate::refusal::Problem;
use crate::reply::{Notes, Warning};

/// The changes of one call, from the top of the file down. They have passed every check so far.
pub(crate) struct Plan<'a> {
    changes: Vec<Change<'a>>,
}

impl<'a> Plan<'a> {
    /// Plans the edits and looks for conflicts. It fails with those, and with any problem that placing found.
    pub(crate) fn new(
        design: &Design,
        document: &Document,
        placed: Placed<'a>,
        notes: &mut Notes,
    ) -> Result<Self, Vec<Problem>> {
        let Placed {
            edits,
            mut problems,
        } = placed;
        if problems.is_final() {
            return Err(problems.into_vec());
        }
        let changes = changes_of(design, document, edits, &mut problems, notes);
        for &check in &design.checks.on_plan {
            for conflict in conflicts::find(check, &changes, &document.lines) {
                problems.add(conflict);
            }
        }
        if problems.first().is_some() {
            return Err(problems.into_vec());
        }
        Ok(Self { changes })
    }

    pub(crate) fn into_splices(
        self,
        design: &Design,
        document: &Document,
        notes: &mut Notes,
    ) -> Result<Vec<Splice>, Problem> {
        match design.policy.apply {
            Apply::Planned => Ok(in_one_pass(self.changes, document.lines.len())),
            Apply::Sequential => sequential::splices(design, document, self.changes, notes),
        }
    }
}

/// The edits as changes: repaired where they meet the old lines, without idle or repeated ones, and sorted.
fn changes_of<'a>(
    design: &Design,
    document: &Document,
    edits: Vec<PlacedEdit<'a>>,
    problems: &mut Problems,
    notes: &mut Notes,
) -> Vec<Change<'a>> {
    let policy = &design.policy;
    let mut changes = Vec::with_capacity(edits.len());
    for (position, edit) in edits.into_iter().enumerate() {
        if !edit.can_be_planned() {
            continue;
        }
        let mut change = Change::new(position, edit, document.tagged.len());
        // Sequential changes are repaired later, each against the lines that the one before left.
        if policy.apply == Apply::Planned {
            change.drop_restated_empty_row(document.lines.len());
            if let Err(problem) = change.repair(design, document, &document.lines, notes) {
                problems.add(problem);
            }
        }
        changes.push(change);
    }
    if policy.drop_no_ops {
        changes.retain(|change| !is_no_op(change, &document.lines));
    }
    let count = changes.len();
    if count > 1 {
        drop_repeats(&mut changes, policy.dedupe);
    }
    if changes.len() < count {
        notes
            .warnings
            .push(Warning::new("Identical edits were made once."));
    }
    changes.sort_by_key(Change::order);
    changes
}

fn is_no_op(change: &Change, lines: &Lines) -> bool {
    let old = lines.iter(change.at.clone()).map(|line| line.bytes);
    old.eq(change.lines.iter().map(String::as_bytes))
}

fn drop_repeats(changes: &mut Vec<Change>, dedupe: Dedupe) {
    let is_first = match dedupe {
        Dedupe::None => return,
        Dedupe::Spelling => firsts(
            changes
                .iter()
                .map(|change| (change.op(), change.spelling(), change.lines.join("\n"))),
        ),
        Dedupe::Place => firsts(changes.iter().map(|change| (&change.at, &change.lines))),
    };
    let mut is_first = is_first.into_iter();
    changes.retain(|_| is_first.next() == Some(true));
}

/// Which keys are the first of their value.
fn firsts<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Vec<bool> {
    let mut seen = HashSet::new();
    keys.map(|key| seen.insert(key)).collect()
}

/// A policy may leave out the checks on ranges, so they are clamped here rather than trusted.
fn in_one_pass(changes: Vec<Change>, total: usize) -> Vec<Splice> {
    let mut splices = Vec::with_capacity(changes.len());
    let mut done = 0;
    for change in changes {
        let start = change.at.start.clamp(done, total);
        done = change.at.end.clamp(start, total);
        splices.push(Splice {
            at: start..done,
            lines: change.into_bytes(),
        });
    }
    splices
}
