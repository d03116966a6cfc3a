//! A manifest that is ready to use, and the calls that need no anchors.

use std::collections::BTreeSet;

use hashlab_corpus::Span;
use hashlab_yaml::Invalid;
use serde_json::{Value, json};

use crate::call::{Call, Failure, Response};
use crate::manifest::{Manifest, Patterns, Quoting, template};

/// A manifest with its patterns compiled.
pub struct Driver {
    pub manifest: Manifest,
    /// Every edit carries the optional file hash.
    pub sends_guard: bool,
    /// The opening words of the replies to edits that were seen to be made.
    pub successes: Vec<BTreeSet<String>>,
    /// The words of the lines that a read has too, such as a host's `Wall time: 0.1 seconds`. They claim nothing.
    pub boilerplate: Vec<BTreeSet<String>>,
    pub patterns: Patterns,
    /// An anchor is sent inside a longer string, such as a patch or a command.
    pub has_a_language: bool,
    pub(super) quoting: Quoting,
}

impl Driver {
    pub fn new(manifest: Manifest) -> Result<Self, Invalid> {
        let driver = Self::of_a_guess(manifest)?;
        crate::manifest::check(&driver.manifest, &driver.patterns)?;
        Ok(driver)
    }

    /// The same for a manifest that need not be complete, such as one with only an insert.
    pub fn of_a_guess(manifest: Manifest) -> Result<Self, Invalid> {
        let templates = json!([manifest.edit, manifest.batch]).to_string();
        let anchors_alone = templates.matches(r#""{{start}}""#).count();
        Ok(Self {
            has_a_language: templates.matches("{{start}}").count() > anchors_alone,
            patterns: Patterns::new(&manifest)?,
            sends_guard: false,
            successes: Vec::new(),
            boilerplate: Vec::new(),
            quoting: manifest.quoting(),
            manifest,
        })
    }

    /// The same subject, making its edits in one of its other forms.
    pub fn in_form(&self, name: &str) -> Result<Self, Failure> {
        let form = self.manifest.forms.get(name);
        let form = form.ok_or(Failure::unsupported("its manifest has no such form"))?;
        let mut driver = Self::new(self.manifest.in_form(form))
            .map_err(|invalid| Failure::Harness(invalid.into()))?;
        driver.successes.clone_from(&self.successes);
        driver.boilerplate.clone_from(&self.boilerplate);
        Ok(driver)
    }

    /// Makes an edit a preview.
    pub fn add_preview(&self, call: &mut Call) -> Result<(), Failure> {
        let preview = self.manifest.preview.clone();
        add_arguments(
            call,
            preview.ok_or(Failure::unsupported("its manifest has no `preview`"))?,
        );
        Ok(())
    }

    /// The call that shows `window`, or the whole file if the tool has no pages. Also the first line that it asks for.
    pub fn read_call(&self, path: &str, window: Option<Span>) -> Result<(Call, usize), Failure> {
        let mut call = template::call(&self.manifest.read.call, &|name| path_value(name, path))?;
        let (Some(page), Some(window)) = (&self.manifest.read.page, window) else {
            return Ok((call, 1));
        };
        let paging = template::fill(page, &|name| match name {
            "path" => Some(json!(path)),
            "skip" => Some(json!(window.from - 1)),
            "first" => Some(json!(window.from)),
            "last" => Some(json!(window.to)),
            "count" => Some(json!(window.indexes().len())),
            _ => None,
        })?;
        add_arguments(&mut call, paging);
        Ok((call, window.from))
    }

    pub fn write_call(&self, path: &str, content: &str, exists: bool) -> Result<Call, Failure> {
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

    pub fn search_call(&self, path: &str, word: &str) -> Result<Call, Failure> {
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
    pub fn has_anchors(&self) -> bool {
        !self.patterns.rows.is_empty()
    }

    /// Whether the manifest lets the program leave this file behind.
    pub fn is_state_file(&self, path: &str) -> bool {
        self.patterns.state_files.is_match(path)
    }

    pub fn undo_call(&self, path: &str) -> Result<Call, Failure> {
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
        let levels = &self.patterns.escalation;
        if let Some((level, _)) = levels
            .iter()
            .rfind(|(_, pattern)| pattern.is_match(&response.text))
        {
            response.escalation = Some(level.clone());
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
pub(super) fn add_arguments(call: &mut Call, more: Value) {
    match (&mut call.arguments, more) {
        (Value::Array(words), Value::Array(more)) => words.extend(more),
        (arguments, more) => hashlab_yaml::merge(arguments, more),
    }
}
