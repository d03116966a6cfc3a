//! Plays an actor's steps in one conversation, and appends what it sees to a trace.

mod changes;
mod files;
mod in_flight;
mod player;
mod readings;
mod render;
mod replies;
mod searches;
mod slips;

use anyhow::Result;
use hashlab_corpus::{
    Action, Case, Client, Encoding, Event, MAIN_FILE, Mode, Step, Trace, Verdict, World,
};
use hashlab_subject::call::Failure;
use hashlab_subject::connection::{Connection, Setup};
use hashlab_subject::conversation::Conversation;
use hashlab_subject::drive::Driver;
use hashlab_text::cut;

use crate::actor::Actor;
use crate::run::{Ending, Exchange, Run};
use crate::scratch::without_scratch;
use player::Player;

/// `case` gives the files, and `actor` the steps. An error is a fault of the harness or of an adapter.
pub fn play(
    driver: &Driver,
    connection: &mut dyn Connection,
    case: &Case,
    actor: &mut dyn Actor,
) -> Result<Run> {
    let world = World::new(case);
    let in_form = case
        .form
        .as_ref()
        .map(|name| driver.in_form(name))
        .transpose();
    let (form, has_the_form) = match in_form {
        Ok(form) => (form, Ok(())),
        Err(failure) => (None, Err(failure)),
    };
    let driver = form.as_ref().unwrap_or(driver);
    let begun = has_the_form
        .and_then(|()| can_be_asked(driver, case, &world))
        .and_then(|()| Conversation::begin(driver, connection, &setup(case)));
    let mut trace = Trace::default();
    let mut player = match begun {
        Ok(conversation) => Player::new(case, conversation, world),
        Err(failure) => {
            let (ending, event) = ending_of(failure, &[])?;
            trace.push(None, event);
            return Ok(Run::new(trace, Vec::new(), ending, None));
        }
    };
    let version = player.conversation.version();
    let ending = match play_turns(&mut player, actor) {
        Ok(()) => {
            player.look_over_the_folder();
            Ending::Finished
        }
        Err(failure) => {
            let (ending, event) = ending_of(failure, &player.exchanges)?;
            player.record(event);
            ending
        }
    };
    let mut run = Run::new(player.trace, player.exchanges, ending, version);
    if run.judgement().verdict == Verdict::Crashed {
        run.unanswered = player.unanswered;
    }
    Ok(run)
}

fn play_turns(player: &mut Player, actor: &mut dyn Actor) -> Result<(), Failure> {
    player.lay_out_files()?;
    actor.begin(&player.spell(MAIN_FILE));
    while let Some(turn) = actor.next(&player.trace) {
        player.position = turn.position;
        if let Some(call) = turn.own_call {
            let exchange = player.exchange(Client::First, call)?;
            let file = player.get(MAIN_FILE)?;
            actor.hear(
                &player.exchanges[exchange].response,
                file.as_deref().map(Vec::as_slice),
            );
            continue;
        }
        let played = match &turn.steps[..] {
            [step] => play_step(player, step),
            in_flight => player.change_together(in_flight),
        };
        let is_optional = turn.steps.iter().all(|step| step.optional);
        match played {
            Err(Failure::Unsupported(_) | Failure::NoRow(_) | Failure::Impossible)
                if is_optional =>
            {
                player.unanswered.clear()
            }
            other => other?,
        }
    }
    Ok(())
}

fn play_step(player: &mut Player, step: &Step) -> Result<(), Failure> {
    match &step.action {
        Action::Read(window) => player.read(step, *window)?,
        Action::Search(word) => player.search(step, word)?,
        Action::Turns(turns) => player.conversation.pass_turns(*turns),
        Action::Restart => {
            player.conversation.restart(step.client);
            player.world.restart(step.client);
        }
        Action::Drift(changes) => player.drift(step, changes)?,
        Action::Swap(swap) => player.swap(step.path(), *swap)?,
        Action::Duplicate(to) => player.duplicate(step.path(), to)?,
        Action::Rename(to) => player.rename(step.path(), to)?,
        Action::Chmod(mode) => player.chmod(step.path(), *mode)?,
        Action::Edit(..)
        | Action::Amend(_)
        | Action::Call(_)
        | Action::RawCall(_)
        | Action::Write(_)
        | Action::WriteBack
        | Action::WriteWithoutContent
        | Action::Undo => player.change(step)?,
    }
    Ok(())
}

fn can_be_asked(driver: &Driver, case: &Case, world: &World) -> Result<(), Failure> {
    let manifest = &driver.manifest;
    let is_its_own =
        case.dialect == manifest.dialect || driver.tool_named_by(case.dialect.as_deref()).is_some();
    let is_foreign = case.dialect.is_some() && !is_its_own;
    if is_foreign && !searches::can_be_restated(case, manifest) {
        return Err(Failure::unsupported("the case is in another dialect"));
    }
    let is_about_io = case.encoding != Encoding::Utf8
        || !case.modes.is_empty()
        || case.attribute
        || case.outside.is_some()
        || case.steps.iter().any(|step| step.disk_full)
        || !case.symlinks.is_empty()
        || !case.hard_links.is_empty();
    if is_about_io && manifest.adapter_does_io {
        return Err(Failure::unsupported(
            "its adapter reads and writes the files, and the tool does not",
        ));
    }
    if case.outside.is_some() && !manifest.has_root {
        return Err(Failure::unsupported("its manifest claims no root"));
    }
    for step in case.steps.iter().filter(|step| !step.optional) {
        match step.action {
            _ if step.preview && manifest.preview.is_none() => {
                return Err(Failure::unsupported("its manifest has no `preview`"));
            }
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
        fills_the_disk: case.steps.iter().any(|step| step.disk_full),
        outside: case.outside,
        has_read_only_file: case.modes.values().any(|&mode| mode == Mode::ReadOnly)
            || has(Action::Chmod(Mode::ReadOnly)),
    }
}

fn ending_of(failure: Failure, exchanges: &[Exchange]) -> Result<(Ending, Event)> {
    Ok(match failure {
        Failure::Harness(error) => return Err(error),
        Failure::Unsupported(reason) => (Ending::Unasked, Event::Unasked(reason)),
        Failure::Impossible => (
            Ending::ImpossibleSlip,
            Event::Unasked("its design makes this slip impossible".into()),
        ),
        Failure::NoRow(line) => (
            Ending::LackedRow,
            Event::Unasked(why_no_row(exchanges, line)),
        ),
        Failure::Exception(words) => (Ending::Finished, Event::Exception(words)),
        Failure::Crashed(reason) => (Ending::Crashed, Event::Breakdown(reason)),
        Failure::TimedOut(reason) => (Ending::TimedOut, Event::Breakdown(reason)),
    })
}

fn why_no_row(exchanges: &[Exchange], line: usize) -> String {
    match exchanges
        .iter()
        .rfind(|exchange| exchange.attempt.is_none())
    {
        Some(read) if read.response.refused => {
            format!(
                "it refused the read: {}",
                cut(&without_scratch(&read.response.text), 200)
            )
        }
        _ => format!("it shows no row: line {line}"),
    }
}
