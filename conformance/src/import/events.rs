//! Streams the calls and results out of a transcript, in any of the three known formats.

use std::fmt;
use std::io::{BufRead, Read, Seek};

use anyhow::Result;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::skipped::Reason;

const MAX_RECORD_BYTES: u64 = 32 << 20;
const BOM: &[u8] = b"\xef\xbb\xbf";

#[derive(Debug, Clone)]
pub(super) struct LoggedCall {
    pub(super) id: String,
    /// An object, or the text as sent if it is not valid JSON.
    pub(super) arguments: Value,
    pub(super) model: String,
    /// The program that it was sent to if the transcript says, or else the name called.
    pub(super) tool: String,
    pub(super) place: String,
}

pub(super) enum Event {
    NewSession,
    Call(LoggedCall),
    Result {
        id: String,
        text: String,
        is_error: bool,
    },
    Skipped {
        reason: Reason,
        place: String,
    },
}

type Sink<'a> = &'a mut dyn FnMut(Event) -> Result<()>;

/// What earlier records have said.
#[derive(Default)]
struct Context {
    model: Option<String>,
    tool: Option<String>,
    session: Option<String>,
    is_one_document: bool,
    /// Some record has had the form of a known transcript.
    is_known: bool,
}

pub(super) fn read(name: &str, mut input: impl BufRead + Seek, sink: Sink) -> Result<()> {
    let start = if input.fill_buf()?.starts_with(BOM) {
        BOM.len() as u64
    } else {
        0
    };
    let mut context = Context::default();
    // The first pass reads one JSON value. If that has messages, it is the whole transcript, and it names the model.
    input.seek(std::io::SeekFrom::Start(start))?;
    let first_value = serde_json::Deserializer::from_reader(&mut input).deserialize_map(Document {
        context: &mut context,
        each: None,
    });
    input.seek(std::io::SeekFrom::Start(start))?;
    if context.is_one_document {
        read_document(name, input, &mut context, sink)?;
    } else {
        read_lines(name, input, &mut context, sink)?;
    }
    if context.is_known {
        return Ok(());
    }
    match first_value {
        Err(error) if !error.is_data() => sink(Event::Skipped {
            reason: Reason::FileNotJson,
            place: format!("{name}:{}", error.line()),
        }),
        _ => sink(Event::Skipped {
            reason: Reason::FileInUnknownFormat,
            place: name.into(),
        }),
    }
}

fn read_lines(
    name: &str,
    mut input: impl BufRead,
    context: &mut Context,
    sink: Sink,
) -> Result<()> {
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        let length = (&mut input)
            .take(MAX_RECORD_BYTES)
            .read_until(b'\n', &mut line)?;
        if length == 0 {
            break;
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        let place = format!("{name}:{number}");
        if let Ok(record) = serde_json::from_slice(&line) {
            for event in events(&record, &place, context) {
                sink(event)?;
            }
            continue;
        }
        let reason = if line.ends_with(b"\n") {
            Reason::LineNotJson
        } else if input.skip_until(b'\n')? > 0 {
            Reason::LineTooLong
        } else {
            Reason::LastLineCutOff
        };
        sink(Event::Skipped { reason, place })?;
    }
    Ok(())
}

fn read_document(name: &str, input: impl BufRead, context: &mut Context, sink: Sink) -> Result<()> {
    let mut number = 0;
    // The parser cannot carry the sink's error, so that waits here.
    let mut stopped = Ok(());
    let mut each = |message: Value| {
        number += 1;
        stopped = events(&message, &format!("{name}, message {number}"), context)
            .into_iter()
            .try_for_each(&mut *sink);
        stopped.is_ok()
    };
    let parsed = serde_json::Deserializer::from_reader(input).deserialize_map(Document {
        context: &mut Context::default(),
        each: Some(&mut each),
    });
    stopped?;
    parsed.or_else(|error| {
        sink(Event::Skipped {
            reason: Reason::TraceCutOff,
            place: format!("{name}:{}", error.line()),
        })
    })
}

