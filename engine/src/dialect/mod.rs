//! Dialects: the tools' names, argument shapes and replies.

mod fields;
mod hash;
mod hex;
mod letter;
mod quoting;

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use hashlab_formats::{Breaks, Format};
use regex::bytes::Regex;
use serde_json::{Map, Value, json};

use crate::refusal::{Kind, Problem};
use crate::request::Request;

pub(crate) fn builtin() -> Vec<Arc<dyn Dialect>> {
    vec![
        Arc::new(hash::Hash),
        Arc::new(hex::Hex),
        Arc::new(letter::Letter),
        Arc::new(quoting::Quoting::SearchReplace),
        Arc::new(quoting::Quoting::Ends),
    ]
}

/// One way of calling the engine.
pub trait Dialect: Send + Sync {
    /// The name that profiles use.
    fn name(&self) -> &'static str;

    /// Where the edit tool keeps its arguments.
    fn shape(&self) -> &'static Shape;

    /// The tools to offer, described for `format`.
    fn tools(&self, format: &Format) -> Vec<Tool>;

    /// Turns a call into a request. `breaks` is what ends a line in text that the dialect splits.
    fn decode(
        &self,
        tool: &str,
        arguments: Map<String, Value>,
        breaks: Breaks,
    ) -> Result<Request, Vec<Problem>>;

    /// A valid call that replaces the line with this anchor and text.
    fn example(&self, path: &str, anchor: &str, row: &str) -> Value;

    /// The text above and below the rows of a read.
    fn frame(&self, page: &Page) -> (String, String) {
        (String::new(), page.footer(page.shown.end + 1))
    }

    /// The published code for a kind of refusal.
    fn code(&self, _kind: Kind) -> Option<&'static str> {
        None
    }
}

/// A tool as a model is told of it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Tool {
    /// Its name.
    pub name: &'static str,
    /// How to use it.
    pub description: String,
    /// The JSON Schema of its arguments.
    pub schema: Value,
    /// It changes no file, so a host need not ask before it runs.
    pub is_read_only: bool,
}

impl Tool {
    /// A tool with the JSON Schema of its arguments.
    pub fn new(name: &'static str, description: impl Into<String>, schema: Value) -> Self {
        Self {
            name,
            description: description.into(),
            schema,
            is_read_only: false,
        }
    }

    /// The same tool, marked as one that changes no file.
    pub fn read_only(self) -> Self {
        Self {
            is_read_only: true,
            ..self
        }
    }
}

/// Where the edit tool keeps its arguments, so that repair rules work in any dialect.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Shape {
    /// The edit tool's name.
    pub tool: &'static str,
    /// The key of the path.
    pub path: &'static str,
    /// The key of the list of edits, if a call has more than one.
    pub edits: Option<&'static str>,
    /// The key of the expected file hash.
    pub file_hash: Option<&'static str>,
    /// The key of an edit's operation.
    pub op: Option<&'static str>,
    /// Names that an operation goes by, each with the dialect's own. `delete` names the one that can delete.
    pub synonyms: &'static [(&'static str, &'static str)],
    /// The keys of an edit's anchors.
    pub anchors: &'static [&'static str],
    /// The key of an edit's new text.
    pub payload: &'static str,
    /// Whether the new text may be a string.
    pub payload_string: bool,
    /// Whether the new text may be a list of lines.
    pub payload_list: bool,
    /// Keys that only comment on an edit.
    pub comments: &'static [&'static str],
    /// Edits name their lines by anchors.
    pub anchored: bool,
    /// An anchor is a whole row, with the line's text.
    pub quotes_lines: bool,
    /// What the reply to an edit shows.
    pub reply: ReplyStyle,
}

impl Shape {
    /// A tool that takes one edit, whose new text is a list of lines, and answers with a summary.
    pub const fn new(
        tool: &'static str,
        path: &'static str,
        anchors: &'static [&'static str],
        payload: &'static str,
    ) -> Self {
        Self {
            tool,
            path,
            edits: None,
            file_hash: None,
            op: None,
            synonyms: &[],
            anchors,
            payload,
            payload_string: false,
            payload_list: true,
            comments: &[],
            anchored: true,
            quotes_lines: false,
            reply: ReplyStyle::Summary,
        }
    }
}

