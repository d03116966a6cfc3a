//! Carries out a drift, keeping the identity of each line that survives it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::Document;
use crate::{Change, Edit, Ending};

/// A line while a drift is under way.
#[derive(Clone)]
struct DraftLine<'a> {
    text: Cow<'a, [u8]>,
    /// Empty for a new line, which will end as the line above it does.
    ending: &'a [u8],
    /// None for a line that has no past.
    id: Option<usize>,
    /// Its text came from the drift, and so may have newlines of its own.
    is_written: bool,
}

impl Document {
    /// The file after a drift, or none if that deletes it. Fails on a line that does not exist.
    pub(crate) fn drifted(&self, changes: &[Change]) -> Result<Option<Self>, String> {
        // Nothing before a change of the whole file leaves a trace.
        for (position, change) in changes.iter().enumerate().rev() {
            match change {
                Change::Remove => return Ok(None),
                Change::Rewrite(text) => {
                    let rewritten =
                        Self::with_ids(Arc::new(text.clone().into()), self.next_id, |_| None);
                    return rewritten.drifted(&changes[position + 1..]);
                }
                _ => {}
            }
        }
        if changes.is_empty() {
            return Ok(Some(self.clone()));
        }
        let mut draft = self.draft();
        for change in changes {
            let total = draft.len();
            if apply(&mut draft, change).is_none() {
                return Err(format!(
                    "the drift names a line that the file's {total} lines do not have"
                ));
            }
        }
        let (bytes, newlines) = self.join(&draft);
        let id_of = |index: usize| draft.get(index)?.id;
        Ok(Some(Self::cut_at(
            bytes.into(),
            &newlines,
            self.next_id,
            id_of,
        )))
    }

    fn draft(&self) -> Vec<DraftLine<'_>> {
        let mut draft = Vec::with_capacity(self.len());
        for (index, line) in self.lines.iter().enumerate() {
            draft.push(DraftLine {
                text: self.bytes[line.start..line.end].into(),
                ending: &self.bytes[line.end..self.offset(index + 1)],
                id: Some(line.id),
                is_written: false,
            });
        }
        draft
    }

    /// The draft's bytes, with this file's byte order mark and its final newline or lack of one; and where each LF is.
    fn join(&self, draft: &[DraftLine]) -> (Vec<u8>, Vec<usize>) {
        let mut newlines = Vec::with_capacity(draft.len());
        let mut bytes = Vec::with_capacity(self.bytes.len() + 256);
        bytes.extend_from_slice(&self.bytes[..self.offset(0)]);
        let first_ended = draft.iter().find(|line| !line.ending.is_empty());
        let mut ending = first_ended.map_or(&b"\n"[..], |line| line.ending);
        let ends_in_newline = self.is_terminated() || self.is_empty();
        for (index, line) in draft.iter().enumerate() {
            if line.is_written {
                let within = memchr::memchr_iter(b'\n', &line.text);
                newlines.extend(within.map(|newline| bytes.len() + newline));
            }
            bytes.extend_from_slice(&line.text);
            if !line.ending.is_empty() {
                ending = line.ending;
            }
            let is_last = index + 1 == draft.len();
            // Without its ending, a blank last line would not be a line at all.
            if !is_last || ends_in_newline || line.text.is_empty() {
                if ending == b"\r\n" {
                    bytes.push(b'\r');
                }
                newlines.push(bytes.len());
                bytes.push(b'\n');
            }
        }
        (bytes, newlines)
    }
}

/// Gives none if the change names a line that the draft does not have.
fn apply<'a>(draft: &mut Vec<DraftLine<'a>>, change: &'a Change) -> Option<()> {
    match change {
        Change::Edit(edit) => {
            let named = edit.named();
            let names_lines = matches!(edit, Edit::After(..)) || !named.indexes().is_empty();
            if named.from == 0 || !names_lines {
                return None;
            }
            draft.get(edit.place())?;
            let new = edit.lines().iter().map(|text| DraftLine {
                text: text.as_bytes().into(),
                ending: b"",
                id: None,
                is_written: true,
            });
            draft.splice(edit.place(), new);
        }
        Change::Reword(first, texts) => {
            let start = first.checked_sub(1)?;
            let reworded = draft.get_mut(start..start.checked_add(texts.len())?)?;
            for (line, text) in reworded.iter_mut().zip(texts) {
                line.text = text.as_bytes().into();
                line.is_written = true;
            }
        }
        Change::Indent(span, by) => {
            for line in draft.get_mut(span.indexes())? {
                if !line.text.trim_ascii().is_empty() {
                    line.text = [by.as_bytes(), &line.text].concat().into();
                    line.is_written = true;
                }
            }
        }
        Change::Move(span, gap) => move_block(draft, span.indexes(), *gap)?,
        Change::Copy(span, gap) => {
            let mut copies = draft.get(span.indexes())?.to_vec();
            for copy in &mut copies {
                copy.id = None;
            }
            draft.get(*gap..*gap)?;
            draft.splice(*gap..*gap, copies);
        }
        Change::Endings(ending) => {
            for line in draft {
                line.ending = match ending {
                    Ending::Crlf => b"\r\n",
                    Ending::Lf => b"\n",
                };
            }
        }
        _ => {}
    }
    Some(())
}

fn move_block(draft: &mut [DraftLine], block: Range<usize>, gap: usize) -> Option<()> {
    draft.get(block.clone())?;
    if gap <= block.start {
        draft[gap..block.end].rotate_right(block.len());
    } else if gap >= block.end {
        draft.get_mut(block.start..gap)?.rotate_left(block.len());
    } else {
        return None;
    }
    Some(())
}
