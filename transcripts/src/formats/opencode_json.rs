//! The messages of opencode's JSON export.

use serde_json::Value;

use super::{Context, Flag, Gap, items, text_of};

pub(super) fn read(message: &Value, context: &mut Context) -> bool {
    if !message["parts"].is_array() || !message["info"].is_object() {
        return false;
    }
    context.note_model(&message["info"]["modelID"]);
    if message["info"]["role"] == "user" {
        context.gap(Gap::User);
    }
    for part in items(&message["parts"])
        .iter()
        .filter(|part| part["type"] == "tool")
    {
        let id = &part["callID"];
        let state = &part["state"];
        context.call(id, &part["tool"], &state["input"], &message["info"]["id"]);
        match state["status"].as_str() {
            Some("completed") => context.result(id, text_of(&state["output"]), Flag::NoError),
            Some("error") => context.result(id, text_of(&state["error"]), Flag::Error),
            _ => {}
        }
    }
    true
}
