//! Picks the row that a model would send for a line, and spoils it where the case says so.

use std::collections::HashSet;

use bstr::ByteSlice;
use hashlab_corpus::{Anchors, Document, Edit};

use super::{ReplyKind, Row, Seen};
use crate::call::Failure;

/// Where a call's anchors come from.
pub struct Source<'a> {
    pub anchors: Anchors,
    /// The text that the call's line numbers refer to.
    pub view: &'a Document,
    /// The replies that its rows are taken from.
    pub seen: Seen<'a>,
    /// The text that those replies show. It is the view, unless the rows are renumbered.
    pub shown: &'a Document,
    /// The replies to take a token from. The first that has one gives it.
    pub tokens_from: Vec<Seen<'a>>,
    /// A search takes in the line breaks around its lines.
    pub whole_line_search: bool,
}

/// The first and the last line that each edit names.
pub(super) fn ends_of(edits: &[Edit]) -> Vec<usize> {
    let spans = edits.iter().map(Edit::named).filter(|span| span.to > 0);
    spans.flat_map(|span| [span.from, span.to]).collect()
}

impl Source<'_> {
    /// The token that came with the rows of these edits.
    pub(super) fn token(&self, name: &str, edits: &[Edit]) -> Option<&str> {
        let lines = ends_of(edits);
        self.tokens_from
            .iter()
            .find_map(|seen| seen.token(name, &lines))
    }

    pub fn has_tokens(&self) -> bool {
        let mut replies = self.tokens_from.iter().filter_map(Seen::newest);
        replies.any(|page| !page.tokens.is_empty())
    }

    /// Whether the view has a token of its own, which tells it from the text that the rows were shown in.
    pub fn has_fresh_token(&self) -> bool {
        let own = self.tokens_from.first().and_then(Seen::newest);
        own.is_some_and(|page| !page.tokens.is_empty())
    }

    /// Whether the rows of these edits came with different tokens.
    pub fn splits_tokens(&self, edits: &[Edit]) -> bool {
        self.seen.splits_tokens(&ends_of(edits))
    }

    /// The row to send for a line of the view.
    pub fn row(&self, line: usize) -> Result<Row, Failure> {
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
                    hash: None,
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
        if !self.shown.has_other_breaks(line) {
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
    pub(super) fn made_up(&self, row: &Row) -> Option<Row> {
        const ROWS_DRAWN_FROM: usize = 64;
        const TRIES: usize = 32;
        let true_hash = row.hash.as_ref()?;
        let shown: Vec<_> = self.seen.rows().filter_map(|row| row.hash).collect();
        let drawn_from: Vec<Vec<char>> = shown
            .iter()
            .take(ROWS_DRAWN_FROM)
            .map(|hash| hash.chars().collect())
            .collect();
        let mut rng = fastrand::Rng::with_seed(xxhash_rust::xxh3::xxh3_64(row.whole().as_bytes()));
        let mut false_hashes = Vec::new();
        for _ in 0..TRIES {
            let characters =
                (0..true_hash.chars().count()).map(|at| rng.choice(&drawn_from)?.get(at).copied());
            false_hashes.extend(characters.collect::<Option<String>>());
        }
        false_hashes.retain(|hash| hash != true_hash);

        let is_no_rows = |hash: &&String| !shown.iter().any(|real| real.eq_ignore_ascii_case(hash));
        let of_no_row = false_hashes.iter().find(is_no_rows);
        // A hash of one character is always another row's. An edit of that row is then not held against the tool.
        row.rehashed(of_no_row.or(false_hashes.first())?.clone())
    }

    /// The lines that were shown with the hash that is sent for this one.
    pub fn lines_with_hash_sent_for(&self, line: usize) -> Vec<usize> {
        let sent = self.row(line).ok().and_then(|row| row.hash);
        self.lines_with_hash(sent.as_deref())
    }

    pub(super) fn lines_with_hash(&self, hash: Option<&str>) -> Vec<usize> {
        let Some(sent) = hash else {
            return Vec::new();
        };
        let has_it = |row: &Row| {
            row.hash
                .as_ref()
                .is_some_and(|hash| hash.eq_ignore_ascii_case(sent))
        };
        self.seen
            .rows()
            .filter(has_it)
            .map(|row| row.line)
            .collect()
    }

    pub fn shows_every_line(&self) -> bool {
        let lines: HashSet<_> = self.seen.rows().map(|row| row.line).collect();
        (1..=self.shown.len()).all(|line| lines.contains(&line))
    }
}
