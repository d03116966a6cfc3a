//! Runs a corpus against subjects, in parallel, and gates the verdicts.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use hashlab_corpus::Case;
use rayon::prelude::*;

use crate::filter::Filter;
use crate::run::{prove_wiring, run};
use crate::{Baseline, Record, Results, Standing, Subject};

/// A run of some cases.
pub struct Check<'a> {
    cases: &'a [Case],
    baseline: Option<&'a Baseline>,
    strict: bool,
    proves_wiring: bool,
    pub(crate) filters: Vec<Filter>,
    pub(crate) shard: Option<(usize, usize)>,
    pub(crate) fail_fast: bool,
}

impl<'a> Check<'a> {
    /// A run of all these cases, in which rank 4 fails unless a built-in profile is known for it.
    pub fn new(cases: &'a [Case]) -> Self {
        Self {
            cases,
            baseline: None,
            strict: false,
            proves_wiring: true,
            filters: Vec::new(),
            shard: None,
            fail_fast: false,
        }
    }

    /// Fails only what is worse than this baseline.
    pub fn baseline(self, baseline: &'a Baseline) -> Self {
        Self {
            baseline: Some(baseline),
            ..self
        }
    }

    /// Also fails improvements, unknown cases and stale entries.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Goes on even with a subject that cannot make one plain edit, which is otherwise taken for a fault of the set-up.
    pub fn skip_wiring_check(self) -> Self {
        Self {
            proves_wiring: false,
            ..self
        }
    }

    /// Runs it. The records are the same on any number of threads. An error is a fault of the harness or the set-up.
    pub fn run(&self, subjects: &[Subject]) -> Result<Results> {
        let passes =
            |(_, case): &(usize, &Case)| self.filters.iter().all(|filter| filter.matches(case));
        let selected: Vec<_> = self.cases.iter().enumerate().filter(passes).collect();
        ensure!(
            !selected.is_empty(),
            Filter::explain_no_match(&self.filters, self.cases)
        );
        Subject::ensure_distinct(subjects)?;
        subjects
            .iter()
            .filter(|_| self.proves_wiring)
            .try_for_each(prove_wiring)?;
        let (shard, shards) = self.shard.unwrap_or((1, 1));
        let ours = selected.into_iter().skip(shard - 1).step_by(shards);
        let jobs: Vec<_> = ours
            .flat_map(|(position, case)| {
                subjects
                    .iter()
                    .map(move |subject| (position, case, subject))
            })
            .collect();

        let (none, progress) = (Baseline::default(), crate::progress(jobs.len(), "checking"));
        let baseline_of = |subject: &Subject| match self.baseline {
            Some(given) if given.knows(subject.name()) || !subject.is_builtin => given,
            _ if subject.is_builtin => Baseline::builtin(),
            _ => &none,
        };
        let first_failure = AtomicUsize::new(usize::MAX);
        // Jobs are handed out in order, so that stopping early wastes little.
        let records = jobs
            .iter()
            .enumerate()
            .par_bridge()
            .filter(|(job, _)| *job < first_failure.load(Ordering::Relaxed))
            .map(|(job, &(position, case, subject))| {
                let record = record(subject, case, position, baseline_of(subject))?;
                if self.fail_fast && record.fails(self.strict) {
                    first_failure.fetch_min(job, Ordering::Relaxed);
                }
                progress.inc(1);
                Ok((job, record))
            });
        let mut records: Vec<_> = records.collect::<Result<_>>()?;
        records.retain(|(job, _)| *job <= first_failure.load(Ordering::Relaxed));
        records.sort_by_key(|(job, _)| *job);

        let ids = self.cases.iter().map(|case| case.id.as_str()).collect();
        let mut stale: Vec<_> = self
            .baseline
            .iter()
            .flat_map(|given| {
                subjects
                    .iter()
                    .flat_map(|subject| given.stale(subject.name(), &ids))
            })
            .collect();
        stale.sort();
        Ok(Results {
            version: Results::VERSION,
            hashlab: env!("CARGO_PKG_VERSION").into(),
            corpus: None,
            shard: self.shard,
            strict: self.strict,
            subjects: subjects
                .iter()
                .map(|subject| subject.info.clone())
                .collect(),
            records: records.into_iter().map(|(_, record)| record).collect(),
            stale,
        })
    }
}

fn record(subject: &Subject, case: &Case, position: usize, baseline: &Baseline) -> Result<Record> {
    let run = run(subject, case)?;
    let fired = |names: fn(&crate::Response) -> &Vec<String>| {
        let all: std::collections::BTreeSet<_> = run
            .exchanges
            .iter()
            .flat_map(|exchange| names(&exchange.response))
            .collect();
        all.into_iter().cloned().collect()
    };
    let mut record = Record {
        case: case.id.clone(),
        position,
        class: case.class.clone(),
        about: case.about.clone(),
        location: case.location.clone(),
        digest: case.digest(),
        apart: case.apart,
        subject: subject.name().into(),
        verdict: run.judgement.verdict,
        harm: run.judgement.harm,
        tie: run.judgement.tie,
        rules: fired(|response| &response.rules),
        layers: fired(|response| &response.layers),
        note: run.note.clone().or(run.unmet.clone()),
        standing: Standing::Expected,
        was: None,
        reason: None,
    };
    baseline.judge(&mut record);
    if run.unmet.is_some() {
        record.standing = Standing::Failed;
    }
    Ok(record)
}
