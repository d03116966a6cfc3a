//! The diffs that replies show.

use std::fmt::Write;
use std::ops::Range;

use hashlab_formats::{Format, Lines};

use crate::changed_lines;

const MOST_ROWS: usize = 2000;
const CUT_SHORT: &str = "[The rest of the diff is left out.]";

#[derive(Debug, Clone, Copy, PartialEq)]
enum Row {
    Same { old: usize, new: usize },
    Removed(usize),
    Added(usize),
}

/// Changes with the lines around them.
struct Hunk {
    old: Range<usize>,
    new: Range<usize>,
    rows: Vec<Row>,
}

/// The two versions of a file, cut as the format cuts them.
pub(crate) struct Comparison<'a> {
    format: &'a Format,
    texts: [&'a [u8]; 2],
    old: Lines<'a>,
    new: Lines<'a>,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(format: &'a Format, old: &'a [u8], new: &'a [u8]) -> Self {
        let bare = format.definition().lines.bare();
        Self {
            format,
            texts: [old, new],
            old: Lines::new(old, bare),
            new: Lines::new(new, bare),
        }
    }

    pub(crate) fn unified(&self, path: &str) -> String {
        let (hunks, cut_short) = self.hunks(3);
        let mut out = if hunks.is_empty() {
            String::new()
        } else {
            format!("\n--- a/{path}\n+++ b/{path}")
        };
        let span = |lines: &Range<usize>| {
            format!(
                "{},{}",
                lines.start + usize::from(!lines.is_empty()),
                lines.len()
            )
        };
        for hunk in hunks {
            let _ = write!(out, "\n@@ -{} +{} @@", span(&hunk.old), span(&hunk.new));
            for row in hunk.rows {
                let (sign, line) = match row {
                    Row::Same { new, .. } => (' ', self.new.get(new)),
                    Row::Removed(old) => ('-', self.old.get(old)),
                    Row::Added(new) => ('+', self.new.get(new)),
                };
                let _ = write!(
                    out,
                    "\n{sign}{}",
                    line.map(|line| line.text()).unwrap_or_default()
                );
            }
        }
        if cut_short {
            out + "\n" + CUT_SHORT
        } else {
            out
        }
    }

    /// A diff of rows. `offer` says whether the row at an index of the new text may be shown with its anchor.
    pub(crate) fn anchored(&self, mut offer: impl FnMut(usize) -> bool) -> String {
        let splitting = self.format.definition().lines;
        let (old, new) = (
            self.old.recut(self.texts[0], splitting),
            self.new.recut(self.texts[1], splitting),
        );
        let pieces = |lines: &Lines| {
            lines.len()
                + usize::from(lines.body().ends_with(b"\n") || lines.body().ends_with(b"\r"))
        };
        let widest = pieces(&self.old).max(pieces(&self.new));
        let (hunks, cut_short) = self.hunks(4);
        let mut out = String::new();
        for (position, hunk) in hunks.into_iter().enumerate() {
            out += if position > 0 { "    ...\n" } else { "" };
            for row in hunk.rows {
                let (sign, lines, index) = match row {
                    Row::Same { new: index, .. } => (' ', &new, index),
                    Row::Removed(index) => ('-', &old, index),
                    Row::Added(index) => ('+', &new, index),
                };
                out.push(sign);
                push_row(
                    self.format,
                    lines,
                    index,
                    widest,
                    sign == '-' || offer(index),
                    &mut out,
                );
            }
        }
        if cut_short {
            out + CUT_SHORT
        } else {
            out.strip_suffix('\n').unwrap_or_default().to_owned()
        }
    }

    /// The hunks, and whether there were too many rows to list them all.
    fn hunks(&self, context: usize) -> (Vec<Hunk>, bool) {
        let (mut hunks, mut rows_left) = (Vec::new(), MOST_ROWS);
        for group in self
            .changes()
            .chunk_by(|(above, _), (below, _)| below.start - above.end <= 2 * context)
        {
            let (first, last) = (&group[0], &group[group.len() - 1]);
            let (above, below) = (
                context.min(first.0.start),
                context.min(self.old.len() - last.0.end),
            );
            let (old, new) = (
                first.0.start - above..last.0.end + below,
                first.1.start - above..last.1.end + below,
            );
            let closing = (old.end..old.end, new.end..new.end);
            let mut done = (old.start, new.start);
            let rows = group.iter().chain([&closing]).flat_map(|(removed, added)| {
                let same = (done.0..removed.start)
                    .zip(done.1..)
                    .map(|(old, new)| Row::Same { old, new });
                done = (removed.end, added.end);
                same.chain(removed.clone().map(Row::Removed))
                    .chain(added.clone().map(Row::Added))
            });
            let rows: Vec<_> = rows.take(rows_left).collect();
            rows_left -= rows.len();
            hunks.push(Hunk { old, new, rows });
            if rows_left == 0 {
                return (hunks, true);
            }
        }
        (hunks, false)
    }

    /// A line that gains or loses its ending counts as changed.
    fn changes(&self) -> Vec<(Range<usize>, Range<usize>)> {
        let (head, tail) = self.common_lines();
        let [old, new] = [&self.old, &self.new].map(|lines| {
            lines
                .iter(head..lines.len() - tail)
                .map(|line| (line.bytes, line.ending.is_empty()))
        });
        let place = |lines: Range<usize>| head + lines.start..head + lines.end;
        changed_lines(old, new)
            .into_iter()
            .map(|[old, new]| (place(old), place(new)))
            .collect()
    }

    /// How many lines are the same at the top and at the bottom, by comparing blocks of them as bytes.
    fn common_lines(&self) -> (usize, usize) {
        let (old, new) = (&self.old, &self.new);
        let agreeing = |most: usize, block: &dyn Fn(&Lines, Range<usize>) -> Range<usize>| {
            let mut done = 0;
            for size in [16384, 1024, 64, 16, 4, 1] {
                while done + size <= most
                    && old.slice(block(old, done..done + size))
                        == new.slice(block(new, done..done + size))
                {
                    done += size;
                }
            }
            done
        };
        let shorter = old.len().min(new.len());
        let head = agreeing(shorter, &|_, from_top| from_top);
        (
            head,
            agreeing(shorter - head, &|lines, from_end| {
                lines.len() - from_end.end..lines.len() - from_end.start
            }),
        )
    }
}

/// Appends one row and an LF. Without its anchor, the row shows the text and cannot be copied into a call.
pub(crate) fn push_row(
    format: &Format,
    lines: &Lines,
    index: usize,
    widest: usize,
    anchored: bool,
    out: &mut String,
) {
    let start = out.len();
    format.push_rows(lines, index..index + 1, widest, out);
    if !anchored {
        let anchor = format.anchor(index + 1, &format.hash(lines, index));
        let row = out.split_off(start);
        out.push_str(&row.replacen(&anchor, &" ".repeat(anchor.chars().count()), 1));
    }
}
