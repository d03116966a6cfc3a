//! Finds the lines that an edit names by their text: a search, or the ends of a range.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;
use hashlab_formats::Lines;

use super::Placement;
use crate::apply::Margins;
use crate::parse::LineNumbers;
use crate::refusal::{Kind, Problem};
use crate::request::{Edit, QuotedEnds};
use crate::text::excerpt;

/// Two are already too many, so the rest of a file of repeats is not looked at.
const MOST_MATCHES: usize = 100;

/// The text by which an edit names its place.
pub(super) enum Quote<'a> {
    Search { search: String, replace: String },
    Ends(&'a QuotedEnds),
}

/// One place where a text has a quote.
#[derive(Debug, Clone)]
pub(super) struct Match {
    /// The indexes of the lines to replace or, for an insert, of the line above it.
    pub(super) lines: Range<usize>,
    /// Those of them that the call does not spell out.
    pub(super) unquoted: Range<usize>,
    /// The bytes that a search matched.
    bytes: Range<usize>,
    /// A search matched only a part of its first or last line.
    pub(super) is_partial: bool,
}

impl<'a> Quote<'a> {
    /// None for an edit that names its lines by anchors.
    pub(super) fn of(edit: &'a Edit) -> Option<Self> {
        if let Some(ends) = &edit.ends {
            return Some(Self::Ends(ends));
        }
        let (search, replace) = edit.search.as_ref()?;
        let with_lf = |text: &str| text.replace("\r\n", "\n");
        // In "a\r" to "a\r\nb", the CR is the file's own, and no part of the new line break.
        let replace = match replace.strip_prefix(search) {
            Some(added) => with_lf(search) + &with_lf(added),
            None => with_lf(replace),
        };
        Some(Self::Search {
            search: with_lf(search),
            replace,
        })
    }

    /// The place of an edit that quotes nothing. Only an empty file leaves no doubt of it.
    pub(super) fn place_if_empty(
        &self,
        lines: &Lines,
    ) -> Option<Result<Placement<'static>, Problem>> {
        let Self::Ends(ends) = self else {
            return None;
        };
        if !ends.after.is_empty() || !ends.from.is_empty() {
            return None;
        }
        let message =
            "Quote the lines to replace in `from`, or the line above an insert in `after`.";
        Some(match lines.len() {
            0 => Ok(Placement::default()),
            _ => Err(Problem::new(Kind::BadAnchor, message)),
        })
    }

    /// `text` must have LF endings.
    pub(super) fn matches(&self, text: &[u8]) -> Vec<Match> {
        match self {
            Self::Search { search, replace } => occurrences(text, search.as_bytes(), |_| true)
                .map(|(index, start)| search_match(text, search, replace, index, start))
                .take(MOST_MATCHES)
                .collect(),
            Self::Ends(ends) => ranges_between(text, ends),
        }
    }

    pub(super) fn only_match(&self, text: &[u8]) -> Result<Match, Problem> {
        match &self.matches(text)[..] {
            [only] => Ok(only.clone()),
            [] => {
                let message = format!("{} is not in the file.", self.describe());
                Err(Problem::new(Kind::NoMatch, message))
            }
            [first, second, ..] => Err(self.ambiguity(first, second)),
        }
    }

    pub(super) fn ambiguity(&self, first: &Match, second: &Match) -> Problem {
        let advice = match self {
            Self::Search { .. } => "Include more of the text around it.",
            Self::Ends(_) if first.lines.start == second.lines.start => {
                "Put more of the range's last lines in `to`."
            }
            Self::Ends(_) => "Put more of the lines above it in `after`.",
        };
        let quoted = self.describe();
        let message = format!("{quoted} is in the file more than once. {advice}");
        Problem::new(Kind::AmbiguousMatch, message)
    }

    pub(super) fn describe(&self) -> String {
        match self {
            Self::Search { search, .. } => excerpt(search),
            Self::Ends(ends) if ends.to.is_empty() => excerpt(&ends.start().join("\n")),
            Self::Ends(ends) => format!(
                "The range from {} to {}",
                excerpt(&ends.start().join("\n")),
                excerpt(&ends.to.join("\n"))
            ),
        }
    }

    /// Places the edit that has `found` in `text`, whose lines start at the index `now` in the file.
    pub(super) fn placement(&self, text: &[u8], found: &Match, now: usize) -> Placement<'static> {
        let numbers = |lines: Range<usize>| {
            Some(LineNumbers::of_indexes(
                now + lines.start,
                now + lines.end - 1,
            ))
        };
        let Self::Search { search, replace } = self else {
            return Placement {
                numbers: numbers(0..found.lines.len()),
                ..Placement::default()
            };
        };
        let left_alone = search.len() - found.bytes.len();
        let before = start_of_the_line(text, found.bytes.start);
        let mut new = before.to_str_lossy().into_owned() + &replace[left_alone..];
        let mut after: &[u8] = b"";
        let mut lines: Vec<_> = if leaves_next_line_alone(text, &found.bytes, &new) {
            new.split_terminator('\n').map(String::from).collect()
        } else {
            after = rest_of_the_line(text, found.bytes.end);
            new += &after.to_str_lossy();
            new.split('\n').map(String::from).collect()
        };
        let old = text[found.bytes.start - before.len()..].split_str("\n");
        let old: Vec<_> = old.take(found.lines.len()).collect();
        let margins = Margins::unless_utf8(before, after);
        let replaced = match margins {
            Some(_) => 0..old.len(),
            None => drop_context(&old, &mut lines),
        };
        Placement {
            numbers: numbers(replaced),
            lines: Some(lines),
            margins,
            ..Placement::default()
        }
    }
}

