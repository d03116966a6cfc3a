//! Bounds on what is held line by line. A short line takes many times its size once it is a value of its own.

use hashlab_formats::{Breaks, Lines, Splitting};
use serde_json::Value;

use crate::refusal::{Kind, Problem};

/// The most lines that one call may send, that one edit may replace, and that one diff may compare.
pub(crate) const MOST_LINES: usize = 4_000_000;

/// Refuses arguments whose strings hold too many lines, before anything splits them.
pub(crate) fn check_lines_sent<'a>(
    arguments: impl Iterator<Item = &'a Value> + Clone,
) -> Result<(), Problem> {
    let total = |measure: fn(&str) -> usize| {
        arguments
            .clone()
            .map(|value| sum_over_strings(value, measure))
            .sum::<usize>()
    };
    // No string has more lines than bytes, and bytes need no counting.
    if total(str::len) > MOST_LINES && total(count_lines) > MOST_LINES {
        return Err(too_many_lines("The call"));
    }
    Ok(())
}

pub(crate) fn too_many_lines(what: &str) -> Problem {
    Problem::new(
        Kind::TooLarge,
        format!("{what} is over the limit of {MOST_LINES} lines."),
    )
}

fn count_lines(text: &str) -> usize {
    Lines::new(text.as_bytes(), Splitting::at(Breaks::Wide)).len()
}

fn sum_over_strings(value: &Value, measure: fn(&str) -> usize) -> usize {
    match value {
        Value::String(text) => measure(text),
        Value::Array(items) => items
            .iter()
            .map(|item| sum_over_strings(item, measure))
            .sum(),
        Value::Object(fields) => fields
            .values()
            .map(|field| sum_over_strings(field, measure))
            .sum(),
        Value::Null | Value::Bool(_) | Value::Number(_) => 0,
    }
}
