//! Checks of one edit.

use super::{PlacedEdit, payload};
use crate::design::Design;
use crate::document::Document;
use crate::parse::{LineNumbers, ParsedEdit};
use crate::policy::phases::{ContentCheck, PlaceCheck};
use crate::refusal::{Kind, Problem};
use crate::request::{Edit, Op};
use crate::text::{excerpt, is_blank};

const MOST_KEYS_LISTED: usize = 10;

pub(super) fn on_content(check: ContentCheck, design: &Design, edit: &Edit) -> Result<(), Problem> {
    match check {
        ContentCheck::NoUnusedKeys => no_unused_keys(edit),
        ContentCheck::ReplaceContent if edit.op == Op::Replace => has_content(design, edit),
        ContentCheck::InsertContent if edit.op != Op::Replace => has_content(design, edit),
        ContentCheck::ReplaceContent | ContentCheck::InsertContent => Ok(()),
        ContentCheck::NoRowsInPayload => payload::no_rows(design, edit),
    }
}

pub(super) fn on_place(
    check: PlaceCheck,
    design: &Design,
    document: &Document,
    placed: &PlacedEdit,
) -> Result<(), Problem> {
    let edit = &placed.parsed.edit;
    match check {
        PlaceCheck::Operation => operation(edit),
        PlaceCheck::OneLineAnchors => one_line_anchors(edit),
        PlaceCheck::AnchorSyntax => anchor_syntax(design, &placed.parsed),
        PlaceCheck::StrayEnd => no_stray_end(edit),
        PlaceCheck::InFile => in_file(placed.numbers, document.tagged.len()),
        PlaceCheck::EqualShift => equal_shift(placed),
        PlaceCheck::RangeOrder => range_order(placed.numbers),
    }
}

fn no_unused_keys(edit: &Edit) -> Result<(), Problem> {
    if edit.unused.is_empty() {
        return Ok(());
    }
    let keys: Vec<_> = edit
        .unused
        .iter()
        .take(MOST_KEYS_LISTED)
        .map(|key| excerpt(key))
        .collect();
    let message = format!("This operation has no use for {}.", keys.join(", "));
    Err(Problem::of_foreign_keys(edit.unused.clone(), message))
}

fn has_content(design: &Design, edit: &Edit) -> Result<(), Problem> {
    if edit.lines.is_some() {
        return Ok(());
    }
    let key = design.shape().payload;
    let message =
        format!("`{key}` is missing. Send the new text there, or an empty value to delete.");
    Err(Problem::new(Kind::MissingContent, message))
}

fn operation(edit: &Edit) -> Result<(), Problem> {
    match &edit.fault {
        Some(fault) => Err(Problem::new(Kind::BadRequest, fault)),
        None => Ok(()),
    }
}

fn one_line_anchors(edit: &Edit) -> Result<(), Problem> {
    if edit.has_multiline_anchor() {
        return Err(Problem::new(Kind::BadAnchor, "An anchor has a line break."));
    }
    Ok(())
}

fn anchor_syntax(design: &Design, parsed: &ParsedEdit) -> Result<(), Problem> {
    let malformed = |sent: &str| Err(Problem::malformed_anchor(&design.format, sent));
    if let Some(unread) = parsed.anchors().find(|anchor| anchor.parsed.is_none()) {
        return malformed(unread.text);
    }
    let edit = &parsed.edit;
    if edit.start.is_some() {
        return Ok(());
    }
    let end = edit.end.as_deref().unwrap_or_default();
    let needs_start = edit.op == Op::Replace && edit.search.is_none() && edit.ends.is_none();
    if needs_start || !end.is_empty() {
        return malformed(end);
    }
    Ok(())
}

fn no_stray_end(edit: &Edit) -> Result<(), Problem> {
    let has_start = !edit.start.as_deref().is_none_or(is_blank);
    let has_end = !edit.end.as_deref().is_none_or(is_blank);
    if edit.op != Op::Replace && has_end && !has_start {
        return Err(Problem::new(
            Kind::BadAnchor,
            "An insert has a second anchor and no first.",
        ));
    }
    Ok(())
}

fn in_file(numbers: Option<LineNumbers>, total: usize) -> Result<(), Problem> {
    let Some(LineNumbers { first, last }) = numbers else {
        return Ok(());
    };
    for number in [first, last] {
        if number < 1 || number > total as i64 {
            return Err(Problem::out_of_range(number, total));
        }
    }
    Ok(())
}

fn equal_shift(placed: &PlacedEdit) -> Result<(), Problem> {
    let (Some(sent), Some(now)) = (placed.parsed.sent_numbers(), placed.numbers) else {
        return Ok(());
    };
    let start_shift = now.first.saturating_sub(sent.first);
    let end_shift = now.last.saturating_sub(sent.last);
    if start_shift == end_shift {
        return Ok(());
    }
    let message = format!(
        "The range's start moved by {start_shift} lines and its end by {end_shift}. Read it again."
    );
    Err(Problem::new(Kind::AsymmetricShift, message))
}

fn range_order(numbers: Option<LineNumbers>) -> Result<(), Problem> {
    if let Some(LineNumbers { first, last }) = numbers
        && first > last
    {
        return Err(Problem::backwards(first, last));
    }
    Ok(())
}
