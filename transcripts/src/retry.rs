//! Finds what a failed call was meant to do, from a later edit that succeeded.
//! The later edit must do just what one reading of the failed call does, with no shell command or user's turn between them.

use hashlab_corpus::Edit;
use serde_json::Value;

use super::drift::edits_between;
use super::quotation::Quotation;
use crate::model_call::{KnownText, SentAnchor, SentEdit, View};
use crate::model_call::{is_telling, literal_edits, mended_payloads, readings};

/// An edit of the same file that succeeded after a failure.
pub(super) struct LaterEdit {
    pub(super) arguments: Value,
    /// It met the file just as the failed call did, with no gap between them.
    pub(super) is_next: bool,
    /// None if it cannot be followed, or came after a gap.
    pub(super) followed: Option<Followed>,
}

pub(super) struct Followed {
    pub(super) edits: Vec<Edit>,
    pub(super) before: KnownText,
    pub(super) after: KnownText,
}

pub(super) fn meaning_of_quotation(
    sent: &Quotation,
    view: &View,
    later: &[LaterEdit],
) -> Option<Vec<Edit>> {
    let (retry, rest) = later.split_first().filter(|(first, _)| first.is_next)?;
    let result = sent.result_of_retry(&Quotation::of_search(&retry.arguments)?, &view.text)?;
    // If the model went on to change another match, nothing says which of them it had meant.
    let mut others = rest
        .iter()
        .filter_map(|edit| Quotation::of_search(&edit.arguments));
    if others.any(|other| sent.is_part_of(&other)) {
        return None;
    }
    let edits = literal_edits(&retry.arguments, view)?;
    let gives_it = view.text.result_of(&edits)?.replace("\r\n", "\n") == result;
    gives_it.then_some(edits)
}

/// `is_stale` says that the file no longer had the view's text when the call was made.
pub(super) fn meaning_of_anchors(
    arguments: &Value,
    view: &View,
    is_stale: bool,
    later: &[LaterEdit],
) -> Option<Vec<Edit>> {
    let mut all = readings(arguments, view);
    for edits in all.clone() {
        let mended = mended_payloads(&edits, view).into_iter();
        all.extend(mended.map(|(_, edits)| edits));
    }
    let meant = later.iter().find_map(|edit| {
        let retry = edit.followed.as_ref()?;
        let is_same_text = edit.is_next && !is_stale;
        only_match(&all, &view.text, retry, is_same_text).or_else(|| {
            let edits = edits_between(&retry.before, &retry.after).filter(|_| is_same_text)?;
            holds_in_its_anchor(arguments, view, &edits).then_some(edits)
        })
    })?;
    let is_in_doubt = |edit| repeats_a_neighbour(edit, &view.text);
    (!meant.iter().any(is_in_doubt)).then_some(meant)
}

/// New text that repeats a line beside its range was most likely meant to replace that line too. A retry that does the
/// same again is no evidence that the line was wanted twice.
fn repeats_a_neighbour(edit: &Edit, text: &KnownText) -> bool {
    let place = edit.place();
    let telling = |number| text.line(number).filter(|line| is_telling(line));
    let above = (1..=place.start).rev().find_map(telling);
    let below = (place.end + 1..=text.len()).find_map(telling);
    let is_repeated = |line: &str| {
        let was_in_range = place
            .clone()
            .any(|index| text.line(index + 1) == Some(line));
        !was_in_range && edit.lines().iter().any(|new| new == line)
    };
    above.into_iter().chain(below).any(is_repeated)
}

/// The one reading that does just what the retry does.
fn only_match(
    readings: &[Vec<Edit>],
    own: &KnownText,
    retry: &Followed,
    is_same_text: bool,
) -> Option<Vec<Edit>> {
    let retried = hunks(&retry.before, &retry.after).filter(|hunks| !hunks.is_empty())?;
    let retried_here = own.edited(&retry.edits);
    let mut matching = Vec::new();
    for edits in readings {
        let Some(result) = own.edited(edits) else {
            continue;
        };
        // Where the file is still the same, the very lines must be, and not only their twins.
        let is_the_same = if is_same_text {
            retried_here.as_ref() == Some(&result)
        } else {
            retried.iter().all(Hunk::is_telling) && hunks(own, &result).as_ref() == Some(&retried)
        };
        if is_the_same && matching.iter().all(|(_, other)| *other != result) {
            matching.push((edits, result));
        }
    }
    let [(edits, _)] = matching[..] else {
        return None;
    };
    Some(edits.clone())
}

/// What an edit does, in a form that does not depend on line numbers.
#[derive(PartialEq)]
struct Hunk<'a> {
    /// The lines that go or, if none does, the line above.
    old: &'a [Option<String>],
    is_insert: bool,
    new: Vec<String>,
}

impl Hunk<'_> {
    /// Whether its old lines say where it is.
    fn is_telling(&self) -> bool {
        self.old.is_empty() || self.old.iter().flatten().any(|line| is_telling(line))
    }
}

fn hunks<'a>(before: &'a KnownText, after: &KnownText) -> Option<Vec<Hunk<'a>>> {
    let hunk = |edit: Edit| {
        let place = edit.place();
        let is_insert = place.is_empty();
        let old = if is_insert {
            place.start.saturating_sub(1)..place.start
        } else {
            place
        };
        Hunk {
            old: &before.lines[old],
            is_insert,
            new: edit.lines().to_vec(),
        }
    };
    Some(
        edits_between(before, after)?
            .into_iter()
            .map(hunk)
            .collect(),
    )
}

/// Whether the call has no new text of its own, and its anchor runs on into that of these edits, at their line.
fn holds_in_its_anchor(arguments: &Value, view: &View, edits: &[Edit]) -> bool {
    let sent = SentEdit::made_out(arguments);
    let ([sent], [edit]) = (&sent[..], edits) else {
        return false;
    };
    let (Some(anchor), None) = (&sent.start, &sent.lines) else {
        return false;
    };
    let number = SentAnchor::read(anchor, view).number;
    let is_there = number.is_some_and(|number| {
        number.abs_diff(edit.named().from) <= usize::from(edit.place().is_empty())
    });
    is_there
        && edit.lines().iter().any(|line| is_telling(line))
        && edit.lines().iter().all(|line| anchor.contains(line.trim()))
}
