//! What a call says, in any of the known schemas, taken at its word.

use hashlab_corpus::{Action, Anchors, Case, Change, Edit, MAIN_FILE, Span, Step, World, validate};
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
pub(crate) struct Sketch {
    pub(crate) op: Op,
    pub(crate) start: Option<String>,
    pub(crate) end: Option<String>,
    /// The text to find, in place of anchors.
    pub(crate) search: Option<String>,
    /// The new text as it was sent, if it was one string.
    text: Option<String>,
    pub(crate) lines: Option<Vec<String>>,
}

/// The objects that hold a call's edits, through any string of JSON.
pub(crate) fn items(arguments: &Value) -> Option<Vec<Map<String, Value>>> {
    match arguments.get("edits").unwrap_or(arguments) {
        Value::String(text) => items(
            &serde_json::from_str::<Value>(text)
                .ok()
                .filter(|inner| !inner.is_string())?,
        ),
        Value::Array(edits) => edits.iter().map(|edit| edit.as_object().cloned()).collect(),
        edit => Some(vec![edit.as_object()?.clone()]),
    }
}

impl Sketch {
    /// Every edit of a call, or none if one of them says too little.
    pub(crate) fn all(arguments: &Value) -> Option<Vec<Self>> {
        items(arguments)?
            .iter()
            .map(Self::new)
            .collect::<Option<Vec<_>>>()
            .filter(|edits| !edits.is_empty())
    }

    fn new(item: &Map<String, Value>) -> Option<Self> {
        let wrapped = WRAPPERS
            .iter()
            .find_map(|&name| Some((name, item.get(name)?.as_object()?)));
        let fields = wrapped.map_or(item, |(_, inner)| inner);
        let string = |keys: &[&str]| {
            keys.iter()
                .find_map(|&key| fields.get(key)?.as_str().filter(|text| !text.is_empty()))
                .map(String::from)
        };
        let name = wrapped
            .map(|(name, _)| name.to_owned())
            .or_else(|| string(&["op", "operation", "type"]))
            .unwrap_or_default();
        let op = match (name.as_str(), string(&["direction"]).as_deref()) {
            ("append" | "insert_after", _) | (_, Some("after")) => Op::After,
            ("prepend" | "insert_before", _) | (_, Some("before")) => Op::Before,
            _ => Op::Replace,
        };
        let end_of_range =
            |index: usize| fields.get("range")?.get(index)?.as_str().map(String::from);
        let (start, end) = match name.as_str() {
            "insert_after" => (string(&["after"]).or_else(|| string(&START_KEYS)), None),
            "replace" if fields.contains_key("operation") && fields.contains_key("line") => {
                (string(&["line"]), None)
            }
            _ => (
                end_of_range(0).or_else(|| string(&START_KEYS)),
                end_of_range(1).or_else(|| string(&END_KEYS)),
            ),
        };
        let content = TEXT_KEYS
            .iter()
            .find_map(|&key| Some((key, fields.get(key)?)));
        let one_line = name == "replace" && fields.contains_key("operation");
        let lines = match content {
            Some(("lines", Value::String(text))) => {
                Some(text.split('\n').map(String::from).collect())
            }
            Some((_, Value::String(text))) if text.is_empty() && one_line => {
                Some(vec![String::new()])
            }
            Some((_, Value::String(text))) => Some(text.lines().map(String::from).collect()),
            Some((_, Value::Null)) => Some(Vec::new()),
            Some((_, list)) => {
                let lines: Vec<String> = serde_json::from_value(list.clone()).ok()?;
                Some(
                    lines
                        .iter()
                        .flat_map(|line| line.split('\n'))
                        .map(String::from)
                        .collect(),
                )
            }
            None => name.starts_with("delete").then(Vec::new),
        };
        let text = content
            .and_then(|(_, content)| content.as_str())
            .map(String::from);
        let sketch = Self {
            op,
            start,
            end: end.filter(|_| op == Op::Replace),
            search: string(&SEARCH_KEYS),
            text,
            lines,
        };
        (sketch.start.is_some() || sketch.search.is_some() || op != Op::Replace).then_some(sketch)
    }

