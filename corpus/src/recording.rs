//! Literal calls, with what a real implementation did.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::Value;

static NAMED: Dir = include_dir!("$CARGO_MANIFEST_DIR/recordings");

/// Texts by path, with none for a file that is absent.
pub type Files = BTreeMap<String, Option<String>>;

/// One scenario, which starts with fresh tool state in an empty folder.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    /// Its name.
    pub id: String,
    /// What it shows.
    #[serde(default)]
    pub about: String,
    /// The files at the start.
    pub files: Files,
    /// What happens.
    pub steps: Vec<Step>,
}

/// A change behind the tool's back, or a call.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Files to change.
    #[serde(default)]
    pub write: Files,
    /// The tool to call.
    pub call: Option<String>,
    /// Its arguments.
    #[serde(default)]
    pub args: Value,
    /// The turn, which holds until the next one given.
    pub turn: Option<i64>,
    /// What the real implementation did.
    #[serde(default)]
    pub expect: Expect,
}

/// What was recorded of a call. An absent field is not compared, except that an absent escalation means none.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// `ok`, `applied`, `unchanged` or `refused`.
    pub outcome: String,
    /// The kind of refusal.
    pub kind: Option<String>,
    /// Its published code.
    pub code: Option<String>,
    /// The codes of the warnings, sorted.
    pub warnings: Option<Vec<String>>,
    /// The escalation level.
    pub escalation: Option<String>,
    /// The hash of the whole file.
    pub file_hash: Option<String>,
    /// The rows of a read.
    pub lines: Option<Vec<String>>,
    /// The rows of an edit's reply.
    pub diff: Option<Vec<String>>,
    /// The exact texts afterwards.
    pub files: Files,
}

/// Parses recordings, one JSON object a line. An error comes with its line number.
pub fn parse(text: &str) -> Result<Vec<Recording>, (usize, serde_json::Error)> {
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty());
    lines
        .map(|(line, number)| serde_json::from_str(line).map_err(|error| (number, error)))
        .collect()
}

/// The text of the built-in recordings of an original profile.
pub fn named(profile: &str) -> Option<&'static str> {
    NAMED
        .get_file(format!("{profile}-named.jsonl"))?
        .contents_utf8()
}
