use std::path::PathBuf;

use anyhow::{Context, Result};
use hashlab_yaml::Source;

use super::options::{CorpusOption, SubjectOptions};
use super::{Exit, print, warn};
use crate::filter::Filter;
use crate::report::{self, Format};
use crate::user_files::update;
use crate::{Baseline, Check};

const DEFAULT_SUBJECTS: [&str; 7] = [
    "hash",
    "hash+file-hash",
    "hex",
    "letter",
    "hash-guarded",
    "hex-guarded",
    "letter-guarded",
];

/// Run the corpus against subjects, and judge what they write
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab check
  hashlab check hex --filter class=stale-view
  hashlab check --like hex -- python3 server.py
  hashlab check my-tool.yaml --baseline baseline.yaml --bless")]
pub(super) struct Arguments {
    /// Built-in profiles, shipped manifests, or paths of either [default: the originals and their guarded forms]
    #[arg(value_name = "SUBJECT")]
    subjects: Vec<String>,
    #[command(flatten)]
    corpus: CorpusOption,
    /// Part of an id, or LABEL=VALUE for provenance, class, dialect or model. A case must pass every filter
    #[arg(long = "filter", value_name = "FILTER")]
    filters: Vec<Filter>,
    /// Fail only on a verdict that is worse than this file says
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write the verdicts to the baseline, keeping its reasons
    #[arg(long, requires = "baseline", conflicts_with = "fail_fast")]
    bless: bool,
    /// Also fail on improvements, cases that the baseline does not know, and stale entries
    #[arg(long)]
    strict: bool,
    /// Stop at the first case that fails the gate
    #[arg(long)]
    fail_fast: bool,
    /// Run one Nth of the cases. `report` joins the shards
    #[arg(long, value_name = "K/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// How to print the results. `report` can turn JSON into any other format
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: SubjectOptions,
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let parts = text
        .split_once('/')
        .and_then(|(shard, of)| Some((shard.parse().ok()?, of.parse().ok()?)));
    parts
        .filter(|(shard, of)| (1..=*of).contains(shard))
        .ok_or("expected K/N with K from 1 to N, such as 2/4")
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let (cases, subjects) = (
            self.corpus.cases()?,
            self.options.subjects(&self.subjects, &DEFAULT_SUBJECTS)?,
        );
        let mut baseline = match &self.baseline {
            Some(path) if path.exists() => Some(Baseline::parse(&Source::read(path)?)?),
            Some(path) => Some(self.bless.then(Baseline::default).with_context(|| {
                format!(
                    "there is no baseline {}; --bless writes one",
                    path.display()
                )
            })?),
            None => None,
        };
        let mut check = Check::new(&cases).strict(self.strict);
        (check.filters, check.shard, check.fail_fast) = (self.filters, self.shard, self.fail_fast);
        if let Some(baseline) = &baseline {
            check = check.baseline(baseline);
            for subject in subjects
                .iter()
                .filter(|subject| !self.bless && !baseline.knows(subject.name()))
            {
                warn(&format!(
                    "warning: the baseline does not know `{}`, so it is judged as if there were none",
                    subject.name()
                ));
            }
        }
        let mut results = check.run(&subjects)?;
        results.corpus = self
            .corpus
            .corpus
            .map(|path| path.to_string_lossy().into_owned());
        if let (true, Some(baseline), Some(path)) = (self.bless, &mut baseline, &self.baseline) {
            // Read again, since another run may have blessed its own subject meanwhile.
            update(path, || {
                if path.exists() {
                    *baseline = Baseline::parse(&Source::read(path)?)?;
                }
                baseline.bless(&results);
                Ok(baseline.to_yaml())
            })?;
            results
                .records
                .iter_mut()
                .for_each(|record| baseline.judge(record));
            results.stale.clear();
            warn(&format!("Wrote {}.", path.display()));
        }
        print(&report::render(&results, self.format)?)?;
        Ok(Exit::unless(!self.bless && !results.passed()))
    }
}
