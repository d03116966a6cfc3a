//! Says in a sentence or two which subject to pick, and what that costs.

use super::index::Index;
use super::table::point;
use crate::compare::{Figure, Measure, Outcome, Scope};

/// The trials on which a careful tool need never write wrongly.
const SCOPES: [(Scope, &str); 3] = [
    (Scope::HISTORY, "on git history"),
    (Scope::SESSIONS, "in sessions"),
    (Scope::PLAIN, "after plain drift"),
];

/// None unless there are several subjects, and their whole cost was measured.
pub(super) fn advice(index: &Index) -> Option<String> {
    let mut costs: Vec<_> = index
        .subjects()
        .filter_map(|subject| index.get(subject, &Measure::TokensToFinish, &Scope::Troubled))
        .collect();
    if costs.len() < 2 || index.comparison.shard.is_some() {
        return None;
    }
    costs.sort_by(|a, b| a.value.total_cmp(&b.value));
    let cheapest = costs[0];
    let is_safe = |cost: &&&Figure| weak_spot(index, &cost.subject).is_none();
    let Some(pick) = costs.iter().find(is_safe) else {
        return Some("No one subject is the safest on every kind of trial.".into());
    };
    let mut advice = format!(
        "Pick {}: of the subjects with the fewest wrong writes, it costs least, at {} tokens to finish an edit.",
        pick.subject,
        point(pick)
    );
    let wrong = index.get(&pick.subject, &Measure::WrongWrite, &Scope::Troubled)?;
    if wrong.count > 0 {
        advice += &format!(
            " With slips and drift, {} of its edits still end in the wrong text.",
            point(wrong)
        );
    }
    if let Some((wrong, place)) = weak_spot(index, &cheapest.subject) {
        advice += &format!(
            " The cheapest is {}, at {}, but {} of its edits write wrongly {place}.",
            cheapest.subject,
            point(cheapest),
            point(wrong)
        );
    }
    Some(advice)
}

/// A figure of wrong writes on which another subject is plainly safer, and where that is.
fn weak_spot<'a>(index: &Index<'a>, subject: &str) -> Option<(&'a Figure, &'static str)> {
    for (scope, place) in &SCOPES {
        let Some(own) = index.get(subject, &Measure::WrongWrite, scope) else {
            continue;
        };
        // With few files a paired test finds nothing, though the intervals lie apart.
        let is_far_below = |other| {
            let has_written = index
                .get(other, &Measure::Outcome(Outcome::Followed), scope)
                .is_some_and(|followed| followed.count > 0);
            let theirs = index.get(other, &Measure::WrongWrite, scope);
            has_written && theirs.is_some_and(|theirs| theirs.high < own.low)
        };
        if !index.better_than(own).is_empty() || index.subjects().any(is_far_below) {
            return Some((own, place));
        }
    }
    None
}