fn text_of(content: &Value) -> String {
    match content {
        Value::Array(blocks) => blocks.iter().map(text_of).collect::<Vec<_>>().join("\n"),
        Value::Object(block) => block.get("text").map(text_of).unwrap_or_default(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

fn string(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map(Vec::as_slice).unwrap_or_default()
}

fn events(record: &Value, place: &str, context: &mut Context) -> Vec<Event> {
    let message = if record["message"].is_object() {
        &record["message"]
    } else {
        record
    };
    let mut events = Vec::new();
    let session = session_of(record);
    if session.is_some() && session != context.session {
        context.session = session;
        events.push(Event::NewSession);
    }
    let models = [
        &message["model"],
        &record["modelId"],
        &record["model_name"],
        &record["agent"]["model_name"],
    ];
    if let Some(model) = models.into_iter().find_map(string) {
        context.model = Some(model);
    }

    let call = |holder: &Value, [id, name, arguments]: [&str; 3]| {
        Event::Call(logged_call(
            &holder[id],
            &holder[name],
            &holder[arguments],
            place,
            context,
        ))
    };
    match (record["type"].as_str(), message["role"].as_str()) {
        (Some("tool_call"), _) => {
            events.push(call(record, ["tool_call_id", "tool_name", "tool_input"]))
        }
        (Some("tool_result"), _) => events.push(tool_result(record)),
        (Some("step"), _) => {
            for each in items(&record["tool_calls"]) {
                events.push(call(each, ["tool_call_id", "function_name", "arguments"]));
            }
            for each in items(&record["observation"]["results"]) {
                events.push(Event::Result {
                    id: each["source_call_id"].to_string(),
                    text: text_of(&each["content"]),
                    is_error: false,
                });
            }
        }
        (_, Some("assistant")) => {
            let in_content = items(&message["content"])
                .iter()
                .filter(|block| block["type"] == "toolCall");
            for each in in_content.chain(items(&message["toolCalls"])) {
                events.push(call(each, ["id", "name", "arguments"]));
            }
        }
        (_, Some("tool" | "toolResult")) => events.push(Event::Result {
            id: message["toolCallId"].to_string(),
            text: text_of(&message["content"]),
            is_error: message["isError"] == true,
        }),
        _ => {}
    }
    context.is_known |= !events.is_empty() || message["role"].is_string();
    events
}

fn session_of(record: &Value) -> Option<String> {
    match string(&record["sessionId"]) {
        None if record["type"] == "session" => string(&record["id"]),
        session => session,
    }
}

fn logged_call(
    id: &Value,
    name: &Value,
    arguments: &Value,
    place: &str,
    context: &Context,
) -> LoggedCall {
    let arguments = match arguments.as_str().map(serde_json::from_str) {
        Some(Ok(decoded @ Value::Object(_))) => decoded,
        _ => arguments.clone(),
    };
    let tool = context.tool.clone().or_else(|| string(name));
    LoggedCall {
        id: id.to_string(),
        arguments,
        model: context.model.clone().unwrap_or("unknown".into()),
        tool: tool.unwrap_or("unknown".into()),
        place: place.into(),
    }
}

/// A record of the type `tool_result`, which has three ways to say that it failed.
fn tool_result(record: &Value) -> Event {
    let output = text_of(&record["output"]);
    let error = text_of(&record["error"]);
    let exit_code = record["exit_code"].as_i64().unwrap_or(0);
    let is_error = !error.is_empty() || record["error"] == true || exit_code != 0;
    let text = if error.is_empty() || error == output {
        output
    } else {
        format!("{error}\n{output}")
    };
    Event::Result {
        id: record["tool_call_id"].to_string(),
        text,
        is_error,
    }
}

/// A trace that is one JSON object. Its messages are handed over one at a time, so that it is never held whole.
struct Document<'a> {
    context: &'a mut Context,
    each: Option<&'a mut dyn FnMut(Value) -> bool>,
}

impl<'de> Visitor<'de> for Document<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a trace")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            self.context.is_one_document |= key == "messages";
            match (key.as_str(), &mut self.each) {
                ("messages", Some(each)) => fields.next_value_seed(Messages(*each))?,
                ("modelId", _) => self.context.model = fields.next_value()?,
                ("contenderId", _) => self.context.tool = fields.next_value()?,
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }
}

struct Messages<'a>(&'a mut dyn FnMut(Value) -> bool);

impl<'de> DeserializeSeed<'de> for Messages<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Messages<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of messages")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut messages: A) -> Result<(), A::Error> {
        while let Some(message) = messages.next_element()? {
            if !self.0(message) {
                return Err(A::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}
