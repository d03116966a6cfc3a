//! A profile as plain data, and the files of the built-in ones.

use hashlab_formats::Definition;
use hashlab_yaml::Source;
use include_dir::{Dir, include_dir};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::policy::Policy;

pub(super) static PROFILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/profiles");

pub(super) static POLICIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/policies");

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

pub(super) fn current_version() -> u32 {
    Profile::VERSION
}

pub(super) fn names_in(folder: &'static Dir) -> impl Iterator<Item = &'static str> {
    folder
        .files()
        .filter_map(|file| file.path().file_stem()?.to_str())
}

pub(super) fn source_in(folder: &Dir, folder_name: &str, name: &str) -> Option<Source> {
    let file = format!("{name}.yaml");
    Some(Source::new(
        format!("engine/{folder_name}/{file}"),
        folder.get_file(&file)?.contents_utf8()?,
    ))
}

impl Policy {
    /// The names of the built-in policies.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        names_in(&POLICIES)
    }

    /// The YAML of a built-in policy. Its first line is a comment that says what it is.
    pub fn builtin_source(name: &str) -> Option<Source> {
        source_in(&POLICIES, "policies", name)
    }
}
