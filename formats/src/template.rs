//! The shape of an anchor and of a row.

use hashlab_yaml::{Invalid, unknown};

use crate::definition::Definition;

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
        let names_a_line = count(Piece::Number) + count(Piece::Hash) > 0;
        if count(Piece::Number) > 1 || names_a_line == anchor.is_empty() {
            return Err(Invalid::new(
                "anchor",
                "must have `{number}` once, or `{hash}` alone, or be empty",
            ));
        }
        if count(Piece::Hash) != usize::from(definition.hash.is_some()) {
            return Err(Invalid::new(
                "anchor",
                "must have `{hash}` once if the format has a `hash`, and not otherwise",
            ));
        }
        let Some((lead, separator)) = around_anchor(&definition.row, !anchor.is_empty()) else {
            return Err(Invalid::new(
                "row",
                "must be `{anchor}`, a separator and `{text}`, such as \"{anchor}|{text}\"",
            ));
        };
        Ok(Self {
            lead: lead.into(),
            anchor,
            separator: separator.into(),
        })
    }

    pub(crate) fn has_number(&self) -> bool {
        self.anchor.contains(&Piece::Number)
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

/// What a row has before its anchor, and between that and its text.
fn around_anchor(row: &str, has_anchor: bool) -> Option<(&str, &str)> {
    let prefix = row.strip_suffix("{text}")?;
    if prefix.contains(['\n', '\r']) {
        return None;
    }
    if !has_anchor {
        return Some((prefix, ""));
    }
    prefix
        .split_once("{anchor}")
        .filter(|(_, separator)| !separator.is_empty())
}

fn pieces(mut rest: &str) -> Result<Vec<Piece>, Invalid> {
    let mut pieces = Vec::new();
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((name, after)) = opened.split_once('}')
    {
        pieces.push(Piece::Literal(before.into()));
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
    pieces.push(Piece::Literal(rest.into()));
    pieces.retain(|piece| *piece != Piece::Literal(String::new()));
    Ok(pieces)
}
