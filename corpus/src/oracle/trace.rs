//! What happened while a case was played. It only grows, and its only opinions are the oracle's, one for each call.

use std::rc::Rc;
use std::sync::Arc;

use super::attempt::Attempt;
use crate::Document;

/// All that was seen of a subject in one case, in order.
#[derive(Default)]
pub struct Trace {
    entries: Vec<Entry>,
}

pub(super) struct Entry {
    /// The position of its step. None for the read that a case leaves implicit, and for the last look at the folder.
    pub(super) step: Option<usize>,
    pub(super) event: Event,
}

/// One thing that was seen.
pub enum Event {
    /// A reply showed rows of a file.
    Rows(Rows),
    /// A call asked the subject to change a file.
    Change(Rc<Attempt>),
    /// After such a call, a file that it did not name. After a read, the file that was read.
    OtherFile {
        /// Its path.
        path: String,
        /// Its bytes before the call.
        before: Option<Arc<Vec<u8>>>,
        /// Its bytes now.
        after: Option<Arc<Vec<u8>>>,
    },
    /// After such a call, a link that the case had made.
    Link {
        /// Its path.
        link: String,
        /// The path of the file that it was made to.
        file: String,
        /// It was a symbolic link, and is now something else.
        was_replaced: bool,
        /// Both paths give the same bytes.
        has_the_same_bytes: bool,
    },
    /// A reply said how strong its advice was, where the case states how strong it should be.
    Escalation {
        /// Which try of the step it was, from 1.
        number: usize,
        /// The level that the case states.
        stated: String,
        /// The level that the reply gave.
        given: String,
    },
    /// At the end, a file whose mode the case had set.
    Mode {
        /// Its path.
        path: String,
        /// The permission bits that the case gave it.
        set: u32,
        /// Those that it has.
        found: u32,
    },
    /// At the end, whether the file still has the extended attribute that the case gave it.
    Attribute(bool),
    /// The first call of a case was refused, which was to read all of this file under a plain name.
    RefusedRead(Rc<Document>),
    /// A read from beyond the last line was not refused.
    PastTheEnd {
        /// How many lines the file has.
        lines: usize,
        /// The words of the reply.
        reply: Rc<str>,
        /// Those of the replies to the reads before it.
        earlier: String,
    },
    /// At the end, a file that the case did not make.
    NewFile {
        /// Its path.
        path: String,
        /// The manifest lists it under `state_files`.
        is_declared: bool,
    },
    /// A call was answered with JSON-RPC's error for an uncaught exception, in these words.
    Exception(String),
    /// The subject exited, hung or broke its protocol, as this says.
    Breakdown(String),
    /// The subject could not be asked the next step, for this reason.
    Unasked(String),
}

impl Event {
    /// Whether it is a call that was to change a file, or was seen just after one. A report then shows that call.
    pub(super) fn is_about_a_change(&self) -> bool {
        match self {
            Self::Change(_) | Self::OtherFile { .. } | Self::Link { .. } => true,
            Self::Rows(_)
            | Self::Escalation { .. }
            | Self::Mode { .. }
            | Self::Attribute(_)
            | Self::PastTheEnd { .. }
            | Self::RefusedRead(_)
            | Self::NewFile { .. }
            | Self::Exception(_)
            | Self::Breakdown(_)
            | Self::Unasked(_) => false,
        }
    }
}

/// The rows of one reply, beside the file as it was then.
pub struct Rows {
    /// That file.
    pub file: Rc<Document>,
    /// The line number and the text of each row that is not its line, and has no mark of a cut.
    pub differing: Vec<(usize, String)>,
    /// Words outside the rows say that something was cut.
    pub admits_a_cut: bool,
    /// The last line of a read that ends sooner than was asked, and has no word about it.
    pub ends_silently_at: Option<usize>,
}

impl Trace {
    /// Appends an event of the step at this position.
    pub fn push(&mut self, step: Option<usize>, event: Event) {
        self.entries.push(Entry { step, event });
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// All that happened, in order.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.entries().iter().map(|entry| &entry.event)
    }

    /// Each call that was to change a file, with the position of its step.
    pub fn attempts(&self) -> impl DoubleEndedIterator<Item = (Option<usize>, &Rc<Attempt>)> {
        self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Change(attempt) => Some((entry.step, attempt)),
            _ => None,
        })
    }

    /// Whether a call has changed a file that it did not name.
    pub fn has_a_changed_other_file(&self) -> bool {
        let is_changed = |event: &Event| matches!(event, Event::OtherFile { before, after, .. } if before != after);
        self.entries.iter().any(|entry| is_changed(&entry.event))
    }

    /// Whether any reply's level of escalation was told.
    pub fn has_levels(&self) -> bool {
        let mut entries = self.entries.iter();
        entries.any(|entry| matches!(entry.event, Event::Escalation { .. }))
    }

    /// Whether any reply had rows whose text could be held against the file.
    pub fn has_rows(&self) -> bool {
        let mut entries = self.entries.iter();
        entries.any(|entry| matches!(entry.event, Event::Rows(_)))
    }
}
