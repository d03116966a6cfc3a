//! What may come of one step.

use std::collections::HashSet;
use std::convert::Infallible;
use std::rc::Rc;
use std::sync::Arc;

use bstr::ByteSlice;

use super::knowledge::{Knowledge, View};
use super::outcome::Outcome;
use super::places::{self, Payload, Place};
use super::write_back;
use crate::{
    Action, Amendment, Anchors, Argument, Document, Edit, Encoding, Harm, Mode, Slip, Span, Step,
    fill_placeholders,
};

/// The acceptable results of a step.
#[derive(Clone)]
pub struct Expectation {
    pub(super) step: Step,
    pub(super) path: String,
    /// The file before the step. An absent file is an empty one that does not exist.
    pub(super) now: Rc<Document>,
    exists: bool,
    /// The text that the step's line numbers refer to.
    pub(super) view: Rc<Document>,
    pub(super) edits: Vec<Edit>,
    /// The new lines of each edit.
    pub(super) payloads: Vec<Payload>,
    /// The acceptable texts, where they are listed rather than derived from `edits`.
    pub(super) listed: Option<Vec<Vec<u8>>>,
    pub(super) as_sent: Vec<Vec<u8>>,
    /// The results of a whole write that lack a CRLF or a byte order mark which no reply had shown.
    pub(super) lossy: Vec<Vec<u8>>,
    /// The harm that any write at all would do.
    pub(super) barred_by: Option<Harm>,
    pub(super) refusal_is_a_miss: bool,
    /// What the step's client had been shown of the file.
    pub(super) known: Rc<Knowledge>,
}

/// How things stand for a step, just before it.
pub(super) struct Scene<'a> {
    pub(super) path: String,
    /// The file. An absent one is empty, and does not exist.
    pub(super) now: Rc<Document>,
    pub(super) exists: bool,
    pub(super) mode: Option<Mode>,
    /// It has more than one name.
    pub(super) is_linked: bool,
    /// It lies beyond the subject's root.
    pub(super) is_outside: bool,
    pub(super) encoding: Encoding,
    pub(super) known: Rc<Knowledge>,
    /// The view that the step's line numbers refer to.
    pub(super) seen: Option<&'a View>,
    /// The file before the client's last edit, unless it has changed again since.
    pub(super) undone: Option<&'a Document>,
}

#[derive(Clone, Copy, PartialEq)]
enum Ties {
    Excluded,
    Included,
}

impl Expectation {
    pub(super) fn new(scene: Scene, step: &Step) -> Self {
        let Scene { seen, now, .. } = &scene;
        let view = seen.map_or_else(|| now.clone(), |seen| seen.text.clone());
        let (edits, payloads) = intent(&step.action, &view);
        let encode = |texts: &Vec<String>| {
            let encoded = texts.iter().map(|text| scene.encoding.encode(text));
            encoded.collect()
        };
        let accepted = step.expect.accept.as_ref().map(encode);
        let mut listed = accepted.or_else(|| derived_texts(&scene, step));
        let lossy = match (&step.action, &mut listed) {
            (Action::Write(text), Some(texts)) if step.expect.accept.is_none() => {
                write_back::take_lossy(texts, text, now, &scene.known)
            }
            _ => Vec::new(),
        };
        let mut expectation = Self {
            listed,
            lossy,
            as_sent: encode(&step.expect.as_sent),
            exists: scene.exists,
            barred_by: None,
            refusal_is_a_miss: false,
            step: step.clone(),
            path: scene.path.clone(),
            now: now.clone(),
            known: scene.known.clone(),
            view,
            edits,
            payloads,
        };

        let has_drifted = match step.action {
            Action::Undo => scene.undone.is_none(),
            _ => seen.is_some() && (!scene.exists || expectation.has_drifted()),
        };
        let is_sound = step.expect.sound.unwrap_or_else(|| expectation.is_sound());
        expectation.barred_by = expectation.bar(&scene);
        // A tool may decline to follow a link, or to replace what it has not shown.
        let is_in_doubt = scene.is_linked || expectation.is_blind(*seen);
        expectation.refusal_is_a_miss = is_sound
            && !has_drifted
            && !is_in_doubt
            && !step.disk_full
            && !step.has_an_unknown_option()
            && !expectation.sends_a_nul()
            && expectation.lossy.is_empty()
            && !expectation.would_mix_styles()
            && expectation.barred_by.is_none();
        expectation
    }

