//! Says in a sentence or two which subject to pick, and what that costs.

use super::index::Index;
use super::table::point;
use crate::compare::{Figure, Measure, Scope};

/// The trials on which a careful tool need never write wrongly.
const SCOPES: [(Scope, &str); 3] = [
    (Scope::HISTORY, "on git history"),
    (Scope::SESSIONS, "in sessions"),
    (Scope::PLAIN, "after plain drift"),
];

const OFTEN: f64 = 0.1;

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
    if let Some(wrong) = if_plainly_worse(index, &pick.subject, &Scope::HARD) {
        advice += &format!(
            " That leaves out hard drift, as when a block is copied and then changed: there it writes wrongly in {} of trials.",
            point(wrong)
        );
        let is_safer = |cost: &&&Figure| {
            is_safe(cost)
                && if_plainly_worse(index, &cost.subject, &Scope::HARD).is_none()
                && !refuses_often(index, &cost.subject)
        };
        if let Some(safer) = costs.iter().find(is_safer) {
            advice += &format!(
                " If that matters, pick {}, at {} tokens.",
                safer.subject,
                point(safer)
            );
        }
    }
    Some(advice)
}

/// A subject that refuses everything is never wrong, and is no answer either.
fn refuses_often(index: &Index, subject: &str) -> bool {
    [Scope::HISTORY, Scope::SESSIONS].iter().any(|scope| {
        let refusals = index.get(subject, &Measure::NeedlessRefusal, scope);
        refusals.is_some_and(|refusals| refusals.value > OFTEN)
    })
}

/// The subject's wrong writes where another is plainly safer, and where that is.
fn weak_spot<'a>(index: &Index<'a>, subject: &str) -> Option<(&'a Figure, &'static str)> {
    let mut scopes = SCOPES.iter();
    scopes.find_map(|(scope, place)| Some((if_plainly_worse(index, subject, scope)?, *place)))
}

/// The subject's wrong writes in a scope, if another makes plainly fewer.
fn if_plainly_worse<'a>(index: &Index<'a>, subject: &str, scope: &Scope) -> Option<&'a Figure> {
    let own = index.get(subject, &Measure::WrongWrite, scope)?;
    // With few files a paired test finds nothing, though the intervals lie apart.
    let is_far_below = |other| {
        let theirs = index.get(other, &Measure::WrongWrite, scope);
        theirs.is_some_and(|theirs| theirs.high < own.low)
    };
    let is_worse = !index.better_than(own).is_empty() || index.subjects().any(is_far_below);
    is_worse.then_some(own)
}
