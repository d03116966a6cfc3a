//! Carries out a plan. Both ways of doing so end in a list of splices, from which the new bytes are built in one pass.

mod render;
mod sequential;

use std::ops::Range;

use hashlab_formats::Line;

pub(crate) use render::{Output, restore};

use crate::plan::{Change, Plan};
use crate::policy::Apply;
use crate::request::Op;
use crate::resolve::{Job, backwards};
use crate::rules::Seam;
use crate::{Kind, Problem};

/// New lines in place of old ones. In a list, splices are in order and do not overlap.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Splice {
    pub(crate) at: Range<usize>,
    pub(crate) lines: Vec<String>,
}

impl Splice {
    pub(crate) fn growth(&self) -> isize {
        self.lines.len() as isize - self.at.len() as isize
    }
}

pub(crate) fn splices(job: &mut Job, plan: Plan) -> Result<Vec<Splice>, Problem> {
    if job.engine.policy().apply == Apply::Sequential {
        return sequential::splices(job, plan.changes);
    }
    // A policy may leave out the checks on ranges, so they are clamped here rather than trusted.
    let (mut done, total) = (0, job.lines.len());
    let splices = plan.changes.into_iter().map(|change| {
        let start = change.at.start.clamp(done, total);
        done = change.at.end.clamp(start, total);
        Splice {
            at: start..done,
            lines: change.lines,
        }
    });
    Ok(splices.collect())
}

/// Readies a change against the file as it is at the start of the call.
pub(crate) fn prepare(job: &mut Job, change: &mut Change) -> Result<(), Problem> {
    let total = job.lines.len();
    let restates_empty_row = change.op == Op::Replace && change.at.end > total && total > 0;
    if restates_empty_row && change.lines.last().is_some_and(String::is_empty) {
        change.lines.pop();
    }
    repair_at_seam(job, change, total, |job, range| {
        job.lines.iter(range).map(owned_text).collect()
    })
}

fn owned_text(line: Line) -> String {
    line.text().into_owned()
}

/// Runs the splice rules on a change to a list of `total` lines, whose texts `current` gives.
fn repair_at_seam(
    job: &mut Job,
    change: &mut Change,
    total: usize,
    current: impl Fn(&Job, Range<usize>) -> Vec<String>,
) -> Result<(), Problem> {
    let (engine, position) = (job.engine, change.position);
    if change.op == Op::Replace && change.anchored && change.at.start >= change.at.end {
        return Err(backwards(change.at.start as i64 + 1, change.at.end as i64).in_edit(position));
    }
    let target = &job.targets[position];
    if !engine.rules.is_empty() {
        let line = |index: usize| current(job, index..index.saturating_add(1)).pop();
        let mut seam = Seam {
            format: &engine.format,
            op: change.op,
            anchored: change.anchored,
            is_range: change.is_range,
            at: change.at.clone(),
            total,
            old: current(job, change.at.clone()),
            before: change
                .at
                .start
                .min(if change.anchored { usize::MAX } else { total })
                .checked_sub(1)
                .and_then(line),
            after: line(change.at.end),
            lines: std::mem::take(&mut change.lines),
            lines_were_string: target.edit.lines_were_string,
            file: &job.lines,
            shown: target
                .view
                .zip(job.views.as_ref())
                .map_or(&job.tagged, |(view, views)| views.lines(view)),
            named: target.named(),
            warnings: Vec::new(),
        };
        for rule in &engine.rules {
            if rule
                .splice(&mut seam)
                .map_err(|problem| problem.in_edit(position))?
            {
                job.notes.rule(rule.name());
                if engine.policy().name_every_repair {
                    seam.warnings.push(crate::rules::announce(&**rule));
                }
            }
        }
        job.notes.warnings.append(&mut seam.warnings);
        (change.at, change.lines) = (seam.at, seam.lines);
    }
    if change.op != Op::Replace && change.lines.is_empty() && !engine.policy().allow_empty_insert {
        return Err(
            Problem::new(Kind::EmptyInsert, "There are no lines to insert.").in_edit(position),
        );
    }
    Ok(())
}
