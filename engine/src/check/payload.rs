//! Checks that look for pasted rows among the new lines, and change none of them.

use std::sync::LazyLock;

use hashlab_formats::{Format, Lines};
use regex::Regex;

use crate::design::Design;
use crate::policy::ForeignRows;
use crate::refusal::{Kind, Problem};
use crate::reply::Warning;
use crate::request::Edit;
use crate::text::{SPACE, excerpt, pattern};

/// What a diff or a refusal puts before a row.
const ROW_MARKS: [&str; 4] = ["+", "-", ">>>", ">>"];

static TWO_DIGIT_ROW: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:(?:\s*(?:>>>?)?|\+)\s*(?:[0-9]*\s*#\s*)?[0-9A-F]{2}│|-\s*[0-9]+\s{4})")
});

pub(super) fn no_rows(design: &Design, edit: &Edit) -> Result<(), Problem> {
    for line in edit.lines.iter().flatten() {
        if is_own_row(&design.format, line) || is_foreign_row(design.policy.foreign_rows, line) {
            let message = format!("{} looks like a row. Send bare text.", excerpt(line));
            return Err(Problem::new(Kind::InvalidPatch, message));
        }
    }
    Ok(())
}

fn is_own_row(format: &Format, line: &str) -> bool {
    let line = SPACE.trim_start(line);
    let unmarked = ROW_MARKS
        .iter()
        .find_map(|mark| line.strip_prefix(mark))
        .unwrap_or(line);
    let first_line = SPACE
        .trim_start(unmarked)
        .split('\n')
        .next()
        .unwrap_or_default();
    format
        .parse_exact(first_line)
        .is_some_and(|anchor| anchor.text.is_some())
}

fn is_foreign_row(foreign_rows: ForeignRows, line: &str) -> bool {
    match foreign_rows {
        ForeignRows::TwoDigit => TWO_DIGIT_ROW.is_match(line),
        ForeignRows::None => false,
    }
}

/// A warning if several new lines start with a hash and a separator, or one does and the file has that hash.
pub(super) fn bare_prefixes<'a>(
    format: &Format,
    file: &Lines,
    new_lines: impl Iterator<Item = &'a String>,
) -> Option<Warning> {
    let mut prefixes = new_lines.filter_map(|line| bare_prefix(format, line));
    let first = prefixes.next()?;
    if prefixes.next().is_none() && !has_hash(format, file, first) {
        return None;
    }
    Some(Warning::new(
        "A new line starts like the tag of a row. It was written as sent.",
    ))
}

fn bare_prefix<'a>(format: &Format, line: &'a str) -> Option<&'a str> {
    let line = SPACE.trim_start(line);
    let hash = format.leading_hash(line)?;
    let is_prefix = !hash.is_empty() && line[hash.len()..].starts_with(['│', '|', ':']);
    is_prefix.then_some(hash)
}

fn has_hash(format: &Format, file: &Lines, sought: &str) -> bool {
    let mut found = false;
    format.each_hash(file, 0..file.len(), |_, hash| found |= hash == sought);
    found
}
