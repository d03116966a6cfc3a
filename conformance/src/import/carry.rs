//! Knows a call by its arguments, and carries one in a related schema to the nearest dialect.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::quote::{Op, PATH_KEYS, Sketch, items};

const EDIT_KEYS: [&str; 19] = [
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
    "patch",
    "input",
    "diff",
];

/// A call in one of the three dialects.
pub(super) struct Carried {
    pub(super) dialect: &'static str,
    pub(super) arguments: Value,
    /// Its keys were changed.
    pub(super) is_ported: bool,
}

pub(super) fn is_edit(arguments: &Value) -> bool {
    match arguments {
        Value::Object(fields) => {
            let has_lines = fields.get("lines").is_some_and(Value::is_array)
                && fields.keys().any(|key| key == "from" || key == "start");
            let is_patch = |key: &str| fields[key].as_str().is_some_and(|text| text.contains('\n'));
            has_lines
                || fields.keys().any(|key| {
                    if ["patch", "input", "diff"].contains(&key.as_str()) {
                        is_patch(key)
                    } else {
                        EDIT_KEYS.contains(&key.as_str())
                    }
                })
        }
        Value::String(text) => EDIT_KEYS
            .iter()
            .any(|key| text.contains(&format!("\"{key}\""))),
        _ => false,
    }
}

/// The path that a call names, wherever it has put it.
pub(super) fn path_of(arguments: &Value) -> Option<String> {
    static IN_TEXT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:file_?)?[Pp]ath"\s*:\s*"([^"]*)""#).expect("the pattern is valid")
    });
    let holders = arguments
        .as_object()
        .cloned()
        .into_iter()
        .chain(items(arguments).into_iter().flatten());
    let mut paths = holders
        .flat_map(|fields| PATH_KEYS.map(|key| fields.get(key)?.as_str().map(String::from)))
        .flatten();
    paths
        .next()
        .or_else(|| Some(IN_TEXT.captures(arguments.as_str()?)?[1].to_owned()))
}

/// `native` is the original whose rows the model was shown, if it was one. A call to that is kept as it is.
pub(super) fn carry(arguments: &Value, native: Option<&'static str>) -> Option<Carried> {
    let text = arguments.to_string();
    let has =
        |key: &str| text.contains(&format!("\"{key}\"")) || text.contains(&format!("\"{key}\\\""));
    let is_wrapped =
        has("set_line") || has("replace_lines") || has("start_anchor") || has("end_anchor");
    let as_it_is = |dialect| {
        Some(Carried {
            dialect,
            arguments: arguments.clone(),
            is_ported: false,
        })
    };
    match native {
        _ if has("operation") && !has("edits") => as_it_is("hex"),
        _ if has("range") && has("edits") && !has("op") => as_it_is("letter"),
        _ if has("pos") && !is_wrapped => as_it_is("hash"),
        Some("hex") if has("filepath") => as_it_is("hex"),
        Some(dialect @ ("hash" | "letter"))
            if !is_wrapped && !["input", "patch", "diff"].iter().any(|key| has(key)) =>
        {
            as_it_is(dialect)
        }
        _ => match Sketch::all(arguments)
            .filter(|sketches| sketches.iter().any(|sketch| sketch.search.is_none()))
        {
            Some(sketches) => Some(Carried {
                dialect: "hash",
                arguments: restage(arguments, &sketches),
                is_ported: true,
            }),
            // Its list of edits is broken in a way that any tool with such a list would share.
            None if has("edits") && !is_wrapped => as_it_is("hash"),
            None => None,
        },
    }
}

fn restage(arguments: &Value, sketches: &[Sketch]) -> Value {
    let edits: Value = sketches
        .iter()
        .map(|sketch| {
            let op = match sketch.op {
                Op::Replace => "replace",
                Op::After => "append",
                Op::Before => "prepend",
            };
            let fields = [
                ("op", json!(op)),
                ("pos", json!(sketch.start)),
                ("end", json!(sketch.end)),
                ("oldText", json!(sketch.search)),
                ("lines", json!(sketch.lines)),
            ];
            fields
                .into_iter()
                .filter(|(_, value)| !value.is_null())
                .collect::<Value>()
        })
        .collect();
    // A list that came as a string, or a lone edit, may be the very reason that it failed.
    let edits = match &arguments["edits"] {
        Value::String(_) => edits.to_string().into(),
        Value::Object(_) => edits[0].clone(),
        _ => edits,
    };
    [("path", json!(path_of(arguments))), ("edits", edits)]
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .collect()
}
