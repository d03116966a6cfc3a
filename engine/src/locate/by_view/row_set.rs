//! A set of line indexes.

use std::ops::Range;

/// Held as sorted ranges that are not empty and do not touch.
#[derive(Debug, Clone, Default)]
pub(super) struct RowSet(Vec<Range<usize>>);

impl RowSet {
    pub(super) fn of(ranges: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut set = Self::default();
        set.add_all(ranges);
        set
    }

    pub(super) fn ranges(&self) -> &[Range<usize>] {
        &self.0
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, index: usize) -> bool {
        self.contains_all(index..index + 1)
    }

    pub(super) fn contains_all(&self, rows: Range<usize>) -> bool {
        rows.is_empty() || self.within(rows.clone()).next() == Some(rows)
    }

    pub(super) fn contains_any(&self, rows: Range<usize>) -> bool {
        self.within(rows).next().is_some()
    }

    /// The parts of the set that lie in `rows`.
    pub(super) fn within(&self, rows: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let first = self.0.partition_point(|range| range.end <= rows.start);
        let parts = self.0[first..]
            .iter()
            .map(move |range| range.start.max(rows.start)..range.end.min(rows.end));
        parts.take_while(|part| !part.is_empty())
    }

    pub(super) fn add(&mut self, rows: Range<usize>) {
        self.add_all([rows]);
    }

    pub(super) fn add_all(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        self.0
            .extend(ranges.into_iter().filter(|range| !range.is_empty()));
        self.0.sort_by_key(|range| range.start);
        self.0.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
    }

    pub(super) fn without(&self, other: &RowSet) -> RowSet {
        let mut kept = Vec::new();
        for range in &self.0 {
            let mut start = range.start;
            for removed in other.within(range.clone()) {
                kept.push(start..removed.start);
                start = removed.end;
            }
            kept.push(start..range.end);
        }
        Self::of(kept)
    }

    /// The bytes that it takes.
    pub(super) fn size(&self) -> usize {
        size_of_val(self.ranges())
    }
}
