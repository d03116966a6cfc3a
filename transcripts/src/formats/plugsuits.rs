//! The trajectories of older builds of plugsuits. Newer ones write the steps of ATIF.

use serde_json::Value;

use super::{Context, Flag, Gap, text_of};

pub(super) fn read(record: &Value, context: &mut Context) -> bool {
    let is_talk = record["sessionId"].is_string() && record["content"].is_string();
    if record["type"] != "tool_call" && record["type"] != "tool_result" && !is_talk {
        return false;
    }
    context.note_session(&record["sessionId"]);
    context.note_model(&record["model"]);
    let id = &record["tool_call_id"];
    if record["type"] == "user" {
        context.gap(Gap::User);
    } else if record["type"] == "tool_call" {
        context.call(
            id,
            &record["tool_name"],
            &record["tool_input"],
            &Value::Null,
        );
    } else if record["type"] == "tool_result" {
        let output = text_of(&record["output"]);
        let error = text_of(&record["error"]);
        let exit_code = record["exit_code"].as_i64().unwrap_or(0);
        let has_failed = !error.is_empty() || record["error"] == true || exit_code != 0;
        let text = if error.is_empty() || error == output {
            output
        } else {
            format!("{error}\n{output}")
        };
        context.result(id, text, Flag::error_if(has_failed));
    }
    true
}
