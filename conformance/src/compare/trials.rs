//! Recovery and damage: one read, a drift and an edit, many times over.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use foldhash::HashMap;
use hashlab_corpus::generate::{Drift, scenario};
use hashlab_corpus::{Case, Harm, Verdict};
use hashlab_runner::{Run, run};

use super::counts::{Count, Counts, in_parallel};
use super::names::{Group, Kind, Measure, Outcome, Scope, Size};
use super::{Plan, Stream, tokens};

/// Not every file has room for every kind of drift, so a trial may draw again.
const MOST_DRAWS: usize = 10;

pub(super) struct Trial {
    pub(super) case: Case,
    pub(super) kind: Kind,
    pub(super) file: usize,
    pub(super) lines: usize,
    pub(super) has_unique_ends: bool,
}

/// Trial number `index`. Those on history follow the generated ones.
pub(super) fn trial(plan: &Plan, index: u64) -> Option<Trial> {
    if index < plan.trials {
        generated_trial(plan, index)
    } else {
        history_trial(plan, index - plan.trials)
    }
}

fn generated_trial(plan: &Plan, index: u64) -> Option<Trial> {
    let rng = &mut plan.rng(Stream::Drift, index);
    let drift = plan.kinds[(index % plan.kinds.len() as u64) as usize];
    for _ in 0..MOST_DRAWS {
        let (sample, file) = plan.input.draw(rng);
        if let Some(made) = scenario(sample, drift, plan.targets, rng) {
            return Some(Trial {
                case: made.case,
                kind: Kind::Generated(drift),
                file,
                lines: sample.len(),
                has_unique_ends: made.has_unique_ends,
            });
        }
    }
    None
}

fn history_trial(plan: &Plan, index: u64) -> Option<Trial> {
    let drifted = plan.history?.drifted_edit(index)?;
    Some(Trial {
        case: drifted.case,
        kind: drifted.kind,
        file: drifted.file,
        lines: drifted.lines,
        has_unique_ends: false,
    })
}

/// Names a trial. The lesser of two is on the smaller file, or else the earlier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TrialId {
    pub(super) lines: usize,
    pub(super) index: u64,
}

/// For each subject's position and kind of trial, the smallest trial that went wrong.
pub(super) type SmallestWrong = BTreeMap<(usize, Kind), TrialId>;

pub(super) struct Measured {
    pub(super) counts: Counts,
    pub(super) smallest_wrong: SmallestWrong,
}

pub(super) fn measure(plan: &Plan) -> Result<Measured> {
    let total = plan.trials
        + plan
            .history
            .map_or(0, |history| history.trials().min(plan.trials));
    let run_trial = |index, tally: &mut Tally| {
        if !plan.is_in_the_shard(index) {
            return Ok(());
        }
        let Some(trial) = trial(plan, index) else {
            return Ok(());
        };
        for (position, subject) in plan.subjects.iter().enumerate() {
            let run = run(subject, &trial.case)?;
            tally.add(position, index, &trial, &run);
            tokens::count_call(plan, index, &run, |scope, count| {
                let counts = &mut tally.tokens;
                counts.add(position, Measure::Tokens, scope, trial.file, count);
            })?;
        }
        Ok(())
    };
    let tally = in_parallel(total, "drift trials", run_trial, Tally::merge)?;
    Ok(Measured {
        counts: tally.counts().merge(tally.tokens),
        smallest_wrong: tally.smallest_wrong,
    })
}

/// What came of the last edit, or none if the subject could not be asked.
pub(super) fn outcome(run: &Run, kind: Kind) -> Option<Outcome> {
    let judgement = match run.attempts().next_back() {
        Some((_, last_edit)) if run.why_cut_short().is_none() => last_edit.judgement(),
        _ => run.judgement(),
    };
    // No tool is accused of taking a function for its look-alike, but the damage is done all the same.
    let is_among_look_alikes =
        matches!(kind, Kind::Generated(drift) if Drift::LOOK_ALIKES.contains(&drift));
    if is_among_look_alikes && judgement.excused.is_some() {
        return Some(Outcome::WrongLine);
    }
    if judgement.excused.is_some() {
        let is_spoiled = kind.group() == Some(Group::Unsound);
        return Some(if is_spoiled {
            Outcome::ValidName
        } else {
            Outcome::Unknowable
        });
    }
    let outcome = match (judgement.verdict, judgement.harm) {
        (Verdict::Unsupported, _) => return None,
        (Verdict::Correct, _) if judgement.tie => Outcome::Tie,
        (Verdict::Correct, _) => Outcome::Followed,
        (Verdict::Refused | Verdict::Missed, _) => Outcome::Refused,
        (_, Some(Harm::WrongLine)) => Outcome::WrongLine,
        (_, Some(Harm::LostUpdate)) => Outcome::LostUpdate,
        (Verdict::Crashed, _) => Outcome::Crashed,
        _ => Outcome::OtherDamage,
    };
    Some(outcome)
}

/// The trials that are counted together while they run. Each batch later counts in several scopes.
#[derive(PartialEq, Eq, Hash)]
struct Batch {
    subject: usize,
    kind: Kind,
    size: Size,
    file: usize,
}

#[derive(Default)]
struct BatchCounts {
    outcomes: BTreeMap<Outcome, u64>,
    followed_if_intact: Count,
    followed_if_unique: Count,
    needless_refusals: Count,
    by_layer: BTreeMap<String, Writes>,
}

/// The writes that one recovery layer placed.
#[derive(Default, Clone, Copy)]
struct Writes {
    right: u64,
    wrong: u64,
}

