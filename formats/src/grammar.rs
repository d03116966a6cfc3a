//! Reads anchors from the strings that a model sends.

use std::num::IntErrorKind;

use hashlab_yaml::Invalid;
use regex::{Captures, Regex};

use crate::template::Template;
use crate::whitespace::Whitespace;

/// A parsed anchor.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Anchor {
    /// The line number as written, so possibly zero, negative or past the end. Zero if the format has none.
    pub number: i64,
    /// The hash, which is empty in a format that has none.
    pub hash: String,
    /// The line's text, if the anchor quotes it.
    pub text: Option<String>,
}

impl Anchor {
    /// The anchor of the line at `index`.
    pub fn new(index: usize, hash: String, text: Option<String>) -> Self {
        Self {
            number: index as i64 + 1,
            hash,
            text,
        }
    }

    /// The index of the line that the number names, if it is positive.
    pub fn index(&self) -> Option<usize> {
        usize::try_from(self.number).ok()?.checked_sub(1)
    }
}

/// An anchor at the start of a string, allowing stray spaces and either letter case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct LooseAnchor<'a> {
    /// The digits as written.
    pub number: &'a str,
    /// The hash as written.
    pub hash: &'a str,
    /// All that follows the anchor.
    pub tail: &'a str,
}

#[derive(Debug, Clone)]
pub(crate) struct Grammar {
    own: Vec<Regex>,
    exact: Regex,
    loose: Regex,
    pub(crate) hash: Regex,
    pub(crate) row_pattern: String,
}

impl Grammar {
    pub(crate) fn new(
        own: &[String],
        template: &Template,
        hash: &str,
        width: usize,
    ) -> Result<Self, Invalid> {
        let space = Whitespace::Javascript.pattern();
        let compile = |key: &str, pattern: &str| {
            Regex::new(pattern).map_err(|error| Invalid::new(key, error.to_string()))
        };
        let own = own.iter().enumerate().map(|(position, pattern)| {
            let key = format!("grammar.{position}");
            let pattern = pattern
                .replace("%width", &width.to_string())
                .replace("%space", space)
                .replace("%hash", hash);
            let regex = compile(&key, &pattern)?;
            let has_number = regex.capture_names().any(|name| name == Some("number"));
            if !has_number && template.has_number() {
                return Err(Invalid::new(key, "needs a group called `number`"));
            }
            Ok(regex)
        });
        let anchor = template.pattern(hash, "");
        let lead = regex::escape(&template.lead);
        let separator = regex::escape(&template.separator);
        let hash_in_any_case = if hash.is_ascii() {
            format!("(?i-u:{hash})")
        } else {
            hash.to_owned()
        };
        let loose = template.pattern(&hash_in_any_case, &format!("{space}*"));
        Ok(Self {
            own: own.collect::<Result<_, _>>()?,
            exact: compile(
                "anchor",
                &format!("^{anchor}(?:{separator}(?<text>[^\n]*))?$"),
            )?,
            loose: compile("anchor", &format!("^{space}*{loose}"))?,
            hash: compile("hash", &format!("^(?:{hash})"))?,
            row_pattern: format!("^{lead}(?<anchor>{anchor}){separator}(?<text>.*)$"),
        })
    }

    pub(crate) fn parse(&self, text: &str) -> Option<Anchor> {
        if self.own.is_empty() {
            return self
                .parse_exact(text)
                .filter(|anchor| anchor.text.is_none());
        }
        anchor_of(&self.own.iter().find_map(|regex| regex.captures(text))?)
    }

    pub(crate) fn parse_row(&self, text: &str) -> Option<Anchor> {
        let reads_rows = self
            .own
            .iter()
            .any(|regex| regex.capture_names().any(|name| name == Some("text")));
        let anchor = if reads_rows {
            self.parse(text)
        } else {
            self.parse_exact(text.trim_start())
        };
        anchor.filter(|anchor| anchor.text.is_some())
    }

    pub(crate) fn parse_exact(&self, text: &str) -> Option<Anchor> {
        anchor_of(&self.exact.captures(text)?)
    }

    pub(crate) fn parse_loose<'a>(&self, text: &'a str) -> Option<LooseAnchor<'a>> {
        let found = self.loose.captures(text)?;
        let hash = found.name("hash").map_or("", |hash| hash.as_str());
        Some(LooseAnchor {
            number: found.name("number")?.as_str(),
            hash,
            tail: &text[found.get(0)?.end()..],
        })
    }
}

fn anchor_of(found: &Captures) -> Option<Anchor> {
    let digits = match (found.name("number"), found.name("hash")) {
        (Some(number), _) => number.as_str(),
        (None, Some(_)) => "0",
        (None, None) => return None,
    };
    let number = match digits.parse::<i64>() {
        Ok(number) => number,
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => i64::MAX,
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => i64::MIN,
        Err(_) => return None,
    };
    let group = |name| found.name(name).map(|group| group.as_str().to_owned());
    Some(Anchor {
        number,
        hash: group("hash").unwrap_or_default(),
        text: group("text"),
    })
}
