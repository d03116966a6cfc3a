//! What fails a benchmark. It never looks at an absolute time.

use anyhow::{Result, ensure};

use super::{Timing, Timings};

/// With no baseline, a wrong result fails. With one, so does whatever has lost its ratio or clearly exceeds it.
pub(crate) fn findings(
    now: &Timings,
    baseline: Option<&Timings>,
    tolerance: f64,
) -> Result<Vec<String>> {
    let known = |timing: &Timing| baseline?.get(&timing.subject, timing.work, timing.lines);
    if let Some(baseline) = baseline {
        let [was, is] =
            [baseline, now].map(|timings| timings.subjects.first().map_or("", |info| &info.name));
        ensure!(
            was == is,
            "the baseline's ratios are to `{was}`, and these are to `{is}`"
        );
        ensure!(
            baseline.digest == now.digest,
            "the baseline was made from another text"
        );
        let is_gated = |timing: &Timing| {
            timing.subject != is && known(timing).is_some_and(|known| known.ratio.is_some())
        };
        ensure!(
            now.timings.iter().any(is_gated),
            "the baseline has no ratio for these subjects and sizes"
        );
    }
    let finding = |timing: &Timing| {
        let what = match (known(timing).and_then(|known| known.ratio), timing.ratio) {
            (Some(was), Some(is)) if is.low > tolerance * was.median => {
                format!(
                    "takes {:.2} times as long as the reference, and took {:.2}",
                    is.median, was.median
                )
            }
            (Some(_), None) => {
                format!(
                    "has no ratio: {}",
                    timing
                        .note
                        .as_deref()
                        .unwrap_or("the reference has no time")
                )
            }
            _ if timing.wrong && !known(timing).is_some_and(|known| known.wrong) => {
                format!("is {}", timing.note.as_ref()?)
            }
            _ => return None,
        };
        Some(format!(
            "{}, {} at {} lines, {what}",
            timing.subject,
            timing.work.title(),
            timing.lines
        ))
    };
    Ok(now.timings.iter().filter_map(finding).collect())
}
