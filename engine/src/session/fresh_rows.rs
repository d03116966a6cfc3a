//! Rows that a reply offers for the next call. A locator may withhold an anchor that would not work.

use std::collections::BTreeSet;

use crate::design::Design;
use crate::diff::{Diff, RowWriter};
use crate::document::FileName;
use crate::locate::Locator;
use crate::refusal::Problem;

const CONTEXT_ROWS: usize = 2;
const MOST_PLACES: usize = 50;
const WITHHELD: &str =
    "\nA row with no anchor could be mistaken for an older one. Read the file again to edit it.";

pub(super) struct FreshRows<'a> {
    pub(super) design: &'a Design,
    pub(super) file: FileName<'a>,
    pub(super) locators: &'a mut [Box<dyn Locator>],
}

impl FreshRows<'_> {
    /// The diff of a change, whose text `new` the locators must know as the file's latest.
    pub(super) fn diff(mut self, old: &[u8], new: &[u8]) -> String {
        let diff = Diff::new(&self.design.format, old, new);
        let hunks = diff.anchored_hunks();
        let withheld = self.offer(&hunks.new_rows());
        with_note(diff.anchored(&hunks, &withheld), &withheld)
    }

    /// The rows around each problem, with its own line marked.
    pub(super) fn around_problems(mut self, text: &[u8], problems: &[Problem]) -> String {
        let lines = self.design.format.split(text);
        let Some(last_line) = lines.len().checked_sub(1) else {
            return String::new();
        };
        let places = problems
            .iter()
            .filter_map(|problem| problem.near)
            .take(MOST_PLACES);
        let marked: BTreeSet<_> = places.map(|index| index.min(last_line)).collect();
        let mut shown = BTreeSet::new();
        for &index in &marked {
            shown.extend(index.saturating_sub(CONTEXT_ROWS)..=last_line.min(index + CONTEXT_ROWS));
        }
        let shown = Vec::from_iter(shown);
        let Some(&last_shown) = shown.last() else {
            return String::new();
        };

        let withheld = self.offer(&shown);
        let writer = RowWriter {
            format: &self.design.format,
            lines: &lines,
            last_number: last_shown + 1,
        };
        let mut out = String::from("\nThe file now has:\n");
        let mut previous = None;
        for index in shown {
            if previous.is_some_and(|previous| previous + 1 < index) {
                out += "    ...\n";
            }
            previous = Some(index);
            out += if marked.contains(&index) {
                ">>> "
            } else {
                "    "
            };
            writer.push(index, !withheld.contains(&index), &mut out);
        }
        out.pop();
        with_note(out, &withheld)
    }

    /// Tells the locators of the rows, and gives those whose anchors must be left out.
    fn offer(&mut self, rows: &[usize]) -> BTreeSet<usize> {
        let mut withheld = BTreeSet::new();
        for locator in self.locators.iter_mut() {
            withheld.extend(locator.offer(self.design, self.file, rows));
        }
        withheld
    }
}

fn with_note(rows: String, withheld: &BTreeSet<usize>) -> String {
    if withheld.is_empty() {
        rows
    } else {
        rows + WITHHELD
    }
}
