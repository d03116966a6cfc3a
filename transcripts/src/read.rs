//! What a logged read or search showed of a file.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::shell::Printed;
use crate::model_call::{KnownText, MAX_LINE_NUMBER, RowPattern, ShownRows, View, path_of};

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
/// Claude Code and opencode cut a line at this many characters, and a read at this many lines.
const USUAL_LIMIT: usize = 2000;

/// The note under a page that has no rows.
static PAGE_NOTE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:\A|\n\n)\[(?:Showing lines|Line [0-9]|[0-9]+ more lines).*\]\z")
        .expect("the pattern is valid")
});
/// How Codex says that it has cut what a command printed.
static OUTPUT_CUT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?:tokens|chars|bytes) (?:truncated|omitted)|\[\.\.\. omitted|Total output lines: ",
    )
    .expect("the pattern is valid")
});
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
    pub(super) view: View,
}

pub(super) fn file_hash_in(reply: &str) -> Option<String> {
    Some(FILE_HASH.captures(reply)?[1].to_owned())
}

impl Read {
    pub(super) fn of_text(path: String, text: KnownText) -> Self {
        let view = View::new(RowPattern::plain(), text);
        Self { path, view }
    }

    fn of_rows(path: String, pattern: &'static RowPattern, rows: ShownRows, reply: &str) -> Self {
        let mut view = View::of_rows(pattern, rows);
        view.file_hashes.extend(file_hash_in(reply));
        Self { path, view }
    }

    /// Lines without rows, the first of which has the number `first`.
    fn of_page(path: String, first: usize, lines: &str) -> Option<Self> {
        let numbered = (first..=MAX_LINE_NUMBER).zip(lines.lines());
        let text = KnownText::of_lines(numbered.filter(|(_, line)| !is_garbled(line)));
        (text.len() > 0).then(|| Self::of_text(path, text))
    }

    fn of_whole(path: String, text: &str) -> Option<Self> {
        if is_garbled(text) {
            return Self::of_page(path, 1, text);
        }
        Some(Self::of_text(path, KnownText::of_text(text)))
    }

    pub(super) fn of_printed(printed: Printed, output: &str) -> Option<Self> {
        let Printed { path, first, last } = printed;
        if OUTPUT_CUT.is_match(output) {
            None
        } else if first == 1 && last.is_none_or(|last| output.lines().count() < last) {
            Self::of_whole(path, output)
        } else {
            Self::of_page(path, first, output)
        }
    }

    /// pi's own read shows the text alone. An extension may put rows in its place.
    pub(super) fn with_or_without_rows(arguments: &Value, reply: &str) -> Option<Self> {
        let with_rows = Self::of_read(arguments, reply);
        let is_pis = arguments
            .as_object()?
            .keys()
            .all(|key| ["path", "offset", "limit"].contains(&key.as_str()));
        // A few lines of any text may look like rows.
        let are_rows = |Read { view, .. }: &Read| {
            !view.file_hashes.is_empty() || 3 * view.rows.len() >= reply.lines().count()
        };
        if !is_pis || with_rows.as_ref().is_some_and(are_rows) || FILE_HEADER.is_match(reply) {
            return with_rows;
        }
        let path = path_of(arguments).filter(|path| !SELECTOR.is_match(path))?;
        let first = first_line(arguments);
        match PAGE_NOTE.find(reply) {
            Some(note) => Self::of_page(path, first, &reply[..note.start()]),
            None if first == 1 && arguments["limit"].is_null() => Self::of_whole(path, reply),
            None => Self::of_page(path, first, reply),
        }
    }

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
        (pattern.has_number).then(|| Self::of_rows(path.into(), pattern, rows, section))
    }

    fn of_read(arguments: &Value, reply: &str) -> Option<Self> {
        let spelled = path_of(arguments)?;
        let path = SELECTOR.replace(&spelled, "").into_owned();
        let (pattern, mut rows) = RowPattern::of_read(reply, first_line(arguments))?;
        // Asked to start at 0, Claude Code numbers every line one too low.
        if reply.trim_start().starts_with("0→") || reply.trim_start().starts_with("0\t") {
            return None;
        }
        let is_opencodes = reply.contains("<content>") || reply.starts_with("<file>");
        if is_opencodes && !pattern.has_hash {
            // Its own read puts a space after the number.
            for row in rows.values_mut().filter(|row| row.text.starts_with(' ')) {
                row.separator.push(row.text.remove(0));
            }
        }

        let count = rows.len();
        let fills_limit = match arguments["limit"].as_u64() {
            Some(limit) => count as u64 >= limit,
            None => count == USUAL_LIMIT,
        };
        // The preview of a long output may end in the middle of a row.
        if reply.contains("<persisted-output>") {
            rows.pop_last();
        }
        rows.retain(|_, row| !is_garbled(&row.text) && row.text.chars().count() < USUAL_LIMIT);
        let asks_for_a_part =
            path != spelled || PART_KEYS.iter().any(|key| !arguments[key].is_null());
        let says_it_ends = reply.contains("truncated: false") || reply.contains("(End of file");
        let mut notes = reply.lines().filter(|line| pattern.parse(line).is_none());
        let is_cut = notes
            .any(|line| CUT_NOTICES.iter().any(|notice| line.contains(notice)) || is_folded(line));
        let has_no_gap = rows.keys().copied().eq(1..=count);
        let is_whole = has_no_gap && !is_cut && (says_it_ends || !(fills_limit || asks_for_a_part));

        let has_separator = |separator| rows.values().any(|row| row.separator == separator);
        let is_plugsuits = pattern.native == Some("hash") && reply.contains("file_hash: ");
        let is_claude_codes = !pattern.has_hash && has_separator("→");
        let has_empty_row = if is_plugsuits || is_claude_codes || reply.starts_with("<file>") {
            Some(true)
        } else if has_separator("│") {
            Some(false)
        } else {
            None
        };
        let mut read = Self::of_rows(path, pattern, rows, reply);
        if is_whole {
            read.view.text = whole_text(&read.view.rows, has_empty_row);
        }
        Some(read)
    }
}

fn first_line(arguments: &Value) -> usize {
    let offset = arguments["offset"].as_u64().unwrap_or(1);
    offset.clamp(1, u32::MAX.into()) as usize
}

/// The replacement character stands for bytes that the log has lost.
fn is_garbled(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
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
