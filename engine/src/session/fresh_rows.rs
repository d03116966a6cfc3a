//! Rows that a reply offers for the next call. A locator may withhold an anchor that would not work.

use std::collections::BTreeSet;

use hashlab_formats::Lines;

use crate::design::Design;
use crate::diff::{Diff, RowWriter, row_overhead};
use crate::document::FileName;
use crate::locate::Locator;
use crate::refusal::Problem;

const CONTEXT_ROWS: usize = 2;
const MOST_PLACES: usize = 50;
/// The rows of a refusal take about this many bytes at most.
const MOST_ROW_BYTES: usize = 6000;
const LEFT_OUT: &str =
    "\nSome rows are too long or too many for a refusal. Read them with an offset and a limit.";
const WITHHELD: &str =
    "\nA row with no anchor could be mistaken for an older one. Read the file again to edit it.";

pub(super) struct FreshRows<'a> {
    pub(super) design: &'a Design,
    pub(super) file: FileName<'a>,
    pub(super) locators: &'a mut [Box<dyn Locator>],
    /// The bytes that the rows may take.
    pub(super) room: usize,
}

impl FreshRows<'_> {
    /// The diff of a change, whose text `new` the locators must know as the file's latest.
    pub(super) fn anchored_diff(mut self, old: &[u8], new: &[u8]) -> String {
        let diff = Diff::new(&self.design.format, old, new);
        let hunks = diff.anchored_hunks(self.room);
        let withheld = self.offer(&hunks.new_rows());
        with_note(diff.anchored(&hunks, &withheld), &withheld)
    }

    /// The same with no anchors.
    pub(super) fn unified_diff(self, old: &[u8], new: &[u8]) -> String {
        let diff = Diff::new(&self.design.format, old, new);
        let two_paths = 2 * self.file.spelled.len();
        let hunks = diff.unified_hunks(self.room.saturating_sub(two_paths));
        let rows = hunks.new_rows();
        for locator in self.locators {
            locator.note_text_shown(self.design, self.file, &rows);
        }
        diff.unified(hunks, self.file.spelled)
    }

    /// The rows that the problems point at, marked, and those around them.
    pub(super) fn around_problems(self, text: &[u8], problems: &[Problem]) -> String {
        let lines = self.design.format.split(text);
        let Some(last_line) = lines.len().checked_sub(1) else {
            return String::new();
        };
        let mut choice = Choice {
            lines: &lines,
            rows: BTreeSet::new(),
            bytes_left: MOST_ROW_BYTES.min(self.room),
            row_overhead: row_overhead(&self.design.format, lines.len()),
        };
        let places = problems
            .iter()
            .filter_map(|problem| problem.near)
            .take(MOST_PLACES);
        let mut is_complete = choice.take(places.map(|index| index.min(last_line)));
        let marked = choice.rows.clone();
        is_complete &= choice.take(problems.iter().flat_map(Problem::rows_to_show));
        for index in &marked {
            choice.take(index.saturating_sub(CONTEXT_ROWS)..=index + CONTEXT_ROWS);
        }
        let rows = self.list(&lines, Vec::from_iter(choice.rows), &marked);
        if is_complete { rows } else { rows + LEFT_OUT }
    }

    fn list(mut self, lines: &Lines, shown: Vec<usize>, marked: &BTreeSet<usize>) -> String {
        let Some(&last_shown) = shown.last() else {
            return String::new();
        };
        let withheld = self.offer(&shown);
        let writer = RowWriter {
            format: &self.design.format,
            lines,
            last_number: last_shown + 1,
        };
        let mut out = String::from("\nThe file now has:\n");
        let mark_of = |index| {
            // Bare text has no tag to set a mark off from its indent.
            if !self.design.format.has_anchors() {
                ""
            } else if marked.contains(&index) {
                ">>> "
            } else {
                "    "
            }
        };
        let runs = shown.chunk_by(|above, below| above + 1 == *below);
        for (position, run) in runs.enumerate() {
            if position > 0 {
                out += "    ...\n";
            }
            writer.push(run[0]..run[0] + run.len(), mark_of, &withheld, &mut out);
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

/// The rows of a refusal, as many as there is room for.
struct Choice<'a> {
    lines: &'a Lines<'a>,
    rows: BTreeSet<usize>,
    bytes_left: usize,
    row_overhead: usize,
}

impl Choice<'_> {
    /// Adds each of these rows that exists and fits, and says whether none was left out. A row is never cut.
    fn take(&mut self, indexes: impl Iterator<Item = usize>) -> bool {
        let mut all_fit = true;
        // No more rows than this could fit, and a range may have millions.
        for (tried, index) in indexes.enumerate() {
            if tried > MOST_ROW_BYTES / self.row_overhead {
                return false;
            }
            if let Some(line) = self.lines.get(index)
                && !self.rows.contains(&index)
            {
                match self
                    .bytes_left
                    .checked_sub(line.text().len() + self.row_overhead)
                {
                    Some(bytes_left) => {
                        self.bytes_left = bytes_left;
                        self.rows.insert(index);
                    }
                    None => all_fit = false,
                }
            }
        }
        all_fit
    }
}

fn with_note(rows: String, withheld: &BTreeSet<usize>) -> String {
    if withheld.is_empty() {
        rows
    } else {
        rows + WITHHELD
    }
}
