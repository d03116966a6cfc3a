//! A profile: one format, one dialect and one policy.

mod data;
mod extend;
mod setting;

use std::path::Path;

use hashlab_yaml::{Error, Invalid, Source};

use crate::design::Design;
use crate::registry::Registry;
use data::POLICIES;
use data::PROFILES;
pub use data::Profile;
use data::names_in;
use data::source_in;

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
