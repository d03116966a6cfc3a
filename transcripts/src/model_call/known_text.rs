//! What is known of a file's text, from the rows that were shown of it.

use hashlab_corpus::Edit;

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
                None => text += &format!("(line {number} was not shown)"),
            }
            if number < self.len() || !self.lacks_final_newline {
                text += ending;
            }
        }
        text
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

/// The edits in an order in which none changes the line numbers of the next.
pub fn bottom_up(edits: &[Edit]) -> Vec<&Edit> {
    let mut sorted: Vec<_> = edits.iter().collect();
    sorted.sort_by_key(|edit| (edit.place().start, edit.place().end));
    sorted.reverse();
    sorted
}
