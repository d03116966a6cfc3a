//! The patterns of row that hashline tools are known to show.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

/// One row of a reply.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ShownRow {
    pub(crate) anchor: String,
    pub(crate) hash: String,
    pub(crate) separator: String,
    pub(crate) text: String,
}

/// Rows by line number.
pub(crate) type ShownRows = BTreeMap<usize, ShownRow>;

#[derive(Debug)]
pub(crate) struct RowPattern {
    /// The original profile whose rows look exactly like this.
    pub(crate) native: Option<&'static str>,
    row: Regex,
    /// The same after marks, such as the `+` of a diff.
    marked_row: Regex,
}

/// An original's name, the anchor and the separator. A leading N is the line number. The most particular come first, and win a tie.
const PATTERNS: [(Option<&str>, &str, &str); 15] = [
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
/// How many lines of a read are enough to tell its pattern.
const LINES_SAMPLED: usize = 61;

static COMPILED: LazyLock<Vec<RowPattern>> = LazyLock::new(|| {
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
        RowPattern {
            native,
            row: regex(" *"),
            marked_row: regex(r"[ +>]*"),
        }
    };
    PATTERNS.into_iter().map(compile).collect()
});

impl RowPattern {
    /// The pattern that explains the most of a read, and its rows. Rows without numbers count from `first`.
    pub(crate) fn of_read(text: &str, first: usize) -> Option<(&'static Self, ShownRows)> {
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
        Some((
            best,
            parse_rows(&best.row, text, first).into_iter().collect(),
        ))
    }

    /// A point for matching at all, and one for each row whose number follows that of the row above.
    fn score(&self, text: &str, first: usize) -> usize {
        let rows = parse_rows(&self.row, text, first);
        if rows.is_empty() {
            return 0;
        }
        let pairs = rows.iter().zip(&rows[1..]);
        1 + pairs
            .filter(|((above, _), (below, _))| above + 1 == *below)
            .count()
    }

    /// The fresh rows in the reply to an edit, which may be marked as added or as the stale one.
    pub(crate) fn in_reply(&self, text: &str) -> ShownRows {
        let has = |part| self.row.capture_names().any(|name| name == Some(part));
        // Without both, a row cannot be told from the reply's own words.
        if !has("number") || !has("hash") {
            return ShownRows::new();
        }
        parse_rows(&self.marked_row, text, 1).into_iter().collect()
    }
}

/// The rows of a text with their numbers, in the order in which they come.
fn parse_rows(regex: &Regex, text: &str, first: usize) -> Vec<(usize, ShownRow)> {
    let matches = text
        .split('\n')
        .filter_map(|line| Some((line, regex.captures(line)?)));
    let mut rows = Vec::new();
    for ((line, found), counted) in matches.zip(first..) {
        let number = match found.name("number") {
            Some(digits) => digits.as_str().parse().unwrap_or(usize::MAX),
            None => counted,
        };
        if !(1..=MAX_LINE_NUMBER).contains(&number) {
            continue;
        }
        let row = ShownRow {
            anchor: found["anchor"].into(),
            hash: found.name("hash").map_or("", |hash| hash.as_str()).into(),
            separator: found["separator"].into(),
            text: line[found.get_match().end()..].into(),
        };
        rows.push((number, row));
    }
    rows
}
