use std::path::PathBuf;

use anyhow::Result;

use super::{Exit, print, warn};
use crate::import::import;
use crate::report;

/// Turn the failed edits in agents' transcripts into cases
#[derive(clap::Args)]
#[command(
    after_help = "It reads plugsuits trajectories, pi-edit-benchmark traces, and pi and oh-my-pi sessions.

Example:
  hashlab import ~/.omp/agent/sessions --out my-cases"
)]
pub(super) struct Arguments {
    /// Transcripts, or folders of .json and .jsonl files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Where to write the cases. None is ever overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let imported = import(&self.paths, &self.out)?;
        print(&report::import::render(&imported))?;
        if imported.new_cases > 0 {
            warn("warning: these cases hold your own code. Read them before you share them.");
        }
        Ok(Exit::AllWell)
    }
}
