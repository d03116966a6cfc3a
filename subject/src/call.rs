//! One call to a subject, its answer, and the ways in which it can fail to give one.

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
    /// The keys for which the reference engine refused the call. Other subjects do not say.
    #[serde(skip)]
    #[doc(hidden)]
    pub foreign_keys: Vec<String>,
    /// The refusal is JSON-RPC's error for an uncaught exception.
    #[serde(skip)]
    #[doc(hidden)]
    pub is_exception: bool,
    /// The subject printed bytes that are not UTF-8, so that U+FFFD in the text may be hashlab's own.
    #[serde(skip)]
    #[doc(hidden)]
    pub was_not_utf8: bool,
    /// An MCP result's `structuredContent`, as JSON.
    #[serde(skip)]
    #[doc(hidden)]
    pub structured: Option<String>,
    /// The codes of its warnings, if the subject says.
    pub warnings: Vec<String>,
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

/// One of a subject's tools, as the subject itself describes it.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct ToolInfo {
    pub name: String,
    pub description: String,
    /// The JSON Schema of its arguments, or null if the subject gives none.
    pub schema: Value,
}

impl ToolInfo {
    /// Whether its input is one text, and not an object of arguments.
    pub fn takes_bare_text(&self) -> bool {
        self.schema["type"] == "string"
    }

    /// Such as `read(path, offset)`.
    pub fn signature(&self) -> String {
        let Some(properties) = self.schema["properties"].as_object() else {
            return self.name.clone();
        };
        let names: Vec<_> = properties.keys().map(String::as_str).collect();
        format!("{}({})", self.name, names.join(", "))
    }
}

/// One call, ready to send.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Call {
    pub tool: String,
    /// An object, a list of words for a command, or a string: bare text, or arguments that are not JSON.
    pub arguments: Value,
    pub stdin: Option<String>,
    /// The text of a temporary file, whose path takes the place of `{{file}}`.
    pub file: Option<String>,
}

impl std::fmt::Display for Call {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let arguments = match &self.arguments {
            Value::String(not_json) => not_json.clone(),
            json => json.to_string(),
        };
        let mut parts = vec![self.tool.as_str(), &arguments];
        parts.extend(self.stdin.as_deref());
        parts.extend(self.file.as_deref());
        parts.retain(|part| !part.is_empty());
        // As it is sent, so that a reader can send it too.
        out.write_str(
            &parts
                .join(" ")
                .replace(hashlab_corpus::HALF_A_PAIR, r"\ud83d"),
        )
    }
}

/// Why a step gave no response.
#[derive(Debug)]
pub enum Failure {
    /// The subject cannot be asked.
    Unsupported(String),
    /// Its design leaves no room for the slip that the step states.
    Impossible,
    /// It read the file and did not show a row that the step needs.
    NoRow(usize),
    /// It answered with JSON-RPC's error for an uncaught exception.
    Exception(String),
    /// It panicked, exited or broke its protocol.
    Crashed(String),
    /// It did not answer in time.
    TimedOut(String),
    /// The harness or an adapter is at fault, so there is no verdict.
    Harness(anyhow::Error),
}

impl Failure {
    pub fn unsupported(reason: &str) -> Self {
        Self::Unsupported(reason.into())
    }

    pub fn panicked(payload: Box<dyn std::any::Any + Send>) -> Self {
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
