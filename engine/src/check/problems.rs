//! The problems of one call, as many as the policy reports.

use crate::policy::Report;
use crate::refusal::Problem;

pub(crate) struct Problems {
    found: Vec<Problem>,
    report: Report,
    is_final: bool,
}

impl Problems {
    pub(super) fn new(report: Report) -> Self {
        Self {
            found: Vec::new(),
            report,
            is_final: false,
        }
    }

    /// Whether no more will be reported, so that there is no use in looking.
    pub(crate) fn is_final(&self) -> bool {
        self.is_final
    }

    pub(crate) fn first(&self) -> Option<&Problem> {
        self.found.first()
    }

    pub(crate) fn add(&mut self, problem: Problem) {
        if !self.is_final {
            self.found.push(problem);
            self.is_final = self.report == Report::First;
        }
    }

    /// Adds a problem that makes any further check pointless.
    pub(super) fn add_final(&mut self, problem: Problem) {
        self.add(problem);
        self.is_final = true;
    }

    pub(crate) fn into_vec(self) -> Vec<Problem> {
        self.found
    }
}
