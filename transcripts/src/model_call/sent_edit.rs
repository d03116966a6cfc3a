//! One edit, as a model sent it.

use serde_json::{Map, Value};

/// Schemas in which an edit is an object under the name of its operation.
pub(super) const WRAPPERS: [&str; 5] = [
    "set_line",
    "replace_lines",
    "insert_after",
    "insert_before",
    "replace",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Op {
    Replace,
    After,
    Before,
}

/// One edit of a call.
#[derive(Debug, Clone, PartialEq)]
pub struct SentEdit {
    pub op: Op,
    pub start: Option<String>,
    pub end: Option<String>,
    /// The text to find, in place of anchors.
    pub search: Option<String>,
    /// The new text as it was sent, if it was one string.
    pub text: Option<String>,
    /// None if the call has no new text.
    pub lines: Option<Vec<String>>,
}

pub(super) type Object = Map<String, Value>;
