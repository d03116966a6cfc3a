//! The facts of one shape of mistake, and of each time that it was seen.

use serde::Deserialize;

use crate::Slip;

/// One way for a call to be wrong.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Shape {
    pub(super) name: String,
    pub(super) slip: Slip,
    pub(super) setup: Option<Setup>,
    /// The commonest comes first.
    pub(super) seen: Vec<Sighting>,
}

/// A mistake that lies in the new text, or in an earlier edit, and not in how the call is written.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Setup {
    SameText,
    SameWithContext,
    Indented,
    Dedented,
    InnerSpace,
    Rewrapped,
    Rewritten,
    MovedUp,
    MovedDown,
    /// The same, and the model allows for that in its numbers.
    Counted,
}

/// Calls of one shape that agree in all their recorded facts.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sighting {
    pub(super) model: String,
    /// The part of the anchor that named the intended line, if that is known.
    pub(super) meant: Option<String>,
    /// The new text clearly resembled the line.
    #[serde(default)]
    pub(super) alike: bool,
    #[serde(default)]
    pub(super) op: Operation,
    /// How many lines were replaced.
    #[serde(default = "one")]
    pub(super) range: usize,
    /// How many new lines there were.
    #[serde(default = "one")]
    pub(super) lines: usize,
    #[serde(default)]
    pub(super) line: LineKind,
    /// How far an earlier edit had moved the line.
    #[serde(default = "one")]
    pub(super) by: usize,
    #[serde(default = "one")]
    pub(super) count: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Operation {
    #[default]
    Replace,
    InsertAfter,
    InsertBefore,
}

/// What the faulty anchor's line was like.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LineKind {
    #[default]
    Unique,
    Twin,
    Blank,
    Punctuation,
}

pub(super) fn one() -> usize {
    1
}
