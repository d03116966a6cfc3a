//! Works out which lines an edit's anchors mean. They may come from any reply, so there may be several *readings*.

use hashlab_formats::Anchor;

use super::alignment::Followed;
use super::version::Version;
use super::views::{MOST_RETIRED_VIEWS, Views};
use crate::locate::{Claim, Placement, require_quote};
use crate::parse::{LineNumbers, ParsedEdit};
use crate::refusal::{Kind, Problem, Rows};
use crate::text::{SPACE, describe_lines};

/// The anchors of a first and a last line, which may be the same.
#[derive(Clone, Copy)]
struct Ends<'a> {
    start: &'a Anchor,
    end: &'a Anchor,
    /// The indexes that they name.
    first: usize,
    last: usize,
    payload: &'a [String],
    /// The file hash of the view that they are said to come from.
    view_tag: Option<&'a str>,
    /// They were taken from the latest version, so there is no need to hash its lines to see that they fit.
    are_current: bool,
}

impl<'a> Ends<'a> {
    fn of_one(anchor: &'a Anchor, index: usize, payload: &'a [String]) -> Self {
        Self {
            start: anchor,
            end: anchor,
            first: index,
            last: index,
            payload,
            view_tag: None,
            are_current: false,
        }
    }

    fn start_alone(self) -> Self {
        Self {
            end: self.start,
            last: self.first,
            ..self
        }
    }

    fn end_alone(self) -> Self {
        Self {
            start: self.end,
            first: self.last,
            ..self
        }
    }

    fn were_shown_in(self, version: &Version) -> bool {
        version.shown.contains(self.first) && version.shown.contains(self.last)
    }

    fn are_settled_in(self, version: &Version) -> bool {
        version.settled.contains(self.first) && version.settled.contains(self.last)
    }

    fn describe(self) -> String {
        describe_lines(self.first..self.last + 1)
    }
}

/// One way to understand some anchors: as rows of this version, which have since gone there.
#[derive(Clone, Copy)]
struct Reading {
    version: usize,
    followed: Followed,
}

/// Why some anchors have no one meaning.
enum Doubt {
    FitsNoView,
    /// Their lines were at about this index.
    Changed(usize),
    Ambiguous,
}

