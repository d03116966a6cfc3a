//! Rules that mend the shape of the arguments when it has one reading.

use serde_json::{Map, Value, json};

use super::{Builtin, Call, Hook, lenient_json};

type Object = Map<String, Value>;

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "json-string",
        "Decodes a list or an edit that was sent as a JSON string.",
        Hook::Arguments(json_string),
    ),
    Builtin(
        "lone-edit",
        "Puts a single edit where the dialect expects it.",
        Hook::Arguments(lone_edit),
    ),
    Builtin(
        "misplaced-option",
        "Moves the path or the file hash out of the list of edits.",
        Hook::Arguments(misplaced_option),
    ),
    Builtin(
        "path-spelling",
        "Reads the path under another tool's key, or with spaces around it.",
        Hook::Arguments(path_spelling),
    ),
    Builtin(
        "idle-field",
        "Drops a field that is null, empty, a comment or a copy of the content.",
        Hook::Arguments(idle_field),
    ),
    Builtin(
        "op-synonym",
        "Reads an operation under another tool's name for it.",
        Hook::Arguments(op_synonym),
    ),
    Builtin(
        "payload-type",
        "Reads new text as a string or a list, whichever the dialect lacks.",
        Hook::Arguments(payload_type),
    ),
    Builtin(
        "decorated-file-hash",
        "Reads a file hash through the label that it was shown with.",
        Hook::Arguments(decorated_file_hash),
    ),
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

/// Runs `repair` on the object of each edit.
fn each_edit(arguments: &mut Object, call: &Call, repair: impl Fn(&mut Object) -> bool) -> bool {
    match call.shape.edits {
        _ if !call.editing => false,
        None => repair(arguments),
        Some(key) => {
            let edits = arguments
                .get_mut(key)
                .and_then(Value::as_array_mut)
                .into_iter()
                .flatten();
            edits
                .filter_map(Value::as_object_mut)
                .fold(false, |changed, edit| changed | repair(edit))
        }
    }
}

fn decode(value: Option<&mut Value>) -> bool {
    let Some((decoded, value)) =
        value.and_then(|value| Some((lenient_json::parse(value.as_str()?)?, value)))
    else {
        return false;
    };
    *value = decoded;
    true
}

fn json_string(arguments: &mut Object, call: &Call) -> bool {
    let key = call.shape.edits.unwrap_or("edits");
    let mut changed = call.editing && decode(arguments.get_mut(key));
    for edit in arguments
        .get_mut(key)
        .and_then(Value::as_array_mut)
        .filter(|_| call.editing)
        .into_iter()
        .flatten()
    {
        changed |= decode(Some(edit));
    }
    // Where content may be a string, only the lines around it can show that it is a list.
    let lists = call
        .shape
        .anchors
        .iter()
        .filter(|_| call.shape.quotes_lines);
    let lists: Vec<_> = lists
        .chain((!call.shape.payload_string).then_some(&call.shape.payload))
        .collect();
    changed
        | each_edit(arguments, call, |edit| {
            lists
                .iter()
                .fold(false, |changed, &&key| changed | decode(edit.get_mut(key)))
        })
}

fn lone_edit(arguments: &mut Object, call: &Call) -> bool {
    let shape = call.shape;
    let has_payload = arguments.contains_key(shape.payload);
    match (
        shape.edits,
        arguments.get_mut(shape.edits.unwrap_or("edits")),
    ) {
        _ if !call.editing => return false,
        (Some(_), Some(edit @ Value::Object(_))) => *edit = json!([edit.take()]),
        (Some(key), None) if has_payload => {
            let is_option = |key: &str| PATH_KEYS.contains(&key) || shape.file_hash == Some(key);
            let (options, edit): (Object, Object) = std::mem::take(arguments)
                .into_iter()
                .partition(|(key, _)| is_option(key));
            *arguments = options;
            arguments.insert(key.into(), json!([edit]));
        }
        (None, Some(Value::Array(edits))) => {
            let [Value::Object(edit)] = &edits.clone()[..] else {
                return false;
            };
            if edit
                .iter()
                .any(|(key, value)| arguments.get(key).is_some_and(|other| other != value))
            {
                return false;
            }
            arguments.shift_remove("edits");
            arguments.extend(edit.clone());
        }
        _ => return false,
    }
    true
}

