//! Knows a call by its arguments, and converts one in a related schema to the nearest dialect.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::model_call::{Op, PATH_KEYS, SentEdit, edit_objects};

const EDIT_KEYS: [&str; 16] = [
    "edits",
    "operation",
    "op",
    "pos",
    "range",
    "anchor",
    "start_anchor",
    "remove_from",
    "set_line",
    "replace_lines",
    "insert_after",
    "oldText",
    "old_text",
    "old_string",
    "new",
    "new_text",
];
/// These hold an edit only if their text has several lines.
const PATCH_KEYS: [&str; 3] = ["patch", "input", "diff"];
/// Keys of related schemas, which none of the three dialects has.
const FOREIGN_KEYS: [&str; 4] = ["set_line", "replace_lines", "start_anchor", "end_anchor"];

/// A call in one of the three dialects.
pub(super) struct Converted {
    pub(super) dialect: &'static str,
    pub(super) arguments: Value,
    /// Its keys were changed.
    pub(super) is_ported: bool,
}

pub(super) fn is_edit(arguments: &Value) -> bool {
    match arguments {
        Value::Object(fields) => {
            let has = |key: &&str| fields.contains_key(*key);
            let has_lines = arguments["lines"].is_array() && ["from", "start"].iter().any(has);
            let is_patch = |key: &&str| {
                arguments[key]
                    .as_str()
                    .is_some_and(|text| text.contains('\n'))
            };
            has_lines || EDIT_KEYS.iter().any(has) || PATCH_KEYS.iter().any(is_patch)
        }
        Value::String(text) => {
            let mut keys = EDIT_KEYS.iter().chain(&PATCH_KEYS);
            keys.any(|key| text.contains(&format!("\"{key}\"")))
        }
        _ => false,
    }
}

/// The path that a call names, wherever it has put it.
pub(super) fn path_of(arguments: &Value) -> Option<String> {
    static IN_TEXT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:file_?)?[Pp]ath"\s*:\s*"([^"]*)""#).expect("the pattern is valid")
    });
    let edits = edit_objects(arguments).unwrap_or_default();
    for object in arguments.as_object().into_iter().chain(&edits) {
        for key in PATH_KEYS {
            if let Some(Value::String(path)) = object.get(key) {
                return Some(path.clone());
            }
        }
    }
    // The call may be text that is not valid JSON.
    let (_, [path]) = IN_TEXT.captures(arguments.as_str()?)?.extract();
    Some(path.into())
}

/// `native` is the original whose rows the model was shown, if it was one. A call to that is kept as it is.
pub(super) fn to_dialect(arguments: &Value, native: Option<&'static str>) -> Option<Converted> {
    let text = arguments.to_string();
    // The second form is a key inside a string of JSON.
    let has =
        |key: &str| text.contains(&format!("\"{key}\"")) || text.contains(&format!("\"{key}\\\""));
    let is_foreign = FOREIGN_KEYS.into_iter().any(has);
    let is_patch = PATCH_KEYS.into_iter().any(has);
    let unchanged = |dialect| {
        Some(Converted {
            dialect,
            arguments: arguments.clone(),
            is_ported: false,
        })
    };

    if has("operation") && !has("edits") {
        return unchanged("hex");
    }
    if has("range") && has("edits") && !has("op") {
        return unchanged("letter");
    }
    if has("pos") && !is_foreign {
        return unchanged("hash");
    }
    match native {
        Some("hex") if has("filepath") => return unchanged("hex"),
        Some(dialect @ ("hash" | "letter")) if !is_foreign && !is_patch => {
            return unchanged(dialect);
        }
        _ => {}
    }
    if let Some(edits) = SentEdit::all(arguments)
        && edits.iter().any(|edit| edit.search.is_none())
    {
        return Some(Converted {
            dialect: "hash",
            arguments: in_hash_dialect(arguments, &edits),
            is_ported: true,
        });
    }
    // Its list of edits is broken in a way that any tool with such a list would share.
    if has("edits") && !is_foreign {
        return unchanged("hash");
    }
    None
}

fn in_hash_dialect(arguments: &Value, sent: &[SentEdit]) -> Value {
    let mut edits = Vec::new();
    for edit in sent {
        let op = match edit.op {
            Op::Replace => "replace",
            Op::After => "append",
            Op::Before => "prepend",
        };
        edits.push(without_nulls(json!({
            "op": op,
            "pos": edit.start,
            "end": edit.end,
            "oldText": edit.search,
            "lines": edit.lines,
        })));
    }
    // A list that came as a string, or a lone edit, may be the very reason that it failed.
    let edits = match &arguments["edits"] {
        Value::String(_) => json!(edits).to_string().into(),
        Value::Object(_) => edits.remove(0),
        _ => json!(edits),
    };
    without_nulls(json!({"path": path_of(arguments), "edits": edits}))
}

fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
