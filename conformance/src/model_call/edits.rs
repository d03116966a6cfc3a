//! What a call says, in any of the known schemas, taken at its word.

use serde_json::{Map, Value};

pub(crate) const PATH_KEYS: [&str; 6] = [
    "path",
    "filepath",
    "file_path",
    "filePath",
    "file",
    "filename",
];
const START_KEYS: [&str; 9] = [
    "pos",
    "anchor",
    "start_anchor",
    "start",
    "line",
    "after",
    "from",
    "remove_from",
    "before",
];
const END_KEYS: [&str; 4] = ["end", "end_anchor", "to", "remove_to"];
const TEXT_KEYS: [&str; 9] = [
    "lines",
    "new",
    "new_text",
    "newText",
    "new_string",
    "text",
    "content",
    "replacement",
    "replacement_lines",
];
const SEARCH_KEYS: [&str; 4] = ["oldText", "old_text", "old_string", "search"];
/// Schemas in which an edit is an object under the name of its operation.
const WRAPPERS: [&str; 5] = [
    "set_line",
    "replace_lines",
    "insert_after",
    "insert_before",
    "replace",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Op {
    Replace,
    After,
    Before,
}

/// One edit of a call.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct SentEdit {
    pub(crate) op: Op,
    pub(crate) start: Option<String>,
    pub(crate) end: Option<String>,
    /// The text to find, in place of anchors.
    pub(crate) search: Option<String>,
    /// The new text as it was sent, if it was one string.
    pub(super) text: Option<String>,
    pub(crate) lines: Option<Vec<String>>,
}

type Object = Map<String, Value>;

/// The objects that hold a call's edits, through any string of JSON.
pub(crate) fn edit_objects(arguments: &Value) -> Option<Vec<Object>> {
    match arguments.get("edits").unwrap_or(arguments) {
        Value::String(text) => match serde_json::from_str(text).ok()? {
            Value::String(_) => None,
            decoded => edit_objects(&decoded),
        },
        Value::Array(edits) => edits.iter().map(|edit| edit.as_object().cloned()).collect(),
        Value::Object(edit) => Some(vec![edit.clone()]),
        _ => None,
    }
}

impl SentEdit {
    /// Every edit of a call, or none if one of them says too little.
    pub(crate) fn all(arguments: &Value) -> Option<Vec<Self>> {
        let objects = edit_objects(arguments)?;
        if objects.is_empty() {
            return None;
        }
        objects.iter().map(Self::new).collect()
    }

    fn new(object: &Object) -> Option<Self> {
        let fields = Fields::of(object);
        let op = fields.op();
        let start = fields.start();
        let search = first_string(fields.object, &SEARCH_KEYS);
        if op == Op::Replace && start.is_none() && search.is_none() {
            return None;
        }
        let content = TEXT_KEYS
            .iter()
            .find_map(|&key| Some((key, fields.object.get(key)?)));
        let lines = match content {
            Some((key, content)) => Some(fields.lines(key, content)?),
            None if fields.name.starts_with("delete") => Some(Vec::new()),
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
        let name = first_string(object, &["op", "operation", "type"]).unwrap_or_default();
        Self { name, object }
    }

    fn op(&self) -> Op {
        let direction = first_string(self.object, &["direction"]);
        match (self.name.as_str(), direction.as_deref()) {
            ("append" | "insert_after", _) | (_, Some("after")) => Op::After,
            ("prepend" | "insert_before", _) | (_, Some("before")) => Op::Before,
            _ => Op::Replace,
        }
    }

    /// The hex dialect's `replace`, which is of one line.
    fn is_line_replace(&self) -> bool {
        self.name == "replace" && self.object.contains_key("operation")
    }

    /// Then that dialect ignores any other anchor that is sent with it.
    fn names_one_line(&self) -> bool {
        self.is_line_replace() && self.object.contains_key("line")
    }

    fn start(&self) -> Option<String> {
        if self.names_one_line() {
            return first_string(self.object, &["line"]);
        }
        let preferred = if self.name == "insert_after" {
            first_string(self.object, &["after"])
        } else {
            self.in_range(0)
        };
        preferred.or_else(|| first_string(self.object, &START_KEYS))
    }

    fn end(&self) -> Option<String> {
        if self.op() != Op::Replace || self.names_one_line() {
            return None;
        }
        self.in_range(1)
            .or_else(|| first_string(self.object, &END_KEYS))
    }

    /// One of the two anchors in the letter dialect's `range`.
    fn in_range(&self, position: usize) -> Option<String> {
        self.object
            .get("range")?
            .get(position)?
            .as_str()
            .map(String::from)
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
fn first_string(object: &Object, keys: &[&str]) -> Option<String> {
    let mut strings = keys.iter().filter_map(|&key| object.get(key)?.as_str());
    strings.find(|text| !text.is_empty()).map(String::from)
}
