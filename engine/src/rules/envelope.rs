//! Rules that mend the shape of the arguments when it has one reading.

use serde_json::{Map, Value, json};

use super::{Builtin, Call, Hook, lenient_json};
use crate::dialect::Shape;

type Object = Map<String, Value>;

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "json-string",
        about: "Decodes a list or an edit that was sent as a JSON string.",
        hook: Hook::Arguments(json_string),
    },
    Builtin {
        name: "json-completion",
        about: "Decodes a list of edits in a JSON string whose brackets can be put right in just one way.",
        hook: Hook::Arguments(json_completion),
    },
    Builtin {
        name: "lone-edit",
        about: "Puts a single edit where the dialect expects it.",
        hook: Hook::Arguments(lone_edit),
    },
    Builtin {
        name: "misplaced-option",
        about: "Moves the path or the file hash out of the list of edits.",
        hook: Hook::Arguments(misplaced_option),
    },
    Builtin {
        name: "path-spelling",
        about: "Reads the path under another tool's key, or with spaces around it.",
        hook: Hook::Arguments(path_spelling),
    },
    Builtin {
        name: "idle-field",
        about: "Drops a field that is null, empty, a comment or a copy of the content.",
        hook: Hook::Arguments(idle_field),
    },
    Builtin {
        name: "op-synonym",
        about: "Reads an operation under another tool's name for it.",
        hook: Hook::Arguments(op_synonym),
    },
    Builtin {
        name: "payload-type",
        about: "Reads new text as a string or a list, whichever the dialect lacks.",
        hook: Hook::Arguments(payload_type),
    },
    Builtin {
        name: "decorated-file-hash",
        about: "Reads a file hash through the label that it was shown with.",
        hook: Hook::Arguments(decorated_file_hash),
    },
];

const PATH_KEYS: [&str; 6] = [
    "path",
    "filepath",
    "file_path",
    "filePath",
    "file",
    "filename",
];
const CONTENT_KEYS: [&str; 8] = [
    "lines",
    "new",
    "content",
    "text",
    "newText",
    "new_text",
    "new_string",
    "replacement",
];
const COMMENT_KEYS: [&str; 7] = [
    "intent",
    "rationale",
    "description",
    "reason",
    "comment",
    "explanation",
    "note",
];

const DELETE_NAMES: [&str; 5] = [
    "delete",
    "remove",
    "delete_line",
    "delete_lines",
    "delete_range",
];
/// Where a model puts a list of edits, even in a dialect that has none.
const USUAL_LIST_KEY: &str = "edits";

/// Runs `repair` on the object of each edit.
fn each_edit(arguments: &mut Object, call: &Call, repair: impl Fn(&mut Object) -> bool) -> bool {
    if !call.editing {
        return false;
    }
    let Some(key) = call.shape.edits else {
        return repair(arguments);
    };
    let mut changed = false;
    if let Some(Value::Array(edits)) = arguments.get_mut(key) {
        for edit in edits.iter_mut().filter_map(Value::as_object_mut) {
            changed |= repair(edit);
        }
    }
    changed
}

/// Replaces a string that holds JSON by its value.
fn decode(value: &mut Value) -> bool {
    let Some(decoded) = value.as_str().and_then(lenient_json::parse) else {
        return false;
    };
    *value = decoded;
    true
}

fn json_string(arguments: &mut Object, call: &Call) -> bool {
    if !call.editing {
        return false;
    }
    let shape = call.shape;
    let mut changed = false;
    if let Some(edits) = arguments.get_mut(shape.edits.unwrap_or(USUAL_LIST_KEY)) {
        changed |= decode(edits);
        for edit in edits.as_array_mut().into_iter().flatten() {
            changed |= decode(edit);
        }
    }
    changed |= each_edit(arguments, call, |edit| decode_lists(edit, shape));
    changed
}

fn json_completion(arguments: &mut Object, call: &Call) -> bool {
    if call.editing
        && let Some(edits) = arguments.get_mut(call.shape.edits.unwrap_or(USUAL_LIST_KEY))
        && let Some(completed) = edits.as_str().and_then(lenient_json::complete)
    {
        *edits = completed;
        return true;
    }
    false
}

