//! Finds what in a read, outside its rows, could be a tag for the file or a token for that read.

use regex::Regex;
use serde_json::{Value, json};

use super::json_rows::leaves;
use super::rows::escape;
use super::words::Words;

const MOST_TOKENS: usize = 5;
/// A token begins after one of these, and runs up to a space or a closer.
const OPENERS: [char; 11] = [' ', '\t', '=', ':', '#', '@', '"', '\'', '[', '(', '>'];
const CLOSERS: [char; 8] = ['"', '\'', ']', ')', '<', '>', ',', ';'];

#[derive(Debug, Clone)]
pub(super) struct Token {
    /// The name of its placeholder.
    pub(super) name: String,
    /// The words that announce it.
    pub(super) label: Words,
    pub(super) pattern: Regex,
}

impl Token {
    pub(super) fn placeholder(&self) -> Value {
        json!(self.placeholder_text())
    }

    pub(super) fn placeholder_text(&self) -> String {
        format!("{{{{{}}}}}", self.name)
    }

    pub(super) fn value<'a>(&self, reply: &'a str) -> Option<&'a str> {
        Some(self.pattern.captures(reply)?.get(1)?.as_str())
    }
}

/// The tokens in `reply`, which shows the file `name`. A token is what `others`, which show other texts of the same
/// size, have in the same place with another value.
pub(super) fn learn(
    reply: &str,
    name: &str,
    others: &[String],
    is_row: &dyn Fn(&str) -> bool,
) -> Vec<Token> {
    let candidates = match serde_json::from_str::<Value>(reply) {
        Ok(tree) => in_json(&tree),
        Err(_) => in_text(reply, name, is_row),
    };
    let mut tokens: Vec<Token> = Vec::new();
    for (label, pattern, value) in candidates {
        let Ok(pattern) = Regex::new(&pattern) else {
            continue;
        };
        let token = Token {
            name: format!("token_{}", tokens.len() + 1),
            label: Words::of(&label),
            pattern,
        };
        let elsewhere: Option<Vec<_>> = others.iter().map(|other| token.value(other)).collect();
        let varies = elsewhere.is_some_and(|values| values.iter().any(|other| *other != value));
        let is_new = tokens
            .iter()
            .all(|known| known.value(reply) != Some(&value));
        if varies
            && is_new
            && token.value(reply) == Some(&value)
            && !value.contains(name)
            && !is_row(&value)
        {
            tokens.push(token);
        }
    }
    tokens.truncate(MOST_TOKENS);
    tokens
}

/// A label, a pattern, and the value that the pattern is meant to capture.
type Candidate = (String, String, String);

fn in_json(tree: &Value) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (pointer, value) in leaves(tree, "") {
        let is_in_a_list = pointer.split('/').any(|step| step.parse::<usize>().is_ok());
        if let (Some(value), Some((_, key)), false) =
            (value.as_str(), pointer.rsplit_once('/'), is_in_a_list)
            && !value.contains(char::is_whitespace)
        {
            let pattern = format!(r#""{}":\s*"([^"]+)""#, escape(key));
            candidates.push((key.to_owned(), pattern, value.to_owned()));
        }
    }
    candidates
}

fn in_text(reply: &str, name: &str, is_row: &dyn Fn(&str) -> bool) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (position, line) in reply.lines().enumerate().filter(|(_, line)| !is_row(line)) {
        let starts = line.match_indices(OPENERS).map(|(at, _)| at + 1);
        for start in [0].into_iter().chain(starts) {
            let (before, rest) = line.split_at(start);
            let length = rest.find(|each: char| each.is_whitespace() || CLOSERS.contains(&each));
            let (value, after) = rest.split_at(length.unwrap_or(rest.len()));
            let holds_a_label = value.trim_end_matches('=').contains(['=', '#']);
            // Such as the seconds of a time.
            let continues_a_number = before
                .strip_suffix(':')
                .is_some_and(|head| head.ends_with(char::is_numeric));
            if value.is_empty() || value.starts_with(OPENERS) || holds_a_label || continues_a_number
            {
                continue;
            }
            let group = match after.chars().next() {
                Some(closer) if !closer.is_whitespace() => {
                    format!(r"([^\s{}]+)", escape(&closer.to_string()))
                }
                _ => r"(\S+)".to_owned(),
            };
            let pattern = match (before, position) {
                ("", 0) => format!(r"\A{group}"),
                ("", _) => format!(r"{group}\s*\z"),
                _ => format!("(?m)^{}{group}", pattern_of_lead(before, name)),
            };
            let label = before.split_whitespace().last().unwrap_or_default();
            candidates.push((label.to_owned(), pattern, value.to_owned()));
        }
    }
    candidates
}

/// A pattern for what stands before a token: its first word and its last. What lies between may vary, as a path does.
fn pattern_of_lead(lead: &str, name: &str) -> String {
    let is_in_a_word = |each: char| each.is_alphabetic() || each == '_';
    let is_in_a_path = |each: char| each.is_alphanumeric() || "/._-".contains(each);
    let is_a_mark = |each: char| !each.is_alphanumeric() && each != '/';
    let (head, tail) = match lead.split_once(name) {
        // What is left of the path is the folder of one case.
        Some((head, tail)) => (head.trim_end_matches(is_in_a_path), tail),
        None => (lead, lead),
    };
    let last_word = &tail[tail
        .trim_end_matches(is_a_mark)
        .trim_end_matches(is_in_a_word)
        .len()..];
    if last_word == lead {
        return escape(lead);
    }
    let rest = head
        .trim_start_matches(is_a_mark)
        .trim_start_matches(is_in_a_word);
    let first_word = &head[..head.len() - rest.len()];
    if first_word.len() + last_word.len() > lead.len() {
        return escape(lead);
    }
    format!("{}.*{}", escape(first_word), escape(last_word))
}
