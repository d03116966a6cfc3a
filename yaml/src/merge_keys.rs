//! Applies `<<:` keys, which the parser would take for any other.
//!
//! A parsed tree has already made `1.10` the number 1.1, though the field that it goes into may want text. So the
//! merged tree is written out again, with each such scalar spelled as it was.

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_yaml::value::{Tag, TaggedValue};
use serde_yaml::{Mapping, Value};

use crate::quoting::quoted;

const UNQUOTED: &str = "unquoted";

/// The same document on one line, with no merge keys. None if it has none.
pub(crate) fn applied(text: &str) -> Option<String> {
    // In quotes it is an ordinary key, but the parsed value no longer shows those.
    if !text.contains("<<:") && !text.contains("<< :") {
        return None;
    }
    let typed: Value = serde_yaml::from_str(text).ok()?;
    let plain = AsSpelled(&typed)
        .deserialize(serde_yaml::Deserializer::from_str(text))
        .ok()?;
    let mut merged = plain.clone();
    // A mapping that is merged in may have a merge key of its own.
    loop {
        let before = merged.clone();
        merged.apply_merge().ok()?;
        if merged == before {
            return (merged != plain).then(|| on_one_line(&merged));
        }
    }
}

fn on_one_line(value: &Value) -> String {
    match value {
        Value::String(text) => quoted(text),
        Value::Sequence(items) => format!(
            "[{}]",
            Vec::from_iter(items.iter().map(on_one_line)).join(", ")
        ),
        Value::Mapping(fields) => {
            let field = |(key, value)| format!("? {} : {}", on_one_line(key), on_one_line(value));
            format!(
                "{{{}}}",
                Vec::from_iter(fields.iter().map(field)).join(", ")
            )
        }
        Value::Tagged(tagged) if tagged.tag == UNQUOTED => {
            tagged.value.as_str().unwrap_or_default().to_owned()
        }
        Value::Tagged(tagged) => format!("{} {}", tagged.tag, on_one_line(&tagged.value)),
        Value::Bool(truth) => truth.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Null => "null".into(),
    }
}

/// Reads a value whose shape is known from a first pass.
struct AsSpelled<'a>(&'a Value);

impl<'de> DeserializeSeed<'de> for AsSpelled<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        match self.0 {
            Value::Sequence(_) => deserializer.deserialize_seq(self),
            Value::Mapping(_) => deserializer.deserialize_map(self),
            Value::String(_) | Value::Tagged(_) => Value::deserialize(deserializer),
            Value::Null | Value::Bool(_) | Value::Number(_) => {
                let spelling = String::deserialize(deserializer)?;
                if spelling.is_empty() {
                    return Ok(Value::Null);
                }
                Ok(Value::Tagged(Box::new(TaggedValue {
                    tag: Tag::new(UNQUOTED),
                    value: spelling.into(),
                })))
            }
        }
    }
}

impl<'de> Visitor<'de> for AsSpelled<'_> {
    type Value = Value;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("what the first pass found")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut spelled = Vec::new();
        for shape in self.0.as_sequence().into_iter().flatten() {
            spelled.extend(items.next_element_seed(AsSpelled(shape))?);
        }
        Ok(spelled.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut spelled = Mapping::new();
        for (key, value) in self.0.as_mapping().into_iter().flatten() {
            let field = fields.next_entry_seed(AsSpelled(key), AsSpelled(value))?;
            let (key, value) = field.ok_or_else(|| A::Error::custom("a key is missing"))?;
            spelled.insert(key, value);
        }
        Ok(spelled.into())
    }
}
