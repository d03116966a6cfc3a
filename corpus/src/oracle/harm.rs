//! Names the harm in bytes that are already known to be wrong.

use std::collections::HashSet;
use std::ops::Range;

use bstr::ByteSlice;

use super::expectation::conflicts;
use super::{Expectation, Tag, places};
use crate::{Action, Document, Harm};

/// How many lines agree at the top and at the bottom. The two stretches may overlap.
pub(super) fn common_ends(
    old: usize,
    new: usize,
    equal: impl Fn(usize, usize) -> bool,
) -> (usize, usize) {
    let agree = |&(old, new): &(usize, usize)| equal(old, new);
    (
        (0..old).zip(0..new).take_while(agree).count(),
        (0..old).rev().zip((0..new).rev()).take_while(agree).count(),
    )
}

/// Whether a written line starts with a tag of the edited range, or its number or hash alone, and a separator.
pub(super) fn leaks_a_tag(
    expectation: &Expectation,
    after: &[u8],
    tags: &dyn Fn(usize) -> Option<Tag>,
) -> bool {
    let (now, view) = (&expectation.now, &expectation.view);
    let old: HashSet<_> = (0..now.len()).filter_map(|index| now.text(index)).collect();
    let written = after
        .lines()
        .filter(|line| !old.contains(line))
        .map(|line| line.to_str_lossy());
    let written: Vec<_> = written
        .filter(|line| line.contains(['|', '│', ':', '#']))
        .collect();
    if written.is_empty() {
        return false;
    }
    let numbers = expectation
        .named()
        .into_iter()
        .flat_map(|span| span.from..=span.to.min(view.len() + 1));
    numbers
        .filter_map(|number| Some((number, tags(number)?)))
        .any(|(number, tag)| {
            let old = view
                .text(number.saturating_sub(1))
                .unwrap_or_default()
                .to_str_lossy();
            let leads = [
                Some((tag.anchor, true)),
                Some((number.to_string(), false)),
                tag.hash.map(|hash| (hash, false)),
            ];
            leads.into_iter().flatten().any(|(lead, whole)| {
                !starts_with_tag(&old, &lead, true)
                    && written
                        .iter()
                        .any(|line| starts_with_tag(line, &lead, whole))
            })
        })
}

fn starts_with_tag(line: &str, lead: &str, whole: bool) -> bool {
    let bare = line.trim_start_matches([' ', '\t', '+', '-', '>', '#', '\u{feff}']);
    let is_lone_letter = lead.len() == 1 && lead.starts_with(|first: char| first.is_alphabetic());
    // An indented `3:` is a key far more often than half of a tag.
    let is_indented_key = !whole && bare.len() < line.len() && line.trim_start() == bare;
    match bare.strip_prefix(lead).and_then(|rest| rest.chars().next()) {
        Some('│') => true,
        Some('|') => !is_lone_letter,
        Some(':' | '#') => !is_lone_letter && !is_indented_key,
        _ => false,
    }
}

pub(super) fn name(expectation: &Expectation, after: &[u8]) -> Harm {
    let Expectation {
        now, view, edits, ..
    } = expectation;
    let meant = expectation.meant();
    let undoes_or_writes = matches!(expectation.step.action, Action::Undo | Action::Write(_));
    let drifted = view.bytes() != now.bytes();
    if conflicts(edits) || (undoes_or_writes && meant.is_none()) {
        return Harm::LostUpdate;
    }
    let aim = aim(expectation, meant.as_deref());
    let in_place = match edits {
        [_, _, ..] if meant.is_some() => Harm::WrongLine,
        [_] if meant.is_some() && !expectation.is_intact() => Harm::LostUpdate,
        _ if meant.is_some() || !drifted => Harm::DamagedPayload,
        [edit] if edit.place().is_empty() => Harm::WrongLine,
        _ => Harm::LostUpdate,
    };
    let (above, below) = (
        &now.bytes()[..now.offset(aim.start)],
        &now.bytes()[now.offset(aim.end)..],
    );
    let keeps_the_rest = after
        .strip_prefix(above)
        .is_some_and(|rest| rest.ends_with(below));
    let only_the_end_differs = meant.as_ref().is_some_and(|meant| {
        meant.trim_end_with(|c| c == '\r' || c == '\n')
            == after.trim_end_with(|c| c == '\r' || c == '\n')
    });
    if keeps_the_rest && edits.len() < 2 && !only_the_end_differs && !undoes_or_writes {
        return in_place;
    }
    let after = loosely(after);
    if !expectation.is_intact()
        && meant
            .as_deref()
            .is_some_and(|meant| loosely(meant) == after)
    {
        return in_place;
    }
    if meant
        .iter()
        .chain(&expectation.literal())
        .any(|text| loosely(text) == after)
    {
        return Harm::UntouchedBytes;
    }
    if undoes_or_writes {
        return if drifted {
            Harm::LostUpdate
        } else {
            Harm::DamagedPayload
        };
    }
    if after
        .strip_prefix(&loosely(above))
        .is_some_and(|rest| rest.ends_with(&loosely(below)))
    {
        return in_place;
    }
    // The payload is where it should be, so it is something else that changed.
    let landed = |meant: Vec<u8>| {
        let (meant, start) = (loosely(&meant), loosely(above).lines().count());
        let new = edits.first().map_or(0, |edit| edit.lines().len());
        new > 0
            && meant.lines().count() == after.lines().count()
            && meant
                .lines()
                .zip(after.lines())
                .skip(start)
                .take(new)
                .all(|(a, b)| a == b)
    };
    if edits.len() == 1 && meant.is_some_and(landed) {
        Harm::UntouchedBytes
    } else {
        Harm::WrongLine
    }
}

/// The lines of the file before the step that it was aimed at, from the first to the last.
fn aim(expectation: &Expectation, meant: Option<&[u8]>) -> Range<usize> {
    let Expectation {
        now, view, edits, ..
    } = expectation;
    let mut stretches: Vec<_> = edits
        .iter()
        .map(|edit| places::aimed_at(view, now, edit))
        .collect();
    if edits.is_empty() {
        let named = expectation
            .named()
            .into_iter()
            .map(|span| crate::Edit::Replace(span, Vec::new()));
        stretches.extend(named.map(|edit| places::aimed_at(view, now, &edit)));
    }
    if let Some(meant) = meant
        .filter(|_| expectation.listed.is_some())
        .map(|meant| Document::new(meant.to_vec()))
    {
        let (head, tail) = common_ends(now.len(), meant.len(), |old, new| {
            now.text(old) == meant.text(new)
        });
        stretches.push(head.min(now.len() - tail)..head.max(now.len() - tail));
    }
    stretches
        .into_iter()
        .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
        .unwrap_or(0..now.len())
}

/// The text without all that tools rewrite in passing: endings, a byte order mark, spaces and invalid bytes.
fn loosely(bytes: &[u8]) -> String {
    let text = bytes.to_str_lossy();
    let mut loose = String::with_capacity(text.len() + 1);
    let mut previous = '\n';
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            ' ' | '\t' | '\u{feff}' => {}
            _ if is_break(character) => loose.push('\n'),
            _ => loose.push(character),
        }
        previous = character;
    }
    loose.extend((!is_break(previous)).then_some('\n'));
    loose
}

fn is_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
