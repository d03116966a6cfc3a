//! Finds what a finding needs, by playing its case again with each thing taken away.
//! So a case of twins is charged to the must `stale-line` only if it also fails without the twins.

use anyhow::Result;
use hashlab_corpus::shrink::{plainest, shrink};
use hashlab_corpus::{Case, Condition, Conditions};

/// The most plays that one failure gets.
const TRIES: usize = 100;
const TRIES_FOR_AN_EXAMPLE: usize = 250;
/// Each try of a crash costs a new process, and perhaps a time-out.
const TRIES_IF_COSTLY: usize = 16;

/// Something that one run has shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sighting<Kind> {
    pub kind: Kind,
    /// All that was so, whether it matters or not.
    pub conditions: Conditions,
    /// How many steps it took. The read that a case leaves implicit is not one.
    pub steps: usize,
}

/// The plainest case that shows a finding. The conditions that are left in it are those that the finding needs.
#[derive(Debug, Clone)]
pub struct Isolated<Kind> {
    pub kind: Kind,
    pub needs: Conditions,
    pub case: Case,
}

/// A way to look for findings of some kind, such as one subject's failures or two subjects' disagreements.
pub trait Experiment {
    type Kind: Clone + PartialEq;

    /// Plays a case, and gives what it shows of a finding of this kind.
    fn repeat(&self, case: &Case, kind: &Self::Kind) -> Result<Option<Sighting<Self::Kind>>>;

    fn is_a_crash(&self, kind: &Self::Kind) -> bool;

    /// Adds the conditions that only further calls can show.
    fn look_closer(&self, _isolated: &mut Isolated<Self::Kind>) -> Result<()> {
        Ok(())
    }

    /// Whether this was found only through what earlier plays had left behind. If so, later plays start clean.
    fn detect_a_leak(&self, _isolated: &Isolated<Self::Kind>) -> Result<bool> {
        Ok(false)
    }

    /// Finds what a finding needs.
    fn isolate(&self, case: &Case, seen: &Sighting<Self::Kind>) -> Result<Isolated<Self::Kind>> {
        let mut isolated = self.take_away(case, seen)?;
        if self.detect_a_leak(&isolated)? {
            isolated = self.take_away(case, seen)?;
        }
        self.look_closer(&mut isolated)?;
        Ok(isolated)
    }

    /// Takes away all that a finding does not need.
    fn take_away(&self, case: &Case, seen: &Sighting<Self::Kind>) -> Result<Isolated<Self::Kind>> {
        let mut case = case.clone();
        case.cut_after(seen.steps);
        // A new process did not repeat it, so no change to the case can tell anything.
        let tries = match seen.conditions.contains(&Condition::LongSession) {
            true => 0,
            false if self.is_a_crash(&seen.kind) => TRIES_IF_COSTLY,
            false => TRIES,
        };
        let mut last = seen.clone();
        let case = plainest(case, tries, |candidate| {
            let again = self.repeat(candidate, &last.kind)?;
            let Some(again) = again.filter(|again| gains_nothing(&last.conditions, again)) else {
                return anyhow::Ok(None);
            };
            last = again;
            Ok(Some(last.steps))
        })?;
        Ok(Isolated {
            kind: last.kind,
            needs: last.conditions,
            case,
        })
    }

    /// A small case for a finding. It is cut from the case that was `seen`, unless that leaves one of another cause.
    fn example(
        &self,
        case: &Case,
        seen: &Sighting<Self::Kind>,
        isolated: &Isolated<Self::Kind>,
    ) -> Result<Case> {
        let mut case = case.clone();
        case.cut_after(seen.steps);
        if seen.conditions.contains(&Condition::LongSession) {
            return Ok(case);
        }
        let tries = match self.is_a_crash(&seen.kind) {
            true => TRIES_IF_COSTLY,
            false => TRIES_FOR_AN_EXAMPLE,
        };
        let smallest = |case: Case, mut held: Conditions| {
            let needs = &isolated.needs & &held;
            shrink(case, tries, |candidate| {
                let again = self.repeat(candidate, &isolated.kind)?;
                let Some(again) = again.filter(|again| {
                    gains_nothing(&held, again) && needs.is_subset(&again.conditions)
                }) else {
                    return anyhow::Ok(false);
                };
                held = again.conditions;
                Ok(true)
            })
        };
        let has_the_cause = |case: &Case| {
            let again = self.repeat(case, &isolated.kind)?;
            match again.filter(|again| again.kind == isolated.kind) {
                Some(again) => anyhow::Ok(self.isolate(case, &again)?.needs == isolated.needs),
                None => Ok(false),
            }
        };
        for (case, held) in [(&case, &seen.conditions), (&isolated.case, &isolated.needs)] {
            let small = smallest(case.clone(), held.clone())?;
            if has_the_cause(&small)? {
                return Ok(small);
            }
        }
        Ok(isolated.case.clone())
    }
}

/// A case that has gained a condition may fail for that. But only an edit has a shape, so what becomes one gains it.
fn gains_nothing<Kind>(held: &Conditions, again: &Sighting<Kind>) -> bool {
    let was_an_edit = held.contains(&Condition::Edit);
    let mut gained = again.conditions.difference(held);
    gained.all(|condition| !was_an_edit && condition.is_of_an_edit())
}
