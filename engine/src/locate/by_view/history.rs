//! What the client has been shown of one file, and how each version of it led to the next.

use std::ops::Range;
use std::sync::Arc;

use hashlab_formats::{Lines, Splitting};

use super::hunks::Hunks;
use super::knowledge::Knowledge;
use super::row_set::RowSet;
use crate::apply::Splice;
use crate::locate::RowsRead;
use crate::store::Bytes;

/// Bounds the work of judging one anchor. The oldest versions go first.
const MAX_VERSIONS: usize = 1024;
/// What a version is taken to cost, apart from its text and its lists.
const BYTES_PER_VERSION: usize = 256;

/// One text that the file has held. It is a *view* if the client may hold anchors of it.
#[derive(Debug, Default)]
pub(super) struct Version {
    /// Dropped once no anchor can refer to this version and no diff needs it.
    text: Option<Bytes>,
    /// What the session's own edit did to the version before. With none, only a diff can relate the two.
    pub(super) own_edit: Option<Hunks>,
    pub(super) knowledge: Knowledge,
    /// Rows that any reply showed with their anchors.
    pub(super) shown: RowSet,
    /// Those of them that a read showed.
    pub(super) read: RowSet,
    /// Those of them that a long read showed. Once that is all, the client has started afresh.
    read_at_length: RowSet,
    /// Those of them that were read again after a refusal. Their anchors now mean this version, and no older one.
    pub(super) settled: RowSet,
    /// The last read of it, if that showed only a part.
    pub(super) last_page: Option<Range<usize>>,
    /// The client can work out every row of it by counting its own edits.
    is_implied: bool,
    /// A later version has been read whole. Its anchors count only where they fit no row shown since.
    pub(super) is_retired: bool,
    /// Somebody else made it, and no reply has shown any of it.
    is_unnoticed: bool,
}

impl Version {
    pub(super) fn text(&self) -> &[u8] {
        self.text.as_ref().map_or(&[], |text| text)
    }

    pub(super) fn is_view_of(&self, index: usize) -> bool {
        self.is_implied || self.shown.contains(index)
    }

    pub(super) fn is_view(&self) -> bool {
        self.is_implied || !self.shown.is_empty()
    }

    fn size(&self) -> usize {
        let hunks = self
            .own_edit
            .as_ref()
            .map_or(0, |hunks| size_of_val(hunks.all()));
        [
            self.text().len(),
            hunks,
            self.knowledge.size(),
            self.shown.size(),
            BYTES_PER_VERSION,
        ]
        .iter()
        .sum()
    }
}

#[derive(Debug, Default)]
pub(super) struct History {
    /// Oldest first. The last is what the file held when it was last looked at.
    pub(super) versions: Vec<Version>,
    /// Somebody else changed the file after the last read, so the client cannot work out its numbers.
    drifted: bool,
    /// The lines named by anchors that were refused as stale since the last write. A read of them settles them.
    disputed: RowSet,
}

impl History {
    /// Notes what the file holds now. Every other note is about that text.
    pub(super) fn observe(&mut self, text: &Bytes, splitting: Splitting) {
        if self.is_latest(text) {
            return;
        }
        // One diff from what the client last had to do with is better than two.
        if self.versions.len() > 1 {
            self.versions.pop_if(|last| last.is_unnoticed);
        }
        if self.is_latest(text) {
            return;
        }
        let mut version = Version {
            text: Some(text.clone()),
            is_unnoticed: true,
            ..Version::default()
        };
        if let Some(last) = self.versions.last() {
            version.knowledge = last.knowledge.after_drift(
                &Lines::new(last.text(), splitting),
                &Lines::new(text, splitting),
            );
            self.drifted = true;
        }
        self.push(version);
    }

    /// Notes a read. A page adds to what is known, and leaves the anchors of older views as good as they were.
    pub(super) fn note_read(&mut self, read: &RowsRead, total: usize) {
        self.note_text_shown(RowSet::of([read.rows.clone()]), total);
        let Some((latest, older)) = self.versions.split_last_mut() else {
            return;
        };
        let is_whole = read.rows.start == 0 && read.rows.end >= total;
        latest.last_page = if is_whole {
            None
        } else {
            Some(read.rows.clone())
        };
        if !read.has_anchors {
            return;
        }
        self.drifted = false;
        latest.shown.add(read.rows.clone());
        latest.read.add(read.rows.clone());
        latest
            .settled
            .add_all(self.disputed.within(read.rows.clone()));
        if read.is_long {
            latest.read_at_length.add(read.rows.clone());
            if latest.read_at_length.contains_all(0..total) {
                for version in older {
                    version.is_retired = true;
                    version.is_implied = false;
                }
            }
        }
    }

    /// Notes rows whose text a reply showed, with or without their anchors. The file has `total` lines.
    pub(super) fn note_text_shown(&mut self, rows: RowSet, total: usize) {
        if let Some(latest) = self.versions.last_mut() {
            latest.knowledge.see(rows, total);
            latest.is_unnoticed = false;
        }
    }

