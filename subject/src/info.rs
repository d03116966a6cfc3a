//! What a report says about a subject.

use std::collections::BTreeMap;

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a report says about a subject.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SubjectInfo {
    /// Its name.
    pub name: String,
    /// What it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: String,
    /// The version of the program.
    #[serde(default, skip_serializing_if = "is_default")]
    pub version: Option<String>,
    /// A link to its project.
    #[serde(default, skip_serializing_if = "is_default")]
    pub url: Option<String>,
    /// What a reader of its figures must know.
    #[serde(default, skip_serializing_if = "is_default")]
    pub caveat: String,
    /// The requirements that its manifest declares it not to meet, each with the reason.
    #[serde(default, skip_serializing_if = "is_default")]
    pub accepts: BTreeMap<String, String>,
    /// What was wrong with its manifest, and was mended for the run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mends: Vec<String>,
    /// The forms of edit besides its main one that were tried.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forms: Vec<String>,
    /// The arguments in its schemas that were sent, each as `TOOL.KEY`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tried: Vec<String>,
    /// Those that were not, and the tools for editing that were never called.
    #[serde(default, skip_serializing_if = "is_default")]
    pub untried: Vec<String>,
    /// The words that name it on hashlab's command line.
    pub arguments: Vec<String>,
}
