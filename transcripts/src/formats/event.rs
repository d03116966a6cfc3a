//! What every format of log is read as.

use serde_json::Value;

use super::super::skipped::Reason;

#[derive(Debug, Clone)]
pub(crate) struct LoggedCall {
    pub(crate) id: String,
    pub(crate) name: String,
    /// An object, or the text as sent if it is not valid JSON.
    pub(crate) arguments: Value,
    pub(crate) model: String,
    /// The program that it was sent to if the transcript says, or else the name called.
    pub(crate) tool: String,
    pub(crate) place: String,
    /// What it keeps when a session is forked or resumed into another log.
    pub(crate) identity: Option<String>,
}

/// What a log says about whether a call failed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Flag {
    Error,
    NoError,
    /// The format has no flag, so only the words tell.
    Absent,
}

impl Flag {
    pub(super) fn error_if(has_failed: bool) -> Self {
        if has_failed {
            Self::Error
        } else {
            Self::NoError
        }
    }
}

pub(crate) enum Event {
    NewSession,
    Call(LoggedCall),
    Result {
        id: String,
        text: String,
        flag: Flag,
    },
    /// A benchmark's grader failed the run, and says what the file should hold and what it did.
    Graded {
        expected: String,
        actual: String,
    },
    Skipped {
        reason: Reason,
        place: String,
    },
}

/// One record, with what earlier ones have said.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) place: String,
    pub(super) model: Option<String>,
    pub(super) tool: Option<String>,
    pub(super) session: Option<String>,
    pub(crate) events: Vec<Event>,
}

/// The text of a string, a text block or a list of blocks.
pub(super) fn text_of(content: &Value) -> String {
    match content {
        Value::Array(blocks) => blocks.iter().map(text_of).collect::<Vec<_>>().join("\n"),
        Value::Object(block) => block.get("text").map(text_of).unwrap_or_default(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}
