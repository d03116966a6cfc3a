//! Writes out examples from a grammar in a description, in Lark's form, BNF or EBNF.
//!
//! `cut: "CUT " line (".." line)? NL` gives `CUT <line>..<line>` and `CUT <line>`.

use std::collections::HashMap;
use std::iter::Peekable;
use std::sync::LazyLock;

use regex::Regex;

use crate::init::words::{DELIMITER, LINE_BREAK, SPACE, Words};

/// Rules multiply, and may refer to themselves.
const MOST_TEXTS: usize = 32;
const DEEPEST: usize = 6;

static RULE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\A\s*(?:[?<]?([\w-]+)>?\s*(?:::=|:=|:|=)|\|)(.*)\z").expect("the pattern is valid")
});
/// In turn: a literal, the start of a comment, a regular expression, a name, and a mark.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:[^"\\]|\\.)*"|//|[;#]|/(?:[^/\\]|\\.)+/|[\w-]+|[|()\[\]{}?]"#)
        .expect("the pattern is valid")
});

type Tokens<'a> = Peekable<std::slice::Iter<'a, &'a str>>;

/// The tokens of each rule that has a literal, by its name.
struct Grammar<'a>(HashMap<&'a str, Vec<&'a str>>);

/// The texts of each rule, in the order of the rules.
pub(super) fn examples(description: &str) -> Vec<String> {
    let mut rules: Vec<(&str, Vec<&str>)> = Vec::new();
    for found in description.lines().filter_map(|line| RULE.captures(line)) {
        let tokens = TOKEN
            .find_iter(found.get(2).map_or("", |body| body.as_str()))
            .map(|token| token.as_str());
        let tokens = tokens.take_while(|token| !["//", ";", "#"].contains(token));
        match (found.get(1), rules.last_mut()) {
            (Some(name), _) => rules.push((name.as_str(), tokens.collect())),
            (None, Some((_, earlier))) => earlier.extend(["|"].into_iter().chain(tokens)),
            (None, None) => {}
        }
    }
    let names: Vec<_> = rules.iter().map(|(name, _)| *name).collect();
    // Any other rule is a sentence or a regular expression, and its name says more.
    rules.retain(|(_, tokens)| {
        let is_a_name = |token: &&&str| token.starts_with(char::is_alphanumeric);
        let has_only_known_names = tokens
            .iter()
            .filter(is_a_name)
            .all(|name| names.contains(name));
        tokens.iter().any(|token| token.starts_with('"'))
            || (has_only_known_names && tokens.iter().any(|token| is_a_name(&token)))
    });
    let grammar = Grammar(rules.iter().cloned().collect());
    rules
        .iter()
        .flat_map(|(name, _)| grammar.of_a_name(name, &[]))
        .collect()
}

impl Grammar<'_> {
    /// `within` has the rules that are being written out.
    fn of_a_name(&self, name: &str, within: &[&str]) -> Vec<String> {
        let words = Words::of(name);
        match self.0.get(name) {
            _ if words.has(LINE_BREAK) => vec!["\n".into()],
            _ if within.contains(&name) || within.len() > DEEPEST => Vec::new(),
            Some(tokens) => {
                self.alternatives(&mut tokens.iter().peekable(), &[within, &[name]].concat())
            }
            None if words.has(SPACE) => vec![" ".into()],
            None if words.has(DELIMITER) => vec!["EOF".into()],
            None => vec![format!("<{name}>")],
        }
    }

    /// Takes tokens up to the end of a group. What may be repeated is written once.
    fn alternatives(&self, tokens: &mut Tokens, within: &[&str]) -> Vec<String> {
        let mut finished = Vec::new();
        let mut texts = vec![String::new()];
        while let Some(&token) = tokens.next() {
            let mut endings = match token {
                ")" | "]" | "}" => break,
                "|" => {
                    finished.extend(std::mem::replace(&mut texts, vec![String::new()]));
                    continue;
                }
                "(" | "[" | "{" => self.alternatives(tokens, within),
                _ if token.starts_with('"') => {
                    vec![serde_json::from_str(token).unwrap_or_default()]
                }
                _ if token.starts_with('/') => vec!["<text>".into()],
                name => self.of_a_name(name, within),
            };
            if token == "[" || tokens.next_if(|&&next| next == "?").is_some() {
                endings.push(String::new());
            }
            let longer = texts
                .iter()
                .flat_map(|text| endings.iter().map(move |ending| format!("{text}{ending}")));
            texts = longer.take(MOST_TEXTS).collect();
        }
        finished.extend(texts);
        finished.truncate(MOST_TEXTS);
        finished
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn rules_are_written_out_through_the_rules_that_they_name() {
        let grammar = "op: \"cut \" span NL // deletes\n  | \"top\" NL \"+\" /.*/ NL\nspan: ID (\"..\" ID)? | \"(\" span \")\"\nID: /[0-9]+/";
        assert_eq!(
            super::examples(grammar)[..3],
            ["cut <ID>..<ID>\n", "cut <ID>\n", "top\n+<text>\n"]
        );
    }
}
