//! The steps of ATIF, whether saved as one document or, as plugsuits streams them, one to a line.

use serde_json::Value;

use super::{Context, Flag, Gap, items, text_of};

pub(super) fn read(record: &Value, context: &mut Context) -> bool {
    if record["type"] == "metadata" && record["agent"].is_object() {
        context.note_session(&record["session_id"]);
        context.note_model(&record["agent"]["model_name"]);
        return true;
    }
    if record["type"] != "step" && record["step_id"].is_null() {
        return false;
    }
    context.note_model(&record["model_name"]);
    if record["source"] == "user" {
        context.gap(Gap::User);
    }
    for call in items(&record["tool_calls"]) {
        context.call(
            &call["tool_call_id"],
            &call["function_name"],
            &call["arguments"],
            &Value::Null,
        );
    }
    for result in items(&record["observation"]["results"]) {
        context.result(
            &result["source_call_id"],
            text_of(&result["content"]),
            Flag::Absent,
        );
    }
    true
}
