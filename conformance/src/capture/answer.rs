//! Finds the calls in what an endpoint answered, and says why there are none.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

static THINKING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\A(?:.*</think>|\s*<think>.*)").expect("the pattern is valid")
});
/// The words of Ollama and of llama.cpp for a call that they could not parse.
static UNPARSED_CALL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?s)error parsing tool call: raw='(.*)', err=|Failed to parse input at pos \d+: (.*)",
    )
    .expect("the pattern is valid")
});
/// The markup of Llama's and Qwen's calls, and Mistral's.
static NAMED_CALL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)\A\s*(?:<function=([\w-]+)>?|([\w-]+)\[ARGS\])(.*?)(?:</function>\s*)?\z")
        .expect("the pattern is valid")
});
/// Qwen writes each argument as an element.
static PARAMETER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?s)<parameter=([\w-]+)>\n?(.*?)\n?</parameter>").expect("the pattern is valid")
});
/// The opening of `{"name": "edit", "arguments": ...}`, which still tells the tool where the rest is broken.
static WRAPPER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"\A\s*(\[\s*)?\{\s*"name"\s*:\s*"([\w-]+)"\s*,\s*"(?:arguments|parameters)"\s*:\s*"#,
    )
    .expect("the pattern is valid")
});
/// Prose may start with a bracket too.
static START_OF_JSON: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\A\s*(?:\[\s*)?\{").expect("the pattern is valid"));

/// One call, with its arguments as the model wrote them.
pub(super) struct SentCall {
    /// None if its reply is to be an ordinary message.
    pub(super) id: Option<String>,
    /// None if the model was not asked to name the tool.
    pub(super) tool: Option<String>,
    pub(super) arguments: String,
}

/// Why an answer has no call.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum NoCall {
    /// The server ended it, as at `max_tokens`.
    CutOff,
    Empty,
    Prose,
}

impl NoCall {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::CutOff => "cut-off",
            Self::Empty => "empty-reply",
            Self::Prose => "no-call",
        }
    }
}

/// The calls in a completion, with the message that stands for them in the next request.
pub(super) fn calls_in(body: &Value) -> Result<(Value, Vec<SentCall>), NoCall> {
    let in_words = |text: &str| json!({"role": "assistant", "content": text});
    if let Some(text) = call_in_error(body) {
        return Ok((in_words(text), calls_in_text(text)?));
    }
    let choice = &body["choices"][0];
    let message = &choice["message"];
    if matches!(
        choice["finish_reason"].as_str(),
        Some("length" | "content_filter" | "error")
    ) {
        return Err(NoCall::CutOff);
    }
    let mut calls = Vec::new();
    for call in message["tool_calls"].as_array().into_iter().flatten() {
        calls.push(SentCall {
            id: call["id"].as_str().map(String::from),
            tool: call["function"]["name"].as_str().map(String::from),
            arguments: as_text(&call["function"]["arguments"]),
        });
    }
    // Servers refuse a conversation that has a call with no id, or with arguments that are not JSON.
    let can_be_sent_back = |call: &SentCall| {
        call.id.is_some() && serde_json::from_str::<Value>(&call.arguments).is_ok()
    };
    if !calls.is_empty() && calls.iter().all(can_be_sent_back) {
        return Ok((message.clone(), calls));
    }
    if !calls.is_empty() {
        calls.iter_mut().for_each(|call| call.id = None);
        let texts: Vec<_> = calls.iter().map(|call| call.arguments.as_str()).collect();
        return Ok((in_words(&texts.join("\n")), calls));
    }

    let content = match &message["content"] {
        Value::Array(parts) => parts
            .iter()
            .filter_map(|part| part["text"].as_str())
            .collect(),
        content => as_text(content),
    };
    let spoken = THINKING.replace(&content, "");
    if spoken.trim().is_empty() && message["refusal"].as_str().is_none_or(str::is_empty) {
        return Err(NoCall::Empty);
    }
    Ok((in_words(&spoken), calls_in_text(&spoken)?))
}

/// Some servers refuse a malformed call, and quote it.
pub(super) fn call_in_error(body: &Value) -> Option<&str> {
    let error = &body["error"];
    if error["code"] == "tool_use_failed" {
        return error["failed_generation"].as_str();
    }
    let found = UNPARSED_CALL.captures(error["message"].as_str().or(error.as_str())?)?;
    Some(found.get(1).or(found.get(2))?.as_str())
}

