//! Drives a subject as its manifest says: renders calls, and reads rows and refusals out of replies.

mod anchors;
mod claim;
mod intent;
mod json;
mod limits;
mod literal;
mod lower;
mod rows;
mod slip;
mod splitting;
mod survey;

use hashlab_corpus::Span;
use hashlab_yaml::Invalid;
use serde_json::{Value, json};

pub(crate) use anchors::Source;
pub(crate) use intent::Intent;
pub(crate) use json::listed_rows;
pub(crate) use rows::{Page, ReplyKind, Row, Seen};
pub(crate) use splitting::restated;
pub(crate) use survey::{Fidelity, Survey};

use crate::call::{Call, Failure, Response};
use crate::manifest::{Manifest, Patterns, template};

/// A manifest with its patterns compiled.
pub(crate) struct Driver {
    pub(crate) manifest: Manifest,
    /// Every edit carries the optional file hash.
    pub(crate) sends_guard: bool,
    patterns: Patterns,
}

impl Driver {
    pub(crate) fn new(manifest: Manifest) -> Result<Self, Invalid> {
        Ok(Self {
            patterns: manifest.compile()?,
            sends_guard: false,
            manifest,
        })
    }

    /// The call that shows `window`, or the whole file if the tool has no pages. Also the first line that it asks for.
    pub(crate) fn read_call(
        &self,
        path: &str,
        window: Option<Span>,
    ) -> Result<(Call, usize), Failure> {
        let mut call = template::call(&self.manifest.read.call, &|name| path_value(name, path))?;
        let (Some(page), Some(window)) = (&self.manifest.read.page, window) else {
            return Ok((call, 1));
        };
        let paging = template::fill(page, &|name| match name {
            "skip" => Some(json!(window.from - 1)),
            "first" => Some(json!(window.from)),
            "last" => Some(json!(window.to)),
            "count" => Some(json!(window.indexes().len())),
            _ => None,
        })?;
        add_arguments(&mut call, paging);
        Ok((call, window.from))
    }

    pub(crate) fn write_call(
        &self,
        path: &str,
        content: &str,
        exists: bool,
    ) -> Result<Call, Failure> {
        let is_barred = exists && self.manifest.write_creates_only;
        match &self.manifest.write {
            Some(write) if !is_barred => template::call(write, &|name| match name {
                "content" => Some(json!(content)),
                _ => path_value(name, path),
            }),
            _ => Err(Failure::unsupported(
                "it has no call that writes this file whole",
            )),
        }
    }

    pub(crate) fn search_call(&self, path: &str, word: &str) -> Result<Call, Failure> {
        let search = self
            .manifest
            .search
            .as_ref()
            .ok_or(Failure::unsupported("its manifest has no `search`"))?;
        template::call(&search.call, &|name| match name {
            "pattern" => Some(json!(word)),
            _ => path_value(name, path),
        })
    }

    /// Whether edits name lines by what a read showed, and not by their text.
    pub(crate) fn has_anchors(&self) -> bool {
        !self.patterns.rows.is_empty()
    }

    /// Whether the manifest lets the program leave this file behind.
    pub(crate) fn is_state_file(&self, path: &str) -> bool {
        self.patterns.state_files.is_match(path)
    }

    pub(crate) fn undo_call(&self, path: &str) -> Result<Call, Failure> {
        let undo = self
            .manifest
            .undo
            .as_ref()
            .ok_or(Failure::unsupported("it has no undo"))?;
        template::call(undo, &|name| path_value(name, path))
    }

    /// Fills in what the manifest can tell from the reply's words.
    pub(crate) fn interpret(&self, response: &mut Response) {
        if let Some(refusal) = &self.patterns.refusal_text
            && refusal.is_match(&response.text)
        {
            response.refused = true;
            response.is_exception = false;
        }
        if response.refused && response.kind.is_none() {
            let matching = self
                .patterns
                .kinds
                .iter()
                .find(|(_, pattern)| pattern.is_match(&response.text));
            response.kind = matching.map(|(kind, _)| kind.clone());
        }
    }
}

fn path_value(name: &str, path: &str) -> Option<Value> {
    (name == "path").then(|| json!(path))
}

/// Words go at the end of a command, and keys are laid over a mapping.
fn add_arguments(call: &mut Call, more: Value) {
    match (&mut call.arguments, more) {
        (Value::Array(words), Value::Array(more)) => words.extend(more),
        (arguments, more) => hashlab_yaml::merge(arguments, more),
    }
}
