//! Finds the view that a pair of anchors came from, and follows their range to the file as it is now.

use std::cell::OnceCell;
use std::ops::Range;

use hashlab_formats::{Anchor, Lines, Whitespace};

use super::alignment::Alignment;
use super::checks::out_of_range;
use super::history::Replaced;
use super::{History, Job, recovery};
use crate::{Engine, Kind, Problem, Warning};

/// A history, with each version's lines and diff worked out when first needed.
pub(crate) struct Views<'a> {
    engine: &'a Engine,
    pub(super) history: &'a History,
    versions: Vec<Lazy<'a>>,
}

#[derive(Default)]
struct Lazy<'a> {
    lines: OnceCell<Lines<'a>>,
    is_current: OnceCell<bool>,
    /// From the version before to this one.
    alignment: OnceCell<Alignment<'a>>,
}

/// Where a range is now, or roughly where it was if it is not there whole.
type Followed = Result<usize, usize>;

impl<'a> Views<'a> {
    /// `current` must be the lines of the history's latest version.
    pub(crate) fn new(engine: &'a Engine, history: &'a History, current: Lines<'a>) -> Self {
        let mut versions: Vec<_> = history.versions.iter().map(|_| Lazy::default()).collect();
        if let Some(latest) = versions.last_mut() {
            (latest.lines, latest.is_current) = (current.into(), true.into());
        }
        Self {
            engine,
            history,
            versions,
        }
    }

    pub(crate) fn lines(&self, version: usize) -> &Lines<'a> {
        self.versions[version]
            .lines
            .get_or_init(|| self.engine.format.split(self.text(version)))
    }

    /// Whether the current row at `index` can be offered: no older view reads its anchor another way.
    pub(crate) fn is_unambiguous(&self, index: usize) -> bool {
        let current = self.lines(self.latest());
        let text = current
            .get(index)
            .filter(|_| self.engine.dialect.shape().quotes_lines)
            .map(|line| line.text().into());
        let anchor = Anchor::new(index, self.engine.format.hash(current, index), text);
        (0..self.latest())
            .filter(|&version| {
                self.history.versions[version].is_view_of(index) && self.fits(version, &anchor, &[])
            })
            .all(|version| self.follow(version, index..index + 1) == Ok(index))
    }

    fn latest(&self) -> usize {
        self.versions.len() - 1
    }

    fn text(&self, version: usize) -> &'a [u8] {
        self.history.versions[version]
            .text
            .as_ref()
            .map_or(&[], |text| text)
    }

    fn bare_lines(&self, version: usize) -> Lines<'a> {
        Lines::new(self.text(version), self.engine.edit_splitting())
    }

    fn is_current(&self, version: usize) -> bool {
        *self.versions[version]
            .is_current
            .get_or_init(|| self.text(version) == self.text(self.latest()))
    }

    /// The versions that two line indexes may come from. A line that no view has is judged by its anchor alone.
    fn candidates(&self, ends: [usize; 2]) -> impl Iterator<Item = usize> {
        let all = &self.history.versions;
        let seen = ends.map(|index| all.iter().any(|version| version.is_view_of(index)));
        (0..all.len()).filter(move |&version| {
            let here = ends.map(|index| all[version].is_view_of(index));
            if seen == [false; 2] {
                version == self.latest()
            } else {
                here == seen
            }
        })
    }

    fn fits(&self, version: usize, anchor: &Anchor, payload: &[String]) -> bool {
        let lines = self.lines(version);
        let Some((index, line)) = anchor
            .index()
            .and_then(|index| Some((index, lines.get(index)?)))
        else {
            return false;
        };
        let quotes = self.engine.dialect.shape().quotes_lines;
        // Where the dialect asks for no text, a model sometimes puts nothing, or its new line, after the anchor.
        let harmless =
            |quote: &str| !quotes && (quote.is_empty() || payload.iter().any(|new| new == quote));
        self.engine.format.accepts(lines, index, &anchor.hash)
            && anchor
                .text
                .as_deref()
                .is_none_or(|quote| is_quote_of(quote, &line.text()) || harmless(quote))
    }

    fn follow(&self, version: usize, range: Range<usize>) -> Followed {
        if self.is_current(version) {
            return Ok(range.start);
        }
        // The empty row after a final newline is the end of the file, wherever that is now.
        let (end_then, end_now) = (self.real_lines(version), self.real_lines(self.latest()));
        if range.start >= end_then {
            return Ok(end_now);
        }
        let length = range.end.min(end_then) - range.start;
        let start =
            (version + 1..self.versions.len()).try_fold(range.start, |start, next| match &self
                .history
                .versions[next]
                .own_edit
            {
                Some(replaced) => through_own_edit(replaced, start..start + length),
                None => {
                    let align = || Alignment::new(self.bare_lines(next - 1), self.bare_lines(next));
                    self.versions[next]
                        .alignment
                        .get_or_init(align)
                        .follow(start..start + length)
                }
            })?;
        if range.end > end_then && start + length != end_now {
            Err(start)
        } else {
            Ok(start)
        }
    }

    fn real_lines(&self, version: usize) -> usize {
        let lines = self.lines(version);
        let last = lines.len().checked_sub(1).and_then(|last| lines.get(last));
        let is_phantom = last.is_some_and(|line| {
            line.ending.is_empty()
                && (line.bytes.is_empty()
                    || (lines.len() == 1 && line.bytes == hashlab_formats::BOM))
        });
        lines.len() - usize::from(is_phantom)
    }
}

