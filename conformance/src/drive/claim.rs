//! Tells what a reply says about whether the file was written.

use std::sync::LazyLock;

use hashlab_corpus::Claim;
use regex::Regex;

use super::Driver;
use crate::call::Response;

static WORDS_OF_SUCCESS: LazyLock<Regex> = LazyLock::new(|| {
    let words = "ok|okay|done|success[a-z]*|succeeded|applied|updated|edited|patched|replaced|inserted|deleted|\
        wrote|written|saved|created|undone|undid|reverted|restored";
    Regex::new(&format!(
        r"(?i-u:\b(?:{words})\b)|^(?:@@|---|```diff|[-+] *[0-9])"
    ))
    .expect("the pattern is valid")
});

static WORDS_OF_DENIAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u:\b(?:not|cannot|unable|since)\b|n't\b)").expect("the pattern is valid")
});

impl Driver {
    /// A reply with no flag is held against an untouched file only if it does speak of success, since a refusal can be
    /// worded in any way.
    pub(crate) fn claim(&self, response: &Response, untouched: bool) -> Claim {
        if response.refused {
            return Claim::Refused;
        }
        match response.outcome.as_deref() {
            Some("unchanged" | "refused") => Claim::Unchanged,
            None if untouched && !self.speaks_of_success(&response.text) => Claim::Unchanged,
            _ => Claim::Applied,
        }
    }

    fn speaks_of_success(&self, reply: &str) -> bool {
        // Later lines may quote the file.
        let opening = reply.trim_start().lines().next().unwrap_or_default();
        if self.patterns.unchanged.is_match(reply) || WORDS_OF_DENIAL.is_match(opening) {
            return false;
        }
        let is_a_fresh_row = self
            .patterns
            .reply_rows
            .iter()
            .any(|row| row.regex.is_match(opening));
        is_a_fresh_row
            || WORDS_OF_SUCCESS.is_match(opening)
            || !opening.contains(char::is_alphabetic)
    }
}
