//! Halves of surrogate pairs, in the JSON that a subject sends and is sent.

use hashlab_text::surrogates::without_lone_halves;

/// Parses JSON, with U+FFFD for each lone half of a pair.
pub(crate) fn parse_lossily<T: serde::de::DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(json).or_else(|_| serde_json::from_slice(&without_lone_halves(json)))
}

/// JSON as it is sent, with a real half wherever a case has the character that stands for one.
pub(super) fn with_halves(json: String) -> String {
    json.replace(hashlab_corpus::HALF_A_PAIR, r"\ud83d")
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
