use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::builder::RangedU64ValueParser;

use super::options::SubjectOptions;
use super::report::Saved;
use super::{Exit, print, warn};
use crate::Subject;
use crate::bench::{Plan, bench, findings};
use crate::report::timings::{Format, render};
use crate::user_files::{load, update};

const DEFAULT_SUBJECTS: [&str; 4] = ["hash", "hex", "letter", "hash-guarded"];
const MAX_FILE_BYTES: usize = 128 << 20;

/// Time subjects through their real interfaces: start-up, a read, one edit and 100
#[derive(clap::Args)]
#[command(after_help = "A profile is timed through `serve`, on real files.

Examples:
  hashlab bench
  hashlab bench hash-guarded --reference hashline-crate --text big.rs --lines 100000
  hashlab bench --baseline speed.json --bless --like hex -- python3 server.py")]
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
    /// Write the results to the baseline
    #[arg(long, requires = "baseline")]
    bless: bool,
    /// How many times the baseline's ratio is allowed
    #[arg(long, default_value_t = 1.5, value_name = "FACTOR")]
    tolerance: f64,
    /// How to print the results. `report` can turn JSON into any other format
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: SubjectOptions,
}

impl Arguments {
    pub(super) fn run(mut self) -> Result<Exit> {
        ensure!(self.tolerance >= 1.0, "--tolerance must be at least 1");
        self.lines.sort();
        self.lines.dedup();
        // Loaded even for --bless, which must not overwrite a file of another kind.
        let baseline = self
            .baseline
            .as_ref()
            .filter(|path| !self.bless || path.exists())
            .map(|path| {
                load(path, |text| match Saved::parse(text)? {
                    Saved::Timings(timings) => Ok(timings),
                    _ => bail!("it is not a baseline of `bench`"),
                })
            });
        let baseline = baseline.transpose()?;

        let mut timings = bench(
            self.subjects()?,
            &Plan {
                text: &self.text()?,
                sizes: &self.lines,
                rounds: self.rounds,
            },
        )?;
        match self.baseline.as_ref().filter(|_| self.bless) {
            Some(path) => {
                update(path, || render(&timings, Format::Json))?;
                warn(&format!("Wrote {}.", path.display()));
            }
            None => timings.findings = findings(&timings, baseline.as_ref(), self.tolerance)?,
        }
        print(&render(&timings, self.format)?)?;
        Ok(Exit::unless(!timings.findings.is_empty()))
    }

    /// With the reference first.
    fn subjects(&self) -> Result<Vec<Subject>> {
        let mut subjects = self.options.subjects(&self.subjects, &DEFAULT_SUBJECTS)?;
        let listed = subjects.iter().position(|each| {
            each.name() == self.reference || each.info.arguments == [&*self.reference]
        });
        let reference = match listed {
            Some(position) => subjects.remove(position),
            None => self
                .options
                .with_timeout(Subject::named(&self.reference)?)?,
        };
        subjects.insert(0, reference);
        Subject::ensure_distinct(&subjects).map(|()| subjects)
    }

    fn text(&self) -> Result<String> {
        let Some(path) = &self.text else {
            return Ok(hashlab_corpus::fixtures().map(|(_, text)| text).collect());
        };
        load(path, |text| {
            ensure!(
                !text.is_empty() && !text.contains('\0'),
                "it is empty, or is not text"
            );
            let largest = text
                .lines()
                .cycle()
                .take(self.lines.last().copied().unwrap_or(0));
            let bytes: usize = largest.map(str::len).sum();
            ensure!(
                bytes <= MAX_FILE_BYTES,
                "its lines make a file over the limit of {} MiB",
                MAX_FILE_BYTES >> 20
            );
            Ok(text.to_owned())
        })
    }
}
