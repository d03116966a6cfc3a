//! The shape of an anchor and of a row.

use hashlab_yaml::{Invalid, unknown};

use crate::Definition;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Piece {
    Literal(String),
    Number,
    Hash,
}

/// A row is `lead`, the anchor, `separator` and the line's text.
#[derive(Debug, Clone)]
pub(crate) struct Template {
    pub(crate) lead: String,
    pub(crate) anchor: Vec<Piece>,
    pub(crate) separator: String,
}

impl Template {
    pub(crate) fn new(definition: &Definition) -> Result<Self, Invalid> {
        let anchor = pieces(&definition.anchor)?;
        let count = |piece| anchor.iter().filter(|&other| *other == piece).count();
        if count(Piece::Number) != usize::from(!anchor.is_empty()) {
            return Err(Invalid::new(
                "anchor",
                "must have `{number}` once, or be empty",
            ));
        }
        if count(Piece::Hash) != usize::from(definition.hash.is_some()) {
            return Err(Invalid::new(
                "anchor",
                "must have `{hash}` once if the format has a `hash`, and not otherwise",
            ));
        }
        let prefix = definition
            .row
            .strip_suffix("{text}")
            .filter(|prefix| !prefix.contains(['\n', '\r']));
        let parts = prefix.and_then(|prefix| {
            if anchor.is_empty() {
                Some((prefix, ""))
            } else {
                prefix.split_once("{anchor}")
            }
        });
        match parts {
            Some((lead, separator)) if anchor.is_empty() || !separator.is_empty() => Ok(Self {
                lead: lead.into(),
                anchor,
                separator: separator.into(),
            }),
            _ => Err(Invalid::new(
                "row",
                "must be `{anchor}`, a separator and `{text}`, such as \"{anchor}|{text}\"",
            )),
        }
    }

    #[inline]
    pub(crate) fn push_anchor(&self, number: &str, hash: &str, out: &mut String) {
        for piece in &self.anchor {
            out.push_str(match piece {
                Piece::Literal(text) => text,
                Piece::Number => number,
                Piece::Hash => hash,
            });
        }
    }

    /// A regular expression for the anchor, with `gap` allowed around each literal.
    pub(crate) fn pattern(&self, hash: &str, gap: &str) -> String {
        let patterns = self.anchor.iter().map(|piece| match piece {
            Piece::Literal(text) => format!("{gap}{}{gap}", regex::escape(text)),
            Piece::Number => "(?<number>[0-9]+)".into(),
            Piece::Hash => format!("(?<hash>{hash})"),
        });
        patterns.collect()
    }
}

fn pieces(mut rest: &str) -> Result<Vec<Piece>, Invalid> {
    let literal = |text: &str| (!text.is_empty()).then(|| Piece::Literal(text.into()));
    let mut pieces = Vec::new();
    while let Some((before, (name, after))) = rest
        .split_once('{')
        .and_then(|(a, b)| Some((a, b.split_once('}')?)))
    {
        pieces.extend(literal(before));
        pieces.push(match name {
            "number" => Piece::Number,
            "hash" => Piece::Hash,
            _ => {
                return Err(Invalid::new(
                    "anchor",
                    unknown("placeholder", name, ["number", "hash"]),
                ));
            }
        });
        rest = after;
    }
    pieces.extend(literal(rest));
    Ok(pieces)
}
