//! Changes one argument of a call that has been written.

use hashlab_corpus::{Argument, Shape};
use serde_json::{Value, json};

use crate::call::{Call, Failure};

pub fn change_argument(call: &mut Call, argument: &Argument) -> Result<(), Failure> {
    changed(&mut call.arguments, argument)
        .ok_or(Failure::unsupported("its call has no such argument"))
}

fn changed(arguments: &mut Value, argument: &Argument) -> Option<()> {
    let (above, key) = argument.at.rsplit_once('/')?;
    let parent = arguments.pointer_mut(above)?.as_object_mut()?;
    let Some(shape) = argument.shape else {
        parent.insert(key.into(), argument.set.clone()?);
        return Some(());
    };
    let value = parent.get_mut(key)?;
    *value = match (shape, &*value) {
        (Shape::List, Value::String(text)) => json!(Vec::from_iter(text.lines())),
        (Shape::List, Value::Array(_)) => return None,
        (Shape::List, one) => json!([one]),
        (Shape::Single, Value::Array(items)) => {
            match Option::<Vec<_>>::from_iter(items.iter().map(Value::as_str)) {
                Some(lines) => json!(lines.join("\n")),
                None => items.first()?.clone(),
            }
        }
        (Shape::SingleJson, Value::Array(items)) => json!(items.first()?.to_string()),
        (Shape::ItemsJson, Value::Array(items)) => items.iter().map(Value::to_string).collect(),
        (Shape::Single | Shape::SingleJson | Shape::ItemsJson, _) => return None,
        (Shape::Json, any) => json!(any.to_string()),
        (Shape::Up | Shape::Down, _) => {
            let value = parent.shift_remove(key)?;
            let mut level = arguments.as_object_mut()?;
            if shape == Shape::Down {
                level = level
                    .values_mut()
                    .find_map(|each| each.get_mut(0)?.as_object_mut())?;
            }
            level.insert(key.into(), value);
            return Some(());
        }
    };
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_changes_its_one_argument() {
        for (at, shape, expected) in [
            (
                "/edits/0/text",
                "list",
                json!({"path": "f", "edits": [{"text": ["a", "b"]}]}),
            ),
            (
                "/edits/0/text",
                "up",
                json!({"path": "f", "edits": [{}], "text": "a\nb\n"}),
            ),
            (
                "/path",
                "down",
                json!({"edits": [{"text": "a\nb\n", "path": "f"}]}),
            ),
            (
                "/edits",
                "single",
                json!({"path": "f", "edits": {"text": "a\nb\n"}}),
            ),
            (
                "/edits",
                "json",
                json!({"path": "f", "edits": r#"[{"text":"a\nb\n"}]"#}),
            ),
            (
                "/edits",
                "single-json",
                json!({"path": "f", "edits": r#"{"text":"a\nb\n"}"#}),
            ),
            (
                "/edits",
                "items-json",
                json!({"path": "f", "edits": [r#"{"text":"a\nb\n"}"#]}),
            ),
        ] {
            let mut arguments = json!({"path": "f", "edits": [{"text": "a\nb\n"}]});
            let argument = serde_json::from_value(json!({"at": at, "shape": shape})).unwrap();
            changed(&mut arguments, &argument).unwrap();
            assert_eq!(arguments, expected);
        }
    }
}
