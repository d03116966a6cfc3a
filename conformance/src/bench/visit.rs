//! One round of one subject on one file, in a new process. The oracle judges each edit before it is given a time.

use std::time::{Duration, Instant};

use anyhow::Result;
use hashlab_corpus::{Action, Case, Verdict};

use super::workload::Workload;
use crate::Subject;
use crate::drive::Seen;
use crate::run::{Run, run};

/// Why there is no time.
#[derive(Debug, Clone)]
pub(super) struct Untimed {
    pub(super) reason: String,
    /// It wrote other bytes, or crashed.
    pub(super) is_wrong: bool,
}

/// In the order of `Work::ALL`.
pub(super) type Visit = [Result<Duration, Untimed>; 4];

/// `before_exit` is called while the process is still there.
pub(super) fn visit(
    subject: &Subject,
    workload: &Workload,
    before_exit: &dyn Fn(),
) -> Result<Visit> {
    let tiny = Case::new(
        "start-up",
        "bench",
        "one line\n".into(),
        vec![Action::Read(None).into()],
    );
    let started = Instant::now();
    let first_read = run(subject, &tiny)?;
    let start_up = time_of(&first_read).map(|_| started.elapsed());

    let whole = run(subject, &workload.case(1, true))?;
    let read = time_of_read(subject, workload, &whole);
    let one = if whole.lacked_row {
        run(subject, &workload.case(1, false))?
    } else {
        whole
    };
    let hundred = run(subject, &workload.case(100, read.is_ok()))?;

    before_exit();
    subject.with_connection(|connection| connection.stop())?;
    Ok([start_up, read, time_of(&one), time_of(&hundred)])
}

/// The time of the last call.
fn time_of(run: &Run) -> Result<Duration, Untimed> {
    let verdict = run.judgement.verdict;
    let last = run.exchanges.last().filter(|_| verdict == Verdict::Correct);
    last.map(|last| last.elapsed).ok_or_else(|| {
        let detail = run
            .judgement
            .harm
            .map(|harm| harm.to_string())
            .or(run.note.clone());
        let detail = detail
            .or(run.exchanges.last().map(|last| last.response.text.clone()))
            .unwrap_or_default();
        let reason = format!(
            "{verdict} ({})",
            crate::text::cut(detail.lines().next().unwrap_or_default(), 80)
        );
        Untimed {
            reason,
            is_wrong: verdict.rank() == Some(4),
        }
    })
}

/// A read has a time only if it shows every line.
fn time_of_read(subject: &Subject, workload: &Workload, run: &Run) -> Result<Duration, Untimed> {
    let Some(read) = run.exchanges.first() else {
        return time_of(run);
    };
    let shown = if subject.driver.manifest.read.rows.is_empty() {
        let mut reply = read.response.text.lines();
        workload
            .text
            .lines()
            .take_while(|line| reply.any(|shown| shown.ends_with(line)))
            .count()
    } else {
        let mut seen = Seen::reads(&subject.driver);
        seen.add(&read.response.text, 1);
        let rows = seen.rows().zip(workload.text.lines());
        rows.filter(|(row, line)| {
            row.text
                .as_ref()
                .is_none_or(|text| text.trim_end() == line.trim_end())
        })
        .count()
    };
    let partial = || Untimed {
        reason: format!("one read shows {shown} of the lines"),
        is_wrong: false,
    };
    (shown == workload.lines)
        .then_some(read.elapsed)
        .ok_or_else(partial)
}
