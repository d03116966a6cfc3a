//! The reads that an agent makes before it edits.

use std::ops::Range;

use hashlab_corpus::generate::Sample;
use hashlab_corpus::{Action, Edit, Span, Step};

/// Every subject is asked for the same pages, so they are small enough that none is cut.
const MOST_LINES: usize = 400;
const MOST_BYTES: usize = 20_000;

/// Pages that hold `lines`.
pub(super) fn pages(sample: &Sample, lines: Range<usize>) -> Vec<Span> {
    let mut pages = Vec::new();
    let (mut start, mut bytes) = (lines.start, 0);
    for index in lines.clone() {
        bytes += sample.line(index).len() + 1;
        if index + 1 == lines.end || index + 1 - start == MOST_LINES || bytes >= MOST_BYTES {
            pages.push(Span::of(start..index + 1));
            (start, bytes) = (index + 1, 0);
        }
    }
    pages
}

/// Reads of `margin` lines on each side of some edits, which go from the top down. No line is read twice.
pub(super) fn reads_around(sample: &Sample, edits: &[Edit], margin: usize) -> Vec<Step> {
    let mut windows: Vec<Range<usize>> = Vec::new();
    for edit in edits {
        let named = edit.named().indexes();
        let start = named.start.saturating_sub(margin);
        // An insert at the top names no line, and is sent with the anchor of the first.
        let end = sample.len().min(named.end.saturating_add(margin).max(1));
        match windows.last_mut() {
            Some(above) if above.end >= start => above.end = end,
            _ => windows.push(start..end),
        }
    }
    let pages = windows.into_iter().flat_map(|lines| pages(sample, lines));
    pages.map(|page| Action::Read(Some(page)).into()).collect()
}
