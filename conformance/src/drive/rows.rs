//! Captures rows from a subject's replies. Anchors stay opaque strings: the harness never computes a hash.

use std::rc::Rc;

use regex::Regex;
use serde_json::Value;

use super::Driver;
use crate::manifest::{JsonRows, template};

/// One row as a subject showed it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    /// The number that it shows, or else its place in the count.
    pub(crate) number: usize,
    /// The line of the file that it stands for. That is its number, unless its text says otherwise.
    pub(crate) line: usize,
    pub(crate) anchor: String,
    pub(crate) hash: Option<String>,
    /// All that follows the anchor: the separator and the text.
    pub(crate) rest: String,
    pub(crate) text: Option<String>,
}

impl Row {
    pub(crate) fn whole(&self) -> String {
        format!("{}{}", self.anchor, self.rest)
    }

    /// Its text without a CR or a byte order mark, which a tool may show or not.
    pub(crate) fn bare_text(&self) -> Option<&str> {
        Some(self.text.as_ref()?.trim_matches(['\r', '\u{feff}']))
    }

    /// The same row with another number in its anchor, if the anchor has one.
    pub(super) fn renumbered(&self, number: usize) -> Option<Self> {
        let (before, after) = self.anchor.split_once(&self.number.to_string())?;
        Some(Self {
            anchor: format!("{before}{number}{after}"),
            number,
            ..self.clone()
        })
    }

    pub(super) fn rehashed(&self, hash: String) -> Option<Self> {
        let (before, after) = self.anchor.rsplit_once(self.hash.as_ref()?)?;
        Some(Self {
            anchor: format!("{before}{hash}{after}"),
            hash: Some(hash),
            ..self.clone()
        })
    }
}

/// What a reply answers, which decides the shape of its rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReplyKind {
    /// With the number of the first line that was asked for.
    Read {
        first: usize,
    },
    Change,
    Refusal,
    Search,
}

/// One reply that a model could take anchors from. Its rows are parsed only when they are needed.
pub(crate) struct Page<'a> {
    pub(crate) kind: ReplyKind,
    pub(super) patterns: &'a [Regex],
    /// The reply, or its rows spelled out as text if they came as JSON.
    pub(super) text: Rc<str>,
    pub(super) was_json: bool,
    /// The file's own hash or token.
    token: Option<String>,
    /// Its rows, once they have been held against the file. Those that stand for no line of it are left out.
    pub(super) placed: Option<Vec<Row>>,
}

impl<'a> Page<'a> {
    pub(crate) fn new(driver: &'a Driver, kind: ReplyKind, reply: Rc<str>) -> Self {
        let patterns = match kind {
            ReplyKind::Read { .. } => &driver.patterns.rows,
            ReplyKind::Change => &driver.patterns.reply_rows,
            ReplyKind::Refusal => &driver.patterns.refusal_rows,
            ReplyKind::Search => &driver.patterns.search_rows,
        };
        let token = driver
            .patterns
            .file_hash
            .as_ref()
            .and_then(|pattern| pattern.captures(&reply)?.get(1));
        let token = token.map(|found| found.as_str().to_owned());
        let spelled = driver
            .manifest
            .read
            .json
            .as_ref()
            .and_then(|json| spell_out(json, &reply));
        Self {
            kind,
            patterns,
            was_json: spelled.is_some(),
            text: spelled.map_or(reply, Rc::from),
            token,
            placed: None,
        }
    }

    pub(crate) fn is_read(&self) -> bool {
        matches!(self.kind, ReplyKind::Read { .. })
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.patterns
            .iter()
            .all(|pattern| pattern.capture_names().any(|name| name == Some("number")))
    }

    /// Each line of the reply, as a row or else as it is. Rows that show no number are counted.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Result<Row, &str>> {
        let mut next = match self.kind {
            ReplyKind::Read { first } => first,
            _ => 1,
        };
        self.text.split('\n').map(move |line| {
            let row = self.parse(line, next).ok_or(line)?;
            next += 1;
            Ok(row)
        })
    }

    pub(crate) fn rows(&self) -> Box<dyn Iterator<Item = Row> + '_> {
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

    /// Parses only the lines that hold the number's digits.
    fn find_numbered(&self, number: usize) -> Option<Row> {
        let text = &*self.text;
        // The end of the last line that was parsed.
        let mut parsed_up_to = 0;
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
            match self.parse(&text[start..parsed_up_to], 0) {
                Some(row) if row.number == number => return Some(row),
                _ => {}
            }
        }
        None
    }

    fn parse(&self, line: &str, counted: usize) -> Option<Row> {
        let found = self
            .patterns
            .iter()
            .find_map(|pattern| pattern.captures(line))?;
        let anchor = found.name("anchor")?;
        let number = match found.name("number") {
            Some(digits) => digits.as_str().parse().ok()?,
            None => counted,
        };
        let group = |name| found.name(name).map(|group| group.as_str().to_owned());
        Some(Row {
            number,
            line: number,
            anchor: anchor.as_str().into(),
            hash: group("hash"),
            rest: line[anchor.end()..].into(),
            text: group("text"),
        })
    }
}

fn spell_out(json: &JsonRows, reply: &str) -> Option<String> {
    let reply: Value = serde_json::from_str(reply).ok()?;
    let mut rows = String::new();
    for item in reply.pointer(&json.list)?.as_array()? {
        rows += &template::fill_text(&json.row, &|pointer| item.pointer(pointer).cloned()).ok()?;
        rows.push('\n');
    }
    Some(rows)
}

/// The replies that show one state of a file, oldest first.
#[derive(Clone)]
pub(crate) struct Seen<'a> {
    driver: &'a Driver,
    pages: Vec<Rc<Page<'a>>>,
}

impl<'a> Seen<'a> {
    /// No reads yet.
    pub(crate) fn reads(driver: &'a Driver) -> Self {
        Self::of(driver, Vec::new())
    }

    pub(crate) fn of(driver: &'a Driver, pages: Vec<Rc<Page<'a>>>) -> Self {
        Self { driver, pages }
    }

    /// Adds a read, with the number of the first line that was asked for.
    pub(crate) fn add(&mut self, reply: &str, first: usize) {
        self.pages.push(Rc::new(Page::new(
            self.driver,
            ReplyKind::Read { first },
            reply.into(),
        )));
    }

    pub(crate) fn newest(&self) -> Option<&Page<'a>> {
        self.pages.last().map(|page| &**page)
    }

    /// The file's hash or token, as the newest reply gave it.
    pub(crate) fn token(&self) -> Option<&str> {
        self.newest()?.token.as_deref()
    }

    /// The newest row for this line.
    pub(crate) fn row(&self, line: usize) -> Option<Row> {
        self.pages.iter().rev().find_map(|page| page.row(line))
    }

    /// Every row, newest page first.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> {
        self.pages.iter().rev().flat_map(|page| page.rows())
    }
}
