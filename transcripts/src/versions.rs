//! The texts of a file as a model has seen them or could work them out. They tell where its anchors came from.

use hashlab_corpus::{Action, Anchors, Edit};
use serde_json::Value;

use super::applied_edit::AppliedEdit;
use super::drift::{changed_text, drift_between, edits_between};
use super::read::file_hash_in;
use super::reply::rows_in_success;
use crate::model_call::{KnownText, RowPattern, SentAnchor, SentEdit, ShownRow, ShownRows, View};
use crate::model_call::{bottom_up, file_hash_of, literal_edits, readings_as_sent};

/// Older versions are forgotten, to bound the memory that a long log takes.
const MOST_VERSIONS: usize = 8;

/// One text that the file has had.
pub(super) struct Version {
    pub(super) view: View,
    /// The model's own call made it of the version before.
    pub(super) is_own: bool,
    /// The edits of that call, if they could be followed.
    edits: Option<Vec<Edit>>,
    /// The log shows all that sets it apart from the version before.
    is_traced: bool,
    /// Its text is worked out, and no read has confirmed it.
    pub(super) is_inferred: bool,
    /// A shell command has run since it was shown.
    pub(super) is_past_a_command: bool,
}

impl Version {
    /// One of which nothing says how it came about.
    fn shown(view: View) -> Self {
        Self {
            view,
            is_own: false,
            edits: None,
            is_traced: false,
            is_inferred: false,
            is_past_a_command: false,
        }
    }
}

/// The rows that a call's anchors came from, and what had become of them.
pub(super) struct Past {
    pub(super) view: View,
    pub(super) now: KnownText,
    /// What made `now` of the view.
    pub(super) change: Action,
}

/// Oldest first, and never empty.
pub(super) struct Versions(Vec<Version>);

impl Versions {
    pub(super) fn new() -> Self {
        Self(vec![Version::shown(nothing())])
    }

    pub(super) fn latest(&self) -> &Version {
        &self.0[self.0.len() - 1]
    }

    fn latest_mut(&mut self) -> &mut Version {
        let last = self.0.len() - 1;
        &mut self.0[last]
    }

    fn push(&mut self, version: Version) {
        self.0.push(version);
        if self.0.len() > MOST_VERSIONS {
            self.0.remove(0);
        }
    }

    pub(super) fn note_command(&mut self) {
        self.latest_mut().is_past_a_command = true;
    }

    pub(super) fn add_read(&mut self, view: View) {
        let latest = self.latest();
        // A page confirms nothing of the rest, so it is kept apart from lines that were only worked out.
        if latest.is_inferred && !view.text.is_complete {
            self.push(Version::shown(view));
        } else {
            self.add_rows(view);
        }
    }

    /// Takes newer rows, which either fill in the latest version or show that the file has changed.
    pub(super) fn add_rows(&mut self, view: View) {
        let latest = self.latest_mut();
        let known = &latest.view.text;
        if latest.is_past_a_command {
            self.push(Version::shown(view));
        } else if known.agrees_with(&view.text) {
            let known_lines = known.known().count();
            latest.is_inferred &= !view.text.is_complete;
            latest.view.extend(view);
            // Lines that the version before lacks would look as if they had been added.
            latest.is_traced &= latest.view.text.known().count() == known_lines;
        } else {
            // A text that was only worked out may differ by what the tool made of the call, which is nobody's drift.
            let changed = changed_text(known, &view).filter(|_| !latest.is_inferred);
            let mut version = Version::shown(view);
            if let Some(text) = changed {
                version.is_traced = true;
                version.is_inferred = !version.view.text.is_complete;
                version.view.text = text;
            }
            self.push(version);
        }
    }

    pub(super) fn add_edit(&mut self, applied: &AppliedEdit) {
        let is_past_a_command = self.latest().is_past_a_command;
        self.push(Version {
            view: view_after(applied),
            is_own: true,
            edits: Some(applied.edits.clone()),
            is_traced: !is_past_a_command,
            is_inferred: true,
            is_past_a_command,
        });
    }

