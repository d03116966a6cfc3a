//! Works out how a file has changed, from rows that disagree with what was known of it.

use hashlab_corpus::{Change, Edit, Span};
use hashlab_engine::changed_lines;

use crate::model_call::{KnownText, ShownRows};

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

/// Whether some row cannot be the line that was known by its number.
pub(super) fn contradicts(rows: &ShownRows, known: &KnownText) -> bool {
    rows.iter().any(|(&number, row)| match known.line(number) {
        Some(line) => !could_be(&row.text, line),
        None => known.is_complete && number > known.len() && !row.text.is_empty(),
    })
}

/// The text with some newer rows laid over it, after shifting it by as much as those rows seem to have moved.
pub(super) fn with_rows(known: &KnownText, rows: &ShownRows) -> KnownText {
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
        let line = &mut lines[number - 1];
        if !line.as_ref().is_some_and(|line| could_be(&row.text, line)) {
            *line = Some(row.text.clone());
        }
    }
    newer
}

/// How far down the rows have moved. They have not, unless one contradicts the text and several agree on a shift.
fn shift_of(known: &KnownText, rows: &ShownRows) -> isize {
    if !contradicts(rows, known) {
        return 0;
    }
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
pub(super) fn edits_between(old: &KnownText, new: &KnownText) -> Vec<Edit> {
    let [old_lines, new_lines] = [old, new].map(|text| text.lines.iter().map(Option::as_deref));
    let mut edits = Vec::new();
    for [gone, come] in changed_lines(old_lines, new_lines) {
        let unshown = |_| "(a line that was not shown)".to_owned();
        let lines = come
            .map(|index| new.lines[index].clone().unwrap_or_else(|| unshown(index)))
            .collect();
        edits.push(if gone.is_empty() {
            Edit::After(gone.start, lines)
        } else {
            Edit::Replace(Span::of(gone), lines)
        });
    }
    edits
}

/// The same as somebody else's changes. They run from the bottom up, so that each keeps the numbers of the read.
pub(super) fn drift_between(old: &KnownText, new: &KnownText) -> Vec<Change> {
    let as_change = |edit| match edit {
        Edit::Replace(span, lines) if span.indexes().len() == lines.len() => {
            Change::Reword(span.from, lines)
        }
        edit => Change::Edit(edit),
    };
    edits_between(old, new)
        .into_iter()
        .rev()
        .map(as_change)
        .collect()
}
