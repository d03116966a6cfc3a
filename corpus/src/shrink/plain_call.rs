//! Takes things out of the last step of a case, which is the one that fails, and out of what surrounds it.

use bstr::ByteSlice;

use super::plain_text::{change_file, lines_above, lines_below};
use super::renumber::{Stage, renumbered};
use crate::{Action, Anchors, Case, Client, Edit, Encoding, Expect, MAIN_FILE, Span, Step, World};

/// Beyond this many lines, a read may show only a page.
const LINES_OF_A_PAGE: usize = 200;
const LINES_AROUND_AN_EDIT: usize = 3;
const LINES_OF_A_SMALL_FILE: usize = 12;

fn last_step(case: &mut Case) -> &mut Step {
    case.steps.last_mut().expect("a valid case has a step")
}

pub(super) fn last_edits(case: &mut Case) -> &mut [Edit] {
    match &mut last_step(case).action {
        Action::Edit(edits, _) => edits,
        _ => &mut [],
    }
}

/// Sends what the call meant as a valid edit.
pub(super) fn as_it_was_meant(case: &mut Case) {
    as_a_valid_edit(case, <[Vec<u8>]>::first);
}

/// The same for what a mistaken call said.
pub(super) fn as_it_was_written(case: &mut Case) {
    as_a_valid_edit(case, <[Vec<u8>]>::last);
}

fn as_a_valid_edit(case: &mut Case, choose: fn(&[Vec<u8>]) -> Option<&Vec<u8>>) {
    let world = World::before_step(case, case.steps.len() - 1);
    let step = last_step(case);
    match step.action.clone() {
        Action::Read(_) | Action::Edit(_, Anchors::Reply | Anchors::Renumbered) => {}
        Action::Edit(edits, _) => step.action = Action::Edit(edits, Anchors::Read),
        Action::Amend(_) => {
            step.action = Action::Edit(world.expect(step).edits().to_vec(), Anchors::Read);
        }
        Action::Call(_) | Action::RawCall(_) | Action::Write(_) => {
            let expectation = world.expect(step);
            let situation = expectation.situation();
            match choose(&situation.harmless) {
                Some(result) if expectation.before() == Some(&situation.view) => {
                    let edit = Edit::between(&situation.view, result);
                    step.action = Action::Edit(vec![edit], Anchors::Read);
                }
                _ => return,
            }
        }
        _ => return,
    }
    (step.slip, step.pasted, step.argument) = (None, None, None);
    (step.preview, step.disk_full) = (false, false);
    step.expect = Expect::default();
    (case.form, case.dialect) = (None, None);
}

/// Leaves only the last step, on the text that it was aimed at.
pub(super) fn alone(case: &mut Case) {
    let mut step = last_step(case).clone();
    let world = World::before_step(case, case.steps.len() - 1);
    let Some(now) = world.now(step.path()) else {
        return;
    };
    let view = world.view_of(&step).filter(|_| step.is_judged());
    let text = view.map_or(now, |view| view.text());
    let rests_on_the_past = matches!(step.action, Action::Undo | Action::WriteBack)
        || (step.lists_results() && text.bytes() != now.bytes());
    if rests_on_the_past || step.pasted.is_some() {
        return;
    }
    case.file = Some(match (text.bytes().to_str(), case.encoding) {
        (Ok(text), Encoding::Utf8) => text.into(),
        _ => {
            case.encoding = Encoding::Latin1;
            let characters = text.bytes().iter().map(|&byte| char::from(byte));
            characters.collect::<String>().into()
        }
    });
    if step.path() != MAIN_FILE {
        case.steps.clear();
        plain_path(case);
        case.outside = None;
    }
    (step.path, step.spelling, step.label, step.from) = (None, None, None, None);
    (step.client, step.together, step.optional) = (Client::First, false, false);
    let mut page = None;
    if let Action::Edit(edits, anchors) = &mut step.action {
        if matches!(anchors, Anchors::Reply | Anchors::Renumbered) {
            *anchors = Anchors::Read;
        }
        let is_a_page = |step: &Step| matches!(step.action, Action::Read(Some(_)));
        let needs_a_page = text.len() > LINES_OF_A_PAGE && case.steps.iter().any(is_a_page);
        page = span_of(edits).filter(|_| needs_a_page);
    }
    let read = page.map(|span| Action::Read(Some(span)).into());
    case.steps = read.into_iter().chain([step]).collect();
}

