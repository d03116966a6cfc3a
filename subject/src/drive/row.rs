//! One row of a reply.

use std::ops::Range;

/// One row as a subject showed it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// The number that it shows, or else its place in the count.
    pub number: usize,
    /// The line of the file that it stands for. That is its number, unless its text says otherwise.
    pub line: usize,
    /// All that stands before the anchor.
    pub prefix: String,
    pub anchor: String,
    pub hash: Option<String>,
    /// All that follows the anchor: the separator and the text.
    pub rest: String,
    pub text: Option<String>,
    /// The pattern's further named groups, each with its name.
    pub(super) other_groups: Vec<(String, String)>,
    pub(super) number_place: NumberPlace,
}

/// The part of a row that is held against the file.
#[derive(Clone, Copy)]
pub struct RowText<'t> {
    pub(super) line: usize,
    /// As [`Row::bare_text`].
    pub(super) text: Option<&'t str>,
}

/// Where a row shows its number.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum NumberPlace {
    /// Within these bytes of its anchor. That is all of them, if the pattern does not tell its parts.
    InAnchor(Range<usize>),
    BesideAnchor,
    Nowhere,
}

impl Row {
    pub fn whole(&self) -> String {
        format!("{}{}", self.anchor, self.rest)
    }

    /// All that stands before its text.
    pub fn tag(&self) -> String {
        format!("{}{}{}", self.prefix, self.anchor, self.separator())
    }

    /// Whether its tag has nothing that ordinary text could not start with, as in `12:`.
    pub fn is_a_bare_number(&self) -> bool {
        let tag = self.tag();
        tag.trim_matches(|each: char| !each.is_alphanumeric())
            .parse()
            == Ok(self.number)
    }

    /// What stands between its anchor and its text.
    pub(super) fn separator(&self) -> &str {
        let text = self.text.as_deref();
        text.and_then(|text| self.rest.strip_suffix(text))
            .unwrap_or_default()
    }

    /// Its text without a CR or a byte order mark, which a tool may show or not.
    pub fn bare_text(&self) -> Option<&str> {
        self.text.as_deref().map(bare)
    }

    pub fn row_text(&self) -> RowText<'_> {
        RowText {
            line: self.line,
            text: self.bare_text(),
        }
    }

    /// What a named group of its pattern matched.
    pub(super) fn group(&self, name: &str) -> Option<&str> {
        match name {
            "anchor" => Some(&self.anchor),
            "hash" => self.hash.as_deref(),
            "text" => self.text.as_deref(),
            _ => {
                let (_, value) = self.other_groups.iter().find(|(each, _)| each == name)?;
                Some(value)
            }
        }
    }

    /// The same row with another number, if it shows one.
    pub(super) fn renumbered(&self, number: usize) -> Option<Self> {
        let mut row = Self {
            number,
            ..self.clone()
        };
        match &self.number_place {
            NumberPlace::InAnchor(place) => {
                let digits = self.number.to_string();
                let at = place.start + self.anchor[place.clone()].find(&digits)?;
                row.anchor
                    .replace_range(at..at + digits.len(), &number.to_string());
            }
            NumberPlace::BesideAnchor => {}
            NumberPlace::Nowhere => return None,
        }
        Some(row)
    }

    pub(super) fn rehashed(&self, hash: String) -> Option<Self> {
        let (before, after) = self.anchor.rsplit_once(self.hash.as_ref()?)?;
        Some(Self {
            anchor: format!("{before}{hash}{after}"),
            hash: Some(hash),
            ..self.clone()
        })
    }
}

pub(super) fn bare(text: &str) -> &str {
    text.trim_matches(['\r', '\u{feff}'])
}
