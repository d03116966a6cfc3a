//! Finds the line of a value. The parser tells positions only in errors, so this walks to the value and fails there.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

const FOUND: &str = "the value that was sought";

pub(crate) fn line_of(text: &str, path: &str) -> Option<usize> {
    let path: Vec<_> = path.split('.').collect();
    let error = Walk(&path)
        .deserialize(serde_yaml::Deserializer::from_str(text))
        .err()?;
    if !error.to_string().contains(FOUND) {
        return None;
    }
    error.location().map(|at| at.line())
}

/// Goes down the keys and list positions that are left of a path.
struct Walk<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(if self.0.is_empty() {
            FOUND
        } else {
            "a mapping or a list"
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let (key, rest) = self
            .0
            .split_first()
            .ok_or_else(|| A::Error::custom(FOUND))?;
        while let Some(matches) = map.next_key_seed(Key {
            sought: key,
            last: rest.is_empty(),
        })? {
            if matches {
                return map.next_value_seed(Walk(rest));
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let (position, rest) = self
            .0
            .split_first()
            .ok_or_else(|| A::Error::custom(FOUND))?;
        for _ in 0..position.parse::<usize>().map_err(A::Error::custom)? {
            list.next_element::<IgnoredAny>()?
                .ok_or_else(|| A::Error::custom("the list is shorter"))?;
        }
        list.next_element_seed(Walk(rest)).map(drop)
    }
}

/// Fails at the last key itself, since its value may start on a later line.
struct Key<'a> {
    sought: &'a str,
    last: bool,
}

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<bool, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = bool;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<bool, E> {
        if key == self.sought && self.last {
            Err(E::custom(FOUND))
        } else {
            Ok(key == self.sought)
        }
    }
}
