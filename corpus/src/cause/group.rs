//! Finds the causes that one fix is likely to clear together.

use std::collections::BTreeSet;

use super::{Cause, Condition, Damage, Gravity};

/// The causes in groups, the worst group first. The first of each group is the one to mend.
pub fn grouped<'a>(causes: impl IntoIterator<Item = &'a Cause>) -> Vec<Vec<&'a Cause>> {
    let distinct: BTreeSet<_> = causes.into_iter().collect();
    let mut groups: Vec<_> = distinct.into_iter().map(|cause| vec![cause]).collect();
    groups.sort_by_cached_key(|group| group[0].rank());
    for explains in [needs_no_more, is_followed_by, has_the_same_fix] {
        // From the last, so that of two which explain each other the worse one leads.
        for position in (0..groups.len()).rev() {
            let lead = groups[position][0];
            let takes_it = |other: &usize| {
                let other_lead = groups[*other].first();
                *other != position && other_lead.is_some_and(|cause| explains(cause, lead))
            };
            if let Some(other) = (0..groups.len()).find(takes_it) {
                let members = std::mem::take(&mut groups[position]);
                groups[other].extend(members);
            }
        }
        groups.retain(|group| !group.is_empty());
    }
    groups
}

/// Say that a tool loses CRLF, and also refuses an insert into a file with CRLF. The first fault is at work whenever the
/// second is, so it is the one to mend.
fn needs_no_more(one: &Cause, other: &Cause) -> bool {
    let is_about_metadata = other.symptom.gravity() == Gravity::Metadata;
    let is_beside_the_bytes = is_about_metadata || other.symptom.damage == Some(Damage::Unrefused);
    let is_as_grave = one.requirement().level <= other.requirement().level;
    // No write can be judged until the plainest edit is right.
    if one.symptom.is_to_lines() && one.marks().next().is_none() {
        return !is_about_metadata;
    }
    // Two mistakes need have nothing in common.
    let has_a_mark = one
        .marks()
        .any(|mark| !matches!(mark, Condition::Mistaken | Condition::Literal));
    let is_related = one.requirement() == other.requirement()
        || (has_a_mark && is_as_grave && !is_beside_the_bytes);
    is_related && one.marks().all(|mark| other.conditions.contains(&mark))
}

/// A tool that overwrites a changed line will also overwrite one that was only indented. The table says so.
fn is_followed_by(one: &Cause, other: &Cause) -> bool {
    other.charge().follows.contains(&one.requirement().id)
}

fn has_the_same_fix(one: &Cause, other: &Cause) -> bool {
    one.requirement() == other.requirement() && !other.charge().apart
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(name: &str, damage: Option<Damage>) -> Cause {
        let mut cause: Cause = name.parse().unwrap();
        cause.symptom.damage = damage;
        cause
    }

    #[test]
    fn groups_are_led_by_the_plainest_and_the_worst_comes_first() {
        let unrefused = Some(Damage::Unrefused);
        let causes = [
            cause("lost-mode/edit+mode", None),
            cause("missed/edit+insert+crlf", None),
            cause("missed/edit+bom", None),
            cause("missed/edit+odd-name", None),
            cause("untouched-bytes/edit+crlf", Some(Damage::Endings)),
            cause("lost-update/edit+drift+respaced", unrefused),
            cause("lost-update/edit+drift+changed", unrefused),
            cause("wrong-line/edit+range", Some(Damage::Misplaced)),
            cause("lost-update/edit+range+drift+changed-inside", unrefused),
        ];
        let ids = |group: &Vec<&Cause>| {
            let ids: Vec<_> = group.iter().map(|each| &*each.requirement().id).collect();
            ids.join(" ")
        };
        let groups: Vec<_> = grouped(&causes).iter().map(ids).collect();
        assert_eq!(
            groups,
            [
                "named-lines",
                "stale-line stale-range stale-spacing",
                "line-endings any-file",
                "file-mode",
                "any-file",
                "any-file"
            ]
        );
    }
}
