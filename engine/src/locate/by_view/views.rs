//! Compares anchors with the versions of a file, and follows their rows to the file as it is now.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use hashlab_formats::{Anchor, Line, Lines};

use super::alignment::{Alignment, Followed};
use super::history::History;
use crate::capacity::MOST_LINES;
use crate::design::Design;
use crate::locate::Claim;
use crate::locate::quote::with_lf_endings;
use crate::reply::{Notes, Warning};
use crate::text::{SPACE, describe_lines};

/// Each view that is consulted adds a chance that an anchor fits it by accident, so older retired ones are left out.
pub(super) const MOST_RETIRED_VIEWS: usize = 16;

/// A history for the length of one call. Versions are named by their position in it.
pub(super) struct Views<'a> {
    pub(super) design: &'a Design,
    pub(super) history: &'a History,
    worked_out: Vec<WorkedOut<'a>>,
}

/// What is worked out about a version when it is first needed.
#[derive(Default)]
struct WorkedOut<'a> {
    lines: OnceCell<Rc<Lines<'a>>>,
    /// Whether it has the same text as the latest version.
    is_current: OnceCell<bool>,
    /// From the version before to this one.
    alignment: OnceCell<Alignment<'a>>,
    searched: OnceCell<Cow<'a, [u8]>>,
    file_hash: OnceCell<Option<String>>,
}

impl<'a> Views<'a> {
    /// `current` must be the lines of the history's latest version.
    pub(super) fn new(design: &'a Design, history: &'a History, current: Lines<'a>) -> Self {
        let mut worked_out = Vec::new();
        worked_out.resize_with(history.versions.len(), WorkedOut::default);
        if let Some(latest) = worked_out.last_mut() {
            latest.lines = Rc::new(current).into();
            latest.is_current = true.into();
        }
        Self {
            design,
            history,
            worked_out,
        }
    }

    /// Whether an anchor is that of a row of this version. `payload` has the new lines of its edit.
    pub(super) fn fits(&self, version: usize, anchor: &Anchor, payload: &[String]) -> bool {
        let lines = self.lines(version);
        let Some(index) = anchor.index() else {
            return false;
        };
        let fits_quote = |quote: &String| {
            // Where the dialect asks for no text, a model sometimes puts nothing, or its new line, after the anchor.
            let is_no_quote =
                !self.design.shape().quotes_lines && (quote.is_empty() || payload.contains(quote));
            // A blank quote says nothing of a blank line if white space may differ, and `refuse` takes none on trust.
            let must_be_exact = self.design.policy.refuses_unseen() && SPACE.trim(quote).is_empty();
            let is_quoted = |line: Line| {
                if must_be_exact {
                    *quote == line.text()
                } else {
                    is_quote_of(quote, &line.text())
                }
            };
            is_no_quote || lines.get(index).is_some_and(is_quoted)
        };
        anchor.text.as_ref().is_none_or(fits_quote)
            && self.design.format.accepts(lines, index, &anchor.hash)
    }

    /// Where some rows of a version are in the latest one. The empty row after a final newline is followed as the
    /// end of the file, which counts as one more line.
    pub(super) fn follow(&self, version: usize, range: Range<usize>) -> Followed {
        self.follow_until_lost(version, range).0
    }

    /// The same, with the version in which the rows were lost, or else the latest.
    pub(super) fn follow_until_lost(
        &self,
        version: usize,
        range: Range<usize>,
    ) -> (Followed, usize) {
        let mut start = range.start;
        if !self.is_current(version) {
            for next in version + 1..=self.latest() {
                match self.follow_into(next, start..start + range.len()) {
                    Followed::At(moved) => start = moved,
                    lost @ Followed::LostNear(_) => return (lost, next),
                }
            }
        }
        (Followed::At(start), self.latest())
    }

    pub(super) fn notes_on_following(&self, claim: &Claim) -> Notes {
        let mut notes = Notes::default();
        if self.is_current(claim.version) {
            return notes;
        }
        let mut later_versions = self.history.versions[claim.version + 1..].iter();
        let cause = if later_versions.any(|later| later.own_edit().is_none()) {
            notes.layer("follow-drift");
            "The file has changed since it was shown"
        } else {
            notes.layer("follow-own-edits");
            if claim.now == claim.rows.start {
                return notes;
            }
            "Earlier edits have moved lines"
        };
        let message = format!(
            "{cause}. The text of {} was found intact, starting at line {}.",
            describe_lines(claim.rows.clone()),
            claim.now + 1
        );
        notes.warnings.push(Warning::coded("W_FOLLOWED", message));
        notes
    }

    /// Follows a range of the version before `version` one step.
    fn follow_into(&self, version: usize, range: Range<usize>) -> Followed {
        if let Some(own_edit) = self.history.versions[version].own_edit() {
            return own_edit.follow(range);
        }
        if self.lines(version - 1).len() + self.lines(version).len() > MOST_LINES {
            return Followed::LostNear(range.start);
        }
        let bare_lines = |version| Lines::new(self.text(version), self.design.edit_splitting());
        let align = || Alignment::new(bare_lines(version - 1), bare_lines(version));
        self.worked_out[version]
            .alignment
            .get_or_init(align)
            .follow(range)
    }

    pub(super) fn latest(&self) -> usize {
        self.worked_out.len() - 1
    }

    fn text(&self, version: usize) -> &'a [u8] {
        self.history.versions[version].text()
    }

    pub(super) fn lines(&self, version: usize) -> &Rc<Lines<'a>> {
        let split = || Rc::new(self.design.format.split(self.text(version)));
        self.worked_out[version].lines.get_or_init(split)
    }

    /// The text in which a quote is sought.
    pub(super) fn searched(&self, version: usize) -> &[u8] {
        let lines = || Lines::new(self.text(version), self.design.edit_splitting());
        let searched = &self.worked_out[version].searched;
        searched.get_or_init(|| with_lf_endings(&lines()))
    }

    pub(super) fn has_file_hash(&self, version: usize, sent: &str) -> bool {
        let hash = || self.design.format.file_hash(self.text(version));
        let hash = self.worked_out[version].file_hash.get_or_init(hash);
        hash.as_ref()
            .is_some_and(|hash| hash.eq_ignore_ascii_case(sent))
    }

    pub(super) fn is_current(&self, version: usize) -> bool {
        let compare = || self.text(version) == self.text(self.latest());
        *self.worked_out[version].is_current.get_or_init(compare)
    }
}

/// A quote may differ in outer whitespace, be cut short with dots, or have its quotation marks escaped.
fn is_quote_of(quote: &str, line: &str) -> bool {
    let quote = SPACE.trim(quote);
    let line = SPACE.trim(line);
    let before_dots = quote
        .strip_suffix("...")
        .or(quote.strip_suffix('…'))
        .map(str::trim_end);
    quote == line
        || before_dots.is_some_and(|start| !start.is_empty() && line.starts_with(start))
        || quote.contains('\\') && quote.replace("\\\"", "\"").replace("\\'", "'") == line
}
