//! Runs changes one at a time on the changing list, from the bottom up, without adjusting their numbers.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Splice, owned_text, repair_at_seam};
use crate::Problem;
use crate::plan::Change;
use crate::request::Op;
use crate::resolve::Job;

enum Item {
    Old(usize),
    New(String),
}

/// The file's first `untouched` lines, and then `rest` backwards: each change is near that seam, so little moves.
struct List {
    untouched: usize,
    rest: Vec<Item>,
}

impl List {
    fn len(&self) -> usize {
        self.untouched + self.rest.len()
    }

    fn texts(&self, job: &Job, range: Range<usize>) -> Vec<String> {
        let untouched = job
            .lines
            .iter(range.start..range.end.min(self.untouched))
            .map(owned_text);
        let rest =
            (range.start.max(self.untouched)..range.end.min(self.len())).filter_map(|index| {
                match &self.rest[self.len() - 1 - index] {
                    Item::Old(index) => job.lines.get(*index).map(owned_text),
                    Item::New(text) => Some(text.clone()),
                }
            });
        untouched.chain(rest).collect()
    }

    fn replace(&mut self, at: Range<usize>, lines: Vec<String>) {
        let len = self.len();
        let (start, end) = (at.start.min(len), at.end.min(len));
        self.rest
            .extend((start..self.untouched).rev().map(Item::Old));
        self.untouched = self.untouched.min(start);
        self.rest.splice(
            len - end..len - start,
            lines.into_iter().rev().map(Item::New),
        );
    }

    fn into_splices(self, old_len: usize) -> Vec<Splice> {
        let (mut splices, mut next, mut lines) = (Vec::new(), self.untouched, Vec::new());
        for item in self.rest.into_iter().rev().chain([Item::Old(old_len)]) {
            match item {
                Item::New(text) => lines.push(text),
                Item::Old(index) => {
                    if index > next || !lines.is_empty() {
                        splices.push(Splice {
                            at: next..index,
                            lines: std::mem::take(&mut lines),
                        });
                    }
                    next = index + 1;
                }
            }
        }
        splices
    }
}

pub(super) fn splices(job: &mut Job, mut changes: Vec<Change>) -> Result<Vec<Splice>, Problem> {
    changes.sort_by_key(|change| {
        let number = change.at.end + usize::from(change.op == Op::InsertBefore && change.anchored);
        (Reverse(number), change.op, change.position)
    });
    let mut list = List {
        untouched: job.lines.len(),
        rest: Vec::new(),
    };
    for mut change in changes {
        if !change.anchored && change.op != Op::InsertBefore {
            change.at = list.len()..list.len();
        }
        repair_at_seam(job, &mut change, list.len(), |job, range| {
            list.texts(job, range)
        })?;
        list.replace(change.at, change.lines);
    }
    Ok(list.into_splices(job.lines.len()))
}
