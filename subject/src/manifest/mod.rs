//! A manifest: how to start a tool, read with it, capture its anchors, render each operation and recognise a refusal.

mod host;
mod keys;
mod like;
mod patterns;
pub mod template;
mod validate;

use std::path::Path;

use hashlab_yaml::{Error, Invalid, Source, merge};
pub use host::path_from_here;
use include_dir::{Dir, include_dir};
pub use keys::{
    Batch, CallTemplate, Form, JsonRows, Limit, Manifest, Operations, PathStyle, Reading, Refusal,
    Searching, State, Transport,
};
pub use patterns::{Patterns, RowPattern};
use serde_json::{Value, json};
pub use validate::check;
pub(crate) use validate::check_host;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/manifests");

/// How a search quotes what it replaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quoting {
    /// As any text, which may take in line breaks.
    Text,
    /// As whole lines, between two lines of a patch.
    Lines,
    /// As a hunk, with lines of context.
    Hunk,
    /// By its first and last lines, and the lines above it.
    Ends,
}

impl Manifest {
    /// The version of the manifest format that this release writes.
    pub const VERSION: u32 = 1;

    /// Parses and checks a manifest. `here` is the folder that `{{here}}` and a relative `like` mean.
    pub fn parse(source: &Source, here: &Path) -> Result<Self, Error> {
        let file_name = Path::new(source.name()).file_stem().unwrap_or_default();
        Self::from_tree(source.tree()?, &file_name.to_string_lossy(), here)
            .map_err(|invalid| source.blame(&invalid))
    }

    fn from_tree(own: Value, default_name: &str, here: &Path) -> Result<Self, Invalid> {
        let mut tree = match own["like"].as_str() {
            Some(profile) => like::tree_of_profile(profile, here)?,
            None => json!({}),
        };
        tree["name"] = default_name.into();
        merge(&mut tree, own);
        let manifest = Self {
            here: here.to_owned(),
            ..hashlab_yaml::from_tree(&tree)?
        };
        if manifest
            .version
            .is_some_and(|version| version != Self::VERSION)
        {
            return Err(Invalid::new(
                "version",
                format!("this hashlab reads version {} only", Self::VERSION),
            ));
        }
        manifest.compile()?;
        Ok(manifest)
    }

    /// Checks that it is complete, and compiles its regular expressions.
    pub fn compile(&self) -> Result<Patterns, Invalid> {
        let patterns = Patterns::new(self)?;
        validate::check(self, &patterns)?;
        for (name, form) in &self.forms {
            let compiled = self.in_form(form).compile();
            compiled.map_err(|invalid| invalid.under(&format!("forms.{name}")))?;
        }
        Ok(patterns)
    }

    /// The manifest that makes its edits in another form. One that only searches for text has no use for rows.
    pub fn in_form(&self, form: &Form) -> Self {
        let mut manifest = Self {
            edit: form.edit.clone(),
            batch: form.batch.clone(),
            guard: None,
            forms: Default::default(),
            ..self.clone()
        };
        let items = form.batch.as_ref().map(|batch| &batch.items);
        if form.edit.search.is_some() || items.is_some_and(|items| items.search.is_some()) {
            manifest.read.rows.clear();
            manifest.read.reply_rows.clear();
            manifest.read.refusal_rows.clear();
            manifest.empty_text_deletes = false;
        }
        manifest
    }

    /// Whether one of its calls goes to this tool.
    pub fn names_tool(&self, name: &str) -> bool {
        let others = self.forms.values().map(|form| (&form.edit, &form.batch));
        let mut calls = vec![&self.read.call];
        for (edit, batch) in others.chain([(&self.edit, &self.batch)]) {
            calls.extend(edit.each());
            calls.extend(batch.iter().map(|batch| &batch.call));
        }
        calls.extend(self.write.iter().chain(&self.undo));
        calls.extend(self.search.iter().map(|search| &search.call));
        calls.iter().any(|call| call.tool == name)
    }

    pub fn quoting(&self) -> Quoting {
        let item = self.batch.as_ref().map(|batch| &batch.items.search);
        let templates = json!([self.edit.search, item]).to_string();
        if template::is_a_hunk(&templates) {
            Quoting::Hunk
        } else if templates.contains("{{first_lines}}") {
            Quoting::Ends
        } else if templates.contains(r"\n{{old_text}}\n") {
            Quoting::Lines
        } else {
            Quoting::Text
        }
    }

    pub(crate) fn has_guard(&self) -> bool {
        let batch_has_one = self
            .batch
            .as_ref()
            .is_some_and(|batch| batch.guard.is_some());
        self.guard.is_some() || batch_has_one
    }

    pub fn shipped_names() -> impl Iterator<Item = &'static str> {
        SHIPPED
            .files()
            .filter_map(|file| file.path().file_stem()?.to_str())
    }

    pub fn shipped(name: &str) -> Option<Self> {
        let parsed = Self::parse(&Self::shipped_source(name)?, Path::new(""));
        Some(parsed.expect("the shipped manifests are valid"))
    }

    pub fn shipped_source(name: &str) -> Option<Source> {
        Some(Source::new(
            format!("{name}.yaml"),
            SHIPPED.get_file(format!("{name}.yaml"))?.contents_utf8()?,
        ))
    }
}
