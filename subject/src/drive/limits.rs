//! Tells whether an edit lies beyond a limit that the tool documents, so that refusing it is no miss.

use bstr::ByteSlice;
use hashlab_corpus::{Document, Edit, Span};

use super::Driver;
use crate::manifest::Limit;

impl Driver {
    pub fn is_beyond_a_limit(&self, edits: &[Edit], file: &Document) -> bool {
        self.manifest.refuses.iter().any(|limit| match limit {
            Limit::AdjacentEdits => are_any_adjacent(edits),
            Limit::MixedLineEndings => has_mixed_endings(file.bytes()),
            Limit::InvalidUtf8 => !file.bytes().is_utf8(),
            Limit::Binary => file.bytes().contains(&0),
            Limit::EmptyFile => file.is_empty() || removes_every_line(edits, file),
            Limit::PagePastEnd => false,
        })
    }

    /// The page to ask for, in a file of this many lines.
    pub fn page_within_limits(&self, page: Span, lines: usize) -> Span {
        if self.manifest.refuses.contains(&Limit::PagePastEnd) && page.from <= lines {
            Span {
                to: page.to.min(lines),
                ..page
            }
        } else {
            page
        }
    }
}

/// Whether two edits name the same line, or lines with none between them.
fn are_any_adjacent(edits: &[Edit]) -> bool {
    let mut spans: Vec<_> = edits.iter().map(Edit::named).collect();
    spans.sort_by_key(|span| (span.from, span.to));
    spans
        .iter()
        .zip(spans.iter().skip(1))
        .any(|(upper, lower)| lower.from <= upper.to + 1)
}

fn has_mixed_endings(bytes: &[u8]) -> bool {
    let count = |ending: &str| bytes.find_iter(ending).count();
    let pairs = count("\r\n");
    let of_each_kind = [pairs, count("\n") - pairs, count("\r") - pairs];
    of_each_kind.iter().filter(|&&count| count > 0).count() > 1
}

fn removes_every_line(edits: &[Edit], file: &Document) -> bool {
    let removed: usize = edits.iter().map(|edit| edit.place().len()).sum();
    removed >= file.len() && edits.iter().all(|edit| edit.lines().is_empty())
}
