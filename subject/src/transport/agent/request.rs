//! Reads what an agent asks of its model, in any of the three protocols.

use serde_json::{Value, json};

use crate::call::{Response, ToolInfo};

/// Parts the name of a namespace from that of a tool in it, as in `mcp__files.read`.
pub(super) const NAMESPACE_MARK: char = '.';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Protocol {
    /// Anthropic's messages.
    Messages,
    /// OpenAI's chat completions.
    Chat,
    /// OpenAI's responses.
    Responses,
}

impl Protocol {
    /// Agents differ in what they put before the last part, such as `/v1`.
    pub(super) fn of_path(path: &str) -> Option<Self> {
        let endings = [
            ("/messages", Self::Messages),
            ("/chat/completions", Self::Chat),
            ("/responses", Self::Responses),
        ];
        let mut matching = endings.iter().filter(|(ending, _)| path.ends_with(ending));
        matching.next().map(|&(_, protocol)| protocol)
    }
}

pub(super) struct Request {
    pub(super) protocol: Protocol,
    pub(super) body: Value,
    pub(super) bytes: usize,
}

impl Request {
    pub(super) fn is_streamed(&self) -> bool {
        self.body["stream"] == true
    }

    /// The conversation so far.
    pub(super) fn history(&self) -> &[Value] {
        match self.protocol {
            Protocol::Messages | Protocol::Chat => items(&self.body["messages"]),
            Protocol::Responses => items(&self.body["input"]),
        }
    }

    /// The tools that the model may call. A request for a title or a summary allows none.
    pub(super) fn tools(&self) -> Vec<ToolInfo> {
        let choice = &self.body["tool_choice"];
        if choice == "none" || choice["type"] == "none" {
            return Vec::new();
        }
        let in_history = self.history().iter().flat_map(|item| items(&item["tools"]));
        let listed = items(&self.body["tools"]).iter().chain(in_history);
        listed.flat_map(describe).collect()
    }

    pub(super) fn takes_several_calls(&self) -> bool {
        self.body["parallel_tool_calls"] != false
            && self.body["tool_choice"]["disable_parallel_tool_use"] != true
    }

    /// What came of the call with this id. Only Anthropic's protocol has a flag for a refusal.
    pub(super) fn result_of(&self, id: &str) -> Option<Response> {
        let mut newest_first = self.history().iter().rev();
        match self.protocol {
            Protocol::Messages => {
                let mut blocks = newest_first.flat_map(|message| items(&message["content"]));
                let result = blocks.find(|block| block["tool_use_id"] == id)?;
                Some(Response {
                    refused: result["is_error"] == true,
                    ..Response::done(text_of(&result["content"]))
                })
            }
            Protocol::Chat => {
                let result = newest_first.find(|message| message["tool_call_id"] == id)?;
                Some(Response::done(text_of(&result["content"])))
            }
            Protocol::Responses => {
                let is_its_output =
                    |item: &&Value| item["call_id"] == id && item.get("output").is_some();
                let result = newest_first.find(is_its_output)?;
                Some(Response::done(text_of(&result["output"])))
            }
        }
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A result is one text, or a list of parts.
fn text_of(content: &Value) -> String {
    if let Some(text) = content.as_str() {
        return text.to_owned();
    }
    let parts = items(content).iter();
    let texts: Vec<_> = parts.filter_map(|part| part["text"].as_str()).collect();
    texts.join("\n")
}

/// The tools in one entry of the list. One that the provider would run, such as a search of the web, gives none.
fn describe(listed: &Value) -> Vec<ToolInfo> {
    let kind = listed["type"].as_str().unwrap_or_default();
    // Chat completions put the fields under a key that is named as the type is.
    let tool = listed.get(kind).unwrap_or(listed);
    let Some(name) = tool["name"].as_str() else {
        return Vec::new();
    };
    if kind == "namespace" {
        let members = items(&tool["tools"]).iter().flat_map(describe);
        let with_full_name = |member: ToolInfo| ToolInfo {
            name: format!("{name}{NAMESPACE_MARK}{}", member.name),
            ..member
        };
        return members.map(with_full_name).collect();
    }
    let schema = match tool.get("input_schema").or(tool.get("parameters")) {
        Some(schema) => schema.clone(),
        None if kind == "custom" => {
            let format = tool["format"].get("grammar").unwrap_or(&tool["format"]);
            json!({"type": "string", "description": format["definition"]})
        }
        None => Value::Null,
    };
    vec![ToolInfo {
        name: name.to_owned(),
        description: tool["description"].as_str().unwrap_or_default().to_owned(),
        schema,
    }]
}
