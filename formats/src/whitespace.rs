//! Languages disagree about what whitespace is, and so do the hashes written in them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A set of whitespace characters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Whitespace {
    /// ECMAScript's set, which has U+FEFF and lacks U+0085.
    #[default]
    Javascript,
    /// Unicode's White_Space, as in Rust, which has U+0085 and lacks U+FEFF.
    Rust,
    /// Space, tab and carriage return.
    Blanks,
}

impl Whitespace {
    /// Whether `character` is in the set.
    #[inline]
    pub fn contains(self, character: char) -> bool {
        match self {
            Self::Javascript => {
                character == '\u{feff}' || (character.is_whitespace() && character != '\u{85}')
            }
            Self::Rust => character.is_whitespace(),
            Self::Blanks => matches!(character, ' ' | '\t' | '\r'),
        }
    }

    /// `text` without leading whitespace.
    pub fn trim_start(self, text: &str) -> &str {
        text.trim_start_matches(|character| self.contains(character))
    }

    /// `text` without trailing whitespace.
    #[inline]
    pub fn trim_end(self, text: &str) -> &str {
        text.trim_end_matches(|character| self.contains(character))
    }

    /// `text` without whitespace at either end.
    pub fn trim(self, text: &str) -> &str {
        self.trim_end(self.trim_start(text))
    }

    /// The leading whitespace of `text`.
    pub fn indent(self, text: &str) -> &str {
        &text[..text.len() - self.trim_start(text).len()]
    }

    /// `text` with no whitespace at all.
    pub fn squeeze(self, text: &str) -> String {
        text.chars()
            .filter(|&character| !self.contains(character))
            .collect()
    }

    /// The set as a class in a regular expression.
    pub fn pattern(self) -> &'static str {
        match self {
            Self::Javascript => r"[\s\x{feff}--\x{85}]",
            Self::Rust => r"\s",
            Self::Blanks => r"[ \t\r]",
        }
    }
}
