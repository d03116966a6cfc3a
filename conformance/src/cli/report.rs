use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use serde_json::Value;

use super::{Exit, print};
use crate::Results;
use crate::compare::Comparison;
use crate::report::{self, comparison};

/// Render the saved JSON of `check` or `compare` again, joining the shards of a check
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hashlab report shard-*.json --format markdown\n  hashlab report comparison.json --format html > report.html"
)]
pub(super) struct Arguments {
    /// Files that `--format json` printed
    #[arg(required = true, value_name = "RESULTS")]
    files: Vec<PathBuf>,
    /// How to print them. Only a check has junit, and only a comparison has csv
    #[arg(long, default_value = "text", value_parser = ["text", "json", "junit", "csv", "markdown", "html"])]
    format: String,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let unreadable = |path: &PathBuf| format!("cannot read {}", path.display());
        let load = |path: &PathBuf| -> Result<Value> {
            let saved: Value = serde_json::from_str(std::fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?;
            let version = if saved.get("figures").is_some() { Comparison::VERSION } else { Results::VERSION };
            ensure!(saved["version"] == version, "these are not results of version {version}");
            Ok(saved)
        };
        let mut saved =
            self.files.iter().map(|path| load(path).with_context(|| unreadable(path))).collect::<Result<Vec<_>>>()?;
        let lacks_format = |what: &str| anyhow!("{what} has no {} format", self.format);
        if saved.iter().any(|part| part.get("figures").is_some()) {
            ensure!(saved.len() == 1, "comparisons cannot be joined, because their paired tests need one run");
            let format = comparison::Format::from_str(&self.format, false).map_err(|_| lacks_format("a comparison"))?;
            let comparison = serde_json::from_value(saved.remove(0)).with_context(|| unreadable(&self.files[0]))?;
            return print(&comparison::render(&comparison, format)?).map(|()| Exit::AllWell);
        }
        let format = report::Format::from_str(&self.format, false).map_err(|_| lacks_format("a check"))?;
        let parts = saved
            .into_iter()
            .zip(&self.files)
            .map(|(part, path)| serde_json::from_value(part).with_context(|| unreadable(path)));
        let results = Results::merge(parts.collect::<Result<_>>()?)?;
        print(&report::render(&results, format)?)?;
        Ok(Exit::unless(!results.passed()))
    }
}
