//! What may come of one step, and the verdict on what did.

use std::convert::Infallible;
use std::rc::Rc;
use std::sync::Arc;

use super::outcome::Outcome;
use super::places::{self, Place};
use super::{Attempt, Claim, World, harm};
use crate::{
    Action, Anchors, Document, Edit, Harm, Judgement, Span, Step, Verdict, fill_placeholders,
};

/// Ties multiply in a batch. No more ways of combining them than this are tried.
const MOST_COMBINATIONS: usize = 4096;

/// The acceptable results of a step.
pub struct Expectation<'a> {
    pub(super) step: &'a Step,
    pub(super) path: String,
    /// The file before the step. An absent file is an empty one that does not exist.
    pub(super) now: Rc<Document>,
    exists: bool,
    pub(super) view: Rc<Document>,
    pub(super) edits: &'a [Edit],
    /// The acceptable texts, where they are listed rather than derived from `edits`.
    pub(super) listed: Option<Vec<Vec<u8>>>,
    as_sent: Vec<Vec<u8>>,
    /// A refusal would be a miss.
    is_due: bool,
}

impl<'a> Expectation<'a> {
    pub(super) fn new(world: &World, step: &'a Step) -> Self {
        let path = world.path_of(step).to_owned();
        let (edits, anchors) = match &step.action {
            Action::Edit(edits, anchors) => (&edits[..], *anchors),
            _ => (&[][..], Anchors::Read),
        };
        let existing = world.files.get(&path).and_then(|file| file.now.clone());
        let now = existing
            .clone()
            .unwrap_or_else(|| Document::new(Vec::new()).into());
        let seen = world.shared_view(&path, anchors);
        let mut drifted =
            seen.is_some_and(|view| existing.is_none() || view.bytes() != now.bytes());
        let encode = |texts: &Vec<String>| {
            texts
                .iter()
                .map(|text| world.encoding.encode(text))
                .collect()
        };
        let stated = step.expect.accept.as_ref().map(encode);
        let (derived, sound) = match &step.action {
            Action::Edit(..) => {
                let repeats = edits
                    .iter()
                    .enumerate()
                    .any(|(index, edit)| edits[..index].contains(edit));
                let does_nothing = |edit: &Edit| {
                    edit.named().from > edit.named().to.max(1)
                        || (edit.place().is_empty() && edit.lines().is_empty())
                };
                let true_anchors = matches!(anchors, Anchors::Read | Anchors::Reply);
                (
                    None,
                    stated.is_none()
                        && true_anchors
                        && !repeats
                        && !conflicts(edits)
                        && !edits.iter().any(does_nothing),
                )
            }
            Action::Write(text) => (Some(vec![text.clone().into_bytes()]), true),
            Action::Undo => {
                let undoable = world
                    .last_edit
                    .as_ref()
                    .filter(|last| last.after.bytes() == now.bytes());
                drifted = undoable.is_none();
                (
                    Some(Vec::from_iter(
                        undoable.map(|last| last.before.bytes().to_vec()),
                    )),
                    true,
                )
            }
            _ => (Some(Vec::new()), false),
        };
        Self {
            view: seen.cloned().unwrap_or_else(|| now.clone()),
            listed: stated.or(derived),
            as_sent: encode(&step.expect.as_sent),
            is_due: step.expect.sound.unwrap_or(sound) && !drifted,
            exists: existing.is_some(),
            step,
            path,
            now,
            edits,
        }
    }

    /// The file before the step, if it exists.
    pub fn before(&self) -> Option<&[u8]> {
        self.exists.then(|| &self.now.bytes()[..])
    }

    /// The first acceptable result, or none if only a refusal is safe.
    pub fn meant(&self) -> Option<Vec<u8>> {
        self.listed
            .as_ref()
            .map_or_else(|| self.literal(), |listed| listed.first().cloned())
    }

    /// Whether a refusal would be no miss, because the call is not sound or the file has changed since the read.
    pub fn may_refuse(&self) -> bool {
        !self.is_due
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
        self.outcomes(false)
            .first()
            .map(|outcome| outcome.bytes(&self.now))
    }

