//! Measures collision, recovery, damage and token cost on real text. Every subject gets the same trials.

mod collisions;
mod counts;
mod examples;
mod figures;
mod git;
mod history;
pub(crate) mod input;
mod mistakes;
mod names;
mod repair;
mod statistics;
mod tokens;
mod trials;

use anyhow::Result;
use hashlab_corpus::generate::{Drift, Targets};

pub(crate) use figures::{Comparison, Figure};
pub(crate) use history::History;
pub(crate) use mistakes::Mix;
pub(crate) use names::{
    EditSource, Group, Kind, Measure, MistakeOutcome, MistakeScope, Outcome, Scope, Size,
};

use crate::Subject;
use crate::run::prove_wiring;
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
    pub(crate) kinds: Vec<Drift>,
    pub(crate) targets: Targets,
}

/// Keeps the random numbers of one measurement apart from those of another.
#[derive(Clone, Copy)]
enum Stream {
    Drift,
    History,
    Changes,
    Sound,
    Commits,
}

impl Plan<'_> {
    /// The trials of a measurement that gets one for each `part` drift trials. A long run is for rare damage, so
    /// the others stop growing.
    fn share(&self, part: u64) -> u64 {
        self.trials.min(MOST_SHARED_TRIALS) / part
    }

    fn rng(&self, stream: Stream, trial: u64) -> fastrand::Rng {
        hashlab_corpus::generate::rng(self.seed, trial ^ ((stream as u64) << 56))
    }
}

pub(crate) fn compare(plan: &Plan) -> Result<Comparison> {
    plan.subjects.iter().try_for_each(prove_wiring)?;
    let drifts = trials::measure(plan)?;
    let counts = drifts
        .counts
        .merge(collisions::measure(plan)?)
        .merge(tokens::measure(plan)?)
        .merge(repair::measure(plan)?)
        .merge(mistakes::measure(plan)?);
    let examples = examples::shrunk(plan, &drifts.smallest_wrong)?;
    Ok(Comparison::new(plan, &counts, examples))
}
