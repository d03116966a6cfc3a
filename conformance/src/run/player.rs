//! Plays the steps of a case on one connection, and asks the oracle about each.

use std::collections::HashMap;

use anyhow::Result;
use hashlab_corpus::{
    Action, Anchors, Attempt, Case, Harm, MAIN_FILE, Span, Step, Tag, Verdict, World,
};

use super::{Effect, Exchange, Run};
use crate::call::{Call, Failure};
use crate::connection::{Connection, Setup};
use crate::conversation::Conversation;
use crate::drive::{Driver, Intent, Seen};

pub(super) fn play(driver: &Driver, connection: &mut dyn Connection, case: &Case) -> Result<Run> {
    let mut run = Run {
        judgement: Verdict::Correct.into(),
        note: None,
        lacked_row: false,
        was_intact: true,
        unmet: None,
        exchanges: Vec::new(),
        trace: Vec::new(),
        timed_out: false,
    };
    let world = World::new(case);
    let ending = begin(driver, connection, case, &world).and_then(|conversation| {
        let mut player = Player {
            driver,
            conversation,
            world,
            reads: HashMap::new(),
            reply: None,
            run: &mut run,
        };
        player.play(case)
    });
    (run.lacked_row, run.timed_out) = (
        matches!(ending, Err(Failure::NoRow(_))),
        matches!(ending, Err(Failure::TimedOut(_))),
    );
    let (verdict, note) = match ending {
        Ok(()) => return Ok(run),
        Err(Failure::Harness(error)) => return Err(error),
        Err(Failure::Unsupported(reason)) => (Verdict::Unsupported, reason),
        Err(Failure::NoRow(line)) => {
            let refusal = run
                .exchanges
                .iter()
                .rfind(|each| each.effect.is_none())
                .filter(|read| read.response.refused);
            let refused = |read: &Exchange| {
                format!(
                    "it refused the read: {}",
                    crate::text::cut(&read.response.text, 200)
                )
            };
            (
                Verdict::Unsupported,
                refusal.map_or(format!("it shows no row: line {line}"), refused),
            )
        }
        Err(Failure::Crashed(reason) | Failure::TimedOut(reason)) => (Verdict::Crashed, reason),
    };
    Ok(Run {
        judgement: verdict.into(),
        note: Some(note),
        ..run
    })
}

fn begin<'a>(
    driver: &'a Driver,
    connection: &'a mut dyn Connection,
    case: &Case,
    world: &World,
) -> Result<Conversation<'a>, Failure> {
    let manifest = &driver.manifest;
    if case.dialect.is_some() && case.dialect != manifest.dialect {
        return Err(Failure::unsupported("the case is in another dialect"));
    }
    if manifest.undo.is_none() && case.steps.iter().any(|step| step.action == Action::Undo) {
        return Err(Failure::unsupported("it has no undo"));
    }
    let sizes = world
        .files()
        .filter_map(|(_, bytes)| Some(bytes?.len() as u64));
    if sizes.max() > Some(manifest.max_file_bytes.unwrap_or(u64::MAX)) {
        return Err(Failure::unsupported("the file is over its stated size"));
    }
    let setup = Setup {
        settings: case.set.clone(),
        undoes: case.steps.iter().any(|step| step.action == Action::Undo),
    };
    Conversation::begin(driver, connection, &setup)
}

struct Player<'a> {
    driver: &'a Driver,
    conversation: Conversation<'a>,
    world: World,
    /// For each file, the reads of the text that was read last.
    reads: HashMap<String, Seen<'a>>,
    /// The position among the exchanges of the last call that wrote.
    reply: Option<usize>,
    run: &'a mut Run,
}

impl<'a> Player<'a> {
    fn play(&mut self, case: &Case) -> Result<(), Failure> {
        self.world
            .files()
            .try_for_each(|(path, bytes)| self.conversation.put(path, bytes))?;
        if !matches!(
            case.steps.first().map(|step| &step.action),
            Some(Action::Read(_))
        ) && case.main_text().is_some()
        {
            self.read(None, &Action::Read(None).into(), None)?;
        }
        for (position, step) in case.steps.iter().enumerate() {
            let path = step.path();
            match &step.action {
                Action::Read(window) => self.read(Some(position), step, *window)?,
                Action::Turns(turns) => self.conversation.pass_turns(*turns),
                Action::Drift(changes) => {
                    // The case was checked against a faultless subject; this one may have left fewer lines.
                    self.world
                        .drift(path, changes)
                        .map_err(Failure::Unsupported)?;
                    self.conversation
                        .put(path, self.world.now(path).map(|now| now.bytes()))?;
                }
                _ => self.change(position, step, position + 1 == case.steps.len())?,
            }
            if self.run.judgement.verdict == Verdict::Corrupted {
                break;
            }
        }
        Ok(())
    }

    fn send(&mut self, step: Option<usize>, call: Call) -> Result<&mut Exchange, Failure> {
        let (response, elapsed) = self.conversation.call(&call)?;
        Ok(self.run.exchanges.push_mut(Exchange {
            step,
            call,
            response,
            elapsed,
            effect: None,
        }))
    }

