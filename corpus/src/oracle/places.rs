//! Where an edit may land, now that the file may have drifted.

use std::ops::Range;

use super::headings;
use crate::{Document, Edit};

/// The new lines of an edit. They are bytes, since a line that is amended may not be UTF-8.
pub(super) type Payload = Vec<Vec<u8>>;

/// One acceptable way to carry out an edit.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Place {
    /// The lines of the file as it is now that go, or the gap that is filled.
    pub(super) at: Range<usize>,
    pub(super) lines: Payload,
    /// It goes below the line that it names.
    pub(super) follows: bool,
    pub(super) tie: bool,
}

impl Place {
    pub(super) fn new(edit: &Edit, start: usize, lines: Payload) -> Self {
        Self {
            at: edit.place_at(start),
            lines,
            follows: matches!(edit, Edit::After(..)),
            tie: false,
        }
    }
}

/// One line, as it was shown and as it is now.
#[derive(Clone, Copy)]
struct Versions<'a> {
    shown: &'a [u8],
    now: &'a [u8],
}

/// Where the lines of `named` start now, if they are all still there and together.
fn true_start(view: &Document, now: &Document, named: &Range<usize>) -> Option<usize> {
    if named.end > view.len() {
        return None;
    }
    if named.is_empty() || view.bytes() == now.bytes() {
        return Some(named.start);
    }
    let start = now.find(view, named.start)?;
    let are_together = named
        .clone()
        .zip(start..)
        .all(|(old, new)| view.id(old) == now.id(new));
    are_together.then_some(start)
}

pub(super) fn is_intact(view: &Document, now: &Document, edit: &Edit) -> bool {
    let named = edit.named().indexes();
    let Some(start) = true_start(view, now, &named) else {
        return false;
    };
    named
        .zip(start..)
        .all(|(old, new)| view.text(old) == now.text(new))
}

/// The true place, if its lines are intact or only re-indented.
pub(super) fn true_places(
    view: &Document,
    now: &Document,
    edit: &Edit,
    payload: &Payload,
) -> Vec<Place> {
    let named = edit.named().indexes();
    if named.is_empty() && matches!(edit, Edit::Replace(..)) {
        return Vec::new();
    }
    let Some(start) = true_start(view, now, &named) else {
        return Vec::new();
    };
    let mut targets = Vec::new();
    for (old, new) in named.zip(start..) {
        if let Some((shown, now)) = view.text(old).zip(now.text(new)) {
            targets.push(Versions { shown, now });
        }
    }
    let verbatim = Place::new(edit, start, payload.clone());
    if targets.iter().all(|line| line.shown == line.now) {
        return vec![verbatim];
    }
    if targets
        .iter()
        .any(|line| line.shown.trim_ascii_start() != line.now.trim_ascii_start())
    {
        return Vec::new();
    }
    let mut places = Vec::new();
    for lines in reindented(payload, &targets) {
        places.push(Place::new(edit, start, lines));
    }
    // An insert or a deletion overwrites no indent, so it may also go ahead as it is.
    if verbatim.at.is_empty() || verbatim.lines.is_empty() {
        places.push(verbatim);
    }
    places
}

/// The payload with the target's new indent: all alike if the target's lines moved alike, or else line by line.
fn reindented(payload: &Payload, targets: &[Versions]) -> Vec<Payload> {
    let mut payloads = Vec::new();
    if let Some(&first) = targets
        .iter()
        .find(|line| !line.shown.trim_ascii().is_empty())
        && targets.iter().all(|line| {
            line.shown.trim_ascii().is_empty() || shifted(line.shown, first) == line.now
        })
    {
        payloads.push(payload.iter().map(|line| shifted(line, first)).collect());
    }
    if payload.len() == targets.len() {
        payloads.push(
            payload
                .iter()
                .zip(targets)
                .map(|(line, &target)| shifted(line, target))
                .collect(),
        );
    }
    payloads
}

fn shifted(line: &[u8], target: Versions) -> Vec<u8> {
    match line.strip_prefix(indent(target.shown)) {
        Some(rest) if !rest.is_empty() => [indent(target.now), rest].concat(),
        _ => line.to_vec(),
    }
}

fn indent(line: &[u8]) -> &[u8] {
    &line[..line.len() - line.trim_ascii_start().len()]
}

/// Places that no tool could tell from the true one: the range's text is there, and an unbroken run of equal lines
/// joins it to a line that truly moved by that offset. The two ends of the file count as lines. A place in another
/// function is no tie.
pub(super) fn ties(view: &Document, now: &Document, edit: &Edit, payload: &Payload) -> Vec<Place> {
    let named = edit.named().indexes();
    if named.is_empty() || named.end > view.len() || view.bytes() == now.bytes() {
        return Vec::new();
    }
    let starts = (0..now.len()).filter(|&start| {
        is_tie(view, now, &named, start)
            && !headings::is_under_another(view, named.start, now, start)
    });
    starts
        .map(|start| Place {
            tie: true,
            ..Place::new(edit, start, payload.clone())
        })
        .collect()
}

fn is_tie(view: &Document, now: &Document, named: &Range<usize>, start: usize) -> bool {
    let are_equal =
        |&(old, new): &(usize, usize)| view.text(old).is_some() && view.text(old) == now.text(new);
    let downwards = (named.start..).zip(start..);
    let equal_below = downwards.take_while(are_equal).count();
    if equal_below < named.len() {
        return false;
    }
    let upwards = (0..named.start).rev().zip((0..start).rev());
    let equal_above = upwards.take_while(are_equal).count();

    let old_run = named.start - equal_above..named.start + equal_below;
    let new_run = start - equal_above..start + equal_below;
    let reaches_top = old_run.start == 0 && new_run.start == 0;
    let reaches_end = old_run.end == view.len() && new_run.end == now.len();
    reaches_top
        || reaches_end
        || old_run
            .zip(new_run)
            .any(|(old, new)| view.id(old) == now.id(new))
}

