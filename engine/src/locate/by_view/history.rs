//! What the client has been shown of one file, and how each version of it led to the next.

use std::sync::Arc;

use hashlab_formats::{Lines, Splitting};

use super::hunks::Hunks;
use super::knowledge::Knowledge;
use super::row_set::RowSet;
use super::showing::Showing;
use super::version::{Origin, Version};
use crate::apply::Splice;
use crate::reply::Delivery;
use crate::store::Bytes;

/// Bounds the work of judging one anchor. The oldest versions go first.
const MAX_VERSIONS: usize = 1024;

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
        self.drifted |= !self.versions.is_empty();
        let version = Version {
            text: Some(text.clone()),
            is_unnoticed: true,
            ..Version::default()
        };
        self.push(version, splitting);
    }

    /// Notes what the reply to call number `call` shows of the latest version. It counts once that is received.
    pub(super) fn note_sent(&mut self, call: u64, showing: Showing) {
        if let Some(latest) = self.versions.last_mut() {
            latest.in_flight.push((call, showing));
            latest.is_unnoticed = false;
        }
    }

    /// Notes what became of the reply to call number `call`. Replies are settled in the order of their calls.
    pub(super) fn settle(&mut self, call: u64, delivery: Delivery, splitting: Splitting) {
        let is_next = |version: &Version| {
            version
                .in_flight
                .first()
                .is_some_and(|&(sent_by, _)| sent_by == call)
        };
        while let Some(position) = self.versions.iter().rposition(is_next) {
            let (_, showing) = self.versions[position].in_flight.remove(0);
            if delivery == Delivery::Lost {
                continue;
            }
            self.receive(position, showing);
            // Calls that were in flight have made later versions, of which no reply has been received yet.
            for later in position + 1..self.versions.len() {
                let earlier = &self.versions[later - 1];
                self.versions[later].knowledge =
                    self.versions[later].knowledge_after(earlier, splitting);
            }
        }
    }

    /// A page adds to what is known, and leaves the anchors of older views as good as they were.
    fn receive(&mut self, position: usize, showing: Showing) {
        let Showing {
            rows,
            anchored,
            total,
            page,
        } = showing;
        let is_latest = position + 1 == self.versions.len();
        let (older, from_here) = self.versions.split_at_mut(position);
        let version = &mut from_here[0];
        version.knowledge.see(rows, total);
        version.shown.add_all(anchored.ranges().iter().cloned());
        let Some(page) = page else {
            return;
        };
        let is_whole = page.rows.start == 0 && page.rows.end >= total;
        version.last_page = (!is_whole).then(|| page.rows.clone());
        if !page.has_anchors {
            return;
        }
        version.read.add(page.rows.clone());
        if is_latest {
            self.drifted = false;
            version
                .settled
                .add_all(self.disputed.within(page.rows.clone()));
        }
        if page.is_long {
            version.read_at_length.add(page.rows);
            if version.read_at_length.contains_all(0..total) {
                for older_version in older {
                    older_version.is_retired = true;
                    older_version.is_implied = false;
                }
            }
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
        let origin = match Hunks::of_splices(old, splices, &Lines::new(text, splitting)) {
            Some(hunks) => Origin::Edit {
                hunks,
                old_len: old.len(),
            },
            None => Origin::Rewrite,
        };
        self.push_own(text, origin, splitting);
    }

    /// Notes the session's own undo.
    pub(super) fn note_undo(&mut self, text: &Bytes, splitting: Splitting) {
        self.push_own(text, Origin::Rewrite, splitting);
    }

    /// Notes a text that the client wrote whole.
    pub(super) fn note_write(&mut self, text: &Bytes, splitting: Splitting) {
        self.drifted = false;
        self.push_own(text, Origin::Write, splitting);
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

    /// The newest text of which rows were shown. None before the first read: a client that sends anchors then has them
    /// from before a restart, so a hash that does not fit is stale, and no slip to mend.
    pub(super) fn last_shown(&self) -> Option<&[u8]> {
        if self.versions.iter().all(|version| version.read.is_empty()) {
            return None;
        }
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
            if later.own_edit().is_none() || earlier.is_retired {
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

    fn push_own(&mut self, text: &Bytes, origin: Origin, splitting: Splitting) {
        self.disputed = RowSet::default();
        for version in &mut self.versions {
            // A client that counts its own edits counts this one too.
            version.is_implied = false;
            // A dispute is settled for one write. After that, the client may be back with its older anchors.
            version.settled = RowSet::default();
        }
        if let Some(last) = self.versions.last_mut() {
            let is_between_own_edits =
                last.own_edit().is_some() && matches!(origin, Origin::Edit { .. });
            if is_between_own_edits && !last.is_needed() {
                last.text = None;
            }
        }
        let version = Version {
            text: Some(text.clone()),
            origin,
            is_implied: !self.drifted,
            ..Version::default()
        };
        self.push(version, splitting);
    }

    fn push(&mut self, mut version: Version, splitting: Splitting) {
        let nothing = Version::default();
        version.knowledge =
            version.knowledge_after(self.versions.last().unwrap_or(&nothing), splitting);
        self.versions.push(version);
        // Anchors are only followed forwards, so nothing needs a version from before the client first looked.
        while self
            .forget_oldest(|oldest| oldest.knowledge.is_blank() && !oldest.is_needed())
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
