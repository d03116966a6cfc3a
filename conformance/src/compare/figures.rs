//! The saved results of a comparison: plain figures that every report only reads. They hold no timings.

use std::collections::{BTreeMap, BTreeSet};

use hashlab_corpus::generate::Targets;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::counts::{Count, Counts, Key, PARTS_OF_ONE};
use super::examples::Example;
use super::statistics::{holm, mean_interval, paired_test, rate_interval};
use crate::SubjectInfo;

/// The figures on which subjects are tested against each other.
const TESTED: [(&str, &str); 8] = [
    ("wrong-write", "plain"),
    ("followed-if-intact", "plain"),
    ("wrong-write", "hard"),
    ("wrong-write", "history"),
    ("followed-if-intact", "history"),
    ("wrong-write", "own-edits"),
    ("wrong-write", "made-up-hash"),
    ("wrong-write", "miscounted"),
];

/// The results of `compare`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Comparison {
    /// The version of this format.
    pub(crate) version: u32,
    /// The version of hashlab that ran.
    pub(crate) hashlab: String,
    /// The seed of the trials.
    pub(crate) seed: u64,
    /// The drift trials for each subject.
    pub(crate) trials: u64,
    /// Targets were picked among lines that their file has more than once.
    pub(crate) twin_targets: bool,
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
    /// How many pairs of consecutive versions were used, and their digest.
    pub(crate) history: Option<(usize, String)>,
}

/// One measured value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Figure {
    /// The subject's name.
    pub(crate) subject: String,
    /// What is counted.
    pub(crate) measure: String,
    /// Over which trials.
    pub(crate) scope: String,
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
    pub(crate) measure: String,
    /// Over which trials.
    pub(crate) scope: String,
    /// The subject with the lower figure.
    pub(crate) lower: String,
    /// The subject with the higher one.
    pub(crate) higher: String,
    /// The p-value before correction.
    pub(crate) p: f64,
}

fn rounded(value: f64) -> f64 {
    format!("{value:.5e}").parse().unwrap_or(value)
}

impl Comparison {
    pub(crate) const VERSION: u32 = 1;

    pub(super) fn new(plan: &Plan, counts: &Counts, examples: Vec<Example>) -> Self {
        let sorted: BTreeMap<_, _> = counts.0.iter().collect();
        let input = InputInfo {
            embedded: plan.input.is_embedded,
            files: plan.input.samples.len(),
            lines: plan.input.samples.iter().map(|sample| sample.len()).sum(),
            digest: plan.input.digest(),
            skipped: plan.input.skipped.clone(),
            history: plan
                .history
                .map(|history| (history.len(), history.digest())),
        };
        Self {
            version: Self::VERSION,
            hashlab: env!("CARGO_PKG_VERSION").into(),
            seed: plan.seed,
            trials: plan.trials,
            twin_targets: plan.targets == Targets::Twins,
            input,
            subjects: plan
                .subjects
                .iter()
                .map(|subject| subject.info.clone())
                .collect(),
            figures: sorted
                .into_iter()
                .filter_map(|(key, files)| figure(plan, key, files))
                .collect(),
            differences: TESTED
                .iter()
                .flat_map(|&(measure, scope)| differences(plan, counts, measure, scope))
                .collect(),
            examples,
        }
    }
}

fn figure(plan: &Plan, key: &Key, files: &BTreeMap<usize, Count>) -> Option<Figure> {
    let clusters: Vec<_> = files
        .values()
        .filter(|file| file.total > 0)
        .map(|file| (file.count as f64, file.total as f64))
        .collect();
    let [count, total, expected] = files.values().fold([0; 3], |sum, file| {
        [
            sum[0] + file.count,
            sum[1] + file.total,
            sum[2] + file.expected,
        ]
    });
    let interval = if key.measure == "tokens" {
        mean_interval
    } else {
        rate_interval
    };
    let (low, high) = (total > 0).then(|| interval(&clusters))?;
    Some(Figure {
        subject: plan.subjects[key.subject].name().into(),
        measure: key.measure.to_string(),
        scope: key.scope.to_string(),
        count,
        total,
        value: rounded(count as f64 / total as f64),
        low: rounded(low),
        high: rounded(high),
        expected: (expected > 0).then(|| rounded(expected as f64 / PARTS_OF_ONE / total as f64)),
    })
}

fn differences(
    plan: &Plan,
    counts: &Counts,
    measure: &'static str,
    scope: &'static str,
) -> Vec<Difference> {
    let of = |subject: usize| {
        Some((
            plan.subjects[subject].name(),
            counts.0.get(&Key {
                subject,
                measure: measure.into(),
                scope: scope.into(),
            })?,
        ))
    };
    let measured: Vec<_> = (0..plan.subjects.len()).filter_map(of).collect();
    let pairs = measured
        .iter()
        .enumerate()
        .flat_map(|(at, first)| measured[..at].iter().map(move |second| [first, second]));
    let tests = pairs.map(|pair| {
        let files: BTreeSet<_> = pair
            .iter()
            .flat_map(|(_, files)| *files)
            .filter(|(_, count)| count.total > 0)
            .map(|(file, _)| file)
            .collect();
        let mut sides = pair.map(|(name, counts)| {
            let clusters: Vec<_> = files
                .iter()
                .map(|file| {
                    counts
                        .get(file)
                        .map_or((0.0, 0.0), |file| (file.count as f64, file.total as f64))
                })
                .collect();
            (
                clusters.iter().map(|file| file.0).sum::<f64>()
                    / clusters.iter().map(|file| file.1).sum::<f64>(),
                *name,
                clusters,
            )
        });
        sides.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [(_, lower, first), (_, higher, second)] = sides;
        Difference {
            measure: measure.into(),
            scope: scope.into(),
            lower: lower.into(),
            higher: higher.into(),
            p: rounded(paired_test(&first, &second)),
        }
    });
    let tests: Vec<_> = tests.collect();
    let significant = holm(&tests.iter().map(|test| test.p).collect::<Vec<_>>());
    tests
        .into_iter()
        .zip(significant)
        .filter(|(_, significant)| *significant)
        .map(|(test, _)| test)
        .collect()
}
