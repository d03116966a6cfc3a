//! The request that asks a model to carry out a task.

use anyhow::{Context, Result};
use hashlab_corpus::MAIN_FILE;
use hashlab_engine::Engine;
use serde_json::{Value, json};

use super::task::Task;

/// How the model is asked.
pub(crate) struct Settings {
    pub(crate) model: String,
    pub(crate) temperature: Option<f64>,
    pub(crate) max_tokens: Option<u32>,
    /// The tool is described in the prompt, and not in `tools`.
    pub(crate) plain: bool,
}

/// The body of a chat completion request.
pub(super) fn request(engine: &Engine, task: &Task, settings: &Settings) -> Result<Value> {
    let tool = engine
        .tools()
        .into_iter()
        .find(|tool| tool.name == engine.shape().tool)
        .context("the dialect has no edit tool")?;
    let mut system = format!("You edit files with the tool {}.", tool.name);
    if settings.plain {
        // The example is on another file, with real anchors, because a small model copies a placeholder word for word.
        let format = engine.format();
        let lines = format.split(b"alpha\nthe old line\nomega");
        let rows = format.rows(&lines, 0..3);
        let example = engine.example(
            "demo.txt",
            &format.anchor(2, &format.hash(&lines, 1)),
            rows.lines().nth(1).unwrap_or_default(),
        );
        system += &format!(
            " {}\nAnswer with the tool's arguments as one JSON object, and nothing else.",
            tool.description
        );
        system += &format!(
            "\n\nExample. demo.txt:\n{rows}Task: replace `the old line` by `the new line`.\nAnswer: {example}"
        );
    }
    let user = format!("{MAIN_FILE}:\n{}Task: {}", task.rows(engine), task.wording);
    let mut body = json!({
        "model": settings.model,
        "messages": [
            {"role": "system", "content": system},
            {"role": "user", "content": user},
        ],
    });
    if !settings.plain {
        let function =
            json!({"name": tool.name, "description": tool.description, "parameters": tool.schema});
        body["tools"] = json!([{"type": "function", "function": function}]);
    }
    if let Some(temperature) = settings.temperature {
        body["temperature"] = temperature.into();
    }
    if let Some(max_tokens) = settings.max_tokens {
        body["max_tokens"] = max_tokens.into();
    }
    Ok(body)
}
