use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use super::{Exit, print};
use crate::report::{self, comparison, timings};
use crate::saved::Saved;

/// Render the saved JSON of `check`, `compare` or `bench` again, joining the shards of a check
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab report shard-*.json --format markdown
  hashlab report comparison.json --format html > report.html")]
pub(super) struct Arguments {
    /// Files that `--format json` printed
    #[arg(required = true, value_name = "RESULTS")]
    files: Vec<PathBuf>,
    /// How to print them. Only a check has junit, only a comparison has csv, and timings have no html
    #[arg(long, default_value = "text", value_parser = ["text", "json", "junit", "csv", "markdown", "html"])]
    format: String,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        match Saved::load_joined(&self.files)? {
            Saved::Results(results) => {
                print(&report::render(&results, self.format("a check")?)?)?;
                Ok(Exit::finding_if(!results.passed()))
            }
            Saved::Comparison(saved) => {
                print(&comparison::render(&saved, self.format("a comparison")?)?)?;
                Ok(Exit::AllWell)
            }
            Saved::Timings(saved) => {
                print(&timings::render(&saved, self.format("a benchmark")?)?)?;
                Ok(Exit::finding_if(!saved.findings.is_empty()))
            }
        }
    }

    fn format<F: ValueEnum>(&self, what: &str) -> Result<F> {
        F::from_str(&self.format, false)
            .map_err(|_| anyhow!("{what} has no {} format", self.format))
    }
}
