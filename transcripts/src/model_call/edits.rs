//! What a call says, in any of the known schemas, taken at its word.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use super::sent_edit::Object;
use super::sent_edit::Op;
use super::sent_edit::SentEdit;
use super::sent_edit::WRAPPERS;
use super::{broken_json, patch};

pub const PATH_KEYS: [&str; 6] = [
    "path",
    "filepath",
    "file_path",
    "filePath",
    "file",
    "filename",
];
pub(crate) const FILE_HASH_KEYS: [&str; 4] = ["expected_file_hash", "hash", "fileRev", "file_hash"];
pub(super) const LIST_KEYS: [&str; 3] = ["edits", "operations", "ops"];
pub(super) const OP_KEYS: [&str; 4] = ["op", "operation", "type", "action"];
const START_KEYS: [&str; 12] = [
    "pos",
    "anchor",
    "start_anchor",
    "start",
    "startRef",
    "startLine",
    "line",
    "after",
    "afterLine",
    "from",
    "remove_from",
    "before",
];
const END_KEYS: [&str; 7] = [
    "end",
    "end_anchor",
    "endRef",
    "endLine",
    "end_line",
    "to",
    "remove_to",
];
pub(super) const TEXT_KEYS: [&str; 10] = [
    "lines",
    "new",
    "new_text",
    "newText",
    "new_string",
    "newString",
    "text",
    "content",
    "replacement",
    "replacement_lines",
];
pub(super) const SEARCH_KEYS: [&str; 5] =
    ["oldText", "old_text", "old_string", "oldString", "search"];

pub fn is_anchor_key(key: &str) -> bool {
    key == "range" || START_KEYS.contains(&key) || END_KEYS.contains(&key)
}

/// Whether these arguments would be an edit, whatever the tool is called.
pub fn is_shaped_like_edit(arguments: &Value) -> bool {
    let has = |key: &str| match arguments {
        Value::String(not_json) => not_json.contains(&format!("\"{key}\"")),
        _ => arguments.get(key).is_some(),
    };
    let has_any = |keys: &[&str]| keys.iter().any(|key| has(key));
    let has_place = has("range") || has_any(&START_KEYS) || has_any(&SEARCH_KEYS);
    let has_text = has_any(&TEXT_KEYS) && !arguments["lines"].is_number();
    let names_a_file = has_any(&PATH_KEYS) || has_any(&["remove_from", "anchor", "pos"]);
    let is_patch =
        patch::patch_text(arguments).is_some_and(|patch| !patch::paths_in_patch(patch).is_empty());
    let is_flat_edit = names_a_file && has_place && has_text;
    let is_hex_edit = has("filepath") && has("operation");
    has("edits") || has_any(&WRAPPERS[..4]) || is_patch || is_flat_edit || is_hex_edit
}

/// The path that a call names, wherever it has put it.
pub fn path_of(arguments: &Value) -> Option<String> {
    static IN_TEXT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:file_?)?[Pp]ath"\s*:\s*"([^"]*)""#).expect("the pattern is valid")
    });
    let edits = edit_objects(arguments).unwrap_or_default();
    for object in arguments.as_object().into_iter().chain(&edits) {
        if let Some(path) = first_string(object, &PATH_KEYS) {
            return Some(path);
        }
    }
    if let Some(patch) = patch::patch_text(arguments) {
        return patch::paths_in_patch(patch).into_iter().next();
    }
    if let Some([Value::String(only)]) = arguments["file_paths"].as_array().map(Vec::as_slice) {
        return Some(only.clone());
    }
    // The call may be text that is not valid JSON.
    let (_, [path]) = IN_TEXT.captures(arguments.as_str()?)?.extract();
    Some(path.into())
}

/// The hash or tag of the whole file that a call carries.
pub fn file_hash_of(arguments: &Value) -> Option<String> {
    match patch::patch_text(arguments) {
        Some(patch) => patch::tag(patch).map(String::from),
        None => first_string(arguments.as_object()?, &FILE_HASH_KEYS),
    }
}

pub(super) fn list_of(arguments: &Value) -> Option<&Value> {
    LIST_KEYS.iter().find_map(|key| arguments.get(key))
}

