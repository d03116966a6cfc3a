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
mod sent_edit;

pub(crate) use anchors::NEIGHBOURHOOD;
pub use anchors::SentAnchor;
pub use classify::{certain_fault, possible_fault};
pub use edits::{PATH_KEYS, file_hash_of, is_anchor_key, is_shaped_like_edit, path_of};
pub use envelope::dialect_of;
pub use fault::Fault;
pub(crate) use known_text::is_telling;
pub use known_text::{KnownText, bottom_up};
pub use patch::{patch_text, paths_in_patch};
pub use placeholders::{code_with_placeholders, with_placeholders};
pub use readings::{literal_edits, mended_payloads, payload_in_anchor, readings, readings_as_sent};
pub(crate) use rows::MAX_LINE_NUMBER;
pub use rows::{RowPattern, ShownRow, ShownRows, View};
pub use sent_edit::SentEdit;