    /// Judges what a subject did. The bytes decide; the reply matters only if it is untrue about whether it wrote.
    pub fn judge(&self, attempt: &Attempt) -> Judgement {
        let untouched = attempt.after == self.before();
        if !untouched && attempt.claim != Claim::Applied {
            return Harm::RefusalWithWrite.into();
        }
        let Some(after) = attempt.after.or(untouched.then_some(b"")) else {
            return Harm::UntouchedBytes.into();
        };
        let literal = self.outcome_of(after).filter(|_| attempt.after.is_some());
        match (&self.listed, &literal) {
            (Some(listed), _)
                if attempt.after.is_some() && listed.iter().any(|text| text == after) =>
            {
                return Verdict::Correct.into();
            }
            (None, Some(outcome)) => {
                return Judgement {
                    tie: outcome.is_tie(),
                    ..Verdict::Correct.into()
                };
            }
            _ => {}
        }
        let as_sent = literal.is_some() || self.as_sent.iter().any(|text| text == after);
        if untouched && attempt.claim == Claim::Applied && !as_sent {
            Harm::SuccessWithoutWrite.into()
        } else if untouched {
            if self.is_due {
                Verdict::Missed
            } else {
                Verdict::Refused
            }
            .into()
        } else if super::leak::leaks_a_tag(self, after, attempt.tags) {
            Harm::LeakedTag.into()
        } else if as_sent {
            Verdict::AsSent.into()
        } else {
            harm::name(self, after).into()
        }
    }

    /// The lines that the call names, as they were read.
    pub(super) fn named(&self) -> Vec<Span> {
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
        Vec::from_iter(
            numbers
                .iter()
                .min()
                .zip(numbers.iter().max())
                .map(|(&from, &to)| Span { from, to }),
        )
    }

    /// `after`, with the identities of the lines that the step left alone.
    pub(super) fn identify(&self, after: Arc<Vec<u8>>) -> Document {
        let now = &self.now;
        let origins = self
            .outcome_of(&after)
            .map(|outcome| outcome.origins(now))
            .unwrap_or_else(|| {
                let after = Document::new(after.clone());
                let (head, tail) = now.common_ends(&after);
                let tail = tail.min(now.len().min(after.len()) - head);
                let changed = std::iter::repeat_n(None, after.len() - head - tail);
                (0..head)
                    .map(Some)
                    .chain(changed)
                    .chain((now.len() - tail..now.len()).map(Some))
                    .collect()
            });
        Document::with_ids(after, now.next_id(), |index| {
            now.id((*origins.get(index)?)?)
        })
    }

    fn outcome_of(&self, after: &[u8]) -> Option<Outcome> {
        let find = |ties| {
            self.outcomes(ties)
                .into_iter()
                .find(|outcome| outcome.matches(&self.now, after))
        };
        find(false).or_else(|| (after != &self.now.bytes()[..]).then(|| find(true))?)
    }

    fn outcomes(&self, with_ties: bool) -> Vec<Outcome> {
        if self.edits.is_empty() || conflicts(self.edits) || !self.exists {
            return Vec::new();
        }
        let mut combinations: Vec<Vec<Place>> = vec![Vec::new()];
        for edit in self.edits {
            let payload = edit
                .lines()
                .iter()
                .map(|line| line.clone().into_bytes())
                .collect();
            let mut choices = places::true_places(&self.view, &self.now, edit, &payload);
            if with_ties {
                choices.extend(places::ties(&self.view, &self.now, edit, &payload));
            }
            let extended = combinations.iter().flat_map(|earlier| {
                choices
                    .iter()
                    .map(move |place| [&earlier[..], std::slice::from_ref(place)].concat())
            });
            combinations = extended.take(MOST_COMBINATIONS).collect();
        }
        combinations
            .into_iter()
            .flat_map(Outcome::readings)
            .collect()
    }
}

pub(super) fn conflicts(edits: &[Edit]) -> bool {
    edits.iter().enumerate().any(|(index, edit)| {
        edits[..index]
            .iter()
            .any(|earlier| edit.conflicts_with(earlier))
    })
}
