//! Works out the command, folder and environment that start a manifest's program.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use include_dir::{Dir, include_dir};

use crate::manifest::Manifest;
use crate::text::shell_words;
use crate::transport::scratch::{MARK_VARIABLE, Scratch, create_folder};
use crate::transport::{Launch, Trace};

static ADAPTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/adapters");

const DEFAULT_TIMEOUT_SECONDS: f64 = 10.0;

/// Variables that point into the subject's own home, each with its folder there.
const IN_NEW_HOME: [(&str, &str); 6] = [
    ("APPDATA", "AppData/Roaming"),
    ("LOCALAPPDATA", "AppData/Local"),
    ("XDG_CONFIG_HOME", ".config"),
    ("XDG_CACHE_HOME", ".cache"),
    ("XDG_DATA_HOME", ".local/share"),
    ("XDG_STATE_HOME", ".local/state"),
];
/// Toolchains live in the real home, and must stay within reach.
const IN_REAL_HOME: [(&str, &str); 3] = [
    ("CARGO_HOME", ".cargo"),
    ("RUSTUP_HOME", ".rustup"),
    ("PYTHONUSERBASE", ".local"),
];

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
pub(crate) fn install_command(template: &str) -> String {
    template.replace(
        "{{tools}}",
        &shell_words([tools_folder().to_string_lossy()]),
    )
}

/// Gives the program a home and the adapters in `scratch`. Fails if it is not installed.
pub(super) fn prepare(manifest: &Manifest, scratch: &Scratch, workspace: &Path) -> Result<Launch> {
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
    let fill = |template: &String| {
        let mut text = template.clone();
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

    let mut env = home_variables(&home);
    env.push((MARK_VARIABLE.into(), text_of(scratch.path())));
    env.extend(
        manifest
            .env
            .iter()
            .map(|(name, value)| (name.clone(), fill(value))),
    );
    let folder = match &manifest.folder {
        Some(folder) => manifest.here.join(fill(folder)),
        None => workspace.to_owned(),
    };
    let mut words: Vec<_> = manifest.command.iter().map(fill).collect();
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
    Ok(Launch {
        words,
        env,
        folder,
        workspace: workspace.to_owned(),
        timeout: Duration::from_secs_f64(manifest.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
        trace: Trace::default(),
    })
}

/// Such as `linux-x64`.
fn npm_platform() -> String {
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

fn home_variables(home: &Path) -> Vec<(String, String)> {
    let mut variables = Vec::new();
    for name in ["HOME", "TMPDIR", "USERPROFILE", "TEMP", "TMP"] {
        variables.push((name.to_owned(), text_of(home)));
    }
    for (name, folder) in IN_NEW_HOME {
        variables.push((name.to_owned(), text_of(&home.join(folder))));
    }
    let real_home = std::env::home_dir().unwrap_or_default();
    for (name, folder) in IN_REAL_HOME {
        if std::env::var_os(name).is_none() {
            variables.push((name.to_owned(), text_of(&real_home.join(folder))));
        }
    }
    variables
}

fn text_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
