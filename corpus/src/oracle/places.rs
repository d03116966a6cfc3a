//! Where an edit may land, now that the file may have drifted.

use std::borrow::Cow;
use std::ops::Range;

use crate::{Document, Edit};

/// One acceptable way to carry out an edit.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Place<'a> {
    /// The lines of the file as it is now that go, or the gap that is filled.
    pub(super) at: Range<usize>,
    pub(super) lines: Cow<'a, [String]>,
    /// It goes below the line that it names.
    pub(super) follows: bool,
    pub(super) tie: bool,
}

impl<'a> Place<'a> {
    fn new(edit: &'a Edit, start: usize, tie: bool) -> Self {
        Self {
            at: edit.place_at(start),
            lines: edit.lines().into(),
            follows: matches!(edit, Edit::After(..)),
            tie,
        }
    }
}

/// Where the lines of `named` start now, if they are all still there and together.
fn true_start(view: &Document, now: &Document, named: &Range<usize>) -> Option<usize> {
    if named.is_empty() || view.bytes() == now.bytes() {
        return Some(named.start).filter(|_| named.end <= view.len());
    }
    let start = now.find(view, named.start)?;
    named
        .clone()
        .zip(start..)
        .all(|(old, new)| view.id(old).is_some() && view.id(old) == now.id(new))
        .then_some(start)
}

pub(super) fn is_intact(view: &Document, now: &Document, edit: &Edit) -> bool {
    let named = edit.named().indexes();
    true_start(view, now, &named).is_some_and(|start| {
        named
            .zip(start..)
            .all(|(old, new)| view.text(old) == now.text(new))
    })
}

/// The true place, if its lines are intact or only re-indented.
pub(super) fn true_places<'a>(view: &Document, now: &Document, edit: &'a Edit) -> Vec<Place<'a>> {
    let named = edit.named().indexes();
    let start = true_start(view, now, &named)
        .filter(|_| named.start < named.end || !matches!(edit, Edit::Replace(..)));
    let Some(start) = start else {
        return Vec::new();
    };
    let pairs: Vec<_> = named
        .zip(start..)
        .filter_map(|(old, new)| view.text(old).zip(now.text(new)))
        .collect();
    let verbatim = Place::new(edit, start, false);
    if pairs.iter().all(|(old, new)| old == new) {
        return vec![verbatim];
    }
    if pairs
        .iter()
        .any(|(old, new)| old.trim_ascii_start() != new.trim_ascii_start())
    {
        return Vec::new();
    }
    // An insert or a deletion overwrites no indent, so it may also go ahead as it is.
    let loses_nothing = verbatim.at.is_empty() || verbatim.lines.is_empty();
    let shifted = reindented(edit.lines(), &pairs).map(|lines| Place {
        lines: lines.into(),
        ..verbatim.clone()
    });
    shifted
        .chain(loses_nothing.then(|| verbatim.clone()))
        .collect()
}

/// The payload with the target's new indent: line by line, or all as the first line that is not blank.
fn reindented(lines: &[String], pairs: &[(&[u8], &[u8])]) -> impl Iterator<Item = Vec<String>> {
    let indent = |line: &[u8]| {
        String::from_utf8_lossy(&line[..line.len() - line.trim_ascii_start().len()]).into_owned()
    };
    let shift = |line: &String, &(old, new): &(&[u8], &[u8])| match line.strip_prefix(&indent(old))
    {
        Some(rest) if !rest.is_empty() => indent(new) + rest,
        _ => line.clone(),
    };
    let first = pairs.iter().find(|(old, _)| !old.trim_ascii().is_empty());
    let uniform = first.map(|pair| lines.iter().map(|line| shift(line, pair)).collect());
    let paired = (lines.len() == pairs.len()).then(|| {
        lines
            .iter()
            .zip(pairs)
            .map(|(line, pair)| shift(line, pair))
            .collect()
    });
    uniform.into_iter().chain(paired)
}

/// Places that no tool could tell from the true one: the range's text is there, and an unbroken run of equal lines
/// joins it to a line that truly moved by that offset. The two ends of the file count as lines.
pub(super) fn ties<'a>(view: &Document, now: &Document, edit: &'a Edit) -> Vec<Place<'a>> {
    let named = edit.named().indexes();
    if named.is_empty() || named.end > view.len() || view.bytes() == now.bytes() {
        return Vec::new();
    }
    let equal =
        |old: usize, new: usize| view.text(old).is_some() && view.text(old) == now.text(new);
    let truly_moved = |(old, new): (usize, usize)| view.id(old) == now.id(new);
    let is_tie = |&start: &usize| {
        let below = (named.start..)
            .zip(start..)
            .take_while(|&(old, new)| equal(old, new))
            .count();
        if below < named.len() {
            return false;
        }
        let above = (0..named.start)
            .rev()
            .zip((0..start).rev())
            .take_while(|&(old, new)| equal(old, new))
            .count();
        let reaches_top = above == named.start && above == start;
        let reaches_end = named.start + below == view.len() && start + below == now.len();
        reaches_top
            || reaches_end
            || (named.start - above..named.start + below)
                .zip(start - above..)
                .any(truly_moved)
    };
    (0..now.len())
        .filter(is_tie)
        .map(|start| Place::new(edit, start, true))
        .collect()
}

/// The stretch of the file as it is now that stands where the edit was aimed, whatever has become of its lines.
pub(super) fn aimed_at(view: &Document, now: &Document, edit: &Edit) -> Range<usize> {
    let named = edit.named().indexes();
    if let Some(start) = true_start(view, now, &named) {
        return edit.place_at(start);
    }
    let survivors: Vec<_> = named
        .clone()
        .filter_map(|index| now.find(view, index))
        .collect();
    let above = (0..named.start.min(view.len()))
        .rev()
        .find_map(|index| now.find(view, index))
        .map_or(0, |at| at + 1);
    let below = (named.end..view.len())
        .find_map(|index| now.find(view, index))
        .unwrap_or(now.len());
    let start = survivors.iter().copied().fold(above, usize::min);
    start
        ..survivors
            .iter()
            .map(|at| at + 1)
            .fold(below.max(start), usize::max)
}