/// From the first line that the edits name to the last.
fn span_of(edits: &[Edit]) -> Option<Span> {
    let from = edits.iter().map(|edit| edit.named().from).min()?;
    let to = edits.iter().map(|edit| edit.named().to).max()?;
    Some(Span {
        from,
        to: to.max(from),
    })
}

/// Takes the anchors from a read just before the call.
pub(super) fn after_a_new_read(case: &mut Case) {
    let step = last_step(case);
    let Action::Edit(_, anchors) = &mut step.action else {
        return;
    };
    if step.from.take().is_some() || *anchors == Anchors::Reply {
        *anchors = Anchors::Read;
        let mut read = Step::from(Action::Read(None));
        (read.path, read.client) = (step.path.clone(), step.client);
        case.steps.insert(case.steps.len() - 1, read);
    }
}

pub(super) fn plain_path(case: &mut Case) {
    plain_name(case);
    case.attribute = false;
    case.modes.clear();
    no_links(case);
    no_other_files(case);
}

pub(super) fn plain_name(case: &mut Case) {
    (case.name, case.at_root) = (None, false);
}

pub(super) fn no_links(case: &mut Case) {
    let linked = case.clone();
    for step in &mut case.steps {
        let file = linked.file_behind(step.path());
        step.path = (file != MAIN_FILE).then(|| file.to_owned());
    }
    case.symlinks.clear();
    case.hard_links.clear();
}

/// Keeps those that a step names.
pub(super) fn no_other_files(case: &mut Case) {
    let steps = &case.steps;
    case.files
        .retain(|path, _| steps.iter().any(|step| step.path() == path));
}

/// One line, away from the ends of the file, is replaced.
pub(super) fn plain_shape(case: &mut Case) {
    if let Action::Edit(edits, _) = &mut last_step(case).action {
        edits.truncate(1);
    }
    one_line(case);
    replacements(case);
    not_at_the_start(case);
    not_at_the_end(case);
}

pub(super) fn one_line(case: &mut Case) {
    for edit in last_edits(case) {
        if let Edit::Replace(span, _) = edit {
            span.to = span.from;
        }
    }
}

/// Makes a replacement of each insert and deletion.
pub(super) fn replacements(case: &mut Case) {
    for edit in last_edits(case) {
        let Span { from, to } = edit.named();
        let mut lines = edit.lines().to_vec();
        if lines.is_empty() {
            lines.push("new1".into());
        }
        let to = to.max(1);
        *edit = Edit::Replace(Span { from, to }, lines);
    }
}

pub(super) fn not_at_the_start(case: &mut Case) {
    let has_lines = case.main_text().is_some_and(|text| !text.is_empty());
    if has_lines && span_of(last_edits(case)).is_some_and(|span| span.from <= 1) {
        change_lines(case, lines_above);
        for edit in last_edits(case) {
            if let Edit::After(line @ 0, _) = edit {
                *line = 2;
            }
        }
    }
}

pub(super) fn not_at_the_end(case: &mut Case) {
    let step = last_step(case).clone();
    let world = World::before_step(case, case.steps.len() - 1);
    let lines = world.view_of(&step).map_or(0, |view| view.text().len());
    if lines > 0 && span_of(last_edits(case)).is_some_and(|span| span.to >= lines) {
        change_file(case, lines_below);
    }
}

/// Keeps only the lines around the edit, or else the first few.
pub(super) fn small_file(case: &mut Case) {
    let span = span_of(last_edits(case));
    let from = span.map_or(0, |span| span.from.saturating_sub(1 + LINES_AROUND_AN_EDIT));
    let to = span.map_or(0, |span| span.to + LINES_AROUND_AN_EDIT);
    let count = to.saturating_sub(from).max(LINES_OF_A_SMALL_FILE);
    if case.main_text().map_or(0, |text| text.lines().count()) > count + LINES_OF_A_SMALL_FILE {
        change_lines(case, |text| {
            text.split_inclusive('\n').skip(from).take(count).collect()
        });
    }
}

/// Adds or drops lines of the file, if the steps can go on naming theirs.
fn change_lines(case: &mut Case, change: impl FnOnce(&str) -> String) {
    let mut changed = case.clone();
    change_file(&mut changed, change);
    if let Some(changed) = renumbered(changed, &Stage::all_of(case)) {
        *case = changed;
    }
}
