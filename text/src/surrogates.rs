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

/// JSON with U+FFFD for each lone half of a pair. Its length stays the same.
pub fn without_lone_halves(json: &[u8]) -> Cow<'_, [u8]> {
    ESCAPES.replace_all(json, |found: &Captures| match found.name("lone") {
        Some(_) => br"\ufffd".to_vec(),
        None => found[0].to_vec(),
    })
}
