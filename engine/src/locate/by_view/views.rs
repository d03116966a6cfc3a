//! Finds the view that a pair of anchors came from, and follows their range to the file as it is now.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use hashlab_formats::{Anchor, BOM, Lines};

use super::alignment::{Alignment, Followed};
use super::history::History;
use crate::capacity::MOST_LINES;
use crate::design::Design;
use crate::locate::{Placement, require_quote};
use crate::parse::{LineNumbers, ParsedEdit};
use crate::refusal::{Kind, Problem};
use crate::reply::{Notes, Warning};
use crate::text::SPACE;

/// A history for the length of one call. Versions are named by their position in it.
pub(super) struct Views<'a> {
    design: &'a Design,
    history: &'a History,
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
}

/// One way to understand an edit's anchors: as rows of this version, which have since gone there.
struct Reading {
    version: usize,
    followed: Followed,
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

    pub(super) fn place(&self, edit: &ParsedEdit) -> Result<Placement<'a>, Problem> {
        for sent in edit.anchors() {
            require_quote(self.design, sent.text)?;
        }
        let Some(start) = &edit.start else {
            return Ok(Placement::default());
        };
        let end = edit.end.as_ref().unwrap_or(start);
        let total = self.lines(self.latest()).len();
        let (Some(first), Some(last)) = (start.index(), end.index()) else {
            return Err(Problem::out_of_range(start.number.min(end.number), total).near(0));
        };
        if first > last {
            // That is for the check `range-order` to refuse.
            return Ok(Placement::default());
        }

        let mut readings = Vec::new();
        for version in self.candidates(first, last) {
            let fits = |anchor| self.fits(version, anchor, edit.payload());
            if fits(start) && (end == start || fits(end)) {
                let followed = self.follow(version, first..last + 1);
                readings.push(Reading { version, followed });
            }
        }

