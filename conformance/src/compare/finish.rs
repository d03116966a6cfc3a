//! The whole cost of getting a file edited, with every read, call, reply and second try.

use anyhow::Result;
use fastrand::Rng;
use foldhash::HashMap;
use hashlab_corpus::generate::{Drift, Sample, scenario};
use hashlab_corpus::{Action, MAIN_FILE, Slip, Span, Verdict, World};
use hashlab_runner::{Run, run_with};
use hashlab_subject::drive::restated;

use super::agent::{Agent, Drifted, Task};
use super::commit::Commit;
use super::counts::{Count, Counts};
use super::mix::Slips;
use super::names::{EditSize, Measure, READ_SIZES, Scope};
use super::plan::Trouble;
use super::tokens::{tokens, tokens_of_call};
use super::{Plan, Stream};
use crate::Subject;

const DRIFT_TRIALS_PER_TASK: u64 = 10;
const MOST_TASKS: u64 = 2000;
/// Commits differ so much in size that subjects must be given the same ones, even if they have fewer trials.
const FEWEST_COMMITS: u64 = 100;
/// Made-up edits are all alike, so a few of them show what longer reads cost.
const MADE_UP_TASKS_AT_EACH_READ: u64 = 30;

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let Some(trouble) = plan.trouble else {
        return Ok(Counts::default());
    };
    let slips = Slips::of(plan.mistakes);
    let tasks = plan.share(DRIFT_TRIALS_PER_TASK).min(MOST_TASKS);
    let made_up = Counts::gather(tasks, "whole cost", |index, counts| {
        let mut meter = Meter::new(plan, counts);
        let rng = &mut plan.rng(Stream::Finish, index);
        let (has_drift, slip) = draw_trouble(trouble, &slips, rng);
        let mut troubled = vec![Scope::Troubled];
        if let Some(calm) = made_up_task(plan, Drift::None, None, &mut rng.clone()) {
            if plan.history.is_none() && index < MADE_UP_TASKS_AT_EACH_READ {
                meter.count_at_each_read(&calm)?;
            }
            let mut scopes = vec![Scope::Calm];
            if plan.history.is_none() {
                scopes.push(size_of(&calm));
            }
            if !has_drift && slip.is_none() {
                scopes.append(&mut troubled);
            }
            meter.count(&calm, &scopes)?;
        }
        let drift = if has_drift {
            Drift::PLAIN[index as usize % Drift::PLAIN.len()]
        } else {
            Drift::None
        };
        if !troubled.is_empty()
            && let Some(task) = made_up_task(plan, drift, slip, rng)
        {
            meter.count(&task, &troubled)?;
        }
        Ok(())
    })?;

    let commits = plan.history.map_or(&[][..], |history| &history.commits);
    let tasks = tasks.max(FEWEST_COMMITS).min(commits.len() as u64);
    let real = Counts::gather(tasks, "real commits", |index, counts| {
        let mut meter = Meter::new(plan, counts);
        let (has_drift, slip) =
            draw_trouble(trouble, &slips, &mut plan.rng(Stream::FinishCommits, index));
        let task = commit_task(&commits[index as usize], has_drift, slip);
        meter.count(&task, &[Scope::Commits, size_of(&task)])?;
        meter.count_at_each_read(&task)
    })?;
    Ok(made_up.merge(real))
}

fn draw_trouble(trouble: Trouble, slips: &Slips, rng: &mut Rng) -> (bool, Option<Slip>) {
    (
        rng.f64() < trouble.drift_rate,
        slips.draw(trouble.slip_rate, rng),
    )
}

fn size_of(task: &Task) -> Scope {
    let changed = task
        .edits
        .iter()
        .map(|edit| edit.place().len().max(edit.lines().len()));
    Scope::EditSize(EditSize::of(changed.sum()))
}

/// None if the drift leaves nothing to edit.
fn made_up_task<'a>(
    plan: &Plan<'a>,
    drift: Drift,
    slip: Option<Slip>,
    rng: &mut Rng,
) -> Option<Task<'a>> {
    let (sample, file) = plan.input.draw(rng);
    let mut case = scenario(sample, drift, plan.targets, rng)?.case;
    let Action::Edit(edits, _) = case.steps.pop()?.action else {
        return None;
    };
    let mut drifted = None;
    if let Some(step) = case.steps.get(1)
        && let Action::Drift(changes) = &step.action
    {
        let mut world = World::new(&case);
        let shown = world.now(MAIN_FILE)?.clone();
        world.drift(MAIN_FILE, changes).ok()?;
        let now = world.now(MAIN_FILE)?;
        let edit = &edits[0];
        let first = now.find(&shown, edit.named().from - 1)?;
        let last = now
            .find(&shown, edit.named().to - 1)
            .filter(|&last| last >= first)?;
        drifted = Some(Drifted {
            step: step.clone(),
            sample: Sample::new(&String::from_utf8_lossy(now.bytes())),
            edits: vec![restated(edit, Span::of(first..last + 1), edit.lines())],
        });
    }
    Some(Task {
        sample,
        edits,
        drift: drifted,
        slip,
        file,
    })
}

