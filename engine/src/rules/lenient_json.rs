//! JSON as models write it inside a string: with single quotes, with raw tabs and line breaks, or
//! with a bracket too few.

use serde_json::Value;

/// Past this, the values could take far more memory than their text, which is then left as it is.
const MOST_COMMAS: usize = 1_000_000;

/// The value of `text`, if all of it has one reading.
pub(super) fn parse(text: &str) -> Option<Value> {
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

/// A list or an object whose closing bracket is still to come.
struct Open {
    closer: char,
    /// An object inside it has been closed, and that brace may have been meant for this one.
    has_closed_object: bool,
}

/// The value of a list whose objects lack their last braces, or which has brackets after its end. Nothing is added at
/// the end of the text, since a text that was cut off may have lost more than brackets.
pub(super) fn complete(text: &str) -> Option<Value> {
    let strict = to_strict(text)?;
    let mut completed = String::new();
    let mut open: Vec<Open> = Vec::new();
    let mut characters = strict.chars();
    while let Some(character) = characters.next() {
        let ends_an_item = match character {
            ']' => true,
            ',' => characters.as_str().trim_start().starts_with('{'),
            _ => false,
        };
        if ends_an_item && let Some(object) = open.pop_if(|last| last.closer == '}') {
            if object.has_closed_object || open.last()?.closer != ']' {
                return None;
            }
            completed.push('}');
        }
        completed.push(character);
        match character {
            '"' => copy_string(&mut characters, &mut completed)?,
            '[' | '{' => open.push(Open {
                closer: if character == '[' { ']' } else { '}' },
                has_closed_object: false,
            }),
            ']' | '}' => {
                open.pop();
                let Some(outer) = open.last_mut() else { break };
                outer.has_closed_object |= character == '}';
            }
            _ => {}
        }
    }
    let has_only_brackets_left = characters.all(|each| "]} \n".contains(each));
    if completed == strict || !has_only_brackets_left {
        return None;
    }
    serde_json::from_str(&completed).ok()
}

/// Copies the rest of a string, with its closing quote.
fn copy_string(characters: &mut std::str::Chars, out: &mut String) -> Option<()> {
    loop {
        let character = characters.next()?;
        out.push(character);
        match character {
            '"' => return Some(()),
            '\\' => out.push(characters.next()?),
            _ => {}
        }
    }
}

/// None unless it starts as a list or an object does.
fn to_strict(text: &str) -> Option<String> {
    let text = text.trim();
    if !text.starts_with(['[', '{']) {
        return None;
    }
    if memchr::memchr_iter(b',', text.as_bytes()).count() > MOST_COMMAS {
        return None;
    }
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::complete;

    #[test]
    fn completes_only_what_has_one_completion() {
        let two_edits = Some(json!([{"a": ["}]\""]}, {"b": 2}]));
        assert_eq!(complete(r#"[{"a": ["}]\""]}, {"b": 2]"#), two_edits);
        assert_eq!(complete(r#"[{"a": ["}]\""], {"b": 2}]"#), two_edits);
        assert_eq!(complete(r#"[{"a": ["}]\""]}, {"b": 2}]}"#), two_edits);
        for text in [
            r#"[{"a": 1}]"#,
            r#"[{"a": ["cut", "off""#,
            r#"[{"a": ["x"]"#,
            r#"[{"outer": {"a": 1, "b": 2}]"#,
            r#"[{"outer": {"a": 1]"#,
            r#"[{"a": 1}], "end": "3#AB"}"#,
        ] {
            assert_eq!(complete(text), None, "{text}");
        }
    }
}
