//! Finds the calls in what an endpoint answered, and says why there are none.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

static THINKING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\A(?:.*</think>|\s*<think>.*)").expect("the pattern is valid")
});
/// Ollama's words for a call that it could not parse.
static UNPARSED_CALL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)error parsing tool call: raw='(.*)', err=").expect("the pattern is valid")
});
/// The markup of Llama's calls, which Groq passes on.
static FUNCTION_TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\A\s*<function=([\w-]+)>?(.*?)(?:</function>\s*)?\z")
        .expect("the pattern is valid")
});

/// One call, with its arguments as the model wrote them.
pub(super) struct SentCall {
    /// None if the model was not asked to name the tool.
    pub(super) tool: Option<String>,
    pub(super) arguments: String,
}

/// The calls in a completion, or the reason that it has none to keep.
pub(super) fn calls_in(body: &Value) -> Result<Vec<SentCall>, String> {
    if let Some(call) = call_in_error(body) {
        return Ok(vec![call]);
    }
    let choice = &body["choices"][0];
    let message = &choice["message"];
    let finish = choice["finish_reason"].as_str().unwrap_or("none");
    if ["length", "content_filter", "error"].contains(&finish) {
        return Err(format!(
            "the server ended the reply (finish_reason: {finish})"
        ));
    }
    if message["refusal"]
        .as_str()
        .is_some_and(|refusal| !refusal.is_empty())
    {
        return Err("the model declined".into());
    }
    let mut calls = Vec::new();
    for call in message["tool_calls"].as_array().into_iter().flatten() {
        calls.push(SentCall {
            tool: call["function"]["name"].as_str().map(String::from),
            arguments: as_text(&call["function"]["arguments"]),
        });
    }
    if !calls.is_empty() {
        return Ok(calls);
    }

    let content = match &message["content"] {
        Value::Array(parts) => parts
            .iter()
            .filter_map(|part| part["text"].as_str())
            .collect(),
        content => as_text(content),
    };
    let spoken = THINKING.replace(&content, "");
    if spoken.trim().is_empty() {
        return Err(format!("the reply is empty (finish_reason: {finish})"));
    }
    call_in_text(&spoken)
        .map(|call| vec![call])
        .ok_or("the reply is prose, and no call".into())
}

/// Some servers refuse a malformed call, and quote it.
pub(super) fn call_in_error(body: &Value) -> Option<SentCall> {
    let error = &body["error"];
    if error["code"] == "tool_use_failed" {
        return call_in_text(error["failed_generation"].as_str()?);
    }
    let message = error["message"].as_str().or(error.as_str())?;
    call_in_text(&UNPARSED_CALL.captures(message)?[1])
}

/// None unless the text, or the one fenced block in it, starts as JSON does.
fn call_in_text(text: &str) -> Option<SentCall> {
    if let Some(found) = FUNCTION_TAG.captures(text) {
        return Some(SentCall {
            tool: Some(found[1].into()),
            arguments: found[2].into(),
        });
    }
    let bare = text
        .trim()
        .trim_start_matches("<tool_call>")
        .trim_end_matches("</tool_call>");
    let inside = match bare.split("```").collect::<Vec<_>>()[..] {
        [before, block, _] if !before.trim_start().starts_with('{') => block.split_once('\n')?.1,
        _ => bare,
    };
    if !inside.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let parsed: Value = serde_json::from_str(inside).unwrap_or_default();
    Some(match (parsed["name"].as_str(), parsed.get("arguments")) {
        (Some(tool), Some(arguments)) => SentCall {
            tool: Some(tool.into()),
            arguments: as_text(arguments),
        },
        _ => SentCall {
            tool: None,
            arguments: inside.into(),
        },
    })
}

fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
