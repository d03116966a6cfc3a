//! What can be wrong with a logged edit. Its name is the class of the case.

use std::fmt;

use hashlab_corpus::{Mistake, Slip};

#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    /// One of the mistakes that a case can state apart from any dialect. Its offsets are from the numbered line.
    Slip(Slip),
    BareNumber,
    WrongFileHash,
    ReversedRange,
    BatchConflict,
    /// The text to search for is in the file more than once.
    SearchAmbiguous,
    /// Somebody else had changed the file.
    StaleView,
    /// The new text has a row's tag.
    PrefixLeak,
    /// The new text has white space or blank lines that were not meant.
    WhitespaceDrift,
    /// The new text repeats a line beside the range.
    BoundaryEcho,
    /// The new text is right, and the range is not.
    WrongExtent,
    /// The tool changed new text that was right.
    FalseRepair,
    /// The tool changed the file's line endings or byte order mark.
    FileBytes,
}

impl Fault {
    pub fn of(mistake: Mistake) -> Self {
        Self::Slip(Slip::new(mistake))
    }

    pub(crate) fn mistake(&self) -> Option<Mistake> {
        match self {
            Self::Slip(slip) => Some(slip.class),
            _ => None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Slip(slip) => return slip.class.fmt(out),
            Self::BareNumber => "bare-number",
            Self::WrongFileHash => "wrong-file-hash",
            Self::ReversedRange => "reversed-range",
            Self::BatchConflict => "batch-conflict",
            Self::SearchAmbiguous => return Mistake::AmbiguousQuote.fmt(out),
            Self::StaleView => "stale-view",
            Self::PrefixLeak => "prefix-leak",
            Self::WhitespaceDrift => "whitespace-drift",
            Self::BoundaryEcho => "boundary-echo",
            Self::WrongExtent => "wrong-extent",
            Self::FalseRepair => "false-repair",
            Self::FileBytes => "file-bytes",
        })
    }
}
