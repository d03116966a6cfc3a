//! The formats of transcript. Each turns its own records into calls and results, and takes no other's.

mod atif;
mod benchmark;
mod claude_code;
mod codex;
mod opencode_json;
pub(super) mod opencode_markdown;
mod pi;
mod plugsuits;

use serde_json::Value;

use super::skipped::Reason;

#[derive(Debug, Clone)]
pub(super) struct LoggedCall {
    pub(super) id: String,
    pub(super) name: String,
    /// An object, or the text as sent if it is not valid JSON.
    pub(super) arguments: Value,
    pub(super) model: String,
    /// The program that it was sent to if the transcript says, or else the name called.
    pub(super) tool: String,
    pub(super) place: String,
    /// What it keeps when a session is forked or resumed into another log.
    pub(super) identity: Option<String>,
}

/// What a log says about whether a call failed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Flag {
    Error,
    NoError,
    /// The format has no flag, so only the words tell.
    Absent,
}

impl Flag {
    fn error_if(has_failed: bool) -> Self {
        if has_failed {
            Self::Error
        } else {
            Self::NoError
        }
    }
}

pub(super) enum Event {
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
pub(super) struct Context {
    pub(super) place: String,
    model: Option<String>,
    tool: Option<String>,
    session: Option<String>,
    pub(super) events: Vec<Event>,
}

/// Says whether a record is of its format, and notes the record's events.
type Format = fn(&Value, &mut Context) -> bool;

const FORMATS: [Format; 7] = [
    claude_code::read,
    pi::read,
    codex::read,
    plugsuits::read,
    atif::read,
    opencode_json::read,
    benchmark::read,
];

impl Context {
    /// Whether the record is of a known format.
    pub(super) fn read(&mut self, record: &Value) -> bool {
        FORMATS.iter().any(|format| format(record, self))
    }

    /// Takes the plain fields of a transcript that is one document, and gives the event that ends it, if any.
    pub(super) fn read_header(&mut self, header: &Value) -> Option<Event> {
        self.note_model(&header["agent"]["model_name"]);
        benchmark::read_header(header, self)
    }

    fn note_model(&mut self, model: &Value) {
        if let Some(model) = model.as_str() {
            self.model = Some(model.into());
        }
    }

    fn note_session(&mut self, id: &Value) {
        if id.is_string() && id.as_str() != self.session.as_deref() {
            self.session = id.as_str().map(String::from);
            self.events.push(Event::NewSession);
        }
    }

    fn call(&mut self, id: &Value, name: &Value, arguments: &Value, identity: &Value) {
        let arguments = match arguments.as_str().map(serde_json::from_str) {
            Some(Ok(decoded @ Value::Object(_))) => decoded,
            _ => arguments.clone(),
        };
        let name = name.as_str().unwrap_or("unknown");
        self.events.push(Event::Call(LoggedCall {
            id: id.to_string(),
            name: name.into(),
            arguments,
            model: self.model.clone().unwrap_or("unknown".into()),
            tool: self.tool.clone().unwrap_or(name.into()),
            place: self.place.clone(),
            identity: identity.as_str().map(|identity| format!("{identity} {id}")),
        }));
    }

    fn result(&mut self, id: &Value, text: String, flag: Flag) {
        let id = id.to_string();
        self.events.push(Event::Result { id, text, flag });
    }
}

/// The text of a string, a text block or a list of blocks.
fn text_of(content: &Value) -> String {
    match content {
        Value::Array(blocks) => blocks.iter().map(text_of).collect::<Vec<_>>().join("\n"),
        Value::Object(block) => block.get("text").map(text_of).unwrap_or_default(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}
