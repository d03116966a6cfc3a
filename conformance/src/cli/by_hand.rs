//! `read` and `edit`, for trying a profile on a real file.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use hashlab_engine::policy::Check;
use hashlab_engine::{DiskStore, Engine, Kind, MemoryStore, Outcome, Reply, Session, Store};
use hashlab_text::safe_lines;
use serde_json::{Value, json};

use super::journal::Journal;
use super::options::ProfileOptions;
use super::{Exit, print, warn, write_to};
use crate::report::{self, Panel};
use crate::user_files::{MAX_CALL_ITEMS, has_too_many_items, max_file_bytes};

/// Print a file's rows as a profile tags them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hashlab read src/main.rs")]
pub(super) struct Read {
    /// The file
    file: PathBuf,
    #[command(flatten)]
    profile: ProfileOptions,
}

/// Make one edit, from a call given as JSON on stdin, and draw it
#[derive(clap::Args)]
#[command(after_help = r#"Example:
  hashlab read a.txt
  echo '{"edits": [{"op": "replace", "pos": "2#BQ", "lines": ["blue"]}]}' | hashlab edit a.txt"#)]
pub(super) struct Edit {
    /// The file. The call may leave its path out
    file: PathBuf,
    /// Draw the edit, and write nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    profile: ProfileOptions,
}

fn contents(file: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || -> Result<_> {
        let found = std::fs::metadata(file)?;
        ensure!(found.is_file(), "it is not a regular file");
        ensure!(
            found.len() <= limit,
            "it has {} bytes, and the limit is {limit}",
            found.len()
        );
        Ok(std::fs::read(file)?)
    };
    read().with_context(|| format!("cannot read {}", file.display()))
}

/// A session on a copy of one file.
fn in_memory(engine: &Arc<Engine>, name: &str, bytes: Vec<u8>) -> Session<MemoryStore> {
    let mut store = MemoryStore::default();
    store.put(name, bytes);
    Session::new(engine.clone(), store)
}

fn remembers(engine: &Engine) -> bool {
    engine.profile().policy.has_check(Check::ShownText)
}

impl Read {
    pub(super) fn run(self) -> Result<Exit> {
        let engine = self.profile.engine()?;
        let bytes = contents(&self.file, max_file_bytes())?;
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let listing = in_memory(&engine, &name, bytes.clone()).list(&name);
        let listing = listing.map_err(|problem| anyhow!(problem.message))?;

        let mut text = listing.rows;
        let file_hash = listing.file_hash.unwrap_or_default();
        if let Some(header) = engine
            .format()
            .header(&self.file.to_string_lossy(), &file_hash)
        {
            text.insert_str(0, &(header + "\n"));
        }
        // A program gets the exact rows, and a terminal gets none of the file's escape codes.
        let stdout = std::io::stdout();
        if stdout.is_terminal() {
            text = safe_lines(&text);
        }
        write_to(stdout.lock(), &text)?;
        if remembers(&engine) {
            let mut journal = Journal::new(&self.file.canonicalize()?, &engine)?;
            journal.note_found(&bytes);
            journal.note_read();
            journal.save_or_warn();
        }
        Ok(Exit::AllWell)
    }
}

impl Edit {
    pub(super) fn run(self) -> Result<Exit> {
        let engine = self.profile.engine()?;
        let before = contents(&self.file, max_file_bytes())?;
        let real = self.file.canonicalize()?;
        let folder = real.parent().context("the file is in no folder")?;
        let name = real
            .file_name()
            .and_then(|name| name.to_str())
            .context("the file's name is not UTF-8")?;
        let arguments = self.call_from_stdin(&engine, name, &real)?;

        let mut journal = remembers(&engine)
            .then(|| Journal::load(&real, &engine))
            .transpose()?;
        let mut session = Session::new(engine.clone(), MemoryStore::default());
        if let Some(journal) = &mut journal {
            journal.replay(&mut session, engine.shape().tool, name)?;
            if session
                .store()
                .get(name)
                .is_none_or(|known| **known != before)
            {
                journal.note_found(&before);
            }
        }

        let started = Instant::now();
        let reply;
        let after;
        if self.dry_run {
            session.store_mut().put(name, before.clone());
            reply = edit_once(&mut session, &engine, name, &arguments);
            after = session
                .store()
                .get(name)
                .map(|bytes| bytes.to_vec())
                .unwrap_or_default();
        } else {
            let mut session = session.moved_to(DiskStore::new(folder)?, Path::new(name), &real);
            reply = edit_once(&mut session, &engine, name, &arguments);
            after = contents(&real, u64::MAX)?;
        }
        let panel = Panel {
            path: &self.file.to_string_lossy(),
            arguments: &arguments,
            sides: [("before", &before[..]), ("after", &after[..])],
            elapsed: Some(started.elapsed()),
        };
        let mut output = safe_lines(&reply.text) + "\n";
        if reply.outcome == Outcome::Applied {
            output += &panel.draw(report::width());
        }
        print(&output)?;
        if self.dry_run {
            warn("This was a dry run. Nothing was written.");
        } else if let Some(journal) = &mut journal
            // In memory, a call that the disk refused would go through.
            && !matches!(reply.kind, Some(Kind::IoError | Kind::UnsafePath | Kind::StaleFile))
        {
            journal.note_edit(&arguments);
            journal.save_or_warn();
        }
        Ok(Exit::finding_if(reply.outcome == Outcome::Refused))
    }

    /// The call's arguments, with `name` for their path. A path that they came with must be that of the file.
    fn call_from_stdin(&self, engine: &Engine, name: &str, real: &Path) -> Result<Value> {
        let sent = crate::user_files::read_text(std::io::stdin())
            .context("cannot read the call from stdin")?;
        ensure!(
            !has_too_many_items(sent.as_bytes()),
            "the call on stdin is over the limit of {MAX_CALL_ITEMS} items"
        );
        let mut arguments: Value =
            serde_json::from_str(&sent).context("the call on stdin is not JSON")?;
        let fields = arguments
            .as_object_mut()
            .context("the call on stdin is not a JSON object")?;
        if let Some(Value::String(other)) = fields.insert(engine.shape().path.into(), name.into()) {
            let is_the_file = other == name
                || Path::new(&other)
                    .canonicalize()
                    .is_ok_and(|other| other == real);
            ensure!(
                is_the_file,
                "the call names {other}, not {}",
                self.file.display()
            );
        }
        Ok(arguments)
    }
}

/// A policy that checks a cache of its last read gets one of the whole file as it is now.
fn edit_once(
    session: &mut Session<impl Store>,
    engine: &Engine,
    name: &str,
    arguments: &Value,
) -> Reply {
    let shape = engine.shape();
    if engine.profile().policy.has_check(Check::ReadCache) {
        // Every built-in dialect lists its read tool first, and calls its limit so.
        let read_tool = engine.tools()[0].name;
        session.call(read_tool, json!({shape.path: name, "limit": u32::MAX}));
    }
    session.call(shape.tool, arguments.clone())
}
