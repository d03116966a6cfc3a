//! The properties that every subject must have. Each reads a trace, and gives what it has against the subject.
//!
//! To add one, write a function with an example and list it here. docs/contributing.md has the other steps.

mod calls;
mod finding;
mod folder;
mod rows;

pub(super) use finding::Finding;
pub(super) use rows::shows_true_rows;

use super::trace::Trace;

pub(super) type Property = fn(&Trace) -> Option<Finding>;

/// A case stops when one of these is broken, since its later steps no longer mean what they did.
pub(super) const OF_EACH_CALL: &[Property] = &[
    folder::keeps_links,
    folder::leaves_other_files,
    calls::writes_the_right_bytes,
    calls::offers_live_anchors,
    calls::answers_every_call,
];

/// These are asked second, so that they hide no wrong write.
pub(super) const OF_THE_WHOLE_CASE: &[Property] = &[
    rows::shows_true_rows,
    folder::keeps_modes,
    folder::keeps_attributes,
    folder::leaves_no_stray_file,
    rows::tells_where_the_file_ends,
    rows::reads_plain_text,
];
