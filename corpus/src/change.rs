//! Changes to a file: those that a case asks a subject to make, and those made behind its back.

use std::ops::Range;

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Document;

/// Line numbers from 1, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Span {
    /// The first line.
    pub from: usize,
    /// The last line.
    pub to: usize,
}

impl Span {
    /// The span of some line indexes.
    pub fn of(indexes: Range<usize>) -> Self {
        Self {
            from: indexes.start + 1,
            to: indexes.end,
        }
    }

    /// Its line indexes, from 0.
    pub fn indexes(self) -> Range<usize> {
        self.from.saturating_sub(1)..self.to
    }
}

/// What an edit is meant to do, in the line numbers of what was read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WireChange", into = "WireChange")]
pub enum Edit {
    /// Put lines in place of a span. No lines deletes it.
    Replace(Span, Vec<String>),
    /// Insert lines below a line. Line 0 is the top of the file.
    After(usize, Vec<String>),
    /// Insert lines above a line.
    Before(usize, Vec<String>),
}

impl Edit {
    /// The new lines.
    pub fn lines(&self) -> &[String] {
        let (Self::Replace(_, lines) | Self::After(_, lines) | Self::Before(_, lines)) = self;
        lines
    }

    pub(crate) fn lines_mut(&mut self) -> &mut Vec<String> {
        let (Self::Replace(_, lines) | Self::After(_, lines) | Self::Before(_, lines)) = self;
        lines
    }

    /// The one edit that makes the lines of `after` from those of `before`.
    pub fn between(before: &[u8], after: &[u8]) -> Self {
        let [old, new] = [before, after].map(|bytes| Document::new(bytes.to_vec()));
        let [old, new] = [&old, &new].map(|text| text.texts().collect::<Vec<_>>());
        let (head, tail) = hashlab_text::common_ends(&old, &new);
        let added = new[head..new.len() - tail].iter();
        let lines = added.map(|line| String::from_utf8_lossy(line).into());
        let replaced = head..old.len() - tail;
        if replaced.is_empty() {
            Self::After(head, lines.collect())
        } else {
            Self::Replace(Span::of(replaced), lines.collect())
        }
    }

    /// The lines that its anchors name.
    pub fn named(&self) -> Span {
        match *self {
            Self::Replace(span, _) => span,
            Self::After(0, _) => Span { from: 1, to: 0 },
            Self::After(line, _) | Self::Before(line, _) => Span {
                from: line,
                to: line,
            },
        }
    }

    /// The indexes of the lines that go, or the gap that is filled, if the named lines start at `start`.
    pub(crate) fn place_at(&self, start: usize) -> Range<usize> {
        let end = start + self.named().indexes().len();
        match self {
            Self::Replace(..) => start..end,
            Self::After(..) => end..end,
            Self::Before(..) => start..start,
        }
    }

    /// The indexes of the lines that go, or the gap that is filled.
    pub fn place(&self) -> Range<usize> {
        self.place_at(self.named().indexes().start)
    }

    /// Whether the two cannot both be carried out. An insert conflicts only from strictly inside a range.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        let ours = self.place();
        let theirs = other.place();
        self != other && ours.start < theirs.end && theirs.start < ours.end
    }
}

/// A line ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// LF.
    Lf,
    /// CR and LF.
    Crlf,
}

