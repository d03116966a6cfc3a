//! What every format of log is read as.

use std::collections::HashSet;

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
    /// The folder from which its relative paths start, if the transcript says.
    pub(crate) folder: Option<String>,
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

/// A time in which files may have changed, with nothing in the log to show it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Gap {
    /// The user had the floor.
    User,
    /// A shell command ran, or a tool that could do as much.
    Command,
    /// A shell command ran that is known only to look, such as `grep`.
    Look,
}

pub(crate) enum Event {
    NewSession,
    Gap(Gap),
    /// The host's own record of all that a file holds. The model does not see it.
    FileHolds {
        path: String,
        text: String,
    },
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
    pub(super) folder: Option<String>,
    /// The ids of Codex's calls so far. It logs some calls twice, and some only when they end.
    pub(super) announced: HashSet<String>,
    /// The time of the record, which tells one of Codex's calls from another with the same id.
    pub(super) time: Value,
    pub(super) script: Option<Script>,
    pub(crate) events: Vec<Event>,
}

/// A script of Codex's that is still running.
pub(super) struct Script {
    pub(super) id: Value,
    pub(super) code: String,
    pub(super) place: String,
    pub(super) has_logged_a_command: bool,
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
