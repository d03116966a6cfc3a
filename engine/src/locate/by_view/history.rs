//! What the caller has been shown of one file, and how each version of it led to the next.

use std::ops::Range;
use std::sync::Arc;

use hashlab_formats::Lines;

use super::alignment::Followed;
use super::row_set::RowSet;
use crate::apply::Splice;
use crate::line_diff::common_ends;
use crate::store::Bytes;

/// Bounds the work of judging one anchor. The oldest versions go first.
const MAX_VERSIONS: usize = 1024;
/// What a version is taken to cost, apart from its text and its edit.
const BYTES_PER_VERSION: usize = 256;

/// What one of the session's own edit calls replaced, from the top of the file down.
#[derive(Debug)]
pub(super) struct OwnEdit(Vec<Replaced>);

#[derive(Debug)]
struct Replaced {
    at: Range<usize>,
    /// How far this and all earlier stretches moved the lines below.
    shift: isize,
}

impl OwnEdit {
    /// Lines that a splice restates at either end were not replaced, so their anchors stay good.
    pub(super) fn new(old: &Lines, splices: &[Splice]) -> Self {
        let mut stretches = Vec::new();
        let mut shift = 0;
        for splice in splices {
            let old_lines: Vec<_> = old.iter(splice.at.clone()).map(|line| line.bytes).collect();
            let (head, tail) = common_ends(&old_lines, &splice.lines);
            let at = splice.at.start + head..splice.at.end - tail;
            shift += splice.growth();
            if !at.is_empty() || splice.growth() != 0 {
                stretches.push(Replaced { at, shift });
            }
        }
        Self(stretches)
    }

    pub(super) fn follow(&self, range: Range<usize>) -> Followed {
        let (above, rest) = self.0.split_at(
            self.0
                .partition_point(|stretch| stretch.at.end <= range.start),
        );
        let shift = above.last().map_or(0, |stretch| stretch.shift);
        let start = range.start.wrapping_add_signed(shift);
        let was_touched = rest
            .first()
            .is_some_and(|stretch| stretch.at.start < range.end);
        if was_touched {
            Followed::LostNear(start)
        } else {
            Followed::At(start)
        }
    }
}

/// One text that the file has held. It is a *view* if the caller may hold anchors of it.
#[derive(Debug, Default)]
pub(super) struct Version {
    /// Dropped once no anchor can refer to this version and no diff needs it.
    text: Option<Bytes>,
    /// What the session's own edit did to the version before. With none, only a diff can relate the two.
    pub(super) own_edit: Option<OwnEdit>,
    /// Rows that a read or a reply showed.
    shown: RowSet,
    /// Rows that the caller can work out from its own edits.
    implied: RowSet,
}

impl Version {
    pub(super) fn text(&self) -> &[u8] {
        self.text.as_ref().map_or(&[], |text| text)
    }

    pub(super) fn is_view_of(&self, index: usize) -> bool {
        self.shown.contains(index) || self.implied.contains(index)
    }

    fn is_view(&self) -> bool {
        !self.shown.is_empty() || !self.implied.is_empty()
    }

    fn size(&self) -> usize {
        let edit_size = self
            .own_edit
            .as_ref()
            .map_or(0, |edit| size_of_val(&edit.0[..]));
        self.text().len() + edit_size + BYTES_PER_VERSION
    }
}

#[derive(Debug, Default)]
pub(super) struct History {
    /// Oldest first. The last is what the file held when it was last looked at.
    pub(super) versions: Vec<Version>,
    /// Somebody else changed the file after the last read, so the caller cannot work out its numbers.
    drifted: bool,
}

impl History {
    /// Notes what the file holds now.
    pub(super) fn observe(&mut self, text: &Bytes) {
        if self.is_latest(text) {
            return;
        }
        // Somebody else's version that was never shown is of no use once the file has moved on.
        self.versions
            .pop_if(|last| last.own_edit.is_none() && !last.is_view());
        if self.is_latest(text) {
            return;
        }
        self.drifted = !self.versions.is_empty();
        self.versions.push(Version {
            text: Some(text.clone()),
            ..Version::default()
        });
    }

