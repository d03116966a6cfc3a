//! Seeded scenarios: any text, one edit, and a kind of drift that keeps each line's identity for the oracle.

mod calls;
mod drift;
mod habits;
mod look_alikes;
mod sample;
mod seed;
mod session;
mod sound;
mod syntax;

use std::ops::Range;

pub use drift::Drift;
use fastrand::Rng;
pub use sample::Sample;
pub use session::{OwnFile, Traits, awkward, session, session_on, session_with};
pub use sound::sound_edit;

use crate::{Action, Anchors, Case, Edit, Span, Step};
pub use calls::READ_MARGIN;
use calls::{pick_edit, read_around};
pub use seed::rng;

const TRIES: usize = 20;

/// How the lines to edit are picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Targets {
    /// Every line is as likely as any other.
    Uniform,
    /// Among lines that the file has more than once, if it has any.
    Twins,
}

/// A generated case, and what is known of its target.
#[derive(Debug, Clone)]
pub struct Scenario {
    /// The case. Its last step is the edit on trial.
    pub case: Case,
    /// The first and the last line of the target each occur once in the text that was read.
    pub has_unique_ends: bool,
}

/// One scenario on `sample`, or none if the text is too short for this kind of drift.
pub fn scenario(
    sample: &Sample,
    drift: Drift,
    targets: Targets,
    rng: &mut Rng,
) -> Option<Scenario> {
    (0..TRIES).find_map(|_| {
        let target = pick_target(sample, drift, targets, rng)?;
        let edit = pick_edit(sample, drift, target.clone(), rng)?;
        let case = match drift {
            Drift::NearCopy => beside_a_near_copy(sample, &target, edit, rng)?,
            _ if Drift::LOOK_ALIKES.contains(&drift) => {
                look_alikes::case(sample, drift, &target, edit, rng)?
            }
            _ if Drift::HABITS.contains(&drift) => {
                sample.case(habits::steps(sample, drift, &target, edit, rng)?)
            }
            _ => sample.case(read_drift_and_edit(sample, drift, &target, edit, rng)?),
        };
        let has_unique_ends = !sample.has_twin(target.start) && !sample.has_twin(target.end - 1);
        Some(Scenario {
            case,
            has_unique_ends,
        })
    })
}

fn read_drift_and_edit(
    sample: &Sample,
    drift: Drift,
    target: &Range<usize>,
    edit: Edit,
    rng: &mut Rng,
) -> Option<Vec<Step>> {
    let mut window =
        target.start.saturating_sub(READ_MARGIN)..sample.len().min(target.end + READ_MARGIN);
    let middle = if drift == Drift::OwnEdits {
        window.start = window.start.saturating_sub(READ_MARGIN);
        own_edits(sample, window.start..target.start, rng)?
    } else {
        drift.steps(sample, target, rng)?
    };
    let anchors = match drift {
        Drift::MadeUpHash => Anchors::MadeUp,
        Drift::Miscounted => Anchors::Miscounted,
        _ => Anchors::Read,
    };
    let mut steps = vec![Action::Read(Some(Span::of(window))).into()];
    steps.extend(middle);
    steps.push(Action::Edit(vec![edit], anchors).into());
    Some(steps)
}

/// The file has a near copy of the target's block from the start, so that is plainly another thing. The block then goes.
fn beside_a_near_copy(
    sample: &Sample,
    target: &Range<usize>,
    edit: Edit,
    rng: &mut Rng,
) -> Option<Case> {
    let block = sample.block_around(target);
    let (gap, copy) = drift::Maker { sample, rng }.near_copy_below(&block)?;
    let mut lines: Vec<_> = (0..sample.len()).map(|index| sample.line(index)).collect();
    lines.splice(gap..gap, copy.iter().map(String::as_str));
    let steps = [
        read_around(target, lines.len()),
        Action::Drift(vec![drift::delete(block)]),
        Action::Edit(vec![edit], Anchors::Read),
    ];
    let mut case = sample.case(steps.map(Step::from).into());
    case.file = Some((lines.join("\n") + "\n").into());
    Some(case)
}

/// The line at `index` with one word altered.
pub fn changed_line(sample: &Sample, index: usize, rng: &mut Rng) -> String {
    drift::Maker { sample, rng }.changed(index)
}

fn pick_target(
    sample: &Sample,
    drift: Drift,
    targets: Targets,
    rng: &mut Rng,
) -> Option<Range<usize>> {
    let length = match drift {
        Drift::InsideChanged => rng.usize(3..=6),
        Drift::TargetChanged | Drift::MadeUpHash | Drift::Miscounted => 1,
        _ if rng.u8(..10) < 6 => 1,
        _ => rng.usize(2..=5),
    };
    let start = if targets == Targets::Twins && !sample.twins().is_empty() {
        *rng.choice(sample.twins())?
    } else {
        rng.choice(0..sample.len())?
    };
    (start + length <= sample.len()).then_some(start..start + length)
}

/// Up to five edits of different lines above the target, in any order, all with the anchors of the one read.
fn own_edits(sample: &Sample, above: Range<usize>, rng: &mut Rng) -> Option<Vec<Step>> {
    let count = rng.usize(1..=5);
    let mut lines = rng.choose_multiple(above, count);
    rng.shuffle(&mut lines);
    if lines.is_empty() {
        return None;
    }
    let mut steps = Vec::new();
    for index in lines {
        let edit = pick_edit(sample, Drift::OwnEdits, index..index + 1, rng)?;
        steps.push(Action::Edit(vec![edit], Anchors::Read).into());
    }
    Some(steps)
}
