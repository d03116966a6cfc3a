//! Quotes the strings that readers of YAML 1.1 would take for dates, numbers or truth values.
//!
//! The writer has no way to ask for quotes. So such a string gets a mark that forces them, which is then taken out.

use serde_json::Value;

const MARK: &str = "\u{1}\u{2}\u{1}";
const WRITTEN_MARK: &str = r#""\x01\x02\x01"#;

/// A text in double quotes. YAML reads a JSON string, once the few characters that it would not take raw are escaped too.
pub fn quoted(text: &str) -> String {
    const NOT_RAW: [char; 5] = ['\u{2028}', '\u{2029}', '\u{feff}', '\u{fffe}', '\u{ffff}'];
    let mut quoted = String::new();
    for character in Value::from(text).to_string().chars() {
        if character.is_control() || NOT_RAW.contains(&character) {
            quoted += &format!("\\u{:04x}", character as u32);
        } else {
            quoted.push(character);
        }
    }
    quoted
}

pub(crate) fn to_yaml(mut tree: Value) -> String {
    let write =
        |tree: &Value| serde_yaml::to_string(tree).expect("every JSON value has a YAML form");
    let plain = write(&tree);
    if plain.contains(WRITTEN_MARK) || !mark_strings(&mut tree) {
        return plain;
    }
    write(&tree).replace(WRITTEN_MARK, "\"")
}

/// Says whether it marked any.
fn mark_strings(value: &mut Value) -> bool {
    let children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        Value::String(text) if is_ambiguous(text) => {
            text.insert_str(0, MARK);
            return true;
        }
        _ => return false,
    };
    children
        .into_iter()
        .map(mark_strings)
        .filter(|&is_marked| is_marked)
        .count()
        > 0
}

fn is_ambiguous(text: &str) -> bool {
    let is_date_or_number = text.starts_with(|first: char| first.is_ascii_digit())
        && text.contains([':', '-', '_'])
        && text
            .chars()
            .all(|each| each.is_ascii_digit() || ":-_.+ TZ".contains(each));
    is_date_or_number
        || ["yes", "no", "on", "off", "=", "<<"].contains(&text.to_lowercase().as_str())
}
