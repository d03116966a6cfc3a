//! The saved results of a comparison: plain figures that every report only reads. They hold no timings.

use std::collections::{BTreeMap, BTreeSet};

use hashlab_corpus::generate::{Drift, Targets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::counts::{Count, Counts, CountsByFile, Key, PARTS_OF_ONE, SavedCounts};
use super::examples::Example;
use super::mix::Mix;
use super::names::{Measure, Outcome, Scope};
use super::plan::{Pricing, Trouble};
use super::statistics::{Cluster, holm, mean_interval, paired_test, pooled, rate_interval};
use crate::{Subject, SubjectInfo};

/// The figures on which subjects are tested against each other. In each, lower is better, but for what is followed.
const TESTED: [(Measure, Scope); 14] = [
    (Measure::WrongWrite, Scope::HISTORY),
    (Measure::FollowedIfIntact, Scope::HISTORY),
    (Measure::WrongWrite, Scope::SESSIONS),
    (Measure::NeedlessRefusal, Scope::SESSIONS),
    (Measure::WrongWrite, Scope::PLAIN),
    (Measure::FollowedIfIntact, Scope::PLAIN),
    (Measure::WrongWrite, Scope::HARD),
    (Measure::Outcome(Outcome::Tie), Scope::HARD),
    (Measure::WrongWrite, Scope::drift(Drift::OwnEdits)),
    (Measure::WrongWrite, Scope::drift(Drift::MadeUpHash)),
    (Measure::WrongWrite, Scope::drift(Drift::Miscounted)),
    (Measure::TokensToFinish, Scope::Troubled),
    (Measure::TokensToFinish, Scope::Commits),
    (Measure::NeedlessRefusal, Scope::HISTORY),
];

fn first_method() -> u32 {
    1
}

/// The results of `compare`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Comparison {
    /// The version of this format.
    pub(crate) version: u32,
    /// The version of hashlab that ran.
    pub(crate) hashlab: String,
    /// How the trials were made and counted. Figures of two methods cannot be set side by side.
    #[serde(default = "first_method")]
    pub(crate) method: u32,
    /// The seed of the trials.
    pub(crate) seed: u64,
    /// The drift trials for each subject.
    pub(crate) trials: u64,
    /// The subjects that had fewer, each with its number.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) fewer_trials: BTreeMap<String, u64>,
    /// Targets were picked among lines that their file has more than once.
    pub(crate) twin_targets: bool,
    /// The weight of each kind of drift.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) weights: BTreeMap<String, usize>,
    /// The rates at which the whole cost was measured.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) trouble: Option<Trouble>,
    /// The price and the reads at which it was. Without it, input and output tokens count alike.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) pricing: Option<Pricing>,
    /// This is shard K of N.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) shard: Option<(usize, usize)>,
    /// What was measured on.
    pub(crate) input: InputInfo,
    /// What was measured.
    pub(crate) subjects: Vec<SubjectInfo>,
    /// Every figure.
    pub(crate) figures: Vec<Figure>,
    /// The differences that a paired test supports, with Holm's correction at 5%.
    pub(crate) differences: Vec<Difference>,
    /// A small case for each kind of wrong write.
    pub(crate) examples: Vec<Example>,
    /// What a join needs: the counts of each file for the figures that are tested or, in a shard, for all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) by_file: Vec<SavedCounts>,
}

/// What a comparison was measured on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct InputInfo {
    /// It is hashlab's own sample.
    pub(crate) embedded: bool,
    /// The files used.
    pub(crate) files: usize,
    /// Their lines.
    pub(crate) lines: usize,
    /// A digest of their texts.
    pub(crate) digest: String,
    /// The files left out, by reason.
    pub(crate) skipped: BTreeMap<String, usize>,
    /// Their names.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) skipped_names: BTreeMap<String, BTreeSet<String>>,
    /// The paths whose history is that of a shallow clone.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) shallow: Vec<String>,
    /// How many changes of a file by a commit were used, and their digest.
    pub(crate) history: Option<(usize, String)>,
    /// The real mistakes were the user's own cases.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) own_mistakes: bool,
    /// A digest of the real mistakes, if any were run.
    #[serde(default, skip_serializing_if = "hashlab_yaml::is_default")]
    pub(crate) mistakes: Option<String>,
}