/// Decodes the fields of an edit that can only be lists.
fn decode_lists(edit: &mut Object, shape: &Shape) -> bool {
    let mut changed = false;
    for (key, value) in edit {
        let is_pair_of_rows = shape.quotes_lines && shape.anchors.contains(&key.as_str());
        // Where content may be a string, only the lines around it can show that it is a list.
        let is_list_of_lines = key == shape.payload && !shape.payload_string;
        if is_pair_of_rows || is_list_of_lines {
            changed |= decode(value);
        }
    }
    changed
}

fn lone_edit(arguments: &mut Object, call: &Call) -> bool {
    if !call.editing {
        return false;
    }
    match call.shape.edits {
        Some(list_key) => put_edit_in_list(arguments, list_key, call.shape),
        None => take_edit_from_list(arguments),
    }
}

fn put_edit_in_list(arguments: &mut Object, list_key: &str, shape: &Shape) -> bool {
    if let Some(edits) = arguments.get_mut(list_key) {
        let is_one_edit = edits.is_object();
        if is_one_edit {
            *edits = json!([edits.take()]);
        }
        return is_one_edit;
    }
    if !arguments.contains_key(shape.payload) {
        return false;
    }
    let is_option = |key: &str| PATH_KEYS.contains(&key) || shape.file_hash == Some(key);
    let (options, edit): (Object, Object) = std::mem::take(arguments)
        .into_iter()
        .partition(|(key, _)| is_option(key));
    *arguments = options;
    arguments.insert(list_key.into(), json!([edit]));
    true
}

fn take_edit_from_list(arguments: &mut Object) -> bool {
    let Some(Value::Array(edits)) = arguments.get(USUAL_LIST_KEY) else {
        return false;
    };
    let [Value::Object(edit)] = &edits[..] else {
        return false;
    };
    let disagrees =
        |(key, value): (&String, &Value)| arguments.get(key).is_some_and(|other| other != value);
    if edit.iter().any(disagrees) {
        return false;
    }
    let edit = edit.clone();
    arguments.shift_remove(USUAL_LIST_KEY);
    arguments.extend(edit);
    true
}

fn misplaced_option(arguments: &mut Object, call: &Call) -> bool {
    let mut changed = false;
    if call.editing
        && let Some(list_key) = call.shape.edits
    {
        for key in PATH_KEYS.into_iter().chain(call.shape.file_hash) {
            changed |= move_out_of_list(arguments, list_key, key);
        }
    }
    changed
}

/// Moves `key` from the edits to the call, if all that have it agree on its value.
fn move_out_of_list(arguments: &mut Object, list_key: &str, key: &str) -> bool {
    let Some(Value::Array(edits)) = arguments.get(list_key) else {
        return false;
    };
    let mut values = edits.iter().filter_map(|edit| edit.get(key));
    let Some(value) = values.next().cloned() else {
        return false;
    };
    if values
        .chain(arguments.get(key))
        .any(|other| *other != value)
    {
        return false;
    }
    if let Some(Value::Array(edits)) = arguments.get_mut(list_key) {
        edits.retain_mut(|edit| {
            let Value::Object(edit) = edit else {
                return true;
            };
            let held_only_the_option = edit.shift_remove(key).is_some() && edit.is_empty();
            !held_only_the_option
        });
    }
    arguments.insert(key.into(), value);
    true
}

fn path_spelling(arguments: &mut Object, call: &Call) -> bool {
    let mut given = PATH_KEYS
        .iter()
        .filter_map(|&key| arguments.get(key))
        .filter(|value| !value.is_null());
    let Some(Value::String(path)) = given.next() else {
        return false;
    };
    if given.any(|other| other != path) {
        return false;
    }
    let trimmed = path.trim();
    let has_stray_spaces =
        call.editing && trimmed != path && !(call.exists)(path) && (call.exists)(trimmed);
    let meant = Value::from(if has_stray_spaces { trimmed } else { path });

    let key_count = arguments.len();
    arguments.retain(|key, _| key == call.shape.path || !PATH_KEYS.contains(&key.as_str()));
    let had_other_keys = arguments.len() < key_count;
    let sent = arguments.insert(call.shape.path.into(), meant.clone());
    had_other_keys || sent != Some(meant)
}

fn idle_field(arguments: &mut Object, call: &Call) -> bool {
    let mut changed = drop_idle_fields(arguments, call.shape);
    if call.shape.edits.is_some() {
        changed |= each_edit(arguments, call, |edit| drop_idle_fields(edit, call.shape));
    }
    changed
}

