//! The rollouts of Codex CLI.

use serde_json::{Value, json};

use super::{Context, Flag, text_of};

pub(super) fn read(record: &Value, context: &mut Context) -> bool {
    let payload = &record["payload"];
    let id = &payload["call_id"];
    let kinds = [&record["type"], &payload["type"]].map(|kind| kind.as_str().unwrap_or_default());
    match kinds {
        ["session_meta", _] => context.note_session(&payload["id"]),
        ["turn_context", _] => context.note_model(&payload["model"]),
        ["response_item", "function_call"] => {
            context.call(id, &payload["name"], &payload["arguments"], &Value::Null)
        }
        ["response_item", "custom_tool_call"] => context.call(
            id,
            &payload["name"],
            &json!({"input": payload["input"]}),
            &Value::Null,
        ),
        [
            "response_item",
            "function_call_output" | "custom_tool_call_output",
        ] => context.result(id, output_text(&payload["output"]), Flag::Absent),
        // This repeats the output, with a flag. Whichever of the two comes first answers the call.
        ["event_msg", "mcp_tool_call_end"] => {
            let result = &payload["result"];
            match result["Err"].as_str() {
                Some(error) => context.result(id, error.into(), Flag::Error),
                None => {
                    let flag = Flag::error_if(result["Ok"]["isError"] == true);
                    context.result(id, text_of(&result["Ok"]["content"]), flag)
                }
            }
        }
        ["response_item" | "event_msg", _] => {}
        _ => return false,
    }
    payload.is_object()
}

/// An MCP tool's blocks come as JSON in a string, which may follow a line about the time taken.
fn output_text(output: &Value) -> String {
    let text = text_of(output);
    let body = match text.split_once("\nOutput:\n") {
        Some((heading, body)) if heading.contains("Wall time:") => body,
        _ => &text,
    };
    match serde_json::from_str(body) {
        Ok(blocks @ Value::Array(_)) => text_of(&blocks),
        Ok(Value::Object(fields)) if fields.contains_key("output") => text_of(&fields["output"]),
        _ => body.to_owned(),
    }
}
