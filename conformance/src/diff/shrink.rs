//! Makes a case smaller for as long as it still shows the same thing. The oracle derives the new results.

use std::ops::Range;

use anyhow::Result;
use hashlab_corpus::{Action, Case, Change, Edit, Span, validate};

/// Results that a case lists would be wrong for a smaller one.
pub(crate) fn is_possible(case: &Case) -> bool {
    case.main_text().is_some() && case.steps.iter().all(|step| step.expect.accept.is_none())
}

pub(crate) fn shrink(
    mut case: Case,
    mut tries: usize,
    still_shows: impl Fn(&Case) -> Result<bool>,
) -> Result<Case> {
    if !is_possible(&case) {
        return Ok(case);
    }
    (case.file, case.fixture) = (case.main_text().map(Into::into), None);
    let mut attempt = |case: &mut Case, candidate: Case| -> Result<bool> {
        if tries == 0 || candidate == *case || validate(&candidate).is_err() {
            return Ok(false);
        }
        tries -= 1;
        Ok(still_shows(&candidate)?
            .then(|| *case = candidate)
            .is_some())
    };
    loop {
        let start = case.clone();
        let mut next = 0;
        while let Some(candidate) = fewer_parts(&case).into_iter().nth(next) {
            next += usize::from(!attempt(&mut case, candidate)?);
        }
        let mut size = lines(&case).len().next_power_of_two();
        while size > 1 {
            size /= 2;
            // From the bottom up, so that a cut leaves the places still to try where they were.
            for start in (0..lines(&case).len()).step_by(size).rev() {
                if let Some(candidate) = without_lines(&case, start..start + size) {
                    attempt(&mut case, candidate)?;
                }
            }
        }
        for index in 0..lines(&case).len().min(20) {
            let mut plain: Vec<_> = lines(&case).into_iter().map(String::from).collect();
            let ending = plain[index].trim_end_matches(['\r', '\n']).len();
            plain[index].replace_range(..ending, &char::from(b'a' + index as u8).to_string());
            let mut candidate = case.clone();
            candidate.file = Some(plain.concat().into());
            attempt(&mut case, candidate)?;
        }
        if case == start {
            return Ok(case);
        }
    }
}

fn lines(case: &Case) -> Vec<&str> {
    case.main_text()
        .unwrap_or_default()
        .split_inclusive('\n')
        .collect()
}

fn without<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..items.len()).map(|index| [&items[..index], &items[index + 1..]].concat())
}

/// The case with one step, change, edit or new line fewer, or with a plainer new line.
fn fewer_parts(case: &Case) -> Vec<Case> {
    let mut all: Vec<_> = without(&case.steps).collect();
    for (position, step) in case.steps.iter().enumerate() {
        let actions: Vec<_> = match &step.action {
            Action::Read(Some(_)) => vec![Action::Read(None)],
            Action::Drift(changes) if changes.len() > 8 => changes
                .chunks(changes.len().div_ceil(2))
                .map(|half| Action::Drift(half.to_vec()))
                .collect(),
            Action::Drift(changes) => without(changes)
                .filter(|rest| !rest.is_empty())
                .map(Action::Drift)
                .collect(),
            Action::Edit(edits, anchors) => {
                let simpler = edits.iter().enumerate().flat_map(|(index, edit)| {
                    simpler_edits(edit)
                        .into_iter()
                        .map(move |edit| [&edits[..index], &[edit], &edits[index + 1..]].concat())
                });
                without(edits)
                    .chain(simpler)
                    .map(|edits| Action::Edit(edits, *anchors))
                    .collect()
            }
            _ => Vec::new(),
        };
        all.extend(actions.into_iter().map(|action| {
            let mut steps = case.steps.clone();
            steps[position].action = action;
            steps
        }));
    }
    let with_steps = |steps| {
        let mut case = case.clone();
        case.steps = steps;
        case
    };
    all.into_iter().map(with_steps).collect()
}

fn simpler_edits(edit: &Edit) -> Vec<Edit> {
    let with = |lines: Vec<String>| match *edit {
        Edit::Replace(span, _) => Edit::Replace(span, lines),
        Edit::After(line, _) => Edit::After(line, lines),
        Edit::Before(line, _) => Edit::Before(line, lines),
    };
    let plainer = (0..edit.lines().len())
        .filter(|&index| edit.lines()[index] != "X")
        .map(|index| {
            let mut lines = edit.lines().to_vec();
            lines[index] = "X".into();
            lines
        });
    without(edit.lines())
        .filter(|lines| !lines.is_empty())
        .chain(plainer)
        .map(with)
        .collect()
}

/// The case without some lines of its file, renumbered. None if a step names one of them as an end.
fn without_lines(case: &Case, gone: Range<usize>) -> Option<Case> {
    let all = lines(case);
    let gone = gone.start..gone.end.min(all.len());
    let line = |number: &mut usize| {
        let is_gone = gone.contains(&number.wrapping_sub(1));
        *number -= if *number > gone.end { gone.len() } else { 0 };
        (!is_gone).then_some(())
    };
    let span = |span: &mut Span| line(&mut span.from).and(line(&mut span.to));
    let edit = |edit: &mut Edit| match edit {
        Edit::Replace(lines, _) => span(lines),
        Edit::After(number, _) | Edit::Before(number, _) => line(number),
    };
    let mut smaller = case.clone();
    smaller.file = Some(
        [all.get(..gone.start)?, &all[gone.end..]]
            .concat()
            .concat()
            .into(),
    );
    for step in smaller.steps.iter_mut().filter(|step| step.path.is_none()) {
        match &mut step.action {
            Action::Read(Some(window)) => span(window)?,
            Action::Edit(edits, _) => edits.iter_mut().try_for_each(edit)?,
            Action::Drift(changes) => changes.iter_mut().try_for_each(|change| match change {
                Change::Edit(inner) => edit(inner),
                Change::Reword(number, _) => line(number),
                Change::Indent(lines, _) => span(lines),
                Change::Move(lines, after) | Change::Copy(lines, after) => {
                    span(lines).and(line(after))
                }
                _ => Some(()),
            })?,
            _ => {}
        }
    }
    Some(smaller)
}
