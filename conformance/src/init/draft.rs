//! What has been learned so far: the keys of a manifest, and its gaps.

use hashlab_subject::manifest::{Limit, Manifest};
use serde_json::{Value, json};

use super::tokens::Token;

/// Something that a person has to supply.
#[derive(Clone)]
pub(crate) struct Gap {
    /// The key that it belongs under.
    pub(crate) key: &'static str,
    pub(crate) why: String,
    /// What to do next.
    pub(crate) next: String,
}

#[derive(Clone)]
pub(crate) struct Draft {
    pub(super) tree: Value,
    pub(crate) gaps: Vec<Gap>,
    /// What was excused or left out, which the tool's author may see otherwise.
    pub(crate) notes: Vec<String>,
    /// A sentence that says which tools were called, and which were not.
    pub(crate) calls: String,
}

impl Draft {
    /// Starts from the keys that say how to start the program.
    pub(super) fn of_host(host: &Manifest) -> Self {
        let mut draft = Self {
            tree: json!({
                "version": Manifest::VERSION,
                "transport": host.transport,
                "command": host.command,
            }),
            gaps: Vec::new(),
            notes: Vec::new(),
            calls: String::new(),
        };
        if !host.name.is_empty() {
            draft.set("name", json!(host.name));
        }
        if !host.env.is_empty() {
            draft.set("env", json!(host.env));
        }
        if !host.home_files.is_empty() {
            draft.set("home_files", json!(host.home_files));
        }
        if !host.pass_env.is_empty() {
            draft.set("pass_env", json!(host.pass_env));
        }
        if let Some(install) = &host.install {
            draft.set("install", json!(install));
        }
        if let Some(seconds) = host.timeout {
            draft.set("timeout", json!(seconds));
        }
        draft
    }

    /// Sets a key such as `read.rows`.
    pub(super) fn set(&mut self, key: &str, value: Value) {
        let mut slot = &mut self.tree;
        for name in key.split('.') {
            slot = &mut slot[name];
        }
        *slot = value;
    }

    pub(super) fn gap(&mut self, key: &'static str, why: &str, next: &str) {
        self.gaps.push(Gap {
            key,
            why: why.trim_end().to_owned(),
            next: next.to_owned(),
        });
    }

    pub(super) fn note(&mut self, note: &str) {
        self.notes.push(note.to_owned());
    }

    pub(super) fn add_limit(&mut self, limit: Limit) {
        let mut limits = self.tree["refuses"].as_array().cloned().unwrap_or_default();
        limits.push(json!(limit));
        self.set("refuses", limits.into());
    }

    /// States the tokens that the calls use, the first of them as `file_hash`. With no calls, the likeliest is stated.
    pub(super) fn add_tokens(&mut self, tokens: &[Token]) {
        let text = self.tree.to_string();
        let has_calls = self.tree.get("edit").or(self.tree.get("batch")).is_some();
        let mut used = tokens
            .iter()
            .filter(|token| !has_calls || text.contains(&token.placeholder_text()));
        let Some(first) = used.next() else { return };
        let renamed = text.replace(&first.placeholder_text(), "{{file_hash}}");
        self.tree =
            serde_json::from_str(&renamed).expect("one string has taken the place of another");
        self.set("read.file_hash", json!(first.pattern.as_str()));
        for token in used {
            self.set(
                &format!("read.captures.{}", token.name),
                json!(token.pattern.as_str()),
            );
        }
    }

    /// A dialect may happen to take more than it documents, such as several lines in the call for one.
    pub(super) fn keep_only_operations_of(&mut self, manifest: &Value) {
        for pointer in ["/edit", "/batch/items"] {
            if let Some(Value::Object(operations)) = self.tree.pointer_mut(pointer) {
                operations.retain(|name, _| {
                    manifest
                        .pointer(pointer)
                        .is_some_and(|own| !own[name].is_null())
                });
            }
        }
    }
}
