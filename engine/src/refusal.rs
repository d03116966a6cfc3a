//! A refusal is a value: one or more problems, each of a kind.

use std::fmt;
use std::ops::Range;

use hashlab_formats::Format;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{excerpt, name_of};

/// Why a call was refused.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// The arguments do not have the dialect's shape.
    BadRequest,
    /// An anchor cannot be parsed.
    BadAnchor,
    /// A range ends before it starts.
    BadRange,
    /// An edit does not say what to write.
    MissingContent,
    /// An insert has no lines.
    EmptyInsert,
    /// The new text is a reply pasted back, such as rows with their tags.
    InvalidPatch,
    /// An anchor does not quote its line.
    FullRefRequired,
    /// The call has more edits than the limit.
    TooManyEdits,
    /// An anchor does not fit its line.
    StaleAnchor,
    /// The file is not the one that the caller saw.
    StaleFile,
    /// An anchor names a line that does not exist.
    OutOfRange,
    /// The two ends of a range moved by different amounts.
    AsymmetricShift,
    /// The file has not been read.
    NotRead,
    /// That line has not been shown.
    LineNotRead,
    /// The text to search for is not in the file.
    NoMatch,
    /// The text to search for is in the file more than once.
    AmbiguousMatch,
    /// Two edits claim the same lines.
    Conflict,
    /// The edit would empty a long file.
    WouldEmpty,
    /// The file has no line to edit.
    EmptyFile,
    /// There is nothing to undo.
    NoUndo,
    /// There is no such file.
    FileNotFound,
    /// The file to create exists.
    FileExists,
    /// The path is not a text file.
    NotText,
    /// The file or the call is over a size limit.
    TooLarge,
    /// The path leaves the root, or passes through something that the policy forbids.
    UnsafePath,
    /// The operating system refused.
    IoError,
    /// The file did not read back as it was written.
    WriteVerify,
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&name_of(self))
    }
}

/// One thing that is wrong with a call.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Its kind.
    pub kind: Kind,
    /// A sentence for the caller.
    pub message: String,
    /// The position in the call of the edit that it concerns.
    pub edit: Option<usize>,
    /// The index of a line whose fresh rows would help the caller.
    pub near: Option<usize>,
    /// The keys that the tool does not know, or that the operation has no use for, if that is the problem.
    pub foreign_keys: Vec<String>,
    pub(crate) rows: Rows,
}

/// The lines of the file that a problem is about, beyond the one that it is near.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Rows {
    None,
    /// The indexes of lines that the caller needs to see.
    ToShow(Vec<Range<usize>>),
    /// The indexes in two anchors whose meaning is in doubt until their rows are read again.
    Disputed([usize; 2]),
}

impl Problem {
    /// A problem with the call as a whole.
    pub fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            edit: None,
            near: None,
            foreign_keys: Vec::new(),
            rows: Rows::None,
        }
    }

    /// A problem with keys that do not belong in the call.
    pub(crate) fn of_foreign_keys(foreign_keys: Vec<String>, message: String) -> Self {
        Self {
            foreign_keys,
            ..Self::new(Kind::BadRequest, message)
        }
    }

    pub(crate) fn file_not_found(path: &str) -> Self {
        Self::new(
            Kind::FileNotFound,
            format!("There is no file {}.", excerpt(path)),
        )
    }

    pub(crate) fn backwards(first: i64, last: i64) -> Self {
        let message = format!("The range runs backwards, from line {first} to line {last}.");
        Self::new(Kind::BadRange, message)
    }

    pub(crate) fn out_of_range(number: i64, total_lines: usize) -> Self {
        let message = format!("There is no line {number}: the file has {total_lines}.");
        Self::new(Kind::OutOfRange, message)
    }

    pub(crate) fn malformed_anchor(format: &Format, sent: &str) -> Self {
        let shape = format.anchor("<number>", "<hash>");
        let message = format!(
            "{} is not an anchor. Copy {shape} from a row.",
            excerpt(sent)
        );
        Self::new(Kind::BadAnchor, message)
    }

    pub(crate) fn rows_to_show(&self) -> impl Iterator<Item = usize> {
        let ranges = match &self.rows {
            Rows::ToShow(ranges) => &ranges[..],
            Rows::None | Rows::Disputed(_) => &[],
        };
        ranges.iter().cloned().flatten()
    }

    pub(crate) fn disputed_rows(&self) -> &[usize] {
        match &self.rows {
            Rows::Disputed(indexes) => indexes,
            Rows::None | Rows::ToShow(_) => &[],
        }
    }

    pub(crate) fn in_edit(self, position: usize) -> Self {
        Self {
            edit: Some(position),
            ..self
        }
    }

    pub(crate) fn near(self, index: usize) -> Self {
        Self {
            near: Some(index),
            ..self
        }
    }
}
