//! Captures rows from a subject's replies. Anchors stay opaque strings: the harness never computes a hash.
//! A row with no number is placed in the file by its text and its neighbours. A token is kept with the rows that it came with.

use std::rc::Rc;

use super::row::{Row, RowText, bare};
use super::row_parser::{Found, Parser};
use super::{Driver, json};
use crate::manifest::RowPattern;

/// What a reply answers, which decides the shape of its rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReplyKind {
    /// With the number of the first line that was asked for.
    Read {
        first: usize,
    },
    Change,
    Refusal,
    Search,
}

/// One reply that a model could take anchors from. Its rows are parsed only when they are needed.
pub struct Page<'a> {
    pub kind: ReplyKind,
    pub(super) patterns: &'a [RowPattern],
    /// The reply, or its rows spelled out as text if they came as JSON.
    pub(super) text: Rc<str>,
    pub(super) was_json: bool,
    /// The tokens that came with its rows, each with the name of its placeholder.
    pub(super) tokens: Vec<(&'a str, String)>,
    /// Its rows, once they have been held against the file. Those that stand for no line of it are left out.
    pub(super) placed: Option<Vec<Row>>,
}

impl<'a> Page<'a> {
    pub fn new(driver: &'a Driver, kind: ReplyKind, reply: Rc<str>) -> Self {
        let patterns = match kind {
            ReplyKind::Read { .. } => &driver.patterns.rows,
            ReplyKind::Change => &driver.patterns.reply_rows,
            ReplyKind::Refusal => &driver.patterns.refusal_rows,
            ReplyKind::Search => &driver.patterns.search_rows,
        };
        let spelled = match &driver.manifest.read.json {
            Some(rows) => json::listed_rows(rows, &reply),
            None => json::strings_with_rows(patterns, &reply),
        };
        let mut tokens = Vec::new();
        for (name, pattern) in &driver.patterns.tokens {
            let found = pattern
                .captures(&reply)
                .or_else(|| pattern.captures(spelled.as_ref()?));
            if let Some(token) = found.and_then(|found| found.get(1)) {
                tokens.push((name.as_str(), token.as_str().to_owned()));
            }
        }
        Self {
            kind,
            patterns,
            was_json: spelled.is_some(),
            text: spelled.map_or(reply, Rc::from),
            tokens,
            placed: None,
        }
    }

    pub fn is_read(&self) -> bool {
        matches!(self.kind, ReplyKind::Read { .. })
    }

    fn token(&self, name: &str) -> Option<&str> {
        let (_, token) = self.tokens.iter().find(|(each, _)| *each == name)?;
        Some(token)
    }

    fn shows_all(&self, lines: &[usize]) -> bool {
        lines.iter().all(|&line| self.row(line).is_some())
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.patterns.iter().all(|pattern| pattern.number.is_some())
    }

    /// Each line of the reply, as a row or else as it is. Rows that show no number are counted.
    pub fn lines(&self) -> impl Iterator<Item = Result<Row, &str>> {
        self.map_rows(|found| found.to_row())
    }

