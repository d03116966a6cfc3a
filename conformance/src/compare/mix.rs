//! The mistakes that subjects are sent, and how often each was made.

use std::collections::{BTreeMap, BTreeSet};

use hashlab_corpus::{Case, Slip};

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
        let recorded = hashlab_corpus::mistakes::recorded();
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

    /// The slips that lie in how a call is written, each as often as it was made.
    pub(super) fn slips(&self) -> Vec<Slip> {
        const MOST_REPEATS: usize = 1000;
        let mut slips = Vec::new();
        for case in &self.cases {
            if let Some(slip) = case.steps.last().and_then(|step| step.slip.as_ref())
                && !slip.class.lies_in_the_intent()
            {
                let count = case.origin.count.unwrap_or(1).min(MOST_REPEATS);
                slips.extend(std::iter::repeat_n(slip.clone(), count));
            }
        }
        slips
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
