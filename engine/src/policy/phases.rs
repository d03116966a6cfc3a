//! A policy's list of checks, sorted by what each one looks at.

use super::{Check, Policy};

/// A check that needs no file.
#[derive(Debug, Clone, Copy)]
pub(crate) enum RequestCheck {
    EditCount,
}

/// A check of the whole call against its file.
#[derive(Debug, Clone, Copy)]
pub(crate) enum CallCheck {
    Request(RequestCheck),
    FileExists,
    ReplaceNeedsFile,
    FileNotEmpty,
    FileHash,
    BarePrefixes,
}

/// A check of one edit.
#[derive(Debug, Clone, Copy)]
pub(crate) enum EditCheck {
    Content(ContentCheck),
    Place(PlaceCheck),
    Locate(Strategy),
}

/// A check of what an edit writes. An edit that fails one still has a place.
#[derive(Debug, Clone, Copy)]
pub(crate) enum ContentCheck {
    NoUnusedKeys,
    ReplaceContent,
    InsertContent,
    NoRowsInPayload,
}

/// A check of where an edit lands. An edit that fails one has no place.
#[derive(Debug, Clone, Copy)]
pub(crate) enum PlaceCheck {
    Operation,
    OneLineAnchors,
    AnchorSyntax,
    StrayEnd,
    InFile,
    EqualShift,
    RangeOrder,
}

/// A way of finding an edit's place. Each has a locator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strategy {
    Hash,
    Cache,
    View,
    Search,
}

/// A check of the placed edits against each other.
#[derive(Debug, Clone, Copy)]
pub(crate) enum PlanCheck {
    RangeConflict,
    Overlap,
    FinalDeletions,
}

/// A check of the file's new bytes.
#[derive(Debug, Clone, Copy)]
pub(crate) enum OutputCheck {
    NotEmptied,
}

/// One item of the policy's list. Its checks of an edit all run on one edit before the next, and then those of the call.
#[derive(Debug, Default)]
pub(crate) struct Step {
    pub(crate) on_edit: Vec<EditCheck>,
    pub(crate) on_call: Vec<CallCheck>,
}

/// The checks in the order in which they run.
#[derive(Debug, Default)]
pub(crate) struct Phases {
    /// The file is not opened until a check needs it.
    pub(crate) before_opening: Vec<RequestCheck>,
    pub(crate) placing: Vec<Step>,
    pub(crate) on_plan: Vec<PlanCheck>,
    pub(crate) on_output: Vec<OutputCheck>,
    /// The strategies that `placing` uses, once each.
    pub(crate) strategies: Vec<Strategy>,
}

enum Phase {
    Request(RequestCheck),
    Call(CallCheck),
    Edit(EditCheck),
    Plan(PlanCheck),
    Output(OutputCheck),
}

impl Phases {
    pub(crate) fn new(policy: &Policy) -> Self {
        let mut phases = Self::default();
        for step in &policy.checks {
            phases.add_step(step.checks());
        }
        phases.add_step(&missing_essentials(policy));
        phases
    }

    fn add_step(&mut self, checks: &[Check]) {
        let mut step = Step::default();
        let needs_file = !self.placing.is_empty() || checks.len() > 1;
        for &check in checks {
            match phase_of(check) {
                Phase::Request(check) if needs_file => step.on_call.push(CallCheck::Request(check)),
                Phase::Request(check) => self.before_opening.push(check),
                Phase::Call(check) => step.on_call.push(check),
                Phase::Edit(check) => step.on_edit.push(check),
                Phase::Plan(check) => self.on_plan.push(check),
                Phase::Output(check) => self.on_output.push(check),
            }
        }
        for check in &step.on_edit {
            if let EditCheck::Locate(strategy) = check
                && !self.strategies.contains(strategy)
            {
                self.strategies.push(*strategy);
            }
        }
        if !step.on_edit.is_empty() || !step.on_call.is_empty() {
            self.placing.push(step);
        }
    }
}

/// An edit that is incomplete, or names no line of the file, cannot be carried out. A policy may leave out the checks
/// for that because its own dialect rules such edits out. With another dialect it needs them, so they run last.
fn missing_essentials(policy: &Policy) -> Vec<Check> {
    let mut essentials = vec![Check::Operation, Check::ReplaceContent, Check::AnchorSyntax];
    let finds_lines_in_file =
        policy.has_check(Check::Anchors) || policy.has_check(Check::ShownText);
    if !finds_lines_in_file {
        essentials.push(Check::InFile);
    }
    essentials.retain(|&check| !policy.has_check(check));
    essentials
}

fn phase_of(check: Check) -> Phase {
    let content = |check| Phase::Edit(EditCheck::Content(check));
    let place = |check| Phase::Edit(EditCheck::Place(check));
    let locate = |strategy| Phase::Edit(EditCheck::Locate(strategy));
    match check {
        Check::EditCount => Phase::Request(RequestCheck::EditCount),
        Check::FileExists => Phase::Call(CallCheck::FileExists),
        Check::ReplaceNeedsFile => Phase::Call(CallCheck::ReplaceNeedsFile),
        Check::FileNotEmpty => Phase::Call(CallCheck::FileNotEmpty),
        Check::FileHash => Phase::Call(CallCheck::FileHash),
        Check::BarePrefixes => Phase::Call(CallCheck::BarePrefixes),
        Check::NoUnusedKeys => content(ContentCheck::NoUnusedKeys),
        Check::ReplaceContent => content(ContentCheck::ReplaceContent),
        Check::InsertContent => content(ContentCheck::InsertContent),
        Check::NoRowsInPayload => content(ContentCheck::NoRowsInPayload),
        Check::Operation => place(PlaceCheck::Operation),
        Check::OneLineAnchors => place(PlaceCheck::OneLineAnchors),
        Check::AnchorSyntax => place(PlaceCheck::AnchorSyntax),
        Check::StrayEnd => place(PlaceCheck::StrayEnd),
        Check::InFile => place(PlaceCheck::InFile),
        Check::EqualShift => place(PlaceCheck::EqualShift),
        Check::RangeOrder => place(PlaceCheck::RangeOrder),
        Check::Anchors => locate(Strategy::Hash),
        Check::ReadCache => locate(Strategy::Cache),
        Check::ShownText => locate(Strategy::View),
        Check::SearchText => locate(Strategy::Search),
        Check::RangeConflict => Phase::Plan(PlanCheck::RangeConflict),
        Check::Overlap => Phase::Plan(PlanCheck::Overlap),
        Check::FinalDeletions => Phase::Plan(PlanCheck::FinalDeletions),
        Check::NotEmptied => Phase::Output(OutputCheck::NotEmptied),
    }
}
