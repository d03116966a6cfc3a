//! Calls as every dialect decodes them.

/// A decoded call.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Request {
    /// Show rows of a file.
    Read(Read),
    /// Change lines of a file.
    Edit(EditCall),
    /// Store a whole file.
    Write(Write),
    /// Take back the last edit.
    Undo,
}

/// A call to show rows.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Read {
    /// The path as spelled.
    pub path: String,
    /// Which lines to show.
    pub window: Window,
    /// Show the bare lines, with no anchors.
    pub raw: bool,
}

impl Read {
    /// A call to show the first page of a file.
    pub fn new(path: String) -> Self {
        Self {
            path,
            ..Self::default()
        }
    }
}

/// The lines that a read asks for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Window {
    /// The index of the first line, or of the line that `before` counts back from.
    pub at: usize,
    /// How many lines to show above `at`.
    pub before: usize,
    /// How many lines to show from `at` on. With none, a page.
    pub count: Option<usize>,
    /// A place past the end means the last line.
    pub clamp: bool,
}

/// A call to store a whole file.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Write {
    /// The path as spelled.
    pub path: String,
    /// The file's text.
    pub content: String,
    /// The tool only creates files.
    pub create_only: bool,
}

impl Write {
    /// A call to create or replace a file.
    pub fn new(path: String, content: String) -> Self {
        Self {
            path,
            content,
            create_only: false,
        }
    }
}

/// A call to change lines.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct EditCall {
    /// The path as spelled.
    pub path: String,
    /// The hash that the caller expects the whole file to have.
    pub file_hash: Option<String>,
    /// The edits, in the order sent.
    pub edits: Vec<Edit>,
}

impl EditCall {
    /// A call that expects no file hash.
    pub fn new(path: String, edits: Vec<Edit>) -> Self {
        Self {
            path,
            file_hash: None,
            edits,
        }
    }
}

/// What an edit does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Op {
    /// Replace the lines from `start` to `end`.
    #[default]
    Replace,
    /// Insert after `start`, or at the end of the file.
    InsertAfter,
    /// Insert before `start`, or at the top of the file.
    InsertBefore,
}

/// One edit, with its anchors still as strings.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Edit {
    /// What it does.
    pub op: Op,
    /// The first or only anchor.
    pub start: Option<String>,
    /// The anchor of a range's last line.
    pub end: Option<String>,
    /// The new lines. None if the call left them out, which differs from an empty list.
    pub lines: Option<Vec<String>>,
    /// The lines came as one string, where the dialect also takes a list.
    pub lines_were_string: bool,
    /// The dialect has no insert without an anchor, so an empty one is malformed.
    pub needs_anchor: bool,
    /// Text to find and the text to put in its place, instead of anchors and lines.
    pub search: Option<(String, String)>,
    /// The text at the ends of its range, instead of anchors.
    pub ends: Option<QuotedEnds>,
    /// What a repair rule cut from the end of `start`.
    pub tail: Option<String>,
    /// Keys that the dialect let through and this edit does not use.
    pub unused: Vec<String>,
    /// Why the edit cannot be carried out, where the dialect leaves that to the check `operation`.
    pub fault: Option<String>,
}

impl Edit {
    /// An edit with the given anchors and lines.
    pub fn new(
        op: Op,
        start: Option<String>,
        end: Option<String>,
        lines: Option<Vec<String>>,
    ) -> Self {
        Self {
            op,
            start,
            end,
            lines,
            ..Self::default()
        }
    }

    pub(crate) fn has_multiline_anchor(&self) -> bool {
        [&self.start, &self.end]
            .into_iter()
            .flatten()
            .any(|anchor| anchor.contains(['\r', '\n']))
    }
}

/// Whole lines that name a place. With no `from`, that is the gap below `after`.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct QuotedEnds {
    /// The lines just above it, which stay.
    pub after: Vec<String>,
    /// The first lines of the range.
    pub from: Vec<String>,
    /// Its last lines. With none, `from` is all of it.
    pub to: Vec<String>,
}

impl QuotedEnds {
    /// The lines that must stand together just once.
    pub(crate) fn start(&self) -> Vec<&str> {
        self.after
            .iter()
            .chain(&self.from)
            .map(String::as_str)
            .collect()
    }
}
