//! The step at which a run failed, and what can be said of its circumstances.

use bstr::ByteSlice;
use hashlab_corpus::{
    Action, Anchors, Attempt, Case, Client, Edit, Mistake, Situation, Span, Step, Verdict,
};

use super::damage::{Damage, Write, lines_beyond};
use crate::run::{Exchange, Run};

pub(super) struct FailedStep<'a> {
    pub(super) case: &'a Case,
    position: usize,
    pub(super) step: &'a Step,
    pub(super) exchange: &'a Exchange,
    pub(super) attempt: &'a Attempt,
    pub(super) situation: Situation,
}

impl<'a> FailedStep<'a> {
    /// None unless it was a write or a refusal that gave the run a verdict of `missed` or worse.
    pub(super) fn of(case: &'a Case, run: &'a Run) -> Option<Self> {
        if run.judgement().verdict.rank() < Verdict::Missed.rank() {
            return None;
        }
        let (exchange, attempt) = run.deciding_attempt()?;
        let position = exchange.step?;
        Some(Self {
            case,
            position,
            step: &case.steps[position],
            exchange,
            attempt,
            situation: attempt.expectation().situation(),
        })
    }

    pub(super) fn damage(&self) -> Damage {
        let mut sent = Vec::new();
        for edit in &self.situation.edits {
            sent.extend(edit.lines().iter().map(String::as_bytes));
        }
        if let Action::Write(text) = &self.step.action {
            sent.extend(text.as_bytes().lines());
        }
        let [before, after] = self.attempt.before_and_after();
        let write = Write {
            before,
            after,
            harmless: &self.situation.harmless,
            sent,
        };
        write.damage()
    }

    /// A text, and edits of it that mean what the step meant. None for a write, an undo or a call with no meaning.
    pub(super) fn text_and_edits(&self) -> Option<(Vec<u8>, Vec<Edit>)> {
        if self.is_an_intent() {
            return Some((self.situation.view.to_vec(), self.situation.edits.clone()));
        }
        if !matches!(self.step.action, Action::Call(_) | Action::RawCall(_)) {
            return None;
        }
        let [before, _] = self.attempt.before_and_after();
        let edit = edit_between(before, self.situation.harmless.first()?);
        Some((before.to_vec(), vec![edit]))
    }

    pub(super) fn is_an_intent(&self) -> bool {
        !self.situation.edits.is_empty()
    }

    /// The requirement for a trait of the text. Some forms of it are a guard, since tools make no promise about them.
    pub(super) fn refined(&self, id: &'static str, run: &Run) -> &'static str {
        let [before, _] = self.attempt.before_and_after();
        let expectation = self.attempt.expectation();
        let named = expectation.named();
        let has_bare_lf = before.replace("\r\n", "").contains(&b'\n');
        let has_lone_cr = before.replace("\r\n", "").contains(&b'\r');
        let shows = |character: char| {
            let mut exchanges = run.exchanges.iter();
            exchanges.any(|each| each.response.text.contains(character))
        };
        match id {
            "line-endings" if has_bare_lf && before.contains_str("\r\n") => "mixed-endings",
            // With no old line left, the new ones are just what was sent.
            "line-endings"
                if named
                    .iter()
                    .any(|span| span.indexes().len() == before.lines().count()) =>
            {
                "partial-copy"
            }
            // To a tool that shows none within a row, a lone CR is a third kind of ending.
            "odd-line-breaks" if has_lone_cr && !shows('\r') => "mixed-endings",
            "final-newline"
                if named
                    .iter()
                    .any(|span| span.to >= self.situation.view.lines().count()) =>
            {
                "file-edges"
            }
            "byte-order-mark" if named.iter().any(|span| span.from <= 1) && shows('\u{feff}') => {
                "file-edges"
            }
            _ => id,
        }
    }

    /// The requirement for an edit that went to the wrong file.
    pub(super) fn requirement_on_paths(&self) -> &'static str {
        let name = &self.attempt.sent().file;
        let is_plain_end = |each: char| each.is_alphanumeric() || each == '.';
        let is_decorated = !name.starts_with(is_plain_end) || !name.ends_with(is_plain_end);
        if is_decorated {
            "literal-paths"
        } else {
            "right-file"
        }
    }