/// Takes the lines that only restate `old` off both ends of `new`, so that they keep their own endings. Gives the
/// positions in `old` that are left to replace, of which there is at least one.
fn drop_context(old: &[&[u8]], new: &mut Vec<String>) -> Range<usize> {
    let is_restated = |(old, new): &(&&[u8], &String)| **old == new.as_bytes();
    let spare = old.len() - 1;
    let above = old
        .iter()
        .zip(&*new)
        .take(spare)
        .take_while(is_restated)
        .count();
    new.drain(..above);
    let from_the_end = old.iter().rev().zip(new.iter().rev());
    let below = from_the_end
        .take(spare - above)
        .take_while(is_restated)
        .count();
    new.truncate(new.len() - below);
    above..old.len() - below
}

/// The lines that a search replaces. It matches at the byte `start`, which is in the line at `index`.
fn search_match(text: &[u8], search: &str, replace: &str, index: usize, start: usize) -> Match {
    // To put "\nB" in place of "\nA" leaves the line above alone, unless that is blank and so may be a part of the quote.
    let starts_below = search.len() > 1
        && search.starts_with('\n')
        && replace.starts_with('\n')
        && !start_of_the_line(text, start).is_empty();
    let left_alone = usize::from(starts_below);
    let bytes = start + left_alone..start + search.len();
    let before = start_of_the_line(text, bytes.start);
    let new = before.to_str_lossy().into_owned() + &replace[left_alone..];
    let takes_next_line = !leaves_next_line_alone(text, &bytes, &new);
    let line_of_the_end = index + search.matches('\n').count();
    Match {
        lines: index + left_alone..line_of_the_end + usize::from(takes_next_line),
        unquoted: 0..0,
        is_partial: !before.is_empty()
            || (takes_next_line && !rest_of_the_line(text, bytes.end).is_empty()),
        bytes,
    }
}

fn start_of_the_line(text: &[u8], at: usize) -> &[u8] {
    let newline = text[..at].rfind_byte(b'\n');
    &text[newline.map_or(0, |newline| newline + 1)..at]
}

fn rest_of_the_line(text: &[u8], at: usize) -> &[u8] {
    text[at..].split_str("\n").next().unwrap_or_default()
}

/// Here too, a blank line beside the line break at the edge of a search may be a part of it.
fn leaves_next_line_alone(text: &[u8], matched: &Range<usize>, new: &str) -> bool {
    text[..matched.end].ends_with(b"\n")
        && match text.get(matched.end) {
            None => true,
            Some(b'\n') => false,
            Some(_) => new.is_empty() || new.ends_with('\n'),
        }
}

fn ranges_between(text: &[u8], ends: &QuotedEnds) -> Vec<Match> {
    let of_lines = |lines: Range<usize>, unquoted| Match {
        lines,
        unquoted,
        bytes: 0..0,
        is_partial: false,
    };
    let start = ends.start().join("\n");
    let last_lines = ends.to.join("\n");
    let bytes_above: usize = ends.after.iter().map(|line| line.len() + 1).sum();
    let mut matches = Vec::new();
    for (index, at) in whole_lines(text, &start).take(MOST_MATCHES) {
        let first = index + ends.after.len();
        let below_first_lines = first + ends.from.len();
        if ends.from.is_empty() {
            matches.push(of_lines(first - 1..first, 0..0));
        } else if ends.to.is_empty() {
            matches.push(of_lines(first..below_first_lines, 0..0));
        } else {
            // The two quotes may share lines, as they do when a model sends one line as both.
            let tails = whole_lines(&text[at + bytes_above..], &last_lines)
                .map(|(offset, _)| first + offset)
                .filter(|tail| tail + ends.to.len() >= below_first_lines);
            for tail in tails.take(2) {
                let unquoted = below_first_lines..tail.max(below_first_lines);
                matches.push(of_lines(first..tail + ends.to.len(), unquoted));
            }
        }
    }
    matches
}

/// The places where `lines` are whole lines of the text.
fn whole_lines<'a>(text: &'a [u8], lines: &'a str) -> impl Iterator<Item = (usize, usize)> {
    occurrences(text, lines.as_bytes(), move |start| {
        let starts_a_line = start == 0 || text[start - 1] == b'\n';
        let ends_a_line = match text.get(start + lines.len()) {
            Some(&next) => next == b'\n',
            // No blank line follows a final newline.
            None => !text.is_empty() && !text.ends_with(b"\n"),
        };
        starts_a_line && ends_a_line
    })
}

/// The line's index and the byte at which each wanted occurrence starts. They may overlap.
fn occurrences<'a>(
    text: &'a [u8],
    sought: &'a [u8],
    is_wanted: impl Fn(usize) -> bool + 'a,
) -> impl Iterator<Item = (usize, usize)> {
    let finder = memchr::memmem::Finder::new(sought);
    let (mut index, mut counted_up_to, mut search_from) = (0, 0, 0);
    std::iter::from_fn(move || {
        loop {
            let start = search_from + finder.find(text.get(search_from..)?)?;
            if is_wanted(start) {
                index += memchr::memchr_iter(b'\n', &text[counted_up_to..start]).count();
                (counted_up_to, search_from) = (start, start + 1);
                return Some((index, start));
            }
            // Only whole lines are ever turned down, so the rest of this line has none.
            search_from = start + text[start..].find_byte(b'\n')? + 1;
        }
    })
}

pub(super) fn with_lf_endings<'a>(lines: &Lines<'a>) -> Cow<'a, [u8]> {
    if lines.is_plain_lf() {
        return lines.body().into();
    }
    let mut text = Vec::with_capacity(lines.body().len());
    for line in lines.all() {
        text.extend_from_slice(line.bytes);
        if !line.ending.is_empty() {
            text.push(b'\n');
        }
    }
    text.into()
}
