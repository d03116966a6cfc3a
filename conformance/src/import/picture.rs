//! What is known of a file's text, from the rows that were shown of it.

use hashlab_corpus::{Change, Edit, Span};
use hashlab_engine::changed_lines;

use crate::quote::Shown;

/// How far a few rows are searched for among the old ones.
const MOST_SHIFT: isize = 200;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Picture {
    /// None for a line that was never shown.
    lines: Vec<Option<String>>,
    lacks_final_newline: bool,
}

impl Picture {
    pub(super) fn of_text(text: &str) -> Self {
        Self {
            lines: text
                .split_terminator('\n')
                .map(|line| Some(line.to_owned()).filter(|line| !is_filler(line)))
                .collect(),
            lacks_final_newline: !text.is_empty() && !text.ends_with('\n'),
        }
    }

    /// A read of the whole file. `has_empty_row` says whether the tool shows one after a final newline, if that is known.
    pub(super) fn of_whole_read(rows: &Shown, has_empty_row: Option<bool>) -> Self {
        let mut picture = Self::default().with_rows(rows);
        let ends_empty = picture
            .lines
            .last()
            .is_some_and(|last| last.as_deref() == Some(""));
        if ends_empty && has_empty_row != Some(false) {
            picture.lines.pop();
        }
        Self {
            lacks_final_newline: !ends_empty && has_empty_row == Some(true),
            ..picture
        }
    }

    /// This picture with some newer rows laid over it, after shifting it by as much as those rows seem to have moved.
    pub(super) fn with_rows(&self, rows: &Shown) -> Self {
        let Some((&first, _)) = rows.first_key_value() else {
            return self.clone();
        };
        let agreeing = |shift: isize| {
            let known = rows
                .iter()
                .take(50)
                .filter(|(_, row)| !row.text.trim().is_empty());
            known
                .filter(|(number, row)| {
                    self.line(number.wrapping_add_signed(-shift)) == Some(&row.text)
                })
                .count()
        };
        let contradicts = rows
            .iter()
            .any(|(&number, row)| self.line(number).is_some_and(|line| line != row.text));
        let shifts = (-MOST_SHIFT..=MOST_SHIFT).filter(|_| contradicts);
        let shift = shifts
            .max_by_key(|&shift| (agreeing(shift), -shift.abs()))
            .filter(|&shift| agreeing(shift) > 1)
            .unwrap_or(0);
        let mut lines = self.lines.clone();
        let above = (first - 1)
            .saturating_sub(shift.max(0) as usize)
            .min(lines.len());
        lines.splice(
            above..lines.len().min(above + shift.min(0).unsigned_abs()),
            vec![None; shift.max(0) as usize],
        );
        let known = lines.len();
        for (&number, row) in rows {
            // Just past the known end, an empty last row is the one that follows a final newline.
            if number == known + 1
                && known > 0
                && row.text.is_empty()
                && rows
                    .last_key_value()
                    .is_some_and(|(&last, _)| last == number)
            {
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
        agrees
            && (later.lines.len() == self.lines.len()
                || (later.lines.len() > self.lines.len() && !was_whole))
    }

    /// The number of the line with this text that is nearest to `number`.
    pub(super) fn find(&self, number: usize, text: &str) -> Option<usize> {
        let past_the_end = (text.is_empty() && number == self.lines.len() + 1).then_some(number);
        past_the_end.or_else(|| {
            (1..=self.lines.len())
                .filter(|&other| self.line(other) == Some(text))
                .min_by_key(|other| other.abs_diff(number))
        })
    }

    pub(super) fn text(&self) -> String {
        let mut text: String = (0..self.lines.len())
            .map(|index| self.filled(index) + "\n")
            .collect();
        text.truncate(
            text.len()
                .saturating_sub(usize::from(self.lacks_final_newline)),
        );
        text
    }

    /// A drift that turns this into `later`. A transcript has no true identities, so a diff stands in for them.
    pub(super) fn drift_to(&self, later: &Self) -> Vec<Change> {
        let [old, new] = [self, later]
            .map(|picture| (0..picture.lines.len()).map(|index| picture.filled(index)));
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
