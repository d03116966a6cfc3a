//! Recovery and damage: one read, a drift and an edit, many times over.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use hashlab_corpus::generate::{Drift, scenario};
use hashlab_corpus::{Case, Harm, Verdict};

use super::counts::{Count, Counts, in_parallel};
use super::{LEFT_OUT, Plan, Stream, history};
use crate::run::{Run, run};

/// The name of each band of file sizes, and the lines at which it ends.
pub(crate) const SIZES: [(&str, usize); 4] = [
    ("under-100", 100),
    ("100-299", 300),
    ("300-999", 1000),
    ("1000-up", usize::MAX),
];
const OUTCOMES: [&str; 7] = [
    "followed",
    "tie",
    "refused",
    "wrong-line",
    "lost-update",
    "other-damage",
    "crashed",
];

/// A kind of trial.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Kind {
    Generated(Drift),
    History(&'static str),
}

impl Kind {
    pub(super) fn name(self) -> String {
        match self {
            Self::Generated(drift) => drift.to_string(),
            Self::History(name) => name.into(),
        }
    }

    fn group(self) -> Option<&'static str> {
        match self {
            Self::Generated(drift) if Drift::PLAIN.contains(&drift) => Some("plain"),
            Self::Generated(drift) if Drift::HARD.contains(&drift) => Some("hard"),
            Self::Generated(Drift::MadeUpHash | Drift::Miscounted) => Some("unsound"),
            Self::History(name) if name != LEFT_OUT => Some("history"),
            _ => None,
        }
    }
}

pub(super) struct Trial {
    pub(super) case: Case,
    pub(super) kind: Kind,
    pub(super) file: usize,
    pub(super) lines: usize,
    pub(super) has_unique_ends: bool,
}

/// Trial number `index`. Those on history follow the generated ones.
pub(super) fn trial(plan: &Plan, index: u64) -> Option<Trial> {
    if let Some(index) = index.checked_sub(plan.trials) {
        return history::trial(plan.history?, index, &mut plan.rng(Stream::History, index));
    }
    let (rng, drift) = (
        &mut plan.rng(Stream::Drift, index),
        plan.kinds[(index % plan.kinds.len() as u64) as usize],
    );
    (0..10).find_map(|_| {
        let (sample, file) = plan.input.draw(rng);
        let made = scenario(sample, drift, plan.targets, rng)?;
        Some(Trial {
            case: made.case,
            kind: Kind::Generated(drift),
            file,
            lines: sample.len(),
            has_unique_ends: made.has_unique_ends,
        })
    })
}

/// The trials of one subject, kind, size and file.
#[derive(Default)]
struct Cell {
    outcomes: [u64; OUTCOMES.len()],
    intact: Count,
    unique: Count,
    /// For each recovery layer, the right writes and the wrong ones.
    layers: BTreeMap<String, [u64; 2]>,
}

#[derive(Default)]
struct Tally {
    cells: HashMap<(usize, Kind, usize, usize), Cell>,
    smallest_wrong: BTreeMap<(usize, Kind), (usize, u64)>,
}

pub(super) struct Measured {
    pub(super) counts: Counts,
    /// For each subject and kind, the size and number of the smallest trial that went wrong.
    pub(super) smallest_wrong: BTreeMap<(usize, Kind), (usize, u64)>,
}

pub(super) fn measure(plan: &Plan) -> Result<Measured> {
    let total = plan.trials + plan.history.map_or(0, |_| plan.trials);
    let one = |index, tally: &mut Tally| {
        let Some(trial) = trial(plan, index) else {
            return Ok(());
        };
        let size = SIZES
            .iter()
            .position(|(_, end)| trial.lines < *end)
            .unwrap_or(0);
        for (position, subject) in plan.subjects.iter().enumerate() {
            let run = run(subject, &trial.case)?;
            let Some(outcome) = outcome(&run) else {
                continue;
            };
            let cell = tally
                .cells
                .entry((position, trial.kind, size, trial.file))
                .or_default();
            cell.outcomes[outcome] += 1;
            let intact = run.was_intact;
            for (count, applies) in [
                (&mut cell.intact, intact),
                (&mut cell.unique, intact && trial.has_unique_ends),
            ] {
                *count = Count::of(
                    count.count + u64::from(applies && outcome == 0),
                    count.total + u64::from(applies),
                );
            }
            let is_wrong = run.judgement.verdict == Verdict::Corrupted;
            for layer in run
                .exchanges
                .last()
                .filter(|last| !last.response.refused)
                .iter()
                .flat_map(|last| &last.response.layers)
            {
                cell.layers.entry(layer.clone()).or_default()[usize::from(is_wrong)] += 1;
            }
            if is_wrong && trial.kind != Kind::History(LEFT_OUT) {
                keep_smaller(
                    &mut tally.smallest_wrong,
                    (position, trial.kind),
                    (trial.lines, index),
                );
            }
        }
        Ok(())
    };
    let finish = |tally: Tally| Measured {
        counts: into_counts(tally.cells),
        smallest_wrong: tally.smallest_wrong,
    };
    in_parallel(total, "drift trials", one, merge).map(finish)
}

