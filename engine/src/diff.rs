//! The diffs that replies show.

use std::collections::BTreeSet;
use std::ops::Range;

use hashlab_formats::{Format, Lines};

use crate::line_diff::{Changed, changed_lines_of};

const MOST_ROWS: usize = 2000;
const CUT_SHORT: &str = "[The rest of the diff is left out.]";
const UNIFIED_CONTEXT: usize = 3;
const ANCHORED_CONTEXT: usize = 4;
/// Room for a row's mark and line break, and for the dots that may stand between two rows.
const BYTES_AROUND_A_ROW: usize = 14;
/// Room for a line such as `@@ -1,2 +1,3 @@`.
const BYTES_PER_HUNK: usize = 48;

/// A line of a diff. It has its index in the old text if it was removed, and otherwise in the new.
#[derive(Debug, Clone, Copy, PartialEq)]
enum DiffLine {
    Same(usize),
    Removed(usize),
    Added(usize),
}

impl DiffLine {
    /// The line below, were it of the same kind.
    fn next(self) -> Self {
        match self {
            Self::Same(index) => Self::Same(index + 1),
            Self::Removed(index) => Self::Removed(index + 1),
            Self::Added(index) => Self::Added(index + 1),
        }
    }
}

/// Changes with the lines around them.
struct Hunk {
    old: Range<usize>,
    new: Range<usize>,
    lines: Vec<DiffLine>,
}

/// The hunks that a reply lists.
pub(crate) struct Listed {
    hunks: Vec<Hunk>,
    /// There were too many lines to list them all.
    is_cut_short: bool,
}

impl Listed {
    /// The indexes of the lines of the new text that are listed.
    pub(crate) fn new_rows(&self) -> Vec<usize> {
        let lines = self.hunks.iter().flat_map(|hunk| &hunk.lines);
        let new_index = |line: &DiffLine| match *line {
            DiffLine::Same(index) | DiffLine::Added(index) => Some(index),
            DiffLine::Removed(_) => None,
        };
        lines.filter_map(new_index).collect()
    }
}

/// Two versions of a file.
pub(crate) struct Diff<'a> {
    format: &'a Format,
    old_text: &'a [u8],
    new_text: &'a [u8],
    old: Lines<'a>,
    new: Lines<'a>,
}

impl<'a> Diff<'a> {
    pub(crate) fn new(format: &'a Format, old_text: &'a [u8], new_text: &'a [u8]) -> Self {
        let bare = format.definition().lines.bare();
        Self {
            format,
            old_text,
            new_text,
            old: Lines::new(old_text, bare),
            new: Lines::new(new_text, bare),
        }
    }

    pub(crate) fn unified_hunks(&self, room: usize) -> Listed {
        self.within(room, self.hunks(UNIFIED_CONTEXT))
    }

    pub(crate) fn unified(&self, hunks: Listed, path: &str) -> String {
        let Listed {
            hunks,
            is_cut_short,
        } = hunks;
        let mut out = String::new();
        if !hunks.is_empty() {
            out += &format!("\n--- a/{path}\n+++ b/{path}");
        }
        for hunk in hunks {
            out += &format!(
                "\n@@ -{} +{} @@",
                unified_span(&hunk.old),
                unified_span(&hunk.new)
            );
            for line in hunk.lines {
                let (sign, line) = match line {
                    DiffLine::Same(index) => (' ', self.new.get(index)),
                    DiffLine::Removed(index) => ('-', self.old.get(index)),
                    DiffLine::Added(index) => ('+', self.new.get(index)),
                };
                out.extend(['\n', sign]);
                out += &line.map(|line| line.text()).unwrap_or_default();
            }
        }
        if is_cut_short {
            out.push('\n');
            out += CUT_SHORT;
        }
        out
    }

    pub(crate) fn anchored_hunks(&self, room: usize) -> Listed {
        self.within(room, self.hunks(ANCHORED_CONTEXT))
    }

    /// A diff of rows. The rows of the new text that are in `withheld` are shown without their anchors.
    pub(crate) fn anchored(&self, hunks: &Listed, withheld: &BTreeSet<usize>) -> String {
        let tagging = self.format.definition().lines;
        let last_number = last_number(&self.old).max(last_number(&self.new));
        let old = RowWriter {
            format: self.format,
            lines: &self.old.recut(self.old_text, tagging),
            last_number,
        };
        let new = RowWriter {
            format: self.format,
            lines: &self.new.recut(self.new_text, tagging),
            last_number,
        };
        let mut out = String::new();
        for (position, hunk) in hunks.hunks.iter().enumerate() {
            if position > 0 {
                out += "    ...\n";
            }
            for run in hunk.lines.chunk_by(|above, below| above.next() == *below) {
                let from = |first: usize| first..first + run.len();
                match run[0] {
                    DiffLine::Same(first) => new.push(from(first), |_| " ", withheld, &mut out),
                    DiffLine::Added(first) => new.push(from(first), |_| "+", withheld, &mut out),
                    DiffLine::Removed(first) => {
                        old.push(from(first), |_| "-", &BTreeSet::new(), &mut out)
                    }
                }
            }
        }
        if hunks.is_cut_short {
            out += CUT_SHORT;
        } else {
            out.pop();
        }
        out
    }

