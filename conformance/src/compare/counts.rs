//! Counters for each subject, measure, scope and file. Their size does not depend on the number of trials.

use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result};
use foldhash::HashMap;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::names::{Measure, Scope};
use crate::progress::Progress;

/// Theoretical rates are summed as whole numbers, so that the order of the sum cannot change it.
pub(super) const PARTS_OF_ONE: f64 = 1e9;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Key {
    /// Its position in the plan.
    pub(super) subject: usize,
    pub(super) measure: Measure,
    pub(super) scope: Scope,
}

/// One measure on one file.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Count {
    pub(super) count: u64,
    pub(super) total: u64,
    /// The count that theory gives, in parts of one.
    pub(super) expected: u64,
}

impl Count {
    pub(super) fn of(count: u64, total: u64) -> Self {
        Self {
            count,
            total,
            expected: 0,
        }
    }

    /// One trial, in which the thing counted happened or did not.
    pub(super) fn trial(happened: bool) -> Self {
        Self::of(u64::from(happened), 1)
    }

    pub(super) fn expecting(self, count: f64) -> Self {
        Self {
            expected: (count * PARTS_OF_ONE).round() as u64,
            ..self
        }
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, more: Self) {
        self.count += more.count;
        self.total += more.total;
        self.expected += more.expected;
    }
}

pub(super) type CountsByFile = BTreeMap<usize, Count>;

/// The counts of each file for one figure.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct SavedCounts {
    /// The subject's name.
    pub(super) subject: String,
    /// What is counted.
    #[schemars(with = "String")]
    measure: Measure,
    /// Over which trials.
    #[schemars(with = "String")]
    scope: Scope,
    /// For each file `POSITION:COUNT/TOTAL`, and `~` with the ideal count in billionths if there is one.
    files: String,
}

impl SavedCounts {
    pub(super) fn new(subject: &str, key: &Key, files: &CountsByFile) -> Self {
        let mut words = Vec::new();
        for (file, count) in files.iter().filter(|(_, count)| count.total > 0) {
            let mut word = format!("{file}:{}/{}", count.count, count.total);
            if count.expected > 0 {
                word += &format!("~{}", count.expected);
            }
            words.push(word);
        }
        Self {
            subject: subject.into(),
            measure: key.measure.clone(),
            scope: key.scope.clone(),
            files: words.join(" "),
        }
    }

    /// `position` is that of its subject.
    pub(super) fn add_to(&self, counts: &mut Counts, position: usize) -> Result<()> {
        for word in self.files.split_whitespace() {
            let (file, count) = parse_count(word).with_context(|| {
                format!("{:?} is not a file's count", hashlab_text::cut(word, 40))
            })?;
            counts.add(
                position,
                self.measure.clone(),
                self.scope.clone(),
                file,
                count,
            );
        }
        Ok(())
    }
}

fn parse_count(word: &str) -> Option<(usize, Count)> {
    // No run comes near this, and sums of such numbers cannot overflow.
    const LARGEST: u64 = 1 << 52;
    let number = |digits: &str| digits.parse().ok().filter(|&number| number <= LARGEST);
    let (word, expected) = word.split_once('~').unwrap_or((word, "0"));
    let (file, share) = word.split_once(':')?;
    let (count, total) = share.split_once('/')?;
    let count = Count {
        count: number(count)?,
        total: number(total)?,
        expected: number(expected)?,
    };
    Some((file.parse().ok()?, count))
}

#[derive(Debug, Default)]
pub(super) struct Counts {
    pub(super) by_key: HashMap<Key, CountsByFile>,
}

impl Counts {
    pub(super) fn add(
        &mut self,
        subject: usize,
        measure: Measure,
        scope: Scope,
        file: usize,
        more: Count,
    ) {
        let files = self
            .by_key
            .entry(Key {
                subject,
                measure,
                scope,
            })
            .or_default();
        *files.entry(file).or_default() += more;
    }

    /// By subject, and then by the names of the measure and the scope.
    pub(super) fn sorted(&self) -> Vec<(&Key, &CountsByFile)> {
        let mut sorted: Vec<_> = self.by_key.iter().collect();
        sorted.sort_by_cached_key(|(key, _)| {
            (key.subject, key.measure.to_string(), key.scope.to_string())
        });
        sorted
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        for (key, other_files) in other.by_key {
            let files = self.by_key.entry(key).or_default();
            for (file, more) in other_files {
                *files.entry(file).or_default() += more;
            }
        }
        self
    }

    /// Runs `trials` trials on all cores.
    pub(super) fn gather(
        trials: u64,
        doing: &'static str,
        trial: impl Fn(u64, &mut Self) -> Result<()> + Sync,
    ) -> Result<Self> {
        in_parallel(trials, doing, trial, Self::merge)
    }
}

/// Each thread keeps one accumulator, so memory stays flat however many trials there are.
pub(super) fn in_parallel<T: Default + Send>(
    trials: u64,
    doing: &'static str,
    trial: impl Fn(u64, &mut T) -> Result<()> + Sync,
    merge: impl Fn(T, T) -> T + Sync + Send,
) -> Result<T> {
    let progress = Progress::new(trials as usize, doing);
    let next = AtomicU64::new(0);
    let work = |_thread| {
        let mut sum = T::default();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= trials {
                return Ok(sum);
            }
            if let Err(error) = trial(index, &mut sum) {
                // This leaves no trial for the other threads to take.
                next.store(trials, Ordering::Relaxed);
                return Err(error);
            }
            progress.advance();
        }
    };
    (0..rayon::current_num_threads())
        .into_par_iter()
        .map(work)
        .try_reduce(T::default, |a, b| Ok(merge(a, b)))
}
