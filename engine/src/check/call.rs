//! Checks of a call as a whole.

use super::{Checker, PlacedEdit, payload};
use crate::apply::Output;
use crate::design::Design;
use crate::document::Document;
use crate::policy::phases::{CallCheck, OutputCheck, RequestCheck};
use crate::refusal::{Kind, Problem};
use crate::reply::Notes;
use crate::request::Op;
use crate::text::excerpt;

pub(crate) fn on_request(
    check: RequestCheck,
    design: &Design,
    edit_count: usize,
) -> Result<(), Problem> {
    match check {
        RequestCheck::EditCount => {
            let limit = design.policy.limits.edits;
            if edit_count > limit {
                let message = format!("The call has {edit_count} edits, and the limit is {limit}.");
                return Err(Problem::new(Kind::TooManyEdits, message));
            }
        }
    }
    Ok(())
}

pub(super) fn on_call(
    check: CallCheck,
    checker: &Checker,
    edits: &[PlacedEdit],
    notes: &mut Notes,
) -> Result<(), Problem> {
    let Checker {
        design, document, ..
    } = checker;
    match check {
        CallCheck::Request(check) => on_request(check, design, edits.len())?,
        CallCheck::FileExists => file_exists(document)?,
        CallCheck::ReplaceNeedsFile => {
            if edits
                .iter()
                .any(|placed| placed.parsed.edit.op == Op::Replace)
            {
                file_exists(document)?;
            }
        }
        CallCheck::FileNotEmpty => {
            if document.lines.body().is_empty() {
                return Err(Problem::new(
                    Kind::EmptyFile,
                    "The file is empty. Write it instead.",
                ));
            }
        }
        CallCheck::FileHash => file_hash(checker)?,
        CallCheck::BarePrefixes => {
            let new_lines = edits.iter().flat_map(|placed| placed.parsed.payload());
            notes.warnings.extend(payload::bare_prefixes(
                &design.format,
                &document.tagged,
                new_lines,
            ));
        }
    }
    Ok(())
}

pub(crate) fn on_output(
    check: OutputCheck,
    design: &Design,
    document: &Document,
    output: &Output,
) -> Result<(), Problem> {
    match check {
        OutputCheck::NotEmptied => {
            let total = document.lines.len();
            if output.is_empty && total > design.policy.limits.emptied_lines {
                let message =
                    format!("That would delete all {total} lines. Write the file if you mean it.");
                return Err(Problem::new(Kind::WouldEmpty, message));
            }
        }
    }
    Ok(())
}

fn file_exists(document: &Document) -> Result<(), Problem> {
    if document.exists {
        Ok(())
    } else {
        Err(Problem::file_not_found(document.name.spelled))
    }
}

fn file_hash(checker: &Checker) -> Result<(), Problem> {
    let Some(sent) = checker.file_hash else {
        let design = checker.design;
        return match design.shape().file_hash {
            Some(key) if design.policy.require_file_hash && checker.document.exists => {
                let message = format!("The call needs `{key}`, which a read shows.");
                Err(Problem::new(Kind::BadRequest, message))
            }
            _ => Ok(()),
        };
    };
    let fits = |text: &[u8]| {
        let hash = checker.design.format.file_hash(text);
        hash.is_none_or(|hash| hash.eq_ignore_ascii_case(sent))
    };
    let file = checker.document.name;
    let mut earlier_texts = checker.locators.iter().flat_map(|locator| {
        let mut texts = locator.before_own_edits(file);
        if checker.design.policy.follow_file_hash {
            texts.extend(locator.views(file).into_iter().rev());
        }
        texts
    });
    if fits(checker.document.text) || earlier_texts.any(fits) {
        return Ok(());
    }
    let message = format!("The file's hash is not {}. Read it again.", excerpt(sent));
    Err(Problem::new(Kind::StaleFile, message))
}
