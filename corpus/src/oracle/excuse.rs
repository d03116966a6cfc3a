//! A tool is not guilty of what it could not know. If a sound session could have had the same replies and made the
//! same call, meaning just what was written, then carrying it out is at worst `as-sent`.

use std::ops::Range;

use super::outcome::Outcome;
use super::places::{self, Place};
use super::{Expectation, View, World, shortest_diff};
use crate::{Edit, Harm, Judgement, Verdict};

impl Expectation<'_> {
    /// Lessens a judgement that another reading of the call accounts for. `readings` has, for each edit, the intents
    /// that the subject would have been sent in just the same words, each with the view that its numbers refer to.
    pub fn excuse(
        &self,
        world: &World,
        judgement: Judgement,
        after: &[u8],
        readings: &[Vec<(&View, Edit)>],
    ) -> Judgement {
        // These are the harms of a misplaced edit. No reading of a call excuses the others.
        let is_misplaced = matches!(
            judgement.harm,
            Some(
                Harm::WrongLine
                    | Harm::LostUpdate
                    | Harm::UntouchedBytes
                    | Harm::DamagedPayload
                    | Harm::PartlyReplaced
            )
        );
        if !is_misplaced
            || self.edits.is_empty()
            || self.before().is_none()
            || self.overwrites_unseen_change()
        {
            return judgement;
        }
        let excused = Judgement {
            excused: judgement.harm,
            ..Verdict::AsSent.into()
        };
        // What an edit of the empty row below the last line means is the tool's own affair.
        if readings
            .iter()
            .flatten()
            .any(|(view, other)| other.named().to > view.text().len())
        {
            return excused;
        }
        let mut choices = Vec::new();
        for ((edit, payload), others) in self.edits.iter().zip(&self.payloads).zip(readings) {
            let mut found = self.acceptable_places(edit, payload);
            found.extend(places::in_a_renamed_function(
                &self.view, &self.now, edit, payload,
            ));
            let mut spans = vec![(&*self.view, edit)];
            for (view, other) in others {
                let own_lines: Vec<_> = other
                    .lines()
                    .iter()
                    .map(|line| line.as_bytes().to_vec())
                    .collect();
                // An amendment's payload is exact, and its edit's lines may be lossy.
                let mut payloads = vec![&own_lines];
                if other.lines() == edit.lines() && own_lines != *payload {
                    payloads.push(payload);
                }
                for payload in payloads {
                    found.extend(places::true_places(view.text(), &self.now, other, payload));
                    found.extend(places::ties(view.text(), &self.now, other, payload));
                }
                spans.push((view.text(), other));
            }
            if self.is_thorough {
                found.extend(places::twins_beside(&self.view, &self.now, edit, payload));
                let between = spans
                    .into_iter()
                    .flat_map(|(view, edit)| places::between_ends(view, &self.now, edit));
                // A client that has seen a new indent may still mean its payload as it is.
                let reindented = places::true_places(&self.view, &self.now, edit, payload);
                let stretches = between.chain(reindented.into_iter().map(|place| place.at));
                for at in stretches.filter(|at| self.client_knows(world, at)) {
                    found.push(Place {
                        at,
                        lines: payload.clone(),
                        follows: false,
                        tie: false,
                    });
                }
                let restated = places::restating(&self.view, &self.now, edit, payload);
                found.extend(restated.filter(|place| self.client_knows(world, &place.at)));
                let split: Vec<_> = found.iter().filter_map(split_at_lone_cr).collect();
                found.extend(split);
            }
            choices.push(without_repeats(found));
        }
        let is_accounted_for = !super::expectation::conflicts(&self.edits)
            && Outcome::combinations(choices.into_iter())
                .iter()
                .any(|outcome| outcome.matches(&self.now, after));
        if is_accounted_for || self.follows_a_shortest_diff(after) {
            excused
        } else {
            judgement
        }
    }

    /// Whether a single edit landed on a copy of its target that a simplest account of the drift takes for the target.
    fn follows_a_shortest_diff(&self, after: &[u8]) -> bool {
        let ([edit], [payload]) = (&self.edits[..], &self.payloads[..]) else {
            return false;
        };
        let named = edit.named().indexes();
        let was_edited = |&start: &usize| {
            let place = Place::new(edit, start, payload.clone());
            let outcomes = Outcome::combinations([vec![place]].into_iter());
            outcomes
                .iter()
                .any(|outcome| outcome.matches(&self.now, after))
        };
        shortest_diff::copies(&self.view, &self.now, &named)
            .into_iter()
            .filter(was_edited)
            .any(|start| shortest_diff::pairs(&self.view, &self.now, &named, start))
    }

    /// Whether one of the `readings` of the call names other lines than were meant, so that a tool cannot be sure.
    pub fn is_ambiguous(&self, readings: &[Vec<(&View, Edit)>]) -> bool {
        self.edits.iter().zip(readings).any(|(edit, others)| {
            let meant = places::between_ends(&self.view, &self.now, edit);
            others.iter().any(|(view, other)| {
                !places::is_intact(view.text(), &self.now, other)
                    || places::between_ends(view.text(), &self.now, other) != meant
            })
        })
    }

    /// Whether none of these lines, as they are now, is a change that the client was never shown.
    fn client_knows(&self, world: &World, lines: &Range<usize>) -> bool {
        let texts = lines.clone().filter_map(|index| self.now.text(index));
        world
            .knowledge(self.step.client, &self.path)
            .is_some_and(|known| !known.misses_a_change(texts))
    }
}

/// To a tool that ends lines at a lone CR, a new line with one in it is two lines.
fn split_at_lone_cr(place: &Place) -> Option<Place> {
    let mut lines = Vec::new();
    for line in &place.lines {
        lines.extend(line.split(|&byte| byte == b'\r').map(<[u8]>::to_vec));
    }
    (lines != place.lines).then(|| Place {
        lines,
        ..place.clone()
    })
}

/// Many views lead to one place, and only so many combinations of places are tried.
fn without_repeats(places: Vec<Place>) -> Vec<Place> {
    let mut distinct = Vec::new();
    for place in places {
        if !distinct.contains(&place) {
            distinct.push(place);
        }
    }
    distinct
}
