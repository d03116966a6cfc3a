//! An edit that went wrong, as far as its log tells.

use hashlab_corpus::Edit;

use super::formats::LoggedCall;
use crate::model_call::{Fault, KnownText, View};

pub(super) struct Finding {
    pub(super) call: LoggedCall,
    /// How many times the same call was sent.
    pub(super) count: usize,
    pub(super) reply: String,
    /// What its anchors came from.
    pub(super) view: View,
    pub(super) fault: Fault,
    /// The file when the call was made, if the fault is that it had changed.
    pub(super) now: Option<KnownText>,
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
    pub(super) fn about(&self) -> &'static str {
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
            None => "No retry shows what was meant, so no result is listed as correct.",
        }
    }
}
