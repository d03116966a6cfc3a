//! A file whose lines have identities, so that the oracle knows which line became which without running a diff.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use crate::{Change, Edit, Ending};

const BOM: &[u8] = b"\xef\xbb\xbf";

#[derive(Debug, Clone, Copy)]
struct Line {
    start: usize,
    /// Where its text stops and its ending starts.
    end: usize,
    id: usize,
}

/// A file cut at LF and CRLF. A byte order mark belongs to no line.
#[derive(Debug, Clone)]
pub struct Document {
    bytes: Arc<Vec<u8>>,
    lines: Vec<Line>,
    next_id: usize,
}

#[derive(Clone)]
struct Piece<'a> {
    text: Cow<'a, [u8]>,
    ending: &'a [u8],
    id: Option<usize>,
}

impl Document {
    /// A file whose lines have no past.
    pub fn new(bytes: impl Into<Arc<Vec<u8>>>) -> Self {
        Self::with_ids(bytes.into(), 0, |_| None)
    }

    /// `id_of` gives the identity of the line at an index, or none for a new line.
    pub(crate) fn with_ids(
        bytes: Arc<Vec<u8>>,
        mut next_id: usize,
        id_of: impl Fn(usize) -> Option<usize>,
    ) -> Self {
        let mut start = if bytes.starts_with(BOM) { BOM.len() } else { 0 };
        let unterminated = (bytes.len() > start && !bytes.ends_with(b"\n")).then_some(bytes.len());
        let mut lines = Vec::with_capacity(bytes.len() / 24);
        for feed in memchr::memchr_iter(b'\n', &bytes).chain(unterminated) {
            let end =
                feed - usize::from(feed < bytes.len() && feed > start && bytes[feed - 1] == b'\r');
            let id = id_of(lines.len()).unwrap_or_else(|| {
                next_id += 1;
                next_id - 1
            });
            lines.push(Line { start, end, id });
            start = feed + 1;
        }
        Self {
            bytes,
            lines,
            next_id,
        }
    }

    /// The file's bytes.
    pub fn bytes(&self) -> &Arc<Vec<u8>> {
        &self.bytes
    }

    /// The number of lines.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether there are no lines.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The line at `index`, without its ending.
    pub fn text(&self, index: usize) -> Option<&[u8]> {
        self.lines
            .get(index)
            .map(|line| &self.bytes[line.start..line.end])
    }

    /// The index in this file of the line at `index` of an earlier or later state of it.
    pub fn find(&self, other: &Self, index: usize) -> Option<usize> {
        let id = other.id(index)?;
        if self.id(index) == Some(id) {
            Some(index)
        } else {
            self.lines.iter().position(|line| line.id == id)
        }
    }

    pub(crate) fn id(&self, index: usize) -> Option<usize> {
        self.lines.get(index).map(|line| line.id)
    }

    pub(crate) fn next_id(&self) -> usize {
        self.next_id
    }

    pub(crate) fn ending(&self, index: usize) -> Option<&[u8]> {
        self.lines
            .get(index)
            .map(|line| &self.bytes[line.end..self.offset(index + 1)])
    }

    /// Where the line at `index` starts, or the file's length if there is none.
    pub(crate) fn offset(&self, index: usize) -> usize {
        self.lines
            .get(index)
            .map_or(self.bytes.len(), |line| line.start)
    }

    pub(crate) fn is_terminated(&self) -> bool {
        self.bytes.ends_with(b"\n")
    }

    /// The file after a drift, or none if that deletes it. Fails on a line that does not exist.
    pub(crate) fn drifted(&self, changes: &[Change]) -> Result<Option<Self>, String> {
        let whole = changes
            .iter()
            .rposition(|change| matches!(change, Change::Rewrite(_) | Change::Remove));
        match whole.map(|last| (&changes[last], &changes[last + 1..])) {
            Some((Change::Rewrite(text), rest)) => {
                return Self::with_ids(Arc::new(text.clone().into()), self.next_id, |_| None)
                    .drifted(rest);
            }
            Some(_) => return Ok(None),
            None if changes.is_empty() => return Ok(Some(self.clone())),
            None => {}
        }
        let piece = |index| {
            Some(Piece {
                text: self.text(index)?.into(),
                ending: self.ending(index)?,
                id: self.id(index),
            })
        };
        let mut pieces: Vec<_> = (0..self.len()).filter_map(piece).collect();
        for change in changes {
            let total = pieces.len();
            apply(&mut pieces, change).ok_or(format!(
                "the drift names a line that the file's {total} lines do not have"
            ))?;
        }
        let mut bytes = Vec::with_capacity(self.bytes.len() + 256);
        bytes.extend_from_slice(&self.bytes[..self.offset(0)]);
        let mut ending = pieces
            .iter()
            .map(|piece| piece.ending)
            .find(|ending| !ending.is_empty())
            .unwrap_or(b"\n");
        for (index, piece) in pieces.iter().enumerate() {
            bytes.extend_from_slice(&piece.text);
            ending = if piece.ending.is_empty() {
                ending
            } else {
                piece.ending
            };
            if index + 1 < pieces.len()
                || self.is_terminated()
                || self.is_empty()
                || piece.text.is_empty()
            {
                bytes.extend_from_slice(ending);
            }
        }
        Ok(Some(Self::with_ids(bytes.into(), self.next_id, |index| {
            pieces.get(index)?.id
        })))
    }
}

fn apply<'a>(pieces: &mut Vec<Piece<'a>>, change: &'a Change) -> Option<()> {
    let total = pieces.len();
    let within =
        |range: Range<usize>| (range.start <= range.end && range.end <= total).then_some(range);
    match change {
        Change::Edit(edit) => {
            let new = edit.lines().iter().map(|text| Piece {
                text: text.as_bytes().into(),
                ending: b"",
                id: None,
            });
            let exists = edit.named().from > 0
                && (matches!(edit, Edit::After(..)) || !edit.named().indexes().is_empty());
            pieces.splice(within(edit.place()).filter(|_| exists)?, new);
        }
        Change::Reword(line, texts) => {
            for (piece, text) in pieces
                .get_mut(line.checked_sub(1)?..)?
                .get_mut(..texts.len())?
                .iter_mut()
                .zip(texts)
            {
                piece.text = text.as_bytes().into();
            }
        }
        Change::Indent(span, by) => {
            for piece in pieces
                .get_mut(span.indexes())?
                .iter_mut()
                .filter(|piece| !piece.text.trim_ascii().is_empty())
            {
                piece.text = [by.as_bytes(), &piece.text].concat().into();
            }
        }
        Change::Move(span, after) => {
            let block = within(span.indexes())?;
            if *after <= block.start {
                pieces[*after..block.end].rotate_right(block.len());
            } else {
                pieces
                    .get_mut(block.start..*after)
                    .filter(|_| *after >= block.end)?
                    .rotate_left(block.len());
            }
        }
        Change::Copy(span, after) => {
            let copies: Vec<_> = pieces
                .get(span.indexes())?
                .iter()
                .map(|piece| Piece {
                    id: None,
                    ..piece.clone()
                })
                .collect();
            pieces.splice(within(*after..*after)?, copies);
        }
        Change::Endings(ending) => {
            pieces.iter_mut().for_each(|piece| {
                piece.ending = if *ending == Ending::Crlf {
                    b"\r\n"
                } else {
                    b"\n"
                }
            });
        }
        Change::Rewrite(_) | Change::Remove => {}
    }
    Some(())
}
