//! A small case for each kind of drift in which a subject wrote wrongly.

use anyhow::Result;
use hashlab_corpus::Case;
use hashlab_corpus::shrink::shrink;
use hashlab_runner::diagnose::Examiner;
use hashlab_runner::run;
use hashlab_text::cut;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::names::Scope;
use super::trials::{SmallestWrong, Trial, TrialId, outcome, trial};
use crate::Subject;

const LONGEST_TEXT: usize = 3000;
const TRIES_ON_ENGINE: usize = 250;
/// Fewer, because a program takes longer over each.
const TRIES_ON_PROGRAM: usize = 80;

/// One wrong write, shrunk.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Example {
    /// The subject's name.
    pub(crate) subject: String,
    /// The kind of drift.
    #[schemars(with = "String")]
    pub(crate) scope: Scope,
    /// The harm.
    pub(crate) harm: String,
    /// The case, as a file for `check --corpus`.
    pub(crate) case: String,
    /// The file when the edit was sent.
    pub(crate) before: String,
    /// An acceptable result, unless only a refusal was safe.
    pub(crate) meant: Option<String>,
    /// What the subject wrote.
    pub(crate) written: String,
    /// The lines in the trial's file, and the trial's number. Of two shards' examples, the lesser is kept.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) trial: Option<(usize, u64)>,
}

pub(super) fn shrunk(plan: &Plan, smallest: &SmallestWrong) -> Result<Vec<Example>> {
    let progress = crate::progress(smallest.len(), "shrinking examples");
    let examples = smallest.par_iter().map(|(&(position, _), id)| {
        progress.inc(1);
        match trial(plan, id.index) {
            Some(trial) => example(&plan.subjects[position], trial, *id),
            None => Ok(None),
        }
    });
    let examples: Vec<_> = examples.collect::<Result<_>>()?;
    Ok(examples.into_iter().flatten().collect())
}

/// None if the subject does not repeat its wrong write.
fn example(subject: &Subject, trial: Trial, id: TrialId) -> Result<Option<Example>> {
    let examiner = Examiner::new(subject);
    let cause_of = |case: &Case| {
        let run = run(subject, case)?;
        let requirement = examiner.examine(case, &run)?;
        anyhow::Ok((requirement.map(|broken| &broken.id), run.judgement().harm))
    };
    let outcome_of = |case: &Case| anyhow::Ok(outcome(&run(subject, case)?, trial.kind));
    let first_outcome = outcome_of(&trial.case)?;
    let cause @ (_, Some(harm)) = cause_of(&trial.case)? else {
        return Ok(None);
    };
    // The read may go. Without its drift and its edit, it would be an example of something else.
    let fewest_steps = trial.case.steps.len().saturating_sub(1).min(2);
    let ends_alike = |case: &Case| {
        anyhow::Ok(case.steps.len() >= fewest_steps && outcome_of(case)? == first_outcome)
    };
    let tries = if subject.engine().is_some() {
        TRIES_ON_ENGINE
    } else {
        TRIES_ON_PROGRAM
    };
    let mut case = shrink(trial.case.clone(), tries, ends_alike)?;
    // A diagnosis takes further calls, so each try gets one only if the quick way has changed the cause.
    if cause_of(&case)? != cause {
        let has_the_cause = |case: &Case| anyhow::Ok(ends_alike(case)? && cause_of(case)? == cause);
        case = shrink(trial.case.clone(), tries, has_the_cause)?;
    }
    case.id = format!("compare/{}", trial.kind);

    let run = run(subject, &case)?;
    let Some((_, attempt)) = run.attempts().next_back() else {
        return Ok(None);
    };
    let text = |bytes: &[u8]| cut(&String::from_utf8_lossy(bytes), LONGEST_TEXT);
    let [before, written] = attempt.before_and_after().map(text);
    Ok(Some(Example {
        subject: subject.name().into(),
        scope: trial.kind.into(),
        harm: harm.to_string(),
        case: case.to_yaml(),
        before,
        meant: attempt.meant().as_deref().map(text),
        written,
        trial: Some((id.lines, id.index)),
    }))
}
