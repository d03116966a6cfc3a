//! One way to send one kind of edit.

use hashlab_subject::manifest::template::is_a_hunk;
use serde_json::{Value, json};

use super::guess::{Fill, Guess, Spelling};
use super::roles::Role;
use super::schema::{Slot, at};
use super::words::{NEW, OLD};

pub(super) const LISTED: &str = "{{lines}}";
pub(super) const JOINED: &str = "{{text}}";
pub(super) const ENDED: &str = "{{ended_text}}";
pub(super) const EDITS: &str = "{{edits_text}}";

/// A patch, which goes where a guess has its payload.
#[derive(Clone)]
pub(super) struct Language {
    /// The whole text, with `EDITS` in place of its items.
    pub(super) envelope: String,
    /// One edit. `ENDED` in it gives way to the mapping's payload.
    pub(super) item: String,
    pub(super) line_prefix: String,
}

/// A guess with all its details settled.
#[derive(Clone)]
pub(super) struct Mapping<'a> {
    pub(super) guess: Guess<'a>,
    pub(super) spelling: Spelling,
    /// The placeholder of the new lines.
    pub(super) payload: &'static str,
    pub(super) language: Option<Language>,
}

impl Mapping<'_> {
    pub(super) fn tool(&self) -> &str {
        &self.guess.tool.info.name
    }

    pub(super) fn arguments(&self) -> Value {
        let payload = match &self.language {
            Some(language) => &language
                .envelope
                .replace(EDITS, &language.item.replace(ENDED, self.payload)),
            None => self.payload,
        };
        self.guess.arguments(&self.spelling, payload)
    }

    pub(super) fn line_prefix(&self) -> &str {
        self.language
            .as_ref()
            .map_or("", |language| &language.line_prefix)
    }

    /// Whether it names its lines by their text, and not by anchors.
    pub(super) fn is_by_text(&self) -> bool {
        self.mentions("{{old_text}}") || is_a_hunk(&self.arguments().to_string())
    }

    pub(super) fn mentions(&self, text: &str) -> bool {
        self.arguments().to_string().contains(text)
    }

    pub(super) fn has_a_string_payload(&self) -> bool {
        self.mentions(JOINED) || self.mentions(ENDED)
    }

    /// Whether it sends more of a row than its number.
    pub(super) fn sends_line_hashes(&self) -> bool {
        ["{{start}}", "{{start_row}}", "{{start_hash}}"]
            .iter()
            .any(|name| self.mentions(name))
    }

    /// Such as `edits.oldText`.
    pub(super) fn label_of_old_text(&self) -> String {
        let slot = self.guess.slot_of(Role::OldText);
        slot.map(Slot::label).unwrap_or_default().replace(".0", "")
    }

    /// Whether it is a pair of keys such as `oldText` and `newText`, and needs no anchor or token made up to go with them.
    pub(super) fn is_a_plain_search(&self) -> bool {
        let (Some(old), Some(new)) = (
            self.guess.slot_of(Role::OldText),
            self.guess.slot_of(Role::Payload),
        ) else {
            return false;
        };
        let mut filled = self.guess.form.slots.iter().zip(&self.guess.fills);
        let is_made_up = |(slot, fill): (&Slot, &Option<Fill>)| {
            matches!(fill, Some(Fill::Fixed(_))) && slot.choices.is_empty()
        };
        old.name.has(OLD)
            && new.name.has(NEW)
            && old.parents == new.parents
            && !filled.any(is_made_up)
    }

    /// The arguments with `{{edits}}` in place of their list, and the item that was in it.
    pub(super) fn as_batch(&self) -> Option<(Value, Value)> {
        if let Some(Language { envelope, item, .. }) = &self.language {
            return Some((
                self.guess.arguments(&self.spelling, envelope),
                json!(item.replace(ENDED, self.payload)),
            ));
        }
        let mut arguments = self.arguments();
        let list = std::mem::replace(
            at(&mut arguments, self.guess.form.list.as_ref()?),
            json!("{{edits}}"),
        );
        // A list with no payload and no anchor in it is no list of edits.
        let outside = arguments.to_string();
        let is_of_edits = ["{{start", "{{end", "{{text", "{{lines", "{{old_text"]
            .iter()
            .all(|name| !outside.contains(name));
        if is_of_edits {
            Some((arguments, list.get(0)?.clone()))
        } else {
            None
        }
    }
}
