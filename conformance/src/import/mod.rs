//! Turns the failed edits in agents' transcripts into cases.

mod convert;
mod events;
mod failed_edit;
#[cfg(feature = "cli")]
mod files;
mod known_text;
mod label;
mod output;
mod read;
mod session;
mod skipped;
mod summary;
mod tracked_file;

use std::io::{BufRead, Cursor, Seek};

use anyhow::Result;
use hashlab_corpus::Case;

#[cfg(feature = "cli")]
pub(crate) use files::import;
use skipped::Skipped;
pub(crate) use summary::{Failures, Imported};

/// The cases in a transcript that is in memory, with no class yet.
pub fn import_transcript(transcript: &[u8]) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    let mut keep = |case| {
        cases.push(case);
        Ok(())
    };
    read_cases(
        "transcript",
        Cursor::new(transcript),
        &mut Skipped::default(),
        &mut keep,
    )?;
    Ok(cases)
}

/// Reads one transcript, and hands over each case as soon as it is complete. Its count is in its origin.
fn read_cases(
    name: &str,
    input: impl BufRead + Seek,
    skipped: &mut Skipped,
    keep: &mut dyn FnMut(Case) -> Result<()>,
) -> Result<()> {
    let mut session = session::Session::new(skipped, keep);
    events::read(name, input, &mut |event| session.handle(event))?;
    session.end()
}
