//! What is taken out of a line before it is hashed.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::whitespace::Whitespace;

/// One step of normalisation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Normalise {
    /// Delete every CR.
    DropCr,
    /// Delete trailing whitespace.
    TrimEnd,
    /// Delete whitespace at both ends.
    Trim,
    /// Make each run of whitespace one space.
    Collapse,
    /// Make each run of ASCII whitespace one space.
    CollapseAscii,
    /// Delete all whitespace.
    StripAll,
    /// Keep the whole characters within this many leading bytes.
    Cap(usize),
}

impl Normalise {
    #[inline]
    pub(crate) fn apply<'a>(self, text: Cow<'a, str>, whitespace: Whitespace) -> Cow<'a, str> {
        match self {
            Self::DropCr if text.contains('\r') => text.replace('\r', "").into(),
            Self::DropCr => text,
            Self::TrimEnd => narrow(text, |text| whitespace.trim_end(text)),
            Self::Trim => narrow(text, |text| whitespace.trim(text)),
            Self::Collapse => collapse(&text, |character| whitespace.contains(character)).into(),
            Self::CollapseAscii => {
                collapse(&text, |character| character.is_ascii_whitespace()).into()
            }
            Self::StripAll => whitespace.squeeze(&text).into(),
            Self::Cap(bytes) => narrow(text, |text| &text[..text.floor_char_boundary(bytes)]),
        }
    }
}

#[inline]
fn narrow(text: Cow<'_, str>, part: impl Fn(&str) -> &str) -> Cow<'_, str> {
    match text {
        Cow::Borrowed(text) => part(text).into(),
        Cow::Owned(text) => part(&text).to_owned().into(),
    }
}

fn collapse(text: &str, is_space: impl Fn(char) -> bool) -> String {
    let mut collapsed = String::with_capacity(text.len());
    for character in text.chars() {
        if !is_space(character) {
            collapsed.push(character);
        } else if !collapsed.ends_with(' ') {
            collapsed.push(' ');
        }
    }
    collapsed
}
