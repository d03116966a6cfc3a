//! Places an edit by the text that the client was shown, and lets no write replace any other.
//!
//! [`memory`] has a [`history`] for each file. Each [`version`] in it has the [`knowledge`] that the client has of it,
//! to which a reply's [`showing`] adds once it is received. [`reading`] finds the versions that an edit's anchors may come from,
//! [`quoted`] does the same for an edit that quotes text, and [`views`] follows their rows forwards: through the session's own edits by their [`hunks`], and through other
//! people's by an [`alignment`]. Last, whatever all that decided, [`pasted`] and [`invariant`] look at the write itself.

mod alignment;
mod history;
mod hunks;
mod invariant;
mod knowledge;
mod memory;
mod pasted;
mod quoted;
mod reading;
mod row_set;
mod showing;
mod version;
mod views;

use std::path::Path;

use hashlab_formats::Lines;

use self::memory::Memory;
use self::row_set::RowSet;
use self::showing::Showing;
use self::views::Views;
use super::quote::Quote;
use super::{Locator, Overwrite, Placement, RowsRead};
use crate::apply::Splice;
use crate::design::Design;
use crate::document::{Document, FileName};
use crate::parse::ParsedEdit;
use crate::policy::phases::Strategy;
use crate::refusal::{Kind, Problem};
use crate::reply::{Delivery, Warning};
use crate::store::Bytes;
use crate::text::excerpt;

#[derive(Default)]
pub(super) struct ByView {
    memory: Memory,
    /// The number of the call under way.
    call: u64,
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
        let place = |parsed: &&ParsedEdit| match Quote::of(&parsed.edit) {
            Some(quote) => views.place_quote(&quote),
            None => views.place(parsed),
        };
        edits.iter().map(place).collect()
    }

    fn may_write(
        &self,
        design: &Design,
        document: &Document,
        overwrite: &Overwrite,
    ) -> Result<Option<Warning>, Problem> {
        let history = self.memory.history(document.name.real);
        if !document.exists
            && matches!(overwrite, Overwrite::Lines { .. })
            && history.has_known_text()
        {
            let path = excerpt(document.name.spelled);
            let message = format!(
                "{path} has gone since it was shown. Write it if you mean to make it again."
            );
            return Err(Problem::new(Kind::FileNotFound, message));
        }
        let of_pasting = pasted::check(design, &self.memory, document, overwrite)?;
        if !document.exists {
            return Ok(of_pasting);
        }
        Ok(invariant::check(design, history, document, overwrite)?.or(of_pasting))
    }

    fn begin_call(&mut self, number: u64) {
        self.call = number;
    }

    fn settle_reply(&mut self, design: &Design, number: u64, delivery: Delivery) {
        for history in self.memory.histories_mut() {
            history.settle(number, delivery, design.edit_splitting());
        }
    }

    fn note_renamed(&mut self, old: &Path, new: &Path) {
        *self.memory.history_mut(new) = std::mem::take(self.memory.history_mut(old));
    }

    fn observe(&mut self, design: &Design, file: FileName, text: &Bytes) {
        self.memory
            .history_mut(file.real)
            .observe(text, design.edit_splitting());
    }

    fn note_read(&mut self, design: &Design, file: FileName, read: &RowsRead) {
        let history = self.memory.history_mut(file.real);
        history.observe(read.text, design.edit_splitting());
        let total = read.lines.recut(read.text, design.edit_splitting()).len();
        history.note_sent(self.call, Showing::of_read(read, total));
    }

    fn note_text_shown(&mut self, design: &Design, file: FileName, rows: &[usize]) {
        let history = self.memory.history_mut(file.real);
        let total = Lines::new(history.latest_text(), design.edit_splitting()).len();
        history.note_sent(
            self.call,
            Showing::of_rows(row_set(rows), RowSet::default(), total),
        );
    }

    fn offer(&mut self, design: &Design, file: FileName, rows: &[usize]) -> Vec<usize> {
        let history = self.memory.history_mut(file.real);
        let views = Views::new(design, history, design.format.split(history.latest_text()));
        let mut offered = Vec::new();
        let mut withheld = Vec::new();
        for run in row_set(rows).ranges() {
            let lines = views.lines(views.latest());
            design.format.each_hash(lines, run.clone(), |index, hash| {
                if !design.shape().anchored || views.is_unambiguous(index, hash) {
                    offered.push(index);
                } else {
                    withheld.push(index);
                }
            });
        }
        drop(views);
        let total = Lines::new(history.latest_text(), design.edit_splitting()).len();
        history.note_sent(
            self.call,
            Showing::of_rows(row_set(rows), row_set(&offered), total),
        );
        withheld
    }

    fn note_refusal(&mut self, file: FileName, problems: &[Problem]) {
        let disputed = problems.iter().flat_map(Problem::disputed_rows);
        self.memory
            .history_mut(file.real)
            .note_disputed(disputed.copied());
    }

    fn note_edit(&mut self, design: &Design, document: &Document, splices: &[Splice], new: &Bytes) {
        let history = self.memory.history_mut(document.name.real);
        history.note_edit(&document.lines, splices, new, design.edit_splitting());
    }

    fn note_undo(&mut self, design: &Design, file: FileName, old: &Bytes, new: &Bytes) {
        let history = self.memory.history_mut(file.real);
        history.observe(old, design.edit_splitting());
        history.note_undo(new, design.edit_splitting());
    }

    fn note_write(&mut self, design: &Design, file: FileName, new: &Bytes) {
        let history = self.memory.history_mut(file.real);
        history.note_write(new, design.edit_splitting());
    }

    fn last_shown(&self, file: FileName) -> Option<&[u8]> {
        self.memory.history(file.real).last_shown()
    }

    fn rows_shown_with(&self, design: &Design, file: FileName, hash: &str) -> Option<Vec<usize>> {
        let format = &design.format;
        for version in self.memory.history(file.real).versions.iter().rev() {
            let rows = format.lines_with_hash(&format.split(version.text()), hash);
            if rows.iter().any(|&index| version.shown.contains(index)) {
                return Some(rows);
            }
        }
        None
    }

    fn views(&self, file: FileName) -> Vec<&[u8]> {
        let versions = self.memory.history(file.real).versions.iter();
        let views = versions.filter(|version| version.is_view());
        views.map(|version| version.text()).collect()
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

fn row_set(indexes: &[usize]) -> RowSet {
    RowSet::of(indexes.iter().map(|&index| index..index + 1))
}