    /// Takes a change of the model's own that cannot be followed. `view` is all that is known of its result.
    pub(super) fn start_afresh(&mut self, view: Option<View>) {
        let mut version = Version::shown(view.unwrap_or_else(nothing));
        version.is_own = true;
        self.push(version);
    }

    /// The texts that the model has had since its own last change, with the result of that change.
    pub(super) fn since_own_change(&self) -> impl DoubleEndedIterator<Item = &KnownText> {
        let own = self.0.iter().rposition(|version| version.is_own);
        let versions = self.0[own.unwrap_or(0)..].iter();
        versions.map(|version| &version.view.text)
    }

    /// The position of the newest version whose tag the call has, or whose rows all its anchors fit.
    fn source_of(&self, arguments: &Value) -> Option<usize> {
        let tag = file_hash_of(arguments);
        let has_tag = |version: &Version| {
            tag.as_ref()
                .is_some_and(|tag| version.view.file_hashes.contains(tag))
        };
        let fits = |version: &Version| anchors_fit(arguments, &version.view);
        self.0
            .iter()
            .rposition(has_tag)
            .or_else(|| self.0.iter().rposition(fits))
    }

    /// Whether the call has anchors with hashes, and all are those of rows of this file.
    pub(super) fn are_named_by(&self, arguments: &Value) -> bool {
        let fits =
            |Version { view, .. }: &Version| view.pattern.has_hash && anchors_fit(arguments, view);
        self.0.iter().any(fits)
    }

    /// None unless the call's anchors are from rows that were shown, and the log has every change since.
    pub(super) fn past_of(&self, arguments: &Value) -> Option<Past> {
        let (source, later) = self.0[self.source_of(arguments)?..].split_first()?;
        let latest = later.last().filter(|latest| !latest.is_past_a_command)?;
        if source.is_inferred || !later.iter().all(|version| version.is_traced) {
            return None;
        }
        let (old, now) = (&source.view.text, &latest.view.text);
        let change = match later.iter().filter(|version| version.is_own).count() {
            0 => Action::Drift(drift_between(old, now)?),
            // A case tells of the model's own changes or of somebody else's, and not of both.
            own if own < later.len() => return None,
            1 => Action::Edit(latest.edits.clone()?, Anchors::Read),
            _ => Action::Edit(edits_between(old, now)?, Anchors::Read),
        };
        Some(Past {
            view: source.view.clone(),
            now: now.clone(),
            change,
        })
    }

    /// What a call that succeeded did to the latest version.
    pub(super) fn edits_of(&self, arguments: &Value) -> Option<Vec<Edit>> {
        let last = self.0.len() - 1;
        let position = self.source_of(arguments).unwrap_or(last);
        let (source, latest) = (&self.0[position].view, &self.0[last].view);
        if position == last
            && let Some(edits) = literal_edits(arguments, latest)
        {
            return Some(edits);
        }
        // Its anchors are flawed or old, so there must be just one place for them.
        let [edits] = <[_; 1]>::try_from(readings_as_sent(arguments, source)).ok()?;
        let lowest = edits.iter().map(|edit| edit.named().to).max()?;
        let changes = edits_between(&source.text, &latest.text)?;
        let is_unmoved = changes.iter().all(|change| change.place().start >= lowest);
        is_unmoved.then_some(edits)
    }
}

fn nothing() -> View {
    View::new(RowPattern::plain(), KnownText::default())
}

fn anchors_fit(arguments: &Value, view: &View) -> bool {
    let sent = SentEdit::made_out(arguments);
    let mut anchors = sent.iter().flat_map(SentEdit::anchors).peekable();
    anchors.peek().is_some()
        && anchors.all(|anchor| SentAnchor::read(anchor, view).fitting_line().is_some())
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
    view.extend(view_in_reply(applied));
    view
}

/// The rows in the reply to an edit that are where the call should have put them.
pub(super) fn view_in_reply(applied: &AppliedEdit) -> View {
    let pattern = applied.view.pattern;
    let mut fresh = ShownRows::new();
    for (number, row) in rows_in_success(&applied.reply, pattern) {
        let with_its_text = applied
            .as_sent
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
    let mut view = View::of_rows(pattern, fresh);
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
