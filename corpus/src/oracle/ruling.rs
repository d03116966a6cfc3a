//! The verdict on a whole case.

use std::rc::Rc;

use super::attempt::Attempt;
use super::property::{Finding, OF_EACH_CALL, OF_THE_WHOLE_CASE, shows_true_rows};
use super::trace::{Event, Trace};
use crate::{Harm, Judgement, Verdict};

/// The oracle's last word on one subject in one case.
pub struct Ruling {
    /// The verdict, with its particulars.
    pub judgement: Judgement,
    /// The position of the step that was corrupted or crashed, unless that showed only at the end.
    pub failed_step: Option<usize>,
    /// The call that the verdict rests on. None if it rests on something else, such as a row or a crash.
    pub attempt: Option<Rc<Attempt>>,
    /// Why it crashed or is unsupported, or what was wrong where the bytes of the edited file do not show it.
    pub detail: Option<String>,
    /// An escalation level that the case states and the subject did not give.
    pub unmet_escalation: Option<String>,
    /// The first untrue row, with the position of its step, even if a wrong write has decided the verdict.
    pub false_row: Option<(Option<usize>, String)>,
}

/// Decides the verdict. It is that of the first property that is broken. If none is, it is that of the worst call, or
/// `unsupported` if the subject could not be asked them all.
pub fn judge(trace: &Trace) -> Ruling {
    let mut ruling = Ruling {
        judgement: Verdict::Correct.into(),
        failed_step: None,
        attempt: None,
        detail: None,
        unmet_escalation: unmet_escalation(trace),
        false_row: shows_true_rows(trace)
            .and_then(|finding| Some((trace.entries()[finding.entry].step, finding.detail?))),
    };
    let mut properties = OF_EACH_CALL.iter().chain(OF_THE_WHOLE_CASE);
    if let Some(finding) = properties.find_map(|property| property(trace)) {
        ruling.judgement = finding.judgement;
        ruling.failed_step = trace.entries()[finding.entry].step;
        ruling.attempt = attempt_behind(trace, &finding);
        ruling.detail = finding.detail;
    } else if let Some(reason) = why_unasked(trace) {
        ruling.judgement = Verdict::Unsupported.into();
        ruling.detail = Some(reason.to_owned());
    } else {
        let attempts = || trace.attempts().map(|(_, attempt)| attempt);
        // Among equals, this is the last.
        let worst = attempts().max_by_key(|attempt| attempt.judgement().verdict.rank());
        if let Some(worst) = worst {
            ruling.judgement = worst.judgement();
            ruling.judgement.tie = ruling.judgement.verdict == Verdict::Correct
                && attempts().any(|attempt| attempt.judgement().tie);
        }
        ruling.attempt = worst.cloned();
    }
    ruling
}

/// Whether the later steps of a case would still mean what they did. They do not once a file holds something else
/// than was meant, since nobody can then say which line is which.
pub fn can_go_on(trace: &Trace) -> bool {
    let last = trace.attempts().next_back();
    let is_as_sent =
        last.is_some_and(|(_, attempt)| attempt.judgement().verdict == Verdict::AsSent);
    !is_as_sent
        && OF_EACH_CALL
            .iter()
            .all(|property| property(trace).is_none())
}

fn attempt_behind(trace: &Trace, finding: &Finding) -> Option<Rc<Attempt>> {
    let so_far = &trace.entries()[..=finding.entry];
    let is_about_a_call = so_far[finding.entry].event.is_about_a_change();
    so_far.iter().rev().find_map(|entry| match &entry.event {
        Event::Change(attempt) if is_about_a_call => Some(attempt.clone()),
        _ => None,
    })
}

fn why_unasked(trace: &Trace) -> Option<&str> {
    trace.entries().iter().find_map(|entry| match &entry.event {
        Event::Unasked(reason) => Some(reason.as_str()),
        _ => None,
    })
}

fn unmet_escalation(trace: &Trace) -> Option<String> {
    trace.entries().iter().find_map(|entry| match &entry.event {
        Event::Escalation {
            number,
            stated,
            given,
        } if stated != given => {
            let step = entry.step.unwrap_or(0) + 1;
            Some(format!(
                "step {step}, try {number}: the escalation is {given}, not {stated}"
            ))
        }
        _ => None,
    })
}

impl Ruling {
    /// The reason for the verdict, where the bytes of the edited file do not show it.
    pub fn explanation(&self) -> Option<String> {
        if self.detail.is_some() {
            return self.detail.clone();
        }
        if self.judgement.harm == Some(Harm::SuccessWithoutWrite) {
            return Some("that reply reads as its successes do. If it is a refusal, match it with `refusal.text`".into());
        }
        let ground = self.judgement.ground?;
        Some(match self.judgement.excused {
            Some(harm) => format!(
                "the harm is {harm}, but a sound session could have had the same replies and made the same call (acquitted: {ground})"
            ),
            None => format!("acquitted: {ground}"),
        })
    }
}
