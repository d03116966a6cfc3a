//! Captures rows from a subject's replies. Anchors stay opaque strings: the harness never computes a hash.

use std::rc::Rc;

use regex::Regex;
use serde_json::Value;

use super::Driver;
use crate::manifest::template;

/// One row as a subject showed it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) number: usize,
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

    /// The same row with another number in its anchor, if the anchor has one.
    pub(super) fn renumbered(self, number: usize) -> Option<Self> {
        let (before, after) = self.anchor.split_once(&self.number.to_string())?;
        Some(Self {
            anchor: format!("{before}{number}{after}"),
            number,
            ..self.clone()
        })
    }

    pub(super) fn rehashed(self, hash: String) -> Option<Self> {
        let (before, after) = self.anchor.rsplit_once(self.hash.as_ref()?)?;
        Some(Self {
            anchor: format!("{before}{hash}{after}"),
            hash: Some(hash),
            ..self.clone()
        })
    }
}

/// The replies that a model could take anchors from, oldest first. Rows are parsed only when they are needed.
#[derive(Clone)]
pub(crate) struct Seen<'a> {
    driver: &'a Driver,
    patterns: &'a [Regex],
    /// Each reply, with the number of the first line that was asked for.
    pages: Vec<(Rc<str>, usize)>,
    pub(crate) file_hash: Option<String>,
}

impl<'a> Seen<'a> {
    pub(crate) fn reads(driver: &'a Driver) -> Self {
        Self {
            driver,
            patterns: &driver.patterns.rows,
            pages: Vec::new(),
            file_hash: None,
        }
    }

    pub(crate) fn edit_reply(driver: &'a Driver, text: &str) -> Self {
        let mut seen = Self {
            patterns: &driver.patterns.reply_rows,
            ..Self::reads(driver)
        };
        seen.add(text, 1);
        seen
    }

    pub(crate) fn add(&mut self, text: &str, first: usize) {
        let found = self
            .driver
            .patterns
            .file_hash
            .as_ref()
            .and_then(|pattern| pattern.captures(text)?.get(1));
        self.file_hash = found.map(|hash| hash.as_str().to_owned());
        let spelled = self.driver.manifest.read.json.as_ref().and_then(|json| {
            let (reply, row) = (
                serde_json::from_str::<Value>(text).ok()?,
                Value::from(format!("{}\n", json.row)),
            );
            let rows = reply.pointer(&json.list)?.as_array()?.iter().map(|item| {
                Some(
                    template::fill(&row, &|pointer| item.pointer(pointer).cloned())
                        .ok()?
                        .as_str()?
                        .to_owned(),
                )
            });
            rows.collect::<Option<String>>()
        });
        self.pages
            .push((spelled.as_deref().unwrap_or(text).into(), first));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub(crate) fn has_no_pattern(&self) -> bool {
        self.patterns.is_empty()
    }

    /// The newest row with this number.
    pub(crate) fn row(&self, number: usize) -> Option<Row> {
        if !self
            .patterns
            .iter()
            .all(|pattern| pattern.capture_names().any(|name| name == Some("number")))
        {
            return self.rows().find(|row| row.number == number);
        }
        let digits = number.to_string();
        self.pages.iter().rev().find_map(|(page, _)| {
            let mut searched = 0;
            memchr::memmem::find_iter(page.as_bytes(), &digits).find_map(|at| {
                let is_digit = |at: usize| page.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
                // A hash may start with a digit, but nothing puts one in front of the number, unless it is padding.
                if at < searched
                    || (is_digit(at.wrapping_sub(1)) && page.as_bytes()[at - 1] != b'0')
                {
                    return None;
                }
                let start = page[..at].rfind('\n').map_or(0, |feed| feed + 1);
                searched = page[at..]
                    .find('\n')
                    .map_or(page.len(), |length| at + length);
                self.parse(&page[start..searched], 0)
                    .filter(|row| row.number == number)
            })
        })
    }

    /// Every row, newest page first. Rows that show no number are counted.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> {
        self.pages.iter().rev().flat_map(move |(page, first)| {
            let mut next = *first;
            page.split('\n')
                .filter_map(move |line| self.parse(line, next).inspect(|_| next += 1))
        })
    }

    fn parse(&self, line: &str, counted: usize) -> Option<Row> {
        let found = self
            .patterns
            .iter()
            .find_map(|pattern| pattern.captures(line))?;
        let group = |name| found.name(name).map(|group| group.as_str().to_owned());
        let (anchor, number) = (
            found.name("anchor")?,
            found
                .name("number")
                .map_or(Ok(counted), |digits| digits.as_str().parse()),
        );
        Some(Row {
            number: number.ok()?,
            anchor: anchor.as_str().into(),
            hash: group("hash"),
            rest: line[anchor.end()..].into(),
            text: group("text"),
        })
    }
}
