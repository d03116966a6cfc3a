//! A logged call as it was sent, with placeholders for its anchors and with the file's name changed.

use hashlab_corpus::{Action, MAIN_FILE, Step};
use serde_json::Value;

use crate::finding::Finding;
use crate::model_call::{Fault, PATH_KEYS, View, is_anchor_key, path_of};
use crate::model_call::{code_with_placeholders, with_placeholders};

pub(super) fn step(finding: &Finding, dialect: &str, path: &str) -> Step {
    let Finding { call, view, .. } = finding;
    let mut arguments = call.arguments.clone();
    let own_key = if dialect == "hex" { "filepath" } else { "path" };
    rename_file(
        &mut arguments,
        path.rsplit('/').next().unwrap_or_default(),
        own_key,
    );
    put_placeholders(&mut arguments, false, view);
    let mut step = Step::from(match arguments {
        Value::String(not_json) => Action::RawCall(not_json),
        arguments => Action::Call(arguments),
    });

    if matches!(finding.fault, Fault::FalseRepair | Fault::FileBytes)
        && view.pattern.native == Some(dialect)
    {
        step.expect.sound = Some(true);
    }
    step
}

/// `is_code` says that a string here is the model's new text, in which only a leaked tag is replaced.
fn put_placeholders(value: &mut Value, is_code: bool, view: &View) {
    match value {
        Value::String(text) if is_code => *text = code_with_placeholders(text, view),
        Value::String(text) => {
            *text = with_placeholders(
                text,
                &view.rows,
                view.file_hashes.first().map(String::as_str),
            )
        }
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| put_placeholders(item, is_code, view)),
        Value::Object(fields) => {
            for (key, item) in fields {
                let holds_anchors = is_anchor_key(key) || key == "edits" || key.contains("hash");
                put_placeholders(item, !holds_anchors, view);
            }
        }
        _ => {}
    }
}

/// Calls the file `f.txt` wherever a path ends in its name. A host's own key for the path becomes the dialect's.
fn rename_file(value: &mut Value, name: &str, own_key: &str) {
    match value {
        Value::Array(items) => {
            for item in items.iter_mut().filter(|item| item.is_object()) {
                rename_file(item, name, own_key);
            }
        }
        Value::Object(fields) => {
            for (mut key, mut item) in std::mem::take(fields) {
                if key == "edits" {
                    rename_file(&mut item, name, own_key);
                } else if let Value::String(path) = &mut item
                    && PATH_KEYS.contains(&key.as_str())
                {
                    let renamed = if path.trim().ends_with(name) {
                        MAIN_FILE
                    } else {
                        "missing.txt"
                    };
                    *path = path.replacen(path.trim(), renamed, 1);
                    key = own_key.into();
                }
                fields.insert(key, item);
            }
        }
        Value::String(raw) => {
            if let Some(path) = path_of(&raw.as_str().into())
                && path.ends_with(name)
            {
                *raw = raw.replacen(&format!("\"{path}\""), &format!("\"{MAIN_FILE}\""), 1);
            }
        }
        _ => {}
    }
}