/// One part of a drift, in the line numbers of the file as the parts before it left it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "WireChange", into = "WireChange")]
pub enum Change {
    /// Lines go and come. The new ones have no past.
    Edit(Edit),
    /// Lines from this one on get new text, and stay the same lines.
    Reword(usize, Vec<String>),
    /// Lines that are not blank gain this indent.
    Indent(Span, String),
    /// Lines move to below another.
    Move(Span, usize),
    /// Copies of lines appear below another.
    Copy(Span, usize),
    /// Every line ending changes.
    Endings(Ending),
    /// The file gets a new text, none of whose lines has a past.
    Rewrite(String),
    /// The file is deleted.
    Remove,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct WireChange {
    /// The first line to replace by `lines`.
    #[serde(skip_serializing_if = "is_default")]
    replace: Option<usize>,
    /// The first line to delete.
    #[serde(skip_serializing_if = "is_default")]
    delete: Option<usize>,
    /// Drift only: the first line to give the text in `lines`, keeping its identity.
    #[serde(skip_serializing_if = "is_default")]
    reword: Option<usize>,
    /// Drift only: the first line to indent `by`.
    #[serde(skip_serializing_if = "is_default")]
    indent: Option<usize>,
    /// Drift only: the first line to move to `after`.
    #[serde(skip_serializing_if = "is_default")]
    r#move: Option<usize>,
    /// Drift only: the first line to copy to `after`.
    #[serde(skip_serializing_if = "is_default")]
    copy: Option<usize>,
    /// The last line, if it is not the first.
    #[serde(skip_serializing_if = "is_default")]
    to: Option<usize>,
    /// The line to insert below, or 0 for the top.
    #[serde(skip_serializing_if = "is_default")]
    after: Option<usize>,
    /// The line to insert above.
    #[serde(skip_serializing_if = "is_default")]
    before: Option<usize>,
    /// The new lines.
    #[serde(skip_serializing_if = "is_default")]
    lines: Option<Vec<String>>,
    /// The indent to add.
    #[serde(skip_serializing_if = "is_default")]
    by: Option<String>,
    /// Drift only: the ending that every line gets.
    #[serde(skip_serializing_if = "is_default")]
    endings: Option<Ending>,
    /// Drift only: the file's whole new text.
    #[serde(skip_serializing_if = "is_default")]
    rewrite: Option<String>,
    /// Drift only: the file is deleted.
    #[serde(skip_serializing_if = "is_default")]
    remove: bool,
}

impl WireChange {
    /// Takes out the keys of one change. Any that are left do not belong.
    fn take(&mut self) -> Option<Change> {
        let change = if let Some(span) = take_span(&mut self.replace, &mut self.to) {
            Change::Edit(Edit::Replace(span, self.lines.take()?))
        } else if let Some(span) = take_span(&mut self.delete, &mut self.to) {
            Change::Edit(Edit::Replace(span, Vec::new()))
        } else if let Some(span) = take_span(&mut self.indent, &mut self.to) {
            Change::Indent(span, self.by.take()?)
        } else if let Some(span) = take_span(&mut self.r#move, &mut self.to) {
            Change::Move(span, self.after.take()?)
        } else if let Some(span) = take_span(&mut self.copy, &mut self.to) {
            Change::Copy(span, self.after.take()?)
        } else if let Some(line) = self.after.take() {
            Change::Edit(Edit::After(line, self.lines.take()?))
        } else if let Some(line) = self.before.take() {
            Change::Edit(Edit::Before(line, self.lines.take()?))
        } else if let Some(line) = self.reword.take() {
            Change::Reword(line, self.lines.take()?)
        } else if std::mem::take(&mut self.remove) {
            Change::Remove
        } else if let Some(ending) = self.endings.take() {
            Change::Endings(ending)
        } else {
            Change::Rewrite(self.rewrite.take()?)
        };
        Some(change)
    }
}

fn take_span(from: &mut Option<usize>, to: &mut Option<usize>) -> Option<Span> {
    let from = from.take()?;
    Some(Span {
        from,
        to: to.take().unwrap_or(from),
    })
}

impl TryFrom<WireChange> for Change {
    type Error = &'static str;

    fn try_from(mut wire: WireChange) -> Result<Self, Self::Error> {
        match wire.take() {
            Some(change) if wire == WireChange::default() => Ok(change),
            _ => Err(
                "a change is one of: `replace`, `after`, `before` or `reword`, with `lines`; `delete`; \
                  `indent` with `by`; `move` or `copy`, with `after`; `endings`; `rewrite`; `remove`",
            ),
        }
    }
}

impl TryFrom<WireChange> for Edit {
    type Error = &'static str;

    fn try_from(wire: WireChange) -> Result<Self, Self::Error> {
        match Change::try_from(wire) {
            Ok(Change::Edit(edit)) => Ok(edit),
            _ => Err("an edit is `replace`, `after` or `before`, with `lines`; or `delete`"),
        }
    }
}

impl From<Edit> for WireChange {
    fn from(edit: Edit) -> Self {
        Change::Edit(edit).into()
    }
}

impl From<Change> for WireChange {
    fn from(change: Change) -> Self {
        let none = Self::default();
        let spanning = |span: Span| Self {
            to: (span.to != span.from).then_some(span.to),
            ..Self::default()
        };
        match change {
            Change::Edit(Edit::Replace(span, lines)) if lines.is_empty() => Self {
                delete: Some(span.from),
                ..spanning(span)
            },
            Change::Edit(Edit::Replace(span, lines)) => Self {
                replace: Some(span.from),
                lines: Some(lines),
                ..spanning(span)
            },
            Change::Edit(Edit::After(line, lines)) => Self {
                after: Some(line),
                lines: Some(lines),
                ..none
            },
            Change::Edit(Edit::Before(line, lines)) => Self {
                before: Some(line),
                lines: Some(lines),
                ..none
            },
            Change::Reword(line, lines) => Self {
                reword: Some(line),
                lines: Some(lines),
                ..none
            },
            Change::Indent(span, by) => Self {
                indent: Some(span.from),
                by: Some(by),
                ..spanning(span)
            },
            Change::Move(span, line) => Self {
                r#move: Some(span.from),
                after: Some(line),
                ..spanning(span)
            },
            Change::Copy(span, line) => Self {
                copy: Some(span.from),
                after: Some(line),
                ..spanning(span)
            },
            Change::Endings(ending) => Self {
                endings: Some(ending),
                ..none
            },
            Change::Rewrite(text) => Self {
                rewrite: Some(text),
                ..none
            },
            Change::Remove => Self {
                remove: true,
                ..none
            },
        }
    }
}
