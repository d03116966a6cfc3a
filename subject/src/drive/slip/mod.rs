//! Writes the call for an intent as a model would that makes a slip, in whatever dialect the subject has.

mod anchor;
mod arguments;
mod quotation;

use hashlab_corpus::{AnchorEnd, CallFault, Edit, Mistake, Slip, Span};

use super::{Driver, Intent, Row, Source, restated};
use crate::call::{Call, Failure};
use crate::manifest::Quoting;
pub(super) use quotation::{slipped_quotation, slipped_token};

/// The two rows that an edit names, as they are sent.
pub(super) struct Ends {
    pub(super) start: Row,
    pub(super) end: Row,
}

impl Driver {
    /// The call, and those of its new lines that have a tag. A part of the slip that the dialect has no place for is
    /// left out, so the call may be the sound one.
    pub fn slipped_call(
        &self,
        sound: &Intent,
        slip: &Slip,
    ) -> Result<(Call, Vec<String>), Failure> {
        let slip = slip.spelled_out();
        let mut edits = sound.edits.to_vec();
        let meant = edits[0].named();
        let mut tagged = Vec::new();
        if slip.leaked_tag && self.has_anchors() {
            tagged = with_tags(&edits[0], sound.source)?;
            edits[0] = restated(&edits[0], meant, &tagged);
        }
        // A run of anchors in one string stands for the whole range, so no end is sent beside it.
        if anchor::is_a_run(&slip) && self.has_anchors() {
            let first_line = Span {
                to: meant.from,
                ..meant
            };
            edits[0] = restated(&edits[0], first_line, edits[0].lines());
        }
        // A search quotes all of its range, and so has no end to get wrong.
        let names_its_ends = self.has_anchors() || self.quoting == Quoting::Ends;
        if slip.class == Mistake::WrongEnd && names_its_ends && meant.to > meant.from {
            let shorter = Span {
                to: meant.to - 1,
                ..meant
            };
            edits[0] = restated(&edits[0], shorter, edits[0].lines());
        }
        let path = match slip.call {
            Some(CallFault::WrongPath) => format!("{}.missing", sound.path),
            _ => sound.path.to_owned(),
        };
        let intent = Intent {
            path: &path,
            edits: &edits,
            source: sound.source,
            slip: Some((&slip, meant)),
        };
        let mut call = self.edit_call(&intent)?;
        if let Some(fault) = slip.call {
            self.spoil_arguments(&mut call, &intent, fault)?;
        }
        Ok((call, tagged))
    }
}

fn with_tags(edit: &Edit, source: &Source) -> Result<Vec<String>, Failure> {
    let named = edit.named();
    let mut tagged = Vec::new();
    for (line, number) in edit.lines().iter().zip(named.from.max(1)..) {
        let row = source.row(number.min(named.to.max(1)))?;
        tagged.push(row.tag() + line);
    }
    Ok(tagged)
}

impl Source<'_> {
    /// The ends of `sent`, with the slip in them. `meant` is longer where one string stands for all of it.
    pub(super) fn slipped_ends(
        &self,
        sent: Span,
        meant: Span,
        slip: &Slip,
    ) -> Result<Ends, Failure> {
        let row = |line: usize, other_end: AnchorEnd| {
            if slip.class == Mistake::SearchMissed || (slip.at == other_end && sent.to > sent.from)
            {
                self.row(line)
            } else {
                self.slipped_row(line, meant.to, slip)
            }
        };
        Ok(Ends {
            start: row(sent.from, AnchorEnd::End)?,
            end: row(sent.to, AnchorEnd::Start)?,
        })
    }

    /// Each span that some part of the spoiled anchors names: their numbers, their hashes or their texts.
    pub fn spans_named_by_parts(&self, meant: Span, slip: &Slip) -> Vec<Span> {
        let slip = slip.spelled_out();
        let Ok(ends) = self.slipped_ends(meant, meant, &slip) else {
            return Vec::new();
        };
        let lines_named_by = |row: &Row, line: usize| {
            let mut lines = vec![line, row.number];
            lines.extend(self.lines_with_hash(row.hash.as_deref()));
            lines.extend(line.checked_add_signed(slip.text_from.unwrap_or(0) as isize));
            lines.retain(|line| (1..=self.view.len()).contains(line));
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        let mut spans = Vec::new();
        for from in lines_named_by(&ends.start, meant.from) {
            if meant.to == meant.from {
                spans.push(Span { from, to: from });
                continue;
            }
            let last_lines = lines_named_by(&ends.end, meant.to).into_iter();
            spans.extend(
                last_lines
                    .filter(|&to| to >= from)
                    .map(|to| Span { from, to }),
            );
        }
        spans
    }
}
