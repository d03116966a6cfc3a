//! Each argument of the plain edit, in each wrong shape and on the wrong level.

use hashlab_corpus::{Argument, Case, Shape};
use hashlab_subject::manifest::CallTemplate;
use serde_json::{Value, json};

use super::plain::{as_a_name, plain_case};
use crate::init::mapping::{ENDED, JOINED, LISTED};
use crate::init::tools::Job;

pub(super) fn cases(call: &CallTemplate) -> Vec<Case> {
    let top = call.arguments.as_object().into_iter().flatten();
    let has_items = top.clone().any(|(_, value)| value[0].is_object());
    let mut cases = Vec::new();
    for (key, value) in top {
        let level = (has_items && !value[0].is_object()).then_some(Shape::Down);
        cases.extend(cases_of(&format!("/{key}"), value, level));
        for (inner, value) in value[0].as_object().into_iter().flatten() {
            cases.extend(cases_of(
                &format!("/{key}/0/{inner}"),
                value,
                Some(Shape::Up),
            ));
        }
    }
    cases
}

fn cases_of(at: &str, template: &Value, level: Option<Shape>) -> Vec<Case> {
    let is_a_list = template.is_array() || template == LISTED;
    let is_the_new_text = [LISTED, JOINED, ENDED].iter().any(|each| template == each);
    let mut shapes = vec![if is_a_list {
        Shape::Single
    } else {
        Shape::List
    }];
    // A string of JSON is sound new text for a tool that takes either a list or a text.
    shapes.extend((is_a_list && !is_the_new_text).then_some(Shape::Json));
    let is_the_list_of_edits = template[0].is_object();
    if is_the_list_of_edits {
        shapes.extend([Shape::SingleJson, Shape::ItemsJson]);
    }
    shapes.extend(level);
    let case_of = |shape: Shape| {
        let argument = Argument {
            at: at.into(),
            set: None,
            shape: Some(shape),
        };
        let mut case = plain_case(Job::Edit, Some(argument));
        case.id = format!(
            "shape/{}/{}",
            as_a_name(at),
            as_a_name(&json!(shape).to_string())
        );
        case.class = "wrong-shape".into();
        case.about = "One argument has the wrong shape, or is on the wrong level.".into();
        // Lines mean the same as a list and as a text, and one edit means the same however it is wrapped.
        let has_one_meaning = is_the_list_of_edits
            || (is_the_new_text && matches!(shape, Shape::List | Shape::Single));
        case.requirement = Some(
            if has_one_meaning {
                "mends-calls"
            } else {
                "no-guessing"
            }
            .into(),
        );
        case
    };
    shapes.into_iter().map(case_of).collect()
}
