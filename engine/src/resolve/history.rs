//! What the caller has been shown of each file, and how each version of it led to the next.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hashlab_formats::Lines;

use crate::Bytes;
use crate::apply::Splice;

/// Bounds the work of judging one anchor. The oldest versions go first.
const MAX_VERSIONS: usize = 1024;
const BYTES_PER_VERSION: usize = 256;

/// A set of line indexes, as sorted ranges that do not touch.
#[derive(Debug, Default)]
struct Rows(Vec<Range<usize>>);

impl Rows {
    fn contains(&self, index: usize) -> bool {
        self.0
            .get(self.0.partition_point(|range| range.end <= index))
            .is_some_and(|range| range.contains(&index))
    }

    fn add(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        self.0
            .extend(ranges.into_iter().filter(|range| !range.is_empty()));
        self.0.sort_unstable_by_key(|range| range.start);
        self.0.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            kept.end = if touches {
                kept.end.max(next.end)
            } else {
                kept.end
            };
            touches
        });
    }

    fn remove(&mut self, gone: &Range<usize>) {
        let parts = self.0.iter().flat_map(|kept| {
            [
                kept.start..kept.end.min(gone.start),
                kept.start.max(gone.end)..kept.end,
            ]
        });
        self.0 = parts.filter(|part| !part.is_empty()).collect();
    }
}

/// One stretch that the session's own edit replaced.
#[derive(Debug)]
pub(crate) struct Replaced {
    pub(super) at: Range<usize>,
    /// How far this and all earlier stretches moved the lines below.
    pub(super) shift: isize,
}

#[derive(Debug, Default)]
pub(super) struct Version {
    /// Dropped once no anchor can refer to this version and no diff needs it.
    pub(super) text: Option<Bytes>,
    /// What the session's own edit did to the version before. With none, only a diff can relate the two.
    pub(super) own_edit: Option<Vec<Replaced>>,
    /// Rows that a read or a reply showed.
    shown: Rows,
    /// Rows that the caller can work out from its own edits.
    implied: Rows,
}

impl Version {
    pub(super) fn is_view_of(&self, index: usize) -> bool {
        self.shown.contains(index) || self.implied.contains(index)
    }

    fn is_view(&self) -> bool {
        !self.shown.0.is_empty() || !self.implied.0.is_empty()
    }

    fn size(&self) -> usize {
        let stretches = self
            .own_edit
            .as_ref()
            .map_or(0, |replaced| size_of_val(&replaced[..]));
        self.text.as_ref().map_or(0, |text| text.len()) + stretches + BYTES_PER_VERSION
    }
}

/// The versions of one file, oldest first. The last is what the file held when it was last looked at.
#[derive(Debug, Default)]
pub(crate) struct History {
    pub(super) versions: Vec<Version>,
    /// Somebody else changed the file after the last read, so the caller cannot work out its numbers.
    drifted: bool,
    last_used: u64,
}

impl History {
    /// Notes what the file holds now.
    pub(crate) fn observe(&mut self, text: &Bytes) {
        let is_latest = |history: &Self| {
            history
                .latest()
                .is_some_and(|latest| Arc::ptr_eq(latest, text) || latest == text)
        };
        if !is_latest(self) {
            self.versions
                .pop_if(|last| last.own_edit.is_none() && !last.is_view());
        }
        if !is_latest(self) {
            self.drifted = !self.versions.is_empty();
            self.versions.push(Version {
                text: Some(text.clone()),
                ..Version::default()
            });
        }
    }

    /// Notes a read of the latest version, which supersedes older views of the same rows.
    pub(crate) fn read(&mut self, rows: Range<usize>, total: usize) {
        let superseded = if rows.end >= total && (!rows.is_empty() || total == 0) {
            rows.start.min(total)..usize::MAX
        } else {
            rows.clone()
        };
        let Some((latest, older)) = self.versions.split_last_mut() else {
            return;
        };
        latest.shown.add([rows]);
        for version in older.iter_mut() {
            version.shown.remove(&superseded);
            version.implied.remove(&superseded);
        }
        let unused = older
            .iter()
            .take_while(|version| !version.is_view())
            .count();
        self.versions.drain(..unused);
        self.drifted = false;
    }

