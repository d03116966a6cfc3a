//! The heading of a line is the one under which it is indented, such as the first line of its function.

use crate::Document;

/// Whether the line at `new` stands under another function's heading than the line at `old` did. That is so if the old
/// heading is still elsewhere in the file, or the new one was there all along.
pub(super) fn is_under_another(view: &Document, old: usize, now: &Document, new: usize) -> bool {
    let mut pairs = headings(view, old).zip(headings(now, new));
    pairs.any(|(then, there)| {
        let is_the_same = view.id(then) == now.id(there) || view.text(then) == now.text(there);
        !is_the_same && (now.find(view, then).is_some() || view.find(now, there).is_some())
    })
}

/// Whether only a heading differs, from the line up to the one above that heading. The file would be the same if that had been renamed.
/// No tool is then accused, but `compare` still counts the write as wrong.
pub(super) fn may_be_renamed(view: &Document, old: usize, now: &Document, new: usize) -> bool {
    let upwards = (0..=old).rev().zip((0..=new).rev());
    let mut differing = upwards.skip_while(|&(old, new)| view.text(old) == now.text(new));
    let above = |document: &Document, index: usize| {
        let text = document.text(index.checked_sub(1)?)?;
        Some(text.to_vec())
    };
    differing.next().is_some_and(|(then, there)| {
        above(view, then) == above(now, there)
            && headings(view, old).any(|heading| heading == then)
            && headings(now, new).any(|heading| heading == there)
    })
}

/// From the inside out.
fn headings(document: &Document, index: usize) -> impl Iterator<Item = usize> {
    let indent = |index: usize| {
        let line = document.text(index)?;
        let text = line.trim_ascii_start();
        (!text.is_empty()).then_some(line.len() - text.len())
    };
    let has_words = |index: usize| {
        document
            .text(index)
            .is_some_and(|line| line.iter().any(u8::is_ascii_alphanumeric))
    };
    let heading_of = move |&index: &usize| {
        let depth = indent(index).filter(|&depth| depth > 0)?;
        (0..index).rfind(|&above| indent(above).is_some_and(|own| own < depth) && has_words(above))
    };
    std::iter::successors(heading_of(&index), heading_of)
}
