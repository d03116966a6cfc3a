use std::path::PathBuf;

use anyhow::Result;
use hashlab_transcripts::Disclosure;

use super::{Exit, print, warn};
use crate::import::import;
use crate::report;

/// Turn the edits that went wrong in agents' transcripts into cases
#[derive(clap::Args)]
#[command(
    after_help = "It reads the logs of Claude Code, Codex, opencode, pi, oh-my-pi and plugsuits, ATIF, and pi-edit-benchmark traces.

Example:
  hashlab import ~/.omp/agent/sessions --out my-cases"
)]
pub(super) struct Arguments {
    /// Transcripts, or folders of .json, .jsonl and session-*.md files, which may be .gz or .zst
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Where to write the cases. None is ever overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Write cases with none of your code or paths, which you can share
    #[arg(long)]
    shapes_only: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let disclosure = if self.shapes_only {
            Disclosure::ShapesOnly
        } else {
            Disclosure::Everything
        };
        let imported = import(&self.paths, &self.out, disclosure)?;
        print(&report::import::render(&imported))?;
        if imported.new_cases > 0 && !self.shapes_only {
            warn(
                "These cases hold your own code, so only you can read them. To share some, import with --shapes-only.",
            );
        }
        Ok(Exit::AllWell)
    }
}