    /// As much of the listing as fits in `room` bytes.
    fn within(&self, room: usize, mut listed: Listed) -> Listed {
        let overhead = row_overhead(self.format, self.old.len().max(self.new.len()));
        let mut used = 0;
        for hunk in &mut listed.hunks {
            used += BYTES_PER_HUNK;
            let fitting = hunk.lines.iter().take_while(|line| {
                let line = match **line {
                    DiffLine::Same(index) | DiffLine::Added(index) => self.new.get(index),
                    DiffLine::Removed(index) => self.old.get(index),
                };
                used += overhead + line.map_or(0, |line| line.text().len());
                used <= room
            });
            let fitting = fitting.count();
            listed.is_cut_short |= fitting < hunk.lines.len();
            hunk.lines.truncate(fitting);
        }
        listed.hunks.retain(|hunk| !hunk.lines.is_empty());
        listed
    }

    fn hunks(&self, context: usize) -> Listed {
        // A line that gains or loses its ending counts as changed.
        let changes = changed_lines_of(&self.old, &self.new, |line| {
            (line.bytes, line.ending.is_empty())
        });
        let share_a_hunk =
            |[above, _]: &Changed, [below, _]: &Changed| below.start - above.end <= 2 * context;
        let mut hunks = Vec::new();
        let mut lines_left = MOST_ROWS;
        for group in changes.chunk_by(share_a_hunk) {
            let hunk = self.hunk(group, context, lines_left);
            lines_left -= hunk.lines.len();
            hunks.push(hunk);
            if lines_left == 0 {
                break;
            }
        }
        Listed {
            hunks,
            is_cut_short: lines_left == 0,
        }
    }

    /// The hunk of one or more changes that are near each other, with no more than `most_lines` listed.
    fn hunk(&self, changes: &[Changed], context: usize, most_lines: usize) -> Hunk {
        let [first_removed, first_added] = &changes[0];
        let [last_removed, last_added] = &changes[changes.len() - 1];
        let above = context.min(first_removed.start);
        let below = context.min(self.old.len() - last_removed.end);
        let old = first_removed.start - above..last_removed.end + below;
        let new = first_added.start - above..last_added.end + below;

        let mut lines = Vec::new();
        let mut list = |indexes: Range<usize>, kind: fn(usize) -> DiffLine| {
            let room = most_lines - lines.len();
            lines.extend(indexes.take(room).map(kind));
        };
        let mut next_new = new.start;
        for [removed, added] in changes {
            list(next_new..added.start, DiffLine::Same);
            list(removed.clone(), DiffLine::Removed);
            list(added.clone(), DiffLine::Added);
            next_new = added.end;
        }
        list(next_new..new.end, DiffLine::Same);
        Hunk { old, new, lines }
    }
}

/// The most bytes that a row of a reply takes beside its line's text, in a file of `total` lines.
pub(crate) fn row_overhead(format: &Format, total: usize) -> usize {
    let anchor = format.anchor(total + 1, &format.hash_alone("", 0));
    anchor.len() + format.separator().len() + BYTES_AROUND_A_ROW
}

/// In a unified diff, an empty span has the number of the line above it.
fn unified_span(lines: &Range<usize>) -> String {
    let number = if lines.is_empty() {
        lines.start
    } else {
        lines.start + 1
    };
    format!("{number},{}", lines.len())
}

/// The number that a diff's rows are padded for. The nothing after a final newline counts as a line.
fn last_number(lines: &Lines) -> usize {
    let has_final_newline = matches!(lines.body(), [.., b'\n' | b'\r']);
    lines.len() + usize::from(has_final_newline)
}

/// Writes rows of a text, each after a mark.
pub(crate) struct RowWriter<'a> {
    pub(crate) format: &'a Format,
    pub(crate) lines: &'a Lines<'a>,
    /// Rows are padded as if their numbers ran up to this.
    pub(crate) last_number: usize,
}

impl RowWriter<'_> {
    /// Appends rows, each with an LF. One that is `withheld` has no anchor, so it cannot be copied into a call.
    pub(crate) fn push(
        &self,
        indexes: Range<usize>,
        mark_of: impl Fn(usize) -> &'static str,
        withheld: &BTreeSet<usize>,
        out: &mut String,
    ) {
        let mut rows = String::new();
        self.format
            .push_rows(self.lines, indexes.clone(), self.last_number, &mut rows);
        for (index, row) in indexes.zip(rows.split_inclusive('\n')) {
            out.push_str(mark_of(index));
            if withheld.contains(&index) {
                let anchor = self
                    .format
                    .anchor(index + 1, &self.format.hash(self.lines, index));
                let blanks = " ".repeat(anchor.chars().count());
                out.push_str(&row.replacen(&anchor, &blanks, 1));
            } else {
                out.push_str(row);
            }
        }
    }
}
