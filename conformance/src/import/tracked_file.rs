//! What a transcript has told of one file, and the failed edits of it that still wait for a retry.

use serde_json::Value;

use super::events::LoggedCall;
use super::failed_edit::{FailedEdit, View};
use super::known_text::KnownText;
use super::read::Read;
use crate::model_call::{RowPattern, SentEdit, ShownRow, ShownRows, result_of};

/// A shorter line, such as a closing brace, could be in any two calls by chance.
const SHORTEST_TELLING_LINE: usize = 3;
/// A shorter line could be in any file by chance.
const SHORTEST_TELLING_QUOTATION: usize = 9;

pub(super) struct TrackedFile {
    pub(super) path: String,
    pub(super) pattern: &'static RowPattern,
    /// The file as it was last read.
    read: View,
    was_read_whole: bool,
    file_hash: Option<String>,
    /// The file as it is now, with the rows that replies have shown of it.
    latest: View,
    pub(super) failures: Vec<FailedEdit>,
}

impl TrackedFile {
    pub(super) fn new(path: String, pattern: &'static RowPattern) -> Self {
        Self {
            path,
            pattern,
            read: View::default(),
            was_read_whole: false,
            file_hash: None,
            latest: View::default(),
            failures: Vec::new(),
        }
    }

    pub(super) fn add_read(&mut self, read: Read) {
        let known = if read.is_whole {
            KnownText::of_whole_read(&read.rows, read.has_empty_row)
        } else {
            self.latest.known.with_rows(&read.rows)
        };
        self.tell_failures(&known);
        // The rows of earlier reads hold only while the file has not changed.
        if !self.read.known.is_extended_by(&known, self.was_read_whole) {
            self.read.rows.clear();
        }
        self.read.rows.extend(read.rows);
        self.read.known = known.clone();
        self.latest = View {
            rows: ShownRows::new(),
            known,
        };
        self.pattern = read.pattern;
        self.was_read_whole |= read.is_whole;
        self.file_hash = read.file_hash;
    }

    pub(super) fn add_failure(&mut self, call: LoggedCall, reply: String) {
        let fresh_rows = self.pattern.in_reply(&reply);
        let is_same = |earlier: &&mut FailedEdit| {
            earlier.call.arguments == call.arguments && earlier.call.model == call.model
        };
        if let Some(earlier) = self.failures.iter_mut().find(is_same) {
            earlier.count += 1;
        } else {
            self.failures.push(FailedEdit {
                view: self.view_used_by(&call).clone(),
                call,
                count: 1,
                reply,
                now: self.latest.known.clone(),
                file_hash: self.file_hash.clone(),
                edits_since: 0,
            });
        }
        if !fresh_rows.is_empty() {
            let known = self.latest.known.with_rows(&fresh_rows);
            self.tell_failures(&known);
            self.latest.known = known;
            self.latest.rows.extend(fresh_rows);
        }
    }

    /// Takes the text that an edit left, and the rows of its reply.
    pub(super) fn add_edit(&mut self, text: &str, reply: &str) {
        self.latest = View {
            rows: self.pattern.in_reply(reply),
            known: KnownText::of_text(text),
        };
    }

    /// The last read, unless the call has more of its anchors from later replies.
    fn view_used_by(&self, call: &LoggedCall) -> &View {
        let sent = call.arguments.to_string();
        let anchors_from = |view: &View| {
            view.rows
                .values()
                .filter(|row| sent.contains(&row.anchor))
                .count()
        };
        if anchors_from(&self.latest) > anchors_from(&self.read) {
            &self.latest
        } else {
            &self.read
        }
    }

    /// Newer rows either fill in what the open failures did not know, or show that the file had changed under them.
    fn tell_failures(&mut self, known: &KnownText) {
        for failure in &mut self.failures {
            if failure.edits_since > 0 {
                continue;
            }
            let had_no_drift = failure.view.known == failure.now;
            if had_no_drift && failure.now.is_extended_by(known, self.was_read_whole) {
                failure.view.known = known.clone();
            }
            failure.now = known.clone();
        }
    }

