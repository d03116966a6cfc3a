//! A small case for each kind of drift in which a subject wrote wrongly.

use std::collections::BTreeMap;

use anyhow::Result;
use hashlab_corpus::Case;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::trials::{Kind, trial};
use crate::diff::shrink::shrink;
use crate::run::run;
use crate::text::cut;

const LONGEST_TEXT: usize = 3000;

/// One wrong write, shrunk.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Example {
    /// The subject's name.
    pub(crate) subject: String,
    /// The kind of drift.
    pub(crate) scope: String,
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

pub(super) fn shrunk(
    plan: &Plan,
    smallest: &BTreeMap<(usize, Kind), (usize, u64)>,
) -> Result<Vec<Example>> {
    let progress = crate::progress(smallest.len(), "shrinking examples");
    let examples =
        smallest
            .par_iter()
            .inspect(|_| progress.inc(1))
            .map(|(&(position, kind), &(_, index))| {
                let (subject, Some(trial)) = (&plan.subjects[position], trial(plan, index)) else {
                    return Ok(None);
                };
                let (harm, steps) = (
                    run(subject, &trial.case)?.judgement.harm,
                    trial.case.steps.len().min(3),
                );
                // Without its drift it would be an example of something else.
                let still_shows = |case: &Case| {
                    Ok(case.steps.len() + 1 >= steps && run(subject, case)?.judgement.harm == harm)
                };
                let mut case = shrink(
                    trial.case,
                    if subject.engine().is_some() { 250 } else { 80 },
                    still_shows,
                )?;
                case.id = format!("compare/{}", kind.name());
                let text = |bytes: &[u8]| cut(&String::from_utf8_lossy(bytes), LONGEST_TEXT);
                Ok(run(subject, &case)?.effects().next_back().zip(harm).map(
                    |((_, effect), harm)| Example {
                        subject: subject.name().into(),
                        scope: kind.name(),
                        harm: harm.to_string(),
                        case: case.to_yaml(),
                        before: text(effect.before.as_ref().map_or(&[], |bytes| bytes)),
                        meant: effect.meant.as_deref().map(text),
                        written: text(effect.after.as_ref().map_or(&[], |bytes| bytes)),
                    },
                ))
            });
    Ok(examples
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect())
}
