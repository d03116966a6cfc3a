//! Counters for each subject, measure, scope and file. Their size does not depend on the number of trials.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use rayon::prelude::*;

type Name = Cow<'static, str>;

/// Theoretical rates are summed as whole numbers, so that the order of the sum cannot change it.
pub(super) const PARTS_OF_ONE: f64 = 1e9;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key {
    pub(super) subject: usize,
    pub(super) measure: Name,
    pub(super) scope: Name,
}

/// One measure on one file.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Count {
    pub(super) count: u64,
    pub(super) total: u64,
    /// The count that theory gives, in parts of one.
    pub(super) expected: u64,
}

#[derive(Debug, Default)]
pub(super) struct Counts(pub(super) HashMap<Key, BTreeMap<usize, Count>>);

impl Counts {
    pub(super) fn add(
        &mut self,
        subject: usize,
        measure: impl Into<Name>,
        scope: impl Into<Name>,
        file: usize,
        more: Count,
    ) {
        let sum = self
            .0
            .entry(Key {
                subject,
                measure: measure.into(),
                scope: scope.into(),
            })
            .or_default()
            .entry(file)
            .or_default();
        *sum = Count {
            count: sum.count + more.count,
            total: sum.total + more.total,
            expected: sum.expected + more.expected,
        };
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        for (
            Key {
                subject,
                measure,
                scope,
            },
            files,
        ) in other.0
        {
            files.into_iter().for_each(|(file, count)| {
                self.add(subject, measure.clone(), scope.clone(), file, count)
            });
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

impl Count {
    pub(super) fn of(count: impl Into<u64>, total: u64) -> Self {
        Self {
            count: count.into(),
            total,
            expected: 0,
        }
    }

    pub(super) fn expecting(self, count: f64) -> Self {
        Self {
            expected: (count * PARTS_OF_ONE).round() as u64,
            ..self
        }
    }
}

/// Each thread keeps one accumulator, so memory stays flat however many trials there are.
pub(super) fn in_parallel<T: Default + Send>(
    trials: u64,
    doing: &'static str,
    trial: impl Fn(u64, &mut T) -> Result<()> + Sync,
    merge: impl Fn(T, T) -> T + Sync + Send,
) -> Result<T> {
    let (progress, threads) = (
        crate::progress(trials as usize, doing),
        rayon::current_num_threads(),
    );
    let next = std::sync::atomic::AtomicU64::new(0);
    let work = |_| {
        let mut sum = T::default();
        for index in
            std::iter::repeat_with(|| next.fetch_add(1, std::sync::atomic::Ordering::Relaxed))
                .take_while(|&index| index < trials)
        {
            trial(index, &mut sum)
                .inspect_err(|_| next.store(trials, std::sync::atomic::Ordering::Relaxed))?;
            progress.inc(1);
        }
        Ok(sum)
    };
    (0..threads)
        .into_par_iter()
        .map(work)
        .try_reduce(T::default, |a, b| Ok(merge(a, b)))
}
