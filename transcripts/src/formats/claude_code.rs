//! The session logs of Claude Code.

use serde_json::Value;

use super::{Context, Flag, items, text_of};

pub(super) fn read(record: &Value, context: &mut Context) -> bool {
    let message = &record["message"];
    if !message.is_object() || (record["type"] != "user" && record["type"] != "assistant") {
        return false;
    }
    context.note_session(&record["sessionId"]);
    context.note_model(&message["model"]);
    for block in items(&message["content"]) {
        if block["type"] == "tool_use" {
            context.call(
                &block["id"],
                &block["name"],
                &block["input"],
                &record["uuid"],
            );
        } else if block["type"] == "tool_result" {
            let flag = Flag::error_if(block["is_error"] == true);
            context.result(&block["tool_use_id"], text_of(&block["content"]), flag);
        }
    }
    true
}
