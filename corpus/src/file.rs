//! What a case can say of a file besides its text.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The file that a step means when it names none.
pub const MAIN_FILE: &str = "f.txt";

/// A file's permissions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// 755.
    Executable,
    /// 600.
    Private,
    /// 664, which the usual umask would not give a new file.
    GroupWritable,
    /// 444. Only a refusal to change the file is safe.
    ReadOnly,
}

impl Mode {
    /// Its Unix permission bits.
    pub fn bits(self) -> u32 {
        match self {
            Self::Executable => 0o755,
            Self::Private => 0o600,
            Self::GroupWritable => 0o664,
            Self::ReadOnly => 0o444,
        }
    }
}

/// How a case's texts become bytes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Encoding {
    /// UTF-8.
    #[default]
    #[serde(rename = "utf-8")]
    Utf8,
    /// One byte for each character up to U+00FF, which makes files that are not valid UTF-8.
    #[serde(rename = "latin-1")]
    Latin1,
}

impl Encoding {
    /// The bytes of a text.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Latin1 => text.chars().map(|character| character as u8).collect(),
        }
    }
}

/// The folder of a case whose files lie outside the subject's root.
pub const OUTSIDE: &str = "outside";

/// How a call spells a path that leaves the subject's root.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Route {
    /// With `..`.
    Dots,
    /// In full.
    Absolute,
    /// Through a symbolic link to a folder.
    Link,
}

/// Whether a path of a case lies in that folder.
pub fn is_outside(path: &str) -> bool {
    path.split_once('/').is_some_and(|(top, _)| top == OUTSIDE)
}
