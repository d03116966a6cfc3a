//! Reads the anchors of a decoded edit.

use std::ops::Range;

use hashlab_formats::Anchor;

use crate::design::Design;
use crate::request::{Edit, Op};

/// The numbers of a first and a last line. As sent, they may be outside the file or run backwards.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LineNumbers {
    pub(crate) first: i64,
    pub(crate) last: i64,
}

impl LineNumbers {
    pub(crate) fn of_indexes(first: usize, last: usize) -> Self {
        Self {
            first: first as i64 + 1,
            last: last as i64 + 1,
        }
    }
}

/// An edit, with those of its anchors that could be read.
pub(crate) struct ParsedEdit {
    pub(crate) edit: Edit,
    pub(crate) start: Option<Anchor>,
    /// Set for a replace that names a range, even of one line.
    pub(crate) end: Option<Anchor>,
    /// The call's file hash, under a policy in which that says which view its anchors come from.
    pub(crate) view_tag: Option<String>,
}

/// One anchor of an edit.
pub(crate) struct SentAnchor<'a> {
    pub(crate) text: &'a str,
    pub(crate) parsed: Option<&'a Anchor>,
}

impl ParsedEdit {
    pub(crate) fn new(design: &Design, edit: Edit, file_hash: Option<&str>) -> Self {
        let parse = |anchor: &Option<String>| design.parse_anchor(anchor.as_deref()?);
        let start = parse(&edit.start);
        let end = if edit.op == Op::Replace {
            parse(&edit.end)
        } else {
            None
        };
        let view_tag = file_hash.filter(|_| design.policy.follow_file_hash);
        Self {
            edit,
            start,
            end,
            view_tag: view_tag.map(String::from),
        }
    }

    /// The anchors that the edit uses. An insert has no use for `end`, and an empty `start` may mean the file's edge.
    pub(crate) fn anchors(&self) -> impl Iterator<Item = SentAnchor<'_>> {
        let is_replace = self.edit.op == Op::Replace;
        let may_have_no_anchor = !is_replace && !self.edit.needs_anchor;
        let start = match self.edit.start.as_deref() {
            Some("") if may_have_no_anchor => None,
            Some(text) => Some(SentAnchor {
                text,
                parsed: self.start.as_ref(),
            }),
            None => None,
        };
        let end = match self.edit.end.as_deref() {
            Some(text) if is_replace => Some(SentAnchor {
                text,
                parsed: self.end.as_ref(),
            }),
            Some(_) | None => None,
        };
        start.into_iter().chain(end)
    }

    /// The numbers in its anchors.
    pub(crate) fn sent_numbers(&self) -> Option<LineNumbers> {
        let start = self.start.as_ref()?;
        let end = self.end.as_ref().unwrap_or(start);
        Some(LineNumbers {
            first: start.number,
            last: end.number,
        })
    }

    /// The indexes of the lines that its anchors named, before any recovery.
    pub(crate) fn named(&self) -> Range<usize> {
        let Some(first) = self.start.as_ref().and_then(Anchor::index) else {
            return 0..0;
        };
        let last = self.end.as_ref().and_then(Anchor::index).unwrap_or(first);
        first..last + 1
    }

    /// The new lines, or none if the call left them out.
    pub(crate) fn payload(&self) -> &[String] {
        self.edit.lines.as_deref().unwrap_or_default()
    }
}
