//! A manifest's regular expressions, compiled.

use hashlab_yaml::Invalid;
use regex::Regex;

use super::Manifest;

/// Each field is the manifest's key of the same name.
pub(crate) struct Patterns {
    pub(crate) rows: Vec<Regex>,
    pub(crate) reply_rows: Vec<Regex>,
    pub(crate) file_hash: Option<Regex>,
    pub(crate) refusal_text: Option<Regex>,
    pub(crate) unchanged: Regex,
    pub(crate) kinds: Vec<(String, Regex)>,
}

impl Patterns {
    pub(super) fn new(manifest: &Manifest) -> Result<Self, Invalid> {
        let Manifest { read, refusal, .. } = manifest;
        let mut kinds = Vec::new();
        for (kind, pattern) in &refusal.kinds {
            kinds.push((kind.clone(), compile("refusal.kinds", pattern)?));
        }
        Ok(Self {
            rows: compile_rows("read.rows", &read.rows)?,
            reply_rows: compile_rows("read.reply_rows", &read.reply_rows)?,
            file_hash: compile_if_given("read.file_hash", &read.file_hash)?,
            refusal_text: compile_if_given("refusal.text", &refusal.text)?,
            unchanged: compile("refusal.unchanged", &refusal.unchanged)?,
            kinds,
        })
    }
}

fn compile(key: &str, pattern: &str) -> Result<Regex, Invalid> {
    Regex::new(pattern).map_err(|error| Invalid::new(key, error.to_string()))
}

fn compile_if_given(key: &str, pattern: &Option<String>) -> Result<Option<Regex>, Invalid> {
    pattern
        .as_ref()
        .map(|pattern| compile(key, pattern))
        .transpose()
}

fn compile_rows(key: &str, patterns: &[String]) -> Result<Vec<Regex>, Invalid> {
    let mut compiled = Vec::new();
    for pattern in patterns {
        let regex = compile(key, pattern)?;
        if !regex.capture_names().any(|name| name == Some("anchor")) {
            return Err(Invalid::new(key, "needs a group called `anchor`"));
        }
        compiled.push(regex);
    }
    Ok(compiled)
}
