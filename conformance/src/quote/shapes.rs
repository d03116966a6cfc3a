//! The shapes of row that hashline tools are known to show.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

/// One row of a reply.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) anchor: String,
    pub(crate) hash: String,
    pub(crate) separator: String,
    pub(crate) text: String,
}

/// Rows by line number.
pub(crate) type Shown = BTreeMap<usize, Row>;

#[derive(Debug)]
pub(crate) struct Shape {
    /// The original profile whose rows look exactly like this.
    pub(crate) native: Option<&'static str>,
    row: Regex,
    marked_row: Regex,
}

/// An original's name, the anchor and the separator. The most particular come first, and win a tie.
const SHAPES: [(Option<&str>, &str, &str); 15] = [
    (Some("hash"), "N#(?<hash>[ZPMQVRWSNKTXJBYH]{2})", r"\|"),
    (Some("hex"), "N:(?<hash>[0-9a-f]{2})", r"\|"),
    (Some("letter"), "N(?<hash>[a-z])", "│"),
    (None, "N#(?<hash>[0-9A-Za-z_-]{1,8})", "[|:│]"),
    (None, "N:(?<hash>[0-9A-Za-z]{1,8})", r"\|"),
    (None, "N:(?<hash>[a-z]{3}(?::[a-z]{3})?)", "→"),
    (None, "N:(?<hash>[0-9A-Za-z_-]{4})", "> ?"),
    (None, "N(?<hash>[a-z]{2})", r"\|"),
    (None, "N(?<hash>[0-9A-Za-z_-]{3})", "│"),
    (None, "N@(?<hash>[0-9]+)", r"\|"),
    (None, "(?<hash>[A-Za-z]+)", "§"),
    (None, "(?<hash>[0-9A-Za-z_-]{3,5})", "│"),
    (None, "N", r"\|"),
    (None, "N", "│"),
    (None, "N", ":"),
];

/// A transcript could name any number, and every line up to it has to be made up.
const MAX_LINE_NUMBER: usize = 100_000;

static COMPILED: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let compile = |(native, anchor, separator): (_, &str, &str)| {
        let anchor = anchor
            .strip_prefix('N')
            .map_or(anchor.to_owned(), |rest| format!("(?<number>[0-9]+){rest}"));
        let regex = |lead: &str| {
            Regex::new(&format!(
                "^{lead}(?<anchor>{anchor})(?<separator>{separator})"
            ))
            .expect("the pattern is valid")
        };
        Shape {
            native,
            row: regex(" *"),
            marked_row: regex(r"[ +>]*"),
        }
    };
    SHAPES.into_iter().map(compile).collect()
});

impl Shape {
    /// The shape that explains the most of a read, and its rows. Rows without numbers count from `first`.
    pub(crate) fn of_read(text: &str, first: usize) -> Option<(&'static Self, Shown)> {
        let head = &text[..text
            .match_indices('\n')
            .nth(60)
            .map_or(text.len(), |(at, _)| at)];
        let score = |shape: &&Self| {
            let numbers: Vec<_> = shape
                .rows(&shape.row, head, first)
                .map(|(number, _)| number)
                .collect();
            numbers.len().min(1)
                + numbers
                    .windows(2)
                    .filter(|pair| pair[0] + 1 == pair[1])
                    .count()
        };
        let best = COMPILED
            .iter()
            .rev()
            .max_by_key(score)
            .filter(|shape| score(shape) > 0)?;
        Some((best, best.rows(&best.row, text, first).collect()))
    }

    /// The fresh rows in the reply to an edit, which may be marked as added or as the stale one.
    pub(crate) fn in_reply(&self, text: &str) -> Shown {
        let is_numbered = |name: Option<&str>| name == Some("number");
        let is_distinctive = self.row.capture_names().any(is_numbered)
            && self.row.capture_names().any(|name| name == Some("hash"));
        self.rows(&self.marked_row, text, 1)
            .filter(|_| is_distinctive)
            .collect()
    }

    fn rows<'a>(
        &self,
        pattern: &'a Regex,
        text: &'a str,
        first: usize,
    ) -> impl Iterator<Item = (usize, Row)> + use<'a> {
        text.split('\n')
            .filter_map(|line| Some((line, pattern.captures(line)?)))
            .zip(first..)
            .filter_map(|((line, found), counted)| {
                let number = found
                    .name("number")
                    .map_or(Ok(counted), |digits| digits.as_str().parse())
                    .ok()?;
                let hash = found.name("hash").map_or("", |hash| hash.as_str()).into();
                let row = Row {
                    anchor: found["anchor"].into(),
                    hash,
                    separator: found["separator"].into(),
                    text: line[found[0].len()..].into(),
                };
                (1..=MAX_LINE_NUMBER)
                    .contains(&number)
                    .then_some((number, row))
            })
    }
}
