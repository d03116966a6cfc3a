//! Fills in the keys of an object that a schema leaves open, from the words that describe it.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value, json};

use super::words::{ANCHOR, END, HASH, OPERATION, PATH, PAYLOAD, RANGE, START, TOKEN, Words};

/// Each key multiplies the guesses.
const MOST_KEYS: usize = 10;

/// A word that is set off as a key: quoted, in front of a colon or a type, or listed between braces.
static KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"["'`]([a-z]\w*)["'`]|\b([a-z]\w*)\??(?::| \()|[{,] *([a-z]\w*)\??\b"#)
        .expect("the pattern is valid")
});

/// The schema, with properties for each argument that is a list of any objects, as Python's `list[dict]` gives.
pub(super) fn with_keys_from_prose(schema: &Value, description: &str) -> Value {
    let mut schema = schema.clone();
    let Some(Value::Object(arguments)) = schema.get_mut("properties") else {
        return schema;
    };
    let names: Vec<_> = arguments.keys().cloned().collect();
    for argument in arguments.values_mut() {
        let items = &argument["items"];
        let is_open =
            items["type"] == "object" && items["properties"].as_object().is_none_or(Map::is_empty);
        if is_open {
            let prose = format!(
                "{} {description}",
                argument["description"].as_str().unwrap_or_default()
            );
            argument["items"]["properties"] = keys_in(&prose, &names).into();
        }
    }
    schema
}

fn keys_in(prose: &str, arguments: &[String]) -> Map<String, Value> {
    let mut keys = Map::new();
    for found in KEY.captures_iter(prose) {
        let Some(key) = found
            .iter()
            .skip(1)
            .flatten()
            .next()
            .map(|key| key.as_str())
        else {
            continue;
        };
        let words = Words::of(key);
        let is_of_an_edit = words.has_any(&[
            OPERATION, PATH, START, END, ANCHOR, RANGE, HASH, TOKEN, PAYLOAD,
        ]);
        // Such as `insert_after`, which is a value of the key that names the operation.
        let is_an_operation = words.has("replace insert delete");
        if is_of_an_edit
            && !is_an_operation
            && !arguments.iter().any(|name| name == key)
            && keys.len() < MOST_KEYS
        {
            keys.insert(
                key.to_owned(),
                json!({"description": if words.has(OPERATION) { prose } else { "" }}),
            );
        }
    }
    keys
}