        let stale = |message: String, near| Problem::new(Kind::StaleAnchor, message).near(near);
        let lines = describe_lines(first, last);
        let Some(newest) = readings.last() else {
            if last >= total {
                return Err(Problem::out_of_range(end.number, total).near(last));
            }
            let start_fits = self
                .candidates(first, first)
                .any(|version| self.fits(version, start, edit.payload()));
            let misfit = if start_fits { last } else { first };
            return Err(stale(
                format!("What was sent for {lines} fits no rows that were shown."),
                misfit,
            ));
        };
        let now = match newest.followed {
            Followed::At(now) => now,
            Followed::LostNear(near) => {
                let message =
                    format!("The text shown as {lines} has changed, or its place is not certain.");
                return Err(stale(message, near));
            }
        };
        if readings
            .iter()
            .any(|reading| reading.followed != newest.followed)
        {
            let message = format!(
                "What was sent for {lines} fits both older and newer rows. Read the file again."
            );
            return Err(stale(message, first));
        }
        Ok(Placement {
            numbers: Some(LineNumbers::of_indexes(now, now + last - first)),
            view: Some(self.lines(newest.version).clone()),
            notes: self.notes_on_following(newest.version, &lines, now, now != first),
            ..Placement::default()
        })
    }

    /// Whether the current row at `index` can be offered: no older view reads its anchor another way.
    pub(super) fn is_unambiguous(&self, index: usize) -> bool {
        let current = self.lines(self.latest());
        let mut anchor = Anchor::new(index, self.design.format.hash(current, index), None);
        if self.design.shape().quotes_lines {
            anchor.text = current.get(index).map(|line| line.text().into());
        }
        let means_another_line = |version: usize| {
            self.history.versions[version].is_view_of(index)
                && self.fits(version, &anchor, &[])
                && self.follow(version, index..index + 1) != Followed::At(index)
        };
        !(0..self.latest()).any(means_another_line)
    }

    fn notes_on_following(
        &self,
        version: usize,
        lines: &str,
        now: usize,
        has_moved: bool,
    ) -> Notes {
        let mut notes = Notes::default();
        if self.is_current(version) {
            return notes;
        }
        let later_versions = &self.history.versions[version + 1..];
        let cause = if later_versions.iter().any(|later| later.own_edit.is_none()) {
            notes.layer("follow-drift");
            "The file has changed since it was shown"
        } else {
            notes.layer("follow-own-edits");
            if !has_moved {
                return notes;
            }
            "Earlier edits have moved lines"
        };
        let message = format!(
            "{cause}. The text of {lines} was found intact, starting at line {}.",
            now + 1
        );
        notes.warnings.push(Warning::coded("W_FOLLOWED", message));
        notes
    }

    /// The versions that two line indexes may come from. A line that no view has is judged by its anchor alone.
    fn candidates(&self, first: usize, last: usize) -> impl Iterator<Item = usize> {
        let versions = &self.history.versions;
        let first_was_shown = versions.iter().any(|version| version.is_view_of(first));
        let last_was_shown = versions.iter().any(|version| version.is_view_of(last));
        (0..versions.len()).filter(move |&position| {
            if !first_was_shown && !last_was_shown {
                return position == self.latest();
            }
            let version = &versions[position];
            version.is_view_of(first) == first_was_shown
                && version.is_view_of(last) == last_was_shown
        })
    }

    fn fits(&self, version: usize, anchor: &Anchor, payload: &[String]) -> bool {
        let lines = self.lines(version);
        let Some(index) = anchor.index() else {
            return false;
        };
        if !self.design.format.accepts(lines, index, &anchor.hash) {
            return false;
        }
        let Some(quote) = &anchor.text else {
            return true;
        };
        // Where the dialect asks for no text, a model sometimes puts nothing, or its new line, after the anchor.
        let is_no_quote =
            !self.design.shape().quotes_lines && (quote.is_empty() || payload.contains(quote));
        is_no_quote
            || lines
                .get(index)
                .is_some_and(|line| is_quote_of(quote, &line.text()))
    }

    fn follow(&self, version: usize, range: Range<usize>) -> Followed {
        if self.is_current(version) {
            return Followed::At(range.start);
        }
        // The empty row after a final newline is the end of the file, wherever that is now.
        let end_then = self.real_lines(version);
        let end_now = self.real_lines(self.latest());
        if range.start >= end_then {
            return Followed::At(end_now);
        }
        let length = range.end.min(end_then) - range.start;
        let mut start = range.start;
        for next in version + 1..=self.latest() {
            match self.follow_into(next, start..start + length) {
                Followed::At(moved) => start = moved,
                lost @ Followed::LostNear(_) => return lost,
            }
        }
        let ended_the_file = range.end > end_then;
        if ended_the_file && start + length != end_now {
            return Followed::LostNear(start);
        }
        Followed::At(start)
    }

    /// Follows a range of the version before `version` one step.
    fn follow_into(&self, version: usize, range: Range<usize>) -> Followed {
        if let Some(own_edit) = &self.history.versions[version].own_edit {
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

    fn latest(&self) -> usize {
        self.worked_out.len() - 1
    }

    fn text(&self, version: usize) -> &'a [u8] {
        self.history.versions[version].text()
    }

    fn lines(&self, version: usize) -> &Rc<Lines<'a>> {
        let split = || Rc::new(self.design.format.split(self.text(version)));
        self.worked_out[version].lines.get_or_init(split)
    }

    fn is_current(&self, version: usize) -> bool {
        let compare = || self.text(version) == self.text(self.latest());
        *self.worked_out[version].is_current.get_or_init(compare)
    }

    /// The number of lines, without the empty row that some formats show after a final newline.
    fn real_lines(&self, version: usize) -> usize {
        let lines = self.lines(version);
        let Some(last) = lines.last() else {
            return 0;
        };
        let is_empty = last.bytes.is_empty() || (lines.len() == 1 && last.bytes == BOM);
        if is_empty && last.ending.is_empty() {
            lines.len() - 1
        } else {
            lines.len()
        }
    }
}

fn describe_lines(first: usize, last: usize) -> String {
    if first == last {
        format!("line {}", first + 1)
    } else {
        format!("lines {}-{}", first + 1, last + 1)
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
        || quote.replace("\\\"", "\"").replace("\\'", "'") == line
}