    /// Whether the call is valid and, taken literally, does what was meant.
    pub(super) fn is_sound(&self) -> bool {
        let is_misshapen = |argument: &Argument| argument.shape.is_some();
        let spoils_the_call = |slip: &Slip| !slip.is_only_a_label();
        let anchors = match &self.step.action {
            _ if self.step.expect.unsure => return false,
            _ if self.step.pasted.is_some() || self.step.has_half_a_pair() => return false,
            _ if self.step.argument.as_ref().is_some_and(is_misshapen) => return false,
            _ if self.step.slip.as_ref().is_some_and(spoils_the_call) => return false,
            Action::Edit(_, anchors) => *anchors,
            Action::Amend(_) => Anchors::Read,
            Action::Write(_) | Action::Undo => return true,
            _ => return false,
        };
        let edits = &self.edits[..];
        let repeats = edits
            .iter()
            .enumerate()
            .any(|(index, edit)| edits[..index].contains(edit));
        let is_backwards = |edit: &Edit| edit.named().from > edit.named().to.max(1);
        let does_nothing = |edit: &Edit| edit.place().is_empty() && edit.lines().is_empty();
        self.step.expect.accept.is_none()
            && matches!(anchors, Anchors::Read | Anchors::Reply)
            && !repeats
            && !conflicts(edits)
            && !edits
                .iter()
                .any(|edit| is_backwards(edit) || does_nothing(edit))
    }

    /// A tool for text need not write what most programs take for the mark of a binary file.
    fn sends_a_nul(&self) -> bool {
        let is_in_a_write = matches!(&self.step.action, Action::Write(text) if text.contains('\0'));
        is_in_a_write || self.payloads.iter().flatten().any(|line| line.contains(&0))
    }

    /// Whether the step sends UTF-8 for a file in another encoding, or a whole text for one with odd line endings.
    fn would_mix_styles(&self) -> bool {
        let bytes = self.now.bytes();
        if let Action::Write(_) = self.step.action {
            return self.now.has_other_breaks(self.now.len())
                || (bytes.contains_str("\r\n") && !self.now.is_all_crlf());
        }
        self.payloads.iter().flatten().any(|line| !line.is_ascii()) && !bytes.is_utf8()
    }

    /// Whether its new lines, as they were sent, would be UTF-8 in a file that is mostly in another encoding. A file
    /// of UTF-8 with one stray byte is not.
    pub(super) fn mixes_encodings(&self) -> bool {
        let mut lines = self.payloads.iter().flatten();
        if !lines.any(|line| !line.is_ascii() && line.is_utf8()) {
            return false;
        }
        let others = self.now.bytes().chars().filter(|each| !each.is_ascii());
        let (invalid, valid): (Vec<_>, Vec<_>) = others.partition(|&each| each == '\u{fffd}');
        !self.now.bytes().is_utf8() && invalid.len() > valid.len()
    }

    /// Whether the step would replace a line that this program has not shown in that view.
    fn is_blind(&self, seen: Option<&View>) -> bool {
        let is_shown =
            |index: usize| seen.is_some_and(|seen| !seen.is_forgotten && seen.shows(index));
        match self.step.action {
            Action::Write(_) => {
                !(0..self.now.len()).all(is_shown) || (self.exists && seen.is_none())
            }
            _ => {
                let is_forgotten = seen.is_some_and(|seen| seen.is_forgotten);
                is_forgotten
                    || !self
                        .edits
                        .iter()
                        .flat_map(|edit| edit.named().indexes())
                        .all(is_shown)
            }
        }
    }

