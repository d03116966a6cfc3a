//! What a logged read or search showed of a file.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::model_call::{KnownText, RowPattern, ShownRows, path_of};

/// A call with one of these shows rows from here and there, and is no read.
const SEARCH_KEYS: [&str; 3] = ["pattern", "query", "command"];
/// A call with one of these asks for a part.
const PART_KEYS: [&str; 5] = ["ranges", "end_line", "endLine", "view_range", "around_line"];
/// How the tools in transcripts say that a file goes on.
const CUT_NOTICES: [&str; 9] = [
    "truncated: true",
    "ore lines",
    "with offset",
    "offset=",
    "howing lines",
    "elided",
    "<persisted-output>",
    "lines truncated",
    "tokens truncated",
];

static FILE_HASH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:file_hash: |#HL REV:|[\[@].*#)([\w-]{4,})\]?\r?$")
        .expect("the pattern is valid")
});
/// The line above each file's rows in the reply to a search.
static FILE_HEADER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:@file |\[)(?<path>[^#\n]+)#[\w-]{4,}\]?$").expect("the pattern is valid")
});
/// As in `a.txt:50-200`.
static SELECTOR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r":L?[0-9][-+,0-9L]*$").expect("the pattern is valid"));

pub(super) struct Read {
    pub(super) path: String,
    pub(super) pattern: &'static RowPattern,
    pub(super) rows: ShownRows,
    /// The file's text, if the read shows all of it.
    pub(super) whole: Option<KnownText>,
    pub(super) file_hash: Option<String>,
}

pub(super) fn file_hash_in(reply: &str) -> Option<String> {
    Some(FILE_HASH.captures(reply)?[1].to_owned())
}

impl Read {
    /// One for each file of which the reply has rows.
    pub(super) fn all(arguments: &Value, reply: &str) -> Vec<Self> {
        if SEARCH_KEYS.iter().all(|key| arguments.get(key).is_none()) {
            return Vec::from_iter(Self::of_read(arguments, reply));
        }
        let headers: Vec<_> = FILE_HEADER.captures_iter(reply).collect();
        let starts: Vec<_> = headers
            .iter()
            .map(|header| header.get_match().start())
            .chain([reply.len()])
            .collect();
        let sections = starts.windows(2).map(|ends| &reply[ends[0]..ends[1]]);
        let found = headers.iter().zip(sections);
        found
            .filter_map(|(header, section)| Self::of_hits(&header["path"], section))
            .collect()
    }

    fn of_hits(path: &str, section: &str) -> Option<Self> {
        let lines = section.split_inclusive('\n');
        let unmarked: String = lines
            .map(|line| line.trim_start_matches(['>', '*', ' ']))
            .collect();
        let (pattern, rows) = RowPattern::of_read(&unmarked, 1)?;
        pattern.has_number.then(|| Self {
            path: path.into(),
            pattern,
            rows,
            whole: None,
            file_hash: file_hash_in(section),
        })
    }

    fn of_read(arguments: &Value, reply: &str) -> Option<Self> {
        let spelled = path_of(arguments)?;
        let path = SELECTOR.replace(&spelled, "").into_owned();
        let first = arguments["offset"]
            .as_u64()
            .unwrap_or(1)
            .clamp(1, u32::MAX.into());
        let (pattern, mut rows) = RowPattern::of_read(reply, first as usize)?;
        let is_opencodes = reply.contains("<content>") || reply.starts_with("<file>");
        if is_opencodes && !pattern.has_hash {
            // Its own read puts a space after the number.
            for row in rows.values_mut().filter(|row| row.text.starts_with(' ')) {
                row.separator.push(row.text.remove(0));
            }
        }

        let fills_limit = arguments["limit"]
            .as_u64()
            .is_some_and(|limit| rows.len() as u64 >= limit);
        let asks_for_a_part =
            path != spelled || PART_KEYS.iter().any(|key| !arguments[key].is_null());
        let says_it_ends = reply.contains("truncated: false") || reply.contains("(End of file");
        let mut notes = reply.lines().filter(|line| pattern.parse(line).is_none());
        let is_cut = notes
            .any(|line| CUT_NOTICES.iter().any(|notice| line.contains(notice)) || is_folded(line));
        let has_no_gap = rows.keys().copied().eq(1..=rows.len());
        let is_whole = has_no_gap && !is_cut && (says_it_ends || !(fills_limit || asks_for_a_part));

        let has_empty_row = if pattern.native == Some("hash") && reply.contains("file_hash: ") {
            Some(true)
        } else if is_opencodes || rows.values().any(|row| row.separator == "│") {
            Some(false)
        } else {
            None
        };
        Some(Self {
            path,
            pattern,
            whole: is_whole.then(|| whole_text(&rows, has_empty_row)),
            rows,
            file_hash: file_hash_in(reply),
        })
    }
}

/// Such as `105-108:...`, which stands for lines that are not shown.
fn is_folded(line: &str) -> bool {
    let Some((span, _)) = line.split_once(':') else {
        return false;
    };
    span.split_once('-')
        .is_some_and(|(from, to)| from.parse::<usize>().is_ok() && to.parse::<usize>().is_ok())
}

/// `has_empty_row` says whether the tool shows one after a final newline, if that is known.
fn whole_text(rows: &ShownRows, has_empty_row: Option<bool>) -> KnownText {
    let mut lines: Vec<_> = rows.values().map(|row| Some(row.text.clone())).collect();
    let ends_empty = rows
        .values()
        .next_back()
        .is_some_and(|row| row.text.is_empty());
    if ends_empty && has_empty_row != Some(false) {
        lines.pop();
    }
    KnownText {
        lines,
        is_complete: true,
        lacks_final_newline: !ends_empty && has_empty_row == Some(true),
        ..KnownText::default()
    }
}
