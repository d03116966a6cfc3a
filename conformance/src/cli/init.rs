use anyhow::{Context, Result};

use super::program::{ProgramOptions, report_on_draft};
use super::{Exit, print};
use crate::init;

/// Work out how to drive a program, and print its manifest
#[derive(clap::Args)]
#[command(
    after_help = "It calls only the tools that it takes for read, edit, write and undo, in a scratch folder.
It exits 1 if the manifest has gaps, which are marked GAP.

Examples:
  hashlab init -- python3 server.py > my-tool.yaml
  hashlab init --pi my-extension
  hashlab init --opencode my-plugin/index.ts"
)]
pub(super) struct Arguments {
    #[command(flatten)]
    program: ProgramOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let host = self.program.host()?.context(
            "init needs a command after `--`, or --pi or --opencode, such as: hashlab init -- python3 server.py",
        )?;
        let draft = init::draft(&host, self.program.package_name())?;
        print(&draft.to_portable_yaml())?;
        report_on_draft(&draft);
        Ok(Exit::finding_if(!draft.gaps.is_empty()))
    }
}
