//! Hashes with no number, in which a repeat is told apart by a count: `a3f`, `a3f.2`, `a3f.3`.

use std::ops::Range;

use foldhash::HashMap;

use super::Format;
use super::suffix::applies;
use crate::lines::Lines;

impl Format {
    pub(super) fn counts_repeats(&self) -> bool {
        applies(&self.definition, &self.template)
    }

    /// A count depends on every line above, so this hashes from the top of the file.
    pub(super) fn each_counted_hash(
        &self,
        lines: &Lines,
        range: Range<usize>,
        mut visit: impl FnMut(usize, &str),
    ) {
        let mut counts = HashMap::<String, usize>::default();
        self.each_bare_hash(lines, 0..range.end, |index, hash| {
            let count = counts.entry(hash.to_owned()).or_default();
            *count += 1;
            match *count {
                _ if index < range.start => {}
                1 => visit(index, hash),
                count => visit(index, &format!("{hash}.{count}")),
            }
        });
    }
}
