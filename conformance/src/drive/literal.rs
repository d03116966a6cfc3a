//! Prepares a literal call: its placeholders take what the subject showed, and its paths move into the case's folder.

use hashlab_corpus::{Action, Placeholder, fill_placeholders, map_strings};
use serde_json::Value;

use super::{Driver, Seen};
use crate::subject::{Call, Failure};

impl Driver {
    /// `spell` gives the subject's spelling of a path of the case, and none for any other.
    pub(crate) fn literal_call(
        &self,
        action: &Action,
        reads: &Seen,
        spell: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Call, Failure> {
        let mut arguments = match action {
            Action::Call(arguments) => map_strings(arguments, &mut |text| {
                fill_placeholders(text, &mut |each| value(each, reads))
            })?,
            Action::RawCall(text) => {
                let escaped = |text: String| {
                    Value::from(text)
                        .to_string()
                        .strip_prefix('"')
                        .and_then(|rest| rest.strip_suffix('"'))
                        .map(String::from)
                };
                let text = fill_placeholders(text, &mut |each| {
                    value(each, reads).map(|text| escaped(text).unwrap_or_default())
                })?;
                serde_json::from_str(&text).unwrap_or(Value::String(text))
            }
            _ => return Err(Failure::unsupported("it has no such call")),
        };
        if !arguments.is_object() && !arguments.is_string() {
            arguments = arguments.to_string().into();
        }
        move_paths(&mut arguments, spell)?;
        let single = self.manifest.edit.replace.as_ref().or(self
            .manifest
            .edit
            .replace_line
            .as_ref());
        let template = self
            .manifest
            .batch
            .as_ref()
            .map(|batch| &batch.call)
            .or(single);
        Ok(Call {
            tool: template.map(|call| call.tool.clone()).unwrap_or_default(),
            arguments,
            ..Call::default()
        })
    }
}

fn value(placeholder: Placeholder, reads: &Seen) -> Result<String, Failure> {
    let row = placeholder
        .number()
        .map(|number| reads.row(number).ok_or(Failure::NoRow(number)))
        .transpose()?;
    let value = match (placeholder, row) {
        (Placeholder::Anchor(_), Some(row)) => Some(row.anchor),
        (Placeholder::Line(_), Some(row)) => Some(row.whole()),
        (Placeholder::Hash(_), Some(row)) => row.hash,
        (Placeholder::MiscasedHash(_), Some(row)) => row.hash.and_then(miscased),
        _ => reads.file_hash.clone(),
    };
    value.ok_or(Failure::unsupported("it shows no such hash"))
}

fn miscased(mut hash: String) -> Option<String> {
    let at = hash.rfind(|character: char| character.is_ascii_alphabetic())?;
    let flipped = char::from(hash.as_bytes()[at] ^ b' ');
    hash.replace_range(at..=at, flipped.encode_utf8(&mut [0; 4]));
    Some(hash)
}

/// Keeps whatever the model put around a path. One that leaves the folder is never sent, since the tool might follow it.
fn move_paths(value: &mut Value, spell: &dyn Fn(&str) -> Option<String>) -> Result<(), Failure> {
    let leaves = |path: &str| {
        path.starts_with(['/', '~', '\\', '@'])
            || path.contains(':')
            || path.split(['/', '\\']).any(|part| part == "..")
    };
    let refusal = || Err(Failure::unsupported("its path leaves the scratch folder"));
    match value {
        Value::Array(items) => items
            .iter_mut()
            .try_for_each(|item| move_paths(item, spell)),
        Value::Object(fields) => fields.iter_mut().try_for_each(|(key, item)| {
            let key = key.to_lowercase();
            let names_a_file =
                (key.contains("path") || key.contains("file")) && !key.contains("hash");
            let (true, Value::String(sent)) = (names_a_file, &mut *item) else {
                return move_paths(item, spell);
            };
            let bare = sent.trim().trim_start_matches("./");
            match spell(bare) {
                Some(spelled) if spelled.starts_with('/') => {
                    *sent = sent.replacen("./", "", 1).replacen(bare, &spelled, 1)
                }
                Some(spelled) => *sent = sent.replacen(bare, &spelled, 1),
                None if leaves(sent.trim()) => return refusal(),
                None => {}
            }
            Ok(())
        }),
        // A tool may decode a string of JSON, and find a path in that.
        Value::String(text) => {
            static INNER_PATH: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
                regex::Regex::new(
                    r#"(?is)^\s*[\[{].*(?:path|file)\w*\\*['"]\s*:\s*\\*['"](?:\s*[/~@]|[^'"]*(?:\.\.|\\))"#,
                )
                .expect("the pattern is valid")
            });
            if INNER_PATH.is_match(text) {
                refusal()
            } else {
                Ok(())
            }
        }
        _ => Ok(()),
    }
}
