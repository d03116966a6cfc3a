//! Works out which lines a quote means. It is sought in the texts that were shown, and followed from there.

use std::ops::Range;

use super::alignment::Followed;
use super::views::{MOST_RETIRED_VIEWS, Views};
use crate::locate::quote::{Match, Quote};
use crate::locate::{Claim, Placement};
use crate::refusal::{Kind, Problem, Rows};

/// One way to understand a quote: as these lines of this version, which have since gone there.
struct Reading {
    version: usize,
    found: Match,
    followed: Followed,
    /// It is the client that has changed those lines since.
    is_overwritten: bool,
}

impl<'a> Views<'a> {
    pub(super) fn place_quote(&self, quote: &Quote) -> Result<Placement<'a>, Problem> {
        let latest = self.latest();
        if let Some(placed) = quote.place_if_empty(self.lines(latest)) {
            return placed;
        }
        let versions = &self.history.versions;
        let first_live = versions.partition_point(|version| version.is_retired);
        let mut readings = self.readings_of(quote, first_live..versions.len())?;
        if readings.is_empty() {
            let retired = first_live.saturating_sub(MOST_RETIRED_VIEWS)..first_live;
            readings = self.readings_of(quote, retired)?;
        }
        let Some((newest, older)) = readings.split_first() else {
            // No line of it was ever shown, so the claim vouches for none, and the invariant decides.
            let mut found = quote.only_match(self.searched(latest))?;
            found.unquoted = found.lines.clone();
            return Ok(self.placement(quote, latest, &found, found.lines.start));
        };
        // With no read, the quote is from before a restart, when it may have been all of a line that has grown since.
        let has_read = versions
            .iter()
            .any(|version| !version.read.is_empty() || version.is_own());
        if newest.found.is_partial && !has_read && self.design.policy.refuses_unseen() {
            let message = format!(
                "{} is only a part of a line. Read the file first.",
                quote.describe()
            );
            return Err(Problem::new(Kind::NotRead, message));
        }
        let now = match newest.followed {
            Followed::At(now) => now,
            Followed::LostNear(near) => {
                let reason = "has changed since it was shown, or its place is not certain.";
                return Err(self.dispute(quote, reason).near(near));
            }
        };
        if !older.iter().all(|each| self.agrees(each, newest, now)) {
            let reason = "fits both older and newer text. Read the lines that you mean again.";
            return Err(self.dispute(quote, reason).near(now));
        }
        Ok(self.placement(quote, newest.version, &newest.found, now))
    }

    /// Newest first. A version counts if it has the quote once, and the client knows a line of that place.
    fn readings_of(&self, quote: &Quote, versions: Range<usize>) -> Result<Vec<Reading>, Problem> {
        let mut readings = Vec::new();
        for position in versions.rev() {
            let version = &self.history.versions[position];
            if version.is_unnoticed {
                continue;
            }
            let matches = quote.matches(self.searched(position));
            let is_known =
                |found: &&Match| version.knowledge.known.contains_any(found.lines.clone());
            let known: Vec<_> = matches.iter().filter(is_known).collect();
            let found = match known[..] {
                [first, second, ..] if readings.is_empty() => {
                    return Err(quote.ambiguity(first, second));
                }
                [only] if matches.len() == 1 => only.clone(),
                _ => continue,
            };
            let Range { start, end } = found.lines;
            let (followed, step) = self.follow_until_lost(position, start..end);
            let is_overwritten = followed.is_lost() && self.history.versions[step].is_own();
            if is_overwritten && readings.is_empty() {
                continue;
            }
            readings.push(Reading {
                version: position,
                found,
                followed,
                is_overwritten,
            });
            if version.settled.contains(start) && version.settled.contains(end - 1) {
                break;
            }
        }
        Ok(readings)
    }

    fn agrees(&self, older: &Reading, newest: &Reading, now: usize) -> bool {
        let (then, lines) = (&older.found.lines, &newest.found.lines);
        if older.followed == newest.followed && then.len() == lines.len() {
            return true;
        }
        // A client that has read the whole range again knows what has changed inside it.
        let was_read_again = self.history.versions[newest.version]
            .read
            .contains_all(lines.clone());
        if older.is_overwritten {
            // Otherwise a call that was written from the older text would undo the client's own edit.
            let text = |reading: &Reading| {
                let lines = self
                    .lines(reading.version)
                    .iter(reading.found.lines.clone());
                lines.map(|line| line.bytes).collect::<Vec<_>>()
            };
            return was_read_again || text(older) == text(newest);
        }
        let follow = |index: usize| self.follow(older.version, index..index + 1);
        was_read_again
            && follow(then.start) == Followed::At(now)
            && follow(then.end - 1) == Followed::At(now + lines.len() - 1)
    }

    fn placement(&self, quote: &Quote, version: usize, found: &Match, now: usize) -> Placement<'a> {
        let claim = Claim {
            version,
            rows: found.lines.clone(),
            unquoted: found.unquoted.clone(),
            now,
        };
        Placement {
            notes: self.notes_on_following(&claim),
            claims: vec![claim],
            ..quote.placement(self.searched(version), found, now)
        }
    }

    /// A refusal after which a new read of the place where the file now has the quote settles that it is meant.
    fn dispute(&self, quote: &Quote, reason: &str) -> Problem {
        let message = format!("{} {reason}", quote.describe());
        let mut problem = Problem::new(Kind::StaleAnchor, message);
        if let Ok(Match { lines, .. }) = quote.only_match(self.searched(self.latest())) {
            problem.rows = Rows::Disputed([lines.start, lines.end - 1]);
        }
        problem
    }
}
