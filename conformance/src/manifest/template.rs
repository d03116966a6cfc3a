//! Fills the placeholders of a manifest's templates. There is no logic in them, and values are never scanned again.

use hashlab_yaml::{Invalid, unknown};
use serde_json::{Value, json};

use crate::subject::manifest::CallTemplate;
use crate::subject::{Call, Failure, Manifest};

type Values<'a> = &'a dyn Fn(&str) -> Option<Value>;

const OF_AN_EDIT: [&str; 13] = [
    "path",
    "file_hash",
    "file",
    "start",
    "end",
    "start_row",
    "end_row",
    "start_number",
    "end_number",
    "lines",
    "text",
    "ended_text",
    "old_text",
];
const OF_A_COMMAND: [&str; 5] = ["workspace", "tools", "adapters", "here", "platform"];

pub(super) fn call(template: &CallTemplate, values: Values) -> Result<Call, Failure> {
    let as_text = |part: &Option<Value>| {
        let filled = part.as_ref().map(|part| fill(part, values)).transpose()?;
        Ok::<_, Failure>(filled.map(|value| {
            if let Value::String(text) = value {
                text
            } else {
                value.to_string()
            }
        }))
    };
    // The connection knows where the temporary file will be.
    let arguments = fill(&template.arguments, &|name| {
        if name == "file" {
            Some(json!("{{file}}"))
        } else {
            values(name)
        }
    })?;
    Ok(Call {
        tool: template.tool.clone(),
        arguments,
        stdin: as_text(&template.stdin)?,
        file: as_text(&template.file)?,
    })
}

pub(super) fn fill(template: &Value, values: Values) -> Result<Value, Failure> {
    let value = |name: &str| {
        values(name.trim()).ok_or_else(|| Failure::Unsupported(format!("it showed no `{name}`")))
    };
    Ok(match template {
        Value::Array(items) => items
            .iter()
            .map(|item| fill(item, values))
            .collect::<Result<_, _>>()?,
        Value::Object(fields) => Value::Object(
            fields
                .iter()
                .map(|(key, item)| Ok((key.clone(), fill(item, values)?)))
                .collect::<Result<_, Failure>>()?,
        ),
        Value::String(text) => match split(text) {
            Some(("", name, "")) => value(name)?,
            _ => {
                let (mut filled, mut rest) = (String::new(), text.as_str());
                while let Some((before, name, after)) = split(rest) {
                    filled += before;
                    push_text(&value(name)?, &mut filled);
                    rest = after;
                }
                (filled + rest).into()
            }
        },
        other => other.clone(),
    })
}

/// The text before the first placeholder, its name, and the text after it.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once("{{")?;
    rest.split_once("}}")
        .map(|(name, after)| (before, name, after))
}

fn push_text(value: &Value, out: &mut String) {
    match value {
        Value::String(text) => out.push_str(text),
        Value::Array(items) => items.iter().for_each(|item| push_text(item, out)),
        other => out.push_str(&other.to_string()),
    }
}

/// Refuses a placeholder that nothing would fill.
pub(super) fn validate(manifest: &Manifest) -> Result<(), Invalid> {
    let batch = manifest.batch.as_ref();
    let parts: [(&str, Value, &[&str]); 10] = [
        ("command", json!(manifest.command), &OF_A_COMMAND),
        ("env", json!(manifest.env), &OF_A_COMMAND),
        ("folder", json!(manifest.folder), &OF_A_COMMAND),
        ("read.call", json!(manifest.read.call), &["path", "file"]),
        (
            "read.page",
            json!(manifest.read.page),
            &["skip", "first", "last", "count"],
        ),
        ("edit", json!(manifest.edit), &OF_AN_EDIT),
        (
            "batch.call",
            json!(batch.map(|batch| &batch.call)),
            &["path", "file_hash", "file", "edits"],
        ),
        (
            "batch.items",
            json!(batch.map(|batch| &batch.items)),
            &OF_AN_EDIT,
        ),
        ("write", json!(manifest.write), &["path", "content", "file"]),
        ("undo", json!(manifest.undo), &["path", "file"]),
    ];
    parts
        .into_iter()
        .try_for_each(|(key, part, known)| check(&part, known, key))
}

fn check(part: &Value, known: &[&str], key: &str) -> Result<(), Invalid> {
    match part {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .try_for_each(|(at, item)| check(item, known, &format!("{key}.{at}"))),
        Value::Object(fields) => fields
            .iter()
            .try_for_each(|(name, item)| check(item, known, &format!("{key}.{name}"))),
        Value::String(text) => {
            let mut names = std::iter::successors(split(text), |(_, _, after)| split(after))
                .map(|(_, name, _)| name.trim());
            let stranger = names.find(|name| !known.contains(name));
            stranger.map_or(Ok(()), |name| {
                Err(Invalid::new(
                    key,
                    unknown("placeholder", name, known.iter().copied()),
                ))
            })
        }
        _ => Ok(()),
    }
}
