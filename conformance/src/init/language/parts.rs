//! Sorts the lines of a description into the parts that a patch may be made of.
//!
//! ```text
//! *** Begin        the envelope, with its last line below
//! [f.txt#A1B2]     a header, which is part of the envelope
//! SWAP 4..6        a command
//! +new line        its body: here a prefix, with no line to open or close it
//! *** End
//! ```

use std::cmp::Reverse;

use super::line::{FILE, FIRST, LAST, OLD_COUNT, TAG, templates};
use super::passages::{FENCE, Passage, passages, unmarked_passages};
use crate::init::mapping::EDITS;
use crate::init::reading::Reader;
use crate::init::words::{CLOSING, OPENING, PAYLOAD, SHELL, Vocabulary, Words, usual_commands};

/// The most words in a line that has no operand, and is yet a part of the language.
const WORDS_IN_A_MARKER: usize = 3;
const LONGEST_PREFIX: usize = 3;
const MOST_LINES_ABOVE: usize = 3;

/// How the new lines follow their command.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Body {
    /// A whole line, with its line break, or nothing.
    pub(super) opener: String,
    pub(super) prefix: String,
    pub(super) closer: String,
}

pub(super) struct Command {
    pub(super) template: String,
    /// Those that the examples show it with.
    pub(super) bodies: Vec<Body>,
    /// It grows with each likelier reading of its line, and where nothing marks that line as an example.
    pub(super) doubt: usize,
}

impl Command {
    pub(super) fn names_a_range(&self) -> bool {
        self.template.contains(LAST) || self.template.contains(OLD_COUNT)
    }
}

/// Each list has the likeliest first.
#[derive(Default)]
pub(super) struct Parts {
    pub(super) commands: Vec<Command>,
    /// Lines with no operand.
    pub(super) markers: Vec<String>,
    /// Whole texts, with `EDITS` in place of their commands.
    pub(super) envelopes: Vec<String>,
    pub(super) bodies: Vec<Body>,
    headers: Vec<String>,
    /// What stands between the number and the hash of an anchor.
    joiner: String,
}

