//! What is known of a file's text, from the rows that were shown of it.

use hashlab_corpus::{Change, Edit, Span};
use hashlab_engine::changed_lines;

use crate::model_call::ShownRows;

/// How far a few rows are searched for among the old ones.
const MOST_SHIFT: isize = 200;
/// How many of the rows are compared at each shift.
const ROWS_COMPARED: usize = 50;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct KnownText {
    /// None for a line that was never shown.
    lines: Vec<Option<String>>,
    lacks_final_newline: bool,
}

impl KnownText {
    pub(super) fn of_text(text: &str) -> Self {
        let known = |line: &str| {
            if is_filler(line) {
                None
            } else {
                Some(line.to_owned())
            }
        };
        Self {
            lines: text.split_terminator('\n').map(known).collect(),
            lacks_final_newline: !text.is_empty() && !text.ends_with('\n'),
        }
    }

    /// A read of the whole file. `has_empty_row` says whether the tool shows one after a final newline, if that is known.
    pub(super) fn of_whole_read(rows: &ShownRows, has_empty_row: Option<bool>) -> Self {
        let mut whole = Self::default().with_rows(rows);
        let ends_empty = whole.line(whole.lines.len()) == Some("");
        if ends_empty && has_empty_row != Some(false) {
            whole.lines.pop();
        }
        whole.lacks_final_newline = !ends_empty && has_empty_row == Some(true);
        whole
    }

    /// This text with some newer rows laid over it, after shifting it by as much as those rows seem to have moved.
    pub(super) fn with_rows(&self, rows: &ShownRows) -> Self {
        let (Some(&first), Some(&last)) = (rows.keys().next(), rows.keys().next_back()) else {
            return self.clone();
        };
        let mut lines = self.lines.clone();
        let shift = self.shift_of(rows);
        let distance = shift.unsigned_abs();
        if shift > 0 {
            // Lines that were never shown have come in just above the rows.
            let at = (first - 1).saturating_sub(distance).min(lines.len());
            lines.splice(at..at, vec![None; distance]);
        } else {
            let at = (first - 1).min(lines.len());
            lines.drain(at..lines.len().min(at + distance));
        }

        let known = lines.len();
        for (&number, row) in rows {
            // Just past the known end, an empty last row is the one that follows a final newline.
            if known > 0 && number == known + 1 && number == last && row.text.is_empty() {
                continue;
            }
            lines.resize(lines.len().max(number), None);
            lines[number - 1] = Some(row.text.clone());
        }
        Self {
            lines,
            lacks_final_newline: self.lacks_final_newline,
        }
    }

    /// How far down the rows have moved. They have not, unless one contradicts this text and several agree on a shift.
    fn shift_of(&self, rows: &ShownRows) -> isize {
        let contradicts = rows
            .iter()
            .any(|(&number, row)| self.line(number).is_some_and(|line| line != row.text));
        if !contradicts {
            return 0;
        }
        let agreeing = |shift: isize| {
            let with_text = rows
                .iter()
                .take(ROWS_COMPARED)
                .filter(|(_, row)| !row.text.trim().is_empty());
            with_text
                .filter(|(number, row)| {
                    self.line(number.wrapping_add_signed(-shift)) == Some(&row.text)
                })
                .count()
        };
        let best = (-MOST_SHIFT..=MOST_SHIFT).max_by_key(|&shift| (agreeing(shift), -shift.abs()));
        match best {
            Some(shift) if agreeing(shift) > 1 => shift,
            _ => 0,
        }
    }

    pub(super) fn line(&self, number: usize) -> Option<&str> {
        self.lines.get(number.checked_sub(1)?)?.as_deref()
    }

    /// Whether `later` only fills in what was unknown.
    pub(super) fn is_extended_by(&self, later: &Self, was_whole: bool) -> bool {
        let agrees = self
            .lines
            .iter()
            .zip(&later.lines)
            .all(|(old, new)| old.is_none() || old == new);
        let keeps_length = later.lines.len() == self.lines.len();
        let shows_more = later.lines.len() > self.lines.len() && !was_whole;
        agrees && (keeps_length || shows_more)
    }

    /// The number of the line with this text that is nearest to `number`.
    pub(super) fn find(&self, number: usize, text: &str) -> Option<usize> {
        let is_row_after_final_newline = text.is_empty() && number == self.lines.len() + 1;
        if is_row_after_final_newline {
            return Some(number);
        }
        (1..=self.lines.len())
            .filter(|&other| self.line(other) == Some(text))
            .min_by_key(|other| other.abs_diff(number))
    }

    /// The text, with a filler for each line that was never shown.
    pub(super) fn text(&self) -> String {
        let mut text: String = (0..self.lines.len())
            .map(|index| self.filled(index) + "\n")
            .collect();
        if self.lacks_final_newline {
            text.pop();
        }
        text
    }

    /// A drift that turns this into `later`. A transcript has no true identities, so a diff stands in for them.
    pub(super) fn drift_to(&self, later: &Self) -> Vec<Change> {
        let [old, new] =
            [self, later].map(|known| (0..known.lines.len()).map(|index| known.filled(index)));
        let changes = changed_lines(old, new).into_iter().map(|[old, new]| {
            let new: Vec<_> = new
                .map(|index| later.filled(index).trim_end_matches('\r').to_owned())
                .collect();
            match old.len() {
                0 => Change::Edit(Edit::After(old.start, new)),
                count if count == new.len() => Change::Reword(old.start + 1, new),
                _ => Change::Edit(Edit::Replace(Span::of(old), new)),
            }
        });
        // From the bottom up, so that each change keeps the numbers of the read.
        changes.rev().collect()
    }

    fn filled(&self, index: usize) -> String {
        self.lines[index]
            .clone()
            .unwrap_or_else(|| format!("(line {} was not shown)", index + 1))
    }
}

fn is_filler(line: &str) -> bool {
    line.starts_with("(line ") && line.ends_with(" was not shown)")
}
