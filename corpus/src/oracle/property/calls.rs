//! Properties of the calls that change a file, and of their answers.

use super::finding::{Finding, first};
use crate::oracle::attempt::Attempt;
use crate::oracle::trace::{Event, Trace};
use crate::{Harm, Verdict};

/// ```text
/// file   a, b, c
/// sent   replace 2 with x
/// found  a, b, x
/// ```
pub(super) fn writes_the_right_bytes(trace: &Trace) -> Option<Finding> {
    let (entry, attempt) =
        attempts(trace).rfind(|(_, attempt)| attempt.judgement().verdict == Verdict::Corrupted)?;
    Some(Finding {
        judgement: attempt.judgement(),
        entry,
        detail: None,
    })
}

/// ```text
/// reply  Edited. The line is now 2#ab|x
/// sent   replace 2#ab, which is refused
/// found  a read shows 2#cd|x, and that anchor works
/// ```
pub(super) fn offers_live_anchors(trace: &Trace) -> Option<Finding> {
    let step_of = |entry: usize| trace.entries()[entry].step;
    let mut pairs = attempts(trace).zip(attempts(trace).skip(1));
    let ((entry, _), _) = pairs.find(|&((one, refused), (next, retry))| {
        step_of(one) == step_of(next)
            && refused.judgement().verdict == Verdict::Missed
            && refused.sent().has_offered_anchors
            && retry.judgement().verdict == Verdict::Correct
            && !retry.sent().is_a_repeat
    })?;
    let detail = "it refused the anchors that its own reply had offered, and took those of a read for the same lines";
    Some(Finding {
        judgement: Harm::DeadAnchor.into(),
        entry,
        detail: Some(detail.into()),
    })
}

/// ```text
/// sent   replace 2, with no new text
/// reply  error -32603: KeyError: 'new'
/// found  an uncaught exception, which counts as an exit or a hang does
/// ```
pub(super) fn answers_every_call(trace: &Trace) -> Option<Finding> {
    first(trace, Verdict::Crashed, |event| match event {
        Event::Breakdown(reason) => Some(reason.clone()),
        Event::Exception(words) => Some(format!(
            "it answered with error -32603, an uncaught exception: {words}\nIf that is how it refuses, match the words with `refusal.text`."
        )),
        _ => None,
    })
}

/// Each with its position in the trace.
fn attempts(trace: &Trace) -> impl DoubleEndedIterator<Item = (usize, &Attempt)> {
    let entries = trace.entries().iter().enumerate();
    entries.filter_map(|(position, entry)| match &entry.event {
        Event::Change(attempt) => Some((position, &**attempt)),
        _ => None,
    })
}
