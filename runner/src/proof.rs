//! Keeps of a run what it takes to audit its verdict.

use bstr::ByteSlice;
use hashlab_corpus::{Attempt, Case, Harm, Requirement, Staleness, Verdict};
use hashlab_text::cut;

use crate::evidence::{Evidence, FileEvidence, PlayedCall, PlayedStep, Text};
use crate::narrate;
use crate::run::{Exchange, Run};
use crate::scratch::without_scratch;

const LONGEST_CALL: usize = 2000;
const LONGEST_LINE: usize = 200;
/// Of a longer reply, this many lines are kept at each end.
const LINES_AT_AN_END: usize = 12;

/// The requirements for which this run of a case is evidence.
pub fn tested_by(case: &Case, run: &Run) -> Vec<&'static Requirement> {
    let was_not_asked = run.judgement().verdict == Verdict::Unsupported;
    let mut tested: Vec<_> = Requirement::all()
        .filter(|requirement| requirement.is_tested_by(case))
        .collect();
    // These two pass unseen where there is nothing to judge.
    tested.retain(|requirement| match requirement.id.as_str() {
        "repeat-advice" => was_not_asked || run.trace().has_levels(),
        "true-rows" => was_not_asked || run.trace().has_rows(),
        _ => true,
    });
    tested
}

pub fn evidence_of(case: &Case, run: &Run) -> Evidence {
    let deciding = run.deciding_attempt();
    let played = |position: Option<usize>, step: String| {
        let own = run
            .exchanges
            .iter()
            .filter(|exchange| exchange.step == position);
        let has_decided =
            |exchange| deciding.is_some_and(|(decided, _)| std::ptr::eq(decided, exchange));
        let mut calls: Vec<_> = own
            .map(|exchange| played_call(exchange, has_decided(exchange)))
            .collect();
        if position == run.ruling().failed_step {
            calls.extend(run.unanswered.iter().map(|call| PlayedCall {
                call: cut(&without_scratch(&call.to_string()), LONGEST_CALL),
                reply: String::new(),
                refused: false,
                decided: true,
            }));
        }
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
        // The very bytes that were sent can be the harm, as in a file of another encoding.
        let is_the_harm = attempt.judgement().harm == Some(Harm::MixedEncoding);
        let meant = attempt.meant().filter(|_| !is_the_harm);
        let file = FileEvidence::new(
            &attempt.sent().file,
            attempt.before_and_after(),
            meant.as_deref(),
            attempt.may_refuse(),
        );
        FileEvidence {
            shown: lines_as_shown(attempt),
            ..file
        }
    });
    let earlier_calls = run.earlier_calls.clone().unwrap_or_default();
    Evidence {
        earlier_calls,
        steps,
        file,
    }
}

/// None unless the call had one edit of a few lines, and the file had changed since they were shown.
fn lines_as_shown(attempt: &Attempt) -> Option<(usize, Text)> {
    let situation = attempt.expectation().situation();
    let ([edit], false) = (
        &situation.edits[..],
        situation.staleness == Staleness::Fresh,
    ) else {
        return None;
    };
    let named = edit.named().indexes();
    let start = named.start.saturating_sub(1);
    let lines = situation.view.lines_with_terminator().take(named.end + 1);
    let lines: Vec<_> = lines.skip(start).collect();
    let bytes = lines.concat();
    let is_short = lines.len() <= LINES_AT_AN_END && bytes.len() <= LONGEST_CALL;
    is_short.then(|| (start + 1, Text::new(&bytes)))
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
