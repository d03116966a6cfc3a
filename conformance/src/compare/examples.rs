//! A small case for each kind of drift in which a subject wrote wrongly.

use anyhow::Result;
use hashlab_corpus::Case;
use hashlab_corpus::shrink::shrink;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::names::Scope;
use super::trials::{SmallestWrong, Trial, trial};
use crate::Subject;

use crate::run::run;
use crate::text::cut;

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
}

pub(super) fn shrunk(plan: &Plan, smallest: &SmallestWrong) -> Result<Vec<Example>> {
    let progress = crate::progress(smallest.len(), "shrinking examples");
    let examples = smallest.par_iter().map(|(&(position, _), id)| {
        progress.inc(1);
        match trial(plan, id.index) {
            Some(trial) => example(&plan.subjects[position], trial),
            None => Ok(None),
        }
    });
    let examples: Vec<_> = examples.collect::<Result<_>>()?;
    Ok(examples.into_iter().flatten().collect())
}

/// None if the subject does not repeat its wrong write.
fn example(subject: &Subject, trial: Trial) -> Result<Option<Example>> {
    let Some(harm) = run(subject, &trial.case)?.judgement.harm else {
        return Ok(None);
    };
    // The read may go. Without its drift and its edit, it would be an example of something else.
    let fewest_steps = trial.case.steps.len().saturating_sub(1).min(2);
    let still_shows = |case: &Case| {
        anyhow::Ok(
            case.steps.len() >= fewest_steps && run(subject, case)?.judgement.harm == Some(harm),
        )
    };
    let tries = if subject.engine().is_some() {
        TRIES_ON_ENGINE
    } else {
        TRIES_ON_PROGRAM
    };
    let mut case = shrink(trial.case, tries, still_shows)?;
    case.id = format!("compare/{}", trial.kind);

    let run = run(subject, &case)?;
    let Some((_, effect)) = run.effects().next_back() else {
        return Ok(None);
    };
    let text = |bytes: &Vec<u8>| cut(&String::from_utf8_lossy(bytes), LONGEST_TEXT);
    Ok(Some(Example {
        subject: subject.name().into(),
        scope: trial.kind.into(),
        harm: harm.to_string(),
        case: case.to_yaml(),
        before: effect.before.as_deref().map(text).unwrap_or_default(),
        meant: effect.meant.as_ref().map(text),
        written: effect.after.as_deref().map(text).unwrap_or_default(),
    }))
}
