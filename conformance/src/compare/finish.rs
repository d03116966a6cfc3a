//! The whole cost of an edit: a script reads, edits, and after a refusal tries again as a careful model would.

use anyhow::Result;
use fastrand::Rng;
use hashlab_corpus::generate::{Drift, read_around, scenario};
use hashlab_corpus::{Action, Anchors, Case, Edit, MAIN_FILE, Slip, Span, Step, Verdict, World};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::counts::{Count, Counts};
use super::mistakes::Mix;
use super::names::{Measure, Scope};
use super::tokens::{tokens, tokens_of_call};
use super::{Plan, Stream};
use crate::Subject;
use crate::drive::restated;
use crate::run::{Run, run};

/// The script gives up after this many edit calls.
const MOST_TRIES: usize = 3;
const DRIFT_TRIALS_PER_TASK: u64 = 10;
const MOST_TASKS: u64 = 2000;
const FIRST_TRY: &str = "first-try";

/// How often the scripted agent's edits meet trouble.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Trouble {
    /// The share of edits before which somebody else changes the file.
    pub(crate) drift_rate: f64,
    /// The share of edits whose first call has a slip.
    pub(crate) slip_rate: f64,
}

/// One edit to get done.
struct Task {
    /// A read, any drift, and the first try.
    case: Case,
    slip: Option<Slip>,
    /// The same edit, by the numbers of the file as it is after the drift.
    retry: Edit,
    /// The text of its lines there.
    target: Vec<String>,
    lines_in_file: usize,
    file: usize,
}

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let Some(trouble) = plan.trouble else {
        return Ok(Counts::default());
    };
    let slips = match plan.mistakes {
        Some(mix) => mix.slips(),
        None => Mix::embedded().slips(),
    };
    let tasks = plan.share(DRIFT_TRIALS_PER_TASK).min(MOST_TASKS);
    Counts::gather(tasks, "whole cost", |index, counts| {
        let rng = &mut plan.rng(Stream::Finish, index);
        let mut drift = Drift::None;
        if rng.f64() < trouble.drift_rate {
            drift = Drift::PLAIN[rng.usize(..Drift::PLAIN.len())];
        }
        let mut slip = None;
        if rng.f64() < trouble.slip_rate {
            slip = rng.choice(&slips).cloned();
        }
        let calm = task(plan, Drift::None, None, &mut rng.clone());
        let mut tasks = vec![(calm, vec![Scope::Calm])];
        if drift == Drift::None && slip.is_none() {
            tasks[0].1.push(Scope::Troubled);
        } else {
            tasks.push((task(plan, drift, slip, rng), vec![Scope::Troubled]));
        }
        for (task, scopes) in tasks {
            if let Some(task) = task {
                count(plan, &task, &scopes, counts)?;
            }
        }
        Ok(())
    })
}

fn count(plan: &Plan, task: &Task, scopes: &[Scope], counts: &mut Counts) -> Result<()> {
    for (position, subject) in plan.subjects.iter().enumerate() {
        for (measure, count) in counts_of(&play(subject, task)?)? {
            for scope in scopes {
                counts.add(position, measure.clone(), scope.clone(), task.file, count);
            }
        }
    }
    Ok(())
}

/// None if the drift leaves nothing to edit.
fn task(plan: &Plan, drift: Drift, slip: Option<Slip>, rng: &mut Rng) -> Option<Task> {
    let (sample, file) = plan.input.draw(rng);
    let mut case = scenario(sample, drift, plan.targets, rng)?.case;
    // Only then are the rows of a refusal noted.
    case.thorough = true;
    let first_try = case.steps.last_mut()?;
    first_try.label = Some(FIRST_TRY.into());
    let Action::Edit(edits, _) = &first_try.action else {
        return None;
    };
    let edit = edits[0].clone();

    let mut world = World::new(&case);
    let shown = world.now(MAIN_FILE)?.clone();
    if let Action::Drift(changes) = &case.steps[1].action {
        world.drift(MAIN_FILE, changes).ok()?;
    }
    let now = world.now(MAIN_FILE)?;
    let first = now.find(&shown, edit.named().from - 1)?;
    let last = now.find(&shown, edit.named().to - 1)?;
    if last < first {
        return None;
    }
    let texts = (first..=last).filter_map(|index| now.text(index));
    Some(Task {
        slip,
        retry: restated(&edit, Span::of(first..last + 1), edit.lines()),
        target: texts
            .map(|text| String::from_utf8_lossy(text).into())
            .collect(),
        lines_in_file: now.len(),
        case,
        file,
    })
}

/// The run of the whole conversation. Each further try plays it again from the start, with more steps.
fn play(subject: &Subject, task: &Task) -> Result<Run> {
    let (mut case, mut played) = first_try(subject, task)?;
    let retry = Step::from(Action::Edit(vec![task.retry.clone()], Anchors::Read));
    for tries in 1..MOST_TRIES {
        if played.note.is_some() || has_written(&played) {
            break;
        }
        if tries == 1 && offers_the_target(&played, task) {
            let mut longer = case.clone();
            longer.steps.push(retry.clone());
            longer.steps[case.steps.len()].from = Some(FIRST_TRY.into());
            let with_offered_rows = run(subject, &longer)?;
            if with_offered_rows.judgement.verdict != Verdict::Unsupported {
                (case, played) = (longer, with_offered_rows);
                continue;
            }
        }
        let read = read_around(&task.retry.named().indexes(), task.lines_in_file);
        case.steps.extend([read.into(), retry.clone()]);
        played = run(subject, &case)?;
    }
    Ok(played)
}

/// A slip for which the design has no room is not made.
fn first_try(subject: &Subject, task: &Task) -> Result<(Case, Run)> {
    if let Some(slip) = &task.slip {
        let mut case = task.case.clone();
        case.steps[task.case.steps.len() - 1].slip = Some(slip.clone());
        let played = run(subject, &case)?;
        if played.judgement.verdict != Verdict::Unsupported {
            return Ok((case, played));
        }
    }
    Ok((task.case.clone(), run(subject, &task.case)?))
}

fn has_written(run: &Run) -> bool {
    run.effects()
        .any(|(_, effect)| effect.after != effect.before)
}

fn offers_the_target(run: &Run, task: &Task) -> bool {
    run.exchanges.last().is_some_and(|refusal| {
        let mut lines = task.target.iter();
        lines.all(|line| refusal.response.text.contains(line.trim()))
    })
}

/// Nothing if the subject could not be asked even once.
fn counts_of(run: &Run) -> Result<Vec<(Measure, Count)>> {
    let Some((_, last_edit)) = run.effects().next_back() else {
        return Ok(Vec::new());
    };
    let mut spent = 0;
    for exchange in &run.exchanges {
        spent += tokens_of_call(&exchange.call)? + tokens(&exchange.response.text)?;
    }
    let is_wrong = has_written(run) && last_edit.judgement.verdict != Verdict::Correct;
    Ok(vec![
        (Measure::TokensToFinish, Count::of(spent, 1)),
        (
            Measure::TurnsToFinish,
            Count::of(run.exchanges.len() as u64, 1),
        ),
        (Measure::NeverFinished, Count::trial(!has_written(run))),
        (Measure::WrongWrite, Count::trial(is_wrong)),
    ])
}
