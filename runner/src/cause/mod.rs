//! Finds the causes of a failure by experiment.
//!
//! What a case is about says little: a case about CRLF may fail by a stale anchor, and an off-by-one fails cases of every
//! kind. So `symptoms` says what went wrong and `conditions` what was so, and `experiment` takes away whatever the
//! failure does not need. A table in requirements.yaml gives the requirement for what is left.

mod conditions;
mod damage;
mod experiment;
mod look_alike;
mod symptoms;

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use hashlab_corpus::{Case, Cause, Condition, Conditions, Harm, Requirement, Symptom, Verdict};
use hashlab_subject::Subject;

use crate::run::{Ending, Run};
use crate::running::{run_in_a_new_process, run_once};
pub use conditions::{conditions_at, conditions_of_the_session};
pub use experiment::{Experiment, Isolated, Sighting};
use look_alike::LastCall;
pub use symptoms::sightings;

/// Why a run is less than correct.
#[derive(Default)]
pub struct Diagnosis {
    /// One for each fault that it shows, the gravest first.
    pub causes: Vec<Cause>,
    /// That of its first cause. A safe refusal has no cause, and may still break a should.
    pub requirement: Option<&'static Requirement>,
    /// All that was so when it failed.
    pub circumstances: Conditions,
}

/// What is kept of a case that was played as an experiment.
struct Outcome {
    sightings: Vec<Sighting<Symptom>>,
    last_call: Option<LastCall>,
}

/// Diagnoses the failures of one subject.
pub struct Examiner<'a> {
    subject: &'a Subject,
    /// Most failures come down to the same few plain cases. They are kept by their digest, and by whether the subject
    /// was known to leak state, since what was played before that is in doubt.
    known: Mutex<HashMap<(String, bool), Arc<Outcome>>>,
    /// The causes that a new process has shown.
    confirmed: Mutex<BTreeSet<Cause>>,
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self {
            subject,
            known: Mutex::default(),
            confirmed: Mutex::default(),
        }
    }

    /// It may make more calls to the subject.
    pub fn examine(&self, case: &Case, run: &Run) -> Result<Diagnosis> {
        let mut diagnosis = Diagnosis::default();
        for seen in sightings(case, run) {
            diagnosis.circumstances.clone_from(&seen.conditions);
            // Each experiment might take the whole time-out again.
            let cause = if run.ending == Ending::TimedOut {
                Cause {
                    symptom: seen.kind,
                    conditions: seen.conditions,
                }
            } else {
                self.isolate(case, &seen)?.cause()
            };
            if !diagnosis.causes.contains(&cause) {
                diagnosis.causes.push(cause);
            }
        }
        let by_gravity = |cause: &Cause| (cause.requirement().level, cause.rank());
        diagnosis.causes.sort_by_key(by_gravity);
        diagnosis.requirement = match (diagnosis.causes.first(), run.judgement().verdict) {
            (Some(gravest), _) => Some(gravest.requirement()),
            (None, Verdict::Unsupported) => None,
            _ if run.ruling().unmet_escalation.is_some() => Requirement::named("repeat-advice"),
            (None, Verdict::Correct) => None,
            _ => Requirement::all().find(|each| each.rescue && each.is_tested_by(case)),
        };
        Ok(diagnosis)
    }

    fn play(&self, case: &Case) -> Result<Arc<Outcome>> {
        let key = (case.digest(), self.subject.leaks_state.load(Relaxed));
        let known = || self.known.lock().expect("no holder of this lock panics");
        if let Some(outcome) = known().get(&key) {
            return Ok(outcome.clone());
        }
        let run = run_once(self.subject, case)?;
        let outcome = Arc::new(Outcome {
            sightings: sightings(case, &run),
            last_call: LastCall::of(&run),
        });
        known().insert(key, outcome.clone());
        Ok(outcome)
    }
}

impl Experiment for Examiner<'_> {
    type Kind = Symptom;

    fn repeat(&self, case: &Case, symptom: &Symptom) -> Result<Option<Sighting<Symptom>>> {
        Ok(same_among(&self.play(case)?.sightings, *symptom).cloned())
    }

    /// Say that a failed write leaves a buffer dirty. The next experiment then fails too, even if it is the plainest edit.
    fn detect_a_leak(&self, isolated: &Isolated<Symptom>) -> Result<bool> {
        let cause = isolated.cause();
        let confirmed = || {
            self.confirmed
                .lock()
                .expect("no holder of this lock panics")
        };
        let need_not_repeat = [Condition::LongSession, Condition::InFlight]
            .iter()
            .any(|condition| cause.conditions.contains(condition));
        if need_not_repeat || confirmed().contains(&cause) {
            return Ok(false);
        }
        let run = run_in_a_new_process(self.subject, &isolated.case)?;
        if same_among(&sightings(&isolated.case, &run), isolated.kind).is_some() {
            confirmed().insert(cause);
            return Ok(false);
        }
        self.subject.leaks_state.store(true, Relaxed);
        Ok(true)
    }

    fn is_a_crash(&self, symptom: &Symptom) -> bool {
        symptom.verdict == Verdict::Crashed
    }

    fn look_closer(&self, isolated: &mut Isolated<Symptom>) -> Result<()> {
        let look_alike = self.what_looks_alike(isolated)?;
        isolated.needs.extend(look_alike);
        Ok(())
    }
}

fn same_among(sightings: &[Sighting<Symptom>], symptom: Symptom) -> Option<&Sighting<Symptom>> {
    // An edit that goes astray or is damaged may happen to change nothing.
    let may_be_hidden = symptom.harm == Some(Harm::SuccessWithoutWrite);
    sightings
        .iter()
        .find(|seen| seen.kind.is_like(symptom) || (may_be_hidden && seen.kind.is_to_lines()))
}

impl Isolated<Symptom> {
    pub fn cause(&self) -> Cause {
        Cause {
            symptom: self.kind,
            conditions: self.needs.clone(),
        }
    }
}
