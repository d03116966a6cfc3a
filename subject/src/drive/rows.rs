//! Captures rows from a subject's replies. Anchors stay opaque strings: the harness never computes a hash.

use std::ops::Range;
use std::rc::Rc;

use regex::Match;

use super::{Driver, json};
use crate::manifest::RowPattern;

/// One row as a subject showed it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// The number that it shows, or else its place in the count.
    pub number: usize,
    /// The line of the file that it stands for. That is its number, unless its text says otherwise.
    pub line: usize,
    /// All that stands before the anchor.
    pub prefix: String,
    pub anchor: String,
    pub hash: Option<String>,
    /// All that follows the anchor: the separator and the text.
    pub rest: String,
    pub text: Option<String>,
    /// The pattern's further named groups, each with its name.
    pub(super) other_groups: Vec<(String, String)>,
    pub(super) number_place: NumberPlace,
}

/// Where a row shows its number.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum NumberPlace {
    /// Within these bytes of its anchor. That is all of them, if the pattern does not tell its parts.
    InAnchor(Range<usize>),
    BesideAnchor,
    Nowhere,
}

impl Row {
    pub fn whole(&self) -> String {
        format!("{}{}", self.anchor, self.rest)
    }

    /// All that stands before its text.
    pub fn tag(&self) -> String {
        format!("{}{}{}", self.prefix, self.anchor, self.separator())
    }

    /// Whether its tag has nothing that ordinary text could not start with, as in `12:`.
    pub fn is_a_bare_number(&self) -> bool {
        let tag = self.tag();
        tag.trim_matches(|each: char| !each.is_alphanumeric())
            .parse()
            == Ok(self.number)
    }

    /// What stands between its anchor and its text.
    pub(super) fn separator(&self) -> &str {
        let text = self.text.as_deref();
        text.and_then(|text| self.rest.strip_suffix(text))
            .unwrap_or_default()
    }

    /// Its text without a CR or a byte order mark, which a tool may show or not.
    pub fn bare_text(&self) -> Option<&str> {
        Some(self.text.as_ref()?.trim_matches(['\r', '\u{feff}']))
    }

    /// What a named group of its pattern matched.
    pub(super) fn group(&self, name: &str) -> Option<&str> {
        match name {
            "anchor" => Some(&self.anchor),
            "hash" => self.hash.as_deref(),
            "text" => self.text.as_deref(),
            _ => {
                let (_, value) = self.other_groups.iter().find(|(each, _)| each == name)?;
                Some(value)
            }
        }
    }

    /// The same row with another number, if it shows one.
    pub(super) fn renumbered(&self, number: usize) -> Option<Self> {
        let mut row = Self {
            number,
            ..self.clone()
        };
        match &self.number_place {
            NumberPlace::InAnchor(place) => {
                let digits = self.number.to_string();
                let at = place.start + self.anchor[place.clone()].find(&digits)?;
                row.anchor
                    .replace_range(at..at + digits.len(), &number.to_string());
            }
            NumberPlace::BesideAnchor => {}
            NumberPlace::Nowhere => return None,
        }
        Some(row)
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
            lines.filter_map(|line| self.parse(line, 0)).collect()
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
        let (pattern, found) = self
            .patterns
            .iter()
            .find_map(|pattern| Some((pattern, pattern.regex.captures(line)?)))?;
        let group = |index: Option<usize>| found.get(index?);
        let owned = |index: Option<usize>| group(index).map(|group| group.as_str().to_owned());
        let anchor = found.get(pattern.anchor)?;
        let number = match group(pattern.number) {
            Some(digits) => digits.as_str().parse().ok()?,
            None => counted,
        };
        let mut other_groups = Vec::new();
        for (name, index) in &pattern.other_groups {
            other_groups.extend(owned(Some(*index)).map(|value| (name.clone(), value)));
        }
        Some(Row {
            number,
            line: number,
            prefix: line[..anchor.start()].into(),
            anchor: anchor.as_str().into(),
            hash: owned(pattern.hash),
            rest: line[anchor.end()..].into(),
            text: owned(pattern.text),
            other_groups,
            number_place: number_place(anchor.range(), group(pattern.number), group(pattern.hash)),
        })
    }
}

fn number_place(anchor: Range<usize>, number: Option<Match>, hash: Option<Match>) -> NumberPlace {
    let is_all_hash = hash.is_some_and(|hash| hash.range() == anchor);
    match number.map(|number| number.range()) {
        Some(number) if anchor.start <= number.start && number.end <= anchor.end => {
            NumberPlace::InAnchor(number.start - anchor.start..number.end - anchor.start)
        }
        Some(_) => NumberPlace::BesideAnchor,
        None if is_all_hash => NumberPlace::Nowhere,
        None => NumberPlace::InAnchor(0..anchor.len()),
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
