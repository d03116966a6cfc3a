//! Reads the entries of an older hashlab, and tells its blind spots from a subject's regressions.

use hashlab_corpus::{Action, Anchors, Case, Harm, Step, Verdict};

use super::entry::Entry;
use crate::results::Record;

/// Who wrote an entry, and about what.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Current,
    /// Version 1, which judged this case in full.
    InFull,
    /// Version 1, which judged this case by the bytes of the edited file alone.
    BytesAlone,
    /// An older hashlab, about a case that has since been merged with another.
    Merged,
}

/// None if the entry is about another form of the case.
pub(super) fn origin(entry: &Entry, case: &Case, digest: &str) -> Option<Origin> {
    if entry.digest == digest {
        Some(Origin::Current)
    } else if entry.digest == case.version_1_digest(true) {
        Some(Origin::InFull)
    } else if entry.digest == case.version_1_digest(false) {
        Some(Origin::BytesAlone)
    } else {
        None
    }
}

/// Whether a subject that had not changed at all could have got the entry's verdict then, and the record's now.
pub(super) fn explains(origin: Origin, entry: &Entry, case: &Case, record: &Record) -> bool {
    let is_unrepeated = record.requirement.as_deref() == Some("long-sessions");
    let was_excused = entry.verdict == Verdict::AsSent && record.verdict == Verdict::Corrupted;
    let is_no_longer_asked = record.verdict == Verdict::Unsupported
        && (case.dialect.is_some() || case.steps.iter().any(is_a_mistake));
    let is_an_exception = record.verdict == Verdict::Crashed
        && matches!(entry.verdict, Verdict::Refused | Verdict::Missed)
        && record
            .note
            .as_ref()
            .is_some_and(|note| note.contains("-32603"));
    let is_beside_the_bytes = matches!(record.harm, Some(Harm::FalseRow | Harm::DeadAnchor));
    // A drafted manifest used to excuse every file that was left.
    let is_a_new_harm = matches!(record.harm, Some(Harm::StrayFile | Harm::MixedEncoding));
    let is_a_lossy_write = record.harm == Some(Harm::LossyCopy)
        && case
            .steps
            .iter()
            .any(|step| matches!(step.action, Action::Write(_)));
    let is_new_to_both =
        is_unrepeated || was_excused || is_no_longer_asked || is_a_new_harm || is_a_lossy_write;
    match origin {
        Origin::Current => false,
        Origin::InFull => is_new_to_both,
        Origin::BytesAlone => is_new_to_both || is_an_exception || is_beside_the_bytes,
        Origin::Merged => true,
    }
}

fn is_a_mistake(step: &Step) -> bool {
    step.slip.is_some()
        || matches!(
            step.action,
            Action::Amend(_) | Action::Edit(_, Anchors::Miscounted)
        )
}
