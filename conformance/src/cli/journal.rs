//! What `read` has shown of a file, and the edits since. `edit` plays it again, and so knows all that a server would.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use hashlab_engine::{Engine, MemoryStore, Session, check_size_limit};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_128;

/// A journal holds a copy of a user's file, so it is not kept for long.
const LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Serialize, Deserialize)]
enum Event {
    /// The file was found to hold these bytes, in base64.
    Found(String),
    Read,
    Edit(Value),
}

pub(super) struct Journal {
    path: PathBuf,
    events: Vec<Event>,
}

impl Journal {
    /// An empty journal for a file, by its real path, under one profile.
    pub(super) fn new(file: &Path, engine: &Engine) -> Result<Self> {
        let cache = crate::user_files::cache_folder()
            .context("there is no home folder to remember reads in; set XDG_CACHE_HOME")?;
        let format = serde_json::to_string(engine.format().definition())?;
        let key = format!("{} {} {format}", file.display(), engine.shape().tool);
        Ok(Self {
            path: cache.join(format!("shown/{:032x}", xxh3_128(key.as_bytes()))),
            events: Vec::new(),
        })
    }

    /// The one that was saved. If it has gone or is damaged, nothing counts as shown.
    pub(super) fn load(file: &Path, engine: &Engine) -> Result<Self> {
        let mut journal = Self::new(file, engine)?;
        let saved = fs::read(&journal.path).unwrap_or_default();
        journal.events = serde_json::from_slice(&saved).unwrap_or_default();
        Ok(journal)
    }

    pub(super) fn note_found(&mut self, bytes: &[u8]) {
        self.events
            .push(Event::Found(BASE64_STANDARD.encode(bytes)));
    }

    pub(super) fn note_read(&mut self) {
        self.events.push(Event::Read);
    }

    pub(super) fn note_edit(&mut self, arguments: &Value) {
        self.events.push(Event::Edit(arguments.clone()));
    }

    /// Plays it on a session that has the file under `name`.
    pub(super) fn replay(
        &self,
        session: &mut Session<MemoryStore>,
        edit_tool: &str,
        name: &str,
    ) -> Result<()> {
        for event in &self.events {
            match event {
                Event::Found(bytes) => session
                    .store_mut()
                    .put(name, BASE64_STANDARD.decode(bytes)?),
                Event::Read => drop(session.list(name)),
                Event::Edit(arguments) => drop(session.call(edit_tool, arguments.clone())),
            }
        }
        Ok(())
    }

    /// Only this user can read what is saved. A failure loses nothing: the rows then count as never shown.
    pub(super) fn save_or_warn(&self) {
        let folder = self.path.parent().expect("it was joined to a folder");
        let save = || -> Result<()> {
            let bytes = serde_json::to_vec(&self.events)?;
            check_size_limit(bytes.len())?;
            fs::create_dir_all(folder)?;
            remove_old_files(folder);
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&bytes)?;
            file.persist(&self.path)?;
            Ok(())
        };
        if let Err(error) = save() {
            let _ = writeln!(
                std::io::stderr(),
                "warning: the next edit may be refused, since what was shown cannot be saved in {}: {error}. \
                 Set XDG_CACHE_HOME to another folder.",
                folder.display()
            );
        }
    }
}

fn remove_old_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|file| file.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LIFETIME)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
