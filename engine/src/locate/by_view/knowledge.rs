//! Which lines of one version of a file the client knows, and which are somebody else's work that it has not seen.
//!
//! The end of the file counts as one more line, after the last. Some formats show a row for it.

use std::ops::Range;

use hashlab_formats::Lines;

use super::hunks::{Hunks, Kept};
use super::row_set::RowSet;

#[derive(Debug, Clone, Default)]
pub(super) struct Knowledge {
    /// Lines that the client was shown, or wrote itself.
    pub(super) known: RowSet,
    /// Lines that somebody else put in place of known text, or next to it.
    pub(super) changed: RowSet,
    /// Lines that the client must see to learn of all that others have done since it first looked.
    pub(super) disturbed: RowSet,
}

impl Knowledge {
    /// Notes rows that were shown of a text of `total` lines.
    pub(super) fn see(&mut self, mut rows: RowSet, total: usize) {
        if total == 0 || rows.contains(total - 1) {
            rows.add(total..total + 1);
        }
        self.changed = self.changed.without(&rows);
        self.disturbed = self.disturbed.without(&rows);
        self.known.add_all(rows.ranges().iter().cloned());
    }

    /// Whether the client has yet to look at the file.
    pub(super) fn is_blank(&self) -> bool {
        self.known.is_empty() && self.disturbed.is_empty()
    }

    /// What is known of the next version, which the client made itself from one of `old_len` lines.
    pub(super) fn after_own_change(&self, hunks: &Hunks, old_len: usize) -> Self {
        let mut next = self.carried_over(hunks, old_len);
        next.known
            .add_all(hunks.all().iter().map(|[_, added]| added.clone()));
        next
    }

    /// What is known of the next version, which somebody else made.
    pub(super) fn after_drift(&self, old: &Lines, new: &Lines) -> Self {
        if self.is_blank() {
            return Self::default();
        }
        let hunks = Hunks::by_diff(old, new);
        let mut changed = Vec::new();
        let mut disturbed = Vec::new();
        for [removed, added] in hunks.all() {
            let affected = or_neighbours(removed);
            if self.known.contains_any(affected.clone()) || self.changed.contains_any(affected) {
                changed.push(added.clone());
            }
            disturbed.push(or_neighbours(added));
        }
        // New line endings or a new byte order mark change no line's text, but a whole-file write would undo them.
        for kept in hunks.kept(old.len()) {
            if old.slice(kept.old) != new.slice(kept.new.clone()) {
                disturbed.push(kept.new);
            }
        }
        if old.has_bom() != new.has_bom() {
            disturbed.push(0..1);
        }
        let mut next = self.carried_over(&hunks, old.len());
        next.changed.add_all(changed);
        next.disturbed.add_all(disturbed);
        next
    }

    /// The bytes that it takes.
    pub(super) fn size(&self) -> usize {
        [&self.known, &self.changed, &self.disturbed]
            .map(RowSet::size)
            .iter()
            .sum()
    }

    /// The same facts about the lines that the hunks leave alone, under their new indexes.
    fn carried_over(&self, hunks: &Hunks, old_len: usize) -> Self {
        let kept = hunks.kept(old_len + 1);
        let carry = |rows: &RowSet| RowSet::of(kept.iter().flat_map(|kept| moved(rows, kept)));
        Self {
            known: carry(&self.known),
            changed: carry(&self.changed),
            disturbed: carry(&self.disturbed),
        }
    }
}

/// The new indexes of those of `rows` that are among the kept lines.
pub(super) fn moved(rows: &RowSet, kept: &Kept) -> impl Iterator<Item = Range<usize>> {
    let new_index = |index: usize| kept.new.start + (index - kept.old.start);
    rows.within(kept.old.clone())
        .map(move |part| new_index(part.start)..new_index(part.end))
}

/// The lines of a range or, if it is only a gap, the two lines beside that.
fn or_neighbours(lines: &Range<usize>) -> Range<usize> {
    if lines.is_empty() {
        lines.start.saturating_sub(1)..lines.start + 1
    } else {
        lines.clone()
    }
}
