//! Turns the failed edits in agents' transcripts into cases.

mod carry;
mod events;
mod file;
mod label;
mod picture;
mod session;

use std::collections::BTreeMap;
use std::io::{BufRead, Seek};

use anyhow::Result;
use hashlab_corpus::Case;

pub(crate) use events::UNUSABLE;
pub(crate) use label::Labeller;

/// Why records or failures were left out, with how often and where first.
#[derive(Debug, Default)]
pub(crate) struct Skipped(pub(crate) BTreeMap<&'static str, (usize, String)>);

impl Skipped {
    pub(crate) fn add(&mut self, reason: &'static str, place: &str) {
        self.0
            .entry(reason)
            .or_insert_with(|| (0, place.to_owned()))
            .0 += 1;
    }
}

/// Reads one transcript, and hands over each case as soon as it is complete. Its count is in its origin.
pub(crate) fn import(
    name: &str,
    input: impl BufRead + Seek,
    skipped: &mut Skipped,
    keep: &mut dyn FnMut(Case) -> Result<()>,
) -> Result<()> {
    let mut files = session::Files::new(skipped, keep);
    events::read(name, input, &mut |event| files.handle(event))?;
    files.end_session()
}

/// The cases in a transcript that is in memory, with no class yet.
pub fn import_transcript(transcript: &[u8]) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    import(
        "transcript",
        std::io::Cursor::new(transcript),
        &mut Skipped::default(),
        &mut |case| {
            cases.push(case);
            Ok(())
        },
    )?;
    Ok(cases)
}
