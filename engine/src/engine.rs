//! A profile, checked and compiled.

use std::sync::Arc;

use hashlab_formats::{Anchor, Format, Splitting};
use hashlab_yaml::{Invalid, unknown};

use crate::dialect::{self, Dialect, Tool};
use crate::policy::{AnchorReading, Check, Layer};
use crate::rules::{self, Rule};
use crate::{Policy, Profile};

/// The repair rules and dialects that profiles can name. The default holds the built-in ones.
#[derive(Clone)]
pub struct Registry {
    rules: Vec<Arc<dyn Rule>>,
    dialects: Vec<Arc<dyn Dialect>>,
}

impl Default for Registry {
    fn default() -> Self {
        Self {
            rules: rules::builtin().collect(),
            dialects: dialect::builtin(),
        }
    }
}

impl Registry {
    /// Adds a rule, in place of any other of that name.
    pub fn with_rule(mut self, rule: impl Rule + 'static) -> Self {
        self.rules.insert(0, Arc::new(rule));
        self
    }

    /// Adds a dialect, in place of any other of that name.
    pub fn with_dialect(mut self, dialect: impl Dialect + 'static) -> Self {
        self.dialects.insert(0, Arc::new(dialect));
        self
    }

    /// Every rule.
    pub fn rules(&self) -> impl Iterator<Item = &dyn Rule> {
        self.rules.iter().map(|rule| &**rule)
    }
}

/// A design that is ready to run. It holds no state, so sessions share it.
pub struct Engine {
    profile: Profile,
    pub(crate) format: Format,
    pub(crate) dialect: Arc<dyn Dialect>,
    pub(crate) rules: Vec<Arc<dyn Rule>>,
}

impl Engine {
    /// Compiles a profile that names built-in rules and dialects only.
    pub fn new(profile: Profile) -> Result<Arc<Self>, Invalid> {
        Self::with_registry(profile, &Registry::default())
    }

    /// Compiles a profile.
    pub fn with_registry(profile: Profile, registry: &Registry) -> Result<Arc<Self>, Invalid> {
        let format =
            Format::new(profile.format.clone()).map_err(|invalid| invalid.under("format"))?;
        let dialect = registry
            .dialects
            .iter()
            .find(|dialect| dialect.name() == profile.dialect)
            .ok_or_else(|| {
                let names = registry.dialects.iter().map(|dialect| dialect.name());
                Invalid::new("dialect", unknown("dialect", &profile.dialect, names))
            })?;
        let rules = profile
            .policy
            .repair
            .iter()
            .enumerate()
            .map(|(position, name)| {
                registry
                    .rules
                    .iter()
                    .find(|rule| rule.name() == name)
                    .cloned()
                    .ok_or_else(|| {
                        let names = registry.rules().map(|rule| rule.name());
                        Invalid::new(
                            format!("policy.repair.{position}"),
                            unknown("repair rule", name, names),
                        )
                    })
            });
        let engine = Self {
            rules: rules.collect::<Result<_, _>>()?,
            dialect: dialect.clone(),
            format,
            profile,
        };
        engine.check_pairing()?;
        Ok(Arc::new(engine))
    }

    /// The profile that this was compiled from.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The compiled format.
    pub fn format(&self) -> &Format {
        &self.format
    }

    /// The tools that a model is offered.
    pub fn tools(&self) -> Vec<Tool> {
        self.dialect.tools(&self.format)
    }

    /// Where the edit tool keeps its arguments.
    pub fn shape(&self) -> &'static dialect::Shape {
        self.dialect.shape()
    }

    /// A valid call that replaces the line with this anchor and row.
    pub fn example(&self, path: &str, anchor: &str, row: &str) -> serde_json::Value {
        self.dialect.example(path, anchor, row)
    }

    pub(crate) fn policy(&self) -> &Policy {
        &self.profile.policy
    }

    /// How an edit cuts the lines that it changes.
    pub(crate) fn edit_splitting(&self) -> Splitting {
        self.policy()
            .edit_lines
            .unwrap_or(self.profile.format.lines.bare())
    }

    /// Whether the session must remember the text that it showed.
    pub(crate) fn remembers_views(&self) -> bool {
        self.policy().has_check(Check::ShownText)
    }

    pub(crate) fn parse_anchor(&self, text: &str) -> Option<Anchor> {
        if self.policy().anchors == AnchorReading::Exact {
            return self.format.parse_exact(text);
        }
        if self.dialect.shape().quotes_lines {
            self.format.parse_row(text)
        } else {
            self.format.parse(text)
        }
    }

    fn check_pairing(&self) -> Result<(), Invalid> {
        let policy = self.policy();
        let refuse = |key: &str, reason: &str| Err(Invalid::new(key, reason));
        let anchored = self.dialect.shape().anchored;
        if anchored && !self.format.has_anchors() {
            return refuse(
                "format",
                "this dialect names lines by their anchors, and the format shows none",
            );
        }
        if !anchored && !policy.has_check(Check::SearchText) {
            return refuse(
                "policy",
                "this dialect names no lines, so the policy needs the check `search-text`",
            );
        }
        let seeks_hash = policy
            .recovery
            .iter()
            .any(|layer| matches!(layer, Layer::LetterIndex | Layer::NearbyHash));
        if seeks_hash && self.profile.format.hash.is_none() {
            return refuse(
                "policy.recovery",
                "a layer looks for a line by its hash, and the format has none",
            );
        }
        if self.remembers_views() && policy.edit_lines.is_some() {
            return refuse(
                "policy.edit_lines",
                "`shown-text` compares with what a read showed, so this must be unset",
            );
        }
        let thresholds = &policy.escalation;
        if [
            thresholds.hint,
            thresholds.example,
            thresholds.soft_reject,
            thresholds.file_soft_reject,
        ]
        .contains(&Some(0))
        {
            return refuse(
                "policy.escalation",
                "a threshold is a count from 1, or null for never",
            );
        }
        Ok(())
    }
}
