//! Finds a place in a fixture that has the recorded facts, and makes the edit there.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{LineKind, Operation, Setup, Shape, Sighting};
use crate::{Action, AnchorEnd, Anchors, CallFault, Edit, Mistake, Span, Step, fixtures};

/// Lines to spare on each side of an edit, for a slip's neighbours and for an earlier edit.
const MARGIN: usize = 11;
/// A shorter line could not be quoted in part.
const SHORTEST_LINE: usize = 12;

struct Fixture {
    name: &'static str,
    lines: Vec<&'static str>,
    kinds: Vec<Option<LineKind>>,
}

static FIXTURES: LazyLock<Vec<Fixture>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (name, text) in fixtures() {
        let lines: Vec<_> = text.lines().collect();
        let mut counts = HashMap::<_, usize>::new();
        for line in &lines {
            *counts.entry(line.trim()).or_default() += 1;
        }
        let kinds = lines
            .iter()
            .map(|line| kind_of(line.trim(), counts[line.trim()]));
        all.push(Fixture {
            name,
            kinds: kinds.collect(),
            lines,
        });
    }
    all
});

fn kind_of(text: &str, copies: usize) -> Option<LineKind> {
    if text.is_empty() {
        Some(LineKind::Blank)
    } else if !text.contains(char::is_alphanumeric) {
        Some(LineKind::Punctuation)
    } else if text.len() < SHORTEST_LINE || !text.contains(' ') {
        None
    } else if copies > 1 {
        Some(LineKind::Twin)
    } else {
        Some(LineKind::Unique)
    }
}

/// The name of a fixture, and the steps on it.
pub(super) fn stage(shape: &Shape, seen: &Sighting, seed: usize) -> (&'static str, Vec<Step>) {
    let mut slip = shape.slip.clone();
    let changes_nothing = matches!(shape.setup, Some(Setup::SameText | Setup::SameWithContext));
    slip.unsure = seen.meant.is_none() || changes_nothing;

    let is_a_run = slip
        .spelling
        .as_ref()
        .is_some_and(|text| text.contains("{more}"));
    let needs_a_range =
        is_a_run || slip.at != AnchorEnd::Start || shape.setup == Some(Setup::Rewrapped);
    let operation = if needs_a_range || shape.setup.is_some() {
        Operation::Replace
    } else {
        seen.op
    };
    let length = match operation {
        Operation::Replace if needs_a_range => seen.range.max(2),
        Operation::Replace => seen.range,
        Operation::InsertAfter | Operation::InsertBefore => 1,
    };
    let (fixture, span) = place(shape, seen, length, seed);

    let lines = new_lines(shape.setup, seen, &fixture.lines, span);
    let mut edits = vec![match operation {
        Operation::Replace => Edit::Replace(span, lines.clone()),
        Operation::InsertAfter => Edit::After(span.from, lines.clone()),
        Operation::InsertBefore => Edit::Before(span.from, lines.clone()),
    }];
    if matches!(
        slip.call,
        Some(CallFault::UnclosedEdits | CallFault::MergedEdits)
    ) {
        edits.push(Edit::After(span.to + 3, vec!["later = true".into()]));
    }
    let mut anchors = Anchors::Read;
    if shape.setup == Some(Setup::Counted) {
        anchors = Anchors::Renumbered;
        let moved = Span::of(span.from - 1 + seen.by..span.to + seen.by);
        edits[0] = Edit::Replace(moved, lines.clone());
    }
    let mut step = Step::from(Action::Edit(edits, anchors));
    step.slip = Some(slip);
    step.expect.accept = match shape.setup {
        Some(Setup::SameWithContext) => Some(vec![fixture.lines.join("\n") + "\n"]),
        // The model means to replace its own new text, which the oracle would take for a line that has changed.
        Some(Setup::Rewritten) => Some(vec![with_lines(&fixture.lines, span, &lines)]),
        _ => None,
    };

    let mut steps = Vec::new();
    if let Some(edit) = earlier_edit(&fixture.lines, shape.setup, seen.by, span) {
        steps.push(Action::Edit(vec![edit], Anchors::Read).into());
    }
    steps.push(step);
    (fixture.name, steps)
}

