//! What a design costs in o200k_base tokens: a read, a call and a refusal.

use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::Plan;
use super::collisions::read_whole;
use super::counts::{Count, Counts};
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
    let reads = Counts::gather(
        plan.input.samples.len().min(MOST_FILES) as u64,
        "tokens",
        |file, counts| {
            let (sample, file) = (&plan.input.samples[file as usize], file as usize);
            let bare = tokens(sample.text())?;
            for (position, subject) in plan.subjects.iter().enumerate() {
                let shown: u64 = read_whole(subject, sample)?
                    .iter()
                    .map(|(text, _)| tokens(text))
                    .sum::<Result<u64>>()?;
                if shown > 0 {
                    counts.add(
                        position,
                        "tokens",
                        "read-overhead",
                        file,
                        Count::of(shown.saturating_sub(bare), bare),
                    );
                    counts.add(
                        position,
                        "tokens",
                        "extra-per-line",
                        file,
                        Count::of(shown.saturating_sub(bare), sample.len() as u64),
                    );
                }
            }
            Ok(())
        },
    )?;
    let calls = Counts::gather(plan.trials.min(MOST_TRIALS), "tokens", |index, counts| {
        let Some(trial) = trial(plan, index) else {
            return Ok(());
        };
        for (position, subject) in plan.subjects.iter().enumerate() {
            let run = run(subject, &trial.case)?;
            let Some((edit, _)) = run.effects().next_back() else {
                continue;
            };
            let sent = [
                Some(edit.call.arguments.to_string()),
                edit.call.stdin.clone(),
                edit.call.file.clone(),
            ];
            counts.add(
                position,
                "tokens",
                "call",
                trial.file,
                Count::of(
                    sent.iter()
                        .flatten()
                        .map(|text| tokens(text))
                        .sum::<Result<u64>>()?,
                    1,
                ),
            );
            if edit.response.refused {
                counts.add(
                    position,
                    "tokens",
                    "refusal",
                    trial.file,
                    Count::of(tokens(&edit.response.text)?, 1),
                );
            }
        }
        Ok(())
    })?;
    Ok(reads.merge(calls))
}
