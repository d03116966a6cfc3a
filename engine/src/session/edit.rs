//! Takes an edit call through its stages: repaired, parsed, placed, planned, spliced, written and answered.

use super::commit::Target;
use super::fresh_rows::FreshRows;
use super::last_change::LastChange;
use super::{Answer, Session};
use crate::apply::{Output, Splice};
use crate::check::{self, Checker, Placed};
use crate::design::Design;
use crate::dialect::ReplyStyle;
use crate::document::{Document, FileName};
use crate::encoding;
use crate::escalation::{MissingContent, NamedLine};
use crate::files::{Access, Purpose};
use crate::locate::{Claim, Overwrite};
use crate::numberless::number_anchors;
use crate::parse::{LineNumbers, ParsedEdit};
use crate::plan::Plan;
use crate::policy::Report;
use crate::refusal::{Kind, Problem};
use crate::repair;
use crate::reply::{Notes, Outcome, Reply};
use crate::request::{EditCall, Op};
use crate::store::{Bytes, Store};

/// What an accepted call does to the file.
struct Accepted {
    splices: Vec<Splice>,
    claims: Vec<Claim>,
    output: Output,
}

struct Rejected {
    problems: Vec<Problem>,
    missing_content: Option<MissingContent>,
}

impl<S: Store> Session<S> {
    pub(super) fn edit(
        &mut self,
        design: &Design,
        call: EditCall,
        notes: &mut Notes,
    ) -> Result<Answer, Problem> {
        let edit_count = call.edits.len();
        let sent_file_hash = call.file_hash.is_some();
        for &check in &design.checks.before_opening {
            check::on_request(check, design, edit_count)?;
        }

        let path = call.path.clone();
        let access = Access {
            policy: &design.policy,
            path: &path,
            purpose: Purpose::Edit,
        };
        let opened = access.open(&self.store)?;
        let file = FileName {
            spelled: &path,
            real: &opened.real,
        };
        let old = match &opened.stored {
            Some(stored) => access.text_of(stored)?,
            None => Bytes::default(),
        };
        for locator in &mut self.locators {
            locator.observe(design, file, &old);
        }
        let document = Document::new(design, file, &old, opened.stored.is_some());

        let target = Target {
            design,
            access: &access,
            opened: &opened,
            document: &document,
        };
        let Accepted {
            splices,
            claims,
            output,
        } = match self.work_out(design, &document, call, notes) {
            Ok(accepted) => accepted,
            Err(rejected) => {
                let reply = self.refuse_with_rows(&target, &rejected.problems);
                return Ok(Answer {
                    reply,
                    missing_content: rejected.missing_content,
                });
            }
        };
        if output.is_same && !design.policy.write_unchanged {
            let text = format!("No change: {path} already reads that way.");
            return Ok(Reply::new(Outcome::Unchanged, text).into());
        }

        let new = Bytes::new(output.bytes);
        let overwrite = Overwrite::Lines {
            splices: &splices,
            claims: &claims,
        };
        if let Err(problem) = self.commit(&target, &overwrite, &new, notes) {
            return Ok(self.refuse_with_rows(&target, &[problem]).into());
        }
        for locator in &mut self.locators {
            locator.note_edit(design, &document, &splices, &new);
        }

        let summary = summary(&path, edit_count, &splices);
        let rows = FreshRows {
            design,
            file,
            locators: &mut self.locators,
            room: design.room_for_rows(summary.len()),
        };
        let text = match design.shape().reply {
            ReplyStyle::Summary => summary,
            ReplyStyle::UnifiedDiff => summary + &rows.unified_diff(&old, &new),
            ReplyStyle::AnchoredDiff => rows.anchored_diff(&old, &new),
        };
        let mut reply = Reply::new(Outcome::Applied, text);
        let follows_own_edits = self
            .locators
            .iter()
            .any(|locator| locator.follows_own_edits());
        if sent_file_hash && (follows_own_edits || design.policy.require_file_hash) {
            reply.add_file_hash(design.format.file_hash(&new));
        }
        self.last_change = Some(LastChange {
            path,
            before: Some(old),
            after: new,
            turn: self.turn,
        });
        Ok(reply.into())
    }

