//! A logged call as it was sent, with placeholders for its anchors and with the file's name changed.

use hashlab_corpus::{Action, Edit, MAIN_FILE, Step};
use serde_json::Value;

use crate::finding::Finding;
use crate::model_call::{Fault, PATH_KEYS, View, is_anchor_key, path_of, readings};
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

    let result_of = |edits: &Vec<Edit>| Some(view.text.edited(edits)?.text());
    let mut accept = Vec::from_iter(
        finding
            .meant
            .as_ref()
            .and_then(|(edits, _)| result_of(edits)),
    );
    // An empty file has no final newline to keep or to lack.
    if let (0, Some(meant)) = (view.text.len(), accept.first()) {
        accept.push(meant.trim_end_matches('\n').to_owned());
    }
    // Where the log does not say which reading was meant, none is held against a tool.
    let mut others = readings(&call.arguments, view);
    if !accept.is_empty() {
        others = crate::model_call::readings_as_sent(&call.arguments, view);
    }
    for result in others.iter().filter_map(result_of) {
        if !accept.contains(&result) && !step.expect.as_sent.contains(&result) {
            step.expect.as_sent.push(result);
        }
    }
    step.expect.accept = Some(accept);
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
