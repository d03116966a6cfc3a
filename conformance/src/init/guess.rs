//! One way to fill a tool's arguments.

use serde_json::{Value, json};

use super::roles::{Purpose, Role};
use super::schema::{Form, Kind, Slot, at};
use super::tokens::Token;
use super::tools::Offered;

/// How an anchor is written in a call.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Spelling {
    /// A template in which `SIDE` stands for `start` or `end`.
    pub(super) anchor: String,
    /// What stands between the two anchors of a range in one string.
    pub(super) joiner: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Fill {
    Role(Role),
    Fixed(Value),
}

/// One way to fill a form.
#[derive(Clone)]
pub(super) struct Guess<'a> {
    pub(super) tool: &'a Offered,
    pub(super) form: &'a Form,
    /// By the index of the slot.
    pub(super) fills: Vec<Option<Fill>>,
    pub(super) cost: u32,
    /// A name or a value in it says that it serves the purpose.
    pub(super) is_named: bool,
}

impl<'a> Guess<'a> {
    /// The template of its arguments. `payload` is the placeholder of the new text.
    pub(super) fn arguments(&self, spelling: &Spelling, payload: &str) -> Value {
        let start = spelling.anchor.replace("SIDE", "start");
        let end = spelling.anchor.replace("SIDE", "end");
        let mut arguments = json!({});
        for (slot, fill) in self.form.slots.iter().zip(&self.fills) {
            let Some(fill) = fill else { continue };
            *at(&mut arguments, &slot.place) = match fill {
                Fill::Fixed(value) => value.clone(),
                Fill::Role(Role::Path) if slot.takes(Kind::Text) => json!("{{path}}"),
                Fill::Role(Role::Path) => json!(["{{path}}"]),
                Fill::Role(Role::Start) => json!(start),
                Fill::Role(Role::End) => json!(end),
                Fill::Role(Role::Range) => json!(format!("{start}{}{end}", spelling.joiner)),
                Fill::Role(Role::Ends) => json!([start, end]),
                Fill::Role(Role::StartNumber) => json!("{{start_number}}"),
                Fill::Role(Role::EndNumber) => json!("{{end_number}}"),
                Fill::Role(Role::Numbers) => json!(["{{start_number}}", "{{end_number}}"]),
                Fill::Role(Role::StartHash) => json!("{{start_hash}}"),
                Fill::Role(Role::EndHash) => json!("{{end_hash}}"),
                Fill::Role(Role::OldText) => json!("{{old_text}}"),
                Fill::Role(Role::Payload) => json!(payload),
            };
        }
        arguments
    }

    pub(super) fn index_of(&self, role: Role) -> Option<usize> {
        self.fills
            .iter()
            .position(|fill| *fill == Some(Fill::Role(role)))
    }

    pub(super) fn slot_of(&self, role: Role) -> Option<&'a Slot> {
        Some(&self.form.slots[self.index_of(role)?])
    }

    /// The slots that it leaves out, with their indexes.
    pub(super) fn unfilled(&self) -> Vec<(usize, &'a Slot)> {
        let slots = self.form.slots.iter().enumerate();
        slots
            .filter(|&(index, _)| self.fills[index].is_none())
            .collect()
    }

    pub(super) fn with(&self, index: usize, fill: Option<Fill>, cost: u32) -> Self {
        let mut guess = self.clone();
        guess.fills[index] = fill;
        guess.cost += cost;
        guess
    }
}

/// What is asked of a guess.
pub(super) struct Wanted<'a> {
    pub(super) purpose: Purpose,
    pub(super) roles: &'a [Role],
    pub(super) tokens: &'a [Token],
    /// A guess that has worked for another purpose, whose choices are the likeliest here too.
    pub(super) precedent: Option<&'a Guess<'a>>,
}

impl Wanted<'_> {
    /// What the precedent put into a slot of the same name.
    pub(super) fn earlier_fill(&self, slot: &Slot) -> Option<&Option<Fill>> {
        let precedent = self.precedent?;
        let mut slots = precedent.form.slots.iter();
        let index = slots.position(|earlier| earlier.place.last() == slot.place.last())?;
        precedent.fills.get(index)
    }
}
