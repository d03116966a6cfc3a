//! Takes back the last edit.

use hashlab_formats::Lines;

use super::Session;
use super::fresh_rows::FreshRows;
use crate::apply;
use crate::design::Design;
use crate::document::FileName;
use crate::files::{Access, Purpose};
use crate::policy::Endings;
use crate::refusal::{Kind, Problem};
use crate::reply::{Notes, Outcome, Reply};
use crate::store::{Bytes, Store};

/// The last applied edit, in any file.
#[derive(Debug, Clone)]
pub(super) struct LastEdit {
    pub(super) path: String,
    pub(super) before: Bytes,
    pub(super) after: Bytes,
    pub(super) turn: i64,
}

impl<S: Store> Session<S> {
    pub(super) fn undo(&mut self, design: &Design, notes: &mut Notes) -> Result<Reply, Problem> {
        let policy = &design.policy;
        let is_recent = |edit: &LastEdit| {
            let turns_ago = self.turn.saturating_sub(edit.turn);
            policy.undo.turns.is_none_or(|turns| turns_ago <= turns)
        };
        let Some(edit) = self.last_edit.clone().filter(is_recent) else {
            return Err(Problem::new(
                Kind::NoUndo,
                "There is no recent edit to undo.",
            ));
        };
        let access = Access {
            policy,
            path: &edit.path,
            purpose: Purpose::Edit,
        };
        let opened = access.open(&self.store)?;
        let Some(stored) = &opened.stored else {
            return Err(Problem::file_not_found(&edit.path));
        };
        let now = access.text_of(stored)?;

        let Some(restored) = restored(design, &edit.before, &now) else {
            let text = "No change: the file is already as it was before the edit.";
            return Ok(Reply::new(Outcome::Unchanged, text.into()));
        };
        if !policy.undo.discard_later_changes && *stored != edit.after {
            return Err(Problem::new(
                Kind::StaleFile,
                "The file has changed since the edit, and undo would lose that.",
            ));
        }
        access.commit(&mut self.store, &opened, &restored, notes)?;
        self.last_edit = None;

        let file = FileName {
            spelled: &edit.path,
            real: &opened.real,
        };
        for locator in &mut self.locators {
            locator.note_undo(design, file, &now, &restored);
        }
        let rows = FreshRows {
            design,
            file,
            locators: &mut self.locators,
        };
        Ok(Reply::new(
            Outcome::Applied,
            rows.anchored_diff(&now, &restored),
        ))
    }
}

/// The bytes that put `before` back, or none if the file already reads that way.
fn restored(design: &Design, before: &Bytes, now: &Bytes) -> Option<Bytes> {
    if design.policy.endings == Endings::Keep {
        return if before == now {
            None
        } else {
            Some(before.clone())
        };
    }
    let before = Lines::new(before, design.edit_splitting());
    let now = Lines::new(now, design.edit_splitting());
    let output = apply::restore(&before, &now, &design.policy);
    if output.is_same {
        None
    } else {
        Some(output.bytes.into())
    }
}
