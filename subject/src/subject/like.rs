//! Programs that have a profile's tools, and so need no manifest.

use std::path::Path;

use anyhow::{Context, Result};
use hashlab_text::secrets::command_without_secrets;

use super::Subject;
use crate::manifest::Manifest;

impl Subject {
    /// An MCP server on stdio that has the tools, arguments and row shape of `profile`.
    pub fn server_like(profile: &Self, command: &[String]) -> Result<Self> {
        let words = [&["--".into()], command].concat();
        Self::like(profile, Manifest::of_server(command), &words)
    }

    /// The pi extension in `folder`, which has the tools, arguments and row shape of `profile`.
    pub fn pi_extension_like(profile: &Self, folder: &Path) -> Result<Self> {
        let program = Manifest::of_pi_extension(folder)?;
        Self::like(
            profile,
            program,
            &["--pi".into(), folder.display().to_string()],
        )
    }

    /// The same for an opencode plugin, given as its entry file or the folder of its package.
    pub fn opencode_plugin_like(profile: &Self, entry: &Path) -> Result<Self> {
        let program = Manifest::of_opencode_plugin(entry)?;
        Self::like(
            profile,
            program,
            &["--opencode".into(), entry.display().to_string()],
        )
    }

    /// `program` says how to start it. `words` name it on hashlab's command line.
    #[doc(hidden)]
    pub fn like(profile: &Self, program: Manifest, words: &[String]) -> Result<Self> {
        let engine = profile
            .engine()
            .with_context(|| format!("`{}` is not a profile", profile.name()))?;
        let mut subject = Self::program(Manifest {
            name: format!("like-{}", engine.profile().name),
            transport: program.transport,
            command: program.command,
            install: program.install,
            env: program.env,
            home_files: program.home_files,
            timeout: program.timeout,
            ..Manifest::like(engine)?
        })?;
        subject.stated.sends_guard = profile.stated.sends_guard;
        subject.info.arguments = [&["--like".into()], &profile.info.arguments[..], words].concat();
        subject.info.arguments = command_without_secrets(&subject.info.arguments);
        Ok(subject)
    }
}