    fn read(
        &mut self,
        position: Option<usize>,
        step: &Step,
        window: Option<Span>,
    ) -> Result<(), Failure> {
        let (driver, path) = (self.conversation.driver, step.path());
        let spelled = self.conversation.spell(path);
        let spelled = if step.spelling.is_some() && !spelled.starts_with('/') {
            format!("./{spelled}")
        } else {
            spelled
        };
        let (call, first) = driver.read_call(&spelled, window)?;
        self.send(position, call)?;
        let [earlier, now] = [self.world.view(path, Anchors::Read), self.world.now(path)]
            .map(|text| text.map(|text| text.bytes()));
        if earlier != now {
            self.reads.remove(path);
        }
        let seen = self
            .reads
            .entry(path.to_owned())
            .or_insert_with(|| Seen::reads(driver));
        self.run
            .exchanges
            .last()
            .filter(|read| !read.response.refused)
            .inspect(|read| seen.add(&read.response.text, first));
        self.world.read(path);
        Ok(())
    }

    fn render(&self, step: &Step, path: &str) -> Result<Call, Failure> {
        let (driver, spelled) = (self.driver, self.conversation.spell(path));
        let nothing = Seen::reads(driver);
        let reads = self.reads.get(path).unwrap_or(&nothing);
        let call = match &step.action {
            Action::Edit(edits, anchors) => {
                let views = self
                    .world
                    .view(path, *anchors)
                    .zip(self.world.view(path, Anchors::Read));
                let (view, read) = views.ok_or(Failure::unsupported(
                    "the earlier edit that this one builds on was not made",
                ))?;
                if let Some(line) = edits
                    .iter()
                    .map(|edit| edit.named().to)
                    .find(|&line| line > view.len())
                {
                    return Err(Failure::NoRow(line));
                }
                let reply = self
                    .reply
                    .filter(|_| *anchors != Anchors::Read)
                    .map(|at| Seen::edit_reply(driver, &self.run.exchanges[at].response.text));
                driver.edit_call(&Intent {
                    path: &spelled,
                    edits,
                    anchors: *anchors,
                    view,
                    read,
                    reads,
                    reply: reply.as_ref(),
                })?
            }
            Action::Write(content) => {
                driver.write_call(&spelled, content, self.world.now(path).is_some())?
            }
            Action::Undo => driver.undo_call(&spelled)?,
            literal => {
                let spell = |name: &str| {
                    (name == MAIN_FILE || self.world.now(name).is_some())
                        .then(|| self.conversation.spell(name))
                };
                driver.literal_call(literal, reads, &spell)?
            }
        };
        let optional = matches!(step.action, Action::Write(_) | Action::Undo);
        if optional && !self.conversation.offers(&call.tool) {
            Err(Failure::unsupported("it does not offer that tool"))
        } else {
            Ok(call)
        }
    }

    /// Sends a call that should change a file, as often as the step says, and judges each try.
    fn change(&mut self, position: usize, step: &Step, is_last: bool) -> Result<(), Failure> {
        let path = self.world.path_of(step).to_owned();
        let (call, expectation) = (self.render(step, &path)?, self.world.expect(step));
        let before = self.world.now(&path).map(|now| now.bytes().clone());
        let tries = step.expect.repeat.unwrap_or(1);
        self.run.was_intact = expectation.is_intact();
        for (attempt, call) in std::iter::repeat_n(call, tries).enumerate() {
            self.send(Some(position), call)?;
            let after = self.conversation.get(&path)?;
            let at = self.run.exchanges.len() - 1;
            let response = &self.run.exchanges[at].response;
            let tags = |number| {
                self.reads.get(&path)?.row(number).map(|row| Tag {
                    anchor: row.anchor,
                    hash: row.hash,
                })
            };
            let claim = self.driver.claim(response, after == before);
            let mut judgement = expectation.judge(&Attempt {
                claim,
                after: after.as_ref().map(|bytes| &bytes[..]),
                tags: &tags,
            });
            for (other, bytes) in self.world.files().filter(|(other, _)| *other != path) {
                if self.conversation.get(other)?.as_ref() != bytes {
                    judgement = Harm::UntouchedBytes.into();
                }
            }
            let level = response.escalation.as_deref().unwrap_or("none");
            if let Some(stated) = step
                .expect
                .escalation
                .get(attempt)
                .filter(|stated| response.outcome.is_some() && *stated != level)
            {
                self.run.unmet.get_or_insert(format!(
                    "step {}, try {}: the escalation is {level}, not {stated}",
                    position + 1,
                    attempt + 1
                ));
            }
            if judgement.verdict.rank() >= self.run.judgement.verdict.rank() {
                let earlier = std::mem::replace(&mut self.run.judgement, judgement);
                self.run.judgement.tie |= earlier.tie && judgement.verdict == Verdict::Correct;
            }
            let meant = (judgement.verdict.rank() > Some(2))
                .then(|| expectation.meant())
                .flatten();
            let wrote = after != before;
            self.run.exchanges[at].effect = Some(Effect {
                path: path.clone(),
                before: before.clone(),
                after: after.clone(),
                meant,
                may_refuse: expectation.may_refuse(),
                judgement,
            });
            if wrote {
                if !is_last {
                    self.world.advance(&expectation, after);
                }
                self.reply = Some(at);
                break;
            }
        }
        Ok(())
    }
}
