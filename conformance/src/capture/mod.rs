//! Asks a model to make known edits through a profile's own tools, and turns each reply into a case.

pub(crate) mod endpoint;
mod task;

use anyhow::{Context, Result};
use hashlab_corpus::{Action, Case, MAIN_FILE, Provenance, Step};
use hashlab_engine::Engine;
use serde_json::{Value, json};

pub(crate) use task::Task;

use crate::quote::{Shape, Sketch, with_placeholders};

/// How the model is asked.
pub(crate) struct Settings {
    pub(crate) model: String,
    pub(crate) temperature: Option<f64>,
    pub(crate) max_tokens: Option<u32>,
    /// The tool is described in the prompt, and not in `tools`.
    pub(crate) plain: bool,
}

/// The body of a chat completion request.
pub(crate) fn request(engine: &Engine, task: &Task, settings: &Settings) -> Result<Value> {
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
    let mut body = json!({"model": settings.model, "messages": [{"role": "system", "content": system}, {"role": "user", "content": user}]});
    if !settings.plain {
        body["tools"] = json!([{"type": "function", "function": {"name": tool.name, "description": tool.description, "parameters": tool.schema}}]);
    }
    for (key, value) in [
        ("temperature", json!(settings.temperature)),
        ("max_tokens", json!(settings.max_tokens)),
    ] {
        if !value.is_null() {
            body[key] = value;
        }
    }
    Ok(body)
}

/// The case for one reply. What was meant is known from the task.
pub(crate) fn case(
    id: String,
    engine: &Engine,
    task: &Task,
    request: Value,
    reply: &str,
    date: &str,
) -> Case {
    let shown = Shape::of_read(&task.rows(engine), task.window.from)
        .map(|(_, rows)| rows)
        .unwrap_or_default();
    let sent = without_fence(reply);
    let mut call: Step = Action::RawCall(with_placeholders(sent, &shown, None)).into();
    let meant = task.result();
    if let Ok(arguments) = serde_json::from_str(sent) {
        call.expect.as_sent = Sketch::as_sent(&arguments, &task.text, &[], &shown);
        call.expect.as_sent.retain(|text| *text != meant);
    }
    call.expect.accept = Some(vec![meant]);
    let mut case = Case::new(id, "captured", task.text.as_str().into(), vec![call]);
    (case.about, case.apart, case.dialect) = (
        task.wording.clone(),
        true,
        Some(engine.profile().dialect.clone()),
    );
    let origin = &mut case.origin;
    (origin.provenance, origin.model) = (
        Provenance::Verbatim,
        request["model"].as_str().map(String::from),
    );
    (origin.tool, origin.source) = (
        Some(engine.profile().name.clone()),
        Some(format!("the fixture {}", task.fixture)),
    );
    (origin.date, origin.request, origin.reply) =
        (Some(date.into()), Some(request), Some(reply.into()));
    case
}

/// A code fence around the whole answer belongs to the chat, and not to the call.
fn without_fence(reply: &str) -> &str {
    let fenced = reply
        .trim()
        .strip_prefix("```")
        .and_then(|rest| rest.strip_suffix("```")?.split_once('\n'));
    fenced.map_or(reply, |(_, inside)| inside)
}
