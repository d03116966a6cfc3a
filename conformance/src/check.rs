//! Runs a corpus against subjects, in parallel, and gates the verdicts.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use hashlab_corpus::Case;
use hashlab_runner::cause::Examiner;
use hashlab_runner::proof::{evidence_of, tested_by};
use hashlab_runner::{probe, run};
use hashlab_subject::Subject;
use rayon::prelude::*;

use crate::baseline::Baseline;
use crate::filter::{Filter, select};
use crate::init::Offer;
use crate::progress::Progress;
use crate::results::{Record, Results, Standing};

/// A run of some cases.
pub struct Check<'a> {
    cases: &'a [Case],
    baseline: Option<&'a Baseline>,
    strict: bool,
    proves_wiring: bool,
    pub(crate) filters: Vec<Filter>,
    pub(crate) shard: Option<(usize, usize)>,
    pub(crate) fail_fast: bool,
    /// The results are to be blessed, so the baseline need not know the subjects yet.
    pub(crate) is_blessing: bool,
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
            is_blessing: false,
        }
    }

    /// Fails only what is worse than this baseline, which must know each subject.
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
        Subject::ensure_distinct(subjects)?;
        let mut examined = Vec::new();
        let mut infos = Vec::new();
        let mut offered = Vec::<Case>::new();
        for subject in subjects {
            self.ensure_the_baseline_knows(subject)?;
            if self.proves_wiring {
                probe::prove(subject)?;
            } else {
                probe::learn(subject)?;
            }
            let mut info = subject.proven_info();
            let mut own_ids = HashSet::new();
            if self.is_the_built_in_corpus() {
                let offer = Offer::of(subject)?;
                for case in offer.cases {
                    own_ids.insert(case.id.clone());
                    if offered.iter().all(|other| other.id != case.id) {
                        offered.push(case);
                    }
                }
                (info.forms, info.tried, info.untried) = (offer.forms, offer.tried, offer.untried);
            }
            infos.push(info);
            examined.push((subject, Examiner::new(subject), own_ids));
        }
        let cases: Vec<_> = self.cases.iter().chain(&offered).collect();
        let selected = select(&cases, &self.filters)?;
        let (shard, shards) = self.shard.unwrap_or((1, 1));
        let mut jobs = Vec::new();
        for (position, case) in selected.into_iter().skip(shard - 1).step_by(shards) {
            let is_asked = |own_ids: &HashSet<String>| {
                position < self.cases.len() || own_ids.contains(&case.id)
            };
            let asked = examined.iter().filter(|(_, _, own_ids)| is_asked(own_ids));
            jobs.extend(asked.map(|(subject, examiner, _)| Job {
                position,
                case,
                subject,
                examiner,
            }));
        }
        let mut results = Results {
            version: Results::VERSION,
            hashlab: env!("CARGO_PKG_VERSION").into(),
            corpus: None,
            shard: self.shard,
            strict: self.strict,
            has_baseline: self.baseline.is_some(),
            subjects: infos,
            causes: None,
            records: self.run_jobs(&jobs)?,
            stale: self.stale_entries(subjects, &cases),
            bless_command: None,
        };
        results.sum_up_causes();
        Ok(results)
    }

    /// The records in the order of the jobs. Under `fail_fast` they end with the first that fails.
    fn run_jobs(&self, jobs: &[Job]) -> Result<Vec<Record>> {
        let progress = Progress::new(jobs.len(), "checking");
        let first_failure = AtomicUsize::new(usize::MAX);
        let is_wanted = |number: usize| number <= first_failure.load(Ordering::Relaxed);
        // Jobs are handed out in order, so that stopping early wastes little.
        let queue = jobs.iter().enumerate().par_bridge();
        let numbered = queue
            .filter(|&(number, _)| is_wanted(number))
            .map(|(number, job)| {
                let record = self.gated(job, record(job)?);
                if self.fail_fast && record.fails(self.strict) {
                    first_failure.fetch_min(number, Ordering::Relaxed);
                }
                progress.advance();
                Ok((number, record))
            });
        let mut numbered: Vec<_> = numbered.collect::<Result<_>>()?;
        // Another thread may have started a later job before the failure was known.
        numbered.retain(|&(number, _)| is_wanted(number));
        numbered.sort_by_key(|&(number, _)| number);
        Ok(numbered.into_iter().map(|(_, record)| record).collect())
    }

    fn ensure_the_baseline_knows(&self, subject: &Subject) -> Result<()> {
        let Some(baseline) = self.baseline.filter(|_| !self.is_blessing) else {
            return Ok(());
        };
        let known: Vec<_> = baseline.subjects().collect();
        ensure!(
            baseline.knows(baseline.key_of(subject.name(), subject.is_unnamed)),
            "the baseline does not know `{}`, so it would gate nothing. It has: {}. --bless adds a subject, and --name renames a program",
            subject.name(),
            if known.is_empty() {
                "no subjects".into()
            } else {
                known.join(", ")
            }
        );
        Ok(())
    }

    fn gated(&self, job: &Job, mut record: Record) -> Record {
        let baseline = self.baseline_for(job.subject);
        // A declared fault must not hide another in the same write.
        let accepts = &job.subject.info.accepts;
        let reasons: Option<Vec<_>> = record.requirements().map(|id| accepts.get(id)).collect();
        let declared = reasons.and_then(|reasons| reasons.first().copied());
        let is_listed = baseline.judge(job.case, &mut record, declared);
        // The built-in profiles and the built-in cases are part of hashlab, and change only when it does.
        let has_come_with_hashlab =
            self.is_the_built_in_corpus() && (job.subject.is_builtin || !is_listed);
        if has_come_with_hashlab
            && baseline.is_from_another_release()
            && record.standing == Standing::Failed
        {
            record.is_from_upgrade = true;
        }
        record
    }

    fn is_the_built_in_corpus(&self) -> bool {
        std::ptr::eq(self.cases, hashlab_corpus::embedded())
    }

    fn baseline_for(&self, subject: &Subject) -> &Baseline {
        static EMPTY: LazyLock<Baseline> = LazyLock::new(Baseline::default);
        match self.baseline {
            Some(given) if given.knows(given.key_of(subject.name(), subject.is_unnamed)) => given,
            _ if subject.is_builtin => Baseline::builtin(),
            _ => &EMPTY,
        }
    }

    fn stale_entries(&self, subjects: &[Subject], cases: &[&Case]) -> Vec<(String, String)> {
        let Some(baseline) = self.baseline else {
            return Vec::new();
        };
        let ids = cases.iter().flat_map(|case| case.ids()).collect();
        let mut stale = Vec::new();
        for subject in subjects {
            stale.extend(baseline.stale(subject, &ids));
        }
        stale.sort();
        stale
    }
}

