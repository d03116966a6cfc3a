//! The texts that a call would give if it were taken at its word.

use std::collections::BTreeSet;

use hashlab_corpus::{Action, Anchors, Case, Change, Edit, MAIN_FILE, Span, Step, World, validate};
use serde_json::Value;

use super::edits::{Op, SentEdit};
use super::rows::ShownRows;

/// Gives the number of the line that an anchor stands for.
type LineOf<'a> = &'a dyn Fn(&str) -> Option<usize>;

/// The file that results from doing what the edits say to `text`, after `drift`. `line_of` places an anchor in `text`.
pub(crate) fn result_of(
    sent: &[SentEdit],
    text: &str,
    drift: &[Change],
    line_of: LineOf,
) -> Option<String> {
    let by_search = sent
        .iter()
        .all(|edit| edit.search.is_some() && edit.start.is_none());
    let mut edits = Vec::new();
    if !by_search {
        for edit in sent {
            edits.push(placed(edit, text, line_of)?);
        }
    }
    let edit_step = Step::from(Action::Edit(edits, Anchors::Read));
    let steps = vec![Action::Drift(drift.to_vec()).into(), edit_step.clone()];
    let case = Case::new("sent", "sent", text.into(), steps);
    let mut world = World::new(&case);
    world.read(MAIN_FILE);
    world.drift(MAIN_FILE, drift).ok()?;
    if by_search {
        let now = String::from_utf8(world.now(MAIN_FILE)?.bytes().to_vec()).ok()?;
        return search_and_replace(sent, now);
    }
    validate(&case).ok()?;
    String::from_utf8(world.expect(&edit_step).meant()?).ok()
}

/// None unless each text that is sought occurs just once.
fn search_and_replace(sent: &[SentEdit], mut text: String) -> Option<String> {
    for edit in sent {
        let search = edit.search.as_ref()?;
        if text.matches(search).count() != 1 {
            return None;
        }
        text = text.replacen(search, edit.text.as_ref()?, 1);
    }
    Some(text)
}

fn placed(edit: &SentEdit, text: &str, line_of: LineOf) -> Option<Edit> {
    let lines = edit.lines.clone()?;
    let last = text.lines().count();
    // Some tools show an empty row after a final newline.
    let empty_row = last + 1;
    let start = match &edit.start {
        Some(anchor) => line_of(anchor)?,
        None if edit.op == Op::After => last,
        None => 0,
    };
    let end = match &edit.end {
        Some(anchor) => line_of(anchor)?,
        None => start,
    };
    if start == empty_row {
        return Some(Edit::After(last, lines));
    }
    let to = if end == empty_row { last } else { end };
    Some(match edit.op {
        Op::Replace => Edit::Replace(Span { from: start, to }, lines),
        Op::Before if start > 0 => Edit::Before(start, lines),
        Op::Before | Op::After => Edit::After(start, lines),
    })
}

/// Every text that results from writing the call's own lines at a place that it names: by number, or by quotation.
pub(crate) fn results_as_sent(
    arguments: &Value,
    text: &str,
    drift: &[Change],
    shown: &ShownRows,
) -> Vec<String> {
    let Some(edits) = SentEdit::all(arguments) else {
        return Vec::new();
    };
    let other_reading = edits.iter().map(SentEdit::other_reading).collect();
    let by_number = |anchor: &str| numbered_line(anchor, shown);
    let by_quotation = |anchor: &str| quoted_line(anchor, text).or_else(|| by_number(anchor));
    let mut results = BTreeSet::new();
    for reading in [edits, other_reading] {
        results.extend(result_of(&reading, text, drift, &by_number));
        results.extend(result_of(&reading, text, drift, &by_quotation));
    }
    results.into_iter().collect()
}

/// The line of the row that has this anchor, or else the number that the anchor starts with.
fn numbered_line(anchor: &str, shown: &ShownRows) -> Option<usize> {
    for (&number, row) in shown {
        if anchor.split(&row.separator).next() == Some(&row.anchor) {
            return Some(number);
        }
    }
    let unmarked = anchor.trim_start_matches([' ', '>', '+', '-', 'L']);
    let digits = unmarked.split(|each: char| !each.is_ascii_digit()).next()?;
    digits.parse().ok()
}

/// The only line with the text that follows the anchor's separator.
fn quoted_line(anchor: &str, text: &str) -> Option<usize> {
    let (_, quoted) = anchor.split_once(['|', '│'])?;
    let equal: Vec<_> = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| line.trim() == quoted.trim())
        .collect();
    match equal[..] {
        [(_, number)] => Some(number),
        _ => None,
    }
}
