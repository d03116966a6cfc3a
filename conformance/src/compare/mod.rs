//! Measures collision, recovery, damage and token cost on real text. Every subject gets the same trials.

mod collisions;
mod counts;
mod examples;
mod figures;
mod finish;
mod git;
mod history;
pub(crate) mod input;
mod join;
mod mistakes;
mod names;
mod repair;
mod statistics;
mod tokens;
mod trials;

use anyhow::Result;
use hashlab_corpus::generate::{Drift, Targets};

pub(crate) use figures::{Comparison, Figure};
pub(crate) use finish::Trouble;
pub(crate) use history::History;
pub(crate) use join::join;
pub(crate) use mistakes::Mix;
pub(crate) use names::{
    EditSource, Group, Kind, Measure, MistakeOutcome, MistakeScope, Outcome, Scope, Size,
};

use crate::Subject;
use crate::run::prove_wiring;
use counts::Counts;
use input::Input;

const MOST_SHARED_TRIALS: u64 = 100_000;

/// What to measure.
pub(crate) struct Plan<'a> {
    pub(crate) subjects: &'a [Subject],
    pub(crate) input: &'a Input,
    pub(crate) history: Option<&'a History>,
    pub(crate) mistakes: Option<&'a Mix>,
    pub(crate) seed: u64,
    /// The drift trials for each subject. The other measurements take a share of this.
    pub(crate) trials: u64,
    /// The trials go round these, in which a kind stands as often as its weight says.
    pub(crate) kinds: Vec<Drift>,
    pub(crate) targets: Targets,
    /// With none, the whole cost of an edit is not measured.
    pub(crate) trouble: Option<Trouble>,
    pub(crate) wants_examples: bool,
    /// This is run K of N.
    pub(crate) shard: Option<(usize, usize)>,
}

/// Keeps the random numbers of one measurement apart from those of another.
#[derive(Clone, Copy)]
enum Stream {
    Drift,
    History,
    Changes,
    Sound,
    Commits,
    Finish,
}

impl Plan<'_> {
    /// The trials of a measurement that gets one for each `part` drift trials. A long run is for rare damage, so
    /// the others stop growing.
    fn share(&self, part: u64) -> u64 {
        self.trials.min(MOST_SHARED_TRIALS) / part
    }

    fn is_in_the_shard(&self, position: u64) -> bool {
        self.shard
            .is_none_or(|(shard, shards)| position % shards as u64 + 1 == shard as u64)
    }

    fn rng(&self, stream: Stream, trial: u64) -> fastrand::Rng {
        hashlab_corpus::generate::rng(self.seed, trial ^ ((stream as u64) << 56))
    }
}

pub(crate) fn compare(plan: &Plan) -> Result<Comparison> {
    plan.subjects.iter().try_for_each(prove_wiring)?;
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
