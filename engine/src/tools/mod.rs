//! What each tool does with a decoded request, and what it answers.

mod edit;
mod fresh_rows;
mod read;
mod undo;
mod write;

pub(crate) use undo::UndoSlot;
