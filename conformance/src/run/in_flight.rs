//! Edits that are sent before any of them is answered.

use hashlab_corpus::{Action, Anchors, Claim, Edit, Harm, Judgement, Step, Verdict};
use hashlab_engine::Bytes;

use super::Exchange;
use super::player::Player;
use crate::call::Failure;

/// A step, with the position of its exchange.
type Sent<'s> = (&'s Step, usize);

impl Player<'_> {
    /// Sends several edits before any is answered. Each file must then hold every edit that was said to be made.
    pub(super) fn change_together(&mut self, steps: &[Step]) -> Result<(), Failure> {
        let mut calls = Vec::new();
        for step in steps {
            calls.push(self.render(step, &self.world.expect(step))?.call);
        }
        let (responses, elapsed) = self.conversation.call_together(steps[0].client, &calls)?;
        if let Some(crash) = responses.iter().find_map(|each| self.crash_in(each)) {
            return Err(crash);
        }
        let first_exchange = self.run.exchanges.len();
        for (offset, (call, response)) in calls.into_iter().zip(responses).enumerate() {
            let step = self.position.map(|first| first + offset);
            self.run.exchanges.push(Exchange {
                step,
                call,
                response,
                elapsed,
                effect: None,
            });
        }

        let mut paths: Vec<_> = steps.iter().map(Step::path).collect();
        paths.sort_unstable();
        paths.dedup();
        for path in &paths {
            let sent: Vec<_> = steps
                .iter()
                .zip(first_exchange..)
                .filter(|(step, _)| step.path() == *path)
                .collect();
            self.judge_together(&sent, &paths)?;
        }
        self.world.forget_last_edit(steps[0].client);
        Ok(())
    }

    /// Judges the steps of one file, each with its exchange, as one batch of the edits that were said to be made.
    fn judge_together(&mut self, sent: &[Sent], changed: &[&str]) -> Result<(), Failure> {
        let path = sent[0].0.path();
        let after = self.get(path)?;
        let mut outcomes = Vec::new();
        for applied in self.possibly_applied(sent) {
            outcomes.push(self.judge_as_applied(sent, &applied, &after));
        }
        let (batch, judgement) = outcomes
            .into_iter()
            .min_by_key(|(_, judgement)| judgement.verdict.rank())
            .expect("there is always one way to take the replies");
        let expectation = self.world.expect(&batch);
        let judgement = self.unless_damaged_elsewhere(judgement, changed)?;
        for &(_, exchange) in sent {
            self.record(exchange, path, &expectation, &after, judgement);
        }
        self.is_over |= judgement.verdict == Verdict::AsSent;
        self.world.advance(&expectation, after);
        // Each reply shows some state on the way, so only its words can be noted.
        for &(step, exchange) in sent {
            self.world.note_words(
                step,
                self.run.exchanges[exchange].response.text.as_str().into(),
            );
        }
        Ok(())
    }

    /// Each set of the edits that the replies could be taken to call made. A reply with neither a flag nor a word of
    /// success can be taken either way.
    fn possibly_applied<'s>(&self, sent: &[Sent<'s>]) -> Vec<Vec<Sent<'s>>> {
        const MOST_SETS: usize = 64;
        let mut sets = vec![Vec::new()];
        for &(step, exchange) in sent {
            let response = &self.run.exchanges[exchange].response;
            if self.driver.claim(response, false) != Claim::Applied {
                continue;
            }
            let is_in_doubt = self.driver.claim(response, true) != Claim::Applied;
            let without_it = sets.clone();
            sets.iter_mut().for_each(|set| set.push((step, exchange)));
            if is_in_doubt && sets.len() < MOST_SETS {
                sets.extend(without_it);
            }
        }
        sets
    }

    /// Judges the bytes as the result of the `applied` edits alone, and gives those as one step.
    fn judge_as_applied(
        &self,
        sent: &[Sent],
        applied: &[Sent],
        after: &Option<Bytes>,
    ) -> (Step, Judgement) {
        let (batch, claim) = if applied.is_empty() {
            (as_one_batch(sent), Claim::Refused)
        } else {
            (as_one_batch(applied), Claim::Applied)
        };
        let expectation = self.world.expect(&batch);
        let mut judgement = self.judge(&batch, &expectation, claim, after, None);
        if judgement.verdict == Verdict::Correct && applied.len() < sent.len() {
            judgement = Verdict::Refused.into();
        }
        if judgement.verdict == Verdict::Corrupted
            && applied.len() > 1
            && expectation.is_intact()
            && lacks_an_edit(applied, after)
        {
            judgement = Harm::LostUpdate.into();
        }
        (batch, judgement)
    }
}

/// Whether the file has the new lines of some of these edits, and not of all.
fn lacks_an_edit(applied: &[Sent], after: &Option<Bytes>) -> bool {
    let after = after
        .as_deref()
        .map(|bytes| String::from_utf8_lossy(bytes))
        .unwrap_or_default();
    let has_landed = |(step, _): &&Sent| {
        edits_of(step)
            .iter()
            .flat_map(Edit::lines)
            .all(|line| after.contains(line))
    };
    (1..applied.len()).contains(&applied.iter().filter(has_landed).count())
}

fn edits_of(step: &Step) -> &[Edit] {
    match &step.action {
        Action::Edit(edits, _) => edits,
        _ => &[],
    }
}

fn as_one_batch(sent: &[Sent]) -> Step {
    let mut batch = sent[0].0.clone();
    let edits = sent
        .iter()
        .flat_map(|(step, _)| edits_of(step))
        .cloned()
        .collect();
    batch.action = Action::Edit(edits, Anchors::Read);
    batch
}
