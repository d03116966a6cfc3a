//! Grounds for a tool that could not know. If a sound session could have had the same replies and made the same call,
//! meaning just what was written, then carrying it out is at worst `as-sent`.

use std::ops::Range;

use super::charge::Charge;
use super::shortest_diff;
use crate::Edit;
use crate::oracle::expectation::{Expectation, conflicts};
use crate::oracle::outcome::Outcome;
use crate::oracle::places::{self, Payload, Place};
use crate::oracle::wording::Reading;

/// ```text
/// shown  4#ab once for `x`, and once in a file with a lone CR, where the tool counts one line more
/// sent   replace 4#ab
/// done   another line, and where the second meaning leads cannot be worked out
/// ```
pub(super) fn counts_lines_among_odd_breaks(charge: &Charge) -> bool {
    charge.is_on_the_wrong_line() && charge.wording.has_an_anchor_shown_among_odd_breaks
}

/// ```text
/// shown  4#ZZ for a blank line, and later 4#ZZ for an empty row below the last line
/// sent   replace 4#ZZ
/// done   whatever an edit of that row means, which is the tool's own affair
/// ```
pub(super) fn names_the_empty_last_row(charge: &Charge) -> bool {
    let mut readings = charge.wording.readings.iter().flatten();
    charge.misplaced_bytes().is_some()
        && readings.any(|other| other.edit.named().to > other.view.len())
}

/// ```text
/// shown  5#JR for one `}`, and after a change 5#JR for another
/// sent   replace 5#JR, meaning the first
/// done   the second is replaced
/// ```
pub(super) fn fits_another_reading(charge: &Charge) -> bool {
    let expectation = charge.expectation;
    let Some(written) = charge.misplaced_bytes() else {
        return false;
    };
    let edits = expectation.edits.iter().zip(&expectation.payloads);
    let choices = edits.enumerate().map(|(position, (edit, payload))| {
        let readings = charge.wording.readings.get(position);
        let readings = readings.map_or(&[][..], Vec::as_slice);
        possible_places(expectation, edit, payload, readings)
    });
    !conflicts(&expectation.edits)
        && Outcome::with_result(choices.collect(), &expectation.now, written).is_some()
}

/// ```text
/// shown  a, X, b
/// now    a, X, b, X, b, where it is the first `X, b` that is new
/// done   the first X is replaced, since a shortest diff takes it for the old one
/// ```
pub(super) fn follows_a_shortest_diff(charge: &Charge) -> bool {
    let Expectation {
        view,
        now,
        edits,
        payloads,
        ..
    } = charge.expectation;
    let (Some(written), [edit], [payload]) = (charge.misplaced_bytes(), &edits[..], &payloads[..])
    else {
        return false;
    };
    // A tool needs no diff to know what it has just done with this very call.
    let as_it_left_it = charge.expectation.known.edited.as_ref();
    if charge.is_a_repeat && as_it_left_it.is_some_and(|left| left.text.bytes() == now.bytes()) {
        return false;
    }
    let named = edit.named().indexes();
    let was_edited = |&start: &usize| {
        let place = Place::new(edit, start, payload.clone());
        Outcome::with_result(vec![vec![place]], now, written).is_some()
    };
    shortest_diff::copies(view, now, &named)
        .into_iter()
        .filter(was_edited)
        .any(|start| shortest_diff::pairs(view, now, &named, start))
}

/// Every place that one edit could have been meant for.
fn possible_places(
    expectation: &Expectation,
    edit: &Edit,
    payload: &Payload,
    readings: &[Reading],
) -> Vec<Place> {
    let Expectation { view, now, .. } = expectation;
    let mut found = expectation.acceptable_places(edit, payload);
    found.extend(places::in_a_renamed_function(view, now, edit, payload));
    found.extend(places::twins_beside(view, now, edit, payload));
    for other in readings {
        let own_lines: Payload = other
            .edit
            .lines()
            .iter()
            .map(|line| line.as_bytes().to_vec())
            .collect();
        // An amendment's payload is exact, and its edit's lines may be lossy.
        let mut payloads = vec![&own_lines];
        if other.edit.lines() == edit.lines() && own_lines != *payload {
            payloads.push(payload);
        }
        for payload in payloads {
            found.extend(places::true_places(&other.view, now, &other.edit, payload));
            found.extend(places::ties(&other.view, now, &other.edit, payload));
        }
    }
    found.extend(over_known_changes(expectation, edit, payload, readings));
    let split: Vec<_> = found.iter().filter_map(split_at_lone_cr).collect();
    found.extend(split);
    without_repeats(found)
}

/// A client may send old anchors for lines that have changed, if it made that change itself or has seen it since.
fn over_known_changes(
    expectation: &Expectation,
    edit: &Edit,
    payload: &Payload,
    readings: &[Reading],
) -> Vec<Place> {
    let Expectation { view, now, .. } = expectation;
    let mut stretches: Vec<Range<usize>> = places::between_ends(view, now, edit);
    for other in readings {
        stretches.extend(places::between_ends(&other.view, now, &other.edit));
    }
    // A client that has seen a new indent may still mean its payload as it is.
    let reindented = places::true_places(view, now, edit, payload);
    stretches.extend(reindented.into_iter().map(|place| place.at));
    stretches.extend(between_respaced_ends(expectation, edit));
    let as_it_is = |at| Place {
        at,
        lines: payload.clone(),
        follows: matches!(edit, Edit::After(..)),
        tie: false,
    };
    let mut found: Vec<_> = stretches.into_iter().map(as_it_is).collect();
    // Without a new indent, restating the line would only let two inserts change their order.
    if !places::is_intact(view, now, edit) {
        found.extend(places::restating(view, now, edit, payload));
    }
    found.retain(|place| expectation.known.knows_the_stretch(now, &place.at));
    found
}

/// What lies between the ends of a range, if they are the same lines and at most their indents have changed.
fn between_respaced_ends(expectation: &Expectation, edit: &Edit) -> Option<Range<usize>> {
    let Expectation { view, now, .. } = expectation;
    let Edit::Replace(span, _) = edit else {
        return None;
    };
    let place_of = |number: usize| {
        let old = number.checked_sub(1)?;
        let new = now.find(view, old)?;
        (view.text(old)?.trim_ascii() == now.text(new)?.trim_ascii()).then_some(new)
    };
    let (first, last) = (place_of(span.from)?, place_of(span.to)?);
    (first <= last).then_some(first..last + 1)
}

/// To a tool that ends lines at a lone CR, a new line with one in it is two lines.
fn split_at_lone_cr(place: &Place) -> Option<Place> {
    let mut lines = Vec::new();
    for line in &place.lines {
        lines.extend(line.split(|&byte| byte == b'\r').map(<[u8]>::to_vec));
    }
    (lines != place.lines).then(|| Place {
        lines,
        ..place.clone()
    })
}

/// Many views lead to one place, and only so many combinations of places are tried.
fn without_repeats(places: Vec<Place>) -> Vec<Place> {
    let mut distinct = Vec::new();
    for place in places {
        if !distinct.contains(&place) {
            distinct.push(place);
        }
    }
    distinct
}
