//! Cuts a tool's description into the passages that may be written in its patch language.

use std::sync::LazyLock;

use regex::Regex;

use super::grammar;
use crate::init::words::{AFTER, BEFORE, DELETE, INSERT, REPLACE, Words};

/// The lines of an example, with their indents, or one short quotation.
pub(super) type Passage = Vec<String>;

pub(super) const FENCE: &str = "```";

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"`([^`\n]+)`|"([^"\n]+)"|(?:^|[\s(])'([^'\n]+)'"#));
/// What parts a command from a remark on it, as in `CUT a..b    deletes the lines`.
static BEFORE_A_REMARK: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\S(\s{2,}|\t| [-–—#] | // | \(| -> | → )"));
/// A word of a sentence, and not of a command, such as `followed` or `Exact`.
static PLAIN_WORD: LazyLock<Regex> = LazyLock::new(|| regex(r"\A\(?[A-Za-z][a-z']+[.,:;)]*\z"));

/// The likeliest come first: what a grammar gives, what is quoted, and then whole lines.
pub(super) fn passages(description: &str) -> Vec<Passage> {
    let examples = grammar::examples(description);
    let mut all: Vec<Passage> = examples
        .iter()
        .map(|text| text.lines().map(String::from).collect())
        .collect();
    for found in QUOTED.captures_iter(description) {
        let quoted = found.iter().skip(1).flatten().next();
        // A quote right after `=` holds the value of an attribute, and is part of a longer example.
        let is_a_value = description[..found.get_match().start()].ends_with('=');
        all.extend(
            quoted
                .filter(|_| !is_a_value)
                .map(|quoted| lines_of(quoted.as_str())),
        );
    }
    all.extend(paragraphs(description));
    all
}

/// What stands out in a sentence, though nothing marks it.
pub(super) fn unmarked_passages(description: &str) -> Vec<Passage> {
    let runs = description.lines().flat_map(runs_of_odd_words);
    runs.map(|run| vec![run]).collect()
}

/// An example on one line spells its line breaks as `\n`.
fn lines_of(quoted: &str) -> Passage {
    quoted.split_terminator(r"\n").map(String::from).collect()
}

/// The runs of lines between blank lines and sentences, with no remark. Of a table, only the first column.
fn paragraphs(description: &str) -> Vec<Passage> {
    let mut lines = Vec::new();
    for line in description.lines() {
        let first_cell = line
            .strip_prefix("| ")
            .filter(|_| line.ends_with(" |"))
            .and_then(|cells| cells.split(" | ").next());
        let line = first_cell.unwrap_or(line);
        let remark = BEFORE_A_REMARK
            .captures(line)
            .and_then(|found| found.get(1));
        // After a prefix alone, spaces are the indent of a new line.
        let remark = remark.filter(|remark| line[..remark.start()].contains(char::is_alphanumeric));
        lines.push(line[..remark.map_or(line.len(), |remark| remark.start())].to_owned());
    }
    let mut is_fenced = false;
    let runs = lines.split(|line| {
        let line = line.trim_start();
        is_fenced ^= line.starts_with(FENCE);
        line.is_empty() || (!is_fenced && is_a_sentence(line))
    });
    // A fence around a whole example is not part of it.
    let without_fences = |run: &[String]| match run {
        [first, inside @ .., last] if first.starts_with(FENCE) && last == FENCE => inside.to_vec(),
        _ => run.to_vec(),
    };
    runs.map(without_fences).collect()
}

/// It quotes something, or has plain words, no number and a stop or a colon at its end.
fn is_a_sentence(line: &str) -> bool {
    let quotes = line.contains('`') && !line.starts_with(FENCE);
    let plain_words = line
        .split_whitespace()
        .filter(|word| PLAIN_WORD.is_match(word));
    quotes
        || (plain_words.count() > 1
            && line.ends_with(['.', ':'])
            && line.starts_with(char::is_uppercase)
            && !line.contains(char::is_numeric))
}

/// "Use SWAP N.=M: to replace, or DEL N." gives `SWAP N.=M:` and `DEL N`. A run may begin with a verb in lower case.
fn runs_of_odd_words(line: &str) -> Vec<String> {
    let mut runs = vec![Vec::new()];
    for word in line.split_whitespace() {
        let bare = word
            .strip_suffix([',', ';'])
            .or(word.strip_suffix('.').filter(|rest| !rest.is_empty()));
        let is_plain = PLAIN_WORD.is_match(word);
        let is_a_verb = Words::of(word).has_any(&[REPLACE, DELETE, INSERT, AFTER, BEFORE]);
        if is_plain {
            runs.push(Vec::new());
        }
        if !is_plain || is_a_verb {
            runs.last_mut()
                .expect("it starts with one")
                .push(bare.unwrap_or(word));
        }
        if bare.is_some() {
            runs.push(Vec::new());
        }
    }
    let runs = runs.iter().map(|run| run.join(" "));
    runs.filter(|run| !run.is_empty() && !PLAIN_WORD.is_match(run))
        .collect()
}
