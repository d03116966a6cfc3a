//! The repair rules and dialects that a profile can name.

use std::sync::Arc;

use hashlab_yaml::unknown;

use crate::dialect::{self, Dialect};
use crate::rules::{self, Rule};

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

    /// Every dialect.
    pub fn dialects(&self) -> impl Iterator<Item = &dyn Dialect> {
        self.dialects.iter().map(|dialect| &**dialect)
    }

    pub(crate) fn find_rule(&self, name: &str) -> Result<Arc<dyn Rule>, String> {
        match self.rules.iter().find(|rule| rule.name() == name) {
            Some(rule) => Ok(rule.clone()),
            None => Err(unknown(
                "repair rule",
                name,
                self.rules().map(|rule| rule.name()),
            )),
        }
    }

    pub(crate) fn find_dialect(&self, name: &str) -> Result<Arc<dyn Dialect>, String> {
        let names = self.dialects.iter().map(|dialect| dialect.name());
        match self.dialects.iter().find(|dialect| dialect.name() == name) {
            Some(dialect) => Ok(dialect.clone()),
            None => Err(unknown("dialect", name, names)),
        }
    }
}
