//! Spoils the arguments around the anchors. The manifest's templates tell which key has which part.

use hashlab_corpus::CallFault;
use serde_json::{Map, Value, json};

use crate::call::{Call, Failure};
use crate::drive::{Driver, Intent};
use crate::manifest::Quoting;

type Object = Map<String, Value>;

const STARTS: [&str; 4] = [
    "{{start",
    "{{old_text}}",
    "{{lines_above}}",
    "{{first_lines}}",
];
const ENDS: [&str; 3] = ["{{end}}", "{{end_", "{{last_lines}}"];
const PAYLOADS: [&str; 3] = ["{{lines}}", "{{text}}", "{{ended_text}}"];

/// The keys of a call, by their part.
struct Layout {
    path: Option<String>,
    list: Option<String>,
    /// The key that names the operation and holds the edit's fields, as in `{set_line: {...}}`.
    wrapper: Option<String>,
    operation: Option<String>,
    anchors: Vec<String>,
    /// The one of those that names the end of a range, and nothing else.
    end: Option<String>,
    payload: Option<String>,
}

impl Driver {
    /// Leaves the call as it is if its dialect lacks the part that the fault is in.
    pub(super) fn spoil_arguments(
        &self,
        call: &mut Call,
        intent: &Intent,
        fault: CallFault,
    ) -> Result<(), Failure> {
        if matches!(fault, CallFault::WrongPath | CallFault::GappedAnchors) {
            return Ok(());
        }
        let (Some(layout), Some(arguments)) = (self.layout(intent), call.arguments.as_object_mut())
        else {
            return Err(Failure::unsupported(
                "its edits have no keys, so this slip has no one form there",
            ));
        };
        spoil_call(arguments, &layout, fault);
        let first_edit = match &layout.list {
            Some(list) => arguments
                .get_mut(list)
                .and_then(|edits| edits.get_mut(0)?.as_object_mut()),
            None => Some(arguments),
        };
        if let Some(edit) = first_edit {
            spoil_edit(edit, &layout, fault, intent.edits[0].named().from);
        }
        Ok(())
    }

    /// None unless an edit is an object, with its anchors and its new text under keys of their own.
    fn layout(&self, intent: &Intent) -> Option<Layout> {
        if self.quoting == Quoting::Hunk {
            return None;
        }
        let first = &intent.edits[0];
        let (call, edit) = match self.lowered(intent, &self.manifest.edit, first) {
            Ok(single) if intent.edits.len() == 1 => {
                (&single.template.arguments, &single.template.arguments)
            }
            _ => {
                let batch = self.manifest.batch.as_ref()?;
                (
                    &batch.call.arguments,
                    self.lowered(intent, &batch.items, first).ok()?.template,
                )
            }
        };
        let mut fields = edit.as_object()?;
        let mut wrapper = None;
        if let [(name, Value::Object(inner))] = Vec::from_iter(fields)[..] {
            wrapper = Some(name.clone());
            fields = inner;
        }
        let is_constant = |value: &Value| {
            value
                .as_str()
                .is_some_and(|text| !text.is_empty() && !text.contains("{{"))
        };
        let starts = keys_with(fields, &STARTS);
        let layout = Layout {
            path: keys_with(call.as_object()?, &["{{path}}"]).pop(),
            list: keys_with(call.as_object()?, &["{{edits}}"]).pop(),
            wrapper,
            operation: fields
                .iter()
                .find(|(_, value)| is_constant(value))
                .map(|(key, _)| key.clone()),
            anchors: keys_with(fields, &[&STARTS[..], &ENDS].concat()),
            end: keys_with(fields, &ENDS)
                .into_iter()
                .find(|key| !starts.contains(key)),
            payload: keys_with(fields, &PAYLOADS).pop(),
        };
        let shares_a_key = layout
            .payload
            .as_ref()
            .is_some_and(|key| layout.anchors.contains(key));
        (!shares_a_key).then_some(layout)
    }
}

fn keys_with(template: &Object, placeholders: &[&str]) -> Vec<String> {
    let mut keys = Vec::new();
    for (key, value) in template {
        let text = value.to_string();
        if placeholders
            .iter()
            .any(|placeholder| text.contains(placeholder))
        {
            keys.push(key.clone());
        }
    }
    keys
}

fn take(object: &mut Object, key: &Option<String>) -> Option<(String, Value)> {
    let key = key.clone()?;
    let value = object.shift_remove(&key)?;
    Some((key, value))
}

/// The faults outside any one edit.
fn spoil_call(arguments: &mut Object, layout: &Layout, fault: CallFault) -> Option<()> {
    match fault {
        CallFault::NoPath => drop(take(arguments, &layout.path)),
        CallFault::NoEdits => arguments.retain(|key, _| Some(key) == layout.path.as_ref()),
        _ => {}
    }
    let list = layout.list.as_ref()?;
    let mut edits = arguments.get(list)?.as_array()?.clone();
    match fault {
        CallFault::EmptyEdits => edits.clear(),
        CallFault::StrayItem => edits.push(json!({"remark": "that is all"})),
        CallFault::PathInEdit => {
            let (key, path) = take(arguments, &layout.path)?;
            edits.iter_mut().for_each(|edit| edit[&key] = path.clone());
        }
        // Without wrappers, the keys of one edit would simply take the place of the other's.
        CallFault::MergedEdits if layout.wrapper.is_some() => {
            edits = vec![
                edits
                    .iter()
                    .filter_map(Value::as_object)
                    .flatten()
                    .map(|(key, value)| (key.clone(), value.clone()))
                    .collect(),
            ];
        }
        CallFault::PayloadOutside if layout.wrapper.is_none() => {
            let (key, payload) = take(edits[0].as_object_mut()?, &layout.payload)?;
            arguments.insert(key, payload);
        }
        _ => {}
    }
    arguments[list] = match as_broken_text(&edits, fault) {
        Some(text) => text.into(),
        None => edits.into(),
    };
    Some(())
}