    /// Whether a call has an anchor or a line of this file's last read.
    pub(super) fn is_quoted_by(&self, call: &LoggedCall) -> bool {
        let sent = call.arguments.to_string();
        self.read.rows.values().any(|row| {
            let has_anchor = row.hash.len() > 1 && sent.contains(&row.anchor);
            let is_telling = row.text.len() >= SHORTEST_TELLING_QUOTATION;
            has_anchor || (is_telling && sent.contains(&Value::from(&*row.text).to_string()))
        })
    }

    /// The text that these edits make of the file as it is now.
    pub(super) fn after(&self, edits: &[SentEdit]) -> Option<String> {
        self.result_on(&self.latest.known, edits)
    }

    /// What a failed edit meant to write, if these edits are its retry.
    pub(super) fn meant_by(&self, failure: &FailedEdit, edits: &[SentEdit]) -> Option<String> {
        if !self.is_retry(edits, failure) {
            return None;
        }
        self.result_on(&failure.now, edits)
    }

    fn result_on(&self, known: &KnownText, edits: &[SentEdit]) -> Option<String> {
        result_of(edits, &known.text(), &[], &|anchor| {
            self.line_in(known, anchor)
        })
    }

    /// The line of `known` that an anchor stands for, by the newest row that had it.
    fn line_in(&self, known: &KnownText, anchor: &str) -> Option<usize> {
        let anchor = anchor.trim_start_matches([' ', '>', '+']);
        let has_anchor = |row: &ShownRow| {
            let rest = anchor.strip_prefix(&row.anchor);
            rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        let mut rows = self.latest.rows.iter().chain(&self.read.rows);
        let (&number, row) = rows.find(|(_, row)| has_anchor(row))?;
        known.find(number, &row.text)
    }

    /// A retry repeats some of the new text, or names one of the same lines, or follows a call that said neither.
    fn is_retry(&self, retry: &[SentEdit], failure: &FailedEdit) -> bool {
        // A failed call is often escaped wrongly, so backslashes are left out on both sides.
        let unescaped = |value: &Value| value.to_string().replace('\\', "");
        let failed_call = unescaped(&failure.call.arguments);
        let is_repeated =
            |line: &str| failed_call.contains(unescaped(&line.into()).trim_matches('"'));
        if telling_lines(retry).any(is_repeated) {
            return true;
        }

        let failed_lines = lines_named(&failed_call, failure);
        let anchors = retry
            .iter()
            .flat_map(|edit| [&edit.start, &edit.end])
            .flatten();
        let retried_lines: Vec<_> = anchors
            .filter_map(|anchor| self.line_in(&failure.now, anchor))
            .collect();
        if let (Some(first), Some(last)) = (retried_lines.iter().min(), retried_lines.iter().max())
            && failed_lines
                .iter()
                .any(|line| (first..=last).contains(&line))
        {
            return true;
        }

        let failed_edits = SentEdit::all(&failure.call.arguments).unwrap_or_default();
        let said_nothing = failed_lines.is_empty() && telling_lines(&failed_edits).next().is_none();
        said_nothing && failure.edits_since == 0
    }
}

/// The new lines of some edits, trimmed, that are long enough to know a call by.
fn telling_lines(edits: &[SentEdit]) -> impl Iterator<Item = &str> {
    let lines = edits.iter().flat_map(|edit| edit.lines.iter().flatten());
    lines
        .map(|line| line.trim())
        .filter(|line| line.len() >= SHORTEST_TELLING_LINE)
}

/// The lines whose anchors or hashes are in a failed call, as they were numbered when it was sent.
fn lines_named(call: &str, failure: &FailedEdit) -> Vec<usize> {
    let mut lines = Vec::new();
    for (&number, row) in &failure.view.rows {
        let has_hash =
            row.hash.len() > 1 && call.contains(&format!("{}{}", row.hash, row.separator));
        if has_hash || call.contains(&row.anchor) {
            lines.push(failure.now.find(number, &row.text).unwrap_or(number));
        }
    }
    lines
}
