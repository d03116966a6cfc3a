//! Picks the row that a model would send for a line, and spoils it where the case says so.

use bstr::ByteSlice;
use hashlab_corpus::{Anchors, Document};

use super::{ReplyKind, Row, Seen};
use crate::call::Failure;

/// Characters at which some tools end a line and the oracle does not.
pub(crate) const OTHER_BREAKS: [char; 9] = [
    '\r', '\u{b}', '\u{c}', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}',
];
/// The last byte of each of those, in threes for a quick search.
const ENDS_OF_OTHER_BREAKS: [[u8; 3]; 3] =
    [[0x0b, 0x0c, 0x0d], [0x1c, 0x1d, 0x1e], [0x85, 0xa8, 0xa9]];

/// Where a call's anchors come from.
pub(crate) struct Source<'a> {
    pub(crate) anchors: Anchors,
    /// The text that the call's line numbers refer to.
    pub(crate) view: &'a Document,
    /// The replies that its rows are taken from.
    pub(crate) seen: Seen<'a>,
    /// The text that those replies show. It is the view, unless the rows are renumbered.
    pub(crate) shown: &'a Document,
    /// The file's hash or token.
    pub(crate) token: Option<String>,
}

impl Source<'_> {
    /// The row to send for a line of the view.
    pub(crate) fn row(&self, line: usize) -> Result<Row, Failure> {
        let spoiled = match self.anchors {
            Anchors::Renumbered => match self.shown.find(self.view, line - 1) {
                Some(index) => self.shown_row(index + 1)?.renumbered(line),
                None => None,
            },
            Anchors::Miscounted => self.shown_row(line)?.renumbered(line + 1),
            Anchors::MadeUp => self.made_up(&self.shown_row(line)?),
            Anchors::BareNumber => {
                let row = self.shown_row(line)?;
                Some(Row {
                    anchor: row.number.to_string(),
                    rest: String::new(),
                    ..row
                })
            }
            _ => Some(self.shown_row(line)?),
        };
        spoiled.ok_or(Failure::unsupported(
            "its anchors cannot be spelled that way",
        ))
    }

    /// The row that shows a line. A tool that ends lines elsewhere numbers them otherwise, so there the text decides.
    fn shown_row(&self, line: usize) -> Result<Row, Failure> {
        let wanted = self.shown.text(line - 1).ok_or(Failure::NoRow(line))?;
        if !has_other_breaks(self.shown, line) {
            return self.seen.row(line).ok_or_else(|| self.no_row(line));
        }
        let is_unique = self.shown.texts().filter(|text| *text == wanted).count() == 1;
        let wanted = wanted.to_str_lossy();
        let mut rows: Vec<_> = self
            .seen
            .rows()
            .filter(|row| row.bare_text().is_none_or(|text| text == wanted))
            .collect();
        // The same row may be on several pages.
        rows.dedup();
        match <[Row; 1]>::try_from(rows) {
            Ok([row]) if is_unique => Ok(row),
            _ => Err(Failure::unsupported("no one row shows this line")),
        }
    }

    fn no_row(&self, line: usize) -> Failure {
        let Some(page) = self.seen.newest() else {
            return Failure::NoRow(line);
        };
        match page.kind {
            ReplyKind::Read { .. } => Failure::NoRow(line),
            ReplyKind::Change if page.patterns.is_empty() => {
                Failure::unsupported("its manifest has no `read.reply_rows`")
            }
            ReplyKind::Refusal if page.patterns.is_empty() => {
                Failure::unsupported("its manifest has no `read.refusal_rows`")
            }
            _ => Failure::unsupported("its reply shows no such row"),
        }
    }

    /// Each character is drawn from the hashes that were shown, which is all that is known of the alphabet.
    fn made_up(&self, row: &Row) -> Option<Row> {
        const ROWS_DRAWN_FROM: usize = 64;
        const TRIES: usize = 32;
        let true_hash = row.hash.as_ref()?;
        let shown = self
            .seen
            .rows()
            .take(ROWS_DRAWN_FROM)
            .filter_map(|row| row.hash);
        let hashes: Vec<Vec<char>> = shown.map(|hash| hash.chars().collect()).collect();
        let mut rng = fastrand::Rng::with_seed(xxhash_rust::xxh3::xxh3_64(row.whole().as_bytes()));
        for _ in 0..TRIES {
            let characters =
                (0..true_hash.chars().count()).map(|at| rng.choice(&hashes)?.get(at).copied());
            match characters.collect::<Option<String>>() {
                Some(hash) if hash != *true_hash => return row.rehashed(hash),
                _ => {}
            }
        }
        None
    }
}

/// Whether any of the first `count` lines holds a character at which some tools end a line.
pub(super) fn has_other_breaks(file: &Document, count: usize) -> bool {
    // Few files have even one of these bytes, and the others need no closer look.
    let might_have = ENDS_OF_OTHER_BREAKS
        .iter()
        .any(|&[a, b, c]| memchr::memchr3(a, b, c, file.bytes()).is_some());
    might_have
        && file
            .texts()
            .take(count)
            .any(|line| line.to_str_lossy().contains(OTHER_BREAKS))
}
