//! Sorts the lines of a description into the parts that a patch may be made of.
//!
//! ```text
//! *** Begin        a wrapper, with its other half below
//! [f.txt#A1B2]     a header
//! SWAP 4..6        a command
//! +new line        its body: here a prefix, with no line to open or close it
//! *** End
//! ```

use std::cmp::Reverse;

use super::line::{FILE, FIRST, LAST, TAG, templates};
use super::passages::{Passage, passages};
use crate::init::words::{CLOSING, OPENING, PAYLOAD, Vocabulary, Words};

/// The most words in a line that has no operand, and is yet a part of the language.
const WORDS_IN_A_MARKER: usize = 3;
const LONGEST_PREFIX: usize = 3;

/// How the new lines follow their command.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Body {
    /// A whole line, with its line break, or nothing.
    pub(super) opener: String,
    pub(super) prefix: String,
    pub(super) closer: String,
}

/// Each list has the likeliest first.
#[derive(Default)]
pub(super) struct Parts {
    pub(super) commands: Vec<String>,
    /// Lines with no operand.
    pub(super) markers: Vec<String>,
    /// Each with its line break. One is empty.
    pub(super) headers: Vec<String>,
    /// The first line and the last, in the same way.
    pub(super) wrappers: Vec<[String; 2]>,
    pub(super) bodies: Vec<Body>,
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Parts {
    /// `shown_headers` are the templates of the lines in which a read shows its tokens.
    pub(super) fn of(description: &str, shown_headers: &[String], joiner: &str) -> Self {
        let mut parts = Self::default();
        let passages = passages(description);
        let mut prefixes = Vec::new();
        for passage in &passages {
            for line in passage {
                parts.add_line(line, joiner);
                prefixes.extend(
                    prefix_of(line)
                        .filter(|(_, rest)| names_new_text(rest))
                        .map(|(prefix, _)| prefix),
                );
            }
            parts.add_example(passage, joiner);
        }
        for header in shown_headers {
            add(&mut parts.headers, format!("{header}\n"));
        }
        // A header with a tag is the careful one, where a tool takes both.
        parts
            .headers
            .sort_by_key(|header| !header.contains(TAG) && !header.contains("{{token"));
        parts
            .headers
            .insert(parts.headers.len().min(1), String::new());
        parts.add_other_bodies(&prefixes);
        parts.add_other_wrappers();
        parts
    }

    fn add_line(&mut self, line: &str, joiner: &str) {
        for template in templates(line, joiner) {
            if template.contains(FIRST) {
                add(&mut self.commands, template);
            } else if template.contains(FILE) || template.contains(TAG) {
                // A path or a tag alone is a word of the description.
                if !is_prose(line) && template != TAG {
                    add(&mut self.headers, template + "\n");
                }
            } else if is_a_marker(line) {
                add(&mut self.markers, template);
            }
        }
    }

    /// Takes the bodies and the wrapper that an example shows.
    fn add_example(&mut self, lines: &Passage, joiner: &str) {
        let is_a_command = |line: &String| {
            let likeliest = templates(line, joiner).into_iter().next();
            // `END` alone closes a body, and `START-END` is a range.
            likeliest.is_some_and(|template| {
                template.contains(LAST)
                    || (template.contains(FIRST) && !is_a_marker_of(line, CLOSING))
            })
        };
        let Some(first_command) = lines.iter().position(is_a_command) else {
            return;
        };
        let mut rest = &lines[first_command..];
        if let [first, .., last] = &lines[..]
            && first_command > 0
            && is_a_marker_of(first, OPENING)
            && is_a_marker_of(last, CLOSING)
        {
            add(
                &mut self.wrappers,
                [format!("{first}\n"), format!("{last}\n")],
            );
            rest = &rest[..rest.len() - 1];
        }
        // New lines may look like commands, so each line that follows one may be the last of its body.
        for (position, _) in rest
            .iter()
            .enumerate()
            .filter(|(_, line)| is_a_command(line))
        {
            let (opener, below) = match &rest[position + 1..] {
                [first, others @ ..] if is_a_marker(first) && !others.is_empty() => {
                    (format!("{first}\n"), others)
                }
                all => (String::new(), all),
            };
            let Some((first_line, later)) = below.split_first() else {
                continue;
            };
            let prefix = prefix_of(first_line)
                .map_or("", |(prefix, _)| prefix)
                .to_owned();
            let mark = prefix.chars().next();
            let closer = later
                .iter()
                .find(|line| is_a_marker(line) && line.chars().next() != mark);
            let closer = closer.map(|line| format!("{line}\n")).unwrap_or_default();
            if !prefix.is_empty() || !closer.is_empty() {
                self.bodies.push(Body {
                    opener,
                    prefix,
                    closer,
                });
            }
        }
    }

    /// Puts first those that are shown or stated most often. Then come each marker as a closer, and bare lines.
    fn add_other_bodies(&mut self, stated_prefixes: &[&str]) {
        let with_prefix = |prefix: &str| Body {
            prefix: prefix.into(),
            ..Body::default()
        };
        let mut mentions = std::mem::take(&mut self.bodies);
        mentions.extend(stated_prefixes.iter().map(|prefix| with_prefix(prefix)));
        let mut described = mentions.clone();
        described.sort_by_key(|body| Reverse(mentions.iter().filter(|&each| each == body).count()));
        let closers = self
            .markers
            .iter()
            .filter(|marker| is_a_marker_of(marker, CLOSING));
        let closed = closers.map(|marker| Body {
            closer: format!("{marker}\n"),
            ..Body::default()
        });
        let usual = [with_prefix(""), with_prefix("+")];
        for body in described.into_iter().chain(closed).chain(usual) {
            add(&mut self.bodies, body);
        }
    }

    fn add_other_wrappers(&mut self) {
        add(&mut self.wrappers, Default::default());
        let with_a_word_of = |vocabulary| {
            self.markers
                .iter()
                .find(|marker| Words::of(marker).has(vocabulary))
        };
        if let (Some(first), Some(last)) = (with_a_word_of(OPENING), with_a_word_of(CLOSING))
            && first != last
        {
            add(
                &mut self.wrappers,
                [format!("{first}\n"), format!("{last}\n")],
            );
        }
    }

    /// The commands that name a range, or else those that name one line.
    pub(super) fn commands_of(&self, is_of_a_range: bool) -> impl Iterator<Item = &String> {
        self.commands
            .iter()
            .filter(move |command| command.contains(LAST) == is_of_a_range)
    }
}

/// `+TEXT` gives `+` and `TEXT`. A bracket or a quote opens the text, and is no prefix.
fn prefix_of(line: &str) -> Option<(&str, &str)> {
    let is_a_mark = |each: char| !each.is_alphanumeric() && !"<{([\"'`_ ".contains(each);
    let marks = line.len() - line.trim_start_matches(is_a_mark).len();
    let has_one_space = line[marks..].starts_with(' ') && !line[marks..].starts_with("  ");
    let length = marks + usize::from(has_one_space);
    (marks > 0 && line[..marks].chars().count() <= LONGEST_PREFIX).then(|| line.split_at(length))
}

fn names_new_text(rest: &str) -> bool {
    rest.is_empty() || (Words::of(rest).has(PAYLOAD) && rest.split_whitespace().count() <= 2)
}

fn is_prose(line: &str) -> bool {
    line.chars()
        .all(|each| each.is_lowercase() || each.is_whitespace())
}

/// Marks alone, capitals, or words behind marks, such as `.`, `INS.HEAD:` and `*** End Patch`.
fn is_a_marker(line: &str) -> bool {
    let words = Words::of(line);
    let is_set_off = !line.contains(char::is_lowercase) || words.has_any(&[OPENING, CLOSING]);
    let has_an_operand = line.contains(char::is_numeric) || words.has(PAYLOAD);
    !line.is_empty()
        && is_set_off
        && !has_an_operand
        && line.split_whitespace().count() <= WORDS_IN_A_MARKER
}

/// Whether it has no words, or else has one of these.
fn is_a_marker_of(line: &str, vocabulary: Vocabulary) -> bool {
    is_a_marker(line) && (!line.contains(char::is_alphabetic) || Words::of(line).has(vocabulary))
}
