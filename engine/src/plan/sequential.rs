//! Runs changes one at a time on the changing list, from the bottom up, without adjusting their numbers.

use std::cmp::Reverse;
use std::ops::Range;

use bstr::ByteSlice;
use hashlab_formats::Lines;

use super::change::{Change, LineList};
use crate::apply::Splice;
use crate::design::Design;
use crate::document::Document;
use crate::refusal::Problem;
use crate::reply::Notes;
use crate::request::Op;

pub(super) fn splices(
    design: &Design,
    document: &Document,
    mut changes: Vec<Change>,
    notes: &mut Notes,
) -> Result<Vec<Splice>, Problem> {
    changes.sort_by_key(|change| (Reverse(named_number(change)), change.op(), change.position));
    let mut list = ChangingList {
        file: &document.lines,
        untouched: document.lines.len(),
        rest: Vec::new(),
    };
    for mut change in changes {
        if !change.is_anchored() && change.op() != Op::InsertBefore {
            change.at = list.len()..list.len();
        }
        change.repair(design, document, &list, notes)?;
        list.replace(change.at.clone(), change.into_bytes());
    }
    Ok(list.into_splices())
}

/// The number of the last line that a change names.
fn named_number(change: &Change) -> usize {
    let names_line_below = change.op() == Op::InsertBefore && change.is_anchored();
    if names_line_below {
        change.at.end + 1
    } else {
        change.at.end
    }
}

enum Item {
    /// The line of the file at this index.
    Old(usize),
    New(Vec<u8>),
}

/// The file's first `untouched` lines, and then `rest` backwards. Each change is near where they meet, so little moves.
struct ChangingList<'a> {
    file: &'a Lines<'a>,
    untouched: usize,
    rest: Vec<Item>,
}

impl LineList for ChangingList<'_> {
    fn len(&self) -> usize {
        self.untouched + self.rest.len()
    }

    fn texts(&self, range: Range<usize>) -> Vec<String> {
        let mut texts = self.file.texts(range.start..range.end.min(self.untouched));
        for index in range.start.max(self.untouched)..range.end.min(self.len()) {
            match &self.rest[self.len() - 1 - index] {
                Item::Old(old) => {
                    texts.extend(self.file.get(*old).map(|line| line.text().into_owned()))
                }
                Item::New(bytes) => texts.push(bytes.to_str_lossy().into_owned()),
            }
        }
        texts
    }
}

impl ChangingList<'_> {
    fn replace(&mut self, at: Range<usize>, lines: Vec<Vec<u8>>) {
        let len = self.len();
        let start = at.start.min(len);
        let end = at.end.min(len);
        self.rest
            .extend((start..self.untouched).rev().map(Item::Old));
        self.untouched = self.untouched.min(start);
        self.rest.splice(
            len - end..len - start,
            lines.into_iter().rev().map(Item::New),
        );
    }

    fn into_splices(self) -> Vec<Splice> {
        let end_of_file = Item::Old(self.file.len());
        let mut splices = Vec::new();
        let mut next_old = self.untouched;
        let mut new_lines = Vec::new();
        for item in self.rest.into_iter().rev().chain([end_of_file]) {
            match item {
                Item::New(bytes) => new_lines.push(bytes),
                Item::Old(index) => {
                    if index > next_old || !new_lines.is_empty() {
                        splices.push(Splice {
                            at: next_old..index,
                            lines: std::mem::take(&mut new_lines),
                        });
                    }
                    next_old = index + 1;
                }
            }
        }
        splices
    }
}
