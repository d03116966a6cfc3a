//! Proposes values for the arguments that carry no path, anchor or new text: operations, tokens, flags and remarks.

use serde_json::{Value, json};

use super::guess::{Fill, Wanted};
use super::roles::{AGREES, DISAGREES, IS_DESCRIBED, SAYS_NOTHING};
use super::schema::{Kind, Slot};
use super::tools::Offered;
use super::words::{
    AFTER, ANCHOR, BEFORE, COUNT, DELETE, END, EXPECTED, GOES_AHEAD, HOLDS_BACK, INSERT, NEWLINE,
    OFFSET, OLD_TEXT, OPERATION, OTHER_WORK, PATH, PAYLOAD, RANGE, REMARK, REPLACE, START, TOKEN,
    Words,
};

/// What may go into a slot that has no role, each with its cost. `None` leaves it out.
pub(super) fn options_for(
    slot: &Slot,
    tool: &Offered,
    wanted: &Wanted,
) -> Vec<(Option<Value>, u32)> {
    let mut options = Vec::new();
    let choices = choices_for(slot, tool);
    let cost_of = |choice: &Value| wanted.purpose.cost(&meaning(slot, choice));
    let has_a_choice_that_agrees = choices.iter().any(|choice| cost_of(choice) == AGREES);
    if !slot.is_required {
        options.push((None, u32::from(has_a_choice_that_agrees)));
    }
    for choice in &choices {
        let words = meaning(slot, choice);
        // Such as `move_range` and `delete_file`.
        let does_other_work = words.has(OTHER_WORK) || (words.has(PATH) && words.has(DELETE));
        let is_another_mode =
            cost_of(choice) == DISAGREES || (has_a_choice_that_agrees && cost_of(choice) != AGREES);
        if does_other_work || (!wanted.purpose.is_an_edit() && is_another_mode) {
            continue;
        }
        let is_the_only_one = slot.is_required && choices.len() == 1;
        let cost = match cost_of(choice) {
            SAYS_NOTHING if is_the_only_one || slot.default.as_ref() == Some(choice) => 1,
            SAYS_NOTHING if slot.is_required && !has_a_choice_that_agrees => 1,
            cost => cost,
        };
        options.push((Some(choice.clone()), cost));
    }
    if slot.takes(Kind::Text) && !slot.names_a_path() && (slot.is_required || slot.name.has(TOKEN))
    {
        for token in wanted.tokens {
            let cost = u32::from(!token.label.shares_a_word_with(&slot.name))
                + u32::from(!slot.name.has(TOKEN))
                + if slot.is_required {
                    AGREES
                } else {
                    SAYS_NOTHING
                };
            options.push((Some(token.placeholder()), cost));
        }
    }
    if wanted.purpose.is_an_edit() {
        options.extend(value_that_lets_it_write(slot).map(|value| (Some(value), IS_DESCRIBED)));
        if slot.is_required && slot.takes(Kind::Text) && slot.name.has(EXPECTED) {
            let text = if slot.name.has(END) {
                "{{end_text}}"
            } else {
                "{{start_text}}"
            };
            options.push((Some(json!(text)), IS_DESCRIBED));
        }
    }
    if slot.is_required && slot.choices.is_empty() {
        options.extend(filler(slot).map(|(value, cost)| (Some(value), cost)));
    }

    // A token or a remark that has worked is kept. What says the operation is not.
    if let Some(Some(Fill::Fixed(earlier))) = wanted.earlier_fill(slot)
        && choices.is_empty()
    {
        return vec![(Some(earlier.clone()), AGREES)];
    }
    options
}

/// For a tool that only previews an edit unless it is told otherwise.
fn value_that_lets_it_write(slot: &Slot) -> Option<Value> {
    if !slot.takes(Kind::Boolean) {
        None
    } else if slot.name.has(HOLDS_BACK) {
        Some(json!(false))
    } else {
        slot.name.has(GOES_AHEAD).then_some(json!(true))
    }
}

/// The values that might say what a call is to do.
fn choices_for(slot: &Slot, tool: &Offered) -> Vec<Value> {
    const MOST_QUOTED: usize = 12;
    if !slot.choices.is_empty() {
        return slot.choices.clone();
    }
    if slot.takes(Kind::Boolean)
        && slot.name.has_any(&[AFTER, BEFORE, INSERT])
        && !slot.name.has(NEWLINE)
    {
        return vec![json!(true)];
    }
    if !slot.takes(Kind::Text) || !slot.name.has(OPERATION) {
        return Vec::new();
    }
    // A free string, whose values are told in prose.
    let prose = format!("{} {}", slot.description, tool.info.description);
    let terms = prose.split(|each: char| !each.is_alphanumeric() && each != '_' && each != '-');
    let terms = terms
        .filter(|term| !term.starts_with(char::is_uppercase) || !term.contains(char::is_lowercase));
    let usual = ["replace", "insert_after", "insert_before", "delete"];
    let mut choices = Vec::new();
    for term in terms.chain(usual) {
        let names_an_edit = Words::of(term).has_any(&[REPLACE, DELETE, INSERT, AFTER, BEFORE]);
        if names_an_edit && !choices.contains(&json!(term)) && choices.len() < MOST_QUOTED {
            choices.push(json!(term));
        }
    }
    choices
}

/// A flag means its own name.
pub(super) fn meaning(slot: &Slot, value: &Value) -> Words {
    match value {
        Value::Bool(true) => slot.name.clone(),
        other => Words::of(other.as_str().unwrap_or_default()),
    }
}

/// A harmless value for a required slot that nothing explains, and its cost.
fn filler(slot: &Slot) -> Option<(Value, u32)> {
    const WHOLE_FILE: u32 = 100_000;
    if let Some(default) = &slot.default {
        Some((default.clone(), AGREES))
    } else if slot.takes(Kind::Null) {
        Some((Value::Null, 1))
    } else if slot.takes(Kind::Boolean) {
        Some((json!(false), AGREES))
    } else if slot.takes(Kind::Text) && slot.name.has(REMARK) {
        Some((json!("edit the file"), AGREES))
    } else if slot.takes(Kind::Number) {
        let number = if slot.name.has_any(&[END, COUNT]) {
            WHOLE_FILE
        } else {
            u32::from(!slot.name.has(OFFSET))
        };
        Some((json!(number), DISAGREES))
    } else if slot.takes(Kind::Text)
        && !slot
            .name
            .has_any(&[PATH, PAYLOAD, OLD_TEXT, ANCHOR, START, END, RANGE])
    {
        Some((json!("edit the file"), DISAGREES))
    } else {
        None
    }
}
