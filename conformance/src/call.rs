//! What the runner needs of a subject: a place for files, and a way to call it.

use hashlab_corpus::Case;
use hashlab_engine::Bytes;
use serde::Deserialize;
use serde_json::Value;

/// A hashline tool written in Rust, to be tested inside its own `cargo test`.
pub trait Tool: Send {
    /// Carries out one call on the files in the folder that the tool was made with. A panic is a `crashed` verdict.
    fn call(&mut self, tool: &str, arguments: &Value) -> Response;
}

/// A subject's answer to one call.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Response {
    /// What a model would see.
    pub text: String,
    /// The call was refused.
    pub refused: bool,
    /// `ok`, `applied`, `unchanged` or `refused`, if the subject says.
    pub outcome: Option<String>,
    /// The kind of refusal, if the subject says.
    pub kind: Option<String>,
    /// Its published code, if the subject says.
    pub code: Option<String>,
    /// The escalation level, if the subject says.
    pub escalation: Option<String>,
    /// The repair rules that fired, if the subject says.
    pub rules: Vec<String>,
    /// The recovery layers that fired, if the subject says.
    pub layers: Vec<String>,
}

impl Response {
    /// A call that went ahead.
    pub fn done(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// A call that was refused.
    pub fn refused(text: impl Into<String>) -> Self {
        Self {
            refused: true,
            ..Self::done(text)
        }
    }
}

/// One call, ready to send.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Call {
    pub(crate) tool: String,
    /// An object, a list of words for a command, or a string if the model's arguments were not JSON.
    pub(crate) arguments: Value,
    pub(crate) stdin: Option<String>,
    /// The text of a temporary file, whose path takes the place of `{{file}}`.
    pub(crate) file: Option<String>,
}

/// Why a step gave no response.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The subject cannot be asked.
    Unsupported(String),
    /// It read the file and did not show a row that the step needs.
    NoRow(usize),
    /// It panicked, exited or broke its protocol.
    Crashed(String),
    /// It did not answer in time.
    TimedOut(String),
    /// The harness or an adapter is at fault, so there is no verdict.
    Harness(anyhow::Error),
}

impl Failure {
    pub(crate) fn unsupported(reason: &str) -> Self {
        Self::Unsupported(reason.into())
    }

    pub(crate) fn panicked(payload: Box<dyn std::any::Any + Send>) -> Self {
        let message = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        Self::Crashed(format!("it panicked: {}", message.unwrap_or("no message")))
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Harness(anyhow::Error::new(error).context("cannot use the scratch folder"))
    }
}

pub(crate) trait Connection: Send {
    /// Starts a case with no files, and no state from an earlier one.
    fn begin(&mut self, case: &Case) -> Result<(), Failure>;

    /// How a call spells one of the case's paths.
    fn spell(&self, path: &str) -> String;

    /// Sets or deletes a file behind the subject's back.
    fn put(&mut self, path: &str, bytes: Option<&Bytes>) -> Result<(), Failure>;

    fn get(&self, path: &str) -> Result<Option<Bytes>, Failure>;

    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure>;

    /// Whether the subject has a tool, as far as can be told.
    fn offers(&self, _tool: &str) -> bool {
        true
    }

    /// Whether an earlier case could have left state behind, in which case the next one gets a new process.
    fn restart_if_in_doubt(&mut self) -> bool {
        false
    }

    /// Ends its process, so that the next case gets a new one.
    fn stop(&mut self) {}

    /// Starts a new process for the next case, and keeps its raw messages.
    fn start_tracing(&mut self) {}

    /// The raw messages so far, as they crossed the pipes.
    fn take_trace(&mut self) -> Vec<String> {
        Vec::new()
    }
}
