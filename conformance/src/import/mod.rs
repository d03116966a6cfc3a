//! Turns the edits that went wrong in agents' transcripts into cases.

mod applied_edit;
mod case;
mod drift;
mod failed_edit;
#[cfg(feature = "cli")]
mod files;
mod finding;
mod formats;
mod output;
mod read;
mod reply;
#[cfg(test)]
mod round_trip_test;
mod session;
mod skipped;
mod stream;
mod summary;
mod tracked_file;

use std::io::{BufRead, Cursor, Seek};

use anyhow::Result;
use hashlab_corpus::Case;

pub(crate) use case::Disclosure;
#[cfg(feature = "cli")]
pub(crate) use files::import;
use session::{Ledger, Session};
pub(crate) use summary::{Failures, Imported};

/// The cases in a transcript that is in memory.
pub fn import_transcript(transcript: &[u8]) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    let mut keep = |case| {
        cases.push(case);
        Ok(())
    };
    let mut ledger = Ledger::default();
    let session = Session::new(&mut ledger, Disclosure::Everything, &mut keep);
    read_cases("transcript", Cursor::new(transcript), session)?;
    Ok(cases)
}

/// Reads one transcript. The session hands over each case as soon as it is complete.
fn read_cases(name: &str, input: impl BufRead + Seek, mut session: Session) -> Result<()> {
    stream::read(name, input, &mut |event| session.handle(event))?;
    session.end()
}
