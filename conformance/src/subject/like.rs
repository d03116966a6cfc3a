//! Programs that have a profile's tools, and so need no manifest.

use std::path::Path;

use anyhow::{Context, Result};

use super::Subject;
use crate::manifest::{Manifest, Transport};

impl Subject {
    /// An MCP server on stdio that has the tools, arguments and row shape of `profile`.
    pub fn server_like(profile: &Self, command: &[String]) -> Result<Self> {
        let mut words = Vec::new();
        for (position, word) in command.iter().enumerate() {
            words.push(from_here(word, position == 0));
        }
        let mut subject = Self::like(profile, Transport::Mcp, words)?;
        subject.info.arguments.push("--".into());
        subject.info.arguments.extend_from_slice(command);
        Ok(subject)
    }

    /// The pi extension in `folder`, which has the tools, arguments and row shape of `profile`.
    pub fn pi_extension_like(profile: &Self, folder: &Path) -> Result<Self> {
        let absolute = folder
            .canonicalize()
            .with_context(|| format!("cannot use {}", folder.display()))?;
        let words = [
            "node",
            "{{adapters}}/pi.mjs",
            &absolute.to_string_lossy(),
            "{{tools}}/pi",
        ];
        let mut subject = Self::like(
            profile,
            Transport::JsonLines,
            words.map(String::from).into(),
        )?;
        subject.info.arguments.push("--pi".into());
        subject
            .info
            .arguments
            .push(folder.to_string_lossy().into_owned());
        Ok(subject)
    }

    fn like(profile: &Self, transport: Transport, command: Vec<String>) -> Result<Self> {
        let engine = profile
            .engine()
            .with_context(|| format!("`{}` is not a profile", profile.name()))?;
        let name = format!("like-{}", engine.profile().name);
        let mut subject = Self::program(Manifest {
            name,
            transport,
            command,
            ..Manifest::like(engine)?
        })?;
        subject.driver.sends_guard = profile.driver.sends_guard;
        subject.info.arguments = vec!["--like".into()];
        subject
            .info
            .arguments
            .extend_from_slice(&profile.info.arguments);
        Ok(subject)
    }
}

/// The command runs in a scratch folder, so a word that names a file here must become absolute.
fn from_here(word: &str, is_program: bool) -> String {
    let path = Path::new(word);
    let names_a_file = if is_program {
        word.contains('/')
    } else {
        path.is_file() && word.contains(['/', '.'])
    };
    match std::path::absolute(path) {
        Ok(absolute) if names_a_file => absolute.to_string_lossy().into_owned(),
        _ => word.to_owned(),
    }
}
