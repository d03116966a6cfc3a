//! Places an edit by the text that the caller was shown, and follows that text to where it is now.
//!
//! [`memory`] has a [`history`] for each file: its versions, and which rows of each were shown. [`views`] finds the
//! version that an edit's anchors came from and follows their range forwards, through the session's own edits by
//! arithmetic and through other people's by an [`alignment`].

mod alignment;
mod history;
mod memory;
mod row_set;
mod views;

use hashlab_formats::{Format, Lines};

use self::history::OwnEdit;
use self::memory::Memory;
use self::views::Views;
use super::{Locator, Placement, RowsRead};
use crate::apply::Splice;
use crate::design::Design;
use crate::document::{Document, FileName};
use crate::parse::ParsedEdit;
use crate::policy::phases::Strategy;
use crate::refusal::{Kind, Problem};
use crate::store::Bytes;
use crate::text::excerpt;

#[derive(Default)]
pub(super) struct ByView {
    memory: Memory,
}

impl Locator for ByView {
    fn strategy(&self) -> Strategy {
        Strategy::View
    }

    fn place<'a>(
        &'a self,
        design: &'a Design,
        document: &Document<'a>,
        edits: &[&ParsedEdit],
    ) -> Vec<Result<Placement<'a>, Problem>> {
        let history = self.memory.history(document.name.real);
        let views = Views::new(design, history, document.tagged.clone());
        edits.iter().map(|edit| views.place(edit)).collect()
    }

    fn observe(&mut self, file: FileName, text: &Bytes) {
        self.memory.history_mut(file.real).observe(text);
    }

    fn note_read(&mut self, _: &Design, file: FileName, read: &RowsRead) {
        if read.has_anchors {
            let history = self.memory.history_mut(file.real);
            history.observe(read.text);
            history.note_read(read.rows.clone(), read.lines.len());
        }
    }

    fn note_edit(&mut self, _: &Design, document: &Document, splices: &[Splice], new: &Bytes) {
        let own_edit = OwnEdit::new(&document.lines, splices);
        self.memory
            .history_mut(document.name.real)
            .note_write(new.clone(), Some(own_edit));
    }

    fn note_write(&mut self, file: FileName, new: &Bytes) {
        self.memory
            .history_mut(file.real)
            .note_write(new.clone(), None);
    }

    fn offer(&mut self, design: &Design, file: FileName, rows: &[usize]) -> Vec<usize> {
        let history = self.memory.history_mut(file.real);
        let views = Views::new(design, history, design.format.split(history.latest_text()));
        let (offered, withheld): (Vec<usize>, Vec<usize>) =
            rows.iter().partition(|&&index| views.is_unambiguous(index));
        drop(views);
        history.note_offered(&offered);
        withheld
    }

    /// A whole-file write can do harm in two ways: by losing somebody's change, and by storing rows with their tags.
    fn may_overwrite(&self, design: &Design, file: FileName, content: &str) -> Result<(), Problem> {
        let history = self.memory.history(file.real);
        if history.has_unseen_change() {
            return Err(Problem::new(
                Kind::StaleFile,
                "The file has changed since it was shown. Read it again.",
            ));
        }
        let Some(shown) = history.last_shown() else {
            return Ok(());
        };
        let shown = design.format.split(shown);
        if let Some(row) = content
            .lines()
            .find(|line| is_row_of(&design.format, &shown, line))
        {
            let message = format!("{} is a row, tag included. Send bare text.", excerpt(row));
            return Err(Problem::new(Kind::InvalidPatch, message));
        }
        Ok(())
    }

    fn last_shown(&self, file: FileName) -> Option<&[u8]> {
        self.memory.history(file.real).last_shown()
    }

    fn before_own_edits(&self, file: FileName) -> Vec<&[u8]> {
        self.memory.history(file.real).before_own_edits()
    }

    fn follows_own_edits(&self) -> bool {
        true
    }

    fn shrink_to(&mut self, bytes: usize) {
        self.memory.shrink_to(bytes);
    }
}

/// Whether `line` starts with the tag of a line of `shown`, which did not itself look like a row.
fn is_row_of(format: &Format, shown: &Lines, line: &str) -> bool {
    let Some(row) = format.parse_exact(line.trim_start()) else {
        return false;
    };
    let Some(index) = row.index() else {
        return false;
    };
    let looked_like_a_row = shown
        .get(index)
        .is_some_and(|old| format.parse_exact(old.text().trim_start()).is_some());
    row.text.is_some() && format.accepts(shown, index, &row.hash) && !looked_like_a_row
}