    /// Notes rows of the latest version that a reply showed.
    pub(crate) fn show(&mut self, rows: impl IntoIterator<Item = usize>) {
        if let Some(latest) = self.versions.last_mut() {
            latest
                .shown
                .add(rows.into_iter().map(|index| index..index + 1));
        }
    }

    /// Notes the session's own write: what it replaced if it was an edit, or a whole new text.
    pub(crate) fn wrote(&mut self, text: Bytes, own_edit: Option<Vec<Replaced>>) {
        self.versions
            .iter_mut()
            .for_each(|version| version.implied = Rows::default());
        let no_diff_needs_it = own_edit.is_some()
            && self
                .versions
                .last()
                .is_some_and(|last| last.own_edit.is_some());
        if let Some(last) = self
            .versions
            .last_mut()
            .filter(|last| no_diff_needs_it && !last.is_view())
        {
            last.text = None;
        }
        self.drifted &= own_edit.is_some();
        let mut implied = Rows::default();
        implied.add((!self.drifted).then_some(0..usize::MAX));

        self.versions.push(Version {
            text: Some(text),
            own_edit,
            shown: Rows::default(),
            implied,
        });
        let unused = self
            .versions
            .iter()
            .take_while(|version| !version.is_view())
            .count();
        self.versions.drain(
            ..unused
                .min(self.versions.len() - 1)
                .max(self.versions.len().saturating_sub(MAX_VERSIONS)),
        );
    }

    /// Whether the file holds a change from outside that no read has shown.
    pub(crate) fn has_unseen_change(&self) -> bool {
        self.drifted && self.versions.len() > 1
    }

    /// The newest text of which rows were shown.
    pub(crate) fn last_shown(&self) -> Option<&Bytes> {
        self.versions
            .iter()
            .rfind(|version| !version.shown.0.is_empty())?
            .text
            .as_ref()
    }

    /// The texts that differ from the latest by the session's own edits alone, newest first.
    pub(super) fn before_own_edits(&self) -> impl Iterator<Item = &Bytes> {
        let pairs = self
            .versions
            .windows(2)
            .rev()
            .take_while(|pair| pair[1].own_edit.is_some());
        pairs.filter_map(|pair| pair[0].text.as_ref())
    }

    fn latest(&self) -> Option<&Bytes> {
        self.versions.last()?.text.as_ref()
    }
}

impl Replaced {
    /// Lines that a splice restates at either end were not replaced, so their anchors stay good.
    pub(crate) fn all(old: &Lines, splices: &[Splice]) -> Vec<Replaced> {
        let mut shift = 0;
        let stretches = splices.iter().filter_map(|splice| {
            let old: Vec<_> = old.iter(splice.at.clone()).map(|line| line.bytes).collect();
            let same = |(old, new): &(&&[u8], &String)| **old == new.as_bytes();
            let head = old.iter().zip(&splice.lines).take_while(same).count();
            let tail = old[head..]
                .iter()
                .rev()
                .zip(splice.lines[head..].iter().rev())
                .take_while(same)
                .count();
            shift += splice.growth();
            let at = splice.at.start + head..splice.at.end - tail;
            (!at.is_empty() || splice.growth() != 0).then_some(Replaced { at, shift })
        });
        stretches.collect()
    }
}

/// The history of each real file, within a budget of bytes.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    files: HashMap<PathBuf, History>,
    clock: u64,
}

impl Memory {
    pub(crate) fn of(&mut self, real: &Path) -> &mut History {
        self.clock += 1;
        let history = self.files.entry(real.to_owned()).or_default();
        history.last_used = self.clock;
        history
    }

    /// Forgets whole files, least recently used first, and then the oldest versions of the one that is left.
    pub(crate) fn shrink_to(&mut self, budget: usize) {
        let size_of = |history: &History| history.versions.iter().map(Version::size).sum::<usize>();
        let mut size: usize = self.files.values().map(size_of).sum();
        while size > budget {
            let many = self.files.len() > 1;
            let Some((path, history)) = self
                .files
                .iter_mut()
                .min_by_key(|(_, history)| history.last_used)
            else {
                break;
            };
            if many {
                size -= size_of(history);
                let path = path.clone();
                self.files.remove(&path);
            } else if history.versions.len() > 1 {
                size -= history.versions.remove(0).size();
            } else {
                break;
            }
        }
    }
}
