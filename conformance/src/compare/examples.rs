//! A small case for each kind of drift in which a subject wrote wrongly.

use anyhow::Result;
use hashlab_runner::cause::{Examiner, Experiment, sightings};
use hashlab_runner::run;
use hashlab_text::cut;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::names::Scope;
use super::trials::{SmallestWrong, Trial, TrialId, trial};
use crate::Subject;
use crate::progress::Progress;

const LONGEST_TEXT: usize = 3000;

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
    /// What it needs to happen, in words.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) needs: Option<String>,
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
    let progress = Progress::new(smallest.len(), "shrinking examples");
    let examples = smallest.par_iter().map(|(&(position, _), id)| {
        progress.advance();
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
    let seen = sightings(&trial.case, &run(subject, &trial.case)?);
    let Some((seen, harm)) = seen.first().and_then(|seen| Some((seen, seen.kind.harm?))) else {
        return Ok(None);
    };
    let isolated = examiner.isolate(&trial.case, seen)?;
    let mut case = examiner.example(&trial.case, seen, &isolated)?;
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
        harm: isolated.kind.harm.unwrap_or(harm).to_string(),
        needs: Some(isolated.cause().needs()),
        case: case.to_yaml(),
        before,
        meant: attempt.meant().as_deref().map(text),
        written,
        trial: Some((id.lines, id.index)),
    }))
}
