use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;

use super::Exit;
use super::output::OutputOption;
use crate::report::{self, comparison, timings};
use crate::saved::Saved;

/// Render the saved JSON of `check`, `compare` or `bench` again, joining shards, and comparisons of other subjects. Checks and comparisons together make a scoreboard
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab report shard-*.json --format markdown
  hashlab report results.json --case drift/insert-above
  hashlab report theirs.json mine.json --output report.html
  hashlab report checks.json comparison.json --output scoreboard.html")]
pub(super) struct Arguments {
    /// Files that `--format json` printed
    #[arg(required = true, value_name = "RESULTS")]
    files: Vec<PathBuf>,
    /// How to print them. Only a check has junit and svg, only a comparison has csv, and timings have no html [default: text]
    #[arg(long, value_parser = ["text", "json", "junit", "csv", "markdown", "html", "svg"])]
    format: Option<String>,
    /// Count a check's verdicts by class of case, in place of the diagnosis
    #[arg(long)]
    grid: bool,
    /// Print the saved calls, replies and bytes of this case of a check
    #[arg(long, value_name = "ID", conflicts_with_all = ["format", "grid"])]
    case: Option<String>,
    /// Render one shard of a check by itself. Otherwise a missing shard is an error
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    output: OutputOption,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        match Saved::load_joined(&self.files)? {
            Saved::Results(results) => {
                self.output.emit(&match &self.case {
                    Some(case) => report::audit(&results, case)?,
                    None => report::render(&results, self.format("a check")?, self.grid)?,
                })?;
                if !self.partial {
                    results
                        .ensure_is_whole()
                        .context("these are not all the results (--partial allows that)")?;
                }
                results.ensure_something_was_judged()?;
                Ok(Exit::finding_if(!results.passed()))
            }
            _ if self.case.is_some() => bail!("only a check has cases"),
            Saved::Comparison(saved) => {
                self.output
                    .emit(&comparison::render(&saved, self.format("a comparison")?)?)?;
                Ok(Exit::AllWell)
            }
            Saved::Scoreboard(results, saved) => {
                let format = self
                    .format
                    .as_deref()
                    .unwrap_or(self.output.implied_format());
                ensure!(
                    format == "html",
                    "checks and comparisons together make a scoreboard, which is a page. Add --format html"
                );
                results.ensure_is_whole()?;
                let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
                let (date, _time) = now.split_once('T').unwrap_or_default();
                self.output
                    .emit(&comparison::scoreboard::render(&results, &saved, date)?)?;
                Ok(Exit::AllWell)
            }
            Saved::Timings(saved) => {
                self.output
                    .emit(&timings::render(&saved, self.format("a benchmark")?)?)?;
                Ok(Exit::finding_if(!saved.findings.is_empty()))
            }
        }
    }

    fn format<F: ValueEnum>(&self, what: &str) -> Result<F> {
        let name = self
            .format
            .as_deref()
            .unwrap_or(self.output.implied_format());
        F::from_str(name, false).map_err(|_| anyhow!("{what} has no {name} format"))
    }
}
