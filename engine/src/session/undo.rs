//! Takes back the last change.

use hashlab_formats::Lines;

use super::Session;
use super::fresh_rows::FreshRows;
use super::last_change::LastChange;
use crate::apply;
use crate::design::Design;
use crate::document::FileName;
use crate::files::{Access, Purpose};
use crate::policy::Endings;
use crate::refusal::{Kind, Problem};
use crate::reply::{Notes, Outcome, Reply};
use crate::store::{Bytes, Store};
use crate::text::excerpt;

impl<S: Store> Session<S> {
    pub(super) fn undo(&mut self, design: &Design, notes: &mut Notes) -> Result<Reply, Problem> {
        let policy = &design.policy;
        let is_recent = |edit: &LastChange| {
            let turns_ago = self.turn.saturating_sub(edit.turn);
            policy.undo.turns.is_none_or(|turns| turns_ago <= turns)
        };
        let Some(edit) = self.last_change.clone().filter(is_recent) else {
            return Err(Problem::new(
                Kind::NoUndo,
                "There is no recent edit to undo.",
            ));
        };
        let path = excerpt(&edit.path);
        let Some(before) = &edit.before else {
            let message =
                format!("The last change made the file {path}, and undo deletes no file.");
            return Err(Problem::new(Kind::NoUndo, message));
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

        let Some(restored) = restored(design, before, &now) else {
            let text = format!("No change: {path} is already as it was before.");
            return Ok(Reply::new(Outcome::Unchanged, text));
        };
        if !policy.undo.discard_later_changes && *stored != edit.after {
            return Err(Problem::new(
                Kind::StaleFile,
                format!("{path} has changed since, and undo would lose that."),
            ));
        }
        access.commit(&mut self.store, &opened, &restored, notes)?;
        self.last_change = None;

        let file = FileName {
            spelled: &edit.path,
            real: &opened.real,
        };
        for locator in &mut self.locators {
            locator.note_undo(design, file, &now, &restored);
        }
        let summary = format!("Undid the last change, which was to {path}.\n");
        let rows = FreshRows {
            design,
            file,
            locators: &mut self.locators,
            room: design.room_for_rows(summary.len()),
        };
        Ok(Reply::new(
            Outcome::Applied,
            summary + &rows.anchored_diff(&now, &restored),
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
