//! All that happened in one case, with the oracle's ruling on it.

use std::rc::Rc;
use std::time::Duration;

use hashlab_corpus::{Attempt, Case, Judgement, Ruling, Trace, Verdict, judge};
use hashlab_subject::call::{Call, Response};

/// One call and its answer.
pub struct Exchange {
    /// The position of its step, or none for the read that a case leaves implicit.
    pub step: Option<usize>,
    pub call: Call,
    pub response: Response,
    pub elapsed: Duration,
    /// Set if the call was to change a file.
    pub attempt: Option<Rc<Attempt>>,
}

/// Why the play ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The actor had no more steps.
    Finished,
    /// The subject did not show a row that a step needs.
    LackedRow,
    /// A step has a slip that the subject's design leaves no room for.
    ImpossibleSlip,
    /// The subject cannot be asked a step, for some other reason.
    Unasked,
    Crashed,
    TimedOut,
}

pub struct Run {
    trace: Trace,
    ruling: Ruling,
    pub exchanges: Vec<Exchange>,
    /// The calls at which it broke down, if they have no exchange.
    pub unanswered: Vec<Call>,
    pub ending: Ending,
    /// The version that the program gave for itself.
    pub version: Option<String>,
    /// The messages as they crossed the pipes, if they were asked for.
    pub raw_messages: Vec<String>,
    /// Set if a new process did not repeat the damage: the calls that the old one had been sent before this case.
    pub earlier_calls: Option<Vec<String>>,
    /// Set with those if some case has shown that the subject leaks state from one case to the next.
    pub subject_leaks_state: bool,
}

impl Run {
    pub(crate) fn new(
        trace: Trace,
        exchanges: Vec<Exchange>,
        ending: Ending,
        version: Option<String>,
    ) -> Self {
        Self {
            ruling: judge(&trace),
            trace,
            exchanges,
            unanswered: Vec::new(),
            ending,
            version,
            raw_messages: Vec::new(),
            earlier_calls: None,
            subject_leaks_state: false,
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn ruling(&self) -> &Ruling {
        &self.ruling
    }

    pub fn judgement(&self) -> Judgement {
        self.ruling.judgement
    }

    /// Why it crashed or is unsupported.
    pub fn why_cut_short(&self) -> Option<&str> {
        let is_cut_short = matches!(
            self.judgement().verdict,
            Verdict::Crashed | Verdict::Unsupported
        );
        self.ruling.detail.as_deref().filter(|_| is_cut_short)
    }

    /// What a reader needs to know besides the verdict and the bytes.
    pub fn note(&self) -> Option<String> {
        if let Some(calls) = &self.earlier_calls {
            return Some(format!(
                "a new process did not repeat this. The results keep the last {} that the old one was sent",
                hashlab_text::counted(calls.len(), "call")
            ));
        }
        let unmet = self.ruling.unmet_escalation.clone();
        let cut_short = self.why_cut_short().map(String::from);
        cut_short.or(unmet).or_else(|| self.ruling.explanation())
    }

    /// Each call that was to change a file.
    pub fn attempts(&self) -> impl DoubleEndedIterator<Item = (&Exchange, &Attempt)> {
        let exchanges = self.exchanges.iter();
        exchanges.filter_map(|exchange| Some((exchange, &**exchange.attempt.as_ref()?)))
    }

    /// The call that the verdict rests on. None if it rests on something else, such as a row or a crash.
    pub fn deciding_attempt(&self) -> Option<(&Exchange, &Attempt)> {
        let deciding = self.ruling.attempt.as_deref()?;
        self.attempts()
            .rfind(|(_, attempt)| std::ptr::eq(*attempt, deciding))
    }

    /// How many of the case's steps were reached.
    pub fn steps_played(&self, case: &Case) -> usize {
        let last_sent = self.exchanges.last().and_then(|last| last.step);
        match self.ruling.failed_step.max(last_sent) {
            Some(position) => position + 1,
            // It may have broken off before its first call.
            None if self.ending != Ending::Finished => case.steps.len(),
            None => 0,
        }
    }
}
