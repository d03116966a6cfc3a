//! A format, a dialect and a policy, compiled and checked against each other. Every stage reads this.

use std::sync::Arc;

use hashlab_formats::{Anchor, Definition, Format, Splitting};
use hashlab_yaml::Invalid;

use crate::dialect::{Dialect, Shape};
use crate::policy::phases::Phases;
use crate::policy::{AnchorReading, Check, Policy};
use crate::registry::Registry;
use crate::rules::Rule;

pub(crate) struct Design {
    pub(crate) format: Format,
    pub(crate) dialect: Arc<dyn Dialect>,
    pub(crate) policy: Policy,
    pub(crate) rules: Vec<Arc<dyn Rule>>,
    pub(crate) checks: Phases,
}

impl Design {
    /// The bytes left for rows in a reply that has `used` bytes so far. A quarter is kept for warnings and advice.
    pub(crate) fn room_for_rows(&self, used: usize) -> usize {
        let limit = self.policy.limits.default_page_bytes.unwrap_or(usize::MAX);
        limit.saturating_sub(used) / 4 * 3
    }

    pub(crate) fn new(
        format: &Definition,
        dialect: &str,
        policy: &Policy,
        registry: &Registry,
    ) -> Result<Self, Invalid> {
        let mut format = format.clone();
        // The client could replace a line of which it had received only the start.
        if policy.has_check(Check::ShownText) {
            format.clip = None;
        }
        let format = Format::new(format).map_err(|invalid| invalid.under("format"))?;
        let dialect = registry
            .find_dialect(dialect)
            .map_err(|message| Invalid::new("dialect", message))?;
        let mut rules = Vec::new();
        for (position, name) in policy.repair.iter().enumerate() {
            let blame = |message| Invalid::new(format!("policy.repair.{position}"), message);
            rules.push(registry.find_rule(name).map_err(blame)?);
        }
        let design = Self {
            format,
            dialect,
            policy: policy.clone(),
            rules,
            checks: Phases::new(policy),
        };
        design.check_pairing()?;
        Ok(design)
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.dialect.shape()
    }

    /// How an edit cuts the lines that it changes.
    pub(crate) fn edit_splitting(&self) -> Splitting {
        self.policy
            .edit_lines
            .unwrap_or(self.format.definition().lines.bare())
    }

    pub(crate) fn parse_anchor(&self, text: &str) -> Option<Anchor> {
        match self.policy.anchors {
            AnchorReading::Exact => self.format.parse_exact(text),
            AnchorReading::Grammar if self.shape().quotes_lines => self.format.parse_row(text),
            AnchorReading::Grammar => self.format.parse(text),
        }
    }

    /// What runs, but probably not as its author meant.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = self.policy.idle_settings();
        let verifiers = [Check::Anchors, Check::ReadCache, Check::ShownText];
        let verifies_anchors = verifiers
            .into_iter()
            .any(|check| self.policy.has_check(check));
        if self.shape().anchored && !verifies_anchors {
            warnings.push(
                "no check looks at an anchor's hash; list `anchors`, `read-cache` or `shown-text`"
                    .into(),
            );
        }
        warnings
    }

    /// Refuses parts that cannot work together.
    fn check_pairing(&self) -> Result<(), Invalid> {
        let policy = &self.policy;
        let refuse = |key: &str, reason: &str| Err(Invalid::new(key, reason));
        let anchored = self.shape().anchored;
        if anchored && !self.format.has_anchors() {
            return refuse(
                "format",
                "this dialect names lines by their anchors, and the format shows none",
            );
        }
        if !anchored && !policy.has_check(Check::SearchText) && !policy.has_check(Check::ShownText)
        {
            return refuse(
                "policy",
                "this dialect names no lines, so the policy needs the check `search-text` or `shown-text`",
            );
        }
        let seeks_hash = policy.recovery.iter().any(|layer| layer.needs_hash());
        if seeks_hash && self.format.definition().hash.is_none() {
            return refuse(
                "policy.recovery",
                "a layer looks for a line by its hash, and the format has none",
            );
        }
        if policy.has_check(Check::ShownText) && policy.edit_lines.is_some() {
            return refuse(
                "policy.edit_lines",
                "`shown-text` compares with what a read showed, so this must be unset",
            );
        }
        let can_check_a_file_hash = self.shape().file_hash.is_some()
            && self.format.definition().file_hash.is_some()
            && policy.has_check(Check::FileHash);
        if policy.require_file_hash && !can_check_a_file_hash {
            return refuse(
                "policy.require_file_hash",
                "this takes a format with a `file_hash`, a dialect that sends one, and the check `file-hash`",
            );
        }
        let levels = &policy.escalation;
        let thresholds = [
            levels.hint,
            levels.example,
            levels.soft_reject,
            levels.file_soft_reject,
        ];
        if thresholds.contains(&Some(0)) {
            return refuse(
                "policy.escalation",
                "a threshold is a count from 1, or null for never",
            );
        }
        Ok(())
    }
}
