//! What to measure.

use hashlab_corpus::generate::{Drift, Targets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::history::History;
use super::input::Input;
use super::mix::Mix;
use crate::Subject;

pub(super) const MOST_SHARED_TRIALS: u64 = 100_000;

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
    pub(crate) pricing: Pricing,
    pub(crate) wants_examples: bool,
    /// This is run K of N.
    pub(crate) shard: Option<(usize, usize)>,
}

/// Keeps the random numbers of one measurement apart from those of another.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Drift,
    FinishCommits,
    Changes,
    Sound,
    Commits,
    Finish,
}

impl Plan<'_> {
    /// The trials of a measurement that gets one for each `part` drift trials. A long run is for rare damage, so
    /// the others stop growing.
    pub(super) fn share(&self, part: u64) -> u64 {
        self.trials.min(MOST_SHARED_TRIALS) / part
    }

    pub(super) fn is_in_the_shard(&self, position: u64) -> bool {
        self.shard
            .is_none_or(|(shard, shards)| position % shards as u64 + 1 == shard as u64)
    }

    pub(super) fn rng(&self, stream: Stream, trial: u64) -> fastrand::Rng {
        hashlab_corpus::generate::rng(self.seed, trial ^ ((stream as u64) << 56))
    }
}

/// How often the scripted agent's edits meet trouble.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Trouble {
    /// The share of edits before which somebody else changes the file.
    pub(crate) drift_rate: f64,
    /// The share of edits whose first call has a slip.
    pub(crate) slip_rate: f64,
}

impl Trouble {
    /// docs/method.md gives the evidence for both.
    pub(crate) const USUAL: Self = Self {
        drift_rate: 0.0007,
        slip_rate: 0.035,
    };
}

/// What the scripted agent reads, and what its tokens cost.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Pricing {
    /// The price of a token that the model writes, where one that it reads costs 1.
    pub(crate) output_price: f64,
    /// The lines read on each side of an edit. With none, the whole file is read.
    pub(crate) read_lines: Option<usize>,
}

impl Pricing {
    pub(crate) const USUAL: Self = Self {
        output_price: 5.0,
        read_lines: Some(hashlab_corpus::generate::READ_MARGIN),
    };
}
