//! The plain records that `bench` writes.

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::round::{Round, Time, Untimed};
use super::workload::Workload;
use crate::{Subject, SubjectInfo};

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
pub struct Spread {
    /// The lower quartile.
    pub low: f64,
    /// The median.
    pub median: f64,
    /// The upper quartile.
    pub high: f64,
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
        match self {
            Self::StartUp => "start-up",
            Self::Read => "read",
            Self::OneEdit => "1 edit",
            Self::HundredEdits => "100 edits",
        }
    }

    fn time_in(self, round: &Round) -> &Time {
        match self {
            Self::StartUp => &round.start_up,
            Self::Read => &round.read,
            Self::OneEdit => &round.one_edit,
            Self::HundredEdits => &round.hundred_edits,
        }
    }

    /// Its time in every round, or why one round has none.
    fn milliseconds(self, rounds: &[Round]) -> Result<Vec<f64>, Untimed> {
        let mut all = Vec::new();
        for round in rounds {
            all.push(1000.0 * self.time_in(round).clone()?.as_secs_f64());
        }
        Ok(all)
    }
}

impl Spread {
    /// The quartiles of at least one value. The outer two are equally far from the ends.
    pub fn of(mut values: Vec<f64>) -> Self {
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

    pub(super) fn new(subjects: &[Subject], rounds: usize, digest: String) -> Self {
        Self {
            version: Self::VERSION,
            hashlab: env!("CARGO_PKG_VERSION").into(),
            rounds,
            digest,
            subjects: subjects
                .iter()
                .map(|subject| subject.info.clone())
                .collect(),
            timings: Vec::new(),
            memory: Vec::new(),
            findings: Vec::new(),
        }
    }

    /// The name of the subject that ratios are to.
    pub(crate) fn reference(&self) -> &str {
        self.subjects.first().map_or("", |info| &info.name)
    }

    pub(crate) fn peak(&self, subject: &str, lines: usize) -> Option<&Peak> {
        self.memory
            .iter()
            .find(|peak| peak.subject == subject && peak.lines == lines)
    }

    pub(crate) fn get(&self, subject: &str, work: Work, lines: usize) -> Option<&Timing> {
        self.timings
            .iter()
            .find(|each| each.subject == subject && each.work == work && each.lines == lines)
    }

    /// Adds each subject's rounds on a file that is larger than those before it.
    pub(super) fn add(&mut self, workload: &Workload, rounds_by_subject: &[Vec<Round>]) {
        for work in Work::ALL {
            let reference = work.milliseconds(&rounds_by_subject[0]);
            for (info, rounds) in self.subjects.iter().zip(rounds_by_subject) {
                let mut timing = Timing {
                    subject: info.name.clone(),
                    work,
                    lines: workload.lines,
                    bytes: workload.text.len(),
                    milliseconds: None,
                    ratio: None,
                    worse_than_linear: false,
                    note: None,
                    wrong: false,
                };
                match work.milliseconds(rounds) {
                    Ok(times) => {
                        if let Ok(reference) = &reference {
                            let ratios =
                                times.iter().zip(reference).map(|(own, other)| own / other);
                            timing.ratio = Some(Spread::of(ratios.collect()));
                        }
                        timing.milliseconds = Some(Spread::of(times));
                        timing.worse_than_linear = self.is_worse_than_linear(&timing);
                    }
                    Err(untimed) => {
                        timing.wrong = untimed.is_wrong;
                        timing.note = Some(untimed.reason);
                    }
                }
                self.timings.push(timing);
            }
        }
    }

    /// Compares a timing with the latest of the same subject and work.
    fn is_worse_than_linear(&self, larger: &Timing) -> bool {
        let is_same_work =
            |each: &&Timing| each.subject == larger.subject && each.work == larger.work;
        let Some(smaller) = self.timings.iter().rfind(is_same_work) else {
            return false;
        };
        let (Some(before), Some(now)) = (smaller.milliseconds, larger.milliseconds) else {
            return false;
        };
        let size_ratio = larger.bytes as f64 / smaller.bytes as f64;
        larger.work != Work::StartUp && now.outgrows(before, size_ratio)
    }

    /// Takes over what an older run has of subjects and sizes that this one lacks.
    pub(crate) fn keep_the_rest_of(&mut self, older: Self) {
        for info in older.subjects {
            if self.subjects.iter().all(|own| own.name != info.name) {
                self.subjects.push(info);
            }
        }
        for timing in older.timings {
            if self
                .get(&timing.subject, timing.work, timing.lines)
                .is_none()
            {
                self.timings.push(timing);
            }
        }
        for peak in older.memory {
            if self.peak(&peak.subject, peak.lines).is_none() {
                self.memory.push(peak);
            }
        }
        self.timings.sort_by_key(|timing| timing.lines);
        self.memory.sort_by_key(|peak| peak.lines);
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