    /// Notes a read of the latest version, which supersedes older views of the same rows.
    pub(super) fn note_read(&mut self, rows: Range<usize>, total: usize) {
        let Some((latest, older)) = self.versions.split_last_mut() else {
            return;
        };
        // A read that shows the end of the file also shows that there are no rows beyond it.
        let shows_the_end = rows.end >= total && (!rows.is_empty() || total == 0);
        let superseded = if shows_the_end {
            rows.start.min(total)..usize::MAX
        } else {
            rows.clone()
        };
        latest.shown.add(rows);
        for version in older {
            version.shown.remove(&superseded);
            version.implied.remove(&superseded);
        }
        self.drifted = false;
        self.drop_versions_before_first_view();
    }

    /// Notes rows of the latest version that a reply showed with their anchors.
    pub(super) fn note_offered(&mut self, rows: &[usize]) {
        if let Some(latest) = self.versions.last_mut() {
            for &index in rows {
                latest.shown.add(index..index + 1);
            }
        }
    }

    /// Notes the session's own write: what it replaced if it was an edit, or a whole new text.
    pub(super) fn note_write(&mut self, text: Bytes, own_edit: Option<OwnEdit>) {
        // A caller that counts its own edits counts this one too.
        for version in &mut self.versions {
            version.implied = RowSet::default();
        }
        if let Some(last) = self.versions.last_mut() {
            let is_between_own_edits = last.own_edit.is_some() && own_edit.is_some();
            if is_between_own_edits && !last.is_view() {
                last.text = None;
            }
        }
        // The caller knows every line of a text that it wrote whole.
        if own_edit.is_none() {
            self.drifted = false;
        }
        let mut implied = RowSet::default();
        if !self.drifted {
            implied.add(0..usize::MAX);
        }
        self.versions.push(Version {
            text: Some(text),
            own_edit,
            shown: RowSet::default(),
            implied,
        });
        self.drop_versions_before_first_view();
        let excess = self.versions.len().saturating_sub(MAX_VERSIONS);
        self.versions.drain(..excess);
    }

    /// Whether the file holds a change from outside that no read has shown.
    pub(super) fn has_unseen_change(&self) -> bool {
        self.drifted && self.versions.len() > 1
    }

    /// The newest text of which rows were shown.
    pub(super) fn last_shown(&self) -> Option<&[u8]> {
        let version = self
            .versions
            .iter()
            .rfind(|version| !version.shown.is_empty())?;
        Some(version.text())
    }

    pub(super) fn latest_text(&self) -> &[u8] {
        self.versions.last().map_or(&[], Version::text)
    }

    /// The texts that differ from the latest by the session's own edits alone, newest first.
    pub(super) fn before_own_edits(&self) -> Vec<&[u8]> {
        let mut texts = Vec::new();
        for [earlier, later] in self.versions.array_windows().rev() {
            if later.own_edit.is_none() {
                break;
            }
            if let Some(text) = &earlier.text {
                texts.push(&text[..]);
            }
        }
        texts
    }

    pub(super) fn size(&self) -> usize {
        self.versions.iter().map(Version::size).sum()
    }

    /// Forgets the oldest versions, but never the latest.
    pub(super) fn shrink_to(&mut self, budget: usize) {
        let mut size = self.size();
        while size > budget && self.versions.len() > 1 {
            size -= self.versions.remove(0).size();
        }
    }

    fn is_latest(&self, text: &Bytes) -> bool {
        let latest = self
            .versions
            .last()
            .and_then(|version| version.text.as_ref());
        latest.is_some_and(|latest| Arc::ptr_eq(latest, text) || latest == text)
    }

    /// Anchors are only followed forwards, so nothing needs what came before the oldest view.
    fn drop_versions_before_first_view(&mut self) {
        let latest = self.versions.len().saturating_sub(1);
        let first_view = self.versions.iter().position(Version::is_view);
        self.versions.drain(..first_view.unwrap_or(latest));
    }
}
