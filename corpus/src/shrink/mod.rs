//! Takes things out of a case for as long as it still shows the same thing. The oracle derives the new results.
//!
//! [`plainest`] finds what a failure needs, and may put words of its own in place of the case's. [`shrink`] makes a
//! small example, and only takes away, so that its text is still the user's.

mod oddity;
mod plain_call;
mod plain_text;
mod plainer;
mod renumber;
mod simpler;

use std::collections::HashSet;
use std::ops::Range;

use crate::{Case, Recipe, Step, validate};
pub use oddity::{ODDITIES, Oddity};
pub use plainer::{plainest, reworded};
use renumber::{Stage, renumbered};

/// Whether a case can be shrunk. Results that it lists would be wrong for a smaller one.
pub fn is_possible(case: &Case) -> bool {
    case.main_text().is_some() && !case.steps.iter().any(Step::lists_results)
}

/// The smallest case that `still_shows` accepts, out of at most `tries` that it is asked about.
pub fn shrink<E>(
    case: Case,
    tries: usize,
    mut still_shows: impl FnMut(&Case) -> Result<bool, E>,
) -> Result<Case, E> {
    if !is_possible(&case) {
        return Ok(case);
    }
    let with_all_steps = |case: &Case| Ok(still_shows(case)?.then_some(case.steps.len()));
    let mut shrinker = Shrinker::new(inlined(case), tries, with_all_steps);
    loop {
        let before = shrinker.case.clone();
        shrinker.drop_steps()?;
        shrinker.drop_lines(1)?;
        shrinker.simplify()?;
        if shrinker.case == before {
            return Ok(before);
        }
    }
}

/// With its text in `file`, where it can be changed.
fn inlined(mut case: Case) -> Case {
    case.file = case.main_text().map(Into::into);
    case.fixture = None;
    case.build = Recipe::default();
    case
}

struct Shrinker<F> {
    case: Case,
    tries: usize,
    /// The digests of the cases that were tried. Two removals often give the same one.
    tried: HashSet<String>,
    still_shows: F,
}

impl<E, F: FnMut(&Case) -> Result<Option<usize>, E>> Shrinker<F> {
    fn new(case: Case, tries: usize, still_shows: F) -> Self {
        Self {
            tried: [case.digest()].into(),
            case,
            tries,
            still_shows,
        }
    }

    /// Keeps the candidate if it still shows the thing, up to the step that does.
    fn attempt(&mut self, mut candidate: Case) -> Result<bool, E> {
        let is_new =
            self.tries > 0 && candidate != self.case && self.tried.insert(candidate.digest());
        if !is_new || validate(&candidate).is_err() {
            return Ok(false);
        }
        self.tries -= 1;
        let Some(steps) = (self.still_shows)(&candidate)? else {
            return Ok(false);
        };
        candidate.cut_after(steps);
        self.case = candidate;
        Ok(true)
    }

    fn attempt_with(&mut self, change: impl FnOnce(&mut Case)) -> Result<bool, E> {
        let mut candidate = self.case.clone();
        change(&mut candidate);
        self.attempt(candidate)
    }

    fn drop_steps(&mut self) -> Result<(), E> {
        for size in halves(self.case.steps.len()) {
            for gone in chunks_from_the_end(self.case.steps.len(), size) {
                let mut stages = Stage::all_of(&self.case);
                if self.tries == 0 || gone.end > stages.len() {
                    continue;
                }
                stages.drain(gone.clone());
                let mut candidate = self.case.clone();
                candidate.steps.drain(gone);
                simpler::mend_links(&mut candidate);
                self.attempt_with_either_numbers(candidate, &stages)?;
            }
        }
        Ok(())
    }

    /// It drops at least `fewest` at a time.
    fn drop_lines(&mut self, fewest: usize) -> Result<(), E> {
        for size in halves(lines_of(&self.case).len()).filter(|&size| size >= fewest) {
            for gone in chunks_from_the_end(lines_of(&self.case).len(), size) {
                if self.tries == 0 {
                    return Ok(());
                }
                let mut lines = lines_of(&self.case);
                if gone.end > lines.len() || gone.len() < fewest {
                    continue;
                }
                lines.drain(gone);
                let mut candidate = self.case.clone();
                candidate.file = Some(lines.concat().into());
                if let Some(candidate) = renumbered(candidate, &Stage::all_of(&self.case)) {
                    self.attempt(candidate)?;
                }
            }
        }
        Ok(())
    }

    fn simplify(&mut self) -> Result<(), E> {
        // A candidate that is kept changes the list, so the same position is tried again.
        let mut next = 0;
        while self.tries > 0
            && let Some(candidate) = simpler::candidates(&self.case).into_iter().nth(next)
        {
            if !self.attempt_with_either_numbers(candidate, &Stage::all_of(&self.case))? {
                next += 1;
            }
        }
        Ok(())
    }

    /// Later steps may have to follow their lines. But if the subject refused what has gone, nothing has moved.
    fn attempt_with_either_numbers(
        &mut self,
        candidate: Case,
        stages: &[Stage],
    ) -> Result<bool, E> {
        match renumbered(candidate.clone(), stages) {
            Some(moved) if moved != candidate && self.attempt(moved.clone())? => Ok(true),
            _ => self.attempt(candidate),
        }
    }
}

fn lines_of(case: &Case) -> Vec<&str> {
    case.main_text()
        .unwrap_or_default()
        .split_inclusive('\n')
        .collect()
}

/// The powers of two below `total`, largest first, down to 1.
fn halves(total: usize) -> impl Iterator<Item = usize> {
    let largest = (total.next_power_of_two() / 2).max(1);
    std::iter::successors(Some(largest), |&size| (size > 1).then_some(size / 2))
}

/// From the end, so that a cut leaves the places still to try where they were.
fn chunks_from_the_end(total: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..total)
        .step_by(size)
        .rev()
        .map(move |start| start..total.min(start + size))
}
