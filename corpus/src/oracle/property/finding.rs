//! What a property has against a subject.

use crate::Judgement;
use crate::oracle::trace::{Event, Trace};

pub(in crate::oracle) struct Finding {
    pub(in crate::oracle) judgement: Judgement,
    /// The position in the trace of the event that shows it.
    pub(in crate::oracle) entry: usize,
    /// What was wrong, where the bytes of the edited file do not show it.
    pub(in crate::oracle) detail: Option<String>,
}

/// The first event of which `fault` can say what is wrong with it.
pub(super) fn first(
    trace: &Trace,
    judgement: impl Into<Judgement>,
    fault: impl Fn(&Event) -> Option<String>,
) -> Option<Finding> {
    let mut entries = trace.entries().iter().enumerate();
    let (entry, detail) =
        entries.find_map(|(position, entry)| Some((position, fault(&entry.event)?)))?;
    Some(Finding {
        judgement: judgement.into(),
        entry,
        detail: Some(detail),
    })
}