pub(super) fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Parts {
    pub(super) fn of(description: &str, reader: &Reader) -> Self {
        let mut parts = Self {
            joiner: reader.shape.anchor_with("", ""),
            ..Self::default()
        };
        let words = Words::of(description);
        // Examples show what a read gives, too. And in old editors, `!` runs a shell.
        let is_of_no_use = |line: &str| {
            let is_a_row = reader.shape.has_hash()
                && reader.row.as_ref().is_some_and(|row| row.is_match(line));
            is_a_row || (line.starts_with('!') && words.has(SHELL))
        };
        let usual = usual_commands()
            .iter()
            .map(|command| vec![command.clone()])
            .collect();
        let from_the_likeliest = [passages(description), unmarked_passages(description), usual];
        let mut prefixes = Vec::new();
        for (doubt, passages) in from_the_likeliest.into_iter().enumerate() {
            for mut passage in passages {
                passage.retain(|line| !is_of_no_use(line.trim_start()));
                for line in passage.iter().map(|line| line.trim_start()) {
                    parts.add_line(line, doubt);
                    prefixes.extend(stated_prefix(line).map(String::from));
                }
                parts.add_example(&passage);
            }
        }
        parts.add_other_bodies(&prefixes, &Vec::from_iter(words.marks()));
        parts.add_other_envelopes(&reader.headers);
        parts
    }

    fn likeliest_template(&self, line: &str) -> Option<String> {
        templates(line, &self.joiner).into_iter().next()
    }

    fn add_line(&mut self, line: &str, least_doubt: usize) {
        for (template, doubt) in templates(line, &self.joiner).into_iter().zip(least_doubt..) {
            if template.contains(FIRST) {
                if self.commands.iter().all(|known| known.template != template) {
                    self.commands.push(Command {
                        bodies: Vec::from_iter(body_of_a_heredoc(&template)),
                        template,
                        doubt,
                    });
                }
            } else if template.contains(FILE) {
                if !line.chars().all(|each| each.is_lowercase() || each == ' ') {
                    add(&mut self.headers, template);
                }
            } else if is_a_marker(line) {
                add(&mut self.markers, template);
            }
        }
    }

    /// Takes the envelope and the bodies that an example shows.
    fn add_example(&mut self, passage: &Passage) {
        let lines: Vec<_> = passage
            .iter()
            .map(|line| line.trim_start().to_owned())
            .collect();
        let indent_of = |index: usize| {
            passage
                .get(index)
                .map_or(0, |line| line.len() - line.trim_start().len())
        };
        let is_a_command = |line: &String| {
            self.likeliest_template(line)
                .is_some_and(|template| template.contains(FIRST))
                && !is_a_closer(line)
        };
        let commands: Vec<_> = (0..lines.len())
            .filter(|&index| is_a_command(&lines[index]))
            .collect();
        let Some(&first_command) = commands.first() else {
            return;
        };
        self.add_envelope(&lines[..first_command], &lines[lines.len() - 1]);
        // New lines may look like commands, so a body may run on past the next of those.
        for position in commands {
            let mut bodies = bodies_in(&lines[position + 1..]);
            let deeper = indent_of(position + 1).saturating_sub(indent_of(position));
            if deeper > 0 {
                bodies.push(Body {
                    prefix: " ".repeat(deeper),
                    ..Body::default()
                });
            }
            let own = templates(&lines[position], &self.joiner);
            for command in self
                .commands
                .iter_mut()
                .filter(|command| own.contains(&command.template))
            {
                bodies
                    .iter()
                    .for_each(|body| add(&mut command.bodies, body.clone()));
            }
            self.bodies.extend(bodies);
        }
    }

    fn add_envelope(&mut self, above: &[String], last_line: &str) {
        let mut head = String::new();
        for line in above.iter().rev().take(MOST_LINES_ABOVE) {
            let is_of_the_head =
                |template: &String| template.contains(FILE) || is_a_marker_of(line, OPENING);
            match self.likeliest_template(line).filter(is_of_the_head) {
                Some(template) => head = format!("{template}\n{head}"),
                None => break,
            }
        }
        if !head.is_empty() && is_a_closer(last_line) {
            add(&mut self.envelopes, format!("{head}{EDITS}{last_line}\n"));
        }
        if !head.is_empty() {
            add(&mut self.envelopes, format!("{head}{EDITS}"));
        }
    }

    /// Puts first those that are shown or stated most often. Then come the marks that are named.
    fn add_other_bodies(&mut self, stated_prefixes: &[String], named_marks: &[&str]) {
        let with_prefix = |prefix: &str| Body {
            prefix: prefix.into(),
            ..Body::default()
        };
        let with_closer = |closer: &str| Body {
            closer: format!("{closer}\n"),
            ..Body::default()
        };
        let mut mentions = std::mem::take(&mut self.bodies);
        mentions.extend(stated_prefixes.iter().map(|prefix| with_prefix(prefix)));
        let mut all = mentions.clone();
        all.sort_by_key(|body| Reverse(mentions.iter().filter(|&each| each == body).count()));
        all.extend(
            named_marks
                .iter()
                .flat_map(|mark| [with_prefix(mark), with_closer(mark)]),
        );
        all.extend(
            self.markers
                .iter()
                .filter(|marker| is_a_closer(marker))
                .map(|marker| with_closer(marker)),
        );
        all.into_iter().for_each(|body| add(&mut self.bodies, body));
        // However much in a description looks like a body, these two are tried early.
        let place = self.bodies.len().min(2);
        self.bodies
            .splice(place..place, [with_prefix(""), with_prefix("+")]);
    }

    /// `shown` are the templates of the lines in which a read shows its tokens.
    fn add_other_envelopes(&mut self, shown: &[String]) {
        let mut headers = std::mem::take(&mut self.headers);
        headers.extend_from_slice(shown);
        // A header with a tag is the careful one, where a tool takes both.
        headers.sort_by_key(|header| !header.contains(TAG) && !header.contains("{{token"));
        let mut bare: Vec<_> = headers
            .iter()
            .map(|header| format!("{header}\n{EDITS}"))
            .collect();
        bare.insert(bare.len().min(1), EDITS.into());
        let marker_of = |vocabulary| {
            self.markers
                .iter()
                .find(|marker| Words::of(marker).has(vocabulary))
        };
        let wrapper = marker_of(OPENING)
            .zip(marker_of(CLOSING))
            .filter(|(first, last)| first != last);
        for envelope in bare {
            let wrapped = wrapper.map(|(first, last)| format!("{first}\n{envelope}{last}\n"));
            for each in [envelope].into_iter().chain(wrapped) {
                add(&mut self.envelopes, each);
            }
        }
    }
}

