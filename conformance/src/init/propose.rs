//! Proposes which value goes into which argument, from the names and types in a schema.
//!
//! Every guess has a cost, which is low where a name agrees with it. The cheapest are tried first.

use super::fillers::{meaning, options_for};
use super::guess::{Fill, Guess, Wanted};
use super::roles::{AGREES, DISAGREES, Role, SAYS_NOTHING};
use super::schema::{Form, Slot};
use super::tools::Offered;

/// How many partial guesses are kept for one form.
const BEAM: usize = 200;

/// The ways to give these tools all that is wanted, cheapest first.
pub(super) fn guesses<'a>(tools: &[&'a Offered], wanted: &Wanted) -> Vec<Guess<'a>> {
    let mut all = Vec::new();
    for &tool in tools {
        for form in &tool.forms {
            all.extend(guesses_for(tool, form, wanted));
        }
    }
    all.sort_by_key(|guess| guess.cost);
    all
}

fn guesses_for<'a>(tool: &'a Offered, form: &'a Form, wanted: &Wanted) -> Vec<Guess<'a>> {
    // In a union of keys, as in a tool's name, the key says what the edit is.
    let titles = form
        .slots
        .iter()
        .map(|slot| &slot.parents)
        .chain([&tool.name]);
    let title_costs: Vec<_> = titles.map(|title| wanted.purpose.cost(title)).collect();
    let is_named = title_costs.contains(&AGREES);
    let is_for_another_purpose = !is_named && title_costs.contains(&DISAGREES);
    // A call that takes a list of edits can be asked more, and one tool is likelier to do it all than several.
    let takes_one_edit = wanted.purpose.is_an_edit() && form.list.is_none();
    let is_another_tool = wanted
        .precedent
        .is_some_and(|earlier| earlier.tool.info.name != tool.info.name);
    let doubt = u32::from(takes_one_edit) + u32::from(is_another_tool);
    let mut beam = vec![Guess {
        tool,
        form,
        fills: vec![None; form.slots.len()],
        cost: doubt
            + if is_for_another_purpose {
                DISAGREES
            } else {
                AGREES
            },
        is_named,
    }];
    for &role in wanted.roles {
        beam = cheapest(with_role(&beam, form, role, wanted));
    }
    for (index, slot) in form.slots.iter().enumerate() {
        let options = options_for(slot, tool, wanted);
        let mut next = Vec::new();
        for guess in beam {
            if guess.fills[index].is_some() {
                next.push(guess);
                continue;
            }
            for (value, cost) in &options {
                let mut filled = guess.with(index, value.clone().map(Fill::Fixed), *cost);
                filled.is_named |= value
                    .as_ref()
                    .is_some_and(|value| wanted.purpose.cost(&meaning(slot, value)) == AGREES);
                next.push(filled);
            }
        }
        beam = cheapest(next);
    }
    beam
}

fn with_role<'a>(beam: &[Guess<'a>], form: &Form, role: Role, wanted: &Wanted) -> Vec<Guess<'a>> {
    let has_a_named_path = form
        .slots
        .iter()
        .any(|slot| slot.names_a_path() && Role::Path.fits(slot));
    let mut next = Vec::new();
    if role == Role::Path && !has_a_named_path && wanted.purpose.is_an_edit() {
        // A token or an anchor may say which file is meant.
        next.extend(beam.iter().map(|guess| Guess {
            cost: guess.cost + DISAGREES,
            ..guess.clone()
        }));
    }
    for (index, slot) in form.slots.iter().enumerate() {
        if !role.fits(slot) || (role == Role::Path && has_a_named_path && !slot.names_a_path()) {
            continue;
        }
        // Such as `{"append": ANCHOR}`.
        let names_the_purpose = role.names_lines() && wanted.purpose.cost(&slot.name) == AGREES;
        let is_outside_the_list = role != Role::Path
            && form
                .list
                .as_ref()
                .is_some_and(|list| !slot.place.starts_with(list));
        let by_name = if names_the_purpose {
            AGREES
        } else {
            cost_of_role(role, slot, wanted)
        };
        let cost = by_name
            + if is_outside_the_list {
                DISAGREES
            } else {
                AGREES
            };
        for guess in beam.iter().filter(|guess| guess.fills[index].is_none()) {
            // Where names say nothing, as in a tuple, the roles usually come in their own order.
            let is_out_of_order = guess.fills[index..].iter().any(Option::is_some);
            let mut filled = guess.with(
                index,
                Some(Fill::Role(role)),
                cost + u32::from(is_out_of_order),
            );
            filled.is_named |= names_the_purpose;
            next.push(filled);
        }
    }
    next
}

/// What a slot has held in a call that worked says more than its name.
fn cost_of_role(role: Role, slot: &Slot, wanted: &Wanted) -> u32 {
    match wanted.earlier_fill(slot) {
        Some(Some(Fill::Role(earlier))) if *earlier == role => AGREES,
        Some(Some(Fill::Role(earlier))) if earlier.names_lines() && role.names_lines() => {
            role.cost(slot).clamp(1, SAYS_NOTHING)
        }
        Some(Some(_)) => DISAGREES + role.cost(slot),
        _ => role.cost(slot),
    }
}

fn cheapest(mut guesses: Vec<Guess>) -> Vec<Guess> {
    guesses.sort_by_key(|guess| guess.cost);
    guesses.truncate(BEAM);
    guesses
}
