//! Chooses each session's traits, from those of the sessions that reached something new.

use std::collections::BTreeSet;

use hashlab_corpus::generate::{Traits, rng};
use hashlab_corpus::{Case, Condition};
use hashlab_runner::Run;
use hashlab_runner::cause::conditions_of_the_session;

/// One session in this many is left to chance, so that the plain ones go on being played.
const UNGUIDED: u64 = 4;
/// Enough to tell two refusals apart, and few enough to end before the text that they quote.
const WORDS_OF_A_KIND: usize = 3;

/// Something that a session can reach.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    /// Both held at a call that the subject was asked.
    Pair(Condition, Condition),
    /// The first words of a refusal.
    Reply(String),
}

pub(super) fn features_of(case: &Case, run: &Run) -> BTreeSet<Feature> {
    let mut features = BTreeSet::new();
    for (exchange, _) in run.attempts() {
        let conditions = exchange
            .step
            .map(|step| conditions_of_the_session(case, step));
        let conditions = conditions.unwrap_or_default();
        for &one in &conditions {
            let others = conditions.range(one..);
            features.extend(others.map(|&other| Feature::Pair(one, other)));
        }
        if exchange.response.refused {
            // Numbers, hashes and paths differ between replies of one kind.
            let words = exchange.response.text.split_whitespace();
            let plain = words.filter(|word| word.chars().all(char::is_alphabetic));
            features.insert(Feature::Reply(plain.take(WORDS_OF_A_KIND).collect()));
        }
    }
    features
}

#[derive(Default)]
pub(super) struct Guide {
    reached: BTreeSet<Feature>,
    kept: Vec<Traits>,
}

impl Guide {
    /// It depends on nothing but the arguments and what has been learnt.
    pub(super) fn traits_for(&self, seed: u64, index: u64) -> Traits {
        // The session itself draws from `rng(seed, index)`.
        let mut rng = rng(!seed, index);
        match rng.choice(&self.kept) {
            Some(parent) if !index.is_multiple_of(UNGUIDED) => parent.mutated(&mut rng),
            _ => Traits::default(),
        }
    }

    pub(super) fn learn(&mut self, traits: Traits, features: BTreeSet<Feature>) {
        if !features.is_subset(&self.reached) {
            self.reached.extend(features);
            self.kept.push(traits);
        }
    }
}