/// None unless the fault is one of a list that is sent as a string.
fn as_broken_text(edits: &[Value], fault: CallFault) -> Option<String> {
    let mut items: Vec<_> = edits.iter().map(Value::to_string).collect();
    let (last, others) = items.split_last_mut()?;
    let mut end = "]";
    match fault {
        CallFault::EditsAsString => {}
        CallFault::UnclosedEdit => last.truncate(last.len() - 1),
        CallFault::UnclosedEdits if others.is_empty() => last.truncate(last.len() - 1),
        CallFault::UnclosedEdits => others
            .iter_mut()
            .for_each(|item| item.truncate(item.len() - 1)),
        CallFault::UnclosedList => end = "",
        CallFault::StrayTail => end = "]\n</edits>",
        CallFault::StrayBracket => last.insert(last.len() - 1, ']'),
        CallFault::LostQuote => {
            let opening = last.find(":\"").or(last.find("[\""))? + 1;
            last.remove(opening);
        }
        _ => return None,
    }
    Some(format!("[{}{end}", items.join(",")))
}

/// The faults inside an edit, whose first line has this number.
fn spoil_edit(edit: &mut Object, layout: &Layout, fault: CallFault, number: usize) -> Option<()> {
    let Some(wrapper) = &layout.wrapper else {
        return spoil_fields(edit, layout, fault, number);
    };
    let fields = edit.get_mut(wrapper)?.as_object_mut()?;
    match fault {
        CallFault::NoOperation => *edit = fields.clone(),
        CallFault::PayloadOutside => {
            let (key, payload) = take(fields, &layout.payload)?;
            edit.insert(key, payload);
        }
        _ => spoil_fields(fields, layout, fault, number)?,
    }
    Some(())
}

fn spoil_fields(
    fields: &mut Object,
    layout: &Layout,
    fault: CallFault,
    number: usize,
) -> Option<()> {
    let anchor_key = layout
        .anchors
        .iter()
        .find(|&key| fields.contains_key(key))
        .cloned();
    let anchor = fields.get(anchor_key.as_ref()?)?.clone();
    let mut likely_keys = ["before", "after", "position"].into_iter();
    let unused_key = likely_keys.find(|&key| !fields.contains_key(key))?;
    match fault {
        CallFault::NoPayload => drop(take(fields, &layout.payload)),
        CallFault::NoAnchor => fields.retain(|key, _| !layout.anchors.contains(key)),
        CallFault::NoEnd => drop(take(fields, &layout.end)),
        CallFault::NoOperation => drop(take(fields, &layout.operation)),
        CallFault::Note => drop(fields.insert("remark".into(), json!("this is the fix"))),
        CallFault::NullKey => drop(fields.insert(unused_key.into(), Value::Null)),
        CallFault::SecondAnchor => drop(fields.insert(unused_key.into(), anchor)),
        CallFault::AnchorAsString => fields[anchor_key.as_ref()?] = anchor.get(0)?.clone(),
        CallFault::LinesAsString => {
            let payload = fields.get_mut(layout.payload.as_ref()?)?;
            let lines: Vec<_> = payload
                .as_array()?
                .iter()
                .filter_map(Value::as_str)
                .collect();
            *payload = lines.join("\n").into();
        }
        CallFault::ForeignAnchorKey => {
            let (key, _) = take(fields, &anchor_key)?;
            let other_key = if key == "anchor" {
                "start_anchor"
            } else {
                "anchor"
            };
            fields.insert(other_key.into(), anchor);
        }
        CallFault::SyntaxInOperation | CallFault::AnchorInOperation => {
            let operation = fields.get_mut(layout.operation.as_ref()?)?;
            let run_on = format!("{}\",\"{}\":", operation.as_str()?, anchor_key?);
            if fault == CallFault::AnchorInOperation {
                *operation = format!("{run_on}{anchor}").into();
            } else {
                *operation = run_on.into();
                fields.retain(|key, _| !layout.anchors.contains(key));
            }
        }
        CallFault::QuotedKey => {
            let (key, payload) = take(fields, &layout.payload)?;
            fields.insert(format!("\"{key}\""), payload);
        }
        CallFault::InventedKeys => {
            let (_, payload) = take(fields, &layout.payload).unwrap_or_default();
            fields.retain(|key, _| Some(key) == layout.path.as_ref());
            fields.extend([
                ("row".into(), json!(number)),
                ("column".into(), json!(1)),
                ("value".into(), payload),
            ]);
        }
        _ => {}
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_key_takes_the_place_of_none_of_the_tools_own() {
        let mut edit = json!({"before": "old", "after": "new"});
        let layout = Layout {
            path: None,
            list: None,
            wrapper: None,
            operation: None,
            anchors: vec!["before".into()],
            end: None,
            payload: Some("after".into()),
        };
        spoil_fields(
            edit.as_object_mut().unwrap(),
            &layout,
            CallFault::SecondAnchor,
            1,
        );
        assert_eq!(
            edit,
            json!({"before": "old", "after": "new", "position": "old"})
        );
    }
}
