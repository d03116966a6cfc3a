//! Sends the calls that should change a file, and records what came of each.

use std::rc::Rc;

use hashlab_corpus::{Action, Attempt, Claim, Event, Sent, Step};
use hashlab_subject::call::{Call, Failure};
use hashlab_subject::drive::change_argument;

use super::player::{Player, exception_in};
use super::render::Rendered;

impl Player<'_> {
    /// Sends a step's call as often as the step says, or until it writes.
    pub(super) fn change(&mut self, step: &Step) -> Result<(), Failure> {
        // An undo is noted under the file that it changes.
        let path = self.world.path_of(step).to_owned();
        let mut noted = step.clone();
        noted.path = Some(path.clone());

        let expectation = self.world.expect(step);
        let mut rendered = self.render(step, &expectation)?;
        if step.has_half_a_pair() && !self.conversation.speaks_json() {
            return Err(Failure::unsupported(
                "only JSON text can carry half of a pair",
            ));
        }
        if step.preview {
            self.driver.add_preview(&mut rendered.call)?;
        }
        if let Some(argument) = &step.argument {
            change_argument(&mut rendered.call, argument)?;
        }
        let has_offered_anchors = self.has_offered_anchors(step);
        for number in 1..=step.expect.repeat.unwrap_or(1) {
            let last_change = self.exchanges.iter().rfind(|last| last.attempt.is_some());
            let is_a_repeat = last_change.is_some_and(|last| last.call == rendered.call);
            let exchange = self.send_change(step, rendered.call.clone())?;
            let after = self.get(&path)?;
            let is_untouched = after.as_deref().map(Vec::as_slice) == expectation.before();
            let sent = Sent {
                file: self.case.real_name(&path).to_owned(),
                reply: self.exchanges[exchange].response.text.as_str().into(),
                claim: self.claim(exchange, &path, is_untouched),
                after,
                has_offered_anchors,
                is_a_repeat,
                refused_in_flight: None,
            };
            let Rendered { call, pasted } = &rendered;
            let attempt = Attempt::new(expectation.clone(), sent, |expectation| {
                self.wording(step, expectation, Some(call), pasted.clone())
            });
            self.record_escalation(step, exchange, number);
            self.record_attempt(attempt, &[exchange], &[&path])?;
            // To answer a full disk with an internal error is to say what happened.
            if let Some(exception) = exception_in(&self.exchanges[exchange].response)
                && !step.disk_full
            {
                return Err(exception);
            }
            // A preview or an option may rightly show other rows than the file has.
            let shows_the_file = !step.preview && !step.has_an_unknown_option();
            if shows_the_file && (step.action != Action::Undo || !is_untouched) {
                self.note_reply(&noted, exchange);
            }
            if !is_untouched {
                break;
            }
        }
        Ok(())
    }

    /// An exception is left for the caller, who first looks at what it did to the file.
    fn send_change(&mut self, step: &Step, call: Call) -> Result<usize, Failure> {
        if !step.disk_full {
            return self.exchange(step.client, call);
        }
        let size = self
            .world
            .now(step.path())
            .map_or(0, |now| now.bytes().len() as u64);
        self.conversation
            .limit_file_size(step.client, Some(size / 2))?;
        let exchange = self
            .exchange(step.client, call)
            .map_err(|failure| match failure {
                // Bun undoes the ignoring of this signal, which a full disk would not have sent.
                Failure::Crashed(reason) if reason.contains("SIGXFSZ") => Failure::unsupported(
                    "a limit on the size of its files ends it, as a full disk would not",
                ),
                other => other,
            })?;
        self.conversation.limit_file_size(step.client, None)?;
        Ok(exchange)
    }

    /// What the reply of an exchange says about the file at `path`.
    pub(super) fn claim(&self, exchange: usize, path: &str, is_untouched: bool) -> Claim {
        let exchange = &self.exchanges[exchange];
        let opening = || {
            let name = self.case.real_name(path);
            let file = self.world.now(path).map_or(&[][..], |now| now.bytes());
            self.driver
                .opening(&exchange.call, &exchange.response, name, file)
        };
        self.driver.claim(&exchange.response, is_untouched, opening)
    }

    /// `changed` has the files that the calls were to change.
    pub(super) fn record_attempt(
        &mut self,
        attempt: Attempt,
        exchanges: &[usize],
        changed: &[&str],
    ) -> Result<(), Failure> {
        let attempt = Rc::new(attempt);
        for &exchange in exchanges {
            self.exchanges[exchange].attempt = Some(attempt.clone());
        }
        self.record(Event::Change(attempt.clone()));
        self.look_at_the_other_files(changed)?;
        self.world
            .advance(attempt.expectation(), attempt.sent().after.clone());
        Ok(())
    }

    fn has_offered_anchors(&self, step: &Step) -> bool {
        let seen = self.seen(self.world.view_of(step));
        seen.newest().is_some_and(|page| !page.is_read())
    }

    fn record_escalation(&mut self, step: &Step, exchange: usize, number: usize) {
        let response = &self.exchanges[exchange].response;
        // A subject that tells no outcome tells no level either, unless its manifest says how.
        if let Some(stated) = step.expect.escalation.get(number - 1)
            && (response.outcome.is_some() || !self.driver.manifest.refusal.escalation.is_empty())
        {
            let given = response.escalation.clone().unwrap_or("none".into());
            self.record(Event::Escalation {
                number,
                stated: stated.clone(),
                given,
            });
        }
    }
}
