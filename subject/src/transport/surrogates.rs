//! JavaScript writes half of a surrogate pair as an escape, as when a row is cut inside an emoji. That is valid JSON,
//! but no Rust string can hold it.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};

/// An escaped backslash and a whole pair are matched too, so that no part of one is taken for a lone half.
static ESCAPES: LazyLock<Regex> = LazyLock::new(|| {
    let pair = r"\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}";
    let half = r"\\u[dD][89a-fA-F][[:xdigit:]]{2}";
    Regex::new(&format!(r"\\\\|{pair}|(?<lone>{half})")).expect("the pattern is valid")
});

/// Parses JSON, with U+FFFD for each lone half of a pair.
pub(crate) fn parse_lossily<T: serde::de::DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(json).or_else(|_| serde_json::from_slice(&without_lone_halves(json)))
}

/// JSON as it is sent, with a real half wherever a case has the character that stands for one.
pub(super) fn with_halves(json: String) -> String {
    json.replace(hashlab_corpus::HALF_A_PAIR, r"\ud83d")
}

fn without_lone_halves(json: &[u8]) -> Cow<'_, [u8]> {
    ESCAPES.replace_all(json, |found: &Captures| match found.name("lone") {
        Some(_) => br"\ufffd".to_vec(),
        None => found[0].to_vec(),
    })
}

#[cfg(test)]
mod tests {
    use super::parse_lossily;

    #[test]
    fn only_a_lone_half_is_replaced() {
        let text: String = parse_lossily(br#""\ud83d\ude00 \ud83d. \ude00 \\ud83d""#).unwrap();
        assert_eq!(text, "😀 \u{fffd}. \u{fffd} \\ud83d");
    }
}
