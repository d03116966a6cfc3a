//! New lines in place of a range.

use std::ops::Range;

/// New lines in place of old ones. In a list, splices are in order and do not overlap.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Splice {
    pub(crate) at: Range<usize>,
    /// Without their endings.
    pub(crate) lines: Vec<Vec<u8>>,
}

impl Splice {
    pub(crate) fn growth(&self) -> isize {
        self.lines.len() as isize - self.at.len() as isize
    }
}
