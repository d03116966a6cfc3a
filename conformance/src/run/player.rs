//! Plays the steps of a case in one conversation.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use anyhow::Result;
use hashlab_corpus::{Action, Case, Document, Harm, Mode, Span, Step, Verdict, World};

use super::{Exchange, Run};
use crate::call::{Call, Failure, Response};
use crate::connection::{Connection, Setup};
use crate::conversation::Conversation;
use crate::drive::{Driver, Page};
use crate::text::cut;

pub(super) struct Player<'a> {
    pub(super) case: &'a Case,
    pub(super) is_thorough: bool,
    pub(super) driver: &'a Driver,
    pub(super) conversation: Conversation<'a>,
    pub(super) world: World,
    pub(super) run: Run,
    /// The position of the step under way, or none during the read that a case leaves implicit.
    pub(super) position: Option<usize>,
    /// The replies so far. The oracle knows each by its index here.
    pub(super) pages: Vec<Rc<Page<'a>>>,
    /// The index of each labelled reply.
    pub(super) labels: HashMap<String, usize>,
    /// Whether its reads have an empty row below the last line. Until one shows otherwise, they may.
    pub(super) counts_a_last_row: bool,
    /// The replies to reads whose rows were held against a file.
    pub(super) judged_reads: HashSet<Rc<str>>,
    /// The permission bits of the files whose mode the case has set.
    pub(super) modes: HashMap<String, u32>,
    /// The later steps no longer mean what they did, and are not played.
    pub(super) is_over: bool,
}

pub(super) fn play(driver: &Driver, connection: &mut dyn Connection, case: &Case) -> Result<Run> {
    let world = World::new(case);
    let conversation = match can_be_asked(driver, case, &world)
        .and_then(|()| Conversation::begin(driver, connection, &setup(case)))
    {
        Ok(conversation) => conversation,
        Err(failure) => return ended_by(failure, Run::new()),
    };
    let mut player = Player {
        case,
        is_thorough: case.is_thorough(),
        driver,
        conversation,
        world,
        run: Run::new(),
        position: None,
        pages: Vec::new(),
        labels: HashMap::new(),
        counts_a_last_row: true,
        judged_reads: HashSet::new(),
        modes: HashMap::new(),
        is_over: false,
    };
    player.run.version = player.conversation.version();
    match player.play_steps() {
        Ok(()) => player.judge_the_rest(),
        // An untrue row is a finding even if it left the case unable to go on.
        Err(Failure::Unsupported(_) | Failure::NoRow(_)) if player.run.false_row.is_some() => {
            player.judge_the_rest()
        }
        Err(failure) => {
            player.run.failed_step = player.position;
            return ended_by(failure, player.run);
        }
    }
    Ok(player.run)
}

fn can_be_asked(driver: &Driver, case: &Case, world: &World) -> Result<(), Failure> {
    let manifest = &driver.manifest;
    if case.dialect.is_some() && case.dialect != manifest.dialect {
        return Err(Failure::unsupported("the case is in another dialect"));
    }
    for step in case.steps.iter().filter(|step| !step.optional) {
        match step.action {
            Action::Undo if manifest.undo.is_none() => {
                return Err(Failure::unsupported("it has no undo"));
            }
            Action::Search(_) if manifest.search.is_none() => {
                return Err(Failure::unsupported("its manifest has no `search`"));
            }
            _ => {}
        }
    }
    let largest = world
        .files()
        .filter_map(|(_, bytes)| Some(bytes?.len() as u64))
        .max();
    if manifest.max_file_bytes.is_some() && largest > manifest.max_file_bytes {
        return Err(Failure::unsupported("the file is over its stated size"));
    }
    Ok(())
}

fn setup(case: &Case) -> Setup {
    let has = |action: Action| case.steps.iter().any(|step| step.action == action);
    Setup {
        settings: case.set.clone(),
        undoes: has(Action::Undo),
        at_root: case.at_root,
        has_read_only_file: case.modes.values().any(|&mode| mode == Mode::ReadOnly)
            || has(Action::Chmod(Mode::ReadOnly)),
    }
}

fn ended_by(failure: Failure, mut run: Run) -> Result<Run> {
    run.lacked_row = matches!(failure, Failure::NoRow(_));
    run.is_impossible = matches!(failure, Failure::Impossible);
    run.timed_out = matches!(failure, Failure::TimedOut(_));
    let (verdict, note) = match failure {
        Failure::Harness(error) => return Err(error),
        Failure::Unsupported(reason) => (Verdict::Unsupported, reason),
        Failure::Impossible => (
            Verdict::Unsupported,
            "its design makes this slip impossible".into(),
        ),
        Failure::NoRow(line) => (Verdict::Unsupported, why_no_row(&run, line)),
        Failure::Crashed(reason) | Failure::TimedOut(reason) => (Verdict::Crashed, reason),
    };
    run.judgement = verdict.into();
    run.note = Some(note);
    Ok(run)
}