impl<'a> Views<'a> {
    pub(super) fn place(&self, edit: &ParsedEdit) -> Result<Placement<'a>, Problem> {
        for sent in edit.anchors() {
            require_quote(self.design, sent.text)?;
        }
        let Some(start) = &edit.start else {
            return Ok(Placement::default());
        };
        let end = edit.end.as_ref().unwrap_or(start);
        let (Some(first), Some(last)) = (start.index(), end.index()) else {
            return Err(
                Problem::out_of_range(start.number.min(end.number), self.total_rows()).near(0),
            );
        };
        if first > last {
            // That is for the check `range-order` to refuse.
            return Ok(Placement::default());
        }
        let ends = Ends {
            start,
            end,
            first,
            last,
            payload: edit.payload(),
            view_tag: edit.view_tag.as_deref(),
            are_current: false,
        };
        let claims = match self.meaning(ends) {
            Ok(claim) => vec![claim],
            Err(Doubt::FitsNoView) => self.across_views(ends).ok_or_else(|| self.misfit(ends))?,
            Err(Doubt::Changed(near)) => {
                let message = format!(
                    "The text shown as {} has changed, or its place is not certain.",
                    ends.describe()
                );
                return Err(dispute(ends, message).near(near));
            }
            Err(Doubt::Ambiguous) => {
                let lines = ends.describe();
                let message = format!(
                    "What was sent for {lines} fits both older and newer rows. Read the lines that you mean again, \
                     and send the anchors of that read."
                );
                return Err(dispute(ends, message).near(first));
            }
        };
        let Claim { version, now, .. } = claims[0];
        Ok(Placement {
            numbers: Some(LineNumbers::of_indexes(now, now + last - first)),
            view: Some(self.lines(version).clone()),
            notes: self.notes_on_following(&claims[0]),
            claims,
            ..Placement::default()
        })
    }

    /// Whether the current row at `index`, which has `hash`, can be offered: no older view reads its anchor another way.
    pub(super) fn is_unambiguous(&self, index: usize, hash: &str) -> bool {
        let mut anchor = Anchor::new(index, hash.to_owned(), None);
        if self.design.shape().quotes_lines {
            let line = self.lines(self.latest()).get(index);
            anchor.text = line.map(|line| line.text().into());
        }
        let readings = self.readings(Ends {
            are_current: true,
            ..Ends::of_one(&anchor, index, &[])
        });
        readings
            .iter()
            .all(|reading| reading.followed == Followed::At(index))
    }

    /// The one place that all readings lead to.
    fn meaning(&self, ends: Ends) -> Result<Claim, Doubt> {
        let readings = self.readings(ends);
        let Some(newest) = readings.last() else {
            return Err(Doubt::FitsNoView);
        };
        let now = match newest.followed {
            Followed::At(now) => now,
            Followed::LostNear(near) => return Err(Doubt::Changed(near)),
        };
        let rows = ends.first..ends.last + 1;
        // A client that has read the whole range again knows what has changed inside it.
        let was_read_again = self.history.versions[newest.version]
            .read
            .contains_all(rows.clone());
        let agrees = |older: &Reading| {
            older.followed == newest.followed
                || (was_read_again && self.ends_lead_to(older.version, ends, now))
        };
        if !readings.iter().all(agrees) {
            return Err(Doubt::Ambiguous);
        }
        Ok(Claim::of_anchors(newest.version, rows, now))
    }

    /// Whether the first and last row, taken from this version, are now those of a range as long that starts at `now`.
    fn ends_lead_to(&self, version: usize, ends: Ends, now: usize) -> bool {
        let follow = |index: usize| self.follow(version, index..index + 1);
        follow(ends.first) == Followed::At(now)
            && follow(ends.last) == Followed::At(now + ends.last - ends.first)
    }

    /// A range may start on one page and end on another. It holds if its ends are still as far apart as their numbers.
    fn across_views(&self, ends: Ends) -> Option<Vec<Claim>> {
        let start = self.meaning(ends.start_alone()).ok()?;
        let end = self.meaning(ends.end_alone()).ok()?;
        if end.now != start.now + ends.last - ends.first {
            return None;
        }
        Some(vec![start, end])
    }

    /// Oldest first.
    fn readings(&self, ends: Ends) -> Vec<Reading> {
        let versions = match ends.view_tag {
            Some(tag) => self.versions_by_tag(ends, tag),
            None => self.versions_by_anchors(ends),
        };
        let read = |version: usize| Reading {
            version,
            followed: self.follow(version, ends.first..ends.last + 1),
        };
        versions.into_iter().map(read).collect()
    }

    /// A tag settles what the rows mean that were shown with it. A client may also send the newest tag that it has
    /// with the numbers of an older read, so for any other row the older views count too.
    fn versions_by_tag(&self, ends: Ends, tag: &str) -> Vec<usize> {
        let versions = &self.history.versions;
        let is_named = |&version: &usize| {
            versions[version].text.is_some()
                && self.has_file_hash(version, tag)
                && self.fits(version, ends.start, ends.payload)
                && self.fits(version, ends.end, ends.payload)
        };
        let mut named: Vec<usize> = (0..versions.len()).filter(is_named).collect();
        let Some(&newest) = named.last() else {
            return named;
        };
        named.retain(|&version| ends.were_shown_in(&versions[version]));
        if named.is_empty() {
            named = self.versions_by_anchors(ends);
            named.push(newest);
        } else if let Some(settled) = named
            .iter()
            .rposition(|&each| ends.are_settled_in(&versions[each]))
        {
            named.drain(..settled);
        }
        named
    }

    fn versions_by_anchors(&self, ends: Ends) -> Vec<usize> {
        let versions = &self.history.versions;
        let is_one_anchor = ends.start == ends.end;
        let fits = |&version: &usize| {
            let fits_anchor = |anchor| self.fits(version, anchor, ends.payload);
            (ends.are_current && version == self.latest())
                || (fits_anchor(ends.start) && (is_one_anchor || fits_anchor(ends.end)))
        };
        let mut fitting: Vec<usize> = self.live_candidates(ends).filter(fits).collect();
        // A newer row never takes over an anchor whose quoted text is closer to an older one.
        let may_take_over = |version: usize| {
            let mut all = self
                .live_candidates(ends)
                .chain(self.retired_candidates(ends));
            self.is_quoted_exactly(version, ends)
                || !all.any(|other| fits(&other) && self.is_quoted_exactly(other, ends))
        };
        if !fitting
            .iter()
            .any(|&version| ends.were_shown_in(&versions[version]) && may_take_over(version))
        {
            fitting.extend(self.retired_candidates(ends).filter(fits));
            fitting.sort_unstable();
        }
        let is_settled =
            |&version: &usize| ends.are_settled_in(&versions[version]) && may_take_over(version);
        let oldest_that_counts = fitting.iter().rposition(is_settled).unwrap_or(0);
        fitting.split_off(oldest_that_counts)
    }

    /// Whether any text that the anchors quote has the indent of their rows in this version.
    fn is_quoted_exactly(&self, version: usize, ends: Ends) -> bool {
        [(ends.start, ends.first), (ends.end, ends.last)]
            .into_iter()
            .all(|(anchor, index)| {
                let (Some(quote), Some(line)) = (&anchor.text, self.lines(version).get(index))
                else {
                    return true;
                };
                SPACE.indent(quote) == SPACE.indent(&line.text())
            })
    }

    /// The versions since the last whole read that the anchors may come from. A row that none of them has is judged by
    /// its anchor alone, unless somebody else may have moved a known line there. The client could not have worked out
    /// that anchor, so it has it from before a restart, and may mean a twin of the line.
    fn live_candidates(&self, ends: Ends) -> impl Iterator<Item = usize> {
        let versions = &self.history.versions;
        let live = versions.partition_point(|version| version.is_retired)..versions.len();
        let has_view = |index| {
            versions[live.clone()]
                .iter()
                .any(|version| version.is_view_of(index))
        };
        let first_has_view = has_view(ends.first);
        let last_has_view = has_view(ends.last);
        let has_drifted = || {
            let mut later = versions[live.clone()].iter().skip(1);
            later.any(|version| !version.is_own())
        };
        let known = &versions[self.latest()].knowledge.known;
        let may_have_been_moved_there =
            !first_has_view && known.contains(ends.first) && has_drifted();
        live.filter(move |&position| {
            if !first_has_view && !last_has_view {
                return position == self.latest() && !may_have_been_moved_there;
            }
            let version = &versions[position];
            version.is_view_of(ends.first) == first_has_view
                && version.is_view_of(ends.last) == last_has_view
        })
    }

    fn retired_candidates(&self, ends: Ends) -> impl Iterator<Item = usize> {
        let versions = &self.history.versions;
        let retired = (0..versions.len())
            .rev()
            .filter(|&position| versions[position].is_retired && versions[position].is_view());
        retired
            .take(MOST_RETIRED_VIEWS)
            .filter(move |&position| ends.were_shown_in(&versions[position]))
    }

    fn total_rows(&self) -> usize {
        self.lines(self.latest()).len()
    }

    /// The problem of anchors that fit no view.
    fn misfit(&self, ends: Ends) -> Problem {
        if ends.last >= self.total_rows() {
            return Problem::out_of_range(ends.end.number, self.total_rows()).near(ends.last);
        }
        let start_fits = !self.readings(ends.start_alone()).is_empty();
        let misfit = if start_fits {
            ends.end_alone()
        } else {
            ends.start_alone()
        };
        if let Some(problem) = self.neighbours_hash(misfit.start) {
            return problem;
        }
        let message = format!(
            "What was sent for {} fits no rows that were shown.",
            ends.describe()
        );
        Problem::new(Kind::StaleAnchor, message).near(misfit.first)
    }

    /// Names the commonest slip of all, if both lines were shown as they are now and both anchors would work.
    fn neighbours_hash(&self, sent: &Anchor) -> Option<Problem> {
        let format = &self.design.format;
        let lines = self.lines(self.latest());
        let numbered = sent.index()?;
        let hashed = format.neighbour_with_hash(lines, numbered, &sent.hash)?;
        let shown = &self.history.versions[self.latest()].shown;
        let can_be_offered = |index: usize| {
            shown.contains(index) && self.is_unambiguous(index, &format.hash(lines, index))
        };
        if format.accepts(lines, numbered, &sent.hash)
            || !can_be_offered(numbered)
            || !can_be_offered(hashed)
        {
            return None;
        }
        let anchor = |index: usize| format.anchor(index + 1, &format.hash(lines, index));
        let message = format!(
            "{} has the number of line {} and the hash of line {}. The anchor of line {1} is {}, and that of line {2} is {}.",
            format.anchor(sent.number, &sent.hash),
            numbered + 1,
            hashed + 1,
            anchor(numbered),
            anchor(hashed),
        );
        let row_of_hash = hashed..hashed + 1;
        Some(Problem {
            rows: Rows::ToShow(vec![row_of_hash]),
            ..Problem::new(Kind::StaleAnchor, message).near(numbered)
        })
    }
}

/// A refusal after which a new read of the two rows settles what their anchors mean, so that it cannot come again.
fn dispute(ends: Ends, message: String) -> Problem {
    Problem {
        rows: Rows::Disputed([ends.first, ends.last]),
        ..Problem::new(Kind::StaleAnchor, message)
    }
}
