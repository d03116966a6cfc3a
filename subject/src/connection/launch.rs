//! Works out the command, folder and environment that start a manifest's program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use hashlab_corpus::map_strings;
use hashlab_text::secrets::Secrets;
use hashlab_text::shell_words;
use include_dir::{Dir, include_dir};
use serde_json::Value;

use super::environment;
use crate::manifest::{Manifest, Transport, check_host};
use crate::transport::scratch::{Scratch, create_folder};
use crate::transport::tree::MARK_VARIABLE;
use crate::transport::{Launch, Manners, RawMessages};

static ADAPTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/adapters");

pub const DEFAULT_TIMEOUT_SECONDS: f64 = 10.0;

/// The name and the text of each file that `{{adapters}}` holds.
pub fn adapter_sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = ADAPTERS.files();
    files.filter_map(|file| file.path().to_str().zip(file.contents_utf8()))
}

/// Where the shipped manifests expect their programs.
fn tools_folder() -> PathBuf {
    let chosen =
        std::env::var_os("HASHLAB_TOOLS").and_then(|folder| std::path::absolute(folder).ok());
    chosen.unwrap_or_else(|| {
        std::env::home_dir()
            .unwrap_or_default()
            .join(".local/share/hashlab")
    })
}

/// An install command as it would be typed.
pub fn install_command(template: &str) -> String {
    template.replace(
        "{{tools}}",
        &shell_words([tools_folder().to_string_lossy()]),
    )
}

/// Gives the program a home and the adapters in `scratch`. Fails if it is not installed.
pub(super) fn prepare(manifest: &Manifest, scratch: &Scratch, workspace: &Path) -> Result<Launch> {
    check_host(manifest)?;
    let home = scratch.path().join("home");
    let adapters = scratch.path().join("adapters");
    for folder in [workspace, &home, &adapters] {
        create_folder(folder)?;
    }
    ADAPTERS.extract(&adapters)?;

    let places = [
        ("{{workspace}}", text_of(workspace)),
        ("{{adapters}}", text_of(&adapters)),
        ("{{tools}}", text_of(&tools_folder())),
        ("{{here}}", text_of(&manifest.here)),
        ("{{platform}}", npm_platform()),
    ];
    let fill = |template: &str| {
        let mut text = template.to_owned();
        for (placeholder, value) in &places {
            text = text.replace(placeholder, value);
        }
        text
    };

    let is_missing =
        |word: &String| word.starts_with("{{tools}}") && !Path::new(&fill(word)).exists();
    if let Some(install) = &manifest.install
        && manifest.command.iter().any(is_missing)
    {
        bail!(
            "`{}` is not installed. To install it, run:\n  {}",
            manifest.name,
            install_command(install)
        );
    }

    let passed = environment::values_of(&manifest.pass_env);
    let stated: Vec<_> = manifest
        .env
        .iter()
        .map(|(name, value)| (name.clone(), fill(value)))
        .collect();
    let mut env = environment::with_home(&home)?;
    env.push((MARK_VARIABLE.into(), text_of(scratch.path())));
    if manifest.transport == Transport::Agent {
        env.extend(environment::of_an_agent());
    }
    env.extend(passed.iter().chain(&stated).cloned());
    let folder = match &manifest.folder {
        Some(folder) => manifest.here.join(fill(folder)),
        None => workspace.to_owned(),
    };
    let mut words: Vec<_> = manifest.command.iter().map(|word| fill(word)).collect();
    // Windows itself finds only an `.exe`, and `npx` is a `.cmd`.
    if cfg!(windows)
        && let Some(program) = words.first_mut()
    {
        let own_path = manifest.env.get("PATH").map(|path| fill(path).into());
        let search_path = own_path.or(std::env::var_os("PATH"));
        if let Ok(found) = which::which_in(&*program, search_path, &folder) {
            *program = text_of(&found);
        }
    }
    for word in &words {
        note_source_files(&folder.join(word));
    }
    let values_passed = passed.into_iter().map(|(_, value)| value);
    Ok(Launch {
        secrets: Secrets::new(&words, &stated)
            .and(values_passed.filter(|value| !Path::new(value).exists())),
        manners: Manners::default(),
        words,
        env,
        folder,
        home_files: home_files(manifest, &home, &fill)?,
        workspace: workspace.to_owned(),
        timeout: Duration::from_secs_f64(manifest.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
        trace: RawMessages::default(),
    })
}

/// The full path and the text of each.
fn home_files(
    manifest: &Manifest,
    home: &Path,
    fill: &dyn Fn(&str) -> String,
) -> Result<Vec<(PathBuf, String)>> {
    let mut files = Vec::new();
    for (name, content) in &manifest.home_files {
        let path = home.join(name);
        ensure!(
            !path.ancestors().any(Path::is_symlink),
            "cannot write `{name}` of `home_files`, since that folder is shared with your own home"
        );
        let text = match map_strings(content, &mut |text| anyhow::Ok(fill(text)))? {
            Value::String(text) => text,
            tree => tree.to_string(),
        };
        files.push((path, text));
    }
    Ok(files)
}

/// Such as `linux-x64`.
pub fn npm_platform() -> String {
    let system = if cfg!(target_os = "macos") {
        "darwin"
    } else {
        std::env::consts::OS
    };
    format!(
        "{system}-{}",
        std::env::consts::ARCH.replace("x86_64", "x64")
    )
}

/// A word of the command may name the program, or the folder of a plugin. No report may be written over those.
fn note_source_files(path: &Path) {
    const SOURCES: [&str; 5] = ["ts", "js", "mjs", "cjs", "py"];
    if path.is_file() {
        hashlab_yaml::note_input(path);
    }
    let entries = walkdir::WalkDir::new(path).min_depth(1).max_depth(2);
    for entry in entries.into_iter().flatten() {
        let is_source = entry
            .path()
            .extension()
            .is_some_and(|own| SOURCES.iter().any(|source| own == *source));
        if is_source || entry.file_name() == "package.json" {
            hashlab_yaml::note_input(entry.path());
        }
    }
}

fn text_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
