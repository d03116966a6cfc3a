//! Tells what a reply says about whether the file was written.
//!
//! A refusal can be worded in any way, and in any language. So a reply with no flag claims success only if it reads as
//! the subject's own successes did in the probes.

use std::collections::BTreeSet;

use bstr::ByteSlice;
use hashlab_corpus::Claim;

use super::driver::Driver;
use crate::call::{Call, Response};

/// The words of a reply's first line of its own. For `Edited src/a.txt: 2 lines.` they are `edited` and `line`.
pub type Opening = BTreeSet<String>;

/// What may stand next to a path, and is no part of it.
const AROUND_A_PATH: [char; 13] = [
    ' ', '\t', '"', '\'', '`', '[', ']', '(', ')', '<', '>', ',', '=',
];
const SHORTEST_DIGEST: usize = 4;

impl Driver {
    pub fn claim(
        &self,
        response: &Response,
        is_untouched: bool,
        opening: impl FnOnce() -> Opening,
    ) -> Claim {
        if response.refused {
            return Claim::Refused;
        }
        let unchanged = self.patterns.unchanged.as_ref();
        let admits_no_change = || unchanged.is_some_and(|pattern| pattern.is_match(&response.text));
        match response.outcome.as_deref() {
            Some("unchanged" | "refused") => Claim::Unchanged,
            None if is_untouched
                && (admits_no_change() || !self.reads_as_a_success(&opening())) =>
            {
                Claim::Unchanged
            }
            _ => Claim::Applied,
        }
    }

    /// It has all the words of some success, and none that no success had. One more word may be "not".
    fn reads_as_a_success(&self, opening: &Opening) -> bool {
        let is_familiar =
            |word: &String| self.successes.iter().any(|success| success.contains(word));
        opening.iter().all(is_familiar)
            && self
                .successes
                .iter()
                .any(|success| success.is_subset(opening))
    }

    /// `name` and `file` are the name of the call's file and its bytes before the call.
    pub fn opening(&self, call: &Call, response: &Response, name: &str, file: &[u8]) -> Opening {
        let sent = call.to_string();
        let is_quoted = |line: &str| {
            // A diff puts a mark and perhaps a number before each line.
            let text = line
                .trim_start_matches(|each: char| !each.is_alphabetic())
                .trim_end();
            let mut rows = self.patterns.rows.iter().chain(&self.patterns.reply_rows);
            rows.any(|row| row.regex.is_match(line))
                || (text != line && (sent.contains(text) || file.contains_str(text)))
        };
        let lines = response.text.lines().filter(|line| !is_quoted(line));
        let mut openings = lines.map(|line| words_of(line, name));
        let says_something = |words: &Opening| {
            let words = without_zero(words.clone());
            !words.is_empty() && !self.boilerplate.contains(&words)
        };
        openings.find(says_something).unwrap_or_default()
    }

    /// Learns from the first lines of a read, which a host may put before every reply.
    pub fn learn_boilerplate(&mut self, read: &Response, name: &str) {
        const LINES_OF_A_PREAMBLE: usize = 5;
        let is_a_row = |line: &str| {
            self.patterns
                .rows
                .iter()
                .any(|row| row.regex.is_match(line))
        };
        let lines = read.text.lines().take_while(|line| !is_a_row(line));
        let first_lines = lines.take(LINES_OF_A_PREAMBLE);
        self.boilerplate = first_lines
            .map(|line| without_zero(words_of(line, name)))
            .collect();
    }
}

fn without_zero(mut words: Opening) -> Opening {
    words.remove("0");
    words
}

/// Paths, hashes and numbers differ from one success to the next, and are left out. A zero may tell of a failure.
fn words_of(line: &str, name: &str) -> Opening {
    const PATH: &str = "\0";
    let line = line.replace(name, PATH);
    let parts = line
        .split(AROUND_A_PATH)
        .filter(|part| !part.contains(PATH));
    let words = parts.flat_map(|part| part.split(|each: char| !each.is_alphanumeric()));
    let varies = |word: &str| {
        let is_a_digest =
            word.len() >= SHORTEST_DIGEST && word.chars().all(|each| each.is_ascii_hexdigit());
        word.is_empty() || is_a_digest || (word != "0" && word.contains(char::is_numeric))
    };
    let singular = |word: &str| word.to_lowercase().trim_end_matches('s').to_owned();
    words.filter(|word| !varies(word)).map(singular).collect()
}
