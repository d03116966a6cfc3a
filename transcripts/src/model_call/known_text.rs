//! What is known of a file's text, from the rows that were shown of it.

use hashlab_corpus::Edit;

/// A shorter line, such as a closing brace, could be in any two places by chance.
const SHORTEST_TELLING_LINE: usize = 3;

pub(crate) fn is_telling(line: &str) -> bool {
    line.trim().len() >= SHORTEST_TELLING_LINE
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct KnownText {
    /// None for a line that was never shown.
    pub lines: Vec<Option<String>>,
    /// No line follows these.
    pub is_complete: bool,
    pub(crate) lacks_final_newline: bool,
    pub is_crlf: bool,
    pub has_bom: bool,
}

impl KnownText {
    pub fn of_text(text: &str) -> Self {
        let without_bom = text.trim_start_matches('\u{feff}');
        let breaks = text.matches('\n').count();
        Self {
            lines: without_bom.lines().map(|line| Some(line.into())).collect(),
            is_complete: true,
            lacks_final_newline: !text.is_empty() && !text.ends_with('\n'),
            is_crlf: breaks > 0 && text.matches("\r\n").count() == breaks,
            has_bom: without_bom.len() < text.len(),
        }
    }

    /// A part of a file: these lines, with their numbers from the top down.
    pub(crate) fn of_lines<'a>(numbered: impl Iterator<Item = (usize, &'a str)>) -> Self {
        let mut text = Self::default();
        for (number, line) in numbered {
            text.lines.resize(number - 1, None);
            text.lines.push(Some(line.into()));
        }
        text
    }

    /// Whether both could be of one text.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        let fits_in = |part: &Self, rest: &Self| {
            part.known().all(|(number, line)| match rest.line(number) {
                Some(same) => line == same,
                // Some tools show an empty row after a final newline.
                None => !rest.is_complete || (number == rest.len() + 1 && line.is_empty()),
            })
        };
        fits_in(self, other) && fits_in(other, self)
    }

    /// Takes in more of the same text.
    pub(crate) fn extend(&mut self, newer: Self) {
        if newer.is_complete {
            *self = newer;
        } else if !self.is_complete {
            self.lines.resize(self.len().max(newer.len()), None);
            for (line, shown) in self.lines.iter_mut().zip(newer.lines) {
                *line = shown.or(line.take());
            }
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        self.lines.get(number.checked_sub(1)?)?.as_deref()
    }

    /// The lines that were shown, with their numbers.
    pub fn known(&self) -> impl Iterator<Item = (usize, &str)> {
        let numbered = (1..).zip(&self.lines);
        numbered.filter_map(|(number, line)| Some((number, line.as_deref()?)))
    }

    /// The text, with a filler for each line that was never shown.
    pub fn text(&self) -> String {
        let ending = if self.is_crlf { "\r\n" } else { "\n" };
        let mut text = String::from(if self.has_bom { "\u{feff}" } else { "" });
        for number in 1..=self.len() {
            match self.line(number) {
                Some(line) => text += line,
                None => text += &filler(number),
            }
            if number < self.len() || !self.lacks_final_newline {
                text += ending;
            }
        }
        text
    }

    pub(crate) fn text_with_lf(&self) -> String {
        self.text().replace("\r\n", "\n")
    }

    /// What a tool makes of [`Self::text`] by these edits. A filler moves as any line does, and keeps its words.
    pub(crate) fn result_of(&self, edits: &[Edit]) -> Option<String> {
        let mut filled = self.clone();
        for (line, number) in filled.lines.iter_mut().zip(1..) {
            line.get_or_insert_with(|| filler(number));
        }
        Some(filled.edited(edits)?.text())
    }

    /// The text after these edits, or none if they cannot all be made.
    pub fn edited(&self, edits: &[Edit]) -> Option<Self> {
        let mut edited = self.clone();
        let mut untouched_lines = self.len();
        for edit in bottom_up(edits) {
            let place = edit.place();
            let is_backwards = matches!(edit, Edit::Replace(span, _) if span.from > span.to);
            if is_backwards || place.end > untouched_lines {
                return None;
            }
            untouched_lines = place.start;
            let lines = edit.lines().iter().cloned().map(Some);
            edited.lines.splice(place, lines);
        }
        Some(edited)
    }
}

fn filler(number: usize) -> String {
    format!("(line {number} was not shown)")
}

/// The edits in an order in which none changes the line numbers of the next.
pub fn bottom_up(edits: &[Edit]) -> Vec<&Edit> {
    let mut sorted: Vec<_> = edits.iter().collect();
    sorted.sort_by_key(|edit| (edit.place().start, edit.place().end));
    sorted.reverse();
    sorted
}
