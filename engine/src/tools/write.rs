//! Stores a whole file.

use crate::files::{self, Purpose};
use crate::refusal::excerpt;
use crate::request::Write;
use crate::resolve::History;
use crate::{Bytes, Engine, Entry, Kind, Outcome, Problem, Reply, Session, Store};

impl<S: Store> Session<S> {
    pub(crate) fn write(&mut self, write: Write) -> Result<Reply, Problem> {
        let (engine, path) = (&*self.engine, write.path.as_str());
        let policy = engine.policy();
        let located = files::locate(&self.store, policy, path, Purpose::Write)?;
        if write.create_only && located.entry != Entry::Absent {
            return Err(Problem::new(
                Kind::FileExists,
                format!("{} exists. Edit it instead.", excerpt(path)),
            ));
        }
        let opened = files::open(&self.store, policy, path, located, Purpose::Write)?;
        let mut history = engine
            .remembers_views()
            .then(|| self.memory.of(&opened.real));
        if let (Some(history), Some(stored)) = (&mut history, &opened.stored) {
            history.observe(stored);
            guard(engine, history, &write.content)?;
        }
        let new = Bytes::new(write.content.into_bytes());
        let old = opened.stored.as_ref().map(|stored| &stored[..]);
        self.store
            .write(&opened.real, old, new.clone(), policy.files.sync)
            .map_err(|error| files::store_problem(path, error))?;
        let text = format!("Wrote {} bytes to {path}.", new.len());
        if let Some(history) = history {
            history.wrote(new, None);
        }
        Ok(Reply::new(Outcome::Applied, text))
    }
}

/// A session that remembers what it showed can see the two ways in which a whole-file write does harm.
fn guard(engine: &Engine, history: &History, content: &str) -> Result<(), Problem> {
    if history.has_unseen_change() {
        return Err(Problem::new(
            Kind::StaleFile,
            "The file has changed since it was shown. Read it again.",
        ));
    }
    let format = &engine.format;
    let Some(shown) = history.last_shown().map(|text| format.split(text)) else {
        return Ok(());
    };
    let is_shown_row = |line: &&str| {
        let Some((anchor, index)) = format
            .parse_exact(line.trim_start())
            .and_then(|at| Some((at.clone(), at.index()?)))
        else {
            return false;
        };
        let began_so = || {
            shown
                .get(index)
                .is_some_and(|old| format.parse_exact(old.text().trim_start()).is_some())
        };
        anchor.text.is_some() && format.accepts(&shown, index, &anchor.hash) && !began_so()
    };
    match content.lines().find(is_shown_row) {
        Some(row) => Err(Problem::new(
            Kind::InvalidPatch,
            format!("{} is a row, tag included. Send bare text.", excerpt(row)),
        )),
        None => Ok(()),
    }
}
