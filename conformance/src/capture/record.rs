//! What came of each task, and of all of a subject's tasks together.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::prompt::Settings;
use crate::compare::statistics::{Cluster, Interval, mean_interval, pooled, rate_interval};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ending {
    /// The file is just what the task asked for.
    Finished,
    /// It was changed into anything else.
    Wrong,
    /// It is as it was.
    Abandoned,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) subject: String,
    pub(super) settings: Settings,
    pub(super) ending: Ending,
    /// How often the model was asked.
    pub(super) turns: usize,
    /// As the server counted them, if it did so each time.
    pub(super) tokens: Option<Tokens>,
    /// The class of each failed call, and of a reply that had none.
    pub(super) slips: Vec<String>,
    pub(super) messages: Vec<Value>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Tokens {
    pub(super) input: u64,
    pub(super) output: u64,
}

/// A share of tasks or a mean for each, with its 95% interval.
#[derive(Serialize)]
pub(crate) struct Estimate {
    pub(crate) sum: u64,
    pub(crate) value: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

#[derive(Serialize)]
pub(crate) struct Summary {
    pub(crate) subject: String,
    pub(crate) tasks: usize,
    pub(crate) finished: Estimate,
    pub(crate) wrong: Estimate,
    pub(crate) abandoned: Estimate,
    pub(crate) turns: Estimate,
    pub(crate) input_tokens: Option<Estimate>,
    pub(crate) output_tokens: Option<Estimate>,
    /// For each class, the tasks that had such a slip.
    pub(crate) slips: BTreeMap<String, Estimate>,
}

impl Summary {
    pub(super) fn of(subject: &str, records: &[Record]) -> Self {
        let share = |is_counted: &dyn Fn(&Record) -> bool| {
            estimate(
                records.iter().map(|record| is_counted(record).into()),
                rate_interval,
            )
        };
        let ending = |ending| share(&|record| record.ending == ending);
        let tokens: Option<Vec<Tokens>> = records.iter().map(|record| record.tokens).collect();
        let mean_tokens = |count: fn(&Tokens) -> u64| {
            Some(estimate(tokens.as_ref()?.iter().map(count), mean_interval))
        };
        let classes = records.iter().flat_map(|record| &record.slips);
        Self {
            subject: subject.into(),
            tasks: records.len(),
            finished: ending(Ending::Finished),
            wrong: ending(Ending::Wrong),
            abandoned: ending(Ending::Abandoned),
            turns: estimate(
                records.iter().map(|record| record.turns as u64),
                mean_interval,
            ),
            input_tokens: mean_tokens(|tokens| tokens.input),
            output_tokens: mean_tokens(|tokens| tokens.output),
            slips: classes
                .map(|class| (class.clone(), share(&|record| record.slips.contains(class))))
                .collect(),
        }
    }
}

/// Each task is a conversation of its own, and so the independent unit.
fn estimate(counts: impl Iterator<Item = u64>, interval: fn(&[Cluster]) -> Interval) -> Estimate {
    let of_task = |count: u64| Cluster {
        count: count as f64,
        total: 1.0,
    };
    let tasks: Vec<_> = counts.map(of_task).collect();
    let Interval { low, high } = interval(&tasks);
    Estimate {
        sum: pooled(&tasks).count as u64,
        value: pooled(&tasks).ratio(),
        low: low.max(0.0),
        high,
    }
}
