//! Fills the placeholders of a manifest's templates. There is no logic in them, and values are never scanned again.

use serde_json::{Map, Value, json};

use super::CallTemplate;
use crate::call::{Call, Failure};

/// Gives the value of a placeholder, by its name.
pub type Values<'a> = &'a dyn Fn(&str) -> Option<Value>;

pub fn call(template: &CallTemplate, values: Values) -> Result<Call, Failure> {
    // Only the connection knows where the temporary file will be, so that placeholder stays.
    let argument_values = |name: &str| match name {
        "file" => Some(json!("{{file}}")),
        "quoted_path" => Some(json!(quoted_for_a_shell(values("path")?.as_str()?))),
        _ => values(name),
    };
    Ok(Call {
        tool: template.tool.clone(),
        arguments: fill(&template.arguments, &argument_values)?,
        stdin: fill_as_text(&template.stdin, values)?,
        file: fill_as_text(&template.file, values)?,
    })
}

/// `it's` becomes `'it'\''s'`.
fn quoted_for_a_shell(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Whether a template gives old and new text as the hunk of a patch.
pub fn is_a_hunk(template: &str) -> bool {
    template.contains("{{hunk}}") || template.contains("{{unified_hunk}}")
}

fn fill_as_text(template: &Option<Value>, values: Values) -> Result<Option<String>, Failure> {
    let Some(template) = template else {
        return Ok(None);
    };
    Ok(Some(match fill(template, values)? {
        Value::String(text) => text,
        other => other.to_string(),
    }))
}

pub fn fill(template: &Value, values: Values) -> Result<Value, Failure> {
    Ok(match template {
        Value::Array(items) => {
            let mut filled = Vec::new();
            for item in items {
                match fill(item, values)? {
                    Value::Array(edits) if item == "{{each_edit}}" => filled.extend(edits),
                    other => filled.push(other),
                }
            }
            Value::Array(filled)
        }
        Value::Object(fields) => {
            let mut filled = Map::new();
            for (key, item) in fields {
                let value = fill(item, values)?;
                // A placeholder that stands for nothing takes its key with it.
                if item.is_null() || !value.is_null() {
                    filled.insert(key.clone(), value);
                }
            }
            Value::Object(filled)
        }
        // A string that is one placeholder takes the type of its value.
        Value::String(text) => match split(text) {
            Some(("", name, "")) => value_of(name, values)?,
            _ => fill_text(text, values)?.into(),
        },
        other => other.clone(),
    })
}

pub(crate) fn fill_text(mut text: &str, values: Values) -> Result<String, Failure> {
    let mut filled = String::new();
    while let Some((before, name, after)) = split(text) {
        filled += before;
        push_text(&value_of(name, values)?, &mut filled);
        text = after;
    }
    Ok(filled + text)
}

/// The names of the placeholders in a text.
pub(super) fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(split(text), |(_, _, after)| split(after)).map(|(_, name, _)| name)
}

fn value_of(name: &str, values: Values) -> Result<Value, Failure> {
    values(name).ok_or_else(|| Failure::Unsupported(format!("it showed no `{name}`")))
}

/// The text before the first placeholder, its name, and the text after it.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = split_at_pair(text, b'{')?;
    let (name, after) = split_at_pair(rest, b'}')?;
    Some((before, name.trim(), after))
}

/// As `split_once`, which takes longer to set up its search than this takes on a short text.
fn split_at_pair(text: &str, brace: u8) -> Option<(&str, &str)> {
    let at = text
        .as_bytes()
        .array_windows()
        .position(|&pair| pair == [brace; 2])?;
    Some((&text[..at], &text[at + 2..]))
}

pub(crate) fn push_text(value: &Value, out: &mut String) {
    match value {
        Value::String(text) => out.push_str(text),
        Value::Array(items) => items.iter().for_each(|item| push_text(item, out)),
        Value::Null => {}
        other => out.push_str(&other.to_string()),
    }
}
