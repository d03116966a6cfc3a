//! Changes one setting of a profile by name.

use hashlab_yaml::{Invalid, unknown};
use serde_json::{Value, json};

use super::{Profile, layers};
use crate::policy::CheckStep;

/// Where a short key is looked for, in order.
const PREFIXES: [&str; 7] = [
    "",
    "format.hash.",
    "policy.",
    "format.",
    "policy.limits.",
    "policy.files.",
    "policy.escalation.",
];

impl Profile {
    /// A copy with one setting changed.
    ///
    /// `key` is a dotted path, such as `format.hash.width`, or its end, such as `width`. The key `without` takes the
    /// name of a repair rule, check or recovery layer, and switches it off.
    pub fn with_setting(&self, key: &str, value: Value) -> Result<Self, Invalid> {
        if key == "without" {
            return self.without(value.as_str().unwrap_or_default());
        }
        let mut tree = json!(self);
        let pointer = |path: &str| format!("/{}", path.replace('.', "/"));
        let mut paths = PREFIXES.iter().map(|prefix| format!("{prefix}{key}"));
        let Some(path) = paths.find(|path| tree.pointer(&pointer(path)).is_some()) else {
            let siblings = |prefix: &str| {
                let parent = format!("{prefix}{key}");
                let parent = parent
                    .rsplit_once('.')
                    .map_or(Some(&tree), |(parent, _)| tree.pointer(&pointer(parent)));
                parent
                    .and_then(Value::as_object)
                    .into_iter()
                    .flat_map(|settings| settings.keys().map(String::as_str))
            };
            let word = key.rsplit('.').next().unwrap_or(key);
            return Err(Invalid::new(
                key,
                unknown("setting", word, PREFIXES.into_iter().flat_map(siblings)),
            ));
        };
        if let Some(slot) = tree.pointer_mut(&pointer(&path)) {
            // A single name stands for a list of one, and `none` for an empty list.
            let value = match value {
                Value::String(word) if slot.is_array() => {
                    json!(Vec::from_iter((word != "none").then_some(word)))
                }
                Value::Number(number) if slot.is_string() => number.to_string().into(),
                value => value,
            };
            layers::assign(slot, &path, value)?;
        }
        hashlab_yaml::from_tree(&tree)
    }

    /// The names of the repair rules, checks and recovery layers that the profile uses.
    pub fn parts(&self) -> Vec<String> {
        let checks = self
            .policy
            .checks
            .iter()
            .flat_map(CheckStep::checks)
            .map(crate::name_of);
        let layers = self.policy.recovery.iter().map(crate::name_of);
        self.policy
            .repair
            .iter()
            .cloned()
            .chain(checks)
            .chain(layers)
            .collect()
    }

    fn without(&self, part: &str) -> Result<Self, Invalid> {
        let parts = self.parts();
        if !parts.iter().any(|name| name == part) {
            return Err(Invalid::new(
                "without",
                unknown(
                    "rule, check or layer",
                    part,
                    parts.iter().map(String::as_str),
                ),
            ));
        }
        let mut profile = self.clone();
        let policy = &mut profile.policy;
        policy.repair.retain(|name| name != part);
        policy
            .recovery
            .retain(|layer| crate::name_of(layer) != part);
        policy.checks.retain_mut(|step| match step {
            CheckStep::One(check) => crate::name_of(check) != part,
            CheckStep::EditByEdit(checks) => {
                checks.retain(|check| crate::name_of(check) != part);
                !checks.is_empty()
            }
        });
        Ok(profile)
    }
}
