//! Reads a call that a model really sent, without the engine's help, so that it can become a case.

mod edits;
mod placeholders;
mod results;
mod rows;

pub(crate) use edits::{Op, PATH_KEYS, SentEdit, edit_objects};
pub(crate) use placeholders::with_placeholders;
pub(crate) use results::{result_of, results_as_sent};
pub(crate) use rows::{RowPattern, ShownRow, ShownRows};
