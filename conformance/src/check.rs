//! Runs a corpus against subjects, in parallel, and gates the verdicts.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use hashlab_corpus::Case;
use rayon::prelude::*;

use crate::diagnose::{Examiner, evidence_of, tested_by};
use crate::filter::{Filter, select};
use crate::run::{Probe, run};
use crate::{Baseline, Record, Results, Standing, Subject, SubjectInfo};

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
        let selected = select(self.cases, &self.filters)?;
        Subject::ensure_distinct(subjects)?;
        let mut entrants = Vec::new();
        for subject in subjects {
            let probe = if self.proves_wiring {
                Probe::with_warnings(subject)?
            } else {
                Probe::default()
            };
            entrants.push(Entrant {
                subject,
                probe,
                examiner: Examiner::new(subject),
            });
        }
        let (shard, shards) = self.shard.unwrap_or((1, 1));
        let mut jobs = Vec::new();
        for (position, case) in selected.into_iter().skip(shard - 1).step_by(shards) {
            jobs.extend(entrants.iter().map(|entrant| Job {
                position,
                case,
                entrant,
            }));
        }
        Ok(Results {
            version: Results::VERSION,
            hashlab: env!("CARGO_PKG_VERSION").into(),
            corpus: None,
            shard: self.shard,
            strict: self.strict,
            subjects: entrants.iter().map(Entrant::info).collect(),
            records: self.run_jobs(&jobs)?,
            stale: self.stale_entries(subjects),
        })
    }

    /// The records in the order of the jobs. Under `fail_fast` they end with the first that fails.
    fn run_jobs(&self, jobs: &[Job]) -> Result<Vec<Record>> {
        let progress = crate::progress(jobs.len(), "checking");
        let first_failure = AtomicUsize::new(usize::MAX);
        let is_wanted = |number: usize| number <= first_failure.load(Ordering::Relaxed);
        // Jobs are handed out in order, so that stopping early wastes little.
        let queue = jobs.iter().enumerate().par_bridge();
        let numbered = queue
            .filter(|&(number, _)| is_wanted(number))
            .map(|(number, job)| {
                let record = record(job, self.baseline_for(job.entrant.subject))?;
                if self.fail_fast && record.fails(self.strict) {
                    first_failure.fetch_min(number, Ordering::Relaxed);
                }
                progress.inc(1);
                Ok((number, record))
            });
        let mut numbered: Vec<_> = numbered.collect::<Result<_>>()?;
        // Another thread may have started a later job before the failure was known.
        numbered.retain(|&(number, _)| is_wanted(number));
        numbered.sort_by_key(|&(number, _)| number);
        Ok(numbered.into_iter().map(|(_, record)| record).collect())
    }

    fn baseline_for(&self, subject: &Subject) -> &Baseline {
        static EMPTY: LazyLock<Baseline> = LazyLock::new(Baseline::default);
        match self.baseline {
            Some(given) if given.knows(subject.name()) => given,
            _ if subject.is_builtin => Baseline::builtin(),
            _ => &EMPTY,
        }
    }

    fn stale_entries(&self, subjects: &[Subject]) -> Vec<(String, String)> {
        let Some(baseline) = self.baseline else {
            return Vec::new();
        };
        let ids = self.cases.iter().map(|case| case.id.as_str()).collect();
        let mut stale = Vec::new();
        for subject in subjects {
            stale.extend(baseline.stale(subject.name(), &ids));
        }
        stale.sort();
        stale
    }
}

/// A subject, with what is learnt of it for the length of a run.
struct Entrant<'a> {
    subject: &'a Subject,
    probe: Probe,
    examiner: Examiner<'a>,
}

impl Entrant<'_> {
    fn info(&self) -> SubjectInfo {
        let mut info = self.subject.info.clone();
        info.version = info.version.or(self.probe.version.clone());
        info
    }
}

/// One case on one subject.
struct Job<'a> {
    /// The case's position in the corpus.
    position: usize,
    case: &'a Case,
    entrant: &'a Entrant<'a>,
}

fn record(job: &Job, baseline: &Baseline) -> Result<Record> {
    let Job {
        position,
        case,
        entrant,
    } = *job;
    let Entrant {
        subject,
        probe,
        examiner,
    } = entrant;
    let mut run = run(subject, case)?;
    let broken = examiner.examine(case, &mut run)?;
    let mut rules = BTreeSet::new();
    let mut layers = BTreeSet::new();
    for exchange in &run.exchanges {
        rules.extend(exchange.response.rules.iter().cloned());
        layers.extend(exchange.response.layers.iter().cloned());
    }
    let excuse = probe.excuse(subject, case, run.judgement.verdict);
    let mut record = Record {
        case: case.id.clone(),
        position,
        class: case.class.clone(),
        about: case.about.clone(),
        location: case.location.clone(),
        digest: case.digest(),
        edition: case.edition(),
        apart: case.apart,
        subject: subject.name().into(),
        verdict: run.judgement.verdict,
        harm: run.judgement.harm,
        tie: run.judgement.tie,
        rules: rules.into_iter().collect(),
        layers: layers.into_iter().collect(),
        note: excuse
            .or(run.note.clone())
            .or(run.unmet.clone())
            .or(run.explanation()),
        unmet_escalation: run.unmet.is_some(),
        standing: Standing::Expected,
        was: None,
        reason: None,
        requirement: broken.map(|requirement| requirement.id.clone()),
        tests: tested_by(case, &run)
            .iter()
            .map(|requirement| requirement.id.clone())
            .collect(),
        evidence: broken.map(|_| evidence_of(case, &run)),
    };
    baseline.judge(&mut record);
    Ok(record)
}
