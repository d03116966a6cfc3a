//! The part of a manifest that starts a program: a server or an agent by its command, or a plugin inside its host.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{Manifest, Transport};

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

    /// The same for a whole agent.
    pub fn of_agent(command: &[String]) -> Self {
        Self {
            transport: Transport::Agent,
            ..Self::of_server(command)
        }
    }

    /// The same for pi itself, with the extension in `folder`.
    pub fn of_pi_with(folder: &Path) -> Result<Self> {
        let mut manifest = Self::host_of_shipped("pi-agent");
        manifest
            .command
            .extend(["--extension".into(), real_path(folder)?]);
        Ok(manifest)
    }

    /// The same for opencode itself, with a plugin.
    pub fn of_opencode_with(entry: &Path) -> Result<Self> {
        let mut manifest = Self::host_of_shipped("opencode");
        let entry = entry_of_plugin(entry)?;
        let settings = json!({"plugin": ["{{adapters}}/opencode-loads.mjs", entry]});
        manifest
            .home_files
            .insert(".config/opencode/config.json".into(), settings);
        manifest.env.insert("HASHLAB_PLUGIN".into(), entry);
        Ok(manifest)
    }

    fn host_of_shipped(name: &str) -> Self {
        let shipped = Self::shipped(name).expect("it is shipped");
        Self {
            transport: shipped.transport,
            command: shipped.command,
            install: shipped.install,
            env: shipped.env,
            home_files: shipped.home_files,
            timeout: shipped.timeout,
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
        let entry = entry_of_plugin(entry)?;
        let mut manifest = Self::of_adapter(&[
            "{{tools}}/opencode/node_modules/@oven/bun-{{platform}}/bin/bun",
            // Bun would otherwise download whatever the plugin imports and lacks.
            "--no-install",
            "{{adapters}}/opencode.mjs",
            &entry,
            "{{tools}}/opencode",
        ]);
        manifest.install = Self::host_of_shipped("opencode").install;
        // opencode installs `@opencode-ai/plugin` for a plugin in its own folders, so that may lack a copy.
        let packages = "{{tools}}/opencode/node_modules";
        manifest.env.insert("NODE_PATH".into(), packages.into());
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

/// Fails if it is the folder of a package that has not been built.
fn entry_of_plugin(entry: &Path) -> Result<String> {
    let package = std::fs::read(entry.join("package.json")).unwrap_or_default();
    let package: Value = serde_json::from_slice(&package).unwrap_or_default();
    if let Some(main) = package["main"].as_str() {
        let main = entry.join(main.trim_start_matches("./"));
        ensure!(
            main.exists() || main.with_added_extension("js").exists(),
            "the package's `main`, {}, does not exist. Build the package, or give its source file to --opencode",
            main.display()
        );
    }
    real_path(entry)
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
