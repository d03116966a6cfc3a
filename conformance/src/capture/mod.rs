//! Asks a model to make known edits through a profile's own tools, and turns each reply into a case.

mod answer;
mod endpoint;
mod prompt;
mod task;

use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use hashlab_corpus::{Action, Case, Provenance, Step};
use hashlab_engine::Engine;
use hashlab_transcripts::model_call::{
    KnownText, RowPattern, View, certain_fault, possible_fault, readings_as_sent, with_placeholders,
};
use serde_json::Value;

use crate::progress::Progress;
use crate::user_files::save_new_case;
use answer::{SentCall, calls_in};
pub(crate) use endpoint::{Endpoint, is_openai};
pub(crate) use prompt::Settings;
use task::Task;

/// What to ask for.
pub(crate) struct Plan<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) endpoint: Endpoint,
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
    pub(crate) tasks: usize,
    /// The folder for the cases.
    pub(crate) out: &'a Path,
}

/// The results of `capture`: how many tasks ended in each way.
#[derive(Default)]
pub(crate) struct Captured {
    pub(crate) written: usize,
    pub(crate) already_there: usize,
    pub(crate) empty: usize,
}

/// Asks for each task that has no case yet. `warn` is told of retries and of replies that are skipped.
pub(crate) fn capture(plan: &Plan, warn: fn(&str)) -> Result<Captured> {
    std::fs::create_dir_all(plan.out)
        .with_context(|| format!("cannot create {}", plan.out.display()))?;
    let stem = file_stem(&plan.settings.model, &plan.engine.profile().name);
    let mut captured = Captured::default();
    let progress = Progress::new(plan.tasks, "asking");
    for index in 0..plan.tasks {
        progress.advance();
        let name = format!("{stem}-{}-{index:03}", plan.seed);
        let path = plan.out.join(format!("{name}.yaml"));
        if path.exists() {
            captured.already_there += 1;
            continue;
        }
        let task = Task::new(plan.seed, index);
        let mut request = prompt::request(plan.engine, &task, &plan.settings)?;
        let tell = |message: &str| progress.suspend(|| warn(&format!("{name}: {message}")));
        let answer = plan
            .endpoint
            .ask(&mut request, &tell)
            .with_context(|| format!("stopped after writing {} cases", captured.written))?;
        let calls = match edit_calls(plan, &answer) {
            Ok(calls) => calls,
            Err(reason) => {
                captured.empty += 1;
                tell(&format!("skipped, because {reason}"));
                continue;
            }
        };
        // The first is written last, since its file says that the task is done.
        for (position, call) in calls.iter().enumerate().rev() {
            let name = match position {
                0 => name.clone(),
                _ => format!("{name}-call-{}", position + 1),
            };
            let case = case(&name, plan.engine, &task, request.clone(), &call.arguments);
            if save_new_case(&plan.out.join(format!("{name}.yaml")), &case)? {
                captured.written += 1;
            }
        }
    }
    let has_cases = captured.written + captured.already_there > 0;
    ensure!(
        has_cases || captured.empty == 0,
        "none of the {} replies had a call; --plain may help",
        captured.empty
    );
    Ok(captured)
}

/// The calls of the edit tool in an answer, or the reason that it has none to keep.
fn edit_calls(plan: &Plan, answer: &Value) -> Result<Vec<SentCall>, String> {
    let edit_tool = plan.engine.shape().tool;
    let mut calls = calls_in(answer)?;
    calls.retain(|call| call.tool.as_deref().is_none_or(|tool| tool == edit_tool));
    if calls.is_empty() {
        return Err(format!("the model called another tool than `{edit_tool}`"));
    }
    if calls
        .iter()
        .any(|call| plan.endpoint.has_the_key(&call.arguments))
    {
        return Err("the reply holds the key".into());
    }
    Ok(calls)
}

/// Such as `tiny-1-hex` for the model `org/Tiny:1`.
fn file_stem(model: &str, profile: &str) -> String {
    let model = model.rsplit('/').next().unwrap_or_default();
    let both = format!("{model} {profile}").to_lowercase();
    let words = both.split(|each: char| !each.is_ascii_alphanumeric() && each != '.');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-").trim_start_matches(['.', '-']).to_owned()
}

/// The case for one reply. What was meant is known from the task.
fn case(name: &str, engine: &Engine, task: &Task, request: Value, reply: &str) -> Case {
    let mut call: Step = Action::RawCall(reply.replace("{{", "{{braces}}")).into();
    let mut class = "captured".to_owned();
    let meant = task.result();
    if let Some((pattern, rows)) = RowPattern::of_read(&task.rows(engine), task.window.from) {
        call.action = Action::RawCall(with_placeholders(reply, &rows, None));
        let view = View {
            rows,
            ..View::new(pattern, KnownText::of_text(&task.text))
        };
        let arguments = serde_json::from_str(reply).unwrap_or(Value::from(reply));
        if let Some(fault) =
            certain_fault(&arguments, &view).or_else(|| possible_fault(&arguments, &view))
        {
            class = fault.to_string();
        }
        let readings = readings_as_sent(&arguments, &view);
        let results = readings
            .iter()
            .filter_map(|edits| Some(view.text.edited(edits)?.text()));
        call.expect.as_sent = results.filter(|text| *text != meant).collect();
    }
    call.expect.accept = Some(vec![meant]);

    let mut case = Case::new(
        format!("captured/{name}"),
        class,
        task.text.as_str().into(),
        vec![call],
    );
    case.about = task.wording.clone();
    case.apart = true;
    case.dialect = Some(engine.profile().dialect.clone());
    let origin = &mut case.origin;
    origin.provenance = Provenance::Verbatim;
    origin.model = request["model"].as_str().map(String::from);
    origin.tool = Some(engine.profile().name.clone());
    origin.source = Some(format!("the fixture {}", task.fixture));
    origin.date = Some(humantime::format_rfc3339_seconds(SystemTime::now()).to_string());
    origin.request = Some(request);
    origin.reply = Some(reply.into());
    case
}
