//! Splices, and the bytes that they make of a file.

mod render;
mod splice;

use bstr::ByteSlice;

pub(crate) use render::{Output, restore};
pub(crate) use splice::Splice;

/// The bytes that an edit of part of a line leaves before and after itself.
///
/// New lines are strings until they are spliced, so bytes that are not UTF-8 are kept here and put back then.
pub(crate) struct Margins {
    before: Vec<u8>,
    after: Vec<u8>,
}

impl Margins {
    /// None if strings can carry both.
    pub(crate) fn unless_utf8(before: &[u8], after: &[u8]) -> Option<Self> {
        if before.is_utf8() && after.is_utf8() {
            return None;
        }
        Some(Self {
            before: before.to_vec(),
            after: after.to_vec(),
        })
    }

    /// Puts the bytes back at the start of the first line and the end of the last.
    pub(crate) fn restore(&self, lines: &mut [Vec<u8>]) {
        if let Some(first) = lines.first_mut()
            && let Some(rest) = first.strip_prefix(self.before.to_str_lossy().as_bytes())
        {
            *first = [&self.before, rest].concat();
        }
        if let Some(last) = lines.last_mut()
            && let Some(rest) = last.strip_suffix(self.after.to_str_lossy().as_bytes())
        {
            *last = [rest, &self.after].concat();
        }
    }
}