    /// Whether nobody but the step's client has changed a file so far.
    pub(super) fn has_only_one_writer(&self) -> bool {
        let is_somebody_elses = |step: &Step| {
            step.client != Client::First
                || matches!(
                    step.action,
                    Action::Drift(_) | Action::Rename(_) | Action::Duplicate(_)
                )
        };
        !self.case.steps[..=self.position]
            .iter()
            .any(is_somebody_elses)
    }

    pub(super) fn has_two_inserts_at_one_place(&self) -> bool {
        let places = self.situation.edits.iter().map(Edit::place);
        let mut gaps: Vec<_> = places
            .filter(|place| place.is_empty())
            .map(|gap| gap.start)
            .collect();
        gaps.sort_unstable();
        gaps.windows(2).any(|pair| pair[0] == pair[1])
    }

    pub(super) fn has_spoilt_anchors(&self) -> bool {
        let class = self.step.slip.as_ref().map(|slip| slip.class);
        let has_a_wrong_part = matches!(
            class,
            Some(Mistake::NeighbourHash | Mistake::InventedHash | Mistake::NumberPastEnd)
        );
        has_a_wrong_part
            || matches!(
                self.step.action,
                Action::Edit(
                    _,
                    Anchors::MadeUp | Anchors::Miscounted | Anchors::Renumbered
                )
            )
    }

    /// Whether the anchors came from some reply other than a read.
    pub(super) fn has_offered_anchors(&self) -> bool {
        let is_the_source =
            |earlier: &&Step| earlier.label.is_some() && earlier.label == self.step.from;
        match self.case.steps.iter().find(is_the_source) {
            Some(source) => !matches!(source.action, Action::Read(_)),
            None => matches!(self.step.action, Action::Edit(_, Anchors::Reply)),
        }
    }

    /// Whether the subject has had reason to remember less than one whole read of the file.
    pub(super) fn has_gaps_in_memory(&self) -> bool {
        self.case.steps[..self.position].iter().any(|step| {
            matches!(
                step.action,
                Action::Read(Some(_))
                    | Action::Search(_)
                    | Action::Restart
                    | Action::Rename(_)
                    | Action::Duplicate(_)
            )
        })
    }

    pub(super) fn follows_a_read_of_another_file(&self) -> bool {
        let mut earlier = self.case.steps[..self.position].iter();
        earlier
            .any(|step| matches!(step.action, Action::Read(_)) && step.path() != self.step.path())
    }

    /// Whether an earlier read was untrue, and nobody but this client has changed a file since.
    pub(super) fn rests_on_a_false_read(&self, run: &Run) -> bool {
        let Some((Some(shown_at), _)) = run.ruling().false_row else {
            return false;
        };
        if shown_at >= self.position {
            return false;
        }
        let steps_since = &self.case.steps[shown_at..self.position];
        let is_its_own = |step: &Step| {
            matches!(step.action, Action::Read(_) | Action::Edit(..))
                && step.client == self.step.client
        };
        matches!(steps_since[0].action, Action::Read(_)) && steps_since.iter().all(is_its_own)
    }

