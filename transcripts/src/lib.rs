//! Turns the edits that went wrong in agents' transcripts into cases. It never runs a subject.
//!
//! This crate is a part of `hashlab`, which exports all of it that stays stable.

mod applied_edit;
mod case;
mod complaint;
mod drift;
mod failed_edit;
mod finding;
mod formats;
mod hunk;
mod lossy_json;
pub mod model_call;
mod other_call;
mod quotation;
mod read;
mod reply;
mod retry;
mod session;
mod shell;
mod shown_anchors;
mod skipped;
mod stream;
mod tracked_file;
mod versions;

use std::io::{BufRead, Cursor, Seek};

use anyhow::Result;
pub use case::{Disclosure, ID_PREFIX};
use hashlab_corpus::Case;
pub use session::{Ledger, Session};
pub use skipped::{Reason, Skipped};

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
pub fn read_cases(name: &str, input: impl BufRead + Seek, mut session: Session) -> Result<()> {
    if stream::read(name, input, &mut |event| session.handle(event))? {
        session.note_if_without_edits(name);
    }
    session.end()
}