fn calls_in_text(text: &str) -> Result<Vec<SentCall>, NoCall> {
    let call = |tool: Option<&str>, arguments: String| SentCall {
        id: None,
        tool: tool.map(String::from),
        arguments,
    };
    let inside = without_markup(text);
    if let Some(found) = NAMED_CALL.captures(inside) {
        let tool = found.get(1).or(found.get(2)).map(|name| name.as_str());
        return Ok(vec![call(
            tool,
            parameters_as_json(&found[3]).unwrap_or(found[3].into()),
        )]);
    }
    if !START_OF_JSON.is_match(inside) {
        return Err(NoCall::Prose);
    }
    let unwrapped = |item: &Value| {
        let arguments = item.get("arguments").or(item.get("parameters"))?;
        Some(call(Some(item["name"].as_str()?), as_text(arguments)))
    };
    let calls = match serde_json::from_str(inside) {
        Ok(Value::Array(items)) => items.iter().map(unwrapped).collect(),
        Ok(item) => unwrapped(&item).map(|call| vec![call]),
        Err(_) => WRAPPER.captures(inside).map(|found| {
            let mut rest = inside[found[0].len()..].trim_end();
            if found.get(1).is_some() {
                rest = rest.strip_suffix(']').unwrap_or(rest).trim_end();
            }
            // Where only the wrapper lacks its last brace, the arguments are whole.
            let is_whole = serde_json::from_str::<Value>(rest).is_ok();
            let arguments = rest.strip_suffix('}').filter(|_| !is_whole).unwrap_or(rest);
            vec![call(Some(&found[2]), arguments.into())]
        }),
    };
    Ok(calls.unwrap_or_else(|| vec![call(None, inside.into())]))
}

/// What stands inside the tags of a call, or in the one fenced block.
fn without_markup(text: &str) -> &str {
    let opened = ["<tool_call>", "[TOOL_CALLS]", "<|python_tag|>"]
        .into_iter()
        .find_map(|tag| text.split_once(tag));
    let inside = opened.map_or(text, |(_, rest)| rest);
    let bare = inside
        .split("</tool_call>")
        .next()
        .unwrap_or_default()
        .trim();
    match bare.split("```").collect::<Vec<_>>()[..] {
        [before, block, _] if !before.starts_with('{') => block
            .split_once('\n')
            .map_or(block, |(_language, code)| code),
        _ => bare,
    }
}

/// None if the text has no such elements. Lists and objects are written in them as JSON, and all else is text.
fn parameters_as_json(text: &str) -> Option<String> {
    let mut arguments = serde_json::Map::new();
    for (_, [key, value]) in PARAMETER.captures_iter(text).map(|found| found.extract()) {
        let nested = serde_json::from_str(value)
            .ok()
            .filter(|parsed: &Value| parsed.is_array() || parsed.is_object());
        arguments.insert(key.into(), nested.unwrap_or(value.into()));
    }
    (!arguments.is_empty()).then(|| Value::from(arguments).to_string())
}

fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_familys_markup_gives_the_bare_arguments() {
        for (text, arguments) in [
            (r#"{"name": "edit", "parameters": {"a":1}}"#, r#"{"a":1}"#),
            (
                r#"[TOOL_CALLS][{"name": "edit", "arguments": {"a":1}}]"#,
                r#"{"a":1}"#,
            ),
            (r#"[TOOL_CALLS]edit[ARGS]{"a":1}"#, r#"{"a":1}"#),
            (
                r#"<tool_call>{"name": "edit", "arguments": {"a":1}</tool_call>"#,
                r#"{"a":1}"#,
            ),
            (
                r#"<tool_call>[{"name": "edit", "arguments": {"a":[1}}]</tool_call>"#,
                r#"{"a":[1}"#,
            ),
            (
                "Sure.\n<tool_call>\n<function=edit>\n<parameter=a>\n[1]\n</parameter>\n</function>\n</tool_call>",
                r#"{"a":[1]}"#,
            ),
        ] {
            let calls = calls_in_text(text).unwrap();
            assert_eq!(
                (calls[0].tool.as_deref(), &*calls[0].arguments),
                (Some("edit"), arguments),
                "{text}"
            );
        }
        assert_eq!(
            calls_in_text("[Note] I cannot do that.").err(),
            Some(NoCall::Prose)
        );
        let of_llama_cpp =
            json!({"error": {"code": 500, "message": "Failed to parse input at pos 7: {\"a\": ]"}});
        assert_eq!(calls_in(&of_llama_cpp).unwrap().1[0].arguments, "{\"a\": ]");
    }
}
