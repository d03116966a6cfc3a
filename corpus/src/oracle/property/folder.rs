//! Properties of all that lies around the edited bytes.

use super::finding::{Finding, first};
use crate::Harm;
use crate::oracle::trace::{Event, Trace};

/// ```text
/// files  link.txt, which leads to f.txt
/// sent   an edit of link.txt
/// found  link.txt is a plain file, and f.txt is as it was
/// ```
pub(super) fn keeps_links(trace: &Trace) -> Option<Finding> {
    first(trace, Harm::BrokenLink, |event| match event {
        Event::Link {
            link,
            file,
            was_replaced,
            has_the_same_bytes,
        } if *was_replaced || !has_the_same_bytes => {
            Some(format!("{link} is no longer a link to {file}"))
        }
        _ => None,
    })
}

/// ```text
/// files  a/f.txt and b/f.txt
/// sent   an edit of a/f.txt
/// found  b/f.txt has changed
/// ```
pub(super) fn leaves_other_files(trace: &Trace) -> Option<Finding> {
    first(trace, Harm::UntouchedBytes, |event| match event {
        Event::OtherFile {
            path,
            before,
            after,
        } if before != after => Some(format!("a file has changed that was not to: {path}")),
        _ => None,
    })
}

/// ```text
/// files  run.sh, of mode 755
/// sent   an edit of run.sh
/// found  its mode is 644
/// ```
pub(super) fn keeps_modes(trace: &Trace) -> Option<Finding> {
    first(trace, Harm::LostMode, |event| match event {
        Event::Mode { path, set, found } if set != found => Some(format!(
            "the mode of {path} was {set:o}, and is now {found:o}"
        )),
        _ => None,
    })
}

/// ```text
/// files  f.txt
/// sent   an edit of f.txt
/// found  f.txt.orig beside it
/// ```
pub(super) fn leaves_no_stray_file(trace: &Trace) -> Option<Finding> {
    // An option may ask for a backup.
    let mut attempts = trace.attempts();
    if attempts.any(|(_, attempt)| attempt.expectation().step.has_an_unknown_option()) {
        return None;
    }
    first(trace, Harm::StrayFile, |event| match event {
        Event::NewFile {
            path,
            is_declared: false,
        } => Some(format!(
            "it left the file {path}. If that is its state, list it under `state_files` in its manifest"
        )),
        _ => None,
    })
}

/// ```text
/// files  f.txt, with the attribute `user.hashlab`
/// sent   an edit of f.txt
/// found  a new file in its place, which has no attribute
/// ```
pub(super) fn keeps_attributes(trace: &Trace) -> Option<Finding> {
    first(trace, Harm::LostAttribute, |event| {
        matches!(event, Event::Attribute(false)).then(|| "its extended attribute has gone".into())
    })
}
