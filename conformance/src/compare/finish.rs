//! The whole cost of an edit: a script reads, edits, and after a refusal tries again as a careful model would.

use anyhow::Result;
use fastrand::Rng;
use hashlab_corpus::generate::{Drift, read_around, scenario};
use hashlab_corpus::{
    Action, Anchors, Case, Edit, MAIN_FILE, Slip, Span, Step, Trace, Verdict, World,
};
use hashlab_runner::{Actor, Run, Script, Turn, run_with};
use hashlab_subject::drive::restated;

use super::counts::{Count, Counts};
use super::mix::Mix;
use super::names::{Measure, Scope};
use super::tokens::{tokens, tokens_of_call};
use super::{Plan, Stream};

/// The script gives up after this many edit calls.
const MOST_TRIES: usize = 3;
const DRIFT_TRIALS_PER_TASK: u64 = 10;
const MOST_TASKS: u64 = 2000;
const FIRST_TRY: &str = "first-try";

/// One edit to get done.
struct Task {
    /// A read, and any drift.
    case: Case,
    first_try: Step,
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
        for (measure, count) in counts_of(&run_with(subject, &task.case, || Agent::new(task))?)? {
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
    let mut first_try = case.steps.pop()?;
    first_try.label = Some(FIRST_TRY.into());
    let Action::Edit(edits, _) = &first_try.action else {
        return None;
    };
    let edit = edits[0].clone();

    let mut world = World::new(&case);
    let shown = world.now(MAIN_FILE)?.clone();
    if let Some(Action::Drift(changes)) = case.steps.get(1).map(|step| &step.action) {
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
        first_try,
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

/// Tries the edit until it is made, or until it gives up.
struct Agent<'a> {
    task: &'a Task,
    opening: Script<'a>,
    /// It has sent the slip, or has found that the design leaves no room for it.
    has_slipped: bool,
    has_tried_offered_rows: bool,
    /// The number of edits that it had sent when it last read again.
    read_after: usize,
}

impl<'a> Agent<'a> {
    fn new(task: &'a Task) -> Self {
        Self {
            task,
            opening: Script::new(&task.case),
            has_slipped: false,
            has_tried_offered_rows: false,
            read_after: 0,
        }
    }

    /// An optional step is passed over if it cannot be put to the subject, and the agent is then asked again.
    fn next_step(&mut self, trace: &Trace) -> Option<Step> {
        let task = self.task;
        let Some((_, last)) = trace.attempts().next_back() else {
            let mut step = task.first_try.clone();
            if !std::mem::replace(&mut self.has_slipped, true) {
                step.slip.clone_from(&task.slip);
                step.optional = step.slip.is_some();
            }
            return Some(step);
        };
        let tries = trace.attempts().count();
        if last.has_written() || tries == MOST_TRIES {
            return None;
        }
        let mut retry = Step::from(Action::Edit(vec![task.retry.clone()], Anchors::Read));
        let offers_the_target = task
            .target
            .iter()
            .all(|line| last.sent().reply.contains(line.trim()));
        if tries == 1
            && offers_the_target
            && !std::mem::replace(&mut self.has_tried_offered_rows, true)
        {
            retry.from = Some(FIRST_TRY.into());
            retry.optional = true;
        } else if std::mem::replace(&mut self.read_after, tries) != tries {
            return Some(read_around(&task.retry.named().indexes(), task.lines_in_file).into());
        }
        Some(retry)
    }
}

impl Actor for Agent<'_> {
    fn next(&mut self, trace: &Trace) -> Option<Turn> {
        self.opening
            .next(trace)
            .or_else(|| Some(Turn::one(None, self.next_step(trace)?)))
    }
}

fn has_written(run: &Run) -> bool {
    run.attempts().any(|(_, attempt)| attempt.has_written())
}

/// Nothing if the subject could not be asked even once.
fn counts_of(run: &Run) -> Result<Vec<(Measure, Count)>> {
    let Some((_, last_edit)) = run.attempts().next_back() else {
        return Ok(Vec::new());
    };
    let mut spent = 0;
    for exchange in &run.exchanges {
        spent += tokens_of_call(&exchange.call)? + tokens(&exchange.response.text)?;
    }
    let is_wrong = has_written(run) && last_edit.judgement().verdict != Verdict::Correct;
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
