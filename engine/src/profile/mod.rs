//! A profile: one format, one dialect and one policy.

mod extend;
mod setting;

use std::path::Path;

use hashlab_formats::Definition;
use hashlab_yaml::{Error, Invalid, Source};
use include_dir::{Dir, include_dir};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::design::Design;
use crate::policy::Policy;
use crate::registry::Registry;

static PROFILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/profiles");
static POLICIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/policies");

/// A whole design, with every `extend` worked out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Profile {
    /// The version of the file format.
    #[serde(default = "current_version")]
    pub version: u32,
    /// Its name in reports and baselines. By default, that of its file.
    pub name: String,
    /// What it is.
    #[serde(default)]
    pub about: String,
    /// What a reader of its figures must know. Reports print it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub caveat: String,
    /// The name of the dialect: the tools, their arguments and their replies.
    pub dialect: String,
    /// How lines are tagged and anchors parsed.
    pub format: Definition,
    /// What is verified, repaired, recovered and limited.
    pub policy: Policy,
}

fn current_version() -> u32 {
    Profile::VERSION
}

impl Profile {
    /// The version of the profile format that this release writes.
    pub const VERSION: u32 = 1;

    /// The names of the built-in profiles.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        names_in(&PROFILES)
    }

    /// The built-in profile called `name`.
    pub fn builtin(name: &str) -> Option<Self> {
        extend::resolve(
            source_in(&PROFILES, "profiles", name)?,
            None,
            &Registry::default(),
        )
        .ok()
    }

    /// Loads a profile file. A relative path in its `extend` starts from its folder.
    pub fn load(path: &Path, registry: &Registry) -> Result<Self, Error> {
        extend::resolve(
            Source::read(path)?,
            Some(path.parent().unwrap_or(Path::new(""))),
            registry,
        )
    }

    /// Parses a profile that extends built-in ones only.
    pub fn parse(source: Source, registry: &Registry) -> Result<Self, Error> {
        extend::resolve(source, None, registry)
    }

    /// The profile as a YAML file that stands alone.
    pub fn to_yaml(&self) -> String {
        hashlab_yaml::to_string(self)
    }

    pub(crate) fn compile(&self, registry: &Registry) -> Result<Design, Invalid> {
        Design::new(&self.format, &self.dialect, &self.policy, registry)
    }
}

fn names_in(folder: &'static Dir) -> impl Iterator<Item = &'static str> {
    folder
        .files()
        .filter_map(|file| file.path().file_stem()?.to_str())
}

fn source_in(folder: &Dir, folder_name: &str, name: &str) -> Option<Source> {
    let file = format!("{name}.yaml");
    Some(Source::new(
        format!("engine/{folder_name}/{file}"),
        folder.get_file(&file)?.contents_utf8()?,
    ))
}
