//! What a transcript has told of one file, and those of its edits of which later records may still tell more.

use serde_json::Value;

use super::applied_edit::AppliedEdit;
use super::drift::{contradicts, edits_between, with_rows};
use super::failed_edit::FailedEdit;
use super::formats::LoggedCall;
use super::read::{Read, file_hash_in};
use super::reply::{rows_in_refusal, rows_in_success};
use crate::model_call::{KnownText, SentAnchor, SentEdit, ShownRow, ShownRows, View};
use crate::model_call::{bottom_up, file_hash_of, literal_edits, readings_as_sent};

/// Older versions are forgotten, to bound the memory that a long log takes.
const MOST_VERSIONS: usize = 8;

/// One text that the file has had.
struct Version {
    /// Its position among all of them.
    number: usize,
    view: View,
    /// The model's own edit made it of the version before.
    is_own: bool,
    /// Its text is worked out from a call, and no read has confirmed it.
    is_inferred: bool,
}

pub(super) struct TrackedFile {
    pub(super) path: String,
    /// Oldest first, and never empty.
    versions: Vec<Version>,
    pub(super) failed: Vec<FailedEdit>,
    pub(super) applied: Vec<AppliedEdit>,
}

impl TrackedFile {
    pub(super) fn new(path: String, read: &Read) -> Self {
        let version = Version {
            number: 0,
            view: View::new(read.pattern, KnownText::default()),
            is_own: false,
            is_inferred: false,
        };
        Self {
            path,
            versions: vec![version],
            failed: Vec::new(),
            applied: Vec::new(),
        }
    }

    fn latest(&self) -> &Version {
        &self.versions[self.versions.len() - 1]
    }

    fn push(&mut self, view: View, is_own: bool, is_inferred: bool) {
        let number = self.latest().number + 1;
        self.versions.push(Version {
            number,
            view,
            is_own,
            is_inferred,
        });
        if self.versions.len() > MOST_VERSIONS {
            self.versions.remove(0);
        }
    }

    pub(super) fn add_read(&mut self, read: Read) {
        let known = &self.latest().view.text;
        let has_changed = match &read.whole {
            Some(whole) if known.is_complete => whole.lines != known.lines,
            Some(whole) => contradicts(&read.rows, known) || whole.len() + 1 < known.len(),
            None => contradicts(&read.rows, known),
        };
        let text = read
            .whole
            .clone()
            .unwrap_or_else(|| with_rows(known, &read.rows));
        if let (true, Some(whole), Some(edit)) = (
            self.latest().is_inferred,
            &read.whole,
            self.applied.last_mut(),
        ) {
            edit.compare_with_next_read(whole);
        }
        let mut view = View::new(read.pattern, text);
        view.rows = read.rows;
        view.file_hashes.extend(read.file_hash);
        self.add_view(view, has_changed);
    }

    /// Takes newer rows, which either fill in the latest version or show that the file has changed.
    fn add_view(&mut self, mut view: View, has_changed: bool) {
        let latest = self.latest();
        let number = latest.number;
        // A text that was only worked out may differ by what the tool made of the call, which is nobody's drift.
        let is_drift = has_changed && !latest.is_inferred;
        let is_inferred = latest.is_inferred && !view.text.is_complete;
        if !has_changed {
            let mut rows = latest.view.rows.clone();
            rows.append(&mut view.rows);
            view.rows = rows;
            view.file_hashes.extend_from_slice(&latest.view.file_hashes);
        }
        for failure in self
            .failed
            .iter_mut()
            .filter(|failure| failure.edits_since == 0)
        {
            if is_drift && failure.now == failure.view.text {
                failure.now = view.text.clone();
                failure.has_only_own_edits = false;
            } else if !has_changed && failure.version == number {
                failure.now = view.text.clone();
                failure.view = view.clone();
            }
        }
        if has_changed {
            self.push(view, !is_drift, false);
        } else if let Some(latest) = self.versions.last_mut() {
            latest.view = view;
            latest.is_inferred = is_inferred;
        }
    }

    pub(super) fn add_failure(&mut self, call: LoggedCall, reply: String, has_wrong_path: bool) {
        let fresh_rows = rows_in_refusal(&reply, self.latest().view.pattern);
        let is_same = |earlier: &&mut FailedEdit| {
            earlier.edits_since == 0
                && earlier.call.arguments == call.arguments
                && earlier.call.model == call.model
        };
        if let Some(earlier) = self.failed.iter_mut().find(is_same) {
            earlier.count += 1;
        } else {
            let source = self.source_of(&call.arguments);
            let mut later = self
                .versions
                .iter()
                .filter(|version| version.number > source.number);
            self.failed.push(FailedEdit {
                view: source.view.clone(),
                version: source.number,
                now: self.latest().view.text.clone(),
                has_only_own_edits: later.all(|version| version.is_own),
                has_wrong_path,
                call,
                count: 1,
                reply,
                edits_since: 0,
                meant: None,
            });
        }
        if !fresh_rows.is_empty() {
            let latest = &self.latest().view;
            let has_changed = contradicts(&fresh_rows, &latest.text);
            let mut view = View::new(latest.pattern, with_rows(&latest.text, &fresh_rows));
            view.rows = fresh_rows;
            let is_inferred = self.latest().is_inferred;
            self.add_view(view, has_changed);
            // A few rows confirm nothing of the rest.
            if let Some(latest) = self.versions.last_mut() {
                latest.is_inferred = is_inferred;
            }
        }
    }