/// One measured value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Figure {
    /// The subject's name.
    pub(crate) subject: String,
    /// What is counted.
    #[schemars(with = "String")]
    pub(crate) measure: Measure,
    /// Over which trials.
    /// Collisions have `nearby` and `whole-file`, or `text` and `indent` for a changed line. `rule:NAME` has what changes
    /// when that rule alone is off.
    #[schemars(with = "String")]
    pub(crate) scope: Scope,
    /// How many there were.
    pub(crate) count: u64,
    /// Out of how many.
    pub(crate) total: u64,
    /// The count over the total.
    pub(crate) value: f64,
    /// The low end of its 95% interval.
    pub(crate) low: f64,
    /// The high end.
    pub(crate) high: f64,
    /// What an ideal hash would give.
    pub(crate) expected: Option<f64>,
}

/// One subject's figure is really lower than another's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Difference {
    /// What is counted.
    #[schemars(with = "String")]
    pub(crate) measure: Measure,
    /// Over which trials.
    #[schemars(with = "String")]
    pub(crate) scope: Scope,
    /// The subject with the lower figure.
    pub(crate) lower: String,
    /// The subject with the higher one.
    pub(crate) higher: String,
    /// The p-value before correction.
    pub(crate) p: f64,
}

/// To six significant digits, so that the last bits of a sum do not show in a saved file.
fn rounded(value: f64) -> f64 {
    format!("{value:.5e}").parse().unwrap_or(value)
}

impl Comparison {
    pub(crate) const VERSION: u32 = 1;
    /// Goes up whenever a trial or a measure comes to mean something else. docs/method.md says what each is.
    pub(crate) const METHOD: u32 = 4;

    pub(super) fn new(plan: &Plan, counts: &Counts, examples: Vec<Example>) -> Self {
        let mut skipped = plan.input.skipped.clone();
        if let Some(history) = plan.history {
            skipped.counts.extend(history.skipped.counts.clone());
            skipped.names.extend(history.skipped.names.clone());
        }
        let input = InputInfo {
            embedded: plan.input.is_embedded,
            files: plan.input.samples.len(),
            lines: plan.input.samples.iter().map(|sample| sample.len()).sum(),
            digest: plan.input.digest(),
            skipped: skipped.counts,
            skipped_names: skipped.names,
            shallow: plan
                .history
                .map(|history| history.shallow.clone())
                .unwrap_or_default(),
            history: plan
                .history
                .map(|history| (history.commits.len(), history.digest())),
            own_mistakes: plan.mistakes.is_some_and(|mix| !mix.is_embedded),
            mistakes: plan.mistakes.map(Mix::digest),
        };
        let mut weights = BTreeMap::new();
        for kind in &plan.kinds {
            *weights.entry(kind.to_string()).or_default() += 1;
        }
        let mut comparison = Self {
            version: Self::VERSION,
            hashlab: env!("CARGO_PKG_VERSION").into(),
            method: Self::METHOD,
            seed: plan.seed,
            trials: plan.trials,
            fewer_trials: BTreeMap::new(),
            twin_targets: plan.targets == Targets::Twins,
            weights,
            trouble: plan.trouble,
            pricing: plan.trouble.map(|_| plan.pricing),
            shard: plan.shard,
            input,
            subjects: plan.subjects.iter().map(Subject::proven_info).collect(),
            figures: Vec::new(),
            differences: Vec::new(),
            examples,
            by_file: Vec::new(),
        };
        comparison.set_figures(counts);
        comparison.set_differences(counts);
        comparison
    }

    pub(crate) fn trials_of(&self, subject: &str) -> u64 {
        self.fewer_trials
            .get(subject)
            .copied()
            .unwrap_or(self.trials)
    }

    pub(super) fn set_figures(&mut self, counts: &Counts) {
        self.figures.clear();
        for (key, files) in counts.sorted() {
            self.figures
                .extend(figure(&self.subjects[key.subject].name, key, files));
        }
    }

