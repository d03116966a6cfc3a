//! Prepares a literal call: its placeholders take what the subject showed, and its paths move into the case's folder.

use std::sync::LazyLock;

use hashlab_corpus::{Action, Placeholder, fill_placeholders, map_strings};
use regex::Regex;
use serde_json::Value;

use super::{Driver, Seen};
use crate::call::{Call, Failure};
use crate::manifest::{CallTemplate, Manifest};

/// Gives the subject's spelling of a path of the case, and none for any other.
type Spell<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A string of JSON with a path in it that leaves the folder. A tool may decode it, and follow that path.
static JSON_WITH_OUTSIDE_PATH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r#"(?is)^\s*[\[{].*(?:path|file)\w*\\*['"]\s*:\s*\\*['"](?:\s*[/~@]|[^'"]*(?:\.\.|\\))"#,
    )
    .expect("the pattern is valid")
});

impl Driver {
    pub fn literal_call(
        &self,
        action: &Action,
        reads: &Seen,
        spell: Spell,
    ) -> Result<Call, Failure> {
        let mut arguments = match action {
            Action::Call(arguments) => map_strings(arguments, &mut |text| {
                fill_placeholders(text, &mut |each| value(each, reads))
            })?,
            Action::RawCall(text) => {
                let text =
                    fill_placeholders(text, &mut |each| value(each, reads).map(escaped_for_json))?;
                serde_json::from_str(&text).unwrap_or(Value::String(text))
            }
            _ => return Err(Failure::unsupported("it has no such call")),
        };
        if !arguments.is_object() && !arguments.is_string() {
            arguments = arguments.to_string().into();
        }
        move_paths(&mut arguments, spell)?;
        if let Some(fields) = arguments.as_object_mut() {
            for (in_dialect, own) in &self.manifest.dialect_keys {
                if let Some(value) = fields.remove(in_dialect) {
                    fields.insert(own.clone(), value);
                }
            }
        }
        let own_call = main_edit_call(&self.manifest);
        Ok(Call {
            tool: own_call.map(|call| call.tool.clone()).unwrap_or_default(),
            arguments,
            ..Call::default()
        })
    }

    /// What to set, if literal calls have their path under a key that the subject's own edits do not use.
    pub fn advice_on_literal_calls(&self) -> Option<String> {
        let own_call = main_edit_call(&self.manifest)?;
        let own = own_call.path_key()?;
        let dialect = self.manifest.of_its_dialect()?;
        let foreign = main_edit_call(&dialect)?.path_key()?;
        if own_call.arguments[foreign] == "{{path}}"
            || self.manifest.dialect_keys.contains_key(foreign)
        {
            return None;
        }
        Some(format!(
            "literal calls send `{foreign}` and its own edits send `{own}`, so it may refuse them all unread. Set `dialect_keys: {{{foreign}: {own}}}`"
        ))
    }
}

/// The call that literal calls are addressed to.
fn main_edit_call(manifest: &Manifest) -> Option<&CallTemplate> {
    let batch = manifest.batch.as_ref().map(|batch| &batch.call);
    batch
        .or(manifest.edit.replace.as_ref())
        .or(manifest.edit.replace_line.as_ref())
}

/// The text as it would stand between the quotes of a JSON string.
fn escaped_for_json(text: String) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

fn value(placeholder: Placeholder, reads: &Seen) -> Result<String, Failure> {
    let row = |number: usize| reads.row(number).ok_or(Failure::NoRow(number));
    let value = match placeholder {
        Placeholder::Anchor(number) => Some(row(number)?.anchor),
        Placeholder::Line(number) => Some(row(number)?.whole()),
        Placeholder::Hash(number) => row(number)?.hash,
        Placeholder::MiscasedHash(number) => row(number)?.hash.and_then(miscased),
        _ => reads.token("file_hash", &[]).map(String::from),
    };
    value.ok_or(Failure::unsupported("it shows no such hash"))
}

/// The hash with the case of its last letter changed.
pub(super) fn miscased(mut hash: String) -> Option<String> {
    let at = hash.rfind(|character: char| character.is_ascii_alphabetic())?;
    let letter = &mut hash[at..=at];
    if letter.starts_with(char::is_uppercase) {
        letter.make_ascii_lowercase();
    } else {
        letter.make_ascii_uppercase();
    }
    Some(hash)
}

/// A path that leaves the folder is never sent, since the tool might follow it.
fn move_paths(value: &mut Value, spell: Spell) -> Result<(), Failure> {
    match value {
        Value::Array(items) => {
            for item in items {
                move_paths(item, spell)?;
            }
        }
        Value::Object(fields) => {
            for (key, item) in fields {
                match item {
                    Value::String(sent) if names_a_file(key) => move_path(sent, spell)?,
                    _ => move_paths(item, spell)?,
                }
            }
        }
        Value::String(text) if JSON_WITH_OUTSIDE_PATH.is_match(text) => return Err(outside()),
        _ => {}
    }
    Ok(())
}

/// Keeps whatever the model put around the path.
fn move_path(sent: &mut String, spell: Spell) -> Result<(), Failure> {
    let bare = sent.trim().trim_start_matches("./");
    match spell(bare) {
        Some(absolute) if absolute.starts_with('/') => {
            *sent = sent.replacen("./", "", 1).replacen(bare, &absolute, 1)
        }
        Some(relative) => *sent = sent.replacen(bare, &relative, 1),
        None if leaves_the_folder(sent.trim()) => return Err(outside()),
        None => {}
    }
    Ok(())
}

pub(super) fn names_a_file(key: &str) -> bool {
    let key = key.to_lowercase();
    (key.contains("path") || key.contains("file")) && !key.contains("hash")
}

fn leaves_the_folder(path: &str) -> bool {
    path.starts_with(['/', '~', '\\', '@'])
        || path.contains(':')
        || path.split(['/', '\\']).any(|part| part == "..")
}

fn outside() -> Failure {
    Failure::unsupported("its path leaves the scratch folder")
}
