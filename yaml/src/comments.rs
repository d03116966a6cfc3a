//! Carries the comments of a file over to a new version of it, which a program has written with none.

use std::collections::HashMap;

use serde_yaml::Value;

use crate::{Error, Source};

/// The keys that lead to a line.
type Place = Vec<String>;

/// A line, cut where its comment starts.
struct Line<'a> {
    content: &'a str,
    comment: Option<&'a str>,
    /// It goes on with a text that started on an earlier line.
    is_inside_text: bool,
}

impl Source {
    /// `new`, with each comment of this file by the same key as before. If that key has gone, or lies deeper than
    /// `depth`, the comment stands by the nearest one above it.
    pub fn carry_comments_to(&self, new: &str, depth: usize) -> Result<String, Error> {
        if !self.text.contains('#') {
            return Ok(new.to_owned());
        }
        let old_lines = split_comments(&self.text);
        self.ensure_all_found(&old_lines)?;
        let new_lines = split_comments(new);
        let mut line_at = HashMap::new();
        for (index, place) in places(&new_lines, depth).into_iter().enumerate() {
            line_at.entry(place).or_insert(index);
        }

        let mut above = vec![Vec::new(); new_lines.len()];
        let mut beside = vec![Vec::new(); new_lines.len()];
        let mut waiting = Vec::new();
        for (line, place) in old_lines.iter().zip(places(&old_lines, depth)) {
            if is_blank(line.content) {
                waiting.extend(line.comment);
                continue;
            }
            let nearest = (1..=place.len())
                .rev()
                .find_map(|length| line_at.get(&place[..length]));
            let index = nearest.copied().unwrap_or(0);
            above[index].append(&mut waiting);
            beside[index].extend(line.comment);
        }

        let mut out = String::new();
        for (index, line) in new_lines.iter().enumerate() {
            let indent = " ".repeat(indent(line.content));
            out.extend(
                above[index]
                    .iter()
                    .map(|comment| format!("{indent}{comment}\n")),
            );
            out += line.content;
            out.extend(beside[index].iter().map(|comment| format!("  {comment}")));
            out.push('\n');
        }
        out.extend(waiting.iter().map(|comment| format!("{comment}\n")));
        Ok(out)
    }

    /// Every `#` must be in a comment that was found, or else in a value.
    fn ensure_all_found(&self, lines: &[Line]) -> Result<(), Error> {
        let marks = |text: &str| text.matches('#').count();
        let in_comments: usize = lines
            .iter()
            .filter_map(|line| line.comment)
            .map(marks)
            .sum();
        let tree: Value = serde_yaml::from_str(&self.text)
            .map_err(|error| self.error(None, error.to_string()))?;
        if in_comments + marks(&format!("{tree:?}")) < marks(&self.text) {
            return Err(self.error(
                None,
                "a comment could be lost; put each on a line of its own",
            ));
        }
        Ok(())
    }
}

fn split_comments(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut open_quote = None;
    // The indent of the key whose value is a block of text, as after `reason: |`.
    let mut block_indent = None;
    for line in text.lines() {
        if block_indent.is_some_and(|block| is_blank(line) || indent(line) > block) {
            lines.push(Line {
                content: line,
                comment: None,
                is_inside_text: true,
            });
            continue;
        }
        let is_inside_text = open_quote.is_some();
        let (content, comment) = match find_comment(line, &mut open_quote) {
            Some(start) => (line[..start].trim_end(), Some(&line[start..])),
            None => (line, None),
        };
        let header =
            content.trim_end_matches(|each: char| each.is_ascii_digit() || "+- ".contains(each));
        block_indent = (header.ends_with(": |") || header.ends_with(": >")).then(|| indent(line));
        lines.push(Line {
            content,
            comment,
            is_inside_text,
        });
    }
    lines
}

/// A quotation mark opens a text only where a value starts, so the one in `it's` does not.
fn find_comment(line: &str, open_quote: &mut Option<char>) -> Option<usize> {
    let mut characters = line.char_indices();
    while let Some((at, character)) = characters.next() {
        let before = &line[..at];
        match (*open_quote, character) {
            (Some('"'), '\\') => drop(characters.next()),
            (Some('\''), '\'') if line[at..].starts_with("''") => drop(characters.next()),
            (Some(quote), _) if quote == character => *open_quote = None,
            (None, '"' | '\'')
                if is_blank(before) || before.trim_end().ends_with([':', ',', '{', '[']) =>
            {
                *open_quote = Some(character)
            }
            (None, '#') if before.is_empty() || before.ends_with([' ', '\t']) => return Some(at),
            _ => {}
        }
    }
    None
}

fn places(lines: &[Line], depth: usize) -> Vec<Place> {
    let mut open: Vec<(usize, String)> = Vec::new();
    let mut places = Vec::new();
    for line in lines {
        if !line.is_inside_text
            && let Some(key) = key_of(line.content)
        {
            open.retain(|&(open_indent, _)| open_indent < indent(line.content));
            open.push((indent(line.content), key));
        }
        places.push(
            open.iter()
                .take(depth)
                .map(|(_, key)| key.clone())
                .collect(),
        );
    }
    places
}

/// A key in quotes may have colons of its own.
fn key_of(line: &str) -> Option<String> {
    let ends_a_key = |&(at, _): &(usize, &str)| {
        line[at + 1..]
            .chars()
            .next()
            .is_none_or(char::is_whitespace)
    };
    let mut colons = line.match_indices(':').filter(ends_a_key);
    colons.find_map(|(at, _)| serde_yaml::from_str(line[..at].trim()).ok())
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