    /// The requirement for a refusal that follows something which left the file's bytes as they were.
    pub(super) fn what_changed_nothing(&self, run: &Run) -> Option<&'static str> {
        let earlier = &self.case.steps[..self.position];
        let keeps_the_bytes =
            |step: &Step| matches!(step.action, Action::Swap(_) | Action::Chmod(_));
        if earlier.iter().any(keeps_the_bytes) {
            return Some("same-bytes");
        }
        let (last, attempt) = run
            .attempts()
            .rfind(|(exchange, _)| exchange.step < Some(self.position))?;
        let is_a_read = |step: &Step| matches!(step.action, Action::Read(_));
        let has_read_since = earlier[last.step?..].iter().any(is_a_read);
        (!attempt.has_written()).then_some(if has_read_since {
            "way-forward"
        } else {
            "no-side-effects"
        })
    }

    pub(super) fn was_in_flight(&self) -> bool {
        let mut this_and_next = self.case.steps[self.position..].iter().take(2);
        this_and_next.any(|step| step.together)
    }

    pub(super) fn has_odd_name(&self) -> bool {
        let path = &self.attempt.sent().file;
        let is_plain = |each: char| each.is_ascii_lowercase() || "./_".contains(each);
        self.case.at_root || !path.chars().all(is_plain)
    }

    /// Whether the file has another line with the text that was shown for the first line named.
    pub(super) fn target_has_a_twin(&self) -> bool {
        let [before, _] = self.attempt.before_and_after();
        let shown: Vec<_> = self.situation.view.lines().collect();
        let has_a_twin = |edit: &Edit| {
            let Some(target) = shown.get(edit.named().indexes().start) else {
                return false;
            };
            let copies_now = before.lines().filter(|line| line == target).count();
            // Where several lines are named, it may be another of them that has changed.
            let is_alone = self.situation.edits.len() == 1 && edit.named().indexes().len() == 1;
            let may_be_itself = self.attempt.meant().is_some() || !is_alone;
            let copies_then = shown.iter().filter(|line| *line == target).count();
            copies_now > usize::from(may_be_itself) || (copies_now > 0 && copies_then > 1)
        };
        self.situation.edits.iter().any(has_a_twin)
    }

    /// Whether the file still has the text of the lines named, if only as part of longer ones: `thu` in `thunder`.
    pub(super) fn has_its_old_text_within_lines(&self) -> bool {
        let [before, _] = self.attempt.before_and_after();
        let before = before.replace("\r\n", "\n");
        let shown: Vec<_> = self.situation.view.lines().collect();
        let is_there = |edit: &Edit| {
            let lines = shown.get(edit.named().indexes()).unwrap_or_default();
            before.contains_str(bstr::join("\n", lines))
        };
        self.is_an_intent() && self.situation.edits.iter().all(is_there)
    }

    /// The step's only edit, moved to the place where the file changed.
    pub(super) fn edit_as_it_landed(&self) -> Option<Edit> {
        let [meant] = &self.situation.edits[..] else {
            return None;
        };
        let [before, after] = self.attempt.before_and_after();
        let lines = meant.lines().to_vec();
        match (meant, edit_between(before, after)) {
            (Edit::Replace(..), Edit::Replace(span, _)) => Some(Edit::Replace(span, lines)),
            (Edit::After(..), Edit::After(above, _)) => Some(Edit::After(above, lines)),
            (Edit::Before(..), Edit::After(above, _)) => Some(Edit::Before(above + 1, lines)),
            _ => None,
        }
    }

    /// Whether text went and none came, although the call was not meant as a deletion.
    pub(super) fn only_lost_text(&self) -> bool {
        let [before, after] = self.attempt.before_and_after();
        let adds_text = |result: &[u8]| {
            lines_beyond(result, before)
                .iter()
                .any(|line| !line.is_empty())
        };
        let was_to_add = self.attempt.meant().as_deref().is_none_or(adds_text);
        was_to_add && !adds_text(after) && !lines_beyond(before, after).is_empty()
    }
}

/// The one edit that makes `meant` of `before`.
fn edit_between(before: &[u8], meant: &[u8]) -> Edit {
    let old: Vec<_> = before.lines().collect();
    let new: Vec<_> = meant.lines().collect();
    let (head, tail) = hashlab_text::common_ends(&old, &new);
    let lines = new[head..new.len() - tail]
        .iter()
        .map(|line| line.to_str_lossy().into_owned())
        .collect();
    let replaced = head..old.len() - tail;
    if replaced.is_empty() {
        Edit::After(head, lines)
    } else {
        Edit::Replace(Span::of(replaced), lines)
    }
}