fn misplaced_option(arguments: &mut Object, call: &Call) -> bool {
    let Some(list) = call.shape.edits.filter(|_| call.editing) else {
        return false;
    };
    let mut changed = false;
    for key in PATH_KEYS.into_iter().chain(call.shape.file_hash) {
        let edits = arguments
            .get(list)
            .and_then(Value::as_array)
            .into_iter()
            .flatten();
        let mut values = edits.filter_map(|edit| edit.get(key));
        let Some(value) = values.next().cloned() else {
            continue;
        };
        if values
            .chain(arguments.get(key))
            .any(|other| *other != value)
        {
            continue;
        }
        if let Some(Value::Array(edits)) = arguments.get_mut(list) {
            edits.retain_mut(|edit| {
                edit.as_object_mut()
                    .is_none_or(|edit| edit.shift_remove(key).is_none() || !edit.is_empty())
            });
        }
        arguments.insert(key.into(), value);
        changed = true;
    }
    changed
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
    let meant = if call.editing && trimmed != path && !(call.exists)(path) && (call.exists)(trimmed)
    {
        trimmed
    } else {
        path
    };
    let (meant, keys) = (Value::from(meant), arguments.len());
    arguments.retain(|key, _| key == call.shape.path || !PATH_KEYS.contains(&key.as_str()));
    let had_other_keys = arguments.len() < keys;
    arguments.insert(call.shape.path.into(), meant.clone()) != Some(meant) || had_other_keys
}

fn idle_field(arguments: &mut Object, call: &Call) -> bool {
    let shape = call.shape;
    let as_text = |value: &Value| match value {
        Value::Array(lines) => lines
            .iter()
            .map(Value::as_str)
            .collect::<Option<Vec<_>>>()
            .map(|lines| lines.join("\n")),
        _ => value.as_str().map(String::from),
    };
    let tidy = |fields: &mut Object| {
        let (count, has_other_content) = (
            fields.len(),
            fields
                .keys()
                .any(|key| key != shape.payload && CONTENT_KEYS.contains(&key.as_str())),
        );
        let content = fields
            .get(shape.payload)
            .filter(|_| has_other_content)
            .and_then(as_text);
        fields.retain(|key, value| {
            let key = key.as_str();
            let is_comment = COMMENT_KEYS.contains(&key) && !shape.comments.contains(&key);
            let is_copy =
                CONTENT_KEYS.contains(&key) && content.is_some() && as_text(value) == content;
            let is_unused_anchor = shape
                .anchors
                .iter()
                .skip(usize::from(shape.edits.is_some()))
                .any(|&name| name == key)
                && *value == "";
            // A null payload is the dialect's to read: one takes it for a deletion.
            key == shape.payload || !(value.is_null() || is_comment || is_copy || is_unused_anchor)
        });
        fields.len() < count
    };
    tidy(arguments) | (shape.edits.is_some() && each_edit(arguments, call, tidy))
}

fn op_synonym(arguments: &mut Object, call: &Call) -> bool {
    let (shape, Some(key)) = (call.shape, call.shape.op) else {
        return false;
    };
    each_edit(arguments, call, |edit| {
        let Some(sent) = edit.get(key).and_then(Value::as_str) else {
            return false;
        };
        let name = sent.trim().to_lowercase().replace(['-', ' '], "_");
        let has_content = edit
            .get(shape.payload)
            .is_some_and(|content| ![json!(null), json!([]), json!("")].contains(content));
        let deletes = [
            "delete",
            "remove",
            "delete_line",
            "delete_lines",
            "delete_range",
        ]
        .contains(&name.as_str());
        let Some(&(_, meant)) = shape
            .synonyms
            .iter()
            .find(|(synonym, _)| *synonym == if deletes { "delete" } else { &name })
        else {
            return false;
        };
        if sent == meant || (deletes && has_content) {
            return false;
        }
        if deletes {
            edit.insert(
                shape.payload.into(),
                if shape.payload_list {
                    json!([])
                } else {
                    json!("")
                },
            );
        }
        edit.insert(key.into(), meant.into());
        true
    })
}

fn payload_type(arguments: &mut Object, call: &Call) -> bool {
    each_edit(arguments, call, |edit| {
        let Some(payload) = edit.get_mut(call.shape.payload) else {
            return false;
        };
        *payload = match &*payload {
            // Empty text could be one blank line or none.
            Value::String(text) if !call.shape.payload_string && !text.is_empty() => json!([text]),
            Value::Array(lines)
                if !call.shape.payload_list && call.shape.anchored && !lines.is_empty() =>
            {
                let Some(lines) = lines.iter().map(Value::as_str).collect::<Option<Vec<_>>>()
                else {
                    return false;
                };
                json!(lines.join("\n") + "\n")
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
    let length = call.format.file_hash(b"").map_or(0, |hash| hash.len());
    let bare = sent
        .trim()
        .trim_end_matches(']')
        .rsplit(['#', ':', ' '])
        .next()
        .unwrap_or_default()
        .to_owned();
    let changed = bare.len() == length && bare != *sent && length > 0;
    if changed {
        *sent = bare;
    }
    changed
}
