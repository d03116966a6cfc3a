//! Tells whether something that a model copied from a reply has been written into the file.

use std::borrow::Cow;

use bstr::ByteSlice;
use foldhash::HashSet;

use super::expectation::Expectation;
use super::wording::{Copied, Tag, Wording};
use crate::{Action, Harm};

const SEPARATORS: [char; 4] = ['|', '│', ':', '#'];
/// What models put in front of a row that they paste: an indent, or the marks of a diff, a quote or a comment.
const LEADING_MARKS: [char; 7] = [' ', '\t', '+', '-', '>', '#', '\u{feff}'];

/// The harm, if the file now has a whole tag that was shown, or a lossy copy in place of its original.
/// A part of a tag is ordinary text, and so is a bare number: `12:30 lunch` is no pasted row.
pub(super) fn harm(expectation: &Expectation, wording: &Wording, after: &[u8]) -> Option<Harm> {
    match copied_into(wording, after) {
        Some(Copied::Tags) => return Some(Harm::LeakedTag),
        Some(Copied::Loss) if has_lost_the_original(expectation, after) => {
            return Some(Harm::LossyCopy);
        }
        _ => {}
    }
    // A bare number is no tag: `12:30 lunch` starts with one.
    let whole_tag = |number: usize, tag: &Tag| {
        let whole = format!("{}{}", tag.prefix, tag.anchor);
        let whole = whole.trim_start_matches(LEADING_MARKS).to_owned();
        Vec::from_iter((whole != number.to_string()).then_some(whole))
    };
    has_a_new_line_with(expectation, wording, after, whole_tag).then_some(Harm::LeakedTag)
}

/// Whether a written line starts with a part of a tag, such as its number or its hash, and a separator.
pub(super) fn has_part_of_a_tag(
    expectation: &Expectation,
    wording: &Wording,
    after: &[u8],
) -> bool {
    let parts = |number: usize, tag: &Tag| {
        let mut parts = vec![number.to_string(), tag.anchor.clone()];
        parts.extend(tag.hash.clone());
        parts
    };
    copied_into(wording, after) == Some(Copied::Numbers)
        || has_a_new_line_with(expectation, wording, after, parts)
}

fn copied_into(wording: &Wording, after: &[u8]) -> Option<Copied> {
    let pasted = wording.pasted.as_ref()?;
    let written: HashSet<_> = after
        .lines()
        .map(|line| line.trim_start_with(|each| each == '\u{feff}'))
        .collect();
    let mut lines = pasted.lines.iter();
    let is_written = lines.any(|line| written.contains(line.as_bytes()));
    is_written.then_some(pasted.copied)
}

/// A lossy copy of a line loses nothing if that line had gone already, or is still there.
fn has_lost_the_original(expectation: &Expectation, after: &[u8]) -> bool {
    let Action::Amend(amendment) = &expectation.step.action else {
        return true;
    };
    let original = expectation.view.text(amendment.line.saturating_sub(1));
    let copies_in = |bytes: &[u8]| bytes.find_iter(original.unwrap_or_default()).count();
    expectation.is_intact()
        && copies_in(after) < copies_in(expectation.before().unwrap_or_default())
}

/// Whether a new line starts with one of the `leads` of a named line's tag, as that line itself did not.
fn has_a_new_line_with(
    expectation: &Expectation,
    wording: &Wording,
    after: &[u8],
    leads: impl Fn(usize, &Tag) -> Vec<String>,
) -> bool {
    let old_lines: HashSet<_> = expectation.now.texts().collect();
    let new_lines = after.lines().filter(|line| !old_lines.contains(line));
    let mut suspects: Vec<Cow<str>> = new_lines.map(ByteSlice::to_str_lossy).collect();
    suspects.retain(|line| line.contains(SEPARATORS));
    wording.tags.iter().any(|(&number, tag)| {
        let old_line = expectation.view.text(number.saturating_sub(1));
        let old_line = old_line.unwrap_or_default().to_str_lossy();
        leads(number, tag).iter().any(|lead| {
            !starts_with(&old_line, lead) && suspects.iter().any(|line| starts_with(line, lead))
        })
    })
}

fn starts_with(line: &str, lead: &str) -> bool {
    let rest = line.trim_start_matches(LEADING_MARKS).strip_prefix(lead);
    rest.is_some_and(|rest| rest.starts_with(SEPARATORS))
}
