//! Streams the calls and results out of a transcript, in any of the three known formats.

use std::fmt;
use std::io::{BufRead, Read, Seek};

use anyhow::Result;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

/// The reasons to skip a whole file.
pub(crate) const UNUSABLE: [&str; 2] = [
    "files that are not JSON in UTF-8",
    "files in no known transcript format",
];
const MAX_RECORD_BYTES: u64 = 32 << 20;
const BOM: &[u8] = b"\xef\xbb\xbf";

#[derive(Debug, Clone)]
pub(super) struct Call {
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
    Call(Call),
    Result {
        id: String,
        text: String,
        is_error: bool,
    },
    Skipped {
        reason: &'static str,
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
        read_document(name, input, &mut context, sink)
    } else {
        read_lines(name, input, &mut context, sink)
    }?;
    match first_value {
        _ if context.is_known => Ok(()),
        Err(error) if !error.is_data() => sink(Event::Skipped {
            reason: UNUSABLE[0],
            place: format!("{name}:{}", error.line()),
        }),
        _ => sink(Event::Skipped {
            reason: UNUSABLE[1],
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
        if (&mut input)
            .take(MAX_RECORD_BYTES)
            .read_until(b'\n', &mut line)?
            == 0
        {
            break;
        }
        let place = format!("{name}:{number}");
        let reason = match serde_json::from_slice(&line) {
            _ if line.trim_ascii().is_empty() => continue,
            Ok(record) => {
                events(&record, &place, context)
                    .into_iter()
                    .try_for_each(&mut *sink)?;
                continue;
            }
            Err(_) if line.ends_with(b"\n") => "lines that are not JSON",
            Err(_) if input.skip_until(b'\n')? > 0 => "lines over the limit of 32 MiB",
            Err(_) => "cut-off last lines",
        };
        sink(Event::Skipped { reason, place })?;
    }
    Ok(())
}

fn read_document(name: &str, input: impl BufRead, context: &mut Context, sink: Sink) -> Result<()> {
    let (mut number, mut stopped) = (0, Ok(()));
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
            reason: "traces that break off",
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

fn events(record: &Value, place: &str, context: &mut Context) -> Vec<Event> {
    let string = |value: &Value| value.as_str().map(String::from);
    let message = record
        .get("message")
        .filter(|message| message.is_object())
        .unwrap_or(record);
    let mut events = Vec::new();
    let session = string(&record["sessionId"])
        .or_else(|| string(&record["id"]).filter(|_| record["type"] == "session"));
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
    context.model = models.into_iter().find_map(string).or(context.model.take());
    let call = |id: &Value, name: &Value, arguments: &Value| {
        let decoded = arguments
            .as_str()
            .and_then(|text| serde_json::from_str::<Value>(text).ok())
            .filter(Value::is_object);
        Event::Call(Call {
            id: id.to_string(),
            arguments: decoded.unwrap_or_else(|| arguments.clone()),
            model: context.model.clone().unwrap_or("unknown".into()),
            tool: context
                .tool
                .clone()
                .or_else(|| string(name))
                .unwrap_or("unknown".into()),
            place: place.into(),
        })
    };
    let result = |id: &Value, text: String, is_error| Event::Result {
        id: id.to_string(),
        text,
        is_error,
    };
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    match (record["type"].as_str(), message["role"].as_str()) {
        (Some("tool_call"), _) => events.push(call(
            &record["tool_call_id"],
            &record["tool_name"],
            &record["tool_input"],
        )),
        (Some("tool_result"), _) => {
            let (output, error) = (text_of(&record["output"]), text_of(&record["error"]));
            let is_error = !error.is_empty()
                || record["error"] == true
                || record["exit_code"].as_i64().is_some_and(|code| code != 0);
            events.push(result(
                &record["tool_call_id"],
                if error.is_empty() || error == output {
                    output
                } else {
                    format!("{error}\n{output}")
                },
                is_error,
            ));
        }
        (Some("step"), _) => {
            events.extend(list(&record["tool_calls"]).iter().map(|each| {
                call(
                    &each["tool_call_id"],
                    &each["function_name"],
                    &each["arguments"],
                )
            }));
            events.extend(
                list(&record["observation"]["results"])
                    .iter()
                    .map(|each| result(&each["source_call_id"], text_of(&each["content"]), false)),
            );
        }
        (_, Some("assistant")) => {
            let blocks = list(&message["content"])
                .into_iter()
                .filter(|block| block["type"] == "toolCall");
            events.extend(
                blocks
                    .chain(list(&message["toolCalls"]))
                    .map(|each| call(&each["id"], &each["name"], &each["arguments"])),
            );
        }
        (_, Some("tool" | "toolResult")) => events.push(result(
            &message["toolCallId"],
            text_of(&message["content"]),
            message["isError"] == true,
        )),
        _ => {}
    }
    context.is_known |= !events.is_empty() || message["role"].is_string();
    events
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
