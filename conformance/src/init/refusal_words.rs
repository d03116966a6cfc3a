//! Finds the words by which refusals that come as normal replies differ from other replies.

use regex::Regex;
use serde_json::Value;

const MOST_WORDS: usize = 4;

/// A regular expression for these refusals that matches none of the accepted replies. One that begins as they do is left out.
pub(super) fn refusal_words(refusals: &[&str], accepted: &[String]) -> Option<String> {
    let tells_apart = |pattern: &String, refusal: &str| {
        Regex::new(pattern).is_ok_and(|regex| {
            regex.is_match(refusal) && !accepted.iter().any(|reply| regex.is_match(reply))
        })
    };
    let mut patterns = Vec::new();
    for &refusal in refusals {
        let candidates = match serde_json::from_str(refusal) {
            Ok(Value::Object(fields)) => fields
                .iter()
                .flat_map(|(key, value)| of_field(key, value))
                .collect(),
            _ => openings(refusal),
        };
        if !patterns.iter().any(|pattern| tells_apart(pattern, refusal)) {
            patterns.extend(
                candidates
                    .into_iter()
                    .find(|pattern| tells_apart(pattern, refusal)),
            );
        }
    }
    (!patterns.is_empty()).then(|| patterns.join("|"))
}

/// Such as `"ok": false`, `"status": "stale"` or just `"error":`.
fn of_field(key: &str, value: &Value) -> Vec<String> {
    let field = format!(r#""{}":\s*"#, regex::escape(key));
    let mut patterns = Vec::new();
    if key.to_lowercase().contains("err") {
        patterns.push(format!(r#"{field}["{{\[]"#));
    }
    let is_one_word = value
        .as_str()
        .is_some_and(|text| text.chars().all(|each| each.is_alphabetic() || each == '_'));
    if value.is_boolean() || is_one_word {
        patterns.push(field + &value.to_string());
    }
    patterns
}

/// Patterns for its first word, its first two, and so on. A number or a path in them may be any other.
fn openings(reply: &str) -> Vec<String> {
    let first_line = reply.trim_start().lines().next().unwrap_or_default();
    let mut pattern = String::from(if reply.starts_with(char::is_whitespace) {
        r"\A\s*"
    } else {
        r"\A"
    });
    let mut openings = Vec::new();
    for word in first_line.split_whitespace().take(MOST_WORDS) {
        let varies =
            word.contains(|each: char| each.is_numeric() || each == '/') || word.contains(".txt");
        if varies {
            pattern += r"\S+";
        } else {
            pattern += &regex::escape(word);
            // So that `No` does not match `Note`.
            let ends_in_a_letter = word.ends_with(char::is_alphabetic);
            openings.push(format!(
                "{pattern}{}",
                if ends_in_a_letter { r"\b" } else { "" }
            ));
        }
        pattern += r"\s+";
    }
    // One code of a family, such as `E_STALE`, stands for them all.
    if let Some((family, _)) = first_line.split_once('_')
        && family
            .trim_start_matches('[')
            .chars()
            .all(|each| each.is_ascii_uppercase())
    {
        openings.insert(0, format!(r"\A{}_", regex::escape(family)));
    }
    openings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_a_refusal_from_a_success_or_says_nothing() {
        let words = |refusal, accepted: &str| refusal_words(&[refusal], &[accepted.to_owned()]);
        assert_eq!(words("Sorry, line 3 moved", "Done").unwrap(), r"\ASorry,");
        assert_eq!(
            words("c1/f.txt: not saved", "c2/f.txt: saved").unwrap(),
            r"\A\S+\s+not\b"
        );
        assert_eq!(words("[E_STALE] line 3", "[ok]").unwrap(), r"\A\[E_");
        assert_eq!(
            words(r#"{"ok":false}"#, r#"{"ok":true}"#).unwrap(),
            r#""ok":\s*false"#
        );
        assert_eq!(words("Edited 0 lines", "Edited 1 lines"), None);
    }
}