    /// Follows an edit that succeeded. False if it cannot be followed, after which nothing is known of the file.
    pub(super) fn add_success(&mut self, call: LoggedCall, reply: String) -> bool {
        let source = self.source_of(&call.arguments);
        let latest = self.latest();
        let view = &latest.view;
        let edits = literal_edits(&call.arguments, view).filter(|_| source.number == latest.number);
        let Some(edits) = edits.or_else(|| only_reading(&call.arguments, source, latest)) else {
            return false;
        };
        let is_certain = !latest.is_inferred;
        let Some(mut applied) = AppliedEdit::new(call, reply, view.clone(), edits) else {
            return false;
        };
        if is_certain {
            applied.look_for_a_lost_update();
        }
        for failure in self
            .failed
            .iter_mut()
            .filter(|failure| failure.meant.is_none())
        {
            failure.consider_retry(&applied.view.text, &applied.as_sent);
            failure.edits_since += 1;
        }
        for earlier in &mut self.applied {
            earlier.compare_with_later_text(&applied.as_sent);
        }
        self.push(view_after(&applied), true, true);
        self.applied.push(applied);
        true
    }

    /// The newest version whose tag the call has, or whose rows all its anchors fit, or else the latest.
    fn source_of(&self, arguments: &Value) -> &Version {
        let tag = file_hash_of(arguments);
        let has_tag = |version: &&Version| {
            tag.as_ref()
                .is_some_and(|tag| version.view.file_hashes.contains(tag))
        };
        let fits = |version: &&Version| anchors_fit(arguments, &version.view);
        let newest_first = || self.versions.iter().rev();
        let found = newest_first()
            .find(has_tag)
            .or_else(|| newest_first().find(fits));
        found.unwrap_or(self.latest())
    }

    /// Whether the call has anchors with hashes, and all are those of rows of this file.
    pub(super) fn is_named_by_anchors(&self, arguments: &Value) -> bool {
        let view = &self.source_of(arguments).view;
        view.pattern.has_hash && anchors_fit(arguments, view)
    }
}

fn anchors_fit(arguments: &Value, view: &View) -> bool {
    let sent = SentEdit::made_out(arguments);
    let mut anchors = sent.iter().flat_map(SentEdit::anchors).peekable();
    anchors.peek().is_some()
        && anchors.all(|anchor| SentAnchor::read(anchor, view).fitting_line().is_some())
}

/// The edits of a call whose anchors are flawed or old, if there is just one place for them in the latest text.
fn only_reading(
    arguments: &Value,
    source: &Version,
    latest: &Version,
) -> Option<Vec<hashlab_corpus::Edit>> {
    let [edits] = <[_; 1]>::try_from(readings_as_sent(arguments, &source.view)).ok()?;
    let lowest = edits.iter().map(|edit| edit.named().to).max()?;
    let changes = edits_between(&source.view.text, &latest.view.text);
    changes
        .iter()
        .all(|change| change.place().start >= lowest)
        .then_some(edits)
}

/// The file after an edit: the old rows at their new numbers, and those of the reply.
fn view_after(applied: &AppliedEdit) -> View {
    let mut rows: Vec<_> = (1..=applied.view.text.len())
        .map(|number| (number, applied.view.rows.get(&number)))
        .collect();
    for edit in bottom_up(&applied.edits) {
        rows.splice(edit.place(), vec![(0, None); edit.lines().len()]);
    }
    let mut view = View::new(applied.view.pattern, applied.as_sent.clone());
    for ((old_number, row), number) in rows.into_iter().zip(1..) {
        if let Some(row) = row {
            view.rows
                .insert(number, renumbered(row, old_number, number));
        }
    }
    let mut fresh = ShownRows::new();
    for (number, row) in rows_in_success(&applied.reply, view.pattern) {
        let with_its_text = view
            .text
            .known()
            .filter(|(_, line)| *line == row.text)
            .map(|(number, _)| number);
        let places: Vec<_> = with_its_text
            .filter(|&place| number.is_none_or(|number| number == place))
            .collect();
        if let [place] = places[..] {
            fresh.insert(place, row);
        }
    }
    view.rows.append(&mut fresh);
    view.file_hashes.extend(file_hash_in(&applied.reply));
    view
}

/// The row as a model would count it after its own edit.
fn renumbered(row: &ShownRow, old: usize, new: usize) -> ShownRow {
    let mut row = row.clone();
    let old = old.to_string();
    if row.anchor != row.hash {
        row.anchor = match (row.anchor.strip_prefix(&old), row.anchor.strip_suffix(&old)) {
            (Some(rest), _) if rest.contains(&row.hash) => format!("{new}{rest}"),
            (_, Some(rest)) => format!("{rest}{new}"),
            _ => row.anchor.clone(),
        };
    }
    row
}