fn keep_smaller<K: Ord>(smallest: &mut BTreeMap<K, (usize, u64)>, key: K, trial: (usize, u64)) {
    smallest
        .entry(key)
        .and_modify(|known| *known = trial.min(*known))
        .or_insert(trial);
}

fn merge(mut sum: Tally, other: Tally) -> Tally {
    for (key, more) in other.cells {
        let cell = sum.cells.entry(key).or_default();
        cell.outcomes
            .iter_mut()
            .zip(more.outcomes)
            .for_each(|(count, more)| *count += more);
        for (count, more) in [
            (&mut cell.intact, more.intact),
            (&mut cell.unique, more.unique),
        ] {
            *count = Count::of(count.count + more.count, count.total + more.total);
        }
        for (layer, more) in more.layers {
            cell.layers
                .entry(layer)
                .or_default()
                .iter_mut()
                .zip(more)
                .for_each(|(count, more)| *count += more);
        }
    }
    other
        .smallest_wrong
        .into_iter()
        .for_each(|(key, trial)| keep_smaller(&mut sum.smallest_wrong, key, trial));
    sum
}

/// The position in `OUTCOMES` of what came of the last edit, or none if the subject could not be asked.
fn outcome(run: &Run) -> Option<usize> {
    let last = run
        .effects()
        .next_back()
        .filter(|_| run.note.is_none())
        .map_or(run.judgement, |(_, effect)| effect.judgement);
    Some(match (last.verdict, last.harm) {
        (Verdict::Unsupported, _) => return None,
        (Verdict::Correct, _) => usize::from(last.tie),
        (Verdict::Refused | Verdict::Missed, _) => 2,
        (_, Some(Harm::WrongLine)) => 3,
        (_, Some(Harm::LostUpdate)) => 4,
        (Verdict::Crashed, _) => 6,
        _ => 5,
    })
}

fn into_counts(cells: HashMap<(usize, Kind, usize, usize), Cell>) -> Counts {
    let layers: std::collections::BTreeSet<_> = cells
        .iter()
        .flat_map(|(key, cell)| cell.layers.keys().map(|layer| (key.0, layer.clone())))
        .collect();
    let (mut counts, mut names) = (Counts::default(), HashMap::new());
    for ((subject, kind, size, file), cell) in cells {
        let (total, name) = (
            cell.outcomes.iter().sum(),
            names.entry(kind).or_insert_with(|| kind.name()).as_str(),
        );
        if kind == Kind::History(LEFT_OUT) {
            counts.add(
                subject,
                "applied",
                LEFT_OUT,
                file,
                Count::of(total - cell.outcomes[2] - cell.outcomes[6], total),
            );
            continue;
        }
        let wrong = ("wrong-write", cell.outcomes[3..6].iter().sum());
        for scope in std::iter::once(name).chain(kind.group()) {
            let sized = format!("{scope}/{}", SIZES[size].0);
            for (measure, count) in OUTCOMES.into_iter().zip(cell.outcomes).chain([wrong]) {
                counts.add(
                    subject,
                    measure,
                    scope.to_owned(),
                    file,
                    Count::of(count, total),
                );
                counts.add(
                    subject,
                    measure,
                    sized.clone(),
                    file,
                    Count::of(count, total),
                );
            }
            counts.add(
                subject,
                "followed-if-intact",
                scope.to_owned(),
                file,
                cell.intact,
            );
            counts.add(
                subject,
                "followed-if-unique",
                scope.to_owned(),
                file,
                cell.unique,
            );
            for (_, layer) in layers.iter().filter(|(owner, _)| *owner == subject) {
                let [right, wrong] = cell.layers.get(layer).copied().unwrap_or_default();
                counts.add(
                    subject,
                    format!("right-by:{layer}"),
                    scope.to_owned(),
                    file,
                    Count::of(right, total),
                );
                counts.add(
                    subject,
                    format!("wrong-by:{layer}"),
                    scope.to_owned(),
                    file,
                    Count::of(wrong, total),
                );
            }
        }
    }
    counts
}