impl BatchCounts {
    /// The trials with a wanted outcome, out of all.
    fn share(&self, is_wanted: impl Fn(Outcome) -> bool) -> Count {
        let mut share = Count::default();
        for (&outcome, &trials) in &self.outcomes {
            share.total += trials;
            if is_wanted(outcome) {
                share.count += trials;
            }
        }
        share
    }

    fn merge(&mut self, other: Self) {
        for (outcome, trials) in other.outcomes {
            *self.outcomes.entry(outcome).or_default() += trials;
        }
        self.followed_if_intact += other.followed_if_intact;
        self.followed_if_unique += other.followed_if_unique;
        self.needless_refusals += other.needless_refusals;
        for (layer, more) in other.by_layer {
            let writes = self.by_layer.entry(layer).or_default();
            writes.right += more.right;
            writes.wrong += more.wrong;
        }
    }
}

#[derive(Default)]
struct Tally {
    batches: HashMap<Batch, BatchCounts>,
    smallest_wrong: SmallestWrong,
    tokens: Counts,
}

impl Tally {
    fn add(&mut self, subject: usize, index: u64, trial: &Trial, run: &Run) {
        let Some(outcome) = outcome(run, trial.kind) else {
            return;
        };
        let batch = Batch {
            subject,
            kind: trial.kind,
            size: Size::of(trial.lines),
            file: trial.file,
        };
        let counts = self.batches.entry(batch).or_default();
        *counts.outcomes.entry(outcome).or_default() += 1;

        let followed = Count::trial(outcome == Outcome::Followed);
        let last_edit = run.attempts().next_back();
        if last_edit.is_none_or(|(_, attempt)| attempt.expectation().is_intact()) {
            counts.followed_if_intact += followed;
            counts.needless_refusals += Count::trial(outcome == Outcome::Refused);
            if trial.has_unique_ends {
                counts.followed_if_unique += followed;
            }
        }

        let is_wrong = outcome.is_wrong_write();
        if let Some(last) = run.exchanges.last()
            && !last.response.refused
        {
            for layer in &last.response.layers {
                let writes = counts.by_layer.entry(layer.clone()).or_default();
                if is_wrong {
                    writes.wrong += 1;
                } else {
                    writes.right += 1;
                }
            }
        }
        if is_wrong && trial.kind != Kind::HistoryLeftOut {
            self.keep_if_smaller(
                subject,
                trial.kind,
                TrialId {
                    lines: trial.lines,
                    index,
                },
            );
        }
    }

    fn keep_if_smaller(&mut self, subject: usize, kind: Kind, trial: TrialId) {
        let smallest = self.smallest_wrong.entry((subject, kind)).or_insert(trial);
        *smallest = trial.min(*smallest);
    }

    fn merge(mut self, other: Self) -> Self {
        for (batch, counts) in other.batches {
            self.batches.entry(batch).or_default().merge(counts);
        }
        for ((subject, kind), trial) in other.smallest_wrong {
            self.keep_if_smaller(subject, kind, trial);
        }
        self.tokens = self.tokens.merge(other.tokens);
        self
    }

    fn counts(&self) -> Counts {
        // A layer's share is of all trials, so it needs a count in the batches where it never fired too.
        let mut layers_by_subject = HashMap::<usize, BTreeSet<&String>>::default();
        for (batch, found) in &self.batches {
            layers_by_subject
                .entry(batch.subject)
                .or_default()
                .extend(found.by_layer.keys());
        }
        let mut counts = Counts::default();
        for (batch, found) in &self.batches {
            count_batch(
                batch,
                found,
                &layers_by_subject[&batch.subject],
                &mut counts,
            );
        }
        counts
    }
}

fn count_batch(
    batch: &Batch,
    found: &BatchCounts,
    layers: &BTreeSet<&String>,
    counts: &mut Counts,
) {
    // The batch counts for its kind, and for the group that the kind is in.
    let mut add = |measure: Measure, size: Option<Size>, count: Count| {
        if let Some(group) = batch.kind.group() {
            counts.add(
                batch.subject,
                measure.clone(),
                Scope::Group(group, size),
                batch.file,
                count,
            );
        }
        counts.add(
            batch.subject,
            measure,
            Scope::Kind(batch.kind, size),
            batch.file,
            count,
        );
    };
    if batch.kind == Kind::HistoryLeftOut {
        add(Measure::Applied, None, found.share(Outcome::is_applied));
        return;
    }
    let wrong_writes = found.share(Outcome::is_wrong_write);
    for size in [None, Some(batch.size)] {
        add(Measure::WrongWrite, size, wrong_writes);
        for outcome in Outcome::ALL {
            add(
                Measure::Outcome(outcome),
                size,
                found.share(|each| each == outcome),
            );
        }
    }
    if batch.kind.group() == Some(Group::Unsound) {
        let valid_names = found.share(|each| each == Outcome::ValidName);
        add(Measure::Outcome(Outcome::ValidName), None, valid_names);
    }
    add(Measure::FollowedIfIntact, None, found.followed_if_intact);
    add(Measure::FollowedIfUnique, None, found.followed_if_unique);
    if batch.kind.group() != Some(Group::Unsound) {
        add(Measure::NeedlessRefusal, None, found.needless_refusals);
    }
    let trials = wrong_writes.total;
    for &layer in layers {
        let writes = found.by_layer.get(layer).copied().unwrap_or_default();
        add(
            Measure::RightBy(layer.clone()),
            None,
            Count::of(writes.right, trials),
        );
        add(
            Measure::WrongBy(layer.clone()),
            None,
            Count::of(writes.wrong, trials),
        );
    }
}
