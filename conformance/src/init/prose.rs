//! Fills in what a schema leaves open or leaves out, from the words that describe it.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value, json};

use super::words::{
    ANCHOR, EDITING, END, HASH, LIST_OF_EDITS, OLD_TEXT, OPERATION, PATH, PAYLOAD, RANGE, START,
    TOKEN, Words,
};

/// Each key multiplies the guesses.
const MOST_KEYS: usize = 10;

/// A word that is set off as a key: quoted, in front of a colon or a type, or listed between braces.
static KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"["'`]([a-z]\w*)["'`]|\b([a-z]\w*)\??(?::| \()|[{,] *([a-z]\w*)\??\b"#)
        .expect("the pattern is valid")
});

/// A list of objects with its name, as in `operations: [{"op": ...`.
static LIST_OF_OBJECTS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\b([a-z]\w*)["'`]?\s*[:=]?\s*`?\[\s*\{"#).expect("the pattern is valid")
});

static OBJECT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{[^{}]+\}").expect("the pattern is valid"));
static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(\w+)"\s*:\s*("[^"]*"|\[[^\]]*\]|[^,}]+)"#).expect("the pattern is valid")
});

/// A tuple, as in `[first anchor, last anchor, text]`.
static TUPLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[\[(]((?:[^\[\](){},]+,){1,4}[^\[\](){},]+)[\])]").expect("the pattern is valid")
});

/// The schema, with the lists that only the description names, and with a shape for the items of each list that has none.
pub(super) fn with_keys_from_prose(schema: &Value, description: &str) -> Value {
    let mut schema = schema.clone();
    add_unlisted_edits(&mut schema, description);
    let Some(Value::Object(arguments)) = schema.get_mut("properties") else {
        return schema;
    };
    let names: Vec<_> = arguments.keys().cloned().collect();
    for argument in arguments
        .values_mut()
        .filter(|argument| argument.is_object())
    {
        let prose = format!(
            "{} {description}",
            argument["description"].as_str().unwrap_or_default()
        );
        let items = &argument["items"];
        let is_an_open_object =
            items["type"] == "object" && items["properties"].as_object().is_none_or(Map::is_empty);
        let is_anything = argument["type"] == "array"
            && ["type", "anyOf", "oneOf", "$ref"]
                .iter()
                .all(|key| items.get(key).is_none())
            && !items.is_array();
        let mut shapes = shapes_of_examples(&prose, &names);
        if let Some(members) = members_in(&prose).filter(|_| is_anything && shapes.is_empty()) {
            argument["items"] = json!({"type": "array", "prefixItems": members});
        } else if is_an_open_object || (is_anything && prose.contains('{')) {
            shapes.push(json!({"type": "object", "properties": keys_in(&prose, &names)}));
            argument["items"] = json!({"anyOf": shapes});
        }
    }
    schema
}

/// A plugin may hook its host's edit, and tell of a list that takes the place of the host's own arguments.
fn add_unlisted_edits(schema: &mut Value, description: &str) -> Option<()> {
    let arguments = schema.get_mut("properties")?.as_object_mut()?;
    let mut names = LIST_OF_OBJECTS
        .captures_iter(description)
        .map(|found| found.extract::<1>().1[0]);
    let name = names.find(|name| Words::of(name).has(LIST_OF_EDITS))?;
    if arguments.contains_key(name)
        || arguments
            .values()
            .any(|argument| argument["type"] == "array")
    {
        return None;
    }
    arguments.insert(
        name.into(),
        json!({"type": "array", "items": {"type": "object"}}),
    );
    let required = schema.get_mut("required")?.as_array_mut()?;
    required
        .retain(|key| !Words::of(key.as_str().unwrap_or_default()).has_any(&[OLD_TEXT, PAYLOAD]));
    Some(())
}

/// A schema for each object that is written out, such as `{"do": "zap", "span": [first, last]}`.
fn shapes_of_examples(prose: &str, arguments: &[String]) -> Vec<Value> {
    let mut shapes = Vec::new();
    for object in OBJECT.find_iter(prose) {
        let mut properties = Map::new();
        for field in FIELD.captures_iter(object.as_str()) {
            let (_, [key, value]) = field.extract();
            let word = value.trim_matches('"');
            // The first value, if it is one word, most likely names the operation.
            let is_an_operation = (properties.is_empty() || Words::of(key).has(OPERATION))
                && word != value
                && word
                    .chars()
                    .all(|each| each.is_lowercase() || "_-".contains(each))
                && !Words::of(key).has_any(&[PATH, START, ANCHOR, RANGE, PAYLOAD]);
            let schema = match value {
                _ if is_an_operation => json!({"const": word}),
                list if list.starts_with('[') => {
                    json!({"type": "array", "items": {"type": "string"}})
                }
                _ => json!({"type": ["string", "integer"]}),
            };
            properties.insert(key.to_owned(), schema);
        }
        let is_a_whole_call = properties.keys().any(|key| arguments.contains(key));
        let shape = json!({"type": "object", "properties": properties});
        if properties.len() > 1 && !is_a_whole_call && !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    shapes
}

/// The schemas of the members of the first tuple that has a place for new text.
fn members_in(prose: &str) -> Option<Vec<Value>> {
    let tuples = TUPLE
        .captures_iter(prose)
        .map(|found| found.extract::<1>().1[0]);
    let tuple = tuples
        .into_iter()
        .find(|tuple| Words::of(tuple).has(PAYLOAD) || tuple.contains('"'))?;
    Some(
        tuple
            .split(',')
            .map(|member| json!({"description": member.trim()}))
            .collect(),
    )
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
        let is_an_operation = words.has(EDITING);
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
