use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;
use hashlab_subject::UNNAMED;

use super::options::SubjectOptions;
use super::output::OutputOption;
use super::{Exit, warn};
use crate::Subject;
use crate::bench::{self, Plan, Timings};
use crate::report::timings::{Format, render};
use crate::saved::{load_timings, to_json};
use crate::user_files::update;

const DEFAULT_SUBJECTS: [&str; 4] = ["hash", "hex", "letter", "hash-guarded"];

/// Time subjects through their real interfaces: start-up, a read, one edit and 100
#[derive(clap::Args)]
#[command(after_help = "A profile is timed through `serve`, on real files.

Examples:
  hashlab bench
  hashlab bench hash-guarded --reference hashline-crate --text big.rs --lines 100000
  hashlab bench --baseline speed.json --bless -- python3 server.py")]
pub(super) struct Arguments {
    /// Built-in profiles, shipped manifests, or paths of either [default: the originals and hash-guarded]
    #[arg(value_name = "SUBJECT")]
    subjects: Vec<String>,
    /// The subject that ratios are to, which runs in the same rounds
    #[arg(long, default_value = "line-number", value_name = "SUBJECT")]
    reference: String,
    /// The sizes of file
    #[arg(
        long,
        default_value = "1000,10000,100000",
        value_name = "N",
        value_delimiter = ','
    )]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(200..=1_000_000))]
    lines: Vec<usize>,
    /// How many times to time each
    #[arg(long, default_value_t = 5, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=1000))]
    rounds: usize,
    /// A text whose lines are repeated or cut to make each size [default: an embedded sample]
    #[arg(long, value_name = "FILE")]
    text: Option<PathBuf>,
    /// Fail on a ratio to the reference that is worse than this file's
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write the results to the baseline, keeping the subjects and sizes that did not run
    #[arg(long, requires = "baseline")]
    bless: bool,
    /// How many times the baseline's ratio is allowed
    #[arg(long, default_value_t = 1.5, value_name = "FACTOR")]
    tolerance: f64,
    /// How to print the results. `report` can turn JSON into any other format [default: text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputOption,
    #[command(flatten)]
    options: SubjectOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let format = self.output.format(self.format)?;
        if let Some(path) = &self.baseline {
            hashlab_yaml::note_input(path);
        }
        self.output.ensure_is_no_input()?;
        ensure!(self.tolerance >= 1.0, "--tolerance must be at least 1");
        let baseline = match &self.baseline {
            Some(path) if self.bless && !path.exists() => None,
            // Read even for --bless, so that a file of another kind is refused before the wait.
            Some(path) => Some(load_timings(path)?),
            None => None,
        };
        let knows = |name: &str| {
            let mut timings = baseline.iter().flat_map(|baseline| &baseline.timings);
            timings.any(|timing| timing.subject == name)
        };
        let as_it_is_known = |subject: Subject| {
            if subject.is_unnamed && !knows(subject.name()) && knows(UNNAMED) {
                subject.renamed(UNNAMED)
            } else {
                subject
            }
        };
        let subjects: Vec<_> = self.subjects()?.into_iter().map(as_it_is_known).collect();
        let plan = Plan::new(self.text.as_deref(), &self.lines, self.rounds)?;
        if !self.bless
            && let Some(baseline) = &baseline
        {
            bench::ensure_gates(baseline, &subjects, &plan)?;
        }

        let mut timings = bench::bench(subjects, &plan)?;
        if self.bless
            && let Some(path) = &self.baseline
        {
            bless(path, &timings)?;
        } else {
            timings.findings = bench::findings(&timings, baseline.as_ref(), self.tolerance);
        }
        self.output.emit(&render(&timings, format)?)?;
        Ok(Exit::finding_if(!timings.findings.is_empty()))
    }

    /// With the reference first.
    fn subjects(&self) -> Result<Vec<Subject>> {
        let mut subjects = self.options.subjects(&self.subjects, &DEFAULT_SUBJECTS)?;
        let listed = subjects.iter().position(|each| {
            each.name() == self.reference || each.info.arguments == [&*self.reference]
        });
        let reference = match listed {
            Some(position) => subjects.remove(position),
            None => self.options.adjusted(Subject::named(&self.reference)?)?,
        };
        subjects.insert(0, reference);
        Subject::ensure_distinct(&subjects)?;
        Ok(subjects)
    }
}

fn bless(path: &Path, timings: &Timings) -> Result<()> {
    update(path, || {
        let mut blessed = timings.clone();
        // Read under the lock, since another run may have blessed its own subjects meanwhile.
        if path.exists() {
            let older = load_timings(path)?;
            match bench::ensure_comparable(&older, timings.reference(), &timings.digest) {
                Ok(()) => blessed.keep_the_rest_of(older),
                Err(mismatch) => warn(&format!("warning: {mismatch}, so none of it is kept")),
            }
        }
        to_json(&blessed)
    })?;
    warn(&format!("Wrote {}.", path.display()));
    Ok(())
}
