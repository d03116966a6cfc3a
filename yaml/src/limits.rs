//! Refuses YAML that would take too long or too much memory to load.
//! Aliases may expand to 64 MiB, or to 100 for each item.

use std::cell::Cell;
use std::fmt;

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor,
};

/// The largest YAML file that is read, unless its reader states another limit.
pub const MAX_BYTES: usize = 4 << 20;
/// The scanner's time grows with the square of the open brackets, before the parser's own limit of 128 levels applies.
const MAX_OPEN_BRACKETS: usize = 1000;
const MAX_EXPANDED_BYTES: usize = 64 << 20;
const BYTES_PER_NODE: usize = 32;

pub(crate) fn check_size(bytes: usize, max_bytes: usize) -> Result<(), String> {
    if bytes > max_bytes {
        Err(format!("larger than the limit of {} MiB", max_bytes >> 20))
    } else {
        Ok(())
    }
}

pub(crate) fn check(text: &str, max_bytes: usize) -> Result<(), String> {
    check_size(text.len(), max_bytes)?;
    let mut open = 0usize;
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
        if open > MAX_OPEN_BRACKETS {
            return Err(format!(
                "nested too deeply: more than {MAX_OPEN_BRACKETS} brackets are open"
            ));
        }
    }
    if text.contains('&') && text.contains('*') {
        let size = Cell::new(0);
        // Other faults are left to the real parse, which knows the expected type.
        let _ = Measure(&size).deserialize(serde_yaml::Deserializer::from_str(text));
        if size.get() > MAX_EXPANDED_BYTES {
            return Err(format!(
                "its aliases expand past the limit of {} MiB",
                MAX_EXPANDED_BYTES >> 20
            ));
        }
    }
    Ok(())
}

/// The parser has two limits of its own, and its messages do not say what they are.
pub(crate) fn explain(message: &str) -> String {
    message
        .replace(
            "recursion limit exceeded",
            "nested deeper than the limit of 128 levels",
        )
        .replace(
            "repetition limit exceeded",
            "its aliases expand past the limit of 100 for each item in the file",
        )
}

/// Adds up the size of a document with its aliases expanded, and stores none of it.
#[derive(Clone, Copy)]
struct Measure<'a>(&'a Cell<usize>);

impl Measure<'_> {
    fn add<E: Error>(self, bytes: usize) -> Result<(), E> {
        self.0.set(self.0.get() + bytes);
        if self.0.get() > MAX_EXPANDED_BYTES {
            Err(E::custom("too large"))
        } else {
            Ok(())
        }
    }
}

impl<'de> DeserializeSeed<'de> for Measure<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.add(BYTES_PER_NODE)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! ignore_scalars {
    ($($method:ident($type:ty)),*) => {
        $(fn $method<E: Error>(self, _: $type) -> Result<(), E> {
            Ok(())
        })*
    };
}

impl<'de> Visitor<'de> for Measure<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    ignore_scalars!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.add(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while map.next_entry_seed(self, self)?.is_some() {}
        Ok(())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        let ((), content) = tagged.variant_seed(self)?;
        content.newtype_variant_seed(self)
    }
}
