//! `serve`: a profile as an edit tool for a real agent.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use hashlab_engine::policy::Check;

use super::Exit;
use super::options::ProfileOptions;

/// Run a profile as an MCP server on stdio, editing files under one folder
#[derive(clap::Args)]
#[command(after_help = "Each agent needs a server of its own.

Example:
  hashlab serve --root .")]
pub(super) struct Arguments {
    #[command(flatten)]
    profile: ProfileOptions,
    /// The folder that paths start from and cannot leave [default: the working folder or, if that is /, the client's
    /// first root]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// Insist on a profile that refuses to replace text which it never showed, as the guarded ones do
    #[arg(long)]
    require_read: bool,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let mut engine = self.profile.engine()?;
        if self.require_read {
            let profile = engine.profile();
            ensure!(
                profile.policy.has_check(Check::ShownText),
                "--require-read needs a profile that remembers what it showed, such as hash-guarded, and `{}` does not",
                profile.name
            );
            engine = engine.with_setting("unseen", "refuse".into())?;
        }
        crate::serve::serve(engine, self.root.as_deref())?;
        Ok(Exit::AllWell)
    }
}
