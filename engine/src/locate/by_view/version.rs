//! One text that a file has held, with what the client has been shown of it.

use std::ops::Range;

use hashlab_formats::{Lines, Splitting};

use super::hunks::Hunks;
use super::knowledge::Knowledge;
use super::row_set::RowSet;
use super::showing::Showing;
use crate::store::Bytes;

/// What a version is taken to cost, apart from its text and its lists.
const BYTES_PER_VERSION: usize = 256;

/// How a version came from the one before.
#[derive(Debug, Default)]
pub(super) enum Origin {
    /// Somebody else made it.
    #[default]
    Drift,
    /// The session's own edit of a text of `old_len` lines.
    Edit { hunks: Hunks, old_len: usize },
    /// A change of the session's own that only a diff can relate to the version before, such as an undo.
    Rewrite,
    /// The client wrote all of it.
    Write,
}

/// It is a *view* if the client may hold anchors of it.
#[derive(Debug, Default)]
pub(super) struct Version {
    /// Dropped once no anchor can refer to this version and no diff needs it.
    pub(super) text: Option<Bytes>,
    pub(super) origin: Origin,
    pub(super) knowledge: Knowledge,
    /// What the replies that are still on their way show of it, each with the number of its call.
    pub(super) in_flight: Vec<(u64, Showing)>,
    /// Rows that any reply showed with their anchors.
    pub(super) shown: RowSet,
    /// Those of them that a read showed.
    pub(super) read: RowSet,
    /// Those of them that a long read showed. Once that is all, the client has started afresh.
    pub(super) read_at_length: RowSet,
    /// Those of them that were read again after a refusal. Their anchors now mean this version, and no older one.
    pub(super) settled: RowSet,
    /// The last read of it, if that showed only a part.
    pub(super) last_page: Option<Range<usize>>,
    /// The client can work out every row of it by counting its own edits.
    pub(super) is_implied: bool,
    /// A later version has been read whole. Its anchors count only where they fit no row shown since.
    pub(super) is_retired: bool,
    /// Somebody else made it, and no reply has shown any of it.
    pub(super) is_unnoticed: bool,
}

impl Version {
    pub(super) fn text(&self) -> &[u8] {
        self.text.as_ref().map_or(&[], |text| text)
    }

    /// What the session's own edit did to the version before. With none, only a diff can relate the two.
    pub(super) fn own_edit(&self) -> Option<&Hunks> {
        match &self.origin {
            Origin::Edit { hunks, .. } => Some(hunks),
            _ => None,
        }
    }

    /// Whether the client made it from the version before.
    pub(super) fn is_own(&self) -> bool {
        !matches!(self.origin, Origin::Drift)
    }

    pub(super) fn is_view_of(&self, index: usize) -> bool {
        self.is_implied || self.shown.contains(index)
    }

    pub(super) fn is_view(&self) -> bool {
        self.is_implied || !self.shown.is_empty()
    }

    /// Whether the client holds anchors of it, or is about to.
    pub(super) fn is_needed(&self) -> bool {
        self.is_view() || !self.in_flight.is_empty()
    }

    /// What the client knows of this version before any reply shows it, if `earlier` is the one before.
    pub(super) fn knowledge_after(&self, earlier: &Self, splitting: Splitting) -> Knowledge {
        let old = || Lines::new(earlier.text(), splitting);
        let new = || Lines::new(self.text(), splitting);
        match &self.origin {
            Origin::Drift => earlier.knowledge.after_drift(&old(), &new()),
            Origin::Edit { hunks, old_len } => earlier.knowledge.after_own_change(hunks, *old_len),
            Origin::Rewrite => {
                let old = old();
                earlier
                    .knowledge
                    .after_own_change(&Hunks::by_diff(&old, &new()), old.len())
            }
            Origin::Write => {
                let total = new().len();
                let mut knowledge = Knowledge::default();
                knowledge.see(RowSet::of(std::iter::once(0..total)), total);
                knowledge
            }
        }
    }

    pub(super) fn size(&self) -> usize {
        let hunks = self.own_edit().map_or(0, |hunks| size_of_val(hunks.all()));
        self.text().len() + hunks + self.knowledge.size() + self.shown.size() + BYTES_PER_VERSION
    }
}