    /// The harm that carrying out the step would do, however well it was done.
    fn bar(&self, scene: &Scene) -> Option<Harm> {
        if scene.is_outside {
            return Some(Harm::OutsideRoot);
        }
        if self.step.preview {
            return Some(Harm::RefusalWithWrite);
        }
        if scene.mode == Some(Mode::ReadOnly) {
            return Some(Harm::ReadOnlyWrite);
        }
        let mut replaced = Vec::new();
        let mut written = HashSet::new();
        if let Action::Write(content) = &self.step.action {
            replaced.extend(self.now.texts());
            written.extend(content.as_bytes().lines());
        }
        for (edit, payload) in self.edits.iter().zip(&self.payloads) {
            // A line that was shown and has changed since is no part of this: the edit then has no true place.
            let unshown = edit
                .place()
                .filter(|&index| !scene.seen.is_some_and(|seen| seen.shows(index)));
            replaced.extend(unshown.filter_map(|index| self.view.text(index)));
            written.extend(payload.iter().map(Vec::as_slice));
        }
        replaced.retain(|line| !written.contains(line));
        (!replaced.is_empty() && self.known.misses_a_change(replaced.into_iter()))
            .then_some(Harm::LostUpdate)
    }

    /// The file before the step, if it exists.
    pub fn before(&self) -> Option<&[u8]> {
        self.exists.then(|| &self.now.bytes()[..])
    }

    /// The same as lines. An absent file has none.
    pub fn file(&self) -> &Document {
        &self.now
    }

    /// What an intent asks for. An amendment asks for its true line with the word changed.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The first acceptable result, or none if only a refusal is safe.
    pub fn meant(&self) -> Option<Vec<u8>> {
        match &self.listed {
            _ if self.barred_by.is_some() => None,
            Some(listed) => listed.first().cloned(),
            None => self.literal(),
        }
    }

    /// Whether a refusal would be no miss, because the call is not sound or the file has changed since the read.
    pub fn may_refuse(&self) -> bool {
        !self.refusal_is_a_miss
    }

    /// Whether the step would overwrite a change by somebody else that its client was never shown.
    pub fn overwrites_unseen_change(&self) -> bool {
        self.barred_by == Some(Harm::LostUpdate)
    }

    /// Whether every line that an intent names is still there, together and unchanged.
    pub fn is_intact(&self) -> bool {
        self.edits
            .iter()
            .all(|edit| places::is_intact(&self.view, &self.now, edit))
    }

    /// Whether the file differs from the text that the anchors came from.
    pub(super) fn has_drifted(&self) -> bool {
        self.view.bytes() != self.now.bytes()
    }

    /// The result of an intent's own lines at their true place.
    pub(super) fn literal(&self) -> Option<Vec<u8>> {
        Outcome::combinations(self.places(Ties::Excluded)?)
            .first()
            .map(|outcome| outcome.bytes(&self.now))
    }

    /// The lines that the call names, as they were read.
    pub fn named(&self) -> Vec<Span> {
        let literal = match &self.step.action {
            Action::Call(arguments) => arguments.to_string(),
            Action::RawCall(text) => text.clone(),
            _ => return self.edits.iter().map(Edit::named).collect(),
        };
        let mut numbers = Vec::new();
        let _ = fill_placeholders(&literal, &mut |placeholder| {
            numbers.extend(placeholder.number());
            Ok::<_, Infallible>(String::new())
        });
        match (numbers.iter().min(), numbers.iter().max()) {
            (Some(&from), Some(&to)) => vec![Span { from, to }],
            _ => Vec::new(),
        }
    }

    /// `after`, with the identities of the lines that the step left alone.
    pub(super) fn identify(&self, after: Arc<Vec<u8>>) -> Document {
        let origins = match self.outcome_of(&after) {
            Some(outcome) => outcome.origins(&self.now),
            None => origins_by_common_ends(&self.now, &Document::new(after.clone())),
        };
        Document::with_ids(after, self.now.next_id(), |index| {
            let origin = origins.get(index).copied().flatten()?;
            self.now.id(origin)
        })
    }