/// The ways to read the lines that follow a command. None if they show neither a prefix nor a closer.
fn bodies_in(lines: &[String]) -> Vec<Body> {
    const MOST_CLOSERS: usize = 2;
    let (opener, below) = match lines {
        // A fence may name a language, which need not be repeated.
        [first, others @ ..] if first.starts_with(FENCE) => (format!("{FENCE}\n"), others),
        [first, others @ ..] if is_only_marks(first) && others.len() > 1 => {
            (format!("{first}\n"), others)
        }
        all => (String::new(), all),
    };
    let Some((first_line, later)) = below.split_first() else {
        return Vec::new();
    };
    let mark = prefix_of(first_line);
    let mut prefixes = vec![mark.to_owned()];
    if !mark.is_empty() && first_line[mark.len()..].starts_with(' ') {
        prefixes.insert(0, format!("{mark} "));
    }
    // The new text may have an `end` of its own, and the last closer may be that of the whole patch.
    let closers = later
        .iter()
        .filter(|line| is_a_closer(line) && (mark.is_empty() || !line.starts_with(mark)));
    let mut closers: Vec<_> = closers
        .take(MOST_CLOSERS)
        .map(|line| format!("{line}\n"))
        .collect();
    if !closers.is_empty() {
        // A comment at the start of the new text looks like a prefix.
        add(&mut prefixes, String::new());
    }
    closers.push(String::new());
    let mut bodies = Vec::new();
    for closer in closers {
        let prefixes = prefixes
            .iter()
            .filter(|prefix| !prefix.is_empty() || !closer.is_empty());
        bodies.extend(prefixes.map(|prefix| Body {
            opener: opener.clone(),
            prefix: prefix.clone(),
            closer: closer.clone(),
        }));
    }
    bodies
}

/// After `put 4 <<EOF`, the line `EOF` closes the new lines.
fn body_of_a_heredoc(template: &str) -> Option<Body> {
    let (_, word) = template.rsplit_once("<<")?;
    let word = word.trim_matches([' ', '\'', '"']);
    word.starts_with(char::is_alphabetic).then(|| Body {
        closer: format!("{word}\n"),
        ..Body::default()
    })
}

/// The marks at the start of a line. A bracket or a quote opens the text, and is none.
fn prefix_of(line: &str) -> &str {
    let is_a_mark = |each: char| !each.is_alphanumeric() && !"<{([\"`_ ".contains(each);
    let marks = &line[..line.len() - line.trim_start_matches(is_a_mark).len()];
    if marks.chars().count() <= LONGEST_PREFIX {
        marks
    } else {
        ""
    }
}

/// `+TEXT` gives `+`, and `| <line>` gives `| `.
fn stated_prefix(line: &str) -> Option<&str> {
    let marks = prefix_of(line).len();
    let rest = &line[marks..];
    let names_new_text = Words::of(rest).has(PAYLOAD) && rest.split_whitespace().count() <= 2;
    (marks > 0 && names_new_text).then(|| &line[..marks + usize::from(rest.starts_with(' '))])
}

fn is_only_marks(line: &str) -> bool {
    !line.is_empty() && !line.contains(char::is_alphanumeric)
}

/// Marks alone, capitals, or a word for a beginning or an end, such as `.`, `INS.HEAD:` and `*** End Patch`.
fn is_a_marker(line: &str) -> bool {
    let words = Words::of(line);
    let is_set_off = !line.contains(char::is_lowercase) || words.has_any(&[OPENING, CLOSING]);
    let has_an_operand = line.contains(char::is_numeric) || words.has(PAYLOAD);
    !line.is_empty()
        && is_set_off
        && !has_an_operand
        && line.split_whitespace().count() <= WORDS_IN_A_MARKER
}

fn is_a_marker_of(line: &str, vocabulary: Vocabulary) -> bool {
    is_only_marks(line) || (is_a_marker(line) && Words::of(line).position(vocabulary) == Some(0))
}

fn is_a_closer(line: &str) -> bool {
    is_a_marker_of(line, CLOSING) || line.starts_with("</")
}
