//! Works out how a file has changed, from rows that disagree with what was known of it.

use hashlab_corpus::{Change, Edit, Span};
use hashlab_engine::changed_lines;

use crate::model_call::{KnownText, ShownRows, View};

/// How far a few rows are searched for among the old ones.
const MOST_SHIFT: isize = 200;
/// How many of the rows are compared at each shift.
const ROWS_COMPARED: usize = 50;

/// Whether a text that a reply quotes can be this line. Replies trim their quotes, and cut them short.
pub(super) fn could_be(quoted: &str, line: &str) -> bool {
    let quoted = quoted.trim();
    let start = quoted.split_once("...").or(quoted.split_once('…'));
    quoted == line.trim()
        || start.is_some_and(|(start, _)| line.trim().starts_with(start.trim_end()))
}

/// The whole of what a known text has become, if a newer view that disagrees with it shows every change.
pub(super) fn changed_text(known: &KnownText, newer: &View) -> Option<KnownText> {
    if newer.text.is_complete {
        return known.is_complete.then(|| newer.text.clone());
    }
    let rows = &newer.rows;
    let changed = with_rows(known, rows);
    let [old_lines, new_lines] =
        [known, &changed].map(|text| text.lines.iter().map(Option::as_deref));
    let mut changed_rows = 0;
    for [gone, come] in changed_lines(old_lines, new_lines) {
        // Without an unchanged row on each side, the change may go on where nothing was shown.
        let mut with_neighbours = come.start.max(1)..=come.end + 1;
        let is_shown = with_neighbours.all(|number| rows.contains_key(&number));
        if !is_shown || known.lines[gone].contains(&None) {
            return None;
        }
        changed_rows += come.len();
    }
    // If most rows differ, the others may agree by chance.
    (2 * changed_rows <= rows.len()).then_some(changed)
}

/// The text with some newer rows laid over it, after shifting it by as much as those rows seem to have moved.
fn with_rows(known: &KnownText, rows: &ShownRows) -> KnownText {
    let mut newer = known.clone();
    let (Some(&first), Some(&last)) = (rows.keys().next(), rows.keys().next_back()) else {
        return newer;
    };
    let lines = &mut newer.lines;
    let shift = shift_of(known, rows);
    let distance = shift.unsigned_abs();
    if shift > 0 {
        // Lines that were never shown have come in just above the rows.
        let at = (first - 1).saturating_sub(distance).min(lines.len());
        lines.splice(at..at, vec![None; distance]);
    } else {
        let at = (first - 1).min(lines.len());
        lines.drain(at..lines.len().min(at + distance));
    }

    let length = lines.len();
    for (&number, row) in rows {
        // Just past the known end, an empty last row is the one that follows a final newline.
        if known.is_complete && number == length + 1 && number == last && row.text.is_empty() {
            continue;
        }
        lines.resize(lines.len().max(number), None);
        lines[number - 1] = Some(row.text.clone());
    }
    newer
}

/// How far down the rows have moved. They have not, unless several agree on a shift.
fn shift_of(known: &KnownText, rows: &ShownRows) -> isize {
    let agreeing = |shift: isize| {
        let with_text = rows
            .iter()
            .take(ROWS_COMPARED)
            .filter(|(_, row)| !row.text.trim().is_empty());
        with_text
            .filter(|(number, row)| {
                known.line(number.wrapping_add_signed(-shift)) == Some(&row.text)
            })
            .count()
    };
    match (-MOST_SHIFT..=MOST_SHIFT).max_by_key(|&shift| (agreeing(shift), -shift.abs())) {
        Some(shift) if agreeing(shift) > 1 => shift,
        _ => 0,
    }
}

/// The edits that turn one text into another, from the top down. A log has no true identities, so a diff stands in.
/// None if they would write a line that was never shown.
pub(super) fn edits_between(old: &KnownText, new: &KnownText) -> Option<Vec<Edit>> {
    let [old_lines, new_lines] = [old, new].map(|text| text.lines.iter().map(Option::as_deref));
    let mut edits = Vec::new();
    for [gone, come] in changed_lines(old_lines, new_lines) {
        let lines = new.lines[come].iter().cloned().collect::<Option<_>>()?;
        edits.push(if gone.is_empty() {
            Edit::After(gone.start, lines)
        } else {
            Edit::Replace(Span::of(gone), lines)
        });
    }
    Some(edits)
}

/// The same as somebody else's changes. They run from the bottom up, so that each keeps the numbers of the read.
pub(super) fn drift_between(old: &KnownText, new: &KnownText) -> Option<Vec<Change>> {
    let as_change = |edit| match edit {
        Edit::Replace(span, lines) if span.indexes().len() == lines.len() => {
            Change::Reword(span.from, lines)
        }
        edit => Change::Edit(edit),
    };
    let edits = edits_between(old, new)?;
    Some(edits.into_iter().rev().map(as_change).collect())
}