    /// The same with only the text of each row. Every row of a read is looked at, and few are needed again.
    pub(super) fn texts(&self) -> impl Iterator<Item = Result<RowText<'_>, &str>> {
        self.map_rows(|found| RowText {
            line: found.number,
            text: found.group(found.pattern.text).map(bare),
        })
    }

    fn map_rows<'t, T>(
        &'t self,
        convert: impl Fn(Found<'_, 't>) -> T,
    ) -> impl Iterator<Item = Result<T, &'t str>> {
        let mut next = match self.kind {
            ReplyKind::Read { first } => first,
            _ => 1,
        };
        let mut parser = Parser::new(self.patterns);
        self.text.split('\n').map(move |line| {
            let found = parser.parse(line, next).ok_or(line)?;
            next += 1;
            Ok(convert(found))
        })
    }

    pub fn rows(&self) -> Box<dyn Iterator<Item = Row> + '_> {
        match &self.placed {
            Some(rows) => Box::new(rows.iter().cloned()),
            None => Box::new(self.lines().flatten()),
        }
    }

    fn row(&self, line: usize) -> Option<Row> {
        match &self.placed {
            Some(rows) => rows.iter().find(|row| row.line == line).cloned(),
            None if self.has_numbers() => self.find_numbered(line),
            None => self.rows().find(|row| row.line == line),
        }
    }

    fn rows_with_anchor(&self, anchor: &str) -> Vec<Row> {
        let mut rows: Vec<_> = if self.placed.is_none() && self.has_numbers() {
            // Only the lines that hold the anchor need to be parsed.
            let lines = self.text.split('\n').filter(|line| line.contains(anchor));
            let mut parser = Parser::new(self.patterns);
            lines
                .filter_map(|line| Some(parser.parse(line, 0)?.to_row()))
                .collect()
        } else {
            self.rows().collect()
        };
        rows.retain(|row| row.anchor == anchor);
        rows
    }

    /// Parses only the lines that hold the number's digits.
    fn find_numbered(&self, number: usize) -> Option<Row> {
        let text = &*self.text;
        // The end of the last line that was parsed.
        let mut parsed_up_to = 0;
        let mut parser = Parser::new(self.patterns);
        for at in memchr::memmem::find_iter(text.as_bytes(), &number.to_string()) {
            // A hash may start with a digit, but nothing puts one in front of the number, unless it is padding.
            let follows_a_digit = matches!(text.as_bytes()[..at].last(), Some(b'1'..=b'9'));
            if at < parsed_up_to || follows_a_digit {
                continue;
            }
            let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
            parsed_up_to = text[at..]
                .find('\n')
                .map_or(text.len(), |length| at + length);
            let found = parser.parse(&text[start..parsed_up_to], 0);
            match found.map(|found| found.to_row()) {
                Some(row) if row.number == number => return Some(row),
                _ => {}
            }
        }
        None
    }
}

/// The replies that show one state of a file, oldest first.
#[derive(Clone)]
pub struct Seen<'a> {
    driver: &'a Driver,
    pages: Vec<Rc<Page<'a>>>,
}

impl<'a> Seen<'a> {
    /// No reads yet.
    pub fn reads(driver: &'a Driver) -> Self {
        Self::of(driver, Vec::new())
    }

    pub fn of(driver: &'a Driver, pages: Vec<Rc<Page<'a>>>) -> Self {
        Self { driver, pages }
    }

    /// Adds a read, with the number of the first line that was asked for.
    pub fn add(&mut self, reply: &str, first: usize) {
        self.pages.push(Rc::new(Page::new(
            self.driver,
            ReplyKind::Read { first },
            reply.into(),
        )));
    }

    pub fn newest(&self) -> Option<&Page<'a>> {
        self.pages.last().map(|page| &**page)
    }

    /// The token of the newest reply that showed all these lines, or else of the newest one of all.
    pub fn token(&self, name: &str, lines: &[usize]) -> Option<&str> {
        let mut newest_first = self.pages.iter().rev();
        let showing = if self.has_several_tokens() {
            newest_first.find(|page| page.token(name).is_some() && page.shows_all(lines))
        } else {
            None
        };
        showing.or(self.pages.last())?.token(name)
    }

    /// Whether these lines came with different tokens, so that no one token is good for them all.
    pub fn splits_tokens(&self, lines: &[usize]) -> bool {
        self.has_several_tokens() && !self.pages.iter().any(|page| page.shows_all(lines))
    }

    fn has_several_tokens(&self) -> bool {
        let mut neighbours = self.pages.iter().zip(self.pages.iter().skip(1));
        neighbours.any(|(older, newer)| older.tokens != newer.tokens)
    }

    /// The newest row for this line.
    pub fn row(&self, line: usize) -> Option<Row> {
        self.pages.iter().rev().find_map(|page| page.row(line))
    }

    /// Every row that has this anchor, newest page first.
    pub fn rows_with_anchor(&self, anchor: &str) -> Vec<Row> {
        let newest_first = self.pages.iter().rev();
        newest_first
            .flat_map(|page| page.rows_with_anchor(anchor))
            .collect()
    }

    /// Every row, newest page first.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.pages.iter().rev().flat_map(|page| page.rows())
    }
}
