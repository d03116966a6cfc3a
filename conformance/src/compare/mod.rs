//! Measures collision, recovery, damage and token cost on real text. Every subject gets the same trials.

mod agent;
mod collisions;
mod commit;
mod counts;
mod examples;
mod figures;
mod finish;
mod git;
mod history;
pub(crate) mod input;
mod join;
mod mistakes;
mod mix;
mod names;
mod pages;
mod plan;
mod repair;
pub(crate) mod statistics;
mod tokens;
mod trials;
mod witnesses;

use anyhow::Result;

pub(crate) use figures::{Comparison, Figure};
pub(crate) use history::History;
pub(crate) use join::join;
pub(crate) use mix::Mix;
pub(crate) use names::{
    EditSize, EditSource, Group, Kind, Measure, MistakeOutcome, MistakeScope, Outcome, READ_SIZES,
    Scope, Size,
};
pub(crate) use plan::{Pricing, Trouble};

use counts::Counts;
use hashlab_runner::probe::prove;
pub(crate) use plan::Plan;
use plan::Stream;

pub(crate) fn compare(plan: &Plan) -> Result<Comparison> {
    plan.subjects.iter().try_for_each(prove)?;
    let drifts = trials::measure(plan)?;
    let mut counts = drifts.counts;
    // Shards share out the drift trials, and take each of these whole.
    let others: [fn(&Plan) -> Result<Counts>; 5] = [
        collisions::measure,
        tokens::measure,
        repair::measure,
        mistakes::measure,
        finish::measure,
    ];
    for (measure, position) in others.into_iter().zip(0..) {
        if plan.is_in_the_shard(position) {
            counts = counts.merge(measure(plan)?);
        }
    }
    let mut examples = Vec::new();
    if plan.wants_examples {
        examples = examples::shrunk(plan, &drifts.smallest_wrong)?;
    }
    Ok(Comparison::new(plan, &counts, examples))
}
