//! Rules that put line breaks back where the old lines had them.

use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use regex::Regex;

use super::{Builtin, Hook, Seam};
use crate::refusal::Problem;
use crate::text::{SPACE, is_blank, pattern};

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "merge-split",
        about: "Splits one new line where the old lines are found in it.",
        hook: Hook::Splice(merge_split),
    },
    Builtin {
        name: "semicolon-split",
        about: "Splits one new line at semicolons, if that gives the old count.",
        hook: Hook::Splice(semicolon_split),
    },
    Builtin {
        name: "unwrap",
        about: "Puts an old line back in place of new lines that only wrap it.",
        hook: Hook::Splice(unwrap),
    },
];

const OPERATORS: [char; 3] = ['|', '&', '?'];
/// The most new lines that are taken for one wrapped old line.
const LONGEST_RUN: usize = 10;
/// A shorter line, in UTF-16 units, is not taken to have been wrapped.
const SHORTEST_WRAPPED_UNITS: usize = 6;

static SEMICOLON: LazyLock<Regex> = LazyLock::new(|| pattern(r";\s+"));

/// The one new line, if it stands for several old ones of which none is blank.
fn merged<'a>(seam: &'a Seam) -> Option<&'a str> {
    let [line] = &seam.lines[..] else { return None };
    if seam.old.len() < 2 || seam.old.iter().any(|old| is_blank(old)) {
        return None;
    }
    Some(line)
}

fn merge_split(seam: &mut Seam) -> Result<bool, Problem> {
    let Some(pieces) = merged(seam).and_then(|line| split_at_old_lines(line, &seam.old)) else {
        return Ok(false);
    };
    seam.lines = pieces;
    Ok(true)
}

/// Cuts `line` where each old line starts in it, if all are found in order.
fn split_at_old_lines(line: &str, old_lines: &[String]) -> Option<Vec<String>> {
    let mut cuts = Vec::new();
    let mut searched = 0;
    for old in old_lines {
        let found = seek(SPACE.trim(old), &line[searched..])?;
        cuts.push(searched + found.start);
        searched += found.end;
    }
    cuts.push(line.len());
    let mut pieces = Vec::new();
    for &[start, end] in cuts.array_windows() {
        let piece = SPACE.trim(&line[start..end]);
        if piece.is_empty() {
            return None;
        }
        pieces.push(piece.to_owned());
    }
    Some(pieces)
}

/// Finds `text` as it is, or without a continuation mark at its end, or with operators ignored.
fn seek(text: &str, rest: &str) -> Option<Range<usize>> {
    let find = |text: &str| rest.find(text).map(|start| start..start + text.len());
    find(text)
        .or_else(|| find(without_continuation(text)?))
        .or_else(|| find_ignoring_operators(text, rest))
}

fn without_continuation(text: &str) -> Option<&str> {
    let doubled = ["&&", "||", "??"]
        .iter()
        .find_map(|ending| text.strip_suffix(ending));
    doubled.or(text.strip_suffix(['?', ':', '=', ',', '+', '-', '*', '/', '.', '(']))
}

fn find_ignoring_operators(text: &str, rest: &str) -> Option<Range<usize>> {
    let sought = text.replace(OPERATORS, "");
    let start = rest.replace(OPERATORS, "").find(&sought)?;
    Some(offset_with_operators(rest, start)..offset_with_operators(rest, start + sought.len()))
}

/// The offset in `text` just after its first `count` bytes that are not operators.
fn offset_with_operators(text: &str, count: usize) -> usize {
    let mut offset = 0;
    let mut counted = 0;
    for byte in text.bytes() {
        if counted == count {
            break;
        }
        offset += 1;
        if !OPERATORS.contains(&char::from(byte)) {
            counted += 1;
        }
    }
    offset
}

fn semicolon_split(seam: &mut Seam) -> Result<bool, Problem> {
    let Some(line) = merged(seam) else {
        return Ok(false);
    };
    let mut pieces = Vec::new();
    let mut parts = SEMICOLON.split(line).peekable();
    while let Some(part) = parts.next() {
        let lost_its_semicolon = parts.peek().is_some() && !part.ends_with(';');
        let piece = if lost_its_semicolon {
            format!("{part};")
        } else {
            part.to_owned()
        };
        if !is_blank(&piece) {
            pieces.push(SPACE.trim(&piece).to_owned());
        }
    }
    if pieces.len() != seam.old.len() {
        return Ok(false);
    }
    seam.lines = pieces;
    Ok(true)
}

fn unwrap(seam: &mut Seam) -> Result<bool, Problem> {
    if seam.lines.len() < 2 || seam.old.is_empty() {
        return Ok(false);
    }
    let mut wrapped = Vec::new();
    for (old, runs) in wrappings(&seam.old, &seam.lines) {
        if let [run] = &runs[..] {
            wrapped.push((run.clone(), old));
        }
    }
    // From the bottom up, so that the indexes of the runs above stay good.
    wrapped.sort_by_key(|(run, _)| (std::cmp::Reverse(run.start), run.end));
    let changed = !wrapped.is_empty();
    let mut untouched = seam.lines.len();
    for (run, old) in wrapped {
        if run.end <= untouched {
            untouched = run.start;
            seam.lines.splice(run, [old.clone()]);
        }
    }
    Ok(changed)
}

/// For each old line that has no twin, the runs of new lines that join to it when whitespace is ignored.
fn wrappings<'a>(
    old_lines: &'a [String],
    new_lines: &[String],
) -> HashMap<&'a String, Vec<Range<usize>>> {
    let mut only_line_with = HashMap::default();
    for old in old_lines {
        only_line_with
            .entry(SPACE.squeeze(old))
            .and_modify(|only| *only = None)
            .or_insert(Some(old));
    }
    let squeezed: Vec<_> = new_lines.iter().map(|line| SPACE.squeeze(line)).collect();
    let mut runs = HashMap::<_, Vec<_>>::default();
    for start in 0..squeezed.len() {
        let mut joined = String::new();
        let following = squeezed[start..]
            .iter()
            .take(LONGEST_RUN)
            .take_while(|line| !line.is_empty());
        for (line, end) in following.zip(start + 1..) {
            joined += line;
            let is_long_enough = joined
                .encode_utf16()
                .nth(SHORTEST_WRAPPED_UNITS - 1)
                .is_some();
            if end - start > 1
                && is_long_enough
                && let Some(&Some(old)) = only_line_with.get(&joined)
            {
                runs.entry(old).or_default().push(start..end);
            }
        }
    }
    runs
}