/// The objects that hold a call's edits, through any string of JSON.
pub(crate) fn edit_objects(arguments: &Value) -> Option<Vec<Object>> {
    let as_object = |edit: &Value| match edit.as_array().map(Vec::as_slice) {
        // pi-better-edit has three values in a row, with no keys.
        Some([from, to, text]) => json!({"remove_from": from, "remove_to": to, "new": text})
            .as_object()
            .cloned(),
        _ => edit.as_object().cloned(),
    };
    match list_of(arguments).unwrap_or(arguments) {
        Value::String(text) => match serde_json::from_str(text).ok()? {
            Value::String(_) => None,
            decoded => edit_objects(&decoded),
        },
        Value::Array(edits) => edits.iter().map(as_object).collect(),
        Value::Object(edit) => Some(vec![edit.clone()]),
        _ => None,
    }
}

impl SentEdit {
    /// Every edit of a call, or none if one of them says too little.
    pub fn all(arguments: &Value) -> Option<Vec<Self>> {
        let edits = match patch::patch_text(arguments) {
            Some(patch) => patch::edits(patch)?,
            None => {
                let objects = edit_objects(arguments)?;
                objects.iter().map(Self::new).collect::<Option<_>>()?
            }
        };
        (!edits.is_empty()).then_some(edits)
    }

    /// The edits that can be made out in a call, however its brackets and levels are broken.
    pub(crate) fn made_out(arguments: &Value) -> Vec<Self> {
        let whole = Self::all(arguments).unwrap_or_default();
        let is_whole = !whole.is_empty() && whole.iter().all(|edit| edit.lines.is_some());
        if is_whole || patch::patch_text(arguments).is_some() {
            return whole;
        }
        let text = match list_of(arguments).unwrap_or(arguments) {
            Value::String(text) => text.clone(),
            _ => arguments.to_string(),
        };
        let objects = broken_json::objects_in(&text);
        let picked: Option<_> = objects.iter().map(Self::new).collect();
        picked.unwrap_or(whole)
    }

    pub(super) fn new(object: &Object) -> Option<Self> {
        let fields = Fields::of(object);
        let op = fields.op();
        let start = fields.start();
        let search = first_string(fields.object, &SEARCH_KEYS);
        if op == Op::Replace && start.is_none() && search.is_none() {
            return None;
        }
        let content = fields.content();
        let lines = match content {
            Some((key, content)) => Some(fields.lines(key, content)?),
            None if fields.deletes_without_content() => Some(Vec::new()),
            None => None,
        };
        let text = content
            .and_then(|(_, content)| content.as_str())
            .map(String::from);
        Some(Self {
            op,
            start,
            end: fields.end(),
            search,
            text,
            lines,
        })
    }

    pub fn anchors(&self) -> impl Iterator<Item = &str> {
        self.start.iter().chain(&self.end).map(String::as_str)
    }

    /// The other way to read a final newline: as a blank line if it ends a line here, and the reverse.
    pub(super) fn other_reading(&self) -> Self {
        let mut other = self.clone();
        if let Some(lines) = &mut other.lines {
            if lines.len() > 1 && lines.last().is_some_and(String::is_empty) {
                lines.pop();
            } else if self.text.as_ref().is_some_and(|text| text.ends_with('\n')) {
                lines.push(String::new());
            }
        }
        other
    }
}

/// The keys of one edit, and the name of its operation.
struct Fields<'a> {
    name: String,
    object: &'a Object,
}

impl<'a> Fields<'a> {
    fn of(object: &'a Object) -> Self {
        for name in WRAPPERS {
            if let Some(Value::Object(inner)) = object.get(name) {
                return Self {
                    name: name.into(),
                    object: inner,
                };
            }
        }
        let name = first_string(object, &OP_KEYS).unwrap_or_default();
        Self { name, object }
    }

    fn has(&self, key: &str) -> bool {
        self.anchor(&[key]).is_some()
    }