fn why_no_row(run: &Run, line: usize) -> String {
    match run
        .exchanges
        .iter()
        .rfind(|exchange| exchange.effect.is_none())
    {
        Some(read) if read.response.refused => {
            format!("it refused the read: {}", cut(&read.response.text, 200))
        }
        _ => format!("it shows no row: line {line}"),
    }
}

impl Player<'_> {
    fn play_steps(&mut self) -> Result<(), Failure> {
        self.lay_out_files()?;
        if self.case.has_implicit_read() {
            self.read(&Action::Read(None).into(), None)?;
        }
        let mut position = 0;
        for steps in self.case.steps.chunk_by(|_, next| next.together) {
            self.position = Some(position);
            let played = match steps {
                [step] => self.play_step(step),
                in_flight => self.change_together(in_flight),
            };
            match played {
                Err(Failure::Unsupported(_) | Failure::NoRow(_))
                    if steps.iter().all(|step| step.optional) => {}
                other => other?,
            }
            position += steps.len();
            if self.run.judgement.verdict == Verdict::Corrupted {
                self.run.failed_step = Some(position - 1);
                break;
            }
            if self.is_over {
                break;
            }
        }
        Ok(())
    }

    fn play_step(&mut self, step: &Step) -> Result<(), Failure> {
        match &step.action {
            Action::Read(window) => self.read(step, *window)?,
            Action::Search(word) => self.search(step, word)?,
            Action::Turns(turns) => self.conversation.pass_turns(*turns),
            Action::Restart => {
                self.conversation.restart(step.client);
                self.world.restart(step.client);
            }
            _ if step.is_judged() => self.change(step)?,
            _ => self.change_from_outside(step)?,
        }
        Ok(())
    }

    /// Sends a call, and gives the position of its exchange.
    pub(super) fn send(&mut self, step: &Step, call: Call) -> Result<usize, Failure> {
        let (response, elapsed) = self.conversation.call(step.client, &call)?;
        let crash = self.crash_in(&response);
        self.run.exchanges.push(Exchange {
            step: self.position,
            call,
            response,
            elapsed,
            effect: None,
        });
        crash.map_or(Ok(self.run.exchanges.len() - 1), Err)
    }

    /// An uncaught exception is a crash. Cases that are not thorough take it for a refusal, as their baselines expect.
    pub(super) fn crash_in(&self, response: &Response) -> Option<Failure> {
        if !self.is_thorough || !response.is_exception {
            return None;
        }
        Some(Failure::Crashed(format!(
            "it answered with error -32603, an uncaught exception: {}\nIf that is how it refuses, match the words with `refusal.text`.",
            cut(&response.text, 200)
        )))
    }

    pub(super) fn read(&mut self, step: &Step, window: Option<Span>) -> Result<(), Failure> {
        let mut spelled = self.spell(step.path());
        if step.spelling.is_some() && !spelled.starts_with('/') {
            spelled.insert_str(0, "./");
        }
        let lines = self.world.now(step.path()).map_or(0, Document::len);
        let window = window.map(|page| self.driver.page_within_limits(page, lines));
        let (call, first) = self.driver.read_call(&spelled, window)?;
        let exchange = self.send(step, call)?;
        let asked = match window {
            Some(window) if self.driver.manifest.read.page.is_some() => window.indexes(),
            _ => 0..usize::MAX,
        };
        self.note_read(step, exchange, first, asked);
        Ok(())
    }

    fn search(&mut self, step: &Step, word: &str) -> Result<(), Failure> {
        let call = self.driver.search_call(&self.spell(step.path()), word)?;
        let exchange = self.send(step, call)?;
        self.note_reply(step, exchange);
        Ok(())
    }

    /// How a call spells a path of the case.
    pub(super) fn spell(&self, path: &str) -> String {
        self.conversation.spell(self.case.real_name(path))
    }

    /// Judges what no one write shows: the rows, the modes, and what is left in the folder.
    fn judge_the_rest(&mut self) {
        if !self.is_thorough || self.run.judgement.verdict == Verdict::Corrupted {
            return;
        }
        let found = match self.run.false_row.clone() {
            Some((position, detail)) => {
                self.run.failed_step = position;
                Some((Harm::FalseRow, detail))
            }
            None => self.lost_mode().or_else(|| self.stray_file()),
        };
        if let Some((harm, detail)) = found {
            self.run.judgement = harm.into();
            self.run.detail = Some(detail);
        }
    }
}
