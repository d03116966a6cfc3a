//! Times subjects through their real interfaces, in interleaved rounds.

mod gate;
mod memory;
mod timings;
mod visit;
mod workload;

use anyhow::Result;

use crate::Subject;
use crate::run::prove_wiring;
use crate::transport::scratch::Scratch;
pub(crate) use gate::findings;
pub(crate) use timings::{Spread, Timing, Timings, Work};
use visit::{Visit, visit};
use workload::Workload;

/// What to time.
pub(crate) struct Plan<'a> {
    /// Its lines are repeated or cut to make each size.
    pub(crate) text: &'a str,
    /// In lines, from the smallest.
    pub(crate) sizes: &'a [usize],
    pub(crate) rounds: usize,
}

/// The first subject is the reference.
pub(crate) fn bench(subjects: Vec<Subject>, plan: &Plan) -> Result<Timings> {
    let profiles = Scratch::new()?;
    let serve = |(subject, number): (Subject, usize)| {
        subject.into_program(&profiles.path().join(format!("{number}.yaml")))
    };
    let subjects = subjects
        .into_iter()
        .zip(0..)
        .map(serve)
        .collect::<Result<Vec<_>>>()?;
    subjects.iter().try_for_each(prove_wiring)?;
    let workloads: Vec<_> = plan
        .sizes
        .iter()
        .map(|&lines| Workload::new(plan.text, lines))
        .collect();
    let progress = crate::progress(
        (plan.rounds + 1) * workloads.len() * subjects.len(),
        "timing",
    );

    let mut timings = Timings::new(&subjects, plan);
    // Watching memory costs time, so it has a round of its own, which also warms the disk's cache.
    for workload in &workloads {
        for subject in &subjects {
            let peak = memory::watch(|look| visit(subject, workload, look).map(drop))?;
            timings.add_peak(subject.name(), workload.lines, peak);
            progress.inc(1);
        }
    }

    let mut visits = vec![vec![Vec::<Visit>::new(); subjects.len()]; workloads.len()];
    for round in 0..plan.rounds {
        for (workload, visits) in workloads.iter().zip(&mut visits) {
            // They take turns to go first.
            for position in (0..subjects.len()).map(|turn| (turn + round) % subjects.len()) {
                visits[position].push(visit(&subjects[position], workload, &|| {})?);
                progress.inc(1);
            }
        }
    }
    workloads
        .iter()
        .zip(&visits)
        .for_each(|(workload, visits)| timings.add(workload, visits));
    Ok(timings)
}