    /// Also keeps the counts that a later join needs.
    pub(super) fn set_differences(&mut self, counts: &Counts) {
        self.differences = TESTED
            .iter()
            .flat_map(|(measure, scope)| differences(&self.subjects, counts, measure, scope))
            .collect();
        self.by_file.clear();
        for (key, files) in counts.sorted() {
            if self.shard.is_some() || Self::tests(&key.measure, &key.scope) {
                let subject = &self.subjects[key.subject].name;
                self.by_file.push(SavedCounts::new(subject, key, files));
            }
        }
    }

    /// Whether subjects are tested against each other on this figure.
    pub(crate) fn tests(measure: &Measure, scope: &Scope) -> bool {
        TESTED
            .iter()
            .any(|tested| (&tested.0, &tested.1) == (measure, scope))
    }
}

fn cluster(count: &Count) -> Cluster {
    Cluster {
        count: count.count as f64,
        total: count.total as f64,
    }
}

/// None if there was no trial.
fn figure(subject: &str, key: &Key, files: &CountsByFile) -> Option<Figure> {
    let mut sum = Count::default();
    for &count in files.values() {
        sum += count;
    }
    if sum.total == 0 {
        return None;
    }
    let clusters: Vec<_> = files
        .values()
        .filter(|file| file.total > 0)
        .map(cluster)
        .collect();
    let interval = if key.measure.is_a_mean() {
        mean_interval(&clusters)
    } else {
        rate_interval(&clusters)
    };
    let expected = match sum.expected {
        0 => None,
        parts => Some(rounded(parts as f64 / PARTS_OF_ONE / sum.total as f64)),
    };
    Some(Figure {
        subject: subject.into(),
        measure: key.measure.clone(),
        scope: key.scope.clone(),
        count: sum.count,
        total: sum.total,
        value: rounded(cluster(&sum).ratio()),
        low: rounded(interval.low),
        high: rounded(interval.high),
        expected,
    })
}

/// Tests every two subjects on one figure, and keeps the differences that hold.
fn differences(
    subjects: &[SubjectInfo],
    counts: &Counts,
    measure: &Measure,
    scope: &Scope,
) -> Vec<Difference> {
    let mut measured = Vec::new();
    for (position, subject) in subjects.iter().enumerate() {
        let key = Key {
            subject: position,
            measure: measure.clone(),
            scope: scope.clone(),
        };
        if let Some(files) = counts.by_key.get(&key) {
            measured.push((subject.name.as_str(), files));
        }
    }

    let mut tests = Vec::new();
    for (position, &(first_name, first_files)) in measured.iter().enumerate() {
        for &(second_name, second_files) in &measured[..position] {
            let [first, second] = paired_clusters(first_files, second_files);
            let second_is_lower = pooled(&second)
                .ratio()
                .total_cmp(&pooled(&first).ratio())
                .is_lt();
            let [lower, higher] = if second_is_lower {
                [second_name, first_name]
            } else {
                [first_name, second_name]
            };
            tests.push(Difference {
                measure: measure.clone(),
                scope: scope.clone(),
                lower: lower.into(),
                higher: higher.into(),
                p: rounded(paired_test(&first, &second)),
            });
        }
    }

    let p_values: Vec<_> = tests.iter().map(|test| test.p).collect();
    let mut significant = Vec::new();
    for (test, holds) in tests.into_iter().zip(holm(&p_values)) {
        if holds {
            significant.push(test);
        }
    }
    significant
}

/// The clusters of two subjects on the same files in the same order: those on which either had a trial.
fn paired_clusters(first: &CountsByFile, second: &CountsByFile) -> [Vec<Cluster>; 2] {
    let mut files = BTreeSet::new();
    for (file, count) in first.iter().chain(second) {
        if count.total > 0 {
            files.insert(file);
        }
    }
    [first, second].map(|counts| {
        files
            .iter()
            .map(|file| counts.get(file).map(cluster).unwrap_or_default())
            .collect()
    })
}
