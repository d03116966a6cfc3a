//! Times subjects through their real interfaces, in interleaved rounds.

mod gate;
mod memory;
mod round;
mod targets;
mod timings;
mod workload;

use std::path::Path;

use anyhow::{Result, ensure};
use hashlab_runner::probe::prove;
use hashlab_subject::transport::scratch::Scratch;

use crate::Subject;
use crate::progress::Progress;
use crate::user_files::{load, max_file_bytes};
pub(crate) use gate::{ensure_comparable, ensure_gates, findings};
use round::run_round;
pub use targets::Targets;
use timings::Peak;
pub use timings::Spread;
pub(crate) use timings::{Timing, Timings, Work};
use workload::Workload;

/// What to time.
pub(crate) struct Plan {
    /// Its lines are repeated or cut to make each size.
    text: String,
    /// In lines, from the smallest.
    sizes: Vec<usize>,
    rounds: usize,
}

impl Plan {
    /// With no file, the text is the embedded sample.
    pub(crate) fn new(text_file: Option<&Path>, sizes: &[usize], rounds: usize) -> Result<Self> {
        let mut sizes = sizes.to_vec();
        sizes.sort();
        sizes.dedup();
        let most_lines = sizes.last().copied().unwrap_or(0);
        let text = match text_file {
            Some(path) => load(path, |text| usable_text(text, most_lines))?,
            None => hashlab_corpus::fixtures().map(|(_, text)| text).collect(),
        };
        Ok(Self {
            text,
            sizes,
            rounds,
        })
    }

    fn digest(&self) -> String {
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(self.text.as_bytes()))
    }
}

fn usable_text(text: &str, most_lines: usize) -> Result<String> {
    ensure!(
        !text.is_empty() && !text.contains('\0'),
        "it is empty, or is not text"
    );
    let bytes: usize = text.lines().cycle().take(most_lines).map(str::len).sum();
    ensure!(
        bytes as u64 <= max_file_bytes(),
        "its lines make a file over the limit of {} MiB",
        max_file_bytes() >> 20
    );
    Ok(text.to_owned())
}

/// The first subject is the reference.
pub(crate) fn bench(subjects: Vec<Subject>, plan: &Plan) -> Result<Timings> {
    let profiles = Scratch::new()?;
    let mut programs = Vec::new();
    for (number, subject) in subjects.into_iter().enumerate() {
        programs.push(subject.into_program(&profiles.path().join(format!("{number}.yaml")))?);
    }
    for program in &programs {
        prove(program)?;
        // Left running, it would count in the memory of the first subject.
        program.with_connection(|connection| connection.stop())?;
    }
    let workloads: Vec<_> = plan
        .sizes
        .iter()
        .map(|&lines| Workload::new(&plan.text, lines))
        .collect();
    let progress = Progress::new(
        (plan.rounds + 1) * workloads.len() * programs.len(),
        "timing",
    );

    let mut timings = Timings::new(&programs, plan.rounds, plan.digest());
    // Watching memory costs time, so it has a round of its own, which also warms the disk's cache.
    for workload in &workloads {
        for program in &programs {
            let peak = memory::watch(|sample| run_round(program, workload, sample).map(drop))?;
            if let Some(bytes) = peak {
                timings.memory.push(Peak {
                    subject: program.name().into(),
                    lines: workload.lines,
                    bytes,
                });
            }
            progress.advance();
        }
    }

    let mut rounds_by_workload = vec![vec![Vec::new(); programs.len()]; workloads.len()];
    for round in 0..plan.rounds {
        for (workload, rounds_by_subject) in workloads.iter().zip(&mut rounds_by_workload) {
            for turn in 0..programs.len() {
                // They take turns to go first.
                let position = (turn + round) % programs.len();
                rounds_by_subject[position].push(run_round(&programs[position], workload, &|| {})?);
                progress.advance();
            }
        }
    }
    for (workload, rounds_by_subject) in workloads.iter().zip(&rounds_by_workload) {
        timings.add(workload, rounds_by_subject);
    }
    Ok(timings)
}
