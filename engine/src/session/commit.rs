//! The one way in which an edit or a write reaches the store, and the one way in which it is turned back.

use super::Session;
use super::fresh_rows::FreshRows;
use crate::design::Design;
use crate::document::Document;
use crate::files::{Access, Opened};
use crate::locate::Overwrite;
use crate::refusal::Problem;
use crate::reply::{Notes, Reply};
use crate::store::{Bytes, Store};

/// A file that is about to be changed.
pub(super) struct Target<'a> {
    pub(super) design: &'a Design,
    pub(super) access: &'a Access<'a>,
    pub(super) opened: &'a Opened,
    pub(super) document: &'a Document<'a>,
}

impl<S: Store> Session<S> {
    /// Stores `new`, which is what `overwrite` makes of the file, if every locator allows it.
    pub(super) fn commit(
        &mut self,
        target: &Target,
        overwrite: &Overwrite,
        new: &Bytes,
        notes: &mut Notes,
    ) -> Result<(), Problem> {
        for locator in &self.locators {
            if let Some(warning) = locator.may_write(target.design, target.document, overwrite)? {
                notes.warn_first(warning);
            }
        }
        target
            .access
            .commit(&mut self.store, target.opened, new, notes)
    }

    /// A refusal, with the rows that its problems point at.
    pub(super) fn refuse_with_rows(&mut self, target: &Target, problems: &[Problem]) -> Reply {
        let Target {
            design, document, ..
        } = *target;
        for locator in &mut self.locators {
            locator.note_refusal(document.name, problems);
        }
        let mut reply = Reply::refusal(&*design.dialect, problems);
        let rows = FreshRows {
            design,
            file: document.name,
            locators: &mut self.locators,
            room: design.room_for_rows(reply.text.len()),
        };
        let rows = rows.around_problems(document.text, problems);
        reply.text += &rows;
        if design.policy.follow_file_hash && !rows.is_empty() {
            reply.add_file_hash(design.format.file_hash(document.text));
        }
        reply
    }
}
