//! Small helpers on strings that every stage shares.

use std::ops::Range;

use hashlab_formats::Whitespace;
use regex::Regex;

/// What the engine takes for whitespace. Two of the three originals are written in JavaScript.
pub(crate) const SPACE: Whitespace = Whitespace::Javascript;

/// The longest stretch of a caller's own text that a message repeats.
const EXCERPT_CHARACTERS: usize = 120;

/// The caller's text, quoted and cut to a length that a message can carry.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARACTERS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// Compiles a fixed pattern, in which `\s` means JavaScript's whitespace.
pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(&source.replace(r"\s", SPACE.pattern())).expect("a built-in pattern is valid")
}

pub(crate) fn is_blank(text: &str) -> bool {
    SPACE.trim_start(text).is_empty()
}

/// The name that a unit variant has in YAML and JSON.
pub(crate) fn name_of(value: &impl serde::Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(serde_json::Value::String(name)) => name,
        _ => String::new(),
    }
}

/// Some lines by their numbers, as in "line 3" or "lines 3-5".
pub(crate) fn describe_lines(indexes: Range<usize>) -> String {
    if indexes.len() == 1 {
        format!("line {}", indexes.end)
    } else {
        format!("lines {}-{}", indexes.start + 1, indexes.end)
    }
}
