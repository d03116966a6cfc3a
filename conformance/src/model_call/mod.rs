//! Reads a call that a model really sent, without the engine's help, and names its mistake.

mod anchors;
mod broken_json;
mod classify;
mod edits;
mod envelope;
mod fault;
mod known_text;
mod leaks;
mod patch;
mod placeholders;
mod readings;
mod rows;

pub(crate) use anchors::SentAnchor;
pub(crate) use classify::{certain_fault, possible_fault};
pub(crate) use edits::{
    PATH_KEYS, SentEdit, file_hash_of, is_anchor_key, is_shaped_like_edit, path_of,
};
pub(crate) use envelope::dialect_of;
pub(crate) use fault::Fault;
pub(crate) use known_text::{KnownText, bottom_up};
pub(crate) use patch::{patch_text, paths_in_patch};
pub(crate) use placeholders::{code_with_placeholders, with_placeholders};
pub(crate) use readings::{
    literal_edits, mended_payloads, payload_in_anchor, readings, readings_as_sent,
};
pub(crate) use rows::{RowPattern, ShownRow, ShownRows, View};
