//! Runs a policy's checks. Placing the edits is among them, because a policy says where in its list that happens.

mod call;
mod edit;
mod payload;
mod placed;
mod problems;

pub(crate) use call::{on_output, on_request};
pub(crate) use problems::Problems;

use crate::locate::Placement;
use crate::parse::ParsedEdit;
use crate::policy::phases::{EditCheck, Strategy};
use crate::refusal::{Kind, Problem};
use crate::reply::Notes;
use crate::request::Op;
pub(crate) use placed::Checker;
pub(crate) use placed::Placed;
pub(crate) use placed::PlacedEdit;

/// What a locator found for each edit that is still to be checked.
type Placements<'a> = std::vec::IntoIter<Result<Placement<'a>, Problem>>;

impl<'a> Checker<'a> {
    /// Runs the checks of the call and of each edit, in the policy's order.
    /// An edit that is incomplete or names no line is refused under any policy. If `operation`, `replace-content`,
    /// `anchor-syntax` or `in-file` is needed for that and is not listed, it runs after those that are.
    pub(crate) fn place(&self, parsed: Vec<ParsedEdit>, notes: &mut Notes) -> Placed<'a> {
        let mut placed = Placed {
            edits: parsed.into_iter().map(PlacedEdit::as_sent).collect(),
            problems: Problems::new(self.design.policy.report),
        };
        for step in &self.design.checks.placing {
            self.check_edits(&step.on_edit, &mut placed, notes);
            for &check in &step.on_call {
                if !placed.problems.is_final()
                    && let Err(problem) = call::on_call(check, self, &placed.edits, notes)
                {
                    placed.problems.add_final(problem);
                }
            }
            if placed.problems.is_final() {
                break;
            }
        }
        placed
    }

    /// Runs all of `checks` on one edit before the next.
    fn check_edits(&self, checks: &[EditCheck], placed: &mut Placed<'a>, notes: &mut Notes) {
        let locate = |check: &EditCheck| match check {
            EditCheck::Locate(strategy) => self.locate(*strategy, &placed.edits),
            EditCheck::Content(_) | EditCheck::Place(_) => Placements::default(),
        };
        let mut placements: Vec<Placements> = checks.iter().map(locate).collect();
        for (position, edit) in placed.edits.iter_mut().enumerate() {
            for (&check, placements) in checks.iter().zip(&mut placements) {
                if let Err(problem) = self.check_edit(check, edit, placements.next(), notes) {
                    placed.problems.add(problem.in_edit(position));
                    if placed.problems.is_final() {
                        return;
                    }
                }
            }
        }
    }

    fn check_edit(
        &self,
        check: EditCheck,
        edit: &mut PlacedEdit<'a>,
        placement: Option<Result<Placement<'a>, Problem>>,
        notes: &mut Notes,
    ) -> Result<(), Problem> {
        match check {
            EditCheck::Content(check) => {
                let sent = &edit.parsed.edit;
                edit::on_content(check, self.design, sent).inspect_err(|problem| {
                    edit.inserts_nothing |=
                        problem.kind == Kind::MissingContent && sent.op != Op::Replace;
                })
            }
            EditCheck::Place(_) | EditCheck::Locate(_) if edit.is_lost => Ok(()),
            EditCheck::Place(check) => {
                let result = edit::on_place(check, self.design, self.document, edit);
                edit.is_lost = result.is_err();
                result
            }
            EditCheck::Locate(_) => {
                let result = placement.expect("a locator answers for every edit");
                edit.is_lost = result.is_err();
                edit.move_to(result?, notes);
                Ok(())
            }
        }
    }

    fn locate(&self, strategy: Strategy, edits: &[PlacedEdit]) -> Placements<'a> {
        let locator = self
            .locators
            .iter()
            .find(|locator| locator.strategy() == strategy);
        let locator = locator.expect("a session has a locator for each strategy of its design");
        let parsed: Vec<_> = edits.iter().map(|edit| &edit.parsed).collect();
        locator
            .place(self.design, self.document, &parsed)
            .into_iter()
    }
}
