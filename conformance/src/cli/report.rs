use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;
use serde_json::Value;

use super::{Exit, print};
use crate::Results;
use crate::bench::Timings;
use crate::compare::Comparison;
use crate::report::{self, comparison, timings};
use crate::user_files::load;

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

/// What a command printed as JSON.
pub(super) enum Saved {
    Results(Results),
    Comparison(Comparison),
    Timings(Timings),
}

impl Saved {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let tree: Value = serde_json::from_str(text)?;
        let has = |key: &str, version: u32| {
            let is_it = tree.get(key).is_some();
            ensure!(
                !is_it || tree["version"] == version,
                "this hashlab reads version {version} only"
            );
            Ok(is_it)
        };
        Ok(if has("records", Results::VERSION)? {
            Self::Results(serde_json::from_str(text)?)
        } else if has("figures", Comparison::VERSION)? {
            Self::Comparison(serde_json::from_str(text)?)
        } else if has("timings", Timings::VERSION)? {
            Self::Timings(serde_json::from_str(text)?)
        } else {
            bail!("it is not what `check`, `compare` or `bench` prints with --format json")
        })
    }
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let mut parts = Vec::new();
        for path in &self.files {
            match load(path, Saved::parse)? {
                Saved::Results(results) => parts.push(results),
                _ if self.files.len() > 1 => {
                    bail!("only checks can be joined, because pairs and ratios need one run")
                }
                Saved::Comparison(saved) => {
                    return print(&comparison::render(&saved, self.format("a comparison")?)?)
                        .map(|()| Exit::AllWell);
                }
                Saved::Timings(saved) => {
                    print(&timings::render(&saved, self.format("a benchmark")?)?)?;
                    return Ok(Exit::unless(!saved.findings.is_empty()));
                }
            }
        }
        let results = Results::merge(parts)?;
        print(&report::render(&results, self.format("a check")?)?)?;
        Ok(Exit::unless(!results.passed()))
    }

    fn format<F: ValueEnum>(&self, what: &str) -> Result<F> {
        F::from_str(&self.format, false)
            .map_err(|_| anyhow!("{what} has no {} format", self.format))
    }
}
