//! Spells out as text the rows of a reply that is JSON.

use serde_json::Value;

use crate::manifest::{JsonRows, RowPattern, template};

/// A line for each item of the list that the manifest points to.
pub fn listed_rows(json: &JsonRows, reply: &str) -> Option<String> {
    let reply: Value = serde_json::from_str(reply).ok()?;
    let mut rows = String::new();
    for item in reply.pointer(&json.list)?.as_array()? {
        rows += &template::fill_text(&json.row, &|pointer| item.pointer(pointer).cloned()).ok()?;
        rows.push('\n');
    }
    Some(rows)
}

/// The strings of a JSON object, unescaped, unless the patterns find rows in the reply as it stands.
pub(super) fn strings_with_rows(patterns: &[RowPattern], reply: &str) -> Option<String> {
    let has_rows = |text: &str| {
        text.split('\n')
            .any(|line| patterns.iter().any(|pattern| pattern.regex.is_match(line)))
    };
    if !reply.starts_with('{') || has_rows(reply) {
        return None;
    }
    let mut strings = String::new();
    push_strings(&serde_json::from_str(reply).ok()?, &mut strings);
    has_rows(&strings).then_some(strings)
}

fn push_strings(value: &Value, out: &mut String) {
    match value {
        Value::String(text) => {
            out.push_str(text.strip_suffix('\n').unwrap_or(text));
            out.push('\n');
        }
        Value::Array(items) => items.iter().for_each(|item| push_strings(item, out)),
        Value::Object(fields) => fields.values().for_each(|item| push_strings(item, out)),
        _ => {}
    }
}