fn through_own_edit(replaced: &[Replaced], range: Range<usize>) -> Followed {
    let above = replaced.partition_point(|stretch| stretch.at.end <= range.start);
    let start = range
        .start
        .wrapping_add_signed(above.checked_sub(1).map_or(0, |last| replaced[last].shift));
    if replaced
        .get(above)
        .is_some_and(|stretch| stretch.at.start < range.end)
    {
        Err(start)
    } else {
        Ok(start)
    }
}

/// A quote may differ in outer whitespace, be cut short with dots, or have its quotation marks escaped.
fn is_quote_of(quote: &str, line: &str) -> bool {
    let (quote, line) = (
        Whitespace::Javascript.trim(quote),
        Whitespace::Javascript.trim(line),
    );
    let shortened = quote
        .strip_suffix("...")
        .or(quote.strip_suffix('…'))
        .map(str::trim_end);
    quote == line
        || shortened.is_some_and(|start| !start.is_empty() && line.starts_with(start))
        || quote.replace("\\\"", "\"").replace("\\'", "'") == line
}

pub(super) fn place_range(job: &mut Job, position: usize) -> Result<(), Problem> {
    let target = &job.targets[position];
    target
        .anchors()
        .try_for_each(|(sent, _)| recovery::require_quote(job, sent))?;
    let (Some(views), Some(start)) = (&job.views, &target.start) else {
        return Ok(());
    };
    let end = target.end.as_ref().unwrap_or(start);
    let (Some(first), Some(last)) = (start.index(), end.index()) else {
        return Err(out_of_range(start.number.min(end.number), job.tagged.len()).near(0));
    };
    if first > last {
        return Ok(());
    }
    let payload = target.edit.lines.as_deref().unwrap_or_default();
    let fits = |&version: &usize| {
        views.fits(version, start, payload) && (end == start || views.fits(version, end, payload))
    };
    let readings: Vec<_> = views
        .candidates([first, last])
        .filter(fits)
        .map(|view| (view, views.follow(view, first..last + 1)))
        .collect();

    let lines = if first == last {
        format!("line {}", first + 1)
    } else {
        format!("lines {}-{}", first + 1, last + 1)
    };
    let stale = |message: String, near| Err(Problem::new(Kind::StaleAnchor, message).near(near));
    let (view, now) = match readings.last() {
        None if last >= job.tagged.len() => {
            return Err(out_of_range(end.number, job.tagged.len()).near(last));
        }
        None => {
            let start_fits = views
                .candidates([first, first])
                .any(|version| views.fits(version, start, payload));
            return stale(
                format!("What was sent for {lines} fits no rows that were shown."),
                if start_fits { last } else { first },
            );
        }
        Some(&(_, Err(near))) => {
            return stale(
                format!("The text shown as {lines} has changed, or its place is not certain."),
                near,
            );
        }
        Some(&(_, newest)) if readings.iter().any(|(_, reading)| *reading != newest) => {
            return stale(
                format!(
                    "What was sent for {lines} fits both older and newer rows. Read the file again."
                ),
                first,
            );
        }
        Some(&(view, Ok(now))) => (view, now),
    };
    if !views.is_current(view) {
        let outside = views.history.versions[view + 1..]
            .iter()
            .any(|version| version.own_edit.is_none());
        job.notes.layer(if outside {
            "follow-drift"
        } else {
            "follow-own-edits"
        });
        if outside || now != first {
            let cause = if outside {
                "The file has changed since it was shown"
            } else {
                "Earlier edits have moved lines"
            };
            let message = format!(
                "{cause}. The text of {lines} was found intact, starting at line {}.",
                now + 1
            );
            job.notes
                .warnings
                .push(Warning::coded("W_FOLLOWED", message));
        }
    }
    let target = &mut job.targets[position];
    (target.numbers, target.view) = (
        Some((now as i64 + 1, (now + last - first) as i64 + 1)),
        Some(view),
    );
    Ok(())
}
