//! Checks that look for pasted rows among the new lines, and change none of them.

use std::sync::LazyLock;

use hashlab_formats::Whitespace;
use regex::Regex;

use super::Job;
use crate::refusal::excerpt;
use crate::request::Edit;
use crate::rules::pattern;
use crate::{Engine, Kind, Problem, Warning};

const SPACE: Whitespace = Whitespace::Javascript;

/// Rows of the two-digit format that the single letter replaced, and removed rows of that tool's diffs.
static OLDER_ROW: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:(?:\s*(?:>>>?)?|\+)\s*(?:[0-9]*\s*#\s*)?[0-9A-F]{2}│|-\s*[0-9]+\s{4})")
});

pub(super) fn no_rows(engine: &Engine, edit: &Edit) -> Result<(), Problem> {
    let is_own_row = |line: &str| {
        let line = SPACE.trim_start(line);
        let unmarked = ["+", "-", ">>>", ">>"]
            .iter()
            .find_map(|mark| line.strip_prefix(mark))
            .unwrap_or(line);
        let first_line = SPACE
            .trim_start(unmarked)
            .split('\n')
            .next()
            .unwrap_or_default();
        engine
            .format
            .parse_exact(first_line)
            .is_some_and(|anchor| anchor.text.is_some())
    };
    match edit
        .lines
        .iter()
        .flatten()
        .find(|line| is_own_row(line) || OLDER_ROW.is_match(line))
    {
        Some(row) => Err(Problem::new(
            Kind::InvalidPatch,
            format!("{} looks like a row. Send bare text.", excerpt(row)),
        )),
        None => Ok(()),
    }
}

pub(super) fn warn_of_bare_prefixes(job: &mut Job) {
    let format = &job.engine.format;
    let lines = job
        .targets
        .iter()
        .flat_map(|target| target.edit.lines.iter().flatten());
    let mut prefixes = lines.map(|line| SPACE.trim_start(line)).filter_map(|line| {
        format
            .leading_hash(line)
            .filter(|hash| !hash.is_empty() && line[hash.len()..].starts_with(['│', '|', ':']))
    });
    let Some(first) = prefixes.next() else { return };
    if prefixes.next().is_some() || job.unique_hashes().contains_key(first) {
        job.notes.warnings.push(Warning::new(
            "A new line starts like the tag of a row. It was written as sent.",
        ));
    }
}
