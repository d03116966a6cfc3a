//! The one place where hashlab reads and writes YAML.
//!
//! Input is bounded, and every error names the file, the line and the nearest valid key.
//!
//! ```
//! let source = hashlab_yaml::Source::new("sizes.yaml", "- 1\n- two\n");
//! let error = source.parse::<Vec<u8>>().unwrap_err();
//! assert!(error.to_string().starts_with("sizes.yaml:2: "));
//! ```

#![warn(missing_docs)]

mod comments;
mod inputs;
mod limits;
mod locate;
mod merge_keys;
mod quoting;
mod suggest;

use std::io::Read;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use inputs::{is_input, note_input};
pub use limits::MAX_BYTES;
pub use quoting::quoted;
pub use suggest::{nearest, unknown};

/// What is wrong with a file, and where.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{file}{}: {message}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct Error {
    file: String,
    line: Option<usize>,
    message: String,
}

/// A wrong value in a tree of settings, before it is traced to a file.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{path}: {message}")]
#[non_exhaustive]
pub struct Invalid {
    /// Keys and list positions, joined by dots.
    pub path: String,
    /// What is wrong there.
    pub message: String,
}

impl Invalid {
    /// A fault at `path`.
    pub fn new(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            message: message.into(),
        }
    }

    /// The same fault, seen from the mapping that holds it under `key`.
    pub fn under(self, key: &str) -> Self {
        Self::new(format!("{key}.{}", self.path), self.message)
    }
}

/// The text of a YAML file, with the name to use in errors.
#[derive(Debug, Clone)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Text that is already in memory.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self {
            name: name.into(),
            text: text.strip_prefix('\u{feff}').unwrap_or(text).to_owned(),
        }
    }

    /// Reads a UTF-8 file of at most [`MAX_BYTES`].
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::read_up_to(path, MAX_BYTES)
    }

    /// Reads a UTF-8 file of a kind that has its own limit on size.
    pub fn read_up_to(path: &Path, max_bytes: usize) -> Result<Self, Error> {
        note_input(path);
        let unread = Self::new(path.display().to_string(), "");
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| unread.error(None, error.to_string()))?;
        limits::check_size(bytes.len(), max_bytes)
            .map_err(|message| unread.error(None, message))?;
        let text = str::from_utf8(&bytes)
            .map_err(|_| unread.error(None, "not UTF-8 text; save it as UTF-8"))?;
        Ok(Self::new(unread.name, text))
    }

    /// The name used in errors.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, without a byte order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Parses the file as a `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.parse_up_to(MAX_BYTES)
    }

    /// Parses a file of a kind that has its own limit on size.
    pub fn parse_up_to<T: DeserializeOwned>(&self, max_bytes: usize) -> Result<T, Error> {
        limits::check(&self.text, max_bytes).map_err(|message| self.error(None, message))?;
        if let Some(merged) = merge_keys::applied(&self.text) {
            let parsed =
                serde_path_to_error::deserialize(serde_yaml::Deserializer::from_str(&merged));
            return parsed.map_err(|error| self.blame(&invalid_of(error)));
        }
        serde_yaml::from_str(&self.text).map_err(|error| {
            let mut message = limits::explain(&error.to_string());
            if let Some(at) = error.location() {
                message = message.replacen(
                    &format!(" at line {} column {}", at.line(), at.column()),
                    "",
                    1,
                );
                message += suggest::pasted_cause(&self.text, at.line());
            }
            self.error(
                error.location().map(|at| at.line()),
                suggest::improve(message),
            )
        })
    }

    /// Parses the file as a tree that can be merged with others. Repeated keys are errors.
    pub fn tree(&self) -> Result<Value, Error> {
        self.as_json(self.parse()?)
    }

    fn as_json(&self, value: serde_yaml::Value) -> Result<Value, Error> {
        serde_json::to_value(value).map_err(|error| {
            let mut lines = self.text.lines().zip(1..);
            match lines.find(|(line, _)| suggest::has_bare_placeholder(line)) {
                Some((_, number)) => self.error(
                    Some(number),
                    suggest::QUOTE_PLACEHOLDERS.trim_start_matches("; "),
                ),
                None => self.error(None, error.to_string()),
            }
        })
    }

    /// The line of the value at a dotted path, if the file has one.
    pub fn line_of(&self, path: &str) -> Option<usize> {
        locate::line_of(&self.text, path)
    }

    /// An error in this file.
    pub fn error(&self, line: Option<usize>, message: impl Into<String>) -> Error {
        Error {
            file: self.name.clone(),
            line,
            message: message.into(),
        }
    }

    /// Places a fault at the line of its path, or of the nearest enclosing value that the file has.
    pub fn blame(&self, invalid: &Invalid) -> Error {
        let mut paths = std::iter::successors(Some(invalid.path.as_str()), |path| {
            Some(path.rsplit_once('.')?.0)
        });
        let message = if invalid.path.is_empty() {
            invalid.message.clone()
        } else {
            invalid.to_string()
        };
        self.error(paths.find_map(|path| self.line_of(path)), message)
    }
}

/// Converts a tree to a `T`, keeping the path of whatever does not fit.
pub fn from_tree<T: DeserializeOwned>(tree: &Value) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(tree).map_err(invalid_of)
}

fn invalid_of(error: serde_path_to_error::Error<impl std::fmt::Display>) -> Invalid {
    let path = error.path().to_string().replace('[', ".").replace(']', "");
    // The YAML parser adds a path of its own, and a place in the merged text that means nothing to a user.
    let message = error.into_inner().to_string();
    let message = message
        .rsplit_once(" at line 1 column ")
        .map_or(&*message, |(words, _)| {
            let after_path = words
                .split_once(": ")
                .filter(|(path, _)| !path.contains(' '));
            after_path.map_or(words, |(_, rest)| rest)
        });
    Invalid::new(path.trim_matches('.'), suggest::improve(message.to_owned()))
}

/// Writes a value as YAML, with enums as plain mappings so that [`from_tree`] reads it back.
///
/// # Panics
/// If the value has no JSON form, such as a map whose keys are not strings.
pub fn to_string(value: &impl Serialize) -> String {
    let tree = serde_json::to_value(value).expect("stored types have a JSON form");
    quoting::to_yaml(tree)
}

/// Lays `value` over `slot`: mappings merge key by key, and anything else replaces what was there.
pub fn merge(slot: &mut Value, value: Value) {
    match (slot, value) {
        (Value::Object(inherited), Value::Object(own)) => {
            for (key, value) in own {
                merge(inherited.entry(key).or_insert(Value::Null), value);
            }
        }
        (slot, value) => *slot = value,
    }
}

/// For `#[serde(skip_serializing_if)]`, so that a stored file has only what is particular to it.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
