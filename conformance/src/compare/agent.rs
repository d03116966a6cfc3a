//! A script that gets some edits done: it reads, edits, and after a refusal tries again as a careful model would.

use std::collections::VecDeque;
use std::ops::Range;

use hashlab_corpus::generate::Sample;
use hashlab_corpus::{Action, Anchors, Attempt, Edit, Slip, Step, Trace, Verdict};
use hashlab_runner::{Actor, Turn};

use super::commit::lines_of;
use super::pages::reads_around;

/// The script gives up when a call has been refused this often.
const MOST_TRIES: usize = 3;
const LAST_CALL: &str = "last-call";

/// The edits of one file.
pub(super) struct Task<'a> {
    /// The file as it is first read.
    pub(super) sample: &'a Sample,
    /// From the top down.
    pub(super) edits: Vec<Edit>,
    pub(super) drift: Option<Drifted>,
    /// In the first call.
    pub(super) slip: Option<Slip>,
    pub(super) file: usize,
}

/// Somebody else's change, between the read and the first call.
pub(super) struct Drifted {
    pub(super) step: Step,
    pub(super) sample: Sample,
    /// The task's edits, by the lines of that file.
    pub(super) edits: Vec<Edit>,
}

impl Task<'_> {
    /// The file and the edits that a second read leads to.
    fn after_the_drift(&self) -> (&Sample, &[Edit]) {
        match &self.drift {
            Some(drifted) => (&drifted.sample, &drifted.edits),
            None => (self.sample, &self.edits),
        }
    }
}

/// Where the anchors of a call came from, or what was wrong with it.
#[derive(Clone, Copy, PartialEq)]
enum Call {
    Slipped,
    EarlierRead,
    FreshRead,
    OfferedRows,
}

/// It sends all edits in one call. If the subject has no such call, it sends one at a time from the bottom up.
pub(super) struct Agent<'a> {
    task: &'a Task<'a>,
    margin: usize,
    can_page: bool,
    planned: VecDeque<Step>,
    last_call: Call,
    /// The positions of the edits in that call. Those before them are still to do.
    sent: Range<usize>,
    refusals: usize,
    /// The calls that the subject had been sent before it.
    earlier_calls: usize,
    has_read_again: bool,
}

impl<'a> Agent<'a> {
    /// It reads `margin` lines on each side of an edit.
    pub(super) fn new(task: &'a Task, margin: usize, can_page: bool) -> Self {
        let mut agent = Self {
            task,
            margin,
            can_page,
            planned: VecDeque::new(),
            last_call: Call::FreshRead,
            sent: 0..task.edits.len(),
            refusals: 0,
            earlier_calls: 0,
            has_read_again: false,
        };
        agent.read(task.sample, &task.edits);
        agent
            .planned
            .extend(task.drift.as_ref().map(|drifted| drifted.step.clone()));
        agent.send(if task.slip.is_some() {
            Call::Slipped
        } else {
            Call::EarlierRead
        });
        agent
    }

    fn read(&mut self, sample: &Sample, edits: &[Edit]) {
        if self.can_page {
            self.planned
                .extend(reads_around(sample, edits, self.margin));
        } else {
            self.planned.push_back(Action::Read(None).into());
        }
    }

    /// The step is optional, so that the agent is asked again if it cannot be put to the subject.
    fn send(&mut self, call: Call) {
        let (sample, later_edits) = self.task.after_the_drift();
        if call == Call::FreshRead {
            self.read(sample, &later_edits[self.sent.clone()]);
            self.has_read_again = true;
        }
        let has_new_numbers = self.has_read_again || call == Call::OfferedRows;
        let edits = if has_new_numbers {
            later_edits
        } else {
            &self.task.edits
        };
        let mut step = Step::from(Action::Edit(
            edits[self.sent.clone()].to_vec(),
            Anchors::Read,
        ));
        step.optional = true;
        match call {
            Call::OfferedRows => step.from = Some(LAST_CALL.into()),
            _ => step.label = Some(LAST_CALL.into()),
        }
        step.slip = self.task.slip.clone().filter(|_| call == Call::Slipped);
        self.planned.push_back(step);
        self.last_call = call;
    }

    fn after_an_unsent_call(&mut self) {
        match self.last_call {
            Call::Slipped => self.send(Call::EarlierRead),
            Call::OfferedRows => self.send(Call::FreshRead),
            _ if self.sent.len() > 1 => {
                self.sent.start = self.sent.end - 1;
                self.send(Call::EarlierRead);
            }
            Call::EarlierRead => self.send(Call::FreshRead),
            Call::FreshRead => {}
        }
    }

    fn after(&mut self, attempt: &Attempt) {
        if attempt.has_written() {
            if attempt.judgement().verdict == Verdict::Correct && self.sent.start > 0 {
                self.sent = self.sent.start - 1..self.sent.start;
                self.refusals = 0;
                self.send(Call::EarlierRead);
            }
            return;
        }
        self.refusals += 1;
        let (sample, edits) = self.task.after_the_drift();
        let mut targets = edits[self.sent.clone()]
            .iter()
            .flat_map(|edit| lines_of(sample, &edit.named().indexes()));
        if self.refusals == 1 && targets.all(|line| attempt.sent().reply.contains(line.trim())) {
            self.send(Call::OfferedRows);
        } else if self.refusals < MOST_TRIES {
            self.send(Call::FreshRead);
        }
    }
}

impl Actor for Agent<'_> {
    fn next(&mut self, trace: &Trace) -> Option<Turn> {
        if self.planned.is_empty() {
            let calls = trace.attempts().count();
            match trace.attempts().next_back() {
                Some((_, attempt)) if calls > self.earlier_calls => self.after(attempt),
                _ => self.after_an_unsent_call(),
            }
            self.earlier_calls = calls;
        }
        Some(Turn::one(None, self.planned.pop_front()?))
    }
}