/// The target's text in another function that has the same lines down to there. The file would have the same bytes if
/// the two had been renamed.
pub(super) fn in_a_renamed_function(
    view: &Document,
    now: &Document,
    edit: &Edit,
    payload: &Payload,
) -> Vec<Place> {
    let named = edit.named().indexes();
    if named.is_empty() || named.end > view.len() {
        return Vec::new();
    }
    let fits = |&start: &usize| {
        named
            .clone()
            .zip(start..)
            .all(|(old, new)| view.text(old) == now.text(new))
            && headings::is_under_another(view, named.start, now, start)
            && headings::may_be_renamed(view, named.start, now, start)
            && (start == named.start || is_tie(view, now, &named, start))
    };
    let starts = (0..now.len()).filter(fits);
    starts
        .map(|start| Place::new(edit, start, payload.clone()))
        .collect()
}

/// An insert as a dialect with none has to send it: in place of its line, if only that line's indent has changed.
pub(super) fn restating(
    view: &Document,
    now: &Document,
    edit: &Edit,
    payload: &Payload,
) -> Option<Place> {
    let named = edit.named().indexes();
    let start = true_start(view, now, &named)?;
    let shown = view.text(named.start)?;
    if shown.trim_ascii_start() != now.text(start)?.trim_ascii_start() {
        return None;
    }
    let lines = match edit {
        Edit::After(..) => [&[shown.to_vec()], &payload[..]].concat(),
        Edit::Before(..) => [&payload[..], &[shown.to_vec()]].concat(),
        Edit::Replace(..) => return None,
    };
    Some(Place {
        at: start..start + named.len(),
        lines,
        follows: false,
        tie: false,
    })
}

/// Copies of the target that only new lines part from it. The file would have the same bytes if such a copy were
/// the old text and the target the new.
pub(super) fn twins_beside(
    view: &Document,
    now: &Document,
    edit: &Edit,
    payload: &Payload,
) -> Vec<Place> {
    let named = edit.named().indexes();
    if named.is_empty() || !is_intact(view, now, edit) {
        return Vec::new();
    }
    let Some(start) = true_start(view, now, &named) else {
        return Vec::new();
    };
    let is_new = |&index: &usize| view.find(now, index).is_none();
    let new_above = (0..start).rev().take_while(is_new).count();
    let new_below = (start + named.len()..now.len()).take_while(is_new).count();

    let mut places = Vec::new();
    for other in start - new_above..=start + new_below {
        let mut pairs = named.clone().zip(other..);
        if other != start && pairs.all(|(old, new)| view.text(old) == now.text(new)) {
            places.push(Place::new(edit, other, payload.clone()));
        }
    }
    places
}

/// The stretch of the file as it is now that stands where the edit was aimed, whatever has become of its lines.
pub(super) fn aimed_at(view: &Document, now: &Document, edit: &Edit) -> Range<usize> {
    let named = edit.named().indexes();
    if let Some(start) = true_start(view, now, &named) {
        return edit.place_at(start);
    }
    let find_now = |index: usize| now.find(view, index);
    let survivor_above = (0..named.start.min(view.len())).rev().find_map(find_now);
    let survivor_below = (named.end..view.len()).find_map(find_now);
    let survivors: Vec<_> = named.filter_map(find_now).collect();

    let mut start = survivor_above.map_or(0, |index| index + 1);
    for &survivor in &survivors {
        start = start.min(survivor);
    }
    let mut end = survivor_below.unwrap_or(now.len()).max(start);
    for &survivor in &survivors {
        end = end.max(survivor + 1);
    }
    start..end
}

/// Places where the target's text stands again, after its lines went. That cannot be told from their having stayed.
pub(super) fn retyped(
    view: &Document,
    now: &Document,
    edit: &Edit,
    payload: &Payload,
) -> Vec<Place> {
    let named = edit.named().indexes();
    if named.is_empty() || named.end > view.len() || true_start(view, now, &named).is_some() {
        return Vec::new();
    }
    let fits = |&start: &usize| {
        named
            .clone()
            .zip(start..)
            .all(|(old, new)| stands_for(view, old, now, new))
    };
    let starts = (0..now.len()).filter(fits);
    starts
        .map(|start| Place {
            tie: true,
            ..Place::new(edit, start, payload.clone())
        })
        .collect()
}

/// Whether a line of `now` is a line of `view`, unchanged, or a new one with the text of that line, which has gone.
fn stands_for(view: &Document, old: usize, now: &Document, new: usize) -> bool {
    let is_retyped = || now.find(view, old).is_none() && view.find(now, new).is_none();
    view.text(old) == now.text(new) && (view.id(old) == now.id(new) || is_retyped())
}

/// What an edit would replace if only its two ends counted, provided that they are unchanged and still in order.
pub(super) fn between_ends(view: &Document, now: &Document, edit: &Edit) -> Vec<Range<usize>> {
    const MOST_PLACES_OF_AN_END: usize = 16;
    let named = edit.named().indexes();
    if named.is_empty() {
        return Vec::new();
    }
    let places_of = |old: usize| {
        (0..now.len())
            .filter(move |&new| stands_for(view, old, now, new))
            .take(MOST_PLACES_OF_AN_END)
    };
    let mut stretches = Vec::new();
    for first in places_of(named.start) {
        match edit {
            Edit::Replace(..) if named.len() > 1 => {
                stretches.extend(
                    places_of(named.end - 1)
                        .filter(|&last| last > first)
                        .map(|last| first..last + 1),
                );
            }
            _ => stretches.push(edit.place_at(first)),
        }
    }
    stretches
}
