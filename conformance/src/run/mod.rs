//! Runs one case against one subject, and keeps all that happened.

#[cfg(test)]
mod ablation_test;
mod changes;
mod files;
mod in_flight;
mod player;
mod probe;
mod readings;
mod refusal_words;
mod render;
mod replies;
mod slips;
mod wiring;

use std::time::Duration;

use anyhow::{Context, Result};
use hashlab_corpus::{Case, Harm, Judgement, Situation, Verdict};
use hashlab_engine::Bytes;

use crate::Subject;
use crate::call::{Call, Response};
use crate::connection::Connection;
use player::play;
pub(crate) use probe::{Probe, prove_wiring};
pub(crate) use refusal_words::refusal_words;
pub(crate) use wiring::listed_tools;

/// One call and its answer.
#[derive(Debug, Clone)]
pub(crate) struct Exchange {
    /// The position of its step, or none for the read that a case leaves implicit.
    pub(crate) step: Option<usize>,
    pub(crate) call: Call,
    pub(crate) response: Response,
    pub(crate) elapsed: Duration,
    /// Set unless the call was a read.
    pub(crate) effect: Option<Effect>,
}

/// What a call did to its file.
#[derive(Debug, Clone)]
pub(crate) struct Effect {
    pub(crate) path: String,
    pub(crate) before: Option<Bytes>,
    pub(crate) after: Option<Bytes>,
    /// An acceptable result, worked out only if the call did not give one.
    pub(crate) meant: Option<Vec<u8>>,
    /// A refusal would not have been a miss.
    pub(crate) may_refuse: bool,
    pub(crate) judgement: Judgement,
    /// The facts for a diagnosis, worked out only if the call failed.
    pub(crate) situation: Option<Situation>,
}

impl Effect {
    /// An absent file is given as an empty one.
    pub(crate) fn before_and_after(&self) -> [&[u8]; 2] {
        [&self.before, &self.after]
            .map(|bytes| bytes.as_deref().map(Vec::as_slice).unwrap_or_default())
    }
}

/// All that happened in one case.
#[derive(Debug, Clone)]
pub(crate) struct Run {
    /// That of the worst step, and of the last among equals.
    pub(crate) judgement: Judgement,
    /// Why it crashed or is unsupported.
    pub(crate) note: Option<String>,
    /// What was wrong, where the bytes of the edited file do not show it.
    pub(crate) detail: Option<String>,
    /// The position of the step that was corrupted or crashed, unless that showed only at the end.
    pub(crate) failed_step: Option<usize>,
    /// The subject did not show a row that the case needs.
    pub(crate) lacked_row: bool,
    /// The case is about a slip that the subject's design leaves no room for.
    pub(crate) is_impossible: bool,
    /// A slip made a call that is also the sound call for another edit.
    pub(crate) slip_looks_sound: bool,
    /// The lines that the last edit named were still there, together and unchanged.
    pub(crate) was_intact: bool,
    /// An escalation level that the case states and the subject did not give.
    pub(crate) unmet: Option<String>,
    /// Some reply had rows whose text could be held against the file.
    pub(crate) has_judged_rows: bool,
    /// The first untrue row, with its step. It decides the verdict only if no write goes wrong, so that it hides none.
    pub(crate) false_row: Option<(Option<usize>, String)>,
    /// The version that the program gave for itself.
    pub(crate) version: Option<String>,
    pub(crate) exchanges: Vec<Exchange>,
    /// The raw messages, if they were asked for.
    pub(crate) trace: Vec<String>,
    timed_out: bool,
}

impl Run {
    fn new() -> Self {
        Self {
            judgement: Verdict::Correct.into(),
            note: None,
            detail: None,
            failed_step: None,
            lacked_row: false,
            is_impossible: false,
            slip_looks_sound: false,
            was_intact: true,
            unmet: None,
            has_judged_rows: false,
            false_row: None,
            version: None,
            exchanges: Vec::new(),
            trace: Vec::new(),
            timed_out: false,
        }
    }

    /// Takes in the judgement of one more step.
    fn add(&mut self, judgement: Judgement) {
        if judgement.verdict.rank() >= self.judgement.verdict.rank() {
            let had_a_tie = self.judgement.tie;
            self.judgement = judgement;
            self.judgement.tie |= had_a_tie && judgement.verdict == Verdict::Correct;
        }
    }

    /// The reason for the verdict, where the bytes of the edited file do not show it.
    pub(crate) fn explanation(&self) -> Option<String> {
        if self.judgement.harm == Some(Harm::SuccessWithoutWrite) && self.detail.is_none() {
            return Some("if that reply is a refusal, match it with `refusal.text`".into());
        }
        match self.judgement.excused {
            Some(Harm::DamagedPayload) => Some(
                "the harm is damaged-payload, but the call can also be read as it was carried out. If a blank line came or went, see to `{{text}}` against `{{ended_text}}`, `empty_text_deletes` and `delete`".into(),
            ),
            Some(harm) => Some(format!(
                "the harm is {harm}, but a sound session could have had the same replies and made the same call"
            )),
            None => self.detail.clone(),
        }
    }

    /// The call whose judgement is the run's. None if the verdict rests on something else, such as a row or a crash.
    pub(crate) fn deciding_effect(&self) -> Option<(&Exchange, &Effect)> {
        let is_the_runs = |judgement: Judgement| {
            judgement.verdict == self.judgement.verdict
                && judgement.harm.is_some() == self.judgement.harm.is_some()
        };
        self.effects()
            .rfind(|(_, effect)| is_the_runs(effect.judgement))
    }

    /// How many of the case's steps were reached.
    pub(crate) fn steps_played(&self, case: &Case) -> usize {
        let last_sent = self.exchanges.last().and_then(|last| last.step);
        match self.failed_step.max(last_sent) {
            Some(position) => position + 1,
            // It may have broken off before its first call.
            None if self.note.is_some() => case.steps.len(),
            None => 0,
        }
    }

    pub(crate) fn effects(&self) -> impl DoubleEndedIterator<Item = (&Exchange, &Effect)> {
        self.exchanges
            .iter()
            .filter_map(|exchange| Some((exchange, exchange.effect.as_ref()?)))
    }
}

/// Runs a case. A time-out is tried once more, and so is a failure that an earlier case's state might explain.
pub(crate) fn run(subject: &Subject, case: &Case) -> Result<Run> {
    let run = connect(subject, case, |connection| {
        let first = play(&subject.driver, connection, case)?;
        let has_failed = matches!(
            first.judgement.verdict,
            Verdict::Missed | Verdict::Corrupted
        );
        let in_doubt = (has_failed || first.lacked_row) && connection.restart_if_in_doubt();
        if first.timed_out || in_doubt {
            play(&subject.driver, connection, case)
        } else {
            Ok(first)
        }
    });
    run?.with_context(|| format!("cannot run {} on `{}`", case.id, subject.name()))
}

/// Runs a case with no second try.
pub(crate) fn run_once(subject: &Subject, case: &Case) -> Result<Run> {
    connect(subject, case, |connection| {
        play(&subject.driver, connection, case)
    })?
}

/// Runs a case in a new process, and keeps the raw messages.
pub(crate) fn run_traced(subject: &Subject, case: &Case) -> Result<Run> {
    let run = connect(subject, case, |connection| {
        connection.start_tracing();
        let run = play(&subject.driver, connection, case);
        let trace = connection.take_trace();
        run.map(|run| Run { trace, ..run })
    });
    run?.with_context(|| format!("cannot run `{}`", subject.name()))
}

fn connect<T>(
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
