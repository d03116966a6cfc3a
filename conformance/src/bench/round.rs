//! One round of one subject on one file, in a new process. The oracle judges each edit before it is given a time.

use std::time::{Duration, Instant};

use anyhow::Result;
use hashlab_corpus::{Action, Case, Verdict};
use hashlab_runner::{Ending, Run, run};
use hashlab_subject::drive::Seen;
use hashlab_text::cut;

use super::workload::Workload;
use crate::Subject;
use crate::results::{describe_verdict, is_failure};

const LONGEST_NOTE: usize = 80;

/// Why there is no time.
#[derive(Debug, Clone)]
pub(super) struct Untimed {
    pub(super) reason: String,
    /// It wrote other bytes, or crashed.
    pub(super) is_wrong: bool,
}

pub(super) type Time = Result<Duration, Untimed>;

#[derive(Clone)]
pub(super) struct Round {
    pub(super) start_up: Time,
    pub(super) read: Time,
    pub(super) one_edit: Time,
    pub(super) hundred_edits: Time,
}

/// `before_exit` is called while the process is still there.
pub(super) fn run_round(
    subject: &Subject,
    workload: &Workload,
    before_exit: &dyn Fn(),
) -> Result<Round> {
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
    // A tool that pages has not shown the target, so it gets a read of that line.
    let one = if whole.ending == Ending::LackedRow {
        run(subject, &workload.case(1, false))?
    } else {
        whole
    };
    let hundred = run(subject, &workload.case(100, read.is_ok()))?;

    before_exit();
    subject.with_connection(|connection| connection.stop())?;
    Ok(Round {
        start_up,
        read,
        one_edit: time_of(&one),
        hundred_edits: time_of(&hundred),
    })
}

/// The time of the last call.
fn time_of(run: &Run) -> Time {
    let verdict = run.judgement().verdict;
    let last = run.exchanges.last();
    if let Some(last) = last
        && verdict == Verdict::Correct
    {
        return Ok(last.elapsed);
    }
    let reply = last.map(|last| last.response.text.as_str());
    let why = run
        .why_cut_short()
        .or(reply)
        .and_then(|text| text.lines().next());
    let why = why.map(|line| cut(line, LONGEST_NOTE));
    Err(Untimed {
        reason: describe_verdict(verdict, run.judgement().harm, why.as_deref()),
        is_wrong: is_failure(verdict),
    })
}

/// A read has a time only if it shows every line.
fn time_of_read(subject: &Subject, workload: &Workload, run: &Run) -> Time {
    let Some(read) = run.exchanges.first() else {
        return time_of(run);
    };
    let shown = if subject.driver().manifest.read.rows.is_empty() {
        let mut reply = read.response.text.lines();
        workload
            .text
            .lines()
            .take_while(|line| reply.any(|shown| shown.ends_with(line)))
            .count()
    } else {
        let mut seen = Seen::reads(subject.driver());
        seen.add(&read.response.text, 1);
        let rows = seen.rows().zip(workload.text.lines());
        rows.filter(|(row, line)| {
            row.text
                .as_ref()
                .is_none_or(|text| text.trim_end() == line.trim_end())
        })
        .count()
    };
    if shown == workload.lines {
        return Ok(read.elapsed);
    }
    Err(Untimed {
        reason: format!("one read shows {shown} of the lines"),
        is_wrong: false,
    })
}
