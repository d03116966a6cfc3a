//! The formats of transcript. Each turns its own records into calls and results, and takes no other's.

mod atif;
mod benchmark;
mod claude_code;
mod codex;
mod codex_script;
mod event;
mod opencode_json;
pub(super) mod opencode_markdown;
mod pi;
mod plugsuits;

use serde_json::Value;

use super::lossy_json;
pub(super) use event::Context;
pub(super) use event::Event;
pub(super) use event::Flag;
pub(super) use event::Gap;
pub(super) use event::LoggedCall;
use event::items;
use event::text_of;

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

    fn note_folder(&mut self, folder: &Value) {
        if let Some(folder) = folder.as_str() {
            self.folder = Some(folder.into());
        }
    }

    fn gap(&mut self, gap: Gap) {
        self.events.push(Event::Gap(gap));
    }

    fn note_session(&mut self, id: &Value) {
        if id.is_string() && id.as_str() != self.session.as_deref() {
            self.session = id.as_str().map(String::from);
            self.events.push(Event::NewSession);
        }
    }

    fn call(&mut self, id: &Value, name: &Value, arguments: &Value, identity: &Value) {
        let as_text = arguments.as_str().map(str::as_bytes);
        let arguments = match as_text.map(lossy_json::parse) {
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
            folder: self.folder.clone(),
            identity: identity.as_str().map(|identity| format!("{identity} {id}")),
        }));
    }

    fn result(&mut self, id: &Value, text: String, flag: Flag) {
        let id = id.to_string();
        self.events.push(Event::Result { id, text, flag });
    }
}
