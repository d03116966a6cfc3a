//! Rules that put line breaks back where the old lines had them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::{Builtin, Hook, SPACE, Seam, is_blank, pattern};
use crate::Problem;

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "merge-split",
        "Splits one new line where the old lines are found in it.",
        Hook::Splice(merge_split),
    ),
    Builtin(
        "semicolon-split",
        "Splits one new line at semicolons, if that gives the old count.",
        Hook::Splice(semicolon_split),
    ),
    Builtin(
        "unwrap",
        "Puts an old line back in place of new lines that only wrap it.",
        Hook::Splice(unwrap),
    ),
];

const OPERATORS: [char; 3] = ['|', '&', '?'];
const LONGEST_RUN: usize = 10;
const SHORTEST_WRAPPED_UNITS: usize = 6;

static SEMICOLON: LazyLock<Regex> = LazyLock::new(|| pattern(r";\s+"));

/// The one new line, if it stands for several old ones of which none is blank.
fn merged<'a>(seam: &'a Seam) -> Option<&'a str> {
    let [line] = &seam.lines[..] else { return None };
    (seam.old.len() > 1 && !seam.old.iter().any(|old| is_blank(old))).then_some(line)
}

fn merge_split(seam: &mut Seam) -> Result<bool, Problem> {
    let pieces = merged(seam).and_then(|line| {
        let mut searched = 0;
        let starts = seam.old.iter().map(|old| {
            let found = seek(SPACE.trim(old), &line[searched..])?;
            let start = searched + found.start;
            searched += found.end;
            Some(start)
        });
        let mut cuts = starts.collect::<Option<Vec<_>>>()?;
        cuts.push(line.len());
        let pieces = cuts.windows(2).map(|cut| {
            Some(SPACE.trim(&line[cut[0]..cut[1]]).to_owned()).filter(|piece| !piece.is_empty())
        });
        pieces.collect::<Option<Vec<_>>>()
    });
    Ok(pieces.map(|pieces| seam.lines = pieces).is_some())
}

/// Finds `text` as it is, or without a continuation mark at its end, or with operators ignored.
fn seek(text: &str, rest: &str) -> Option<Range<usize>> {
    let find = |text: &str| rest.find(text).map(|start| start..start + text.len());
    let doubled = ["&&", "||", "??"]
        .iter()
        .find_map(|ending| text.strip_suffix(ending));
    let shortened =
        doubled.or(text.strip_suffix(['?', ':', '=', ',', '+', '-', '*', '/', '.', '(']));
    find(text).or_else(|| find(shortened?)).or_else(|| {
        let sought = text.replace(OPERATORS, "");
        let start = rest.replace(OPERATORS, "").find(&sought)?;
        let after_kept = |count: usize| {
            let mut kept = rest
                .bytes()
                .enumerate()
                .filter(|(_, byte)| !OPERATORS.contains(&char::from(*byte)));
            count
                .checked_sub(1)
                .and_then(|last| kept.nth(last))
                .map_or(0, |(at, _)| at + 1)
        };
        Some(after_kept(start)..after_kept(start + sought.len()))
    })
}

fn semicolon_split(seam: &mut Seam) -> Result<bool, Problem> {
    let Some(line) = merged(seam) else {
        return Ok(false);
    };
    let parts: Vec<_> = SEMICOLON.split(line).collect();
    let pieces = parts.iter().enumerate().map(|(position, part)| {
        let semicolon = if position + 1 < parts.len() && !part.ends_with(';') {
            ";"
        } else {
            ""
        };
        SPACE.trim(&[part, semicolon].concat()).to_owned()
    });
    let pieces: Vec<_> = pieces.filter(|piece| !piece.is_empty()).collect();
    Ok((pieces.len() == seam.old.len())
        .then(|| seam.lines = pieces)
        .is_some())
}

fn unwrap(seam: &mut Seam) -> Result<bool, Problem> {
    if seam.lines.len() < 2 || seam.old.is_empty() {
        return Ok(false);
    }
    let mut old_lines = HashMap::new();
    for old in &seam.old {
        old_lines
            .entry(SPACE.squeeze(old))
            .and_modify(|only| *only = None)
            .or_insert(Some(old));
    }
    let squeezed: Vec<_> = seam.lines.iter().map(|line| SPACE.squeeze(line)).collect();
    let mut runs = HashMap::<&String, Vec<Range<usize>>>::new();
    for start in 0..squeezed.len() {
        let mut joined = String::new();
        for (line, end) in squeezed[start..]
            .iter()
            .take(LONGEST_RUN)
            .take_while(|line| !line.is_empty())
            .zip(start + 1..)
        {
            joined += line;
            let long_enough = end - start > 1
                && joined
                    .encode_utf16()
                    .nth(SHORTEST_WRAPPED_UNITS - 1)
                    .is_some();
            if let (true, Some(Some(old))) = (long_enough, old_lines.get(&joined)) {
                runs.entry(old).or_default().push(start..end);
            }
        }
    }
    let mut runs: Vec<_> = runs
        .into_iter()
        .filter(|(_, runs)| runs.len() == 1)
        .map(|(old, runs)| (runs[0].clone(), old))
        .collect();
    runs.sort_by_key(|(run, _)| (std::cmp::Reverse(run.start), run.end));
    let mut free_below = usize::MAX;
    for (run, old) in runs {
        if run.end <= free_below {
            free_below = run.start;
            seam.lines.splice(run, [old.clone()]);
        }
    }
    Ok(free_below != usize::MAX)
}
