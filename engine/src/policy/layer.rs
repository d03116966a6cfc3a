//! The recovery layers that a policy can list.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A way to find the line that an anchor meant. One that needs the line's text is skipped if the anchor quotes none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layer {
    /// The numbered line has the quoted text, whatever its hash.
    ExactContent,
    /// Exactly one line within `radius` has the quoted text.
    NearbyContent,
    /// Exactly one line within `radius` has the hash.
    NearbyHash,
    /// Exactly one line in the whole file has the hash, whatever its text.
    LetterIndex,
}

impl Layer {
    pub(crate) fn needs_text(self) -> bool {
        matches!(self, Self::ExactContent | Self::NearbyContent)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::ExactContent => "exact-content",
            Self::NearbyContent => "nearby-content",
            Self::NearbyHash => "nearby-hash",
            Self::LetterIndex => "letter-index",
        }
    }

    pub(crate) fn needs_hash(self) -> bool {
        matches!(self, Self::NearbyHash | Self::LetterIndex)
    }

    pub(crate) fn uses_radius(self) -> bool {
        matches!(self, Self::NearbyContent | Self::NearbyHash)
    }
}
