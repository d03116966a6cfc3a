//! Edits that are sent before any of them is answered.
//! For a plain command they are unsupported, since a race between processes would make a gate flaky.

use std::collections::BTreeSet;

use hashlab_corpus::{Action, Anchors, Attempt, Claim, Edit, Sent, Step};
use hashlab_engine::Bytes;
use hashlab_subject::call::Failure;

use super::player::{Player, exception_in};
use crate::run::Exchange;

/// A step, with the position of its exchange.
type InFlight<'s> = (&'s Step, usize);

impl Player<'_> {
    /// Sends several edits before any is answered. Each file must then hold every edit that was said to be made.
    pub(super) fn change_together(&mut self, steps: &[Step]) -> Result<(), Failure> {
        let mut calls = Vec::new();
        for step in steps {
            calls.push(self.render(step, &self.world.expect(step))?.call);
        }
        self.unanswered.clone_from(&calls);
        let (responses, elapsed) = self.conversation.call_together(steps[0].client, &calls)?;
        if let Some(crash) = responses.iter().find_map(exception_in) {
            return Err(crash);
        }
        self.unanswered.clear();
        let first_exchange = self.exchanges.len();
        for (offset, (call, response)) in calls.into_iter().zip(responses).enumerate() {
            let step = self.position.map(|first| first + offset);
            self.exchanges.push(Exchange {
                step,
                call,
                response,
                elapsed,
                attempt: None,
            });
        }

        let case = self.case;
        let paths: Vec<_> = steps.iter().map(Step::path).collect();
        let files: BTreeSet<_> = paths.iter().map(|path| case.file_behind(path)).collect();
        for file in files {
            let sent: Vec<_> = steps
                .iter()
                .zip(first_exchange..)
                .filter(|(step, _)| case.file_behind(step.path()) == file)
                .collect();
            self.record_together(&sent, &paths)?;
        }
        self.world.forget_last_edit(steps[0].client);
        Ok(())
    }

    /// Records the steps of one file as one batch, of the edits that were said to be made.
    fn record_together(&mut self, sent: &[InFlight], changed: &[&str]) -> Result<(), Failure> {
        let path = sent[0].0.path();
        let after = self.get(path)?;
        let ways = self.possibly_applied(sent).into_iter();
        let ways = ways.map(|applied| self.as_if_applied(sent, &applied, &after));
        let attempt =
            Attempt::kindest(ways.collect()).expect("there is always one way to take the replies");
        let exchanges: Vec<_> = sent.iter().map(|&(_, exchange)| exchange).collect();
        self.record_attempt(attempt, &exchanges, changed)?;
        for &(step, exchange) in sent {
            self.note_reply_in_flight(step, exchange);
        }
        Ok(())
    }

    /// Each set of the edits that the replies could be taken to call made. A reply with no flag, which does not read as
    /// a success, can be taken either way.
    fn possibly_applied<'s>(&self, sent: &[InFlight<'s>]) -> Vec<Vec<InFlight<'s>>> {
        const MOST_SETS: usize = 64;
        let mut sets = vec![Vec::new()];
        for &(step, exchange) in sent {
            if self.claim(exchange, step.path(), false) != Claim::Applied {
                continue;
            }
            let is_in_doubt = self.claim(exchange, step.path(), true) != Claim::Applied;
            let without_it = sets.clone();
            sets.iter_mut().for_each(|set| set.push((step, exchange)));
            if is_in_doubt && sets.len() < MOST_SETS {
                sets.extend(without_it);
            }
        }
        sets
    }

    fn as_if_applied(
        &self,
        all: &[InFlight],
        applied: &[InFlight],
        after: &Option<Bytes>,
    ) -> Attempt {
        let (batch, claim) = if applied.is_empty() {
            (as_one_batch(all), Claim::Refused)
        } else {
            (as_one_batch(applied), Claim::Applied)
        };
        let sent = Sent {
            file: self.case.real_name(batch.path()).to_owned(),
            refused_in_flight: Some(all.len() - applied.len()),
            ..Sent::new(claim, after.clone())
        };
        Attempt::new(self.world.expect(&batch), sent, |expectation| {
            self.wording(&batch, expectation, None, None)
        })
    }
}

fn edits_of(step: &Step) -> &[Edit] {
    match &step.action {
        Action::Edit(edits, _) => edits,
        _ => &[],
    }
}

fn as_one_batch(sent: &[InFlight]) -> Step {
    let mut batch = sent[0].0.clone();
    let edits = sent
        .iter()
        .flat_map(|(step, _)| edits_of(step))
        .cloned()
        .collect();
    batch.action = Action::Edit(edits, Anchors::Read);
    batch
}
