//! The plain records that `bench` writes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Plan;
use super::visit::Visit;
use super::workload::Workload;
use crate::{Subject, SubjectInfo, is_default};

/// Caches alone make a larger file a little dearer for each byte.
const LINEAR_EXPONENT: f64 = 1.2;

/// The results of `bench`. They are also its baseline, of which only the ratios count.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Timings {
    /// The version of this format.
    version: u32,
    /// The version of hashlab that ran.
    hashlab: String,
    /// How many times each piece of work was timed.
    pub(crate) rounds: usize,
    /// A digest of the text that the files were made from.
    pub(crate) digest: String,
    /// What was timed. The first is the reference.
    pub(crate) subjects: Vec<SubjectInfo>,
    /// One for each size, work and subject.
    pub(crate) timings: Vec<Timing>,
    /// One for each size and subject, where the system tells.
    pub(crate) memory: Vec<Peak>,
    /// What fails the gate.
    pub(crate) findings: Vec<String>,
}

/// What is timed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Work {
    /// From starting the program to its first read of a one-line file.
    StartUp,
    /// One call that shows every line.
    Read,
    /// One call that replaces a line.
    OneEdit,
    /// One call that replaces a hundred evenly spread lines.
    HundredEdits,
}

/// One subject's time for one piece of work.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Timing {
    /// The subject's name.
    pub(crate) subject: String,
    /// What was timed.
    pub(crate) work: Work,
    /// The lines in the file.
    pub(crate) lines: usize,
    /// Its size.
    bytes: usize,
    /// The time, if the result was right in every round.
    pub(crate) milliseconds: Option<Spread>,
    /// That over the reference's time in the same round.
    pub(crate) ratio: Option<Spread>,
    /// Since the size before, the time has grown faster than the size to the power of 1.2, beyond the spread.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) worse_than_linear: bool,
    /// Why there is no time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) note: Option<String>,
    /// It wrote other bytes, or crashed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wrong: bool,
}

/// The quartiles of the rounds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Spread {
    /// The lower quartile.
    pub(crate) low: f64,
    /// The median.
    pub(crate) median: f64,
    /// The upper quartile.
    pub(crate) high: f64,
}

/// The most memory that a subject's processes held over all the work on one file.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Peak {
    /// The subject's name.
    pub(crate) subject: String,
    /// The lines in the file.
    pub(crate) lines: usize,
    /// Resident bytes.
    pub(crate) bytes: u64,
}

impl Work {
    pub(crate) const ALL: [Self; 4] =
        [Self::StartUp, Self::Read, Self::OneEdit, Self::HundredEdits];

    pub(crate) fn title(self) -> &'static str {
        ["start-up", "read", "1 edit", "100 edits"][self as usize]
    }
}

impl Spread {
    fn of(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let last = values.len() - 1;
        let median = values[last / 2].midpoint(values[last.div_ceil(2)]);
        Self {
            low: values[last / 4],
            median,
            high: values[last - last / 4],
        }
    }

    fn outgrows(self, smaller: Self, size_ratio: f64) -> bool {
        self.low / smaller.high > size_ratio.powf(LINEAR_EXPONENT)
    }
}

impl Timings {
    pub(crate) const VERSION: u32 = 1;

    pub(super) fn new(subjects: &[Subject], plan: &Plan) -> Self {
        Self {
            version: Self::VERSION,
            hashlab: env!("CARGO_PKG_VERSION").into(),
            rounds: plan.rounds,
            digest: format!("{:016x}", xxhash_rust::xxh3::xxh3_64(plan.text.as_bytes())),
            subjects: subjects
                .iter()
                .map(|subject| subject.info.clone())
                .collect(),
            timings: Vec::new(),
            memory: Vec::new(),
            findings: Vec::new(),
        }
    }

    pub(crate) fn get(&self, subject: &str, work: Work, lines: usize) -> Option<&Timing> {
        self.timings
            .iter()
            .find(|each| each.subject == subject && each.work == work && each.lines == lines)
    }

    pub(super) fn add_peak(&mut self, subject: &str, lines: usize, bytes: Option<u64>) {
        self.memory.extend(bytes.map(|bytes| Peak {
            subject: subject.into(),
            lines,
            bytes,
        }));
    }

    /// Adds each subject's rounds on a file that is larger than those before it.
    pub(super) fn add(&mut self, workload: &Workload, visits: &[Vec<Visit>]) {
        for work in Work::ALL {
            let milliseconds = |rounds: &[Visit]| -> Result<Vec<_>, _> {
                rounds
                    .iter()
                    .map(|visit| {
                        visit[work as usize]
                            .clone()
                            .map(|time| 1000.0 * time.as_secs_f64())
                    })
                    .collect()
            };
            let reference = milliseconds(&visits[0]).ok();
            for (info, rounds) in self.subjects.iter().zip(visits) {
                let times = milliseconds(rounds);
                let ratios = times
                    .iter()
                    .zip(&reference)
                    .map(|(own, reference)| own.iter().zip(reference));
                let ratio = ratios
                    .map(|pairs| Spread::of(pairs.map(|(own, other)| own / other).collect()))
                    .next();
                let (spread, bytes) = (times.clone().ok().map(Spread::of), workload.text.len());
                let smaller = self
                    .timings
                    .iter()
                    .rfind(|each| each.subject == info.name && each.work == work);
                let outgrows = || {
                    Some(
                        spread?
                            .outgrows(smaller?.milliseconds?, bytes as f64 / smaller?.bytes as f64),
                    )
                };
                let timing = Timing {
                    subject: info.name.clone(),
                    work,
                    lines: workload.lines,
                    bytes,
                    milliseconds: spread,
                    ratio,
                    worse_than_linear: work != Work::StartUp && outgrows() == Some(true),
                    wrong: times.as_ref().is_err_and(|untimed| untimed.is_wrong),
                    note: times.err().map(|untimed| untimed.reason),
                };
                self.timings.push(timing);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Spread;

    #[test]
    fn quartiles_are_symmetric() {
        assert_eq!(
            Spread::of(vec![9.0, 1.0, 3.0, 2.0, 4.0]),
            Spread {
                low: 2.0,
                median: 3.0,
                high: 4.0
            }
        );
        assert_eq!(
            Spread::of(vec![2.0, 1.0]),
            Spread {
                low: 1.0,
                median: 1.5,
                high: 2.0
            }
        );
    }

    #[test]
    fn quadratic_growth_is_flagged_and_linear_or_noisy_growth_is_not() {
        let tenfold = |larger: Vec<f64>| Spread::of(larger).outgrows(Spread::of(vec![1.0]), 10.0);
        assert_eq!(
            [vec![100.0], vec![12.0], vec![10.0, 100.0]].map(tenfold),
            [true, false, false]
        );
    }
}
