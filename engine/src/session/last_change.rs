//! What an undo would take back.

use crate::store::Bytes;

/// The last applied edit or write, in any file.
#[derive(Debug, Clone)]
pub(super) struct LastChange {
    pub(super) path: String,
    /// None if a write made the file.
    pub(super) before: Option<Bytes>,
    pub(super) after: Bytes,
    pub(super) turn: i64,
}
