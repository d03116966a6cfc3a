//! The variables that a program under test gets without being named: none of them holds a secret.

use std::io;
use std::path::Path;

/// These say where programs and libraries are, and how text is encoded.
const PASSED_ON: &str = "PATH USER LOGNAME SHELL TZ LANG LANGUAGE LC_ALL LC_CTYPE LD_LIBRARY_PATH DYLD_LIBRARY_PATH \
    SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS NODE_PATH PYTHONPATH PYTHONHOME PYTHONUSERBASE VIRTUAL_ENV \
    CONDA_PREFIX PYENV_VERSION RUSTUP_TOOLCHAIN JAVA_HOME GOROOT DOTNET_ROOT GEM_HOME GEM_PATH \
    SYSTEMROOT SYSTEMDRIVE COMSPEC PATHEXT";

/// Variables that point into the program's own home, each with its folder there.
const IN_NEW_HOME: [(&str, &str); 6] = [
    ("APPDATA", "AppData/Roaming"),
    ("LOCALAPPDATA", "AppData/Local"),
    ("XDG_CONFIG_HOME", ".config"),
    ("XDG_CACHE_HOME", ".cache"),
    ("XDG_DATA_HOME", ".local/share"),
    ("XDG_STATE_HOME", ".local/state"),
];

/// Toolchains and the caches of `npx` and `uvx` live in the real home, and must stay within reach.
const IN_REAL_HOME: [(&str, &str); 9] = [
    ("CARGO_HOME", ".cargo"),
    ("RUSTUP_HOME", ".rustup"),
    ("PYENV_ROOT", ".pyenv"),
    ("VOLTA_HOME", ".volta"),
    ("ASDF_DATA_DIR", ".asdf"),
    ("MISE_DATA_DIR", ".local/share/mise"),
    ("npm_config_cache", ".npm"),
    ("UV_CACHE_DIR", ".cache/uv"),
    ("UV_PYTHON_INSTALL_DIR", ".local/share/uv/python"),
];

/// The variables of a program whose home is `home`.
pub(super) fn with_home(home: &Path) -> io::Result<Vec<(String, String)>> {
    let text_of = |path: &Path| path.to_string_lossy().into_owned();
    let mut variables = values_of(PASSED_ON.split_whitespace());
    for name in ["HOME", "TMPDIR", "USERPROFILE", "TEMP", "TMP"] {
        variables.push((name.to_owned(), text_of(home)));
    }
    for (name, folder) in IN_NEW_HOME {
        variables.push((name.to_owned(), text_of(&home.join(folder))));
    }
    let real_home = std::env::home_dir().unwrap_or_default();
    for (name, folder) in IN_REAL_HOME {
        let usual = real_home.join(folder);
        let value = std::env::var(name)
            .ok()
            .or(usual.exists().then(|| text_of(&usual)));
        variables.extend(value.map(|value| (name.to_owned(), value)));
    }
    #[cfg(unix)]
    link_python_packages(&real_home, home)?;
    Ok(variables)
}

/// Where Anthropic's and OpenAI's own libraries look for their model.
pub(super) fn of_an_agent() -> [(String, String); 6] {
    let variables = [
        ("ANTHROPIC_BASE_URL", "{{url}}"),
        ("ANTHROPIC_API_KEY", "{{key}}"),
        ("OPENAI_BASE_URL", "{{url}}/v1"),
        ("OPENAI_API_BASE", "{{url}}/v1"),
        ("OPENAI_API_KEY", "{{key}}"),
        ("DO_NOT_TRACK", "1"),
    ];
    variables.map(|(name, value)| (name.to_owned(), value.to_owned()))
}

/// Those of the variables that are set.
pub(super) fn values_of(names: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<(String, String)> {
    let with_value = |name: &str| Some((name.to_owned(), std::env::var(name).ok()?));
    names
        .into_iter()
        .filter_map(|name| with_value(name.as_ref()))
        .collect()
}

/// `pip install --user` puts packages in the first folder or, on macOS, under its version in the second. Python finds
/// either from the home alone.
#[cfg(unix)]
fn link_python_packages(real_home: &Path, home: &Path) -> io::Result<()> {
    for folder in [".local/lib", "Library/Python"] {
        let link = home.join(folder);
        if real_home.join(folder).is_dir()
            && let Some(parent) = link.parent()
        {
            std::fs::create_dir_all(parent)?;
            std::os::unix::fs::symlink(real_home.join(folder), &link)?;
        }
    }
    Ok(())
}
