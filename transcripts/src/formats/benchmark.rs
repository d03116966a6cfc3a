//! The traces of pi-edit-benchmark: one document for each run, with its grader's verdict.

use serde_json::Value;

use super::{Context, Event, Flag, items, text_of};

pub(super) fn read_header(header: &Value, context: &mut Context) -> Option<Event> {
    context.note_model(&header["modelId"]);
    context.tool = header["contenderId"].as_str().map(String::from);
    let graded = Event::Graded {
        expected: header["expectedContent"].as_str()?.into(),
        actual: header["actualContent"].as_str()?.into(),
    };
    (header["pass"] == false).then_some(graded)
}

pub(super) fn read(message: &Value, context: &mut Context) -> bool {
    // OpenAI's chat messages have the same roles, with their calls under other keys.
    if !message["toolCalls"].is_array() && message["toolCallId"].is_null() {
        return context.tool.is_some() && message["role"].is_string();
    }
    for call in items(&message["toolCalls"]) {
        context.call(&call["id"], &call["name"], &call["arguments"], &Value::Null);
    }
    if message["role"] == "tool" {
        // Its runner puts `Error:` in front of whatever a tool throws.
        context.result(
            &message["toolCallId"],
            text_of(&message["content"]),
            Flag::NoError,
        );
    }
    true
}
