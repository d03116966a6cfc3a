//! A set of line indexes.

use std::ops::Range;

/// Held as sorted ranges that are not empty and do not touch.
#[derive(Debug, Default)]
pub(super) struct RowSet(Vec<Range<usize>>);

impl RowSet {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, index: usize) -> bool {
        let position = self.0.partition_point(|range| range.end <= index);
        self.0
            .get(position)
            .is_some_and(|range| range.start <= index)
    }

    pub(super) fn add(&mut self, mut rows: Range<usize>) {
        if rows.is_empty() {
            return;
        }
        let first_touched = self.0.partition_point(|range| range.end < rows.start);
        let past_touched = self.0.partition_point(|range| range.start <= rows.end);
        for touched in &self.0[first_touched..past_touched] {
            rows = rows.start.min(touched.start)..rows.end.max(touched.end);
        }
        self.0.splice(first_touched..past_touched, [rows]);
    }

    pub(super) fn remove(&mut self, rows: &Range<usize>) {
        let mut kept = Vec::new();
        for range in &self.0 {
            kept.push(range.start..range.end.min(rows.start));
            kept.push(range.start.max(rows.end)..range.end);
        }
        kept.retain(|range| !range.is_empty());
        self.0 = kept;
    }
}
