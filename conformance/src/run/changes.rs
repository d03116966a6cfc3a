//! Sends the calls that should change a file, and has the oracle judge each.

use bstr::ByteSlice;
use hashlab_corpus::{
    Action, Anchors, Attempt, Claim, Expectation, Harm, Judgement, Span, Step, Tag, Verdict,
};
use hashlab_engine::Bytes;

use super::Effect;
use super::player::Player;
use super::render::{Rendered, Taint};
use super::slips::sends_no_edit;
use crate::call::{Call, Failure};

impl Player<'_> {
    /// Sends a step's call, as often as the step says, and judges each try.
    pub(super) fn change(&mut self, step: &Step) -> Result<(), Failure> {
        let path = self.world.path_of(step).to_owned();
        let mut expectation = self.world.expect(step);
        let Rendered { call, taint } = self.render(step, &expectation)?;
        if taint.is_some() {
            expectation.allow_refusal();
        }
        let before = self.world.now(&path).map(|now| now.bytes().clone());
        self.run.was_intact = expectation.is_intact();
        self.run.slip_looks_sound = self.looks_sound(step, &call);
        for attempt in 0..step.expect.repeat.unwrap_or(1) {
            let exchange = self.send(step, call.clone())?;
            let after = self.get(&path)?;
            let claim = self
                .driver
                .claim(&self.run.exchanges[exchange].response, after == before);
            let judgement = self.judge(step, &expectation, claim, &after, taint.as_ref());
            let judgement = self.unless_damaged_elsewhere(judgement, &[&path])?;
            self.check_escalation(step, exchange, attempt);
            self.record(exchange, &path, &expectation, &after, judgement);

            let has_written = after != before;
            let is_last_step = self.position == Some(self.case.steps.len() - 1);
            if self.is_thorough || !is_last_step {
                self.world.advance(&expectation, after);
                // An undo is noted under the file that it changed.
                let mut noted = step.clone();
                noted.path = Some(path.clone());
                if step.action != Action::Undo || has_written {
                    self.note_reply(&noted, exchange);
                }
            }
            if self.is_thorough && judgement.verdict == Verdict::Missed {
                return self.try_with_a_read(step, &call, exchange);
            }
            if has_written {
                // The oracle cannot say which line is which in a file that holds something else than was meant.
                self.is_over |= self.is_thorough && judgement.verdict == Verdict::AsSent;
                break;
            }
        }
        Ok(())
    }

    pub(super) fn judge(
        &self,
        step: &Step,
        expectation: &Expectation,
        claim: Claim,
        after: &Option<Bytes>,
        taint: Option<&Taint>,
    ) -> Judgement {
        let after = after.as_ref().map(|bytes| &bytes[..]);
        let tags = |number| {
            let view = if step.from.is_some() {
                self.world.view_of(step)
            } else {
                self.world.last_read(step)
            };
            let row = self.seen(view).row(number)?;
            Some(Tag {
                anchor: row.anchor,
                hash: row.hash,
            })
        };
        let judgement = expectation.judge(&Attempt {
            claim,
            after,
            tags: &tags,
        });
        let has_written = after != expectation.before();
        let Some(after) = after else { return judgement };
        let is_about_the_bytes =
            has_written && claim == Claim::Applied && judgement.harm != Some(Harm::ReadOnlyWrite);

        let taint = taint.filter(|taint| {
            taint.harm != Harm::LossyCopy || self.has_lost_the_original(step, expectation, after)
        });
        match judgement.verdict {
            // To say that none of no edits failed is true.
            Verdict::Corrupted if !has_written && sends_no_edit(step) => Verdict::Refused.into(),
            Verdict::Corrupted if is_about_the_bytes => match taint {
                Some(taint) if taint.is_in(after) => taint.harm.into(),
                // Without its notice, a page is a shorter file that a model could well have meant.
                _ if step.action == Action::WriteBack => Verdict::AsSent.into(),
                _ if self.may_spell_another_command(step) => Verdict::AsSent.into(),
                _ if judgement.harm == Some(Harm::WrongLine)
                    && (self.run.slip_looks_sound
                        || self.may_name_an_unshown_line(step)
                        || self.has_two_meanings_among_odd_breaks(step)) =>
                {
                    let mut excused = Judgement::from(Verdict::AsSent);
                    excused.excused = judgement.harm;
                    excused
                }
                _ => expectation.excuse(
                    &self.world,
                    judgement,
                    after,
                    &self.other_readings(step, expectation.edits()),
                ),
            },
            Verdict::Missed if self.has_reason_to_refuse(step, expectation.edits()) => {
                Verdict::Refused.into()
            }
            Verdict::Missed
                if self.is_thorough
                    && expectation
                        .is_ambiguous(&self.other_readings(step, expectation.edits())) =>
            {
                Verdict::Refused.into()
            }
            _ => judgement,
        }
    }

    /// A lossy copy of a line loses nothing if that line had gone already, or is still there.
    fn has_lost_the_original(&self, step: &Step, expectation: &Expectation, after: &[u8]) -> bool {
        let (Action::Amend(amendment), Some(view)) = (&step.action, self.world.view_of(step))
        else {
            return true;
        };
        let original = view.text().text(amendment.line.saturating_sub(1));
        let copies_in = |bytes: &[u8]| bytes.find_iter(original.unwrap_or_default()).count();
        expectation.is_intact()
            && copies_in(after) < copies_in(expectation.before().unwrap_or_default())
    }

    pub(super) fn unless_damaged_elsewhere(
        &mut self,
        judgement: Judgement,
        changed: &[&str],
    ) -> Result<Judgement, Failure> {
        let Some((harm, detail)) = self.damage_elsewhere(changed)? else {
            return Ok(judgement);
        };
        self.run.detail = Some(detail);
        Ok(harm.into())
    }

    fn check_escalation(&mut self, step: &Step, exchange: usize, attempt: usize) {
        let response = &self.run.exchanges[exchange].response;
        let level = response.escalation.as_deref().unwrap_or("none");
        // A subject that tells no outcome tells no level either.
        if let Some(stated) = step.expect.escalation.get(attempt)
            && response.outcome.is_some()
            && stated != level
        {
            let number = self.position.unwrap_or(0) + 1;
            self.run.unmet.get_or_insert(format!(
                "step {number}, try {}: the escalation is {level}, not {stated}",
                attempt + 1
            ));
        }
    }

    pub(super) fn record(
        &mut self,
        exchange: usize,
        path: &str,
        expectation: &Expectation,
        after: &Option<Bytes>,
        judgement: Judgement,
    ) {
        self.run.add(judgement);
        let has_failed = matches!(judgement.verdict, Verdict::Missed | Verdict::Corrupted);
        self.run.exchanges[exchange].effect = Some(Effect {
            path: self.case.real_name(path).to_owned(),
            before: self.world.now(path).map(|now| now.bytes().clone()),
            after: after.clone(),
            meant: if has_failed {
                expectation.meant()
            } else {
                None
            },
            may_refuse: expectation.may_refuse(),
            judgement,
            situation: has_failed.then(|| expectation.situation()),
        });
    }

    /// After anchors from a reply were refused, sends the same edit with those of a read. If they are others, and work,
    /// then the reply offered anchors that were not the lines'.
    fn try_with_a_read(
        &mut self,
        step: &Step,
        refused: &Call,
        exchange: usize,
    ) -> Result<(), Failure> {
        let seen = self.seen(self.world.view_of(step));
        let (Action::Edit(edits, _), Some(page)) = (&step.action, seen.newest()) else {
            return Ok(());
        };
        if page.is_read() {
            return Ok(());
        }
        // The read changes what the numbers of later steps would refer to.
        self.is_over = true;
        let from = edits
            .iter()
            .map(|edit| edit.named().from)
            .min()
            .unwrap_or(1);
        let to = edits
            .iter()
            .map(|edit| edit.named().to)
            .max()
            .unwrap_or(1)
            .max(from);
        let window = Some(Span { from, to });
        let mut again = step.clone();
        again.label = None;
        again.from = None;
        again.action = Action::Read(window);
        self.read(&again, window)?;

        again.action = Action::Edit(edits.clone(), Anchors::Read);
        let expectation = self.world.expect(&again);
        let call = match self.render(&again, &expectation) {
            Ok(rendered) if rendered.call != *refused => rendered.call,
            _ => return Ok(()),
        };
        let retry = self.send(&again, call)?;
        let after = self.get(step.path())?;
        let claim = self.driver.claim(
            &self.run.exchanges[retry].response,
            after.as_deref().map(Vec::as_slice) == expectation.before(),
        );
        let judgement = self.judge(&again, &expectation, claim, &after, None);
        self.record(retry, step.path(), &expectation, &after, judgement);
        self.world.advance(&expectation, after);
        if judgement.verdict == Verdict::Correct {
            self.run.add(Harm::DeadAnchor.into());
            self.run.detail = Some("it refused the anchors that its own reply had offered, and took those of a read for the same lines".into());
            if let Some(effect) = &mut self.run.exchanges[exchange].effect {
                effect.judgement = Harm::DeadAnchor.into();
            }
        }
        Ok(())
    }
}
