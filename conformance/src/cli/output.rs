//! The option that sends a report to a file.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::{print, warn};
use crate::user_files::update;

#[derive(clap::Args)]
pub(super) struct OutputOption {
    /// Write the report to this file. With no --format, its extension chooses one
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputOption {
    pub(super) fn is_a_file(&self) -> bool {
        self.output.is_some()
    }

    /// The name of the format that the file's extension stands for, or else `text`.
    pub(super) fn implied_format(&self) -> &'static str {
        let extension = self
            .output
            .as_ref()
            .and_then(|path| path.extension()?.to_str());
        match extension.unwrap_or_default().to_lowercase().as_str() {
            "json" => "json",
            "xml" => "junit",
            "md" => "markdown",
            "html" | "htm" => "html",
            "csv" => "csv",
            "svg" => "svg",
            _ => "text",
        }
    }

    pub(super) fn format<F: ValueEnum>(&self, stated: Option<F>) -> Result<F> {
        let implied = self.implied_format();
        let format = stated.or_else(|| F::from_str(implied, false).ok());
        format.ok_or_else(|| anyhow::anyhow!("this command has no {implied} format"))
    }

    /// Called before a long run too, when most inputs are known.
    pub(super) fn ensure_is_no_input(&self) -> Result<()> {
        if let Some(path) = &self.output {
            ensure!(
                !hashlab_yaml::is_input(path),
                "--output would overwrite {}, which this run uses",
                path.display()
            );
        }
        Ok(())
    }

    pub(super) fn emit(&self, report: &str) -> Result<()> {
        self.ensure_is_no_input()?;
        let Some(path) = &self.output else {
            return print(report);
        };
        update(
            path,
            || Ok(anstream::adapter::strip_str(report).to_string()),
        )?;
        warn(&format!("Wrote {}.", path.display()));
        Ok(())
    }
}
