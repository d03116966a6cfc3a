//! Writes what a model would answer, in the protocol of the request.

use serde_json::{Value, json};

use super::request::{NAMESPACE_MARK, Protocol, Request};
use crate::call::{Call, Failure};
use crate::transport::surrogates::with_halves;

/// Enough for an agent that wants a title or a summary.
const WORD: &str = "Noted.";

/// One call, with the id by which its result will be known.
pub(super) struct ToolUse<'a> {
    pub(super) id: String,
    pub(super) call: &'a Call,
    /// Its tool takes bare text, and not JSON.
    pub(super) takes_text: bool,
}

impl ToolUse<'_> {
    /// A model sends its arguments as text, so they need not be valid JSON.
    fn input(&self) -> String {
        match &self.call.arguments {
            Value::String(text) => text.clone(),
            json => with_halves(json.to_string()),
        }
    }
}

pub(super) struct Reply {
    pub(super) content_type: &'static str,
    pub(super) body: String,
}

impl Reply {
    pub(super) fn json(value: &Value) -> Self {
        Self {
            content_type: "application/json",
            body: with_halves(value.to_string()),
        }
    }

    /// Each event is named by its `type`.
    fn of_events(events: impl IntoIterator<Item = Value>) -> Self {
        let mut body = String::new();
        for event in events {
            if let Some(name) = event["type"].as_str() {
                body += &format!("event: {name}\n");
            }
            body += &format!("data: {event}\n\n");
        }
        Self {
            content_type: "text/event-stream",
            body: with_halves(body),
        }
    }

    /// With no calls, the reply is one word.
    pub(super) fn to(request: &Request, uses: &[ToolUse]) -> Self {
        match request.protocol {
            Protocol::Messages => message(request, uses),
            Protocol::Chat => chat_completion(request, uses),
            Protocol::Responses => response(request, uses),
        }
    }
}

/// Fails if no model could send these calls in answer to the request.
pub(super) fn check(request: &Request, uses: &[ToolUse]) -> Result<(), Failure> {
    if uses.len() > 1 && !request.takes_several_calls() {
        return Err(Failure::unsupported(
            "the agent asks for one call at a time",
        ));
    }
    let needs_objects = request.protocol == Protocol::Messages && !request.is_streamed();
    if needs_objects && uses.iter().any(|each| !each.call.arguments.is_object()) {
        return Err(Failure::unsupported(
            "its protocol cannot carry arguments that are not JSON",
        ));
    }
    Ok(())
}

/// Replies to one agent need ids that differ, and the ids of its calls do.
fn id_of<'a>(uses: &'a [ToolUse]) -> &'a str {
    uses.first().map_or("word", |first| &first.id)
}

fn message(request: &Request, uses: &[ToolUse]) -> Reply {
    let stop_reason = if uses.is_empty() {
        "end_turn"
    } else {
        "tool_use"
    };
    // So few tokens that no agent sees a need to shorten its history.
    let usage = json!({"input_tokens": 1, "output_tokens": 1});
    let mut message = json!({
        "id": format!("msg_{}", id_of(uses)), "type": "message", "role": "assistant", "model": request.body["model"],
        "content": [], "stop_reason": null, "stop_sequence": null, "usage": usage,
    });
    let block_of = |each: &ToolUse, input: &Value| json!({"type": "tool_use", "id": each.id, "name": each.call.tool, "input": input});
    if !request.is_streamed() {
        message["stop_reason"] = stop_reason.into();
        message["content"] = match uses {
            [] => json!([{"type": "text", "text": WORD}]),
            _ => uses
                .iter()
                .map(|each| block_of(each, &each.call.arguments))
                .collect(),
        };
        return Reply::json(&message);
    }

    let mut blocks = Vec::new();
    for each in uses {
        let delta = json!({"type": "input_json_delta", "partial_json": each.input()});
        blocks.push((block_of(each, &json!({})), delta));
    }
    if uses.is_empty() {
        let delta = json!({"type": "text_delta", "text": WORD});
        blocks.push((json!({"type": "text", "text": ""}), delta));
    }
    let mut events = vec![json!({"type": "message_start", "message": message})];
    for (index, (block, delta)) in blocks.iter().enumerate() {
        events.push(json!({"type": "content_block_start", "index": index, "content_block": block}));
        events.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
        events.push(json!({"type": "content_block_stop", "index": index}));
    }
    let delta = json!({"stop_reason": stop_reason, "stop_sequence": null});
    events.push(json!({"type": "message_delta", "delta": delta, "usage": usage}));
    events.push(json!({"type": "message_stop"}));
    Reply::of_events(events)
}

