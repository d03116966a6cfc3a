//! Changes one setting of a profile by name.

use hashlab_yaml::{Invalid, unknown};
use serde_json::{Value, json};

use super::{Profile, extend};
use crate::policy::CheckStep;
use crate::text::name_of;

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
    /// name of a repair rule, check or recovery layer, and switches it off. The key `with` adds a repair rule.
    pub fn with_setting(&self, key: &str, value: Value) -> Result<Self, Invalid> {
        if key == "without" {
            return self.without(value.as_str().unwrap_or_default());
        }
        if key == "with" {
            let mut profile = self.clone();
            let rule = value.as_str().unwrap_or_default();
            profile.policy.repair.retain(|name| name != rule);
            profile.policy.repair.push(rule.into());
            return Ok(profile);
        }
        let mut tree = json!(self);
        for prefix in PREFIXES {
            let path = format!("{prefix}{key}");
            if let Some(slot) = tree.pointer_mut(&json_pointer(&path)) {
                let value = in_type_of(slot, value);
                extend::assign(slot, &path, value)?;
                return hashlab_yaml::from_tree(&tree);
            }
        }
        Err(unknown_setting(&tree, key))
    }

    /// The names of the repair rules, checks and recovery layers that the profile uses.
    pub fn parts(&self) -> Vec<String> {
        let checks = self
            .policy
            .checks
            .iter()
            .flat_map(CheckStep::checks)
            .map(name_of);
        let layers = self.policy.recovery.iter().map(name_of);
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
        policy.recovery.retain(|layer| name_of(layer) != part);
        policy.checks.retain_mut(|step| match step {
            CheckStep::One(check) => name_of(check) != part,
            CheckStep::EditByEdit(checks) => {
                checks.retain(|check| name_of(check) != part);
                !checks.is_empty()
            }
        });
        Ok(profile)
    }
}

fn json_pointer(dotted_path: &str) -> String {
    format!("/{}", dotted_path.replace('.', "/"))
}

/// A single name stands for a list of one, `none` for an empty list, and a number for its digits.
fn in_type_of(slot: &Value, value: Value) -> Value {
    match value {
        Value::String(word) if slot.is_array() && word == "none" => json!([]),
        Value::String(word) if slot.is_array() => json!([word]),
        Value::Number(number) if slot.is_string() => number.to_string().into(),
        value => value,
    }
}

/// Names the settings that stand wherever `key` was looked for.
fn unknown_setting(tree: &Value, key: &str) -> Invalid {
    let mut choices = Vec::new();
    for prefix in PREFIXES {
        let path = format!("{prefix}{key}");
        let parent = match path.rsplit_once('.') {
            Some((parent, _)) => tree.pointer(&json_pointer(parent)),
            None => Some(tree),
        };
        if let Some(Value::Object(settings)) = parent {
            choices.extend(settings.keys().map(String::as_str));
        }
    }
    let word = key.rsplit('.').next().unwrap_or(key);
    Invalid::new(key, unknown("setting", word, choices))
}
