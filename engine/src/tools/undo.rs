//! Takes back the last edit.

use hashlab_formats::Lines;

use super::fresh_rows::anchored_diff;
use crate::files::{self, Purpose};
use crate::policy::Endings;
use crate::{Bytes, Kind, Outcome, Problem, Reply, Session, Store, apply};

/// The last applied edit, in any file.
#[derive(Debug, Clone)]
pub(crate) struct UndoSlot {
    pub(super) path: String,
    pub(super) before: Bytes,
    pub(super) after: Bytes,
    pub(super) turn: i64,
}

impl<S: Store> Session<S> {
    pub(crate) fn undo(&mut self) -> Result<Reply, Problem> {
        let engine = &*self.engine;
        let policy = engine.policy();
        let is_recent = |slot: &UndoSlot| {
            policy
                .undo
                .turns
                .is_none_or(|turns| self.turn.saturating_sub(slot.turn) <= turns)
        };
        let UndoSlot {
            path,
            before,
            after,
            ..
        } = self.undo.clone().filter(is_recent).ok_or(Problem::new(
            Kind::NoUndo,
            "There is no recent edit to undo.",
        ))?;
        let located = files::locate(&self.store, policy, &path, Purpose::Edit)?;
        let opened = files::open(&self.store, policy, &path, located, Purpose::Edit)?;
        let stored = opened
            .stored
            .as_ref()
            .ok_or_else(|| files::not_found(&path))?;
        let now = files::as_text(policy, &path, stored, Purpose::Edit)?;

        let restored = if policy.endings == Endings::Keep {
            (before != now).then_some(before)
        } else {
            let [before, now] =
                [&before, &now].map(|text| Lines::new(text, engine.edit_splitting()));
            Some(apply::restore(&before, &now, policy))
                .filter(|output| !output.is_same)
                .map(|output| output.bytes.into())
        };
        let Some(restored) = restored else {
            return Ok(Reply::new(
                Outcome::Unchanged,
                "No change: the file is already as it was before the edit.".into(),
            ));
        };
        if !policy.undo.discard_later_changes && *stored != after {
            return Err(Problem::new(
                Kind::StaleFile,
                "The file has changed since the edit, and undo would lose that.",
            ));
        }
        let written = self.store.write(
            &opened.real,
            Some(stored),
            restored.clone(),
            policy.files.sync,
        );
        written.map_err(|error| files::store_problem(&path, error))?;
        self.undo = None;
        let mut history = engine
            .remembers_views()
            .then(|| self.memory.of(&opened.real));
        if let Some(history) = &mut history {
            history.observe(&now);
            history.wrote(restored.clone(), None);
        }
        Ok(Reply::new(
            Outcome::Applied,
            anchored_diff(engine, &now, &restored, history),
        ))
    }
}