fn chat_completion(request: &Request, uses: &[ToolUse]) -> Reply {
    let mut calls = Vec::new();
    for (index, each) in uses.iter().enumerate() {
        let (kind, key) = if each.takes_text {
            ("custom", "input")
        } else {
            ("function", "arguments")
        };
        calls.push(json!({"index": index, "id": each.id, "type": kind, kind: {"name": each.call.tool, key: each.input()}}));
    }
    let (message, finish_reason) = match uses {
        [] => (json!({"role": "assistant", "content": WORD}), "stop"),
        _ => (
            json!({"role": "assistant", "content": null, "tool_calls": calls}),
            "tool_calls",
        ),
    };
    let (object, key) = if request.is_streamed() {
        ("chat.completion.chunk", "delta")
    } else {
        ("chat.completion", "message")
    };
    let completion = json!({
        "id": format!("chatcmpl-{}", id_of(uses)), "object": object, "created": 0, "model": request.body["model"],
        "choices": [{"index": 0, key: message, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
    });
    if !request.is_streamed() {
        return Reply::json(&completion);
    }
    let mut reply = Reply::of_events([completion]);
    reply.body += "data: [DONE]\n\n";
    reply
}

/// One item of a response, as it begins and as it ends, and the event that carries its text in between.
struct Item {
    begun: Value,
    delta: Value,
    done: Value,
}

fn item_of_a_call(each: &ToolUse) -> Item {
    let (kind, key) = if each.takes_text {
        ("custom_tool_call", "input")
    } else {
        ("function_call", "arguments")
    };
    let mut begun = json!({
        "type": kind, "id": format!("item_{}", each.id), "call_id": each.id, "name": each.call.tool, key: "",
        "status": "in_progress",
    });
    if let Some((namespace, name)) = each.call.tool.rsplit_once(NAMESPACE_MARK) {
        begun["namespace"] = namespace.into();
        begun["name"] = name.into();
    }
    let mut done = begun.clone();
    done[key] = each.input().into();
    done["status"] = "completed".into();
    let delta = json!({"type": format!("response.{kind}_{key}.delta"), "delta": each.input()});
    Item { begun, delta, done }
}

fn item_of_a_word() -> Item {
    let message = |status: &str, text: &str| {
        let content = json!([{"type": "output_text", "text": text, "annotations": []}]);
        json!({"type": "message", "id": "item_word", "role": "assistant", "status": status, "content": content})
    };
    Item {
        begun: message("in_progress", ""),
        delta: json!({"type": "response.output_text.delta", "content_index": 0, "delta": WORD}),
        done: message("completed", WORD),
    }
}

fn response(request: &Request, uses: &[ToolUse]) -> Reply {
    let items = match uses {
        [] => vec![item_of_a_word()],
        _ => uses.iter().map(item_of_a_call).collect(),
    };
    let begun = json!({
        "id": format!("resp_{}", id_of(uses)), "object": "response", "created_at": 0, "model": request.body["model"],
        "status": "in_progress", "output": [],
    });
    let mut done = begun.clone();
    done["status"] = "completed".into();
    done["output"] = items.iter().map(|item| item.done.clone()).collect();
    done["usage"] = json!({"input_tokens": 1, "output_tokens": 1, "total_tokens": 2});
    if !request.is_streamed() {
        return Reply::json(&done);
    }

    let mut events = vec![json!({"type": "response.created", "response": begun})];
    for (index, mut item) in items.into_iter().enumerate() {
        item.delta["item_id"] = item.begun["id"].clone();
        item.delta["output_index"] = index.into();
        events.push(json!({"type": "response.output_item.added", "output_index": index, "item": item.begun}));
        events.push(item.delta);
        events.push(
            json!({"type": "response.output_item.done", "output_index": index, "item": item.done}),
        );
    }
    events.push(json!({"type": "response.completed", "response": done}));
    for (number, event) in events.iter_mut().enumerate() {
        event["sequence_number"] = number.into();
    }
    Reply::of_events(events)
}