    /// The pure stages, from the decoded call to the file's new bytes.
    fn work_out(
        &self,
        design: &Design,
        document: &Document,
        call: EditCall,
        notes: &mut Notes,
    ) -> Result<Accepted, Box<Rejected>> {
        let without_content = call.edits.iter().any(|edit| edit.lines.is_none());
        let mut sent_anchors = Vec::new();
        if without_content {
            sent_anchors.extend(call.edits.iter().filter_map(|edit| edit.start.clone()));
        }
        let last_shown = self
            .locators
            .iter()
            .find_map(|locator| locator.last_shown(document.name));

        let views: Vec<_> = self
            .locators
            .iter()
            .flat_map(|locator| locator.views(document.name))
            .collect();

        let mut edits = call.edits;
        repair::edits(design, &mut edits, last_shown, &views, notes);
        let parse = |edit| ParsedEdit::new(design, edit, call.file_hash.as_deref());
        let mut parsed: Vec<_> = edits.into_iter().map(parse).collect();
        if let Err(problem) = number_anchors(design, document, &self.locators, &mut parsed) {
            return Err(Box::new(Rejected {
                problems: vec![problem],
                missing_content: None,
            }));
        }
        let checker = Checker {
            design,
            document,
            locators: &self.locators,
            file_hash: call.file_hash.as_deref(),
        };
        let placed = checker.place(parsed, notes);

        // Planning uses up the edits, so what a refusal says of them is taken now.
        let missing_content = missing_content(design, document, &placed, sent_anchors);
        let places: Vec<_> = placed.edits.iter().map(|edit| edit.numbers).collect();
        plan_and_render(design, document, placed, notes).map_err(|mut problems| {
            if design.policy.report == Report::All {
                point_at_lines(&mut problems, &places);
            }
            Box::new(Rejected {
                problems,
                missing_content,
            })
        })
    }
}

fn plan_and_render(
    design: &Design,
    document: &Document,
    placed: Placed,
    notes: &mut Notes,
) -> Result<Accepted, Vec<Problem>> {
    let claims = placed
        .edits
        .iter()
        .flat_map(|edit| edit.claims.clone())
        .collect();
    let plan = Plan::new(design, document, placed, notes)?;
    let splices = plan
        .into_splices(design, document, notes)
        .map_err(|problem| vec![problem])?;
    let output = Output::new(&document.lines, &splices, &design.policy);
    if design.policy.careful_writes {
        encoding::check_one_encoding(document.text, &splices, &output.bytes)
            .map_err(|problem| vec![problem])?;
    }
    for &check in &design.checks.on_output {
        check::on_output(check, design, document, &output).map_err(|problem| vec![problem])?;
    }
    Ok(Accepted {
        splices,
        claims,
        output,
    })
}

fn summary(path: &str, edit_count: usize, splices: &[Splice]) -> String {
    let growth: isize = splices.iter().map(Splice::growth).sum();
    let plural = if edit_count == 1 { "" } else { "s" };
    format!("Edited {path}: {edit_count} edit{plural}, {growth:+} lines.")
}

/// Gives every problem a line to show, so that any refusal offers anchors. `places` has each edit's lines.
fn point_at_lines(problems: &mut [Problem], places: &[Option<LineNumbers>]) {
    for problem in problems {
        let place = places.get(problem.edit.unwrap_or(0)).copied().flatten();
        let number = place.map_or(1, |place| place.first.max(1));
        problem.near.get_or_insert(number as usize - 1);
    }
}

/// The facts for escalation, if the first problem is a replace with no content.
fn missing_content(
    design: &Design,
    document: &Document,
    placed: &Placed,
    sent_anchors: Vec<String>,
) -> Option<MissingContent> {
    let problem = placed.problems.first()?;
    let parsed = &placed.edits[problem.edit?].parsed;
    if problem.kind != Kind::MissingContent || parsed.edit.op != Op::Replace {
        return None;
    }
    let index = parsed.start.as_ref().and_then(|start| start.index());
    Some(MissingContent {
        anchor: parsed.edit.start.clone().unwrap_or_default(),
        sent_anchors,
        line: index.and_then(|index| named_line(design, document, index)),
    })
}

fn named_line(design: &Design, document: &Document, index: usize) -> Option<NamedLine> {
    // Here an empty file has one line.
    if !document.exists || index >= document.tagged.len().max(1) {
        return None;
    }
    let format = &design.format;
    let row = format.rows(&document.tagged, index..index + 1);
    Some(NamedLine {
        anchor: format.anchor(index + 1, &format.hash(&document.tagged, index)),
        row: row.trim_end_matches('\n').to_owned(),
    })
}
