//! The session logs of pi and oh-my-pi. The patch language of the latter is in `model_call`.

use serde_json::Value;

use super::{Context, Flag, Gap, items, text_of};

pub(super) fn read(record: &Value, context: &mut Context) -> bool {
    if record["type"] == "session" {
        context.note_session(&record["id"]);
        context.note_folder(&record["cwd"]);
        return true;
    }
    let message = &record["message"];
    if record["type"] != "message" || !message["role"].is_string() {
        return false;
    }
    context.note_model(&message["model"]);
    match message["role"].as_str() {
        Some("user") => context.gap(Gap::User),
        Some("bashExecution" | "pythonExecution") => context.gap(Gap::Command),
        _ => {}
    }
    for block in items(&message["content"])
        .iter()
        .filter(|block| block["type"] == "toolCall")
    {
        context.call(
            &block["id"],
            &block["name"],
            &block["arguments"],
            &record["timestamp"],
        );
    }
    if message["role"] == "toolResult" {
        let flag = Flag::error_if(message["isError"] == true);
        context.result(&message["toolCallId"], text_of(&message["content"]), flag);
    }
    true
}
