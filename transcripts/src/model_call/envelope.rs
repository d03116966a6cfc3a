//! Finds a call's dialect, and the faults in its keys and their nesting.

use hashlab_corpus::{CallFault, Mistake, Slip};
use serde_json::Value;

use super::broken_json::kind_of_break;
use super::edits::{
    FILE_HASH_KEYS, OP_KEYS, PATH_KEYS, SEARCH_KEYS, TEXT_KEYS, edit_objects, first_string,
    is_anchor_key, list_of, path_of,
};
use super::patch::patch_text;
use super::sent_edit::{Object, Op, SentEdit, WRAPPERS};

/// Keys of related schemas, which none of the three dialects has.
const FOREIGN_KEYS: [&str; 7] = [
    "set_line",
    "replace_lines",
    "start_anchor",
    "end_anchor",
    "startRef",
    "remove_from",
    "ops",
];
const JSON_PUNCTUATION: [char; 5] = ['"', '{', '}', ',', ':'];

/// The dialect that a call is in, if it is one of the three. `native` is the original whose rows the model was shown.
pub fn dialect_of(arguments: &Value, native: Option<&'static str>) -> Option<&'static str> {
    let text = arguments.to_string();
    // The second form is a key inside a string of JSON.
    let has = |key: &str| {
        text.contains(&format!("\"{key}\":")) || text.contains(&format!("\"{key}\\\":"))
    };
    if patch_text(arguments).is_some() || FOREIGN_KEYS.into_iter().any(has) {
        return None;
    }
    if has("operation") && !has("edits") {
        return Some("hex");
    }
    if has("range") && has("edits") && !has("op") && !has("ref") {
        return Some("letter");
    }
    if has("pos") {
        return Some("hash");
    }
    // An agent may have a search-and-replace tool beside the one with anchors.
    let is_lone_search = !has("edits") && SEARCH_KEYS.into_iter().any(has);
    match native {
        _ if is_lone_search => None,
        Some("hex") => (has("filepath") || !has("edits")).then_some("hex"),
        other => other,
    }
}

fn slip(class: Mistake, call: CallFault) -> Option<Slip> {
    let mut slip = Slip::new(class);
    slip.call = Some(call);
    Some(slip)
}

/// A fault that it would be in any schema.
pub(super) fn certain_fault(arguments: &Value, dialect: Option<&str>) -> Option<Slip> {
    if patch_text(arguments).is_some() {
        return fault_of_patch(arguments);
    }
    let list = list_of(arguments);
    let Some(objects) = edit_objects(arguments) else {
        return match list.unwrap_or(arguments) {
            Value::String(text) if serde_json::from_str::<Value>(text).is_err() => {
                slip(Mistake::BrokenJson, kind_of_break(text))
            }
            Value::Null => slip(Mistake::MissingEdits, CallFault::NoEdits),
            _ => slip(Mistake::InventedSchema, CallFault::InventedKeys),
        };
    };
    if objects.is_empty() {
        return slip(Mistake::MissingEdits, CallFault::EmptyEdits);
    }
    if list.is_none() && objects[0].keys().all(|key| is_about_the_file(key)) {
        return slip(Mistake::MissingEdits, CallFault::NoEdits);
    }
    if let Some(fault) = objects.iter().find_map(syntax_in_string) {
        return slip(Mistake::SyntaxInString, fault);
    }
    let has_sound_edit = objects.iter().any(|edit| SentEdit::new(edit).is_some());
    let text_is_outside = list.is_some() && TEXT_KEYS.iter().any(|key| !arguments[key].is_null());
    for object in &objects {
        if is_wrongly_wrapped(object) || (text_is_outside && !has_any(object, &TEXT_KEYS)) {
            return slip(Mistake::WrongWrapper, CallFault::PayloadOutside);
        }
        if let Some(fault) = missing_part(object, has_sound_edit, dialect) {
            return Some(fault);
        }
    }
    missing_path(arguments, &objects)
}

fn fault_of_patch(arguments: &Value) -> Option<Slip> {
    let edits = SentEdit::all(arguments)?;
    if path_of(arguments).is_none() {
        return slip(Mistake::MissingPath, CallFault::NoPath);
    }
    if edits.iter().any(|edit| edit.lines.is_none()) {
        return slip(Mistake::MissingPayload, CallFault::NoPayload);
    }
    None
}

fn is_about_the_file(key: &str) -> bool {
    PATH_KEYS.contains(&key) || FILE_HASH_KEYS.contains(&key)
}

fn has_a_role(key: &str) -> bool {
    let roles: [&[&str]; 4] = [&OP_KEYS, &TEXT_KEYS, &SEARCH_KEYS, &WRAPPERS];
    is_anchor_key(key) || roles.iter().any(|keys| keys.contains(&key))
}

fn has_any(object: &Object, keys: &[&str]) -> bool {
    keys.iter().any(|&key| object.contains_key(key))
}

fn syntax_in_string(object: &Object) -> Option<CallFault> {
    let operation = first_string(object, &OP_KEYS).unwrap_or_default();
    if operation.contains(JSON_PUNCTUATION) {
        return Some(CallFault::SyntaxInOperation);
    }
    let is_in_key = object.keys().any(|key| key.contains(JSON_PUNCTUATION));
    is_in_key.then_some(CallFault::QuotedKey)
}

/// An operation's name holds no object, or shares its level with another edit or with its own fields.
fn is_wrongly_wrapped(object: &Object) -> bool {
    let is_replacement_text = |key: &str| key == "replace" && object.contains_key("search");
    let mut wrappers = object.iter().filter(|(key, value)| {
        WRAPPERS.contains(&key.as_str()) && !value.is_null() && !is_replacement_text(key)
    });
    let Some((_, first)) = wrappers.next() else {
        return false;
    };
    !first.is_object() || wrappers.next().is_some() || has_any(object, &TEXT_KEYS)
}

fn missing_part(object: &Object, has_sound_edit: bool, dialect: Option<&str>) -> Option<Slip> {
    let wrapped = WRAPPERS
        .iter()
        .find_map(|&name| object.get(name)?.as_object());
    let fields = wrapped.unwrap_or(object);
    let is_unknown = |key: &String| !has_a_role(key) && !is_about_the_file(key);
    let has_unknown_key = fields.keys().any(is_unknown);
    let has_text = has_any(fields, &TEXT_KEYS);
    let invented = slip(Mistake::InventedSchema, CallFault::InventedKeys);
    match SentEdit::new(object) {
        None if has_sound_edit && !fields.keys().any(|key| has_a_role(key)) => {
            slip(Mistake::WrongWrapper, CallFault::StrayItem)
        }
        None if has_unknown_key => invented,
        None if fields.keys().any(|key| is_anchor_key(key)) && has_text => {
            let is_empty = |value: &Value| {
                value.is_null() || value == "" || value.as_array().is_some_and(Vec::is_empty)
            };
            let mut anchors = fields.iter().filter(|(key, _)| is_anchor_key(key));
            if anchors.any(|(_, value)| is_empty(value)) || !has_any(fields, &["pos", "range"]) {
                slip(Mistake::MissingAnchor, CallFault::NoAnchor)
            } else {
                Some(Slip::new(Mistake::WrongType))
            }
        }
        None => slip(Mistake::MissingAnchor, CallFault::NoAnchor),
        Some(edit) if edit.lines.is_none() && has_unknown_key => invented,
        Some(edit) if edit.lines.is_none() => slip(Mistake::MissingPayload, CallFault::NoPayload),
        Some(edit) if dialect == Some("hex") && edit.start.is_none() => {
            slip(Mistake::MissingAnchor, CallFault::NoAnchor)
        }
        Some(_) => None,
    }
}

fn missing_path(arguments: &Value, objects: &[Object]) -> Option<Slip> {
    // These tools find the file by its anchors.
    let takes_no_path = objects
        .iter()
        .any(|object| has_any(object, &["remove_from", "direction"]));
    let has_path = PATH_KEYS.iter().any(|key| arguments[key].is_string());
    match path_of(arguments) {
        _ if has_path || takes_no_path => None,
        Some(_) => slip(Mistake::MissingPath, CallFault::PathInEdit),
        None => slip(Mistake::MissingPath, CallFault::NoPath),
    }
}

/// A fault that some tools put up with.
pub(super) fn possible_fault(arguments: &Value, dialect: Option<&str>) -> Option<Slip> {
    let list = list_of(arguments);
    if list.is_some_and(|list| !list.is_array()) {
        return slip(Mistake::WrongType, CallFault::EditsAsString);
    }
    let objects = edit_objects(arguments)?;
    if let Some(dialect) = dialect {
        if list.is_none() && dialect != "hex" {
            return Some(Slip::new(Mistake::WrongWrapper));
        }
        let fault = objects
            .iter()
            .find_map(|object| fault_in_dialect(object, dialect));
        if fault.is_some() {
            return fault;
        }
        let mut outer_keys = arguments.as_object()?.keys();
        if list.is_some() && outer_keys.any(|key| key != "edits" && !is_about_the_file(key)) {
            return slip(Mistake::ExtraKey, CallFault::Note);
        }
    }
    // Where a list of lines is wanted, a null in its place deletes.
    let is_needless = |(key, value): (&String, &Value)| value.is_null() && key != "lines";
    if objects.iter().flatten().any(is_needless) {
        return slip(Mistake::ExtraKey, CallFault::NullKey);
    }
    None
}

fn fault_in_dialect(object: &Object, dialect: &str) -> Option<Slip> {
    let edit = SentEdit::new(object)?;
    let operation = first_string(object, &["op", "operation"]);
    let (anchors, others): (&[&str], &[&str]) = match (dialect, operation.as_deref()) {
        ("letter", _) => (&["range"], &["lines"]),
        ("hash", Some("replace")) => (&["pos", "end"], &["op", "lines"]),
        ("hash", Some("append" | "prepend")) => (&["pos"], &["op", "lines"]),
        ("hex", Some("replace")) => (&["line"], &["operation", "new"]),
        ("hex", Some("replace_range")) => (&["start", "end"], &["operation", "new"]),
        ("hex", Some("insert_after")) => (&["after"], &["operation", "new"]),
        (_, None) if edit.search.is_none() => {
            return slip(Mistake::MissingOp, CallFault::NoOperation);
        }
        _ => return slip(Mistake::InventedSchema, CallFault::InventedKeys),
    };
    let has = |key: &str| object.get(key).is_some_and(|value| !value.is_null());
    if edit.search.is_some() || !others.iter().all(|&key| object.contains_key(key)) {
        return slip(Mistake::InventedSchema, CallFault::InventedKeys);
    }
    if edit.start.is_some() && !has(anchors[0]) {
        return slip(Mistake::WrongWrapper, CallFault::ForeignAnchorKey);
    }
    if dialect == "hex" && !anchors.iter().all(|key| has(key)) {
        return slip(Mistake::MissingAnchor, CallFault::NoAnchor);
    }
    if object.get("range").is_some_and(Value::is_string) {
        return slip(Mistake::WrongType, CallFault::AnchorAsString);
    }
    let is_wanted =
        |key: &str| anchors.contains(&key) || others.contains(&key) || PATH_KEYS.contains(&key);
    match object.iter().find(|(key, _)| !is_wanted(key)) {
        Some((_, Value::Null)) => slip(Mistake::ExtraKey, CallFault::NullKey),
        Some(_) => slip(Mistake::ExtraKey, CallFault::Note),
        None => None,
    }
}

/// What the hash dialect allows and some of its relatives do not.
pub(super) fn least_likely_fault(arguments: &Value) -> Option<Slip> {
    let objects = edit_objects(arguments)?;
    let has_string = |object: &Object| object.get("lines").is_some_and(Value::is_string);
    if objects.iter().any(has_string) {
        return slip(Mistake::WrongType, CallFault::LinesAsString);
    }
    let edits = SentEdit::all(arguments)?;
    let lacks_anchor = |edit: &SentEdit| edit.op != Op::Replace && edit.start.is_none();
    if edits.iter().any(lacks_anchor) && patch_text(arguments).is_none() {
        return slip(Mistake::MissingAnchor, CallFault::NoAnchor);
    }
    None
}
