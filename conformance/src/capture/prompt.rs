//! What a model is told of a subject's tools, and how it is asked.

use anyhow::{Result, ensure};
use hashlab_engine::Engine;
use hashlab_runner::probe::listed_tools;
use hashlab_subject::call::ToolInfo;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::Subject;

/// A function needs an object of arguments, so a tool that takes bare text gets this one key.
const BARE_TEXT: &str = "input";

/// How the model is asked.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) model: String,
    pub(crate) temperature: Option<f64>,
    pub(crate) max_tokens: u32,
    /// The tools are described in the prompt, and not in `tools`.
    pub(crate) plain: bool,
    pub(crate) turns: usize,
    /// Further fields for each request.
    pub(crate) fields: Map<String, Value>,
}

pub(super) struct Prompt {
    /// The main edit tool comes first.
    tools: Vec<ToolInfo>,
    pub(super) system: String,
}

impl Prompt {
    pub(super) fn new(subject: &Subject, settings: &Settings) -> Result<Self> {
        let listed = listed_tools(subject).unwrap_or_default();
        let described = |name: &str| {
            listed
                .iter()
                .find(|tool| tool.name == name && !tool.schema.is_null())
        };
        let driver = subject.driver();
        let tools: Vec<_> = driver
            .file_tools()
            .into_iter()
            .filter_map(described)
            .cloned()
            .collect();
        let edit_tool = driver.edit_calls().first().map(|call| &call.tool);
        ensure!(
            tools
                .first()
                .is_some_and(|tool| Some(&tool.name) == edit_tool),
            "`{}` lists no edit tool with a schema, so a model cannot be told how to call it",
            subject.name()
        );
        let mut system = format!("You edit files with the tool {}.", tools[0].name);
        if settings.plain {
            for tool in &tools {
                system += &format!(
                    "\n{}: {} Arguments: {}",
                    tool.name, tool.description, tool.schema
                );
            }
            system += &format!(
                "\nAnswer with the arguments of {} as one JSON object, and nothing else. \
                 For another tool, answer with {{\"name\": ..., \"arguments\": ...}}.",
                tools[0].name
            );
            system.extend(subject.engine().map(|engine| example(engine)));
        }
        Ok(Self { tools, system })
    }

    pub(super) fn edit_tool(&self) -> &str {
        &self.tools[0].name
    }

    pub(super) fn tool(&self, name: &str) -> Option<&ToolInfo> {
        self.tools.iter().find(|tool| tool.name == name)
    }

    pub(super) fn names(&self) -> String {
        Vec::from_iter(self.tools.iter().map(|tool| tool.name.as_str())).join(", ")
    }

    /// What a call's text stands for. Text that is not JSON goes to the subject as it is.
    pub(super) fn arguments(&self, tool: &str, text: &str) -> Value {
        let sent = serde_json::from_str(text).ok().filter(Value::is_object);
        match sent {
            Some(sent) if self.tool(tool).is_some_and(ToolInfo::takes_bare_text) => {
                sent[BARE_TEXT].clone()
            }
            Some(sent) => sent,
            None => text.into(),
        }
    }

    /// The body of a chat completion request.
    pub(super) fn request(&self, messages: &[Value], settings: &Settings) -> Value {
        let mut body = json!({"model": settings.model, "messages": messages, "max_tokens": settings.max_tokens});
        if !settings.plain {
            body["tools"] = self.tools.iter().map(as_a_function).collect();
        }
        if let Some(temperature) = settings.temperature {
            body["temperature"] = temperature.into();
        }
        for (key, value) in &settings.fields {
            body[key] = value.clone();
        }
        body
    }
}

fn as_a_function(tool: &ToolInfo) -> Value {
    let mut parameters = tool.schema.clone();
    if tool.takes_bare_text() {
        parameters = json!({"type": "object", "properties": {BARE_TEXT: parameters}, "required": [BARE_TEXT]});
    }
    json!({"type": "function", "function": {"name": tool.name, "description": tool.description, "parameters": parameters}})
}

/// It is on another file, with real anchors, because a small model copies a placeholder word for word.
fn example(engine: &Engine) -> String {
    let format = engine.format();
    let lines = format.split(b"alpha\nthe old line\nomega");
    let rows = format.rows(&lines, 0..3);
    let anchor = format.anchor(2, &format.hash(&lines, 1));
    let call = engine.example("demo.txt", &anchor, rows.lines().nth(1).unwrap_or_default());
    format!(
        "\n\nExample. demo.txt:\n{rows}Task: replace `the old line` by `the new line`.\nAnswer: {call}"
    )
}
