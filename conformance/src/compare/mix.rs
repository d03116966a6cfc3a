//! The mistakes that subjects are sent, and how often each was made.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use hashlab_corpus::mistakes::{assumed, of_searches, recorded};
use hashlab_corpus::{Case, Slip};

use super::names::MistakeScope;
use super::plan::Trouble;

pub(super) const NO_MODEL: &str = "unknown";

/// Failed calls, as cases whose origins have a model and a count.
pub(crate) struct Mix {
    pub(super) cases: Vec<Case>,
    /// How many edit calls each model made, failed or not. It is empty if that is not known.
    pub(super) calls: BTreeMap<String, usize>,
    pub(super) is_embedded: bool,
}

impl Mix {
    pub(crate) fn embedded() -> Self {
        let recorded = recorded();
        Self {
            cases: recorded.cases(),
            calls: recorded.calls.clone(),
            is_embedded: true,
        }
    }

    pub(crate) fn of_cases(cases: Vec<Case>) -> Self {
        Self {
            cases,
            calls: BTreeMap::new(),
            is_embedded: false,
        }
    }

    /// What is sent beside the embedded mistakes of a hashline tool, so that no design wins by having no record.
    pub(super) fn others(&self) -> Vec<(MistakeScope, Vec<Case>)> {
        if !self.is_embedded {
            return Vec::new();
        }
        vec![
            (MistakeScope::Searches, of_searches().cases()),
            (MistakeScope::Assumed, assumed().cases()),
        ]
    }

    /// It tells one user's cases from another's.
    pub(super) fn digest(&self) -> String {
        let parts = self
            .cases
            .iter()
            .map(|case| format!("{} {:?}", case.digest(), case.origin.count));
        let all: String = parts.collect();
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(all.as_bytes()))
    }

    /// Calls by one model are not independent, so each model is a cluster.
    pub(super) fn models(&self) -> Vec<&str> {
        let with_calls = self.calls.keys().map(String::as_str);
        let models: BTreeSet<_> = self.cases.iter().map(model_of).chain(with_calls).collect();
        models.into_iter().collect()
    }
}

pub(super) fn model_of(case: &Case) -> &str {
    case.origin.model.as_deref().unwrap_or(NO_MODEL)
}

/// The slips that lie in how a call is written, each with its share of edits at a slip rate of 1.
/// The slip rate is that of the hashline slips. Those of a search and the assumed ones come on top, and grow with it.
/// A slip is dropped if the design or the edit has no room for it.
pub(super) struct Slips(Vec<(Slip, f64)>);

impl Slips {
    pub(super) fn of(mix: Option<&Mix>) -> Self {
        let own = mix.filter(|mix| !mix.is_embedded);
        let main = own.map_or_else(
            || counted_slips(&recorded().cases()),
            |mix| counted_slips(&mix.cases),
        );
        let main_count: f64 = main.iter().map(|(_, count)| count).sum();
        let mut records = vec![(main, main_count)];
        if own.is_none() {
            // At the usual rate, a search meets its own slips as often as its record has them.
            let searches: usize = of_searches().calls.values().sum();
            records.push((
                counted_slips(&of_searches().cases()),
                searches as f64 * Trouble::USUAL.slip_rate,
            ));
            records.push((counted_slips(&assumed().cases()), main_count));
        }
        let mut shares = Vec::new();
        for (slips, out_of) in records {
            shares.extend(
                slips
                    .into_iter()
                    .map(|(slip, count)| (slip, count / out_of)),
            );
        }
        Self(shares)
    }

    pub(super) fn draw(&self, rate: f64, rng: &mut Rng) -> Option<Slip> {
        let all: f64 = self.0.iter().map(|(_, share)| share).sum();
        if rng.f64() >= rate * all {
            return None;
        }
        let mut left = rng.f64() * all;
        let (slip, _) = self.0.iter().find(|(_, share)| {
            left -= share;
            left < 0.0
        })?;
        Some(slip.clone())
    }
}

fn counted_slips(cases: &[Case]) -> Vec<(Slip, f64)> {
    let mut slips = Vec::new();
    for case in cases {
        if let Some(slip) = case.steps.last().and_then(|step| step.slip.as_ref())
            && !slip.class.lies_in_the_intent()
        {
            slips.push((slip.clone(), case.origin.count.unwrap_or(1) as f64));
        }
    }
    slips
}

#[cfg(test)]
mod tests {
    use hashlab_corpus::Mistake;

    use super::*;

    #[test]
    fn a_search_is_ambiguous_as_often_as_on_record() {
        const DRAWS: usize = 1_000_000;
        let slips = Slips::of(None);
        let rng = &mut Rng::with_seed(1);
        let drawn = (0..DRAWS).filter_map(|_| slips.draw(Trouble::USUAL.slip_rate, rng));
        let ambiguous = drawn
            .filter(|slip| slip.class == Mistake::AmbiguousQuote)
            .count();
        let on_record = 21.0 / 4253.0;
        assert!(
            (ambiguous as f64 / DRAWS as f64 / on_record - 1.0).abs() < 0.05,
            "{ambiguous}"
        );
    }
}