fn place(shape: &Shape, seen: &Sighting, length: usize, seed: usize) -> (&'static Fixture, Span) {
    let mut with_room = Vec::new();
    let mut fitting = Vec::new();
    for fixture in FIXTURES.iter() {
        for first in MARGIN..fixture.lines.len().saturating_sub(length + MARGIN) {
            let place = (fixture, Span::of(first..first + length));
            let faulty = match shape.slip.at {
                AnchorEnd::End => first + length - 1,
                _ => first,
            };
            let line = fixture.lines[first];
            let suits_the_setup = match shape.setup {
                Some(Setup::Dedented) => line.starts_with(char::is_whitespace),
                Some(Setup::Indented | Setup::InnerSpace) => line.trim().contains(' '),
                _ if shape.slip.class == Mistake::AmbiguousQuote => {
                    fixture.lines.iter().filter(|other| **other == line).count() > 1
                }
                _ => true,
            };
            if suits_the_setup {
                with_room.push(place);
            }
            if suits_the_setup && fixture.kinds[faulty] == Some(seen.line) {
                fitting.push(place);
            }
        }
    }
    let places = if fitting.is_empty() {
        with_room
    } else {
        fitting
    };
    places[seed % places.len()]
}

fn new_lines(setup: Option<Setup>, seen: &Sighting, file: &[&str], span: Span) -> Vec<String> {
    let old = &file[span.indexes()];
    let each_old = |change: fn(&str) -> String| old.iter().map(|line| change(line)).collect();
    match setup {
        Some(Setup::SameText) => each_old(str::to_owned),
        Some(Setup::SameWithContext) => {
            let with_context = &file[span.from - 2..=span.to];
            with_context.iter().map(|&line| line.to_owned()).collect()
        }
        Some(Setup::Indented) => each_old(|line| format!("  {line}").trim_end().to_owned()),
        Some(Setup::Dedented) => each_old(|line| line.trim_start().to_owned()),
        Some(Setup::InnerSpace) => each_old(|line| {
            format!(
                "{}{}",
                indent_of(line),
                line.trim_start().replacen(' ', "  ", 1)
            )
        }),
        Some(Setup::Rewrapped) => {
            let trimmed: Vec<_> = old.iter().map(|line| line.trim()).collect();
            vec![format!("{}{}", indent_of(old[0]), trimmed.join(" "))]
        }
        // The new text resembles the old only where the real call's did. Otherwise a tool that guesses the line by
        // likeness would get help that the real call did not give.
        _ if seen.alike && seen.lines == 1 => {
            vec![format!("{}new_{}", indent_of(old[0]), old[0].trim_start())]
        }
        _ => {
            let unlike = |number| format!("{}marker_{number} = {}", indent_of(old[0]), number * 7);
            (1..=seen.lines).map(unlike).collect()
        }
    }
}

fn earlier_edit(file: &[&str], setup: Option<Setup>, distance: usize, span: Span) -> Option<Edit> {
    // Some tools restore a lost indent, which is not what these cases are about.
    let indent = indent_of(file[span.from - 1]);
    let own_lines = |count: usize| {
        (1..=count)
            .map(|number| format!("{indent}first_try_{number} = 0"))
            .collect()
    };
    match setup? {
        Setup::Rewritten => Some(Edit::Replace(span, own_lines(span.indexes().len()))),
        Setup::MovedUp => Some(Edit::Replace(Span::of(1..1 + distance), Vec::new())),
        Setup::MovedDown | Setup::Counted => Some(Edit::After(1, own_lines(distance))),
        _ => None,
    }
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn with_lines(file: &[&str], span: Span, new: &[String]) -> String {
    let mut lines = file.to_vec();
    lines.splice(span.indexes(), new.iter().map(String::as_str));
    lines.join("\n") + "\n"
}
