//! The rollouts of Codex CLI.

use serde_json::{Value, json};

use super::{Context, Flag, Gap, codex_script, items, text_of};

pub(super) fn read(record: &Value, context: &mut Context) -> bool {
    let payload = &record["payload"];
    let id = &payload["call_id"];
    let name = &payload["name"];
    let kinds = [&record["type"], &payload["type"]].map(|kind| kind.as_str().unwrap_or_default());
    context.time = record["timestamp"].clone();
    match kinds {
        ["session_meta", _] => {
            context.note_session(&payload["id"]);
            context.note_folder(&payload["cwd"]);
        }
        ["turn_context", _] => {
            context.note_model(&payload["model"]);
            context.note_folder(&payload["cwd"]);
        }
        ["response_item", "function_call"] => call(id, name, &payload["arguments"], context),
        ["response_item", "custom_tool_call"] if name == "exec" => {
            codex_script::start(id, &payload["input"], context)
        }
        ["response_item", "custom_tool_call"] => {
            call(id, name, &json!({"input": payload["input"]}), context)
        }
        ["response_item", "local_shell_call"] => context.gap(Gap::Command),
        [
            "response_item",
            "function_call_output" | "custom_tool_call_output",
        ] => {
            let output = text_of(&payload["output"]);
            codex_script::end(id, &output, context);
            let (text, flag) = unwrapped(&output);
            context.result(id, text, flag);
        }
        ["event_msg", "user_message"] => context.gap(Gap::User),
        ["event_msg", "mcp_tool_call_end"] => {
            let (sent, result) = (&payload["invocation"], &payload["result"]);
            mcp_call(id, sent, &result["Ok"], &result["Err"], context);
        }
        ["event_msg", "item_completed"] => read_item(&payload["item"], context),
        ["response_item" | "event_msg", _] => {}
        _ => return false,
    }
    payload.is_object()
}

fn call(id: &Value, name: &Value, arguments: &Value, context: &mut Context) {
    context.announced.insert(id.to_string());
    context.call(id, name, arguments, &context.time.clone());
}

/// A call that a script makes is logged only as an item, once it has ended.
fn read_item(item: &Value, context: &mut Context) {
    let id = &item["id"];
    let is_new = !context.announced.contains(&id.to_string());
    match item["type"].as_str().unwrap_or_default() {
        "UserMessage" => context.gap(Gap::User),
        "McpToolCall" => mcp_call(
            id,
            item,
            &item["result"],
            &item["error"]["message"],
            context,
        ),
        "CommandExecution" if is_new => {
            codex_script::note_command(context);
            let folder = item["cwd"]
                .as_str()
                .map(|url| url.trim_start_matches("file://"));
            let arguments = json!({"command": item["command"], "workdir": folder});
            call(id, &json!("shell"), &arguments, context);
            let flag = Flag::error_if(item["exit_code"] != 0);
            context.result(id, text_of(&item["aggregated_output"]), flag);
        }
        // The item does not have the patch. Its files are enough to count it, and to know that they changed.
        "FileChange" if is_new => {
            let changes = item["changes"].as_object().into_iter().flatten();
            let headers = changes.map(|(path, _)| format!("*** Update File: {path}\n"));
            let arguments = json!({"input": headers.collect::<String>()});
            call(id, &json!("apply_patch"), &arguments, context);
            match item["status"].as_str() {
                Some("completed") => context.result(id, text_of(&item["stdout"]), Flag::NoError),
                Some("declined") => context.result(id, "declined by user".into(), Flag::Error),
                _ => context.result(id, text_of(&item["stderr"]), Flag::Error),
            }
        }
        _ => {}
    }
}

/// The call's output may come again, without a flag. Whichever of the two comes first answers the call.
fn mcp_call(id: &Value, sent: &Value, result: &Value, error: &Value, context: &mut Context) {
    if !context.announced.contains(&id.to_string()) {
        call(id, &sent["tool"], &sent["arguments"], context);
    }
    match error.as_str() {
        Some(error) => context.result(id, error.into(), Flag::Error),
        None => {
            let flag = Flag::error_if(result["isError"] == true || sent["status"] == "failed");
            context.result(id, text_of(&result["content"]), flag);
        }
    }
}

/// A tool's own words, which may follow lines about the time taken, and may be JSON in a string.
fn unwrapped(output: &str) -> (String, Flag) {
    let (heading, body) = match output.split_once("\nOutput:\n") {
        Some((heading, body)) if heading.contains("Wall time:") => (heading, body),
        _ => ("", output),
    };
    let is_about_a_process =
        |line: &&str| line.starts_with("Exit code") || line.starts_with("Process ");
    if let Some(status) = heading.lines().find(is_about_a_process) {
        let has_ended_well = ["Exit code: 0", "Process exited with code 0"].contains(&status);
        return (body.into(), Flag::error_if(!has_ended_well));
    }
    let decoded: Value = serde_json::from_str(body).unwrap_or_default();
    if !items(&decoded).is_empty() {
        (text_of(&decoded), Flag::Absent)
    } else if let Some(text) = decoded.get("output") {
        let exit_code = decoded["metadata"]["exit_code"].as_i64();
        let flag = exit_code.map_or(Flag::Absent, |code| Flag::error_if(code != 0));
        (text_of(text), flag)
    } else {
        (body.into(), Flag::Absent)
    }
}
