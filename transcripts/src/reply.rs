//! What the reply to a logged edit says: whether it failed, and what it shows of the file.

use std::sync::LazyLock;

use regex::Regex;

use super::formats::Flag;
use crate::model_call::{RowPattern, ShownRows};

/// How the tools in transcripts start a refusal that they do not mark as an error.
static REFUSAL: LazyLock<Regex> = LazyLock::new(|| {
    let openings = r"Error\b|Refused|Validation failed|No changes? made|No change:|<tool_use_error>|.*\[E_[A-Z_]+\]";
    Regex::new(&format!(r"\A\s*(?:{openings})")).expect("the pattern is valid")
});
static SUCCESS: LazyLock<Regex> = LazyLock::new(|| {
    let words =
        "ok|done|success[a-z]*|applied|updated|edited|created|replaced|inserted|deleted|wrote";
    Regex::new(&format!(
        r"(?i-u)\A\s*(?:(?:{words})\b|\[|[-+@ ]|[0-9]+[#:a-z])"
    ))
    .expect("the pattern is valid")
});
/// A removed line in a diff that has numbers and no anchors.
static REMOVED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^- *([0-9]{1,9}) (.*)$").expect("the pattern is valid"));

pub(super) fn has_failed(reply: &str, flag: Flag) -> bool {
    match flag {
        Flag::Error => true,
        Flag::NoError => REFUSAL.is_match(reply),
        Flag::Absent => REFUSAL.is_match(reply) || !SUCCESS.is_match(reply),
    }
}

/// The rows that a refusal shows of the file as it is. A row that stands alone and unmarked may be a hint, an echo of
/// the call or a part of a sentence, and is left out.
pub(super) fn rows_in_refusal(reply: &str, pattern: &RowPattern) -> ShownRows {
    let mut parsed = Vec::new();
    for line in reply.lines().skip(1) {
        let unmarked = line.trim_start_matches(['>', '*']);
        parsed.push(match pattern.parse(unmarked) {
            Some((Some(number), row)) => Some((number, row, unmarked.len() < line.len())),
            _ => None,
        });
    }
    let mut rows = ShownRows::new();
    let follows = |above: &Option<(usize, _, _)>, below: &Option<(usize, _, _)>| matches!((above, below), (Some((above, ..)), Some((below, ..))) if above + 1 == *below);
    for block in parsed.chunk_by(follows) {
        if block.iter().flatten().any(|&(_, _, is_marked)| is_marked) {
            rows.extend(
                block
                    .iter()
                    .flatten()
                    .map(|(number, row, _)| (*number, row.clone())),
            );
        }
    }
    rows
}

/// The rows that the reply to an edit shows of its result, each with its number if it has one.
pub(super) fn rows_in_success(
    reply: &str,
    pattern: &RowPattern,
) -> Vec<(Option<usize>, crate::model_call::ShownRow)> {
    let unmarked = reply
        .lines()
        .map(|line| line.strip_prefix('+').unwrap_or(line));
    // `2:467|old → 2:4c5|new` is two rows.
    let plain = unmarked.filter(|line| !line.contains(" → "));
    plain.filter_map(|line| pattern.parse(line)).collect()
}

/// The number and text of each line that a reply's diff shows as removed.
pub(super) fn removed_lines(reply: &str, pattern: &RowPattern) -> Vec<(usize, String)> {
    let mut removed = Vec::new();
    for line in reply.lines() {
        if let Some(Some((Some(number), row))) =
            line.strip_prefix('-').map(|rest| pattern.parse(rest))
        {
            removed.push((number, row.text));
        } else if let Some(found) = REMOVED.captures(line)
            && let Ok(number) = found[1].parse()
        {
            removed.push((number, found[2].to_owned()));
        }
    }
    removed
}
