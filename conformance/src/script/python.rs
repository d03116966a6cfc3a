//! Spells values as Python. Only printable ASCII stands as it is, so that no text can leave its quotes.

use bstr::ByteSlice;
use hashlab_corpus::HALF_A_PAIR;
use serde_json::Value;

/// Text that is known only when the script runs, with the expression that gives it.
pub(super) struct Live {
    pub(super) text: String,
    pub(super) expression: String,
}

pub(super) fn string(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

/// With its line breaks left as they are.
pub(super) fn long_string(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(escaped).collect();
    format!("\"\"\"\\\n{}\"\"\"", lines.join("\n"))
}

fn escaped(text: &str) -> String {
    let mut out = String::new();
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => out.extend(character.escape_default()),
            ' '..='~' => out.push(character),
            HALF_A_PAIR => out += r"\ud83d",
            ..='\u{ffff}' => out += &format!("\\u{:04x}", character as u32),
            _ => out += &format!("\\U{:08x}", character as u32),
        }
    }
    out
}

/// None stands for a file that does not exist.
pub(super) fn bytes(bytes: Option<&[u8]>) -> String {
    match bytes {
        Some(bytes) => format!("b\"{}\"", bytes.escape_ascii()),
        None => "None".into(),
    }
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

/// Python reads an encoding from a comment in its second line, so the first two lines of a script must hold none.
pub(super) fn comment(text: &str) -> String {
    format!("# {}", hashlab_text::safe(text))
}

/// A pattern of Rust's, for the module `re`.
pub(super) fn pattern(pattern: &str) -> String {
    string(&pattern.replace("(?<", "(?P<").replace(r"\z", r"\Z"))
}

/// The value, with each of the live texts in it replaced by its expression.
pub(super) fn value(value: &Value, live: &[Live]) -> String {
    match value {
        Value::Null => "None".into(),
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => joined(text, live),
        Value::Array(items) => list(items.iter().map(|item| self::value(item, live))),
        Value::Object(fields) => {
            let pair = |(key, field): (&String, &Value)| {
                format!("{}: {}", joined(key, live), self::value(field, live))
            };
            format!("{{{}}}", Vec::from_iter(fields.iter().map(pair)).join(", "))
        }
    }
}

/// With `2#ab` live, `del 2#ab` becomes `"del " + EXPRESSION`. `12#ab` stays, since it is another word.
pub(super) fn joined(text: &str, live: &[Live]) -> String {
    let is_in_a_word = |one: Option<char>, other: Option<char>| {
        one.is_some_and(char::is_alphanumeric) && other.is_some_and(char::is_alphanumeric)
    };
    let mut found = Vec::new();
    for each in live.iter().filter(|each| !each.text.is_empty()) {
        for start in text.as_bytes().find_iter(&each.text) {
            let end = start + each.text.len();
            if !is_in_a_word(text[..start].chars().next_back(), each.text.chars().next())
                && !is_in_a_word(each.text.chars().next_back(), text[end..].chars().next())
            {
                found.push((start..end, &each.expression));
            }
        }
    }
    found.sort_by_key(|(place, _)| (place.start, std::cmp::Reverse(place.end)));
    let mut parts = Vec::new();
    let mut done = 0;
    for (place, expression) in found {
        if place.start < done {
            continue;
        }
        if place.start > done {
            parts.push(string(&text[done..place.start]));
        }
        parts.push(expression.clone());
        done = place.end;
    }
    if done < text.len() || parts.is_empty() {
        parts.push(string(&text[done..]));
    }
    parts.join(" + ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_live_and_no_text_leaves_its_quotes() {
        let live = [Live {
            text: "2#ab".into(),
            expression: "anchor".into(),
        }];
        assert_eq!(
            joined("12#ab 2#ab\"\n\u{2028}😀", &live),
            r#""12#ab " + anchor + "\"\n\u2028\U0001f600""#
        );
        assert_eq!(bytes(Some(b"\"\xe9\\\r")), r#"b"\"\xe9\\\r""#);
    }
}