/// One case on one subject.
struct Job<'a> {
    /// The case's position in the corpus.
    position: usize,
    case: &'a Case,
    subject: &'a Subject,
    examiner: &'a Examiner<'a>,
}

fn record(job: &Job) -> Result<Record> {
    let Job {
        position,
        case,
        subject,
        examiner,
    } = *job;
    let run = run(subject, case)?;
    let diagnosis = examiner.examine(case, &run)?;
    let broken = diagnosis.requirement;
    let mut rules = BTreeSet::new();
    let mut layers = BTreeSet::new();
    for exchange in &run.exchanges {
        rules.extend(exchange.response.rules.iter().cloned());
        layers.extend(exchange.response.layers.iter().cloned());
    }
    // A read that hid a change from the model is the cause of what followed.
    let false_row = run.ruling().false_row.clone().map(|(_, what)| what);
    let false_row = false_row.filter(|_| broken.is_some_and(|broken| broken.id == "true-rows"));
    Ok(Record {
        case: case.id.clone(),
        position,
        class: case.class.clone(),
        about: case.about.clone(),
        location: case.location.clone(),
        digest: case.digest(),
        formerly: case.formerly.clone(),
        apart: case.apart,
        subject: subject.name().into(),
        is_unnamed: subject.is_unnamed,
        verdict: run.judgement().verdict,
        harm: run.judgement().harm,
        tie: run.judgement().tie,
        rules: rules.into_iter().collect(),
        layers: layers.into_iter().collect(),
        note: run.note().or(false_row),
        unmet_escalation: run.ruling().unmet_escalation.is_some(),
        is_from_upgrade: false,
        standing: Standing::Expected,
        was: None,
        reason: None,
        requirement: broken.map(|requirement| requirement.id.clone()),
        causes: diagnosis.causes,
        circumstances: diagnosis.circumstances,
        tests: tested_by(case, &run)
            .iter()
            .map(|requirement| requirement.id.clone())
            .collect(),
        evidence: broken.map(|_| evidence_of(case, &run)),
    })
}
