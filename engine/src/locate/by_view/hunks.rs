//! How the lines of one text became those of the next.

use std::ops::Range;

use hashlab_formats::Lines;

use super::alignment::Followed;
use crate::apply::Splice;
use crate::line_diff::{Changed, changed_lines_of, common_ends};

/// The stretches that differ, from the top of the file down. All other lines have the same bytes in both texts.
#[derive(Debug)]
pub(super) struct Hunks(Vec<Changed>);

/// Lines between two hunks, or between a hunk and an end of the file.
pub(super) struct Kept {
    pub(super) old: Range<usize>,
    pub(super) new: Range<usize>,
}

impl Hunks {
    /// What a diff takes to have changed.
    pub(super) fn by_diff(old: &Lines, new: &Lines) -> Self {
        Self(changed_lines_of(old, new, |line| line.bytes))
    }

    /// What the splices changed, or none if they do not account for `new` line by line. A line break inside a new
    /// line makes two of it, and a CR that comes to stand before an LF makes one of two.
    pub(super) fn of_splices(old: &Lines, splices: &[Splice], new: &Lines) -> Option<Self> {
        let mut hunks = Vec::new();
        let mut shift = 0;
        for splice in splices {
            let start = splice.at.start.wrapping_add_signed(shift);
            let written = start..start + splice.lines.len();
            shift += splice.growth();
            if !new
                .iter(written.clone())
                .map(|line| line.bytes)
                .eq(&splice.lines)
            {
                return None;
            }
            // Lines that a splice restates at either end were not replaced, so their anchors stay good.
            let replaced: Vec<_> = old.iter(splice.at.clone()).map(|line| line.bytes).collect();
            let (head, tail) = common_ends(&replaced, &splice.lines);
            let removed = splice.at.start + head..splice.at.end - tail;
            let added = written.start + head..written.end - tail;
            if !removed.is_empty() || !added.is_empty() {
                hunks.push([removed, added]);
            }
        }
        if old.len().wrapping_add_signed(shift) != new.len() {
            return None;
        }
        Some(Self(hunks))
    }

    pub(super) fn all(&self) -> &[Changed] {
        &self.0
    }

    /// What lies above, between and below the hunks, where the old text has `old_len` lines.
    pub(super) fn kept(&self, old_len: usize) -> Vec<Kept> {
        let mut kept = Vec::new();
        let mut old = 0;
        let mut new = 0;
        for [removed, added] in &self.0 {
            kept.push(Kept {
                old: old..removed.start,
                new: new..added.start,
            });
            old = removed.end;
            new = added.end;
        }
        kept.push(Kept {
            old: old..old_len,
            new: new..new + (old_len - old),
        });
        kept
    }

    /// Where the old lines of `range` are in the new text.
    pub(super) fn follow(&self, range: Range<usize>) -> Followed {
        let (above, rest) = self.0.split_at(
            self.0
                .partition_point(|[removed, _]| removed.end <= range.start),
        );
        let start = match above.last() {
            Some([removed, added]) => added.end + (range.start - removed.end),
            None => range.start,
        };
        let was_touched = rest
            .first()
            .is_some_and(|[removed, _]| removed.start < range.end);
        if was_touched {
            Followed::LostNear(start)
        } else {
            Followed::At(start)
        }
    }
}
