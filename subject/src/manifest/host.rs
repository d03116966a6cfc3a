//! The part of a manifest that starts a program: a server by its command, or a plugin inside an adapter for its host.

use std::path::Path;

use anyhow::{Context, Result};

use super::{Manifest, Transport};

/// Installs what the opencode adapter needs. The shipped manifest `pi` has the same for pi.
pub const OPENCODE_INSTALL: &str =
    "npm install --ignore-scripts --prefix {{tools}}/opencode @opencode-ai/plugin@1.18.4 bun@1.5.0";

impl Manifest {
    /// An MCP server on stdio. Nothing is said yet of its calls.
    pub fn of_server(command: &[String]) -> Self {
        let mut words = Vec::new();
        for (position, word) in command.iter().enumerate() {
            words.push(from_here(word, position == 0));
        }
        Self {
            transport: Transport::Mcp,
            command: words,
            ..Self::default()
        }
    }

    /// The same for the pi extension in `folder`.
    pub fn of_pi_extension(folder: &Path) -> Result<Self> {
        let folder = real_path(folder)?;
        Ok(Self::of_adapter(&[
            "node",
            "{{adapters}}/pi.mjs",
            &folder,
            "{{tools}}/pi",
        ]))
    }

    /// The same for an opencode plugin, given as its entry file or the folder of its package.
    pub fn of_opencode_plugin(entry: &Path) -> Result<Self> {
        let entry = real_path(entry)?;
        let mut manifest = Self::of_adapter(&[
            "{{tools}}/opencode/node_modules/@oven/bun-{{platform}}/bin/bun",
            // Bun would otherwise download whatever the plugin imports and lacks.
            "--no-install",
            "{{adapters}}/opencode.mjs",
            &entry,
            "{{tools}}/opencode",
        ]);
        manifest.install = Some(OPENCODE_INSTALL.into());
        Ok(manifest)
    }

    fn of_adapter(words: &[&str]) -> Self {
        Self {
            transport: Transport::JsonLines,
            command: words.iter().map(|&word| word.to_owned()).collect(),
            ..Self::default()
        }
    }
}

/// With none of the `\\?\` that Windows would put in front, and that Node rejects.
fn real_path(path: &Path) -> Result<String> {
    let real =
        dunce::canonicalize(path).with_context(|| format!("cannot use {}", path.display()))?;
    Ok(real.to_string_lossy().into_owned())
}

/// The command runs in a scratch folder, so a word that names a file here must become absolute.
fn from_here(word: &str, is_program: bool) -> String {
    let path = Path::new(word);
    let has_a_folder = word.contains(std::path::is_separator);
    let names_a_file = if is_program {
        has_a_folder
    } else {
        path.is_file() && (has_a_folder || word.contains('.'))
    };
    match std::path::absolute(path) {
        Ok(absolute) if names_a_file => absolute.to_string_lossy().into_owned(),
        _ => word.to_owned(),
    }
}

/// A word of a command with no absolute path. A program on the `PATH` gets its bare name, and any other path starts
/// from `{{here}}`, which stands for the working folder.
pub fn path_from_here(word: &str) -> String {
    let path = Path::new(word);
    let (true, Ok(here)) = (path.is_absolute() && path.exists(), std::env::current_dir()) else {
        return word.to_owned();
    };
    if let Some(name) = path.file_name()
        && !path.starts_with(&here)
        && which::which(name).is_ok_and(|found| found == path)
    {
        return name.to_string_lossy().into_owned();
    }
    let mut ancestors = here.ancestors().enumerate();
    let Some((steps_up, rest)) =
        ancestors.find_map(|(up, folder)| Some((up, path.strip_prefix(folder).ok()?)))
    else {
        // It is on another drive.
        return word.to_owned();
    };
    let mut parts = vec!["{{here}}".into()];
    parts.extend(std::iter::repeat_n("..".into(), steps_up));
    parts.extend(rest.iter().map(|part| part.to_string_lossy()));
    parts.join("/")
}
