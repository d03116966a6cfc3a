//! What a logged read showed of a file.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::model_call::{RowPattern, ShownRows};

/// A call with one of these shows rows from here and there, and is no read.
const SEARCH_KEYS: [&str; 3] = ["pattern", "query", "command"];
/// How the tools in transcripts say that a file goes on. They say it in the first or the last few lines.
const CUT_NOTICES: [&str; 5] = [
    "truncated: true",
    "More lines follow",
    "more lines",
    "with offset",
    "offset=",
];
const HEADER_LINES: usize = 12;
const FOOTER_LINES: usize = 3;

static FILE_HASH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:file_hash: |[\[@].*#)(\w{4,})\]?\r?$").expect("the pattern is valid")
});

pub(super) struct Read {
    pub(super) pattern: &'static RowPattern,
    pub(super) rows: ShownRows,
    pub(super) is_whole: bool,
    /// Whether the tool shows an empty row after a final newline, if that is known.
    pub(super) has_empty_row: Option<bool>,
    pub(super) file_hash: Option<String>,
}

impl Read {
    /// None if the call was a search, or its reply has no rows.
    pub(super) fn parse(arguments: &Value, reply: &str) -> Option<Self> {
        if SEARCH_KEYS.iter().any(|key| arguments.get(key).is_some()) {
            return None;
        }
        let first = arguments["offset"]
            .as_u64()
            .unwrap_or(1)
            .clamp(1, u32::MAX.into());
        let (pattern, rows) = RowPattern::of_read(reply, first as usize)?;

        let fills_limit = arguments["limit"]
            .as_u64()
            .is_some_and(|limit| rows.len() as u64 >= limit);
        let may_go_on = fills_limit && !reply.contains("truncated: false");
        let is_whole = rows.contains_key(&1) && !may_go_on && !says_it_is_cut(reply);
        let has_empty_row = if pattern.native == Some("hash") && reply.contains("file_hash: ") {
            Some(true)
        } else if reply.starts_with("<file>") || rows.values().any(|row| row.separator == "│") {
            Some(false)
        } else {
            None
        };
        let file_hash = FILE_HASH.captures(reply).map(|found| found[1].to_owned());
        Some(Self {
            pattern,
            rows,
            is_whole,
            has_empty_row,
            file_hash,
        })
    }
}

fn says_it_is_cut(reply: &str) -> bool {
    let header = reply.lines().take(HEADER_LINES);
    let footer = reply.lines().rev().take(FOOTER_LINES);
    header.chain(footer).any(|line| {
        let is_row = line.starts_with(|first: char| first.is_ascii_digit());
        !is_row && CUT_NOTICES.iter().any(|notice| line.contains(notice))
    })
}
