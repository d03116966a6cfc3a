use std::path::Path;

use anyhow::Result;

use super::Exit;
use super::options::ProfileOptions;

/// Run a profile as an MCP server on stdio, editing files under the working folder
#[derive(clap::Args)]
#[command(after_help = "Example:\n  hashlab serve --profile hash-guarded")]
pub(super) struct Arguments {
    #[command(flatten)]
    profile: ProfileOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        crate::serve::serve(self.profile.engine()?, Path::new(".")).map(|()| Exit::AllWell)
    }
}
