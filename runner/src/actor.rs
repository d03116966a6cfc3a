//! Whoever chooses the next step: a written or generated case, a scripted agent, or a model.

use hashlab_corpus::{Action, Anchors, Case, Edit, Span, Step, Trace, Verdict, can_go_on};
use hashlab_subject::call::{Call, Response};

pub trait Actor {
    /// What to do, after all that has happened so far. None ends the case.
    fn next(&mut self, trace: &Trace) -> Option<Turn>;

    /// Comes before the first turn, with the subject's spelling of the main file.
    fn begin(&mut self, _path: &str) {}

    /// Gives the answer to a call of the actor's own, and the main file as that left it.
    fn hear(&mut self, _response: &Response, _file: Option<&[u8]>) {}
}

/// One step, or several edits that are sent before any is answered.
pub struct Turn {
    /// The position of the first among its case's steps. None for the read that a case leaves implicit.
    pub position: Option<usize>,
    pub steps: Vec<Step>,
    /// In place of steps, a call in the subject's own words. It states no intent, so the oracle does not judge it.
    pub own_call: Option<Call>,
}

impl Turn {
    pub fn one(position: Option<usize>, step: Step) -> Self {
        Self {
            position,
            steps: vec![step],
            own_call: None,
        }
    }

    pub fn own(call: Call) -> Self {
        Self {
            position: None,
            steps: Vec::new(),
            own_call: Some(call),
        }
    }
}

/// Takes the steps of a case in their order.
pub struct Script<'a> {
    case: &'a Case,
    has_started: bool,
    /// The position of the next step.
    position: usize,
    /// Once it is set, these are the last turns, in reverse.
    ending: Option<Vec<Turn>>,
}

impl<'a> Script<'a> {
    pub fn new(case: &'a Case) -> Self {
        Self {
            case,
            has_started: false,
            position: 0,
            ending: None,
        }
    }

    /// If sound anchors from a reply were refused, the same edit is sent with those of a read, to see whether they are
    /// others. That read changes what the numbers of later steps would refer to, so the case ends there.
    fn retry_after(&self, trace: &Trace) -> Option<Vec<Turn>> {
        let (position, attempt) = trace.attempts().next_back()?;
        let sent = attempt.sent();
        let was_refused = attempt.judgement().verdict == Verdict::Missed;
        if !was_refused || !sent.has_offered_anchors || sent.refused_in_flight.is_some() {
            return None;
        }
        let step = &self.case.steps[position?];
        let Action::Edit(edits, _) = &step.action else {
            return None;
        };
        let named = || edits.iter().map(Edit::named);
        let from = named().map(|span| span.from).min()?.max(1);
        let to = named().map(|span| span.to).max()?.max(from);
        let again = |action: Action| {
            let mut again = step.clone();
            again.action = action;
            again.label = None;
            again.from = None;
            again.optional = true;
            Turn::one(position, again)
        };
        Some(vec![
            again(Action::Edit(edits.clone(), Anchors::Read)),
            again(Action::Read(Some(Span { from, to }))),
        ])
    }
}

impl Actor for Script<'_> {
    fn next(&mut self, trace: &Trace) -> Option<Turn> {
        let is_first_turn = !std::mem::replace(&mut self.has_started, true);
        if is_first_turn && self.case.has_implicit_read() {
            return Some(Turn::one(None, Action::Read(None).into()));
        }
        if self.ending.is_none() {
            self.ending = self.retry_after(trace);
        }
        if let Some(ending) = &mut self.ending {
            return ending.pop();
        }
        let remaining = &self.case.steps[self.position..];
        let steps = remaining.chunk_by(|_, next| next.together).next()?;
        let turn = Turn {
            position: Some(self.position),
            steps: steps.to_vec(),
            own_call: None,
        };
        self.position += steps.len();
        can_go_on(trace).then_some(turn)
    }
}
