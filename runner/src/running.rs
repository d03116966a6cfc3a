//! Runs a case on a subject: in which process, and how often.

use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use hashlab_corpus::{Case, Verdict};
use hashlab_subject::Subject;
use hashlab_subject::connection::Connection;

use crate::actor::{Actor, Script};
use crate::play::play;
use crate::run::{Ending, Run};

/// One fault fails dozens of crossed cases, and a new process for each would be most of a run. So they get none once
/// their harm has come back this often.
const ENOUGH_REPEATS: usize = 3;

/// Runs a case as it is written.
pub fn run(subject: &Subject, case: &Case) -> Result<Run> {
    run_with(subject, case, || Script::new(case))
}

/// Runs an actor on the files of a case.
///
/// A time-out is tried once more. So is a failure that an earlier case's state might explain, in a new process. A miss
/// that does not come back is forgotten, and damage never is.
pub fn run_with<A: Actor>(
    subject: &Subject,
    case: &Case,
    new_actor: impl Fn() -> A,
) -> Result<Run> {
    let run = connect(subject, case, |connection| {
        let mut first = play(subject.driver(), connection, case, &mut new_actor())?;
        let verdict = first.judgement().verdict;
        let has_failed = matches!(verdict, Verdict::Missed | Verdict::Corrupted);
        let harm = first.judgement().harm;
        let repeats = || {
            subject
                .repeats
                .lock()
                .expect("no holder of this lock panics")
        };
        let is_familiar = case.is_crossed()
            && !subject.leaks_state.load(Relaxed)
            && repeats().get(&harm) >= Some(&ENOUGH_REPEATS);
        let earlier_calls = if (has_failed || first.ending == Ending::LackedRow) && !is_familiar {
            connection.restart_if_in_doubt()
        } else {
            None
        };
        if first.ending != Ending::TimedOut && earlier_calls.is_none() {
            return anyhow::Ok(first);
        }
        let second = play(subject.driver(), connection, case, &mut new_actor())?;
        if second.judgement() == first.judgement() {
            *repeats().entry(harm).or_default() += 1;
        }
        if verdict == Verdict::Corrupted && second.judgement().harm != harm {
            // A race may fail to come back by chance alone.
            let may_be_a_race = case.steps.iter().any(|step| step.together);
            subject.leaks_state.fetch_or(!may_be_a_race, Relaxed);
            first.subject_leaks_state = subject.leaks_state.load(Relaxed);
            first.earlier_calls = earlier_calls;
            return Ok(first);
        }
        Ok(second)
    });
    run?.with_context(|| format!("cannot run {} on `{}`", case.id, subject.name()))
}

/// Runs a case as it is written, with no second try.
pub fn run_once(subject: &Subject, case: &Case) -> Result<Run> {
    run_once_with(subject, case, &mut Script::new(case))
}

/// Runs an actor with no second try. A subject that leaks state gets a new process, or the case would be blamed for what
/// an earlier one left.
pub fn run_once_with(subject: &Subject, case: &Case, actor: &mut dyn Actor) -> Result<Run> {
    connect(subject, case, |connection| {
        if subject.leaks_state.load(Relaxed) {
            connection.stop();
        }
        play(subject.driver(), connection, case, actor)
    })?
}

/// Runs a case in a program that has been sent nothing before.
pub(crate) fn run_in_a_new_process(subject: &Subject, case: &Case) -> Result<Run> {
    connect(subject, case, |connection| {
        connection.stop();
        play(subject.driver(), connection, case, &mut Script::new(case))
    })?
}

/// Runs a case in a new process, and keeps the raw messages.
pub fn run_traced(subject: &Subject, case: &Case) -> Result<Run> {
    let run = connect(subject, case, |connection| {
        connection.start_tracing();
        let run = play(subject.driver(), connection, case, &mut Script::new(case));
        let raw_messages = connection.take_trace();
        run.map(|mut run| {
            run.raw_messages = raw_messages;
            run
        })
    });
    run?.with_context(|| format!("cannot run `{}`", subject.name()))
}

pub(crate) fn connect<T>(
    subject: &Subject,
    case: &Case,
    work: impl FnOnce(&mut dyn Connection) -> T,
) -> Result<T> {
    if case.needs_real_files() {
        subject.with_real_files(work)
    } else {
        subject.with_connection(work)
    }
}
