//! An edit that a tool refused, and the fault for which the log has evidence.

use hashlab_corpus::{Action, Edit, Mistake, Quote};
use serde_json::Value;

use super::complaint::Complaint;
use super::finding::{Evidence, Finding};
use super::formats::LoggedCall;
use super::quotation::Quotation;
use super::retry::{LaterEdit, meaning_of_anchors, meaning_of_quotation};
use super::shown_anchors::ShownAnchors;
use super::skipped::Reason;
use super::versions::Past;
use crate::model_call::{
    Fault, View, certain_fault, file_hash_of, is_telling, literal_edits, possible_fault,
};

pub(super) struct FailedEdit {
    pub(super) call: LoggedCall,
    pub(super) count: usize,
    pub(super) reply: String,
    complaint: Complaint,
    /// What it quotes, if that is how it names its place and what the tool complained of.
    pub(super) quotation: Option<Quotation>,
    /// The model had last seen that text in the file, and had not changed the file since.
    pub(super) quotes_what_was_seen: bool,
    /// Its path names no file that was read, and its anchors fit this one.
    pub(super) has_wrong_path: bool,
    /// What the log shows of the file as it was when the call was made.
    pub(super) shown: Option<View>,
    /// The file has been shown since the call.
    pub(super) was_shown_since: bool,
    pub(super) is_in_this_stretch: bool,
    pub(super) is_past_a_gap: bool,
    /// The rows that its anchors came from, if the file had changed since.
    pub(super) past: Option<Past>,
    pub(super) later: Vec<LaterEdit>,
}

impl FailedEdit {
    pub(super) fn new(call: LoggedCall, reply: String, complaint: Complaint) -> Self {
        let is_about_text = matches!(
            complaint,
            Complaint::NotFound | Complaint::SeveralMatches | Complaint::NoChange
        );
        Self {
            quotation: Quotation::of_search(&call.arguments).filter(|_| is_about_text),
            call,
            count: 1,
            reply,
            complaint,
            quotes_what_was_seen: false,
            has_wrong_path: false,
            shown: None,
            was_shown_since: false,
            is_in_this_stretch: true,
            is_past_a_gap: false,
            past: None,
            later: Vec::new(),
        }
    }

    pub(super) fn into_finding(mut self, anchors: &ShownAnchors) -> Result<Finding, Reason> {
        let arguments = &self.call.arguments;
        let past = self.past.take().filter(|past| self.is_explained_by(past));
        let (view, fault, change, meant);
        if let Some(quotation) = &self.quotation {
            view = without_empty_last_row(self.shown.take().ok_or(Reason::FileNotShown)?);
            fault = match quotation.fault(self.complaint, &self.reply, &view.text)? {
                _ if self.quotes_what_was_seen && self.complaint == Complaint::NotFound => {
                    Fault::StaleView
                }
                fault => fault,
            };
            change = None;
            // The retry of a stale call was written for a text that the call knew nothing of.
            meant = meaning_of_quotation(quotation, &view, &self.later)
                .filter(|_| fault != Fault::StaleView);
        } else if let Some(past) = past {
            view = past.view;
            fault = match past.change {
                Action::Drift(_) => Fault::StaleView,
                _ => Fault::of(Mistake::StaleAfterOwnEdit),
            };
            change = Some(past.change);
            meant = meaning_of_anchors(arguments, &view, true, &self.later);
            if meant.is_none() && !names_telling_lines(arguments, &view) {
                return Err(Reason::CauseNotShown);
            }
        } else {
            let with_rows = self.shown.take().filter(|view| !view.rows.is_empty());
            view = with_rows.ok_or(Reason::FileNotShown)?;
            if anchors.explain_a_misfit(arguments, &view) {
                return Err(Reason::OlderAnchors);
            }
            fault = self.fault_in_the_call(&view)?;
            change = None;
            meant = meaning_of_anchors(arguments, &view, false, &self.later);
        }
        Ok(Finding {
            call: self.call,
            count: self.count,
            reply: self.reply,
            quotation: self.quotation,
            view,
            fault,
            change,
            meant: meant.map(|edits| (edits, Evidence::Retry)),
        })
    }

    fn fault_in_the_call(&self, view: &View) -> Result<Fault, Reason> {
        let arguments = &self.call.arguments;
        if self.has_wrong_path {
            return Ok(Fault::of(Mistake::WrongPath));
        }
        if let Some(fault) = certain_fault(arguments, view) {
            return match &fault {
                // A search that missed is in a call that is malformed too, or that has anchors beside it.
                Fault::Slip(slip) if slip.class == Mistake::SearchMissed => {
                    let is_absent = view.text.is_complete && slip.text != Some(Quote::Part);
                    let is_about_the_call =
                        matches!(self.complaint, Complaint::Malformed | Complaint::NotFound);
                    (is_absent && is_about_the_call)
                        .then_some(fault)
                        .ok_or(Reason::CauseNotShown)
                }
                _ => Ok(fault),
            };
        }
        literal_edits(arguments, view).ok_or(Reason::CallNotUnderstood)?;
        // Some tools put up with such a fault, so it counts only if the reply is about one of its kind.
        let fault = possible_fault(arguments, view).ok_or(Reason::CauseNotShown)?;
        let wanted = match fault.mistake() {
            Some(Mistake::NoOp | Mistake::SpacingOnly) => Complaint::NoChange,
            _ => Complaint::Malformed,
        };
        if self.complaint == wanted {
            Ok(fault)
        } else {
            Err(Reason::CauseNotShown)
        }
    }

    /// Whether the call was right for its rows, and the file had changed in a way that explains the refusal.
    fn is_explained_by(&self, Past { view, now, .. }: &Past) -> bool {
        let arguments = &self.call.arguments;
        let is_other_now = |number: usize| view.text.line(number) != now.line(number);
        let names_a_changed_line =
            |edit: &Edit| (edit.named().from..=edit.named().to).any(is_other_now);
        let has_old_tag = file_hash_of(arguments).is_some() && view.text.lines != now.lines;
        let may_be_about_rows = matches!(
            self.complaint,
            Complaint::Mismatch | Complaint::NotFound | Complaint::Unknown
        );
        may_be_about_rows
            && certain_fault(arguments, view).is_none()
            && literal_edits(arguments, view)
                .is_some_and(|edits| has_old_tag || edits.iter().any(names_a_changed_line))
    }
}

/// The hash of a line such as `}` is in many rows, so it may fit an older one by chance.
fn names_telling_lines(arguments: &Value, view: &View) -> bool {
    let has_one = |edit: &Edit| {
        let mut lines = edit.named().from..=edit.named().to;
        lines.any(|number| view.text.line(number).is_some_and(is_telling))
    };
    literal_edits(arguments, view).is_some_and(|edits| edits.iter().any(has_one))
}

/// At the end of a page, an empty row may be the one that some tools show after a final newline.
fn without_empty_last_row(mut view: View) -> View {
    if !view.text.is_complete {
        view.text.lines.pop_if(|line| line.as_deref() == Some(""));
    }
    view
}
