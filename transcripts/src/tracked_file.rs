//! What a transcript has told of one file, and those of its edits of which later records may still tell more.
//!
//! A *stretch* is a time in which, as far as the log tells, the file did not change. An edit, a write or a gap ends
//! one. A failed edit is judged on what the log shows of the file in its stretch, whether before the call or after.
//! A gap is a turn of the user's, an unknown tool, or a shell command that does more than look.

use serde_json::Value;

use super::applied_edit::AppliedEdit;
use super::drift::could_be;
use super::failed_edit::FailedEdit;
use super::formats::{Gap, LoggedCall};
use super::reply::rows_in_refusal;
use super::retry::{Followed, LaterEdit};
use super::shown_anchors::ShownAnchors;
use super::versions::{Versions, view_in_reply};
use crate::model_call::View;

pub(super) struct TrackedFile {
    pub(super) path: String,
    pub(super) versions: Versions,
    pub(super) anchors: ShownAnchors,
    /// All that has been shown in this stretch. Nothing in it is worked out.
    shown: Option<View>,
    pub(super) failed: Vec<FailedEdit>,
    pub(super) applied: Vec<AppliedEdit>,
    /// Edits that succeeded, and against which nothing more can be held.
    pub(super) settled: Vec<AppliedEdit>,
}

impl TrackedFile {
    pub(super) fn new(path: String) -> Self {
        Self {
            path,
            versions: Versions::new(),
            anchors: ShownAnchors::default(),
            shown: None,
            failed: Vec::new(),
            applied: Vec::new(),
            settled: Vec::new(),
        }
    }

    pub(super) fn add_gap(&mut self, gap: Gap) {
        // Whatever a later read shows, it need not be the tool's doing.
        self.settled.append(&mut self.applied);
        for failure in &mut self.failed {
            failure.is_past_a_gap = true;
        }
        if gap != Gap::User {
            self.versions.note_command();
        }
        if gap != Gap::Look {
            self.end_stretch();
        }
    }

    fn end_stretch(&mut self) {
        self.shown = None;
        for failure in &mut self.failed {
            failure.is_in_this_stretch = false;
        }
    }

    /// Takes what the log shows of the file as it is now.
    pub(super) fn show(&mut self, view: View) {
        self.anchors.add(&view);
        let failures = self.failed.iter_mut();
        let mut failures: Vec<_> = failures
            .filter(|failure| failure.is_in_this_stretch)
            .collect();
        match &mut self.shown {
            Some(shown) if shown.text.agrees_with(&view.text) => shown.extend(view),
            _ => {
                // The file has changed unseen. The first view after a failure is the best sign of what it met.
                for failure in &mut failures {
                    failure.is_in_this_stretch = !failure.was_shown_since;
                }
                self.shown = Some(view);
            }
        }
        for failure in failures
            .into_iter()
            .filter(|failure| failure.is_in_this_stretch)
        {
            failure.shown.clone_from(&self.shown);
            failure.was_shown_since = true;
        }
    }

    pub(super) fn add_read(&mut self, view: View) {
        let latest = self.versions.latest();
        if latest.is_own
            && latest.is_inferred
            && view.text.is_complete
            && let Some(edit) = self.applied.last_mut()
        {
            edit.compare_with_next_read(&view.text);
        }
        self.versions.add_read(view.clone());
        self.note_pasts(&view);
        self.show(view);
    }

    /// Newer rows may show that the file had changed under a failed call, or that an earlier edit did something else
    /// than it said.
    fn note_pasts(&mut self, view: &View) {
        let is_waiting =
            |failure: &&mut FailedEdit| failure.is_in_this_stretch && !failure.is_past_a_gap;
        for failure in self.failed.iter_mut().filter(is_waiting) {
            let past = failure.past.as_ref();
            if !past.is_some_and(|past| past.now.agrees_with(&view.text)) {
                failure.past = self.versions.past_of(&failure.call.arguments);
            }
        }
    }

    pub(super) fn add_write(&mut self, view: View) {
        self.start_afresh(Some(view.clone()));
        self.show(view);
    }

    /// Takes a change that cannot be followed. `view` is all that is known of its result.
    pub(super) fn start_afresh(&mut self, view: Option<View>) {
        self.end_stretch();
        self.settled.append(&mut self.applied);
        self.versions.start_afresh(view);
    }

    pub(super) fn add_failure(&mut self, mut failure: FailedEdit) {
        let fresh = self.view_in_refusal(&failure.reply);
        let is_same = |earlier: &&mut FailedEdit| {
            earlier.is_in_this_stretch
                && earlier.call.arguments == failure.call.arguments
                && earlier.call.model == failure.call.model
        };
        if let Some(earlier) = self.failed.iter_mut().find(is_same) {
            earlier.count += 1;
        } else {
            failure.shown.clone_from(&self.shown);
            failure.past = self.versions.past_of(&failure.call.arguments);
            if let Some(quotation) = &failure.quotation {
                let seen = self.versions.since_own_change();
                failure.quotes_what_was_seen = quotation.fits_the_last_of(seen);
            }
            self.failed.push(failure);
        }
        if !fresh.rows.is_empty() {
            self.versions.add_rows(fresh.clone());
            self.note_pasts(&fresh);
            self.show(fresh);
        }
    }

    /// A refusal may trim a row or cut it short, so one that can be a known line is taken for that line.
    fn view_in_refusal(&self, reply: &str) -> View {
        let known = &self.versions.latest().view;
        let mut rows = rows_in_refusal(reply, known.pattern);
        for (number, row) in &mut rows {
            let same_row = known
                .rows
                .get(number)
                .filter(|known| known.anchor == row.anchor);
            if let Some(same) = same_row.filter(|same| could_be(&row.text, &same.text)) {
                row.text.clone_from(&same.text);
            }
        }
        View::of_rows(known.pattern, rows)
    }

    /// Follows an edit that succeeded. False if that cannot be done, after which nothing is known of the file.
    pub(super) fn add_success(&mut self, call: LoggedCall, reply: String) -> bool {
        let arguments = call.arguments.clone();
        let latest = self.versions.latest();
        let (is_past_a_command, is_inferred) = (latest.is_past_a_command, latest.is_inferred);
        let edits = self.versions.edits_of(&arguments);
        let applied =
            edits.and_then(|edits| AppliedEdit::new(call, reply, latest.view.clone(), edits));
        self.note_later_edit(&arguments, applied.as_ref());
        let Some(mut applied) = applied else {
            self.start_afresh(None);
            return false;
        };
        for earlier in &mut self.applied {
            earlier.compare_with_later_text(&applied.as_sent);
        }
        self.end_stretch();
        self.versions.add_edit(&applied);
        self.anchors.add(&self.versions.latest().view);
        let fresh = view_in_reply(&applied);
        if !fresh.rows.is_empty() {
            self.show(fresh);
        }
        if is_past_a_command {
            self.settled.push(applied);
            return true;
        }
        if !is_inferred {
            applied.note_that_its_view_was_shown();
        }
        self.applied.push(applied);
        true
    }

    fn note_later_edit(&mut self, arguments: &Value, applied: Option<&AppliedEdit>) {
        for failure in &mut self.failed {
            let may_be_a_retry = !failure.is_past_a_gap;
            failure.later.push(LaterEdit {
                arguments: arguments.clone(),
                is_next: may_be_a_retry && failure.is_in_this_stretch,
                followed: applied.filter(|_| may_be_a_retry).map(|applied| Followed {
                    edits: applied.edits.clone(),
                    before: applied.view.text.clone(),
                    after: applied.as_sent.clone(),
                }),
            });
        }
    }
}
