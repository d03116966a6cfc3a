//! JSON as models write it inside a string: with single quotes, or with raw tabs and line breaks.

use serde_json::Value;

/// Past this, the values could take far more memory than their text, which is then left as it is.
const MOST_COMMAS: usize = 1_000_000;

/// The value of `text`, if all of it has one reading.
pub(super) fn parse(text: &str) -> Option<Value> {
    let text = text.trim();
    if !text.starts_with(['[', '{']) {
        return None;
    }
    if memchr::memchr_iter(b',', text.as_bytes()).count() > MOST_COMMAS {
        return None;
    }
    let strict = to_strict(text)?;
    if let Ok(value) = serde_json::from_str(&strict) {
        return Some(value);
    }
    // After a whole object, a missing last bracket can only be the list's own.
    if strict.ends_with('}') {
        return serde_json::from_str(&format!("{strict}]")).ok();
    }
    None
}

pub(super) fn strings(text: &str) -> Option<Vec<String>> {
    serde_json::from_value(parse(text)?).ok()
}

fn to_strict(text: &str) -> Option<String> {
    let mut strict = String::with_capacity(text.len());
    let mut open_quote = None;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (open_quote, character) {
            (None, '"' | '\'') => {
                open_quote = Some(character);
                strict.push('"');
            }
            (Some(quote), _) if character == quote => {
                open_quote = None;
                strict.push('"');
            }
            (Some(_), '\\') => match characters.next()? {
                '\'' => strict.push('\''),
                escaped => strict.extend(['\\', escaped]),
            },
            (Some(_), '"' | '\0'..='\u{1f}') => strict += &format!("\\u{:04x}", character as u32),
            _ => strict.push(character),
        }
    }
    Some(strict)
}
