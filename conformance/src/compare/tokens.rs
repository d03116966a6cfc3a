//! What a design costs in o200k_base tokens: a read, a call and a refusal.

use std::sync::LazyLock;

use anyhow::Result;
use hashlab_runner::{Run, probe::listed_tools};
use hashlab_subject::call::Call;
use regex::Regex;
use serde_json::json;

use super::Plan;
use super::collisions::read_whole;
use super::counts::{Count, Counts};
use super::names::{Measure, Scope};
use crate::Subject;

const MOST_FILES: usize = 60;
const DRIFT_TRIALS_PER_CALL: u64 = 5;
const MOST_TRIALS: u64 = 1000;

/// A program's paths hold a scratch folder's name, which is no cost of its design.
static SCRATCH_PATH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?:/[^\s"']*/)?\bc[0-9]+/"#).expect("the pattern is valid"));

pub(super) fn tokens(text: &str) -> Result<u64> {
    let text = SCRATCH_PATH.replace_all(text, "");
    let no_special_tokens = std::collections::HashSet::new();
    let count = tiktoken_rs::o200k_base_singleton().count(&text, &no_special_tokens)?;
    Ok(count as u64)
}

pub(super) fn tokens_of_call(call: &Call) -> Result<u64> {
    let mut sum = tokens(&call.arguments.to_string())?;
    for text in [&call.stdin, &call.file].into_iter().flatten() {
        sum += tokens(text)?;
    }
    Ok(sum)
}

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let files = plan.input.samples.len().min(MOST_FILES) as u64;
    let mut counts = Counts::gather(files, "tokens", |file, counts| {
        count_read(plan, file as usize, counts)
    })?;
    for (position, subject) in plan.subjects.iter().enumerate() {
        let schemas = tokens_of_schemas(subject)?;
        if schemas > 0 {
            counts.add(
                position,
                Measure::Tokens,
                Scope::Schemas,
                0,
                Count::of(schemas, 1),
            );
        }
    }
    Ok(counts)
}

/// Those of the tools that read and edit. A command line has none.
fn tokens_of_schemas(subject: &Subject) -> Result<u64> {
    let manifest = &subject.driver().manifest;
    let calls = json!([manifest.read.call, manifest.edit, manifest.batch]).to_string();
    let mut sum = 0;
    for tool in listed_tools(subject).unwrap_or_default() {
        let is_used = calls.contains(&format!("\"tool\":{}", json!(tool.name)));
        if is_used && !tool.schema.is_null() {
            sum += tokens(&format!(
                "{} {} {}",
                tool.name, tool.description, tool.schema
            ))?;
        }
    }
    Ok(sum)
}

fn count_read(plan: &Plan, file: usize, counts: &mut Counts) -> Result<()> {
    let sample = &plan.input.samples[file];
    let bare = tokens(sample.text())?;
    for (position, subject) in plan.subjects.iter().enumerate() {
        let pages = read_whole(subject, sample)?;
        let shown: u64 = pages
            .iter()
            .map(|page| tokens(&page.text))
            .sum::<Result<_>>()?;
        if shown == 0 {
            continue;
        }
        let extra = shown.saturating_sub(bare);
        let mut add = |scope, count| counts.add(position, Measure::Tokens, scope, file, count);
        add(Scope::ReadOverhead, Count::of(extra, bare));
        add(Scope::ExtraPerLine, Count::of(extra, sample.len() as u64));
    }
    Ok(())
}

/// Counts the last call of a drift trial, and its refusal. Only the first trials are counted, since that is slow.
pub(super) fn count_call(
    plan: &Plan,
    index: u64,
    run: &Run,
    mut add: impl FnMut(Scope, Count),
) -> Result<()> {
    let trials = plan.trials.div_ceil(DRIFT_TRIALS_PER_CALL).min(MOST_TRIALS);
    let Some((edit, _)) = run.attempts().next_back().filter(|_| index < trials) else {
        return Ok(());
    };
    add(Scope::Call, Count::of(tokens_of_call(&edit.call)?, 1));
    if edit.response.refused {
        add(Scope::Refusal, Count::of(tokens(&edit.response.text)?, 1));
    }
    Ok(())
}