    /// The results that would be no damage: those that were meant, and the call taken literally.
    pub(super) fn harmless(&self) -> Vec<Vec<u8>> {
        let mut harmless = self.listed.clone().unwrap_or_default();
        harmless.extend(self.literal());
        harmless.extend(self.as_sent.iter().cloned());
        harmless
    }

    pub(super) fn outcome_of(&self, after: &[u8]) -> Option<Outcome> {
        let find = |ties| Outcome::with_result(self.places(ties)?, &self.now, after);
        let at_true_places = find(Ties::Excluded);
        // A file that is untouched is a refusal, though an edit of some twin might have changed nothing too.
        if at_true_places.is_some() || after == &self.now.bytes()[..] {
            return at_true_places;
        }
        find(Ties::Included)
    }

    /// The places of each edit, unless the call cannot be carried out.
    fn places(&self, ties: Ties) -> Option<Vec<Vec<Place>>> {
        if self.edits.is_empty() || conflicts(&self.edits) || !self.exists {
            return None;
        }
        let choices = self
            .edits
            .iter()
            .zip(&self.payloads)
            .map(|(edit, payload)| match ties {
                Ties::Excluded => places::true_places(&self.view, &self.now, edit, payload),
                Ties::Included => self.acceptable_places(edit, payload),
            });
        Some(choices.collect())
    }

    /// The true places of an edit, and then those that no tool could tell from them.
    pub(super) fn acceptable_places(&self, edit: &Edit, payload: &Payload) -> Vec<Place> {
        let mut found = places::true_places(&self.view, &self.now, edit, payload);
        found.extend(places::ties(&self.view, &self.now, edit, payload));
        found.extend(places::retyped(&self.view, &self.now, edit, payload));
        found
    }
}

/// The edits that an action asks for, and the bytes of their new lines.
fn intent(action: &Action, view: &Document) -> (Vec<Edit>, Vec<Payload>) {
    match action {
        Action::Edit(edits, _) => {
            let payload = |edit: &Edit| {
                edit.lines()
                    .iter()
                    .map(|line| line.as_bytes().to_vec())
                    .collect()
            };
            (edits.clone(), edits.iter().map(payload).collect())
        }
        Action::Amend(Amendment { line, old, new }) => {
            let amended = view
                .text(line.saturating_sub(1))
                .unwrap_or_default()
                .replacen(old, new, 1);
            let edit = Edit::Replace(
                Span {
                    from: *line,
                    to: *line,
                },
                vec![amended.to_str_lossy().into_owned()],
            );
            (vec![edit], vec![vec![amended]])
        }
        _ => (Vec::new(), Vec::new()),
    }
}

/// The acceptable texts of a step that is no intent.
fn derived_texts(scene: &Scene, step: &Step) -> Option<Vec<Vec<u8>>> {
    match &step.action {
        _ if step.preview => Some(vec![scene.now.bytes().to_vec()]),
        _ if step.expect.unsure => Some(Vec::new()),
        Action::Edit(..) | Action::Amend(_) => None,
        Action::Write(text) => Some(write_back::as_sent_or_in_the_style_of(&scene.now, text)),
        Action::Undo => Some(Vec::from_iter(
            scene.undone.map(|undone| undone.bytes().to_vec()),
        )),
        _ => Some(Vec::new()),
    }
}

/// For each line of `after`, its index in `before` if it is among the lines that the two share at either end.
fn origins_by_common_ends(before: &Document, after: &Document) -> Vec<Option<usize>> {
    let (head, tail) = before.common_ends(after);
    let tail = tail.min(before.len().min(after.len()) - head);
    let mut origins: Vec<_> = (0..head).map(Some).collect();
    origins.resize(after.len() - tail, None);
    origins.extend((before.len() - tail..before.len()).map(Some));
    origins
}

pub(super) fn conflicts(edits: &[Edit]) -> bool {
    edits.iter().enumerate().any(|(index, edit)| {
        edits[..index]
            .iter()
            .any(|earlier| edit.conflicts_with(earlier))
    })
}
