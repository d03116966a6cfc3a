//! `read` and `edit`, for trying a profile on a real file.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use hashlab_corpus::Span;
use hashlab_engine::{DiskStore, MemoryStore, Outcome, Session};
use serde_json::Value;

use super::options::ProfileOptions;
use super::{Exit, print, warn, write_to};
use crate::report::{self, Panel};
use crate::text::safe_lines;

/// Print a file's rows as a profile tags them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hashlab read src/main.rs --profile letter")]
pub(super) struct Read {
    /// The file
    file: PathBuf,
    #[command(flatten)]
    profile: ProfileOptions,
}

/// Make one edit, from a call given as JSON on stdin, and draw it
#[derive(clap::Args)]
#[command(after_help = r#"Example:
  echo '{"edits": [{"op": "replace", "pos": "2#BQ", "lines": ["blue"]}]}' | hashlab edit a.txt --profile hash"#)]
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

impl Read {
    pub(super) fn run(self) -> Result<Exit> {
        let (engine, bytes) = (
            self.profile.engine()?,
            contents(&self.file, crate::user_files::max_file_bytes())?,
        );
        ensure!(
            !bytes.iter().take(4096).any(|&byte| byte == 0),
            "{} is not text: it has a NUL byte, as binary and UTF-16 files do",
            self.file.display()
        );
        let format = engine.format();
        let lines = format.split(&bytes);
        let header = format.header(
            &self.file.to_string_lossy(),
            &format.file_hash(&bytes).unwrap_or_default(),
        );
        let rows = header.map(|header| header + "\n").unwrap_or_default()
            + &format.rows(&lines, 0..lines.len());
        // A program gets the exact rows, and a terminal gets none of the file's escape codes.
        let stdout = std::io::stdout();
        write_to(
            stdout.lock(),
            &if stdout.is_terminal() {
                safe_lines(&rows)
            } else {
                rows
            },
        )
        .map(|()| Exit::AllWell)
    }
}

impl Edit {
    pub(super) fn run(self) -> Result<Exit> {
        let (subject, engine) = (self.profile.subject()?, self.profile.engine()?);
        let before = contents(&self.file, crate::user_files::max_file_bytes())?;
        let real = self.file.canonicalize()?;
        let (folder, name) = real
            .parent()
            .zip(real.file_name().and_then(|name| name.to_str()))
            .context("the file's name is not UTF-8")?;
        let sent = crate::user_files::read_text(std::io::stdin())
            .context("cannot read the call from stdin")?;
        let mut arguments: Value =
            serde_json::from_str(&sent).context("the call on stdin is not JSON")?;
        let (shape, fields) = (
            engine.shape(),
            arguments
                .as_object_mut()
                .context("the call on stdin is not a JSON object")?,
        );
        if let Some(Value::String(other)) = fields.insert(shape.path.into(), name.into()) {
            ensure!(
                other == name
                    || Path::new(&other)
                        .canonicalize()
                        .is_ok_and(|other| other == real),
                "the call names {other}, not {}",
                self.file.display()
            );
        }

        // Nothing is remembered between commands, so a policy that needs a read gets one of the file as it is now.
        let read = subject
            .driver
            .read_call(
                name,
                Some(Span {
                    from: 1,
                    to: before.len() + 1,
                }),
            )
            .ok()
            .map(|(call, _)| call);
        let read = read.filter(|_| {
            engine
                .profile()
                .policy
                .has_check(hashlab_engine::policy::Check::ReadCache)
        });
        let started = Instant::now();
        let (reply, after) = if self.dry_run {
            let mut session = Session::new(engine.clone(), MemoryStore::default());
            session.store_mut().put(name, before.clone());
            read.map(|call| session.call(&call.tool, call.arguments));
            (
                session.call(shape.tool, arguments.clone()),
                session
                    .store()
                    .get(name)
                    .map(|bytes| bytes.to_vec())
                    .unwrap_or_default(),
            )
        } else {
            let mut session = Session::new(engine.clone(), DiskStore::new(folder)?);
            read.map(|call| session.call(&call.tool, call.arguments));
            (
                session.call(shape.tool, arguments.clone()),
                contents(&real, u64::MAX)?,
            )
        };
        let sides = [("before", &before[..]), ("after", &after[..])];
        let panel = Panel {
            path: &self.file.to_string_lossy(),
            arguments: &arguments,
            sides,
            elapsed: Some(started.elapsed()),
        };
        let drawn = if reply.outcome == Outcome::Applied {
            panel.draw(report::width())
        } else {
            String::new()
        };
        print(&format!("{}\n{drawn}", safe_lines(&reply.text)))?;
        if self.dry_run {
            warn("This was a dry run. Nothing was written.");
        }
        Ok(Exit::finding_if(reply.outcome == Outcome::Refused))
    }
}
