//! The optional arguments and the values of enums that a schema allows and no call of the manifest sends.

use hashlab_corpus::{Argument, Case};
use hashlab_subject::manifest::CallTemplate;
use serde_json::{Value, json};

use super::plain::{as_a_name, plain_case, pointer_to};
use crate::init::schema::{Kind, Slot, Step as Key};
use crate::init::tools::{Job, Offered};
use crate::init::words::{DELETE, FORMAT, OTHER_WORK, PATH, REMARK, UNDO, WRITE, Words};

/// Each place in the call that can take another value, with that value. `known` are the calls that are made anyway.
pub(super) fn of(
    job: Job,
    tool: &Offered,
    call: &CallTemplate,
    known: &[CallTemplate],
) -> Vec<(Vec<Key>, Value)> {
    let has = |pointer: &str| call.arguments.pointer(pointer).is_some();
    let is_filled = |slot: &&Slot| has(&pointer_to(&slot.place));
    let lacks = |slot: &&Slot| slot.is_required && !is_filled(slot);
    // Of a union, only the branch that the call is in has a say.
    let forms = tool
        .forms
        .iter()
        .filter(|form| !form.slots.iter().any(|slot| lacks(&slot)));
    let Some(form) = forms.max_by_key(|form| form.slots.iter().filter(is_filled).count()) else {
        return Vec::new();
    };
    let mut options = Vec::new();
    for slot in &form.slots {
        let pointer = pointer_to(&slot.place);
        let Some((Key::Key(_), above)) = slot.place.split_last() else {
            continue;
        };
        let mut values = values_of(job, slot);
        // Where the call has a value, only another of an enum is still a sound call.
        values.retain(|value| !has(&pointer) || slot.choices.contains(value));
        let is_sent = |value: &Value| {
            let mut calls = known.iter().filter(|other| other.tool == call.tool);
            calls.any(|other| other.arguments.pointer(&pointer) == Some(value))
        };
        if has(&pointer_to(above)) {
            let new = values.into_iter().filter(|value| !is_sent(value));
            options.extend(new.map(|value| (slot.place.clone(), value)));
        }
    }
    options
}

/// A made-up text or number could name other lines, another file or a command. So only what the schema itself lists is
/// sent, and nothing whose words ask for more than the job.
fn values_of(job: Job, slot: &Slot) -> Vec<Value> {
    if slot.name.has(OTHER_WORK) && !slot.name.has(FORMAT) {
        return Vec::new();
    }
    let mut values = slot.choices.clone();
    values.retain(|choice| {
        let words = Words::of(choice.as_str().unwrap_or_default());
        let is_of_a_whole_file =
            words.has_any(&[WRITE, UNDO]) || (words.has(DELETE) && words.has(PATH));
        // One tool may do every job, as such a value says.
        let may_change_the_job = job != Job::Edit && slot.is_required;
        !words.has(OTHER_WORK) && !is_of_a_whole_file && !may_change_the_job && !choice.is_array()
    });
    if slot.takes(Kind::Boolean) {
        values.extend([json!(false), json!(true)]);
    } else if slot.takes(Kind::Text) && slot.name.has(REMARK) {
        values.push(json!("a remark"));
    } else if values.is_empty() {
        values.extend(slot.default.clone());
    }
    values
}

pub(super) fn case(job: Job, place: &[Key], value: Value) -> Case {
    let at = pointer_to(place);
    let id = format!(
        "option/{}/{}/{}",
        job.name(),
        as_a_name(&at),
        as_a_name(&value.to_string())
    );
    let argument = Argument {
        at,
        set: Some(value),
        shape: None,
    };
    let mut case = plain_case(job, Some(argument));
    case.id = id.trim_end_matches('/').into();
    case.class = "option".into();
    case.requirement = Some(
        if case.steps[1].has_an_unknown_option() {
            "optional-arguments"
        } else {
            "listed-forms"
        }
        .into(),
    );
    case.about = "The call has a value that its schema allows.".into();
    case
}