/// A commit meets drift only if the one before it is known, and the witnesses agree on all of its edits.
fn commit_task(commit: &Commit, has_drift: bool, slip: Option<Slip>) -> Task<'_> {
    let mut task = Task {
        sample: &commit.old,
        edits: commit.edits.clone(),
        drift: None,
        slip,
        file: commit.file,
    };
    if let Some(drift) = commit.drift.as_ref().filter(|_| has_drift)
        && !drift.edits.is_empty()
        && drift.edits.iter().all(|early| early.witnesses_agree)
    {
        task.sample = &drift.old;
        task.edits = drift.edits.iter().map(|early| early.edit.clone()).collect();
        task.drift = Some(Drifted {
            step: drift.step.clone(),
            sample: commit.old.clone(),
            edits: drift
                .edits
                .iter()
                .map(|early| commit.edits[early.position].clone())
                .collect(),
        });
    }
    task
}

/// Gives a task to every subject, and counts what it takes.
struct Meter<'a> {
    plan: &'a Plan<'a>,
    counts: &'a mut Counts,
    /// Subjects with one format give the same replies, and counting tokens is most of the work.
    tokens_of_reply: HashMap<String, u64>,
}

impl<'a> Meter<'a> {
    fn new(plan: &'a Plan, counts: &'a mut Counts) -> Self {
        Self {
            plan,
            counts,
            tokens_of_reply: HashMap::default(),
        }
    }

    fn count(&mut self, task: &Task, scopes: &[Scope]) -> Result<()> {
        for position in 0..self.plan.subjects.len() {
            self.count_one(position, task, self.plan.pricing.read_lines, scopes)?;
        }
        Ok(())
    }

    /// A program is too slow to be given every task four times more.
    fn count_at_each_read(&mut self, task: &Task) -> Result<()> {
        for (position, subject) in self.plan.subjects.iter().enumerate() {
            if subject.engine().is_some() {
                for read_lines in READ_SIZES {
                    self.count_one(position, task, read_lines, &[Scope::Read(read_lines)])?;
                }
            }
        }
        Ok(())
    }

    fn count_one(
        &mut self,
        position: usize,
        task: &Task,
        read_lines: Option<usize>,
        scopes: &[Scope],
    ) -> Result<()> {
        let run = play(&self.plan.subjects[position], task, read_lines)?;
        for (measure, count) in self.counts_of(task, &run)? {
            for scope in scopes {
                self.counts
                    .add(position, measure.clone(), scope.clone(), task.file, count);
            }
        }
        Ok(())
    }

    /// A subject that could not be asked at all has not finished, and has no cost.
    fn counts_of(&mut self, task: &Task, run: &Run) -> Result<Vec<(Measure, Count)>> {
        let mut is_wrong = false;
        let mut edits_made = 0;
        for (_, attempt) in run.attempts().filter(|(_, attempt)| attempt.has_written()) {
            is_wrong |= attempt.judgement().verdict != Verdict::Correct;
            edits_made += attempt.expectation().edits().len();
        }
        let mut counts = vec![
            (
                Measure::NeverFinished,
                Count::trial(!is_wrong && edits_made < task.edits.len()),
            ),
            (Measure::WrongWrite, Count::trial(is_wrong)),
        ];
        if run.attempts().next().is_none() {
            return Ok(counts);
        }
        let (mut input, mut output) = (0, 0);
        for exchange in &run.exchanges {
            output += tokens_of_call(&exchange.call)?;
            input += self.tokens_of(&exchange.response.text)?;
        }
        let cost = input + (output as f64 * self.plan.pricing.output_price).round() as u64;
        counts.extend([
            (Measure::TokensToFinish, Count::of(cost, 1)),
            (Measure::InputTokens, Count::of(input, 1)),
            (Measure::OutputTokens, Count::of(output, 1)),
            (
                Measure::TurnsToFinish,
                Count::of(run.exchanges.len() as u64, 1),
            ),
        ]);
        Ok(counts)
    }

    fn tokens_of(&mut self, reply: &str) -> Result<u64> {
        if let Some(&known) = self.tokens_of_reply.get(reply) {
            return Ok(known);
        }
        let counted = tokens(reply)?;
        self.tokens_of_reply.insert(reply.into(), counted);
        Ok(counted)
    }
}

fn play(subject: &Subject, task: &Task, read_lines: Option<usize>) -> Result<Run> {
    let can_page = subject.driver().manifest.read.page.is_some();
    let margin = read_lines.unwrap_or(usize::MAX);
    run_with(subject, &task.sample.case(Vec::new()), || {
        Agent::new(task, margin, can_page)
    })
}
