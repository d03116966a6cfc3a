//! Finds the rows in a reply that is JSON.

use hashlab_subject::drive::listed_rows;
use hashlab_subject::manifest::JsonRows;
use serde_json::Value;

/// A reply with its rows as lines of text, as the row patterns will meet it.
pub(super) fn spelled(list: Option<&JsonRows>, reply: &str) -> String {
    if let Some(rows) = list.and_then(|list| listed_rows(list, reply)) {
        return rows;
    }
    match serde_json::from_str(reply) {
        Ok(tree @ Value::Object(_)) if list.is_none() => {
            let strings: Vec<_> = leaves(&tree, "")
                .into_iter()
                .filter_map(|(_, leaf)| leaf.as_str())
                .collect();
            strings.join("\n")
        }
        _ => reply.to_owned(),
    }
}

/// Where a reply lists its rows, and a template that spells each as text. None if it has no such list.
pub(super) fn rows_in_json(reply: &str, lines: &[String]) -> Option<JsonRows> {
    let reply: Value = serde_json::from_str(reply).ok()?;
    let leaves = leaves(&reply, "");
    let holds = |leaf: &Value, line: &str| leaf.as_str().is_some_and(|text| text.contains(line));
    let pointer_to = |line: &str| {
        leaves
            .iter()
            .find(|(_, leaf)| holds(leaf, line))
            .map(|(pointer, _)| pointer)
    };
    let first = pointer_to(&lines[0])?;
    let second = pointer_to(&lines[1])?;
    // The two pointers differ only in the index of the row.
    let differs_at = first
        .bytes()
        .zip(second.bytes())
        .position(|(one, other)| one != other)?;
    let list = first.get(..differs_at)?.strip_suffix('/')?;
    let text = first[differs_at..].strip_prefix('0')?;
    let items = reply.pointer(list)?.as_array()?;

    let mut number = None;
    let mut label = None;
    for (field, value) in self::leaves(items.first()?, "") {
        let varies = items.iter().any(|item| item.pointer(&field) != Some(value));
        let counts = items.iter().zip(1..).all(|(item, number): (&Value, u64)| {
            let digits = number.to_string();
            item.pointer(&field)
                .is_some_and(|value| *value == number || *value == digits)
        });
        if counts {
            number.get_or_insert(field);
        } else if varies && field != text && value.is_string() && !holds(value, &lines[0]) {
            label.get_or_insert(field);
        }
    }
    // A label such as `12#ab` has the number in it already.
    if let Some(label) = &label {
        let has_its_number = |(item, number): (&Value, usize)| {
            item.pointer(label)
                .is_some_and(|label| holds(label, &number.to_string()))
        };
        if items.iter().zip(1..).all(has_its_number) {
            number = None;
        }
    }
    let placeholder = |pointer: &str| format!("{{{{{pointer}}}}}");
    let anchor: Vec<_> = number
        .iter()
        .chain(&label)
        .map(|field| placeholder(field))
        .collect();
    let separator = if anchor.is_empty() { "" } else { "|" };
    Some(JsonRows {
        list: list.to_owned(),
        row: format!("{}{separator}{}", anchor.join(":"), placeholder(text)),
    })
}

/// Every plain value in a tree, with its JSON pointer.
pub(super) fn leaves<'a>(value: &'a Value, pointer: &str) -> Vec<(String, &'a Value)> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .map(|(index, item)| (index.to_string(), item))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, item)| (key.replace('~', "~0").replace('/', "~1"), item))
            .collect(),
        _ => return vec![(pointer.to_owned(), value)],
    };
    children
        .into_iter()
        .flat_map(|(step, child)| leaves(child, &format!("{pointer}/{step}")))
        .collect()
}
