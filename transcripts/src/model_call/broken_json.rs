//! Picks the keys and values out of JSON that does not parse.

use std::sync::LazyLock;

use hashlab_corpus::CallFault;
use regex::Regex;
use serde_json::Value;

use super::sent_edit::{Object, WRAPPERS};

static KEY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""(\w+)"\s*:\s*"#).expect("the pattern is valid"));

/// The objects in a text, whatever its brackets say. A key that comes again starts the next object.
pub(super) fn objects_in(text: &str) -> Vec<Object> {
    let text = with_controls_escaped(text);
    let mut objects = vec![Object::new()];
    let mut rest = text.as_str();
    while let Some(found) = KEY.captures(rest) {
        let name = found[1].to_owned();
        rest = &rest[found.get_match().end()..];
        let (key, value) = if rest.starts_with('{') && WRAPPERS.contains(&name.as_str()) {
            ("op".to_owned(), Value::from(name))
        } else if rest.starts_with('{') || name == "edits" {
            continue;
        } else {
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
            let Some(Ok(value)) = values.next() else {
                continue;
            };
            rest = &rest[values.byte_offset()..];
            (name, value)
        };
        match objects.last_mut() {
            Some(object) if !object.contains_key(&key) => drop(object.insert(key, value)),
            _ => objects.push(Object::from_iter([(key, value)])),
        }
    }
    objects
}

/// Models leave tabs and line breaks raw inside a string.
fn with_controls_escaped(text: &str) -> String {
    let mut escaped = String::new();
    let mut is_in_string = false;
    let mut follows_backslash = false;
    for character in text.chars() {
        match character {
            '\n' if is_in_string => escaped += "\\n",
            '\t' if is_in_string => escaped += "\\t",
            _ => escaped.push(character),
        }
        is_in_string ^= character == '"' && !follows_backslash;
        follows_backslash = character == '\\' && !follows_backslash;
    }
    escaped
}

/// Which of the common ways a list of edits is broken in.
pub(super) fn kind_of_break(text: &str) -> CallFault {
    let parses = |text: &str| serde_json::from_str::<Value>(text).is_ok();
    let text = text.trim();
    let without_bracket = text.strip_suffix(']').unwrap_or(text);
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    if matches!(values.next(), Some(Ok(_))) {
        CallFault::StrayTail
    } else if parses(&format!("{text}]")) {
        CallFault::UnclosedList
    } else if parses(&format!("{without_bracket}}}]")) {
        CallFault::UnclosedEdit
    } else if text.replace("\\\"", "").matches('"').count() % 2 == 1 {
        CallFault::LostQuote
    } else {
        CallFault::UnclosedEdits
    }
}