fn drop_idle_fields(fields: &mut Object, shape: &Shape) -> bool {
    let is_other_content_key = |key: &str| key != shape.payload && CONTENT_KEYS.contains(&key);
    // Joining a long payload is costly, so it is done only if there may be a copy to compare it with.
    let may_have_copy = fields.keys().any(|key| is_other_content_key(key));
    let content = if may_have_copy {
        fields.get(shape.payload).and_then(as_text)
    } else {
        None
    };

    let field_count = fields.len();
    fields.retain(|key, value| {
        let key = key.as_str();
        // A null payload is the dialect's to read: one takes it for a deletion.
        if key == shape.payload {
            return true;
        }
        let is_comment = COMMENT_KEYS.contains(&key) && !shape.comments.contains(&key);
        let is_copy = is_other_content_key(key) && content.is_some() && as_text(value) == content;
        let is_unused_anchor = *value == "" && optional_anchor_keys(shape).contains(&key);
        !(value.is_null() || is_comment || is_copy || is_unused_anchor)
    });
    fields.len() < field_count
}

/// The anchor keys that an edit may have no use for.
///
/// Where a call has a list of edits, they all share the first key, and an empty value there is the dialect's to read.
/// Where a call is one edit, each operation has keys of its own, and models fill in the others with empty strings.
fn optional_anchor_keys(shape: &Shape) -> &'static [&'static str] {
    match shape.anchors {
        [_shared, others @ ..] if shape.edits.is_some() => others,
        all => all,
    }
}

/// A string, or a list of strings joined by newlines.
fn as_text(value: &Value) -> Option<String> {
    if let Value::Array(lines) = value {
        let lines: Option<Vec<_>> = lines.iter().map(Value::as_str).collect();
        return Some(lines?.join("\n"));
    }
    value.as_str().map(String::from)
}

fn op_synonym(arguments: &mut Object, call: &Call) -> bool {
    let Some(op_key) = call.shape.op else {
        return false;
    };
    each_edit(arguments, call, |edit| rename_op(edit, op_key, call.shape))
}

fn rename_op(edit: &mut Object, op_key: &str, shape: &Shape) -> bool {
    let Some(Value::String(sent)) = edit.get(op_key) else {
        return false;
    };
    let name = sent.trim().to_lowercase().replace(['-', ' '], "_");
    let deletes = DELETE_NAMES.contains(&name.as_str());
    let name = if deletes { "delete" } else { &name };
    let Some(&(_, meant)) = shape.synonyms.iter().find(|(synonym, _)| *synonym == name) else {
        return false;
    };
    if sent == meant {
        return false;
    }
    if deletes {
        let empty_values = [json!(null), json!([]), json!("")];
        if edit
            .get(shape.payload)
            .is_some_and(|content| !empty_values.contains(content))
        {
            return false;
        }
        let no_lines = if shape.payload_list {
            json!([])
        } else {
            json!("")
        };
        edit.insert(shape.payload.into(), no_lines);
    }
    edit.insert(op_key.into(), meant.into());
    true
}

fn payload_type(arguments: &mut Object, call: &Call) -> bool {
    let shape = call.shape;
    each_edit(arguments, call, |edit| {
        let Some(payload) = edit.get_mut(shape.payload) else {
            return false;
        };
        // Empty text could be one blank line or none, so neither that nor an empty list is converted.
        *payload = match &*payload {
            Value::String(text) if !shape.payload_string && !text.is_empty() => json!([text]),
            Value::Array(lines) if !shape.payload_list && shape.anchored && !lines.is_empty() => {
                let Some(text) = as_text(payload) else {
                    return false;
                };
                json!(text + "\n")
            }
            _ => return false,
        };
        true
    })
}

fn decorated_file_hash(arguments: &mut Object, call: &Call) -> bool {
    let Some(Value::String(sent)) = call.shape.file_hash.and_then(|key| arguments.get_mut(key))
    else {
        return false;
    };
    let Some(sample) = call.format.file_hash(b"") else {
        return false;
    };
    let labelled = sent.trim().trim_end_matches(']');
    let bare = labelled.rsplit(['#', ':', ' ']).next().unwrap_or_default();
    if bare.len() != sample.len() || bare == sent {
        return false;
    }
    *sent = bare.to_owned();
    true
}
