//! What fails a benchmark. It never looks at an absolute time.

use anyhow::{Result, ensure};

use super::{Plan, Timing, Timings};
use crate::Subject;

/// Ratios can be compared only if they are to the same reference, on the same text.
pub(crate) fn ensure_comparable(baseline: &Timings, reference: &str, digest: &str) -> Result<()> {
    ensure!(
        baseline.reference() == reference,
        "the baseline's ratios are to `{}`, and these are to `{reference}`",
        baseline.reference()
    );
    ensure!(
        baseline.digest == digest,
        "the baseline was made from another text"
    );
    Ok(())
}

/// Refuses, before anything is timed, a baseline that could fail nothing of this run.
pub(crate) fn ensure_gates(baseline: &Timings, subjects: &[Subject], plan: &Plan) -> Result<()> {
    let [reference, others @ ..] = subjects else {
        unreachable!("there is always a reference");
    };
    ensure_comparable(baseline, reference.name(), &plan.digest())?;
    let is_gated = |known: &Timing| {
        let will_run = plan.sizes.contains(&known.lines)
            && others.iter().any(|subject| subject.name() == known.subject);
        will_run && known.ratio.is_some()
    };
    ensure!(
        baseline.timings.iter().any(is_gated),
        "the baseline has no ratio for these subjects and sizes"
    );
    Ok(())
}

/// With no baseline, a wrong result fails. With one, so does whatever has lost its ratio or clearly exceeds it.
pub(crate) fn findings(now: &Timings, baseline: Option<&Timings>, tolerance: f64) -> Vec<String> {
    let mut findings = Vec::new();
    for timing in &now.timings {
        let known =
            baseline.and_then(|baseline| baseline.get(&timing.subject, timing.work, timing.lines));
        if let Some(fault) = fault(timing, known, tolerance) {
            findings.push(format!(
                "{}, {} at {} lines, {fault}",
                timing.subject,
                timing.work.title(),
                timing.lines
            ));
        }
    }
    findings
}

fn fault(timing: &Timing, known: Option<&Timing>, tolerance: f64) -> Option<String> {
    let known_ratio = known.and_then(|known| known.ratio);
    let is_newly_wrong = timing.wrong && !known.is_some_and(|known| known.wrong);
    match (known_ratio, timing.ratio) {
        (Some(was), Some(is)) if is.low > tolerance * was.median => Some(format!(
            "takes {:.2} times as long as the reference, and took {:.2}",
            is.median, was.median
        )),
        (Some(_), None) => {
            let why = timing
                .note
                .as_deref()
                .unwrap_or("the reference has no time");
            Some(format!("has no ratio: {why}"))
        }
        _ if is_newly_wrong => timing.note.as_ref().map(|note| format!("is {note}")),
        _ => None,
    }
}
