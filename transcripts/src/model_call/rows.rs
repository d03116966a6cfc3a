//! The patterns of row that edit tools are known to show, and what a model has seen of a file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::known_text::KnownText;

/// One row of a reply.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ShownRow {
    pub anchor: String,
    pub hash: String,
    pub separator: String,
    pub text: String,
}

/// Rows by line number.
pub type ShownRows = BTreeMap<usize, ShownRow>;

/// One text of a file, and the rows and tags that were shown while it had that text.
#[derive(Debug, Clone)]
pub struct View {
    pub pattern: &'static RowPattern,
    pub text: KnownText,
    pub rows: ShownRows,
    pub file_hashes: Vec<String>,
}

impl View {
    pub fn new(pattern: &'static RowPattern, text: KnownText) -> Self {
        Self {
            pattern,
            text,
            rows: ShownRows::new(),
            file_hashes: Vec::new(),
        }
    }

    /// A view of a part of a file.
    pub(crate) fn of_rows(pattern: &'static RowPattern, rows: ShownRows) -> Self {
        let lines = rows
            .iter()
            .map(|(&number, row)| (number, row.text.as_str()));
        let text = KnownText::of_lines(lines);
        Self {
            rows,
            ..Self::new(pattern, text)
        }
    }

    /// Takes in a newer view of the same text.
    pub(crate) fn extend(&mut self, mut newer: Self) {
        if !newer.rows.is_empty() {
            self.pattern = newer.pattern;
        }
        self.text.extend(newer.text);
        self.rows.append(&mut newer.rows);
        self.file_hashes.splice(..0, newer.file_hashes);
    }

    /// What stands between a row's number and its hash, such as `#`.
    pub fn mark(&self) -> &str {
        let Some((number, row)) = self.rows.first_key_value() else {
            return "";
        };
        let without_hash = row.anchor.strip_suffix(&row.hash).unwrap_or_default();
        without_hash
            .strip_prefix(&number.to_string())
            .unwrap_or_default()
    }

    pub fn separator(&self) -> &str {
        let first = self.rows.values().next();
        first.map_or("|", |row| &row.separator)
    }

    pub(crate) fn hash_length(&self) -> usize {
        self.rows.values().next().map_or(0, |row| row.hash.len())
    }

    /// Whether a word could be one of this format's hashes.
    pub(crate) fn is_hash_shaped(&self, word: &str) -> bool {
        let Some(row) = self.rows.values().next() else {
            return false;
        };
        let Some(at) = row.anchor.rfind(&row.hash) else {
            return false;
        };
        let (before, after) = (&row.anchor[..at], &row.anchor[at + row.hash.len()..]);
        let made_up = format!("{before}{word}{after}{}", row.separator);
        let parsed = self.pattern.parse(&made_up);
        !word.is_empty()
            && word.len() == row.hash.len()
            && parsed.is_some_and(|(_, parsed)| parsed.hash == word)
    }

    pub fn lines_with_hash(&self, hash: &str) -> Vec<usize> {
        let rows = self.rows.iter();
        let with_hash = rows.filter(|(_, row)| !hash.is_empty() && row.hash == hash);
        with_hash.map(|(&number, _)| number).collect()
    }
}

#[derive(Debug)]
pub struct RowPattern {
    /// The original profile whose rows look exactly like this.
    pub(crate) native: Option<&'static str>,
    pub has_number: bool,
    pub has_hash: bool,
    row: Regex,
}

/// An original's name, the anchor and the separator. A leading N is the line number. The most particular come first, and win a tie.
const PATTERNS: [(Option<&str>, &str, &str); 18] = [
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
    (None, r"(?<hash>[a-z2-7]{2})\.(?<number>[0-9]+)", "\t"),
    (None, "(?<hash>[A-Za-z]+)", "§"),
    (None, "(?<hash>[0-9A-Za-z_-]{3,5})", "│"),
    (None, "N", r"\|"),
    (None, "N", "│"),
    (None, "N", ":"),
    (None, "N", "→"),
    (None, "N", "\t"),
];

/// A transcript could name any number, and every line up to it has to be made up.
pub(crate) const MAX_LINE_NUMBER: usize = 100_000;
/// How many lines of a read are enough to tell its pattern.
const LINES_SAMPLED: usize = 61;

static COMPILED: LazyLock<Vec<RowPattern>> = LazyLock::new(|| {
    let compile = |(native, anchor, separator): (_, &str, &str)| {
        let anchor = anchor
            .strip_prefix('N')
            .map_or(anchor.to_owned(), |rest| format!("(?<number>[0-9]+){rest}"));
        let row = format!("^(?:#HL | *)(?<anchor>{anchor})(?<separator>{separator})");
        RowPattern {
            native,
            has_number: anchor.contains("<number>"),
            has_hash: anchor.contains("<hash>"),
            row: Regex::new(&row).expect("the pattern is valid"),
        }
    };
    PATTERNS.into_iter().map(compile).collect()
});

impl RowPattern {
    /// Stands in where a text came without rows. It has numbers and no hashes.
    pub(crate) fn plain() -> &'static Self {
        &COMPILED[COMPILED.len() - 1]
    }

    /// The pattern that explains the most of a read, and its rows. Rows without numbers count from `first`.
    pub fn of_read(text: &str, first: usize) -> Option<(&'static Self, ShownRows)> {
        let sample: String = text.split_inclusive('\n').take(LINES_SAMPLED).collect();
        let mut best = None;
        let mut best_score = 0;
        for pattern in COMPILED.iter() {
            let score = pattern.score(&sample, first);
            if score > best_score {
                best = Some(pattern);
                best_score = score;
            }
        }
        let best = best?;
        Some((best, best.rows(text, first).into_iter().collect()))
    }

    /// A point for matching at all, and one for each row whose number follows that of the row above.
    fn score(&self, text: &str, first: usize) -> usize {
        let rows = self.rows(text, first);
        if rows.is_empty() {
            return 0;
        }
        let pairs = rows.iter().zip(&rows[1..]);
        1 + pairs
            .filter(|((above, _), (below, _))| above + 1 == *below)
            .count()
    }

    /// The rows of a text with their numbers, in the order in which they come.
    fn rows(&self, text: &str, first: usize) -> Vec<(usize, ShownRow)> {
        let parsed = text.lines().filter_map(|line| self.parse(line));
        let mut rows = Vec::new();
        for ((number, row), counted) in parsed.zip(first..=MAX_LINE_NUMBER) {
            rows.push((number.unwrap_or(counted), row));
        }
        rows
    }

    /// The row that a line is, with its number if it has one.
    pub fn parse(&self, line: &str) -> Option<(Option<usize>, ShownRow)> {
        let found = self.row.captures(line)?;
        let number = match found.name("number") {
            Some(digits) => Some(line_number(digits.as_str())?),
            None => None,
        };
        let row = ShownRow {
            anchor: found["anchor"].into(),
            hash: found.name("hash").map_or("", |hash| hash.as_str()).into(),
            separator: found["separator"].into(),
            text: line[found.get_match().end()..]
                .trim_end_matches('\r')
                .into(),
        };
        Some((number, row))
    }
}

fn line_number(digits: &str) -> Option<usize> {
    let number = digits.parse().ok()?;
    (1..=MAX_LINE_NUMBER).contains(&number).then_some(number)
}
