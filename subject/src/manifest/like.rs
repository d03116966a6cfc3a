//! The manifest of a tool that has a profile's tools, arguments and row shape.

use std::path::Path;

use hashlab_engine::policy::Check;
use hashlab_engine::{Engine, Profile, Registry};
use hashlab_formats::Format;
use hashlab_yaml::{Invalid, Source, unknown};
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

use super::Manifest;

static DIALECTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/dialects");

/// Which hashes a row may have.
#[derive(Clone, Copy, PartialEq)]
enum Hashes {
    OfTheFormat,
    Any,
}

impl Manifest {
    /// How to drive the engine itself.
    pub fn of_engine(engine: &Engine) -> Result<Self, Invalid> {
        hashlab_yaml::from_tree(&tree_of_engine(engine, Hashes::OfTheFormat)?)
    }

    /// How to drive a server that has this engine's tools, though its hashes may be spelled otherwise.
    pub fn like(engine: &Engine) -> Result<Self, Invalid> {
        hashlab_yaml::from_tree(&tree_of_engine(engine, Hashes::Any)?)
    }

    /// How the calls of its `dialect` are written.
    pub(crate) fn of_its_dialect(&self) -> Option<Self> {
        hashlab_yaml::from_tree(&tree_of_dialect(self.dialect.as_ref()?)?).ok()
    }

    pub fn dialect_names() -> impl Iterator<Item = &'static str> {
        DIALECTS
            .files()
            .filter_map(|file| file.path().file_stem()?.to_str())
    }
}

pub(super) fn tree_of_profile(name: &str, here: &Path) -> Result<Value, Invalid> {
    let profile = match Profile::builtin(name) {
        Some(profile) => profile,
        None if here.join(name).is_file() => Profile::load(&here.join(name), &Registry::default())
            .map_err(|error| Invalid::new("like", error.to_string()))?,
        None => {
            return Err(Invalid::new(
                "like",
                unknown("profile", name, Profile::builtin_names()),
            ));
        }
    };
    let engine = Engine::new(profile)?;
    tree_of_engine(&engine, Hashes::Any)
}

fn tree_of_engine(engine: &Engine, hashes: Hashes) -> Result<Value, Invalid> {
    let profile = engine.profile();
    let format = engine.format();
    let mut tree = tree_of_dialect(&profile.dialect).ok_or(Invalid::new(
        "dialect",
        "hashlab needs a manifest to drive this dialect",
    ))?;

    let mut rows = Vec::new();
    if format.has_anchors() {
        rows.push(format.row_pattern().trim_start_matches('^').to_owned());
    }
    if hashes == Hashes::Any && profile.format.hash.is_some() {
        rows.push(row_with_any_hash(format));
    }
    let rows_after =
        |margin: &str| -> Value { rows.iter().map(|row| format!("^{margin}{row}")).collect() };
    tree["read"]["rows"] = rows_after(" *");
    tree["read"]["refusal_rows"] = rows_after("(?:>>>)? *");
    if engine.shape().quotes_lines {
        tree["read"]["reply_rows"] = rows_after("[ +] *");
    }

    if let Some(batch) = tree.get_mut("batch") {
        if profile.policy.has_check(Check::EditCount) {
            batch["max_edits"] = json!(profile.policy.limits.edits);
        }
        if profile.policy.require_file_hash {
            let guard = batch["guard"].take();
            hashlab_yaml::merge(&mut batch["call"]["arguments"], guard);
        }
        if profile.format.file_hash.is_none() {
            batch["guard"] = Value::Null;
        }
    }
    if profile.policy.require_file_hash {
        // The dialect's literal calls have none, and would all be refused.
        tree["dialect"] = Value::Null;
    }
    // The engine keeps to its root, which a stranger's tool with the same calls need not.
    tree["has_root"] = json!(hashes == Hashes::OfTheFormat);
    tree["max_file_bytes"] = profile.policy.limits.read_file_bytes.into();
    Ok(tree)
}

fn tree_of_dialect(name: &str) -> Option<Value> {
    let text = DIALECTS.get_file(format!("{name}.yaml"))?.contents_utf8()?;
    Source::new("dialect", text).tree().ok()
}

fn row_with_any_hash(format: &Format) -> String {
    // Stand-ins that no anchor holds, and that escaping leaves alone.
    const NUMBER: &str = "\0";
    const HASH: &str = "\u{1}";
    let anchor = regex::escape(&format.anchor(NUMBER, HASH))
        .replace(NUMBER, "(?<number>[0-9]+)")
        .replace(HASH, r"(?<hash>[^\s|│]+?)");
    format!(
        "(?<anchor>{anchor}){}(?<text>.*)$",
        regex::escape(format.separator())
    )
}
