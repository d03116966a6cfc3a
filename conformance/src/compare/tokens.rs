//! What a design costs in o200k_base tokens: a read, a call and a refusal.

use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::Plan;
use super::collisions::read_whole;
use super::counts::{Count, Counts};
use super::names::{Measure, Scope};
use super::trials::trial;
use crate::run::run;

const MOST_FILES: usize = 60;
const MOST_TRIALS: u64 = 1000;

/// A program's paths hold a scratch folder's name, which is no cost of its design.
static SCRATCH_PATH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:/[^\s"']*/)?\bc[0-9]+/f\.txt"#).expect("the pattern is valid")
});

fn tokens(text: &str) -> Result<u64> {
    let text = SCRATCH_PATH.replace_all(text, "f.txt");
    let no_special_tokens = std::collections::HashSet::new();
    let count = tiktoken_rs::o200k_base_singleton().count(&text, &no_special_tokens)?;
    Ok(count as u64)
}

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let files = plan.input.samples.len().min(MOST_FILES) as u64;
    let reads = Counts::gather(files, "tokens", |file, counts| {
        count_read(plan, file as usize, counts)
    })?;
    let trials = plan.trials.min(MOST_TRIALS);
    let calls = Counts::gather(trials, "tokens", |index, counts| {
        count_call(plan, index, counts)
    })?;
    Ok(reads.merge(calls))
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

fn count_call(plan: &Plan, index: u64, counts: &mut Counts) -> Result<()> {
    let Some(trial) = trial(plan, index) else {
        return Ok(());
    };
    for (position, subject) in plan.subjects.iter().enumerate() {
        let run = run(subject, &trial.case)?;
        let Some((edit, _)) = run.effects().next_back() else {
            continue;
        };
        let mut sent = tokens(&edit.call.arguments.to_string())?;
        for text in [&edit.call.stdin, &edit.call.file].into_iter().flatten() {
            sent += tokens(text)?;
        }
        let mut add = |scope, tokens| {
            counts.add(
                position,
                Measure::Tokens,
                scope,
                trial.file,
                Count::of(tokens, 1),
            )
        };
        add(Scope::Call, sent);
        if edit.response.refused {
            add(Scope::Refusal, tokens(&edit.response.text)?);
        }
    }
    Ok(())
}