/// What the reply to an edit shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplyStyle {
    /// How many edits were made.
    Summary,
    /// How many edits were made, and a unified diff.
    UnifiedDiff,
    /// A diff whose rows carry fresh anchors.
    AnchoredDiff,
}

/// What a read showed.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Page<'a> {
    /// The path as spelled.
    pub path: &'a str,
    /// The size of the file.
    pub bytes: usize,
    /// The lines in the file.
    pub total: usize,
    /// The indexes of the lines shown.
    pub shown: Range<usize>,
    /// The hash of the whole file, if the format has one.
    pub file_hash: Option<&'a str>,
    /// The read was stopped short by this limit on the bytes of a reply.
    pub stopped_at_bytes: Option<usize>,
}

impl Page<'_> {
    /// Says how to go on from a read that was stopped by its bytes, and is empty for any other.
    fn stop_notice(&self, next_offset: usize) -> String {
        let Some(limit) = self.stopped_at_bytes else {
            return String::new();
        };
        let advice = if self.shown.is_empty() {
            format!(
                "Line {} alone is longer, so this tool can neither show nor replace it. Go on with offset {}.",
                self.shown.end + 1,
                next_offset + 1
            )
        } else {
            format!("Go on with offset {next_offset}.")
        };
        format!("\n[A reply stops at {limit} bytes. {advice}]")
    }

    fn footer(&self, next_offset: usize) -> String {
        let Self { total, shown, .. } = self;
        let first_number = shown.start + 1;
        if self.stopped_at_bytes.is_some() {
            self.stop_notice(next_offset)
        } else if *total == 0 {
            "[The file is empty. Write it to give it content.]".into()
        } else if shown.start >= *total {
            format!("[The offset is past the end: the file has {total} lines.]")
        } else if shown.is_empty() {
            format!("[Line {first_number} is too long to show.]")
        } else if shown.end < *total {
            format!(
                "\n[Lines {first_number}-{} of {total}. Go on with offset {next_offset}.]",
                shown.end
            )
        } else {
            String::new()
        }
    }
}

/// What the built-in dialects say of a page, and no file is likely to.
static NOTICE: LazyLock<Regex> = LazyLock::new(|| {
    let notices = [
        r"range: [0-9]+-[0-9]+\r?\ntruncated: (?:true|false)",
        r"\(More lines follow line [0-9]+\.\)",
        r"\(That is the end\. Lines in the file: [0-9]+\.\)",
        r"\[Lines [0-9]+-[0-9]+ of [0-9]+\. Go on with offset [0-9]+\.\]",
        r"\[A reply stops at [0-9]+ bytes\. [ -~]*\]",
        r"\[The offset is past the end: the file has [0-9]+ lines\.\]",
        r"\[The file is empty\. Write it to give it content\.\]",
        r"\[Line [0-9]+ is too long to show\.\]",
        r"\[U\+FFFD may stand for bytes that are not UTF-8\.\]",
    ];
    Regex::new(&format!("(?mR)^\u{feff}?(?:{})$", notices.join("|")))
        .expect("a built-in pattern is valid")
});

/// The first lines of `text` that are what a read says of its page.
pub(crate) fn find_notice(text: &[u8]) -> Option<&[u8]> {
    NOTICE.find(text).map(|found| found.as_bytes())
}

fn unknown_tool(tool: &str) -> Vec<Problem> {
    vec![Problem::new(
        Kind::BadRequest,
        format!("There is no tool called {}.", crate::text::excerpt(tool)),
    )]
}

fn object_schema(required: &[&str], properties: Value) -> Value {
    json!({"type": "object", "properties": properties, "required": required})
}

/// The shape of a row in words. A made-up sample would be copied by small models as if it were real.
fn row_shape(format: &Format) -> (String, String) {
    let anchor = format.anchor("<number>", "<hash>");
    (format!("{anchor}{}<text>", format.separator()), anchor)
}
