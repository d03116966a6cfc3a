//! A profile, checked and compiled.

use std::sync::Arc;

use hashlab_formats::Format;
use hashlab_yaml::Invalid;
use serde_json::Value;

use crate::design::Design;
use crate::dialect::{Shape, Tool};
use crate::profile::Profile;
use crate::registry::Registry;

/// A design that is ready to run. It holds no state, so sessions share it.
pub struct Engine {
    profile: Profile,
    registry: Registry,
    pub(crate) design: Design,
}

impl Engine {
    /// Compiles a profile that names built-in rules and dialects only.
    pub fn new(profile: Profile) -> Result<Arc<Self>, Invalid> {
        Self::with_registry(profile, &Registry::default())
    }

    /// Compiles a profile.
    pub fn with_registry(profile: Profile, registry: &Registry) -> Result<Arc<Self>, Invalid> {
        let design = profile.compile(registry)?;
        Ok(Arc::new(Self {
            profile,
            registry: registry.clone(),
            design,
        }))
    }

    /// An engine with one setting changed, as by [`Profile::with_setting`]. It knows the same rules and dialects.
    pub fn with_setting(&self, key: &str, value: Value) -> Result<Arc<Self>, Invalid> {
        Self::with_registry(self.profile.with_setting(key, value)?, &self.registry)
    }

    /// The profile that this was compiled from.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// What the profile's author should know: settings that have no effect, and anchors that nothing verifies.
    pub fn warnings(&self) -> Vec<String> {
        self.design.warnings()
    }

    /// The compiled format.
    pub fn format(&self) -> &Format {
        &self.design.format
    }

    /// The tools that a model is offered.
    pub fn tools(&self) -> Vec<Tool> {
        let mut tools = self.design.dialect.tools(self.format());
        if self.design.policy.require_file_hash {
            let shape = self.shape();
            for tool in tools.iter_mut().filter(|tool| tool.name == shape.tool) {
                if let Some(required) = tool.schema["required"].as_array_mut() {
                    required.extend(shape.file_hash.map(Value::from));
                }
                if let (true, Some(key)) = (self.design.policy.follow_file_hash, shape.file_hash) {
                    tool.description += &format!(
                        " `{key}` is the file_hash of the reply whose line numbers you use."
                    );
                }
            }
        }
        tools
    }

    /// Where the edit tool keeps its arguments.
    pub fn shape(&self) -> &'static Shape {
        self.design.shape()
    }

    /// A valid call that replaces the line with this anchor and row.
    pub fn example(&self, path: &str, anchor: &str, row: &str) -> Value {
        self.design.dialect.example(path, anchor, row)
    }
}
