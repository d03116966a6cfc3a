//! Cuts a tool's description into the passages that may be written in its patch language.

use std::sync::LazyLock;

use regex::Regex;

use crate::init::words::{AFTER, BEFORE, DELETE, INSERT, REPLACE, Words};

/// The lines of an example, or one short quotation.
pub(super) type Passage = Vec<String>;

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
/// A rule of a grammar, in Lark's form or in BNF.
static RULE: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"\A\s*(?:[?<]?[\w-]+>?\s*(?:::=|:=|:|=)|\|)(.*".*)\z"#));
static PART_OF_A_RULE: LazyLock<Regex> =
    LazyLock::new(|| regex(r#""((?:[^"\\]|\\.)*)"|/(?:[^/\\]|\\.)+/|([\w-]+)|\|"#));

/// The likeliest come first: what is quoted, then whole lines, and then what stands out in a sentence.
pub(super) fn passages(description: &str) -> Vec<Passage> {
    let mut all = Vec::new();
    for found in QUOTED.captures_iter(description) {
        let quoted = found
            .iter()
            .skip(1)
            .flatten()
            .next()
            .map_or("", |quoted| quoted.as_str());
        all.push(lines_of(quoted));
    }
    all.extend(paragraphs(description));
    for line in description.lines() {
        all.extend(
            RULE.captures(line)
                .into_iter()
                .flat_map(|rule| alternatives(&rule[1])),
        );
    }
    for line in description.lines() {
        all.extend(runs_of_odd_words(line).into_iter().map(|run| vec![run]));
    }
    all
}

/// An example on one line spells its line breaks as `\n`.
fn lines_of(quoted: &str) -> Passage {
    quoted.split_terminator(r"\n").map(String::from).collect()
}

/// The runs of lines between blank lines, fences and sentences that quote something, with no indent and no remark.
fn paragraphs(description: &str) -> Vec<Passage> {
    let lines: Vec<_> = description.lines().map(str::trim_start).collect();
    let without_remark = |line: &&str| {
        let remark = BEFORE_A_REMARK
            .captures(line)
            .and_then(|found| found.get(1));
        line[..remark.map_or(line.len(), |remark| remark.start())].to_owned()
    };
    let runs = lines.split(|line| line.is_empty() || line.contains('`'));
    runs.map(|run| run.iter().map(without_remark).collect())
        .collect()
}

/// `"CUT " line ".." line LF | "TOP" LF` gives `CUT <line>..<line>` and `TOP`.
fn alternatives(rule: &str) -> Vec<Passage> {
    let mut texts = vec![String::new()];
    for part in PART_OF_A_RULE.captures_iter(rule) {
        let text = texts.last_mut().expect("it starts with one");
        match (part.get(1), part.get(2).map(|name| name.as_str()), &part[0]) {
            (Some(literal), ..) => *text += literal.as_str(),
            (_, Some("LF" | "NL" | "EOL" | "NEWLINE" | "_NL"), _) => *text += r"\n",
            (_, Some("SP" | "WS"), _) => *text += " ",
            (_, Some(name), _) => *text += &format!("<{name}>"),
            (.., "|") => texts.push(String::new()),
            _ => *text += "<text>",
        }
    }
    texts.iter().map(|text| lines_of(text)).collect()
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
