//! What one reply shows of one version of a file.

use std::ops::Range;

use super::row_set::RowSet;
use crate::locate::RowsRead;

#[derive(Debug)]
pub(super) struct Showing {
    /// The rows whose text it has.
    pub(super) rows: RowSet,
    /// Those of them whose anchors it has too.
    pub(super) anchored: RowSet,
    /// The lines in the file.
    pub(super) total: usize,
    /// Set if it is the reply to a read.
    pub(super) page: Option<Page>,
}

#[derive(Debug)]
pub(super) struct Page {
    pub(super) rows: Range<usize>,
    pub(super) has_anchors: bool,
    /// The client asked for all that it could get, and not for a look at a few lines.
    pub(super) is_long: bool,
}

impl Showing {
    pub(super) fn of_read(read: &RowsRead, total: usize) -> Self {
        let rows = RowSet::of([read.rows.clone()]);
        let anchored = if read.has_anchors {
            rows.clone()
        } else {
            RowSet::default()
        };
        Self {
            page: Some(Page {
                rows: read.rows.clone(),
                has_anchors: read.has_anchors,
                is_long: read.is_long,
            }),
            ..Self::of_rows(rows, anchored, total)
        }
    }

    /// The rows of a refusal or a diff.
    pub(super) fn of_rows(rows: RowSet, anchored: RowSet, total: usize) -> Self {
        Self {
            rows,
            anchored,
            total,
            page: None,
        }
    }
}
