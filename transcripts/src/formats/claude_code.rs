//! The session logs of Claude Code.

use serde_json::Value;

use super::{Context, Event, Flag, Gap, items, text_of};

pub(super) fn read(record: &Value, context: &mut Context) -> bool {
    // A subagent's messages come inside reports of its progress.
    if record["type"] == "progress" && record["data"]["type"] == "agent_progress" {
        return read(&record["data"]["message"], context);
    }
    let message = &record["message"];
    if !message.is_object() || (record["type"] != "user" && record["type"] != "assistant") {
        return false;
    }
    context.note_session(&record["sessionId"]);
    context.note_model(&message["model"]);
    context.note_folder(&record["cwd"]);
    let blocks = items(&message["content"]);
    if record["type"] == "user" && blocks.iter().all(|block| block["type"] != "tool_result") {
        context.gap(Gap::User);
    }
    let details = &record["toolUseResult"];
    if let Some(path) = details["filePath"].as_str()
        && let Some(text) = details["originalFile"].as_str()
        && !text.is_empty()
    {
        let (path, text) = (path.into(), text.into());
        context.events.push(Event::FileHolds { path, text });
    }
    for block in blocks {
        if block["type"] == "tool_use" {
            context.call(
                &block["id"],
                &block["name"],
                &block["input"],
                &record["uuid"],
            );
        } else if block["type"] == "tool_result" {
            let flag = Flag::error_if(block["is_error"] == true);
            let text = without_reminders(text_of(&block["content"]));
            context.result(&block["tool_use_id"], text, flag);
        }
    }
    true
}

/// The host adds notes to a reply, and some have rows of other files.
fn without_reminders(mut reply: String) -> String {
    if let Some(start) = reply.find("\n<system-reminder>") {
        reply.truncate(start);
    }
    reply
}