    /// The other way to read a final line break: as a blank line if it ends a line here, and the reverse.
    pub(crate) fn other_reading(&self) -> Self {
        let mut lines = self.lines.clone();
        match &mut lines {
            Some(lines) if lines.last().is_some_and(String::is_empty) && lines.len() > 1 => {
                drop(lines.pop())
            }
            Some(lines) if self.text.as_ref().is_some_and(|text| text.ends_with('\n')) => {
                lines.push(String::new())
            }
            _ => {}
        }
        Self {
            lines,
            ..self.clone()
        }
    }

    fn as_edit(&self, text: &str, line_of: &dyn Fn(&str) -> Option<usize>) -> Option<Edit> {
        let (lines, total) = (self.lines.clone()?, text.lines().count());
        let start = match &self.start {
            Some(anchor) => line_of(anchor)?,
            None if self.op == Op::After => total,
            None => 0,
        };
        let end = self.end.as_deref().map_or(Some(start), line_of)?;
        Some(match self.op {
            // One past the end is the empty row that some tools show after a final newline.
            _ if start == total + 1 => Edit::After(total, lines),
            Op::Replace => Edit::Replace(
                Span {
                    from: start,
                    to: if end == total + 1 { total } else { end },
                },
                lines,
            ),
            Op::Before if start > 0 => Edit::Before(start, lines),
            Op::Before | Op::After => Edit::After(start, lines),
        })
    }
}

/// The file that results from doing what the edits say to `text`, after `drift`. `line_of` places an anchor in `text`.
pub(crate) fn result_of(
    sketches: &[Sketch],
    text: &str,
    drift: &[Change],
    line_of: &dyn Fn(&str) -> Option<usize>,
) -> Option<String> {
    let searches = sketches
        .iter()
        .all(|sketch| sketch.search.is_some() && sketch.start.is_none());
    let edits = sketches
        .iter()
        .filter(|_| !searches)
        .map(|sketch| sketch.as_edit(text, line_of))
        .collect::<Option<_>>()?;
    let steps: Vec<Step> = vec![
        Action::Drift(drift.to_vec()).into(),
        Action::Edit(edits, Anchors::Read).into(),
    ];
    let case = Case::new("sketch", "sketch", text.into(), steps);
    let mut world = World::new(&case);
    world.read(MAIN_FILE);
    world.drift(MAIN_FILE, drift).ok()?;
    if searches {
        let now = String::from_utf8(world.now(MAIN_FILE)?.bytes().to_vec()).ok()?;
        return sketches.iter().try_fold(now, |text, sketch| {
            let (search, new) = (sketch.search.as_ref()?, sketch.text.as_ref()?);
            (text.matches(search).count() == 1).then(|| text.replacen(search, new, 1))
        });
    }
    validate(&case).ok()?;
    String::from_utf8(world.expect(&case.steps[1]).meant()?).ok()
}

impl Sketch {
    /// Every text that results from writing the call's own lines at a place that it names: by number, or by quotation.
    pub(crate) fn as_sent(
        arguments: &Value,
        text: &str,
        drift: &[Change],
        shown: &super::Shown,
    ) -> Vec<String> {
        let by_anchor = |anchor: &str| {
            shown
                .iter()
                .find(|(_, row)| anchor.split(&row.separator).next() == Some(&row.anchor))
                .map(|(number, _)| *number)
        };
        let by_number = |anchor: &str| {
            let digits = anchor
                .trim_start_matches([' ', '>', '+', '-', 'L'])
                .split(|each: char| !each.is_ascii_digit())
                .next();
            by_anchor(anchor).or_else(|| digits?.parse().ok())
        };
        let by_quotation = |anchor: &str| {
            let quoted = anchor
                .split_once(['|', '│'])
                .map(|(_, quoted)| quoted.trim());
            let mut lines = text
                .lines()
                .zip(1..)
                .filter(|(line, _)| Some(line.trim()) == quoted)
                .map(|(_, number)| number);
            lines
                .next()
                .filter(|_| lines.next().is_none())
                .or_else(|| by_number(anchor))
        };
        let Some(sketches) = Self::all(arguments) else {
            return Vec::new();
        };
        let readings = [sketches.iter().map(Self::other_reading).collect(), sketches];
        let places = [&by_number as &dyn Fn(&str) -> Option<usize>, &by_quotation];
        let mut results: Vec<_> = readings
            .iter()
            .flat_map(|reading| places.map(|line_of| result_of(reading, text, drift, line_of)))
            .flatten()
            .collect();
        results.sort();
        results.dedup();
        results
    }
}