    fn op(&self) -> Op {
        let direction = first_string(self.object, &["direction"]);
        let is_named_by_key = ["", "insert"].contains(&self.name.as_str());
        match (self.name.as_str(), direction.as_deref()) {
            ("append" | "insert_after", _) | (_, Some("after")) => Op::After,
            ("prepend" | "insert_before", _) | (_, Some("before")) => Op::Before,
            _ if is_named_by_key && (self.has("after") || self.has("afterLine")) => Op::After,
            _ if is_named_by_key && self.has("before") => Op::Before,
            ("insert", _) => Op::After,
            _ => Op::Replace,
        }
    }

    /// The hex dialect's `replace`, which is of one line.
    fn is_line_replace(&self) -> bool {
        self.name == "replace"
            && self.object.contains_key("operation")
            && !self.object.contains_key("startRef")
    }

    /// Then that dialect ignores any other anchor that is sent with it.
    fn names_one_line(&self) -> bool {
        self.is_line_replace() && self.has("line")
    }

    /// In doompi's schema, a range with no content is a deletion.
    fn deletes_without_content(&self) -> bool {
        self.name.starts_with("delete") || (self.name.is_empty() && self.has("from"))
    }

    /// The first of these keys that holds an anchor. Some tools take a number, with or without a hash beside it.
    fn anchor(&self, keys: &[&str]) -> Option<String> {
        keys.iter().find_map(|&key| match self.object.get(key)? {
            Value::String(text) if !text.is_empty() => Some(text.clone()),
            Value::Number(number) => {
                let hash_key = if key == "end_line" {
                    "end_hash"
                } else {
                    "hash"
                };
                Some(match first_string(self.object, &[hash_key]) {
                    Some(hash) => format!("{number}:{hash}"),
                    None => number.to_string(),
                })
            }
            _ => None,
        })
    }

    fn start(&self) -> Option<String> {
        let preferred = match self.op() {
            _ if self.names_one_line() => self.anchor(&["line"]),
            Op::After => self.anchor(&["after"]),
            Op::Before => self.anchor(&["before"]),
            Op::Replace => None,
        };
        preferred
            .or_else(|| self.in_range(0))
            .or_else(|| self.anchor(&START_KEYS))
    }

    fn end(&self) -> Option<String> {
        if self.op() != Op::Replace || self.names_one_line() {
            return None;
        }
        self.in_range(1).or_else(|| self.anchor(&END_KEYS))
    }

    /// One of the two anchors in a `range`: a list in the letter dialect, and `A-B` in trueline's.
    fn in_range(&self, position: usize) -> Option<String> {
        let anchor = match self.object.get("range")? {
            Value::String(range) if self.object.contains_key("ref") => {
                range.split('-').nth(position)
            }
            Value::String(anchor) => (position == 0).then_some(anchor.as_str()),
            list => list.get(position)?.as_str(),
        };
        anchor.map(String::from)
    }

    /// The new text and its key. A null counts only if no other key has any.
    fn content(&self) -> Option<(&'static str, &'a Value)> {
        let beside_search = self.object.contains_key("search").then_some("replace");
        let keys = TEXT_KEYS.into_iter().chain(beside_search);
        let present = keys.filter_map(|key| Some((key, self.object.get(key)?)));
        present.min_by_key(|(_, content)| content.is_null())
    }

    /// None if the content is neither text nor a list of texts.
    fn lines(&self, key: &str, content: &Value) -> Option<Vec<String>> {
        let lines: Vec<&str> = match content {
            Value::Null => Vec::new(),
            Value::String(text) if key == "lines" => text.split('\n').collect(),
            Value::String(text) if text.is_empty() && self.is_line_replace() => vec![""],
            Value::String(text) => text.lines().collect(),
            Value::Array(items) => {
                let texts: Vec<_> = items.iter().map(Value::as_str).collect::<Option<_>>()?;
                texts
                    .into_iter()
                    .flat_map(|text| text.split('\n'))
                    .collect()
            }
            _ => return None,
        };
        Some(lines.into_iter().map(String::from).collect())
    }
}

/// The first of these keys that holds a string which is not empty.
pub(super) fn first_string(object: &Object, keys: &[&str]) -> Option<String> {
    let mut strings = keys.iter().filter_map(|&key| object.get(key)?.as_str());
    strings.find(|text| !text.is_empty()).map(String::from)
}
