//! Takes typed values out of a call's arguments, noting every fault instead of stopping at the first.

use serde_json::{Map, Value};

use crate::refusal::{Kind, Problem};
use crate::text::excerpt;

pub(super) struct Fields {
    rest: Map<String, Value>,
    problems: Vec<Problem>,
}

impl Fields {
    pub(super) fn new(arguments: Map<String, Value>) -> Self {
        Self {
            rest: arguments,
            problems: Vec::new(),
        }
    }

    pub(super) fn complain(&mut self, message: String) {
        self.problems.push(Problem::new(Kind::BadRequest, message));
    }

    pub(super) fn optional<T>(
        &mut self,
        key: &str,
        expected: &str,
        read: impl FnOnce(Value) -> Option<T>,
    ) -> Option<T> {
        let value = read(self.rest.remove(key)?);
        if value.is_none() {
            self.complain(format!("`{key}` must be {expected}."));
        }
        value
    }

    pub(super) fn required<T: Default>(
        &mut self,
        key: &str,
        expected: &str,
        read: impl FnOnce(Value) -> Option<T>,
    ) -> T {
        if !self.rest.contains_key(key) {
            self.complain(format!("`{key}` is missing. It must be {expected}."));
        }
        self.optional(key, expected, read).unwrap_or_default()
    }

    pub(super) fn string(&mut self, key: &str) -> String {
        self.required(key, "a string", string)
    }

    pub(super) fn non_empty_string(&mut self, key: &str) -> String {
        self.required(key, "a string that is not empty", |value| {
            string(value).filter(|text| !text.is_empty())
        })
    }

    pub(super) fn optional_string(&mut self, key: &str) -> Option<String> {
        self.optional(key, "a string", string)
    }

    pub(super) fn flag(&mut self, key: &str) -> Option<bool> {
        self.optional(key, "true or false", |value| value.as_bool())
    }

    /// A whole number as JavaScript sees one, so that `2.0` passes.
    pub(super) fn count(&mut self, key: &str, least: usize) -> Option<usize> {
        self.optional(key, &format!("a whole number from {least}"), |value| {
            value
                .as_f64()
                .filter(|number| number.fract() == 0.0 && *number >= least as f64)
                .map(|number| number as usize)
        })
    }

    pub(super) fn drop_null(&mut self, key: &str) {
        if self.rest.get(key).is_some_and(Value::is_null) {
            self.rest.remove(key);
        }
    }

    /// Reads a list of one or more objects.
    pub(super) fn list<T>(&mut self, key: &str, read: impl Fn(&mut Self) -> T) -> Vec<T> {
        let items = self.required(key, "a list of one or more objects", |value| match value {
            Value::Array(items) if !items.is_empty() && items.iter().all(Value::is_object) => {
                Some(items)
            }
            _ => None,
        });
        let mut decoded = Vec::with_capacity(items.len());
        for (position, item) in items.into_iter().enumerate() {
            let Value::Object(item) = item else { continue };
            let mut fields = Self::new(item);
            decoded.push(read(&mut fields));
            self.problems.extend(
                fields
                    .problems
                    .into_iter()
                    .map(|problem| problem.in_edit(position)),
            );
        }
        decoded
    }

    /// The keys that nothing has taken.
    pub(super) fn unused(&mut self) -> Vec<String> {
        std::mem::take(&mut self.rest)
            .into_iter()
            .map(|(key, _)| key)
            .collect()
    }

    pub(super) fn refuse_unused(&mut self) {
        for key in self.unused() {
            let message = format!("The key {} is not known here.", excerpt(&key));
            self.problems
                .push(Problem::of_foreign_keys(vec![key], message));
        }
    }

    pub(super) fn finish<T>(self, decoded: T) -> Result<T, Vec<Problem>> {
        if self.problems.is_empty() {
            Ok(decoded)
        } else {
            Err(self.problems)
        }
    }
}

pub(super) fn string(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        _ => None,
    }
}

pub(super) fn strings(value: Value) -> Option<Vec<String>> {
    match value {
        Value::Array(items) => items.into_iter().map(string).collect(),
        _ => None,
    }
}
