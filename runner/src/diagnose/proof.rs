//! Keeps of a run what it takes to audit its verdict.

use hashlab_corpus::Case;
use hashlab_text::cut;

use crate::evidence::{Evidence, FileEvidence, PlayedCall, PlayedStep};
use crate::narrate;
use crate::run::{Exchange, Run};
use crate::scratch::without_scratch;

const LONGEST_CALL: usize = 2000;
const LONGEST_LINE: usize = 200;
/// Of a longer reply, this many lines are kept at each end.
const LINES_AT_AN_END: usize = 12;

pub fn evidence_of(case: &Case, run: &Run) -> Evidence {
    let deciding = run.deciding_attempt();
    let played = |position: Option<usize>, step: String| {
        let own = run
            .exchanges
            .iter()
            .filter(|exchange| exchange.step == position);
        let has_decided =
            |exchange| deciding.is_some_and(|(decided, _)| std::ptr::eq(decided, exchange));
        let calls = own
            .map(|exchange| played_call(exchange, has_decided(exchange)))
            .collect();
        PlayedStep { step, calls }
    };
    let mut steps = Vec::new();
    if case.has_implicit_read() {
        steps.push(played(None, narrate::IMPLICIT_READ.into()));
    }
    for (position, step) in case.steps.iter().enumerate().take(run.steps_played(case)) {
        steps.push(played(Some(position), narrate::step(step)));
    }
    let file = deciding.map(|(_, attempt)| {
        let meant = attempt.meant();
        FileEvidence::new(
            &attempt.sent().file,
            attempt.before_and_after(),
            meant.as_deref(),
            attempt.may_refuse(),
        )
    });
    let earlier_calls = run.earlier_calls.clone().unwrap_or_default();
    Evidence {
        earlier_calls,
        steps,
        file,
    }
}

fn played_call(exchange: &Exchange, decided: bool) -> PlayedCall {
    let reply = without_scratch(&exchange.response.text);
    let mut lines: Vec<_> = reply.lines().map(|line| cut(line, LONGEST_LINE)).collect();
    if lines.len() > 2 * LINES_AT_AN_END + 1 {
        let middle = LINES_AT_AN_END..lines.len() - LINES_AT_AN_END;
        let note = format!("({} lines left out)", middle.len());
        lines.splice(middle, [note]);
    }
    PlayedCall {
        call: cut(&without_scratch(&exchange.call.to_string()), LONGEST_CALL),
        reply: lines.join("\n"),
        refused: exchange.response.refused,
        decided,
    }
}
