use std::path::PathBuf;

use anyhow::{Result, bail};

use super::options::{CorpusOption, SubjectOptions};
use super::{Exit, print};
use crate::diff::{Plan, diff};
use crate::report;

/// Find where two subjects disagree, and shrink each cause to a small case
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab diff hash hash-guarded
  hashlab diff hex --cases 200 -- python3 server.py")]
pub(super) struct Arguments {
    /// Two subjects, or one and a program
    #[arg(value_name = "SUBJECT")]
    subjects: Vec<String>,
    /// The seed of the generated cases
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// How many cases to generate, on top of the corpus
    #[arg(long, default_value_t = 1000, value_name = "N")]
    cases: u32,
    /// Where to write the shrunk cases
    #[arg(long, default_value = "hashlab-diff", value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    corpus: CorpusOption,
    #[command(flatten)]
    options: SubjectOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let subjects = self.options.subjects(&self.subjects, &[])?;
        let [first, second] = &subjects[..] else {
            bail!("diff takes two subjects, and was given {}", subjects.len())
        };
        let found = diff(&Plan {
            subjects: [first, second],
            corpus: &self.corpus.cases()?,
            seed: self.seed,
            generated: self.cases as usize,
            out: &self.out,
        })?;
        print(&report::diff::render(&found))?;
        Ok(Exit::finding_if(!found.by_cause.is_empty()))
    }
}
