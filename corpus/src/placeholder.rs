//! Placeholders in a literal call, which stand for what the subject itself showed.

use serde_json::Value;

/// One `{{...}}` in a literal call. Anything else in double braces is plain text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placeholder {
    /// `{{anchor N}}`: the anchor of line N.
    Anchor(usize),
    /// `{{hash N}}`: its hash alone.
    Hash(usize),
    /// `{{miscased-hash N}}`: its hash, with the case of the last letter changed.
    MiscasedHash(usize),
    /// `{{line N}}`: its whole row.
    Line(usize),
    /// `{{file_hash}}`: the hash of the whole file.
    FileHash,
    /// `{{braces}}`: two opening braces, for text that would otherwise read as a placeholder.
    Braces,
}

impl Placeholder {
    fn parse(inside: &str) -> Option<Self> {
        let (name, number) = match inside.trim() {
            "file_hash" => return Some(Self::FileHash),
            "braces" => return Some(Self::Braces),
            other => other.split_once(' ')?,
        };
        let number = number.trim().parse().ok()?;
        match name {
            "anchor" => Some(Self::Anchor(number)),
            "hash" => Some(Self::Hash(number)),
            "miscased-hash" => Some(Self::MiscasedHash(number)),
            "line" => Some(Self::Line(number)),
            _ => None,
        }
    }

    /// The placeholder that `text` starts with, and the text after it.
    fn split_off(text: &str) -> Option<(Self, &str)> {
        let opened = text.strip_prefix("{{")?;
        let close = opened[..opened.floor_char_boundary(LONGEST)].find("}}")?;
        Some((
            Self::parse(&opened[..close])?,
            &opened[close + "}}".len()..],
        ))
    }

    /// The line that it names.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Anchor(number)
            | Self::Hash(number)
            | Self::MiscasedHash(number)
            | Self::Line(number) => Some(number),
            Self::FileHash | Self::Braces => None,
        }
    }
}

/// The longest text between braces that can be a placeholder.
const LONGEST: usize = 48;

/// `text` with each placeholder replaced by its `value`.
pub fn fill_placeholders<E>(
    mut text: &str,
    value: &mut impl FnMut(Placeholder) -> Result<String, E>,
) -> Result<String, E> {
    let mut filled = String::new();
    while let Some(open) = text.find("{{") {
        filled += &text[..open];
        match Placeholder::split_off(&text[open..]) {
            Some((Placeholder::Braces, rest)) => {
                filled += "{{";
                text = rest;
            }
            Some((placeholder, rest)) => {
                filled += &value(placeholder)?;
                text = rest;
            }
            // The second brace may still open one, as in `{{{anchor 1}}`.
            None => {
                filled.push('{');
                text = &text[open + 1..];
            }
        }
    }
    Ok(filled + text)
}

/// `value` with every string in it, but not the keys, passed through `map`.
pub fn map_strings<E>(
    value: &Value,
    map: &mut impl FnMut(&str) -> Result<String, E>,
) -> Result<Value, E> {
    Ok(match value {
        Value::String(text) => map(text)?.into(),
        Value::Array(items) => items
            .iter()
            .map(|item| map_strings(item, map))
            .collect::<Result<_, _>>()?,
        Value::Object(fields) => Value::Object(
            fields
                .iter()
                .map(|(key, item)| Ok((key.clone(), map_strings(item, map)?)))
                .collect::<Result<_, _>>()?,
        ),
        other => other.clone(),
    })
}
