//! A large text, written compactly as a list of parts.

use std::sync::{Arc, OnceLock};

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Encoding;

/// The largest file that a case may make.
pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;
/// Each line costs the oracle some tens of bytes, so their number has a limit of its own.
pub(crate) const MAX_LINES: usize = 2 << 20;
/// A power of two, so that the line at any offset is easy to work out.
const FILLER_ROW_BYTES: usize = 64;

/// One part of a text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// The offset in bytes that `text` starts at. Numbered rows of 64 bytes fill the file up to there.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<usize>,
    /// Those rows end in CRLF.
    #[serde(skip_serializing_if = "is_default")]
    pub crlf: bool,
    /// The text. `{n}` is the number of the line that this copy of it starts on.
    pub text: String,
    /// How many copies of the text there are, if not one.
    #[serde(skip_serializing_if = "is_default")]
    pub times: Option<usize>,
}

/// The parts of a text, which is made when it is first needed.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Recipe {
    parts: Vec<Part>,
    #[serde(skip)]
    made: OnceLock<Result<Arc<str>, String>>,
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Recipe {
    /// Whether it has no parts, and so stands for no file.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub(crate) fn text(&self, encoding: Encoding) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        self.make(encoding).ok()
    }

    /// The text, or why it cannot be made.
    pub(crate) fn make(&self, encoding: Encoding) -> Result<&str, &str> {
        match self.made.get_or_init(|| make(&self.parts, encoding)) {
            Ok(text) => Ok(text),
            Err(reason) => Err(reason),
        }
    }
}

fn make(parts: &[Part], encoding: Encoding) -> Result<Arc<str>, String> {
    let mut draft = Draft {
        text: String::new(),
        bytes: 0,
        line: 1,
        encoding,
    };
    for part in parts {
        if let Some(offset) = part.at {
            draft.fill_to(offset, if part.crlf { "\r\n" } else { "\n" })?;
        }
        if part.text.is_empty() {
            continue;
        }
        let is_numbered = part.text.contains("{n}");
        for _ in 0..part.times.unwrap_or(1) {
            if is_numbered {
                draft.push(&part.text.replace("{n}", &draft.line.to_string()))?;
            } else {
                draft.push(&part.text)?;
            }
        }
    }
    Ok(draft.text.into())
}

struct Draft {
    text: String,
    /// The size of the text in its encoding.
    bytes: usize,
    /// The number of the line that the next character goes on.
    line: usize,
    encoding: Encoding,
}

impl Draft {
    fn push(&mut self, more: &str) -> Result<(), String> {
        self.bytes += match self.encoding {
            Encoding::Utf8 => more.len(),
            Encoding::Latin1 => more.chars().count(),
        };
        self.line += memchr::memchr_iter(b'\n', more.as_bytes()).count();
        check_size(self.bytes, self.line)?;
        self.text += more;
        Ok(())
    }

    fn fill_to(&mut self, offset: usize, ending: &str) -> Result<(), String> {
        if offset < self.bytes {
            return Err(format!(
                "`at` is {offset}, and the parts before it already fill {} bytes",
                self.bytes
            ));
        }
        let width = FILLER_ROW_BYTES - ending.len();
        while self.bytes < offset {
            let mut row = format!("{:_<width$}", format!("row {} ", self.line));
            let room = offset - self.bytes;
            if room >= FILLER_ROW_BYTES {
                row += ending;
            } else {
                // The last row is left open for the part's own text, and never gets half an ending.
                row.push('_');
                row.truncate(room);
            }
            self.push(&row)?;
        }
        Ok(())
    }
}

pub(crate) fn check_size(bytes: usize, lines: usize) -> Result<(), String> {
    if bytes > MAX_FILE_BYTES {
        return Err(format!(
            "the file grows past the limit of {} MiB",
            MAX_FILE_BYTES >> 20
        ));
    }
    if lines > MAX_LINES {
        return Err(format!(
            "the file grows past the limit of {MAX_LINES} lines"
        ));
    }
    Ok(())
}