    /// Notes rows whose anchors a reply other than a read showed.
    pub(super) fn note_offered(&mut self, rows: &RowSet) {
        if let Some(latest) = self.versions.last_mut() {
            latest.shown.add_all(rows.ranges().iter().cloned());
        }
    }

    pub(super) fn note_disputed(&mut self, rows: impl Iterator<Item = usize>) {
        self.disputed.add_all(rows.map(|index| index..index + 1));
    }

    /// Notes the session's own edit, which made `text` from the lines `old`.
    pub(super) fn note_edit(
        &mut self,
        old: &Lines,
        splices: &[Splice],
        text: &Bytes,
        splitting: Splitting,
    ) {
        let new = Lines::new(text, splitting);
        let Some(hunks) = Hunks::of_splices(old, splices, &new) else {
            return self.note_rewrite(old, &new, text);
        };
        let knowledge = self.latest_knowledge().after_own_change(&hunks, old.len());
        self.push_own(text, Some(hunks), knowledge);
    }

    /// Notes the session's own undo.
    pub(super) fn note_undo(&mut self, old: &[u8], text: &Bytes, splitting: Splitting) {
        self.note_rewrite(
            &Lines::new(old, splitting),
            &Lines::new(text, splitting),
            text,
        );
    }

    /// Notes a text of `total` lines that the client wrote whole.
    pub(super) fn note_write(&mut self, text: &Bytes, total: usize) {
        let mut knowledge = Knowledge::default();
        knowledge.see(RowSet::of(std::iter::once(0..total)), total);
        self.drifted = false;
        self.push_own(text, None, knowledge);
    }

    pub(super) fn latest_text(&self) -> &[u8] {
        self.versions.last().map_or(&[], Version::text)
    }

    pub(super) fn latest_knowledge(&self) -> &Knowledge {
        &self
            .versions
            .last()
            .expect("a file is observed before anything is done to it")
            .knowledge
    }

    /// The newest text of which rows were shown.
    pub(super) fn last_shown(&self) -> Option<&[u8]> {
        let version = self
            .versions
            .iter()
            .rfind(|version| !version.shown.is_empty())?;
        Some(version.text())
    }

    /// Whether the client knows of any text in the file, now or earlier.
    pub(super) fn has_known_text(&self) -> bool {
        self.versions
            .iter()
            .any(|version| !version.text().is_empty() && !version.knowledge.known.is_empty())
    }

    /// The texts since the last whole read that differ from the latest by the session's own edits alone.
    pub(super) fn before_own_edits(&self) -> Vec<&[u8]> {
        let mut texts = Vec::new();
        for [earlier, later] in self.versions.array_windows().rev() {
            if later.own_edit.is_none() || earlier.is_retired {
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

    /// Forgets the oldest version if `may_go` allows, but never the latest. Gives the bytes that this frees.
    pub(super) fn forget_oldest(&mut self, may_go: impl Fn(&Version) -> bool) -> Option<usize> {
        match &self.versions[..] {
            [oldest, _, ..] if may_go(oldest) => Some(self.versions.remove(0).size()),
            _ => None,
        }
    }

    /// Notes a change of the session's own that only a diff can relate to the version before.
    fn note_rewrite(&mut self, old: &Lines, new: &Lines, text: &Bytes) {
        let knowledge = self
            .latest_knowledge()
            .after_own_change(&Hunks::by_diff(old, new), old.len());
        self.push_own(text, None, knowledge);
    }

    fn push_own(&mut self, text: &Bytes, own_edit: Option<Hunks>, knowledge: Knowledge) {
        self.disputed = RowSet::default();
        for version in &mut self.versions {
            // A client that counts its own edits counts this one too.
            version.is_implied = false;
            // A dispute is settled for one write. After that, the client may be back with its older anchors.
            version.settled = RowSet::default();
        }
        if let Some(last) = self.versions.last_mut() {
            let is_between_own_edits = last.own_edit.is_some() && own_edit.is_some();
            if is_between_own_edits && !last.is_view() {
                last.text = None;
            }
        }
        self.push(Version {
            text: Some(text.clone()),
            own_edit,
            knowledge,
            is_implied: !self.drifted,
            ..Version::default()
        });
    }

    fn push(&mut self, version: Version) {
        self.versions.push(version);
        // Anchors are only followed forwards, so nothing needs a version from before the client first looked.
        while self
            .forget_oldest(|oldest| oldest.knowledge.is_blank() && !oldest.is_view())
            .is_some()
        {}
        if self.versions.len() > MAX_VERSIONS {
            self.versions.remove(0);
        }
    }

    fn is_latest(&self, text: &Bytes) -> bool {
        let latest = self
            .versions
            .last()
            .and_then(|version| version.text.as_ref());
        latest.is_some_and(|latest| Arc::ptr_eq(latest, text) || latest == text)
    }
}
