//! What a name on the command line stands for.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use hashlab_engine::{Profile, Registry};
use hashlab_yaml::{Source, unknown};

use crate::manifest::Manifest;

const KEYS_OF_A_MANIFEST: [&str; 4] = ["command", "transport", "like", "read"];

pub(super) enum Named {
    Profile(Box<Profile>),
    Program(Box<Manifest>),
}

impl Named {
    /// A built-in profile, a shipped manifest, or the path of a profile or manifest.
    pub(super) fn look_up(name: &str) -> Result<Self> {
        if let Some(profile) = Profile::builtin(name) {
            return Ok(Self::Profile(profile.into()));
        }
        if let Some(manifest) = Manifest::shipped(name) {
            return Ok(Self::Program(manifest.into()));
        }
        if !Path::new(name).is_file() {
            ensure!(
                which::which(name).is_err(),
                "`{name}` is a program. Put `--` before its command, as in: hashlab check -- {name} ..."
            );
            let known = Profile::builtin_names().chain(Manifest::shipped_names());
            bail!(unknown("subject or file", name, known));
        }
        Self::from_file(Path::new(name))
    }

    fn from_file(path: &Path) -> Result<Self> {
        let source = Source::read(path)?;
        let tree = source.tree()?;
        let is_empty = tree.is_null() || tree.as_object().is_some_and(|keys| keys.is_empty());
        ensure!(
            !is_empty,
            "{} is empty. A manifest needs `command`, and a profile needs `extend` or its own parts",
            path.display()
        );
        ensure!(
            tree.get("cases").is_none(),
            "{0} is a file of cases, and no subject. Give it as: --corpus {0}",
            path.display()
        );
        ensure!(
            tree.get("subjects").is_none(),
            "{0} is a baseline, and no subject. Give it as: --baseline {0}",
            path.display()
        );
        if KEYS_OF_A_MANIFEST.iter().any(|key| tree.get(key).is_some()) {
            let absolute = std::path::absolute(path)?;
            let folder = absolute.parent().unwrap_or(&absolute);
            Ok(Self::Program(Manifest::parse(&source, folder)?.into()))
        } else {
            Ok(Self::Profile(
                Profile::load(path, &Registry::default())?.into(),
            ))
        }
    }
}
