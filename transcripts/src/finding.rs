//! An edit that went wrong, as far as its log tells.

use hashlab_corpus::{Action, Edit};

use super::formats::LoggedCall;
use super::quotation::Quotation;
use crate::model_call::{Fault, View};

pub(super) struct Finding {
    pub(super) call: LoggedCall,
    /// How many times the same call was sent.
    pub(super) count: usize,
    pub(super) reply: String,
    /// What it quotes, if it has no anchors.
    pub(super) quotation: Option<Quotation>,
    /// The file, as the log shows it.
    pub(super) view: View,
    pub(super) fault: Fault,
    /// What had happened to the view when the call was made, if that is the fault.
    pub(super) change: Option<Action>,
    /// What the call was meant to do to the view, and how the log tells.
    pub(super) meant: Option<(Vec<Edit>, Evidence)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Evidence {
    /// The call is well formed, and says itself.
    Call,
    Retry,
    Grader,
    /// A later edit brought the file to just what this call had asked for.
    Correction,
}

impl Finding {
    pub(super) fn about(&self) -> String {
        let mut sentences = Vec::new();
        if let Some(quotation) = &self.quotation {
            if self.fault == Fault::StaleView {
                sentences.push(
                    "The model quotes text that it had seen, and the file had changed since.",
                );
            }
            if quotation.is_a_hunk {
                sentences
                    .push("The step has the one hunk of the patch that the tool could not place.");
            }
        }
        if !self.view.text.is_complete {
            sentences.push("The log shows only a part of the file, and may show some of those lines only after the call.");
        }
        sentences.insert(0, self.source_of_meaning());
        sentences.join(" ")
    }

    fn source_of_meaning(&self) -> &'static str {
        match self.meant {
            Some((_, Evidence::Call)) => {
                "The call was well formed, and the file had changed since its rows were shown."
            }
            Some((_, Evidence::Retry)) => "What was meant is taken from a retry of the same edit.",
            Some((_, Evidence::Grader)) => {
                "The tool wrote, and what was meant is taken from the log's grader."
            }
            Some((_, Evidence::Correction)) => {
                "The tool wrote other text than was sent, and the model had to put it right."
            }
            None => {
                "No retry shows what was meant, so no result is correct and none is held against a tool."
            }
        }
    }
}
