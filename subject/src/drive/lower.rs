//! Turns an edit into one that the subject has an operation for, as a model would.

use std::ops::Range;

use bstr::ByteSlice;
use hashlab_corpus::{Anchors, Edit, Span};

use super::hunk::CONTEXT;
use super::{Page, Source};
use crate::call::Failure;
use crate::manifest::{Operations, Quoting};

/// An edit in a form that the subject has an operation for.
pub(super) struct Lowered<'a, T> {
    pub(super) template: &'a T,
    pub(super) edit: Edit,
    /// The text to search for, in place of anchors.
    pub(super) old_text: Option<String>,
}

pub(super) fn lower<'a, T>(
    source: &Source,
    operations: &'a Operations<T>,
    edit: &Edit,
    quoting: Quoting,
) -> Result<Lowered<'a, T>, Failure> {
    let fills = matches!(edit, Edit::After(0, _)) && source.view.is_empty();
    let own = match edit {
        Edit::After(0, _) if fills => operations.fill.as_ref(),
        Edit::After(0, _) => None,
        Edit::After(..) => operations.insert_after.as_ref(),
        Edit::Before(..) => operations.insert_before.as_ref(),
        Edit::Replace(span, lines) => replacement(operations, *span, lines.len()),
    };
    if let Some(template) = own {
        return Ok(Lowered {
            template,
            edit: edit.clone(),
            old_text: None,
        });
    }
    let missing = || Failure::unsupported("its dialect has no such edit");
    let restated = match edit {
        Edit::After(0, _) if fills => return Err(missing()),
        _ if quoting == Quoting::Hunk => {
            let template = operations.search.as_ref().ok_or_else(missing)?;
            return as_search(source, template, edit, quoting);
        }
        Edit::After(0, lines) => Edit::Before(1, lines.clone()),
        Edit::After(line, lines) => Edit::Replace(
            edit.named(),
            [texts(source, line - 1..*line)?, lines.clone()].concat(),
        ),
        Edit::Before(line, lines) => Edit::Replace(
            edit.named(),
            [lines.clone(), texts(source, line - 1..*line)?].concat(),
        ),
        Edit::Replace(..) => {
            let template = operations.search.as_ref().ok_or_else(missing)?;
            return as_search(source, template, edit, quoting);
        }
    };
    lower(source, operations, &restated, quoting)
}

/// The most particular operation that puts this many lines in place of a span.
fn replacement<T>(operations: &Operations<T>, span: Span, new_lines: usize) -> Option<&T> {
    let is_one_line = span.from == span.to;
    let particular = match new_lines {
        0 if is_one_line => operations
            .delete_line
            .as_ref()
            .or(operations.delete.as_ref()),
        0 => operations.delete.as_ref(),
        1 if is_one_line => operations.replace_line.as_ref(),
        _ if is_one_line => operations.grow_line.as_ref(),
        _ => None,
    };
    particular.or(operations.replace.as_ref())
}

/// Takes in lines above and below until the text is unique, as such tools ask.
fn as_search<'a, T>(
    source: &Source,
    template: &'a T,
    edit: &Edit,
    quoting: Quoting,
) -> Result<Lowered<'a, T>, Failure> {
    let (target, lines) = (edit.place(), edit.lines());
    let is_a_hunk = quoting == Quoting::Hunk;
    let is_backwards = matches!(edit, Edit::Replace(..)) && target.is_empty();
    let total = source.view.len();
    let has_read = source.seen.newest().is_some_and(Page::is_read);
    let is_unspoiled = matches!(source.anchors, Anchors::Read | Anchors::Renumbered);
    if is_backwards || target.end > total || !has_read || !is_unspoiled {
        return Err(Failure::unsupported("it has no anchors"));
    }
    let whole = source.view.bytes().replace("\r\n", "\n");
    let context = if is_a_hunk { CONTEXT } else { 0 };
    let mut wide = target.start.saturating_sub(context)..total.min(target.end + context);
    loop {
        let [top, bottom] = match quoting {
            Quoting::Text => outer_breaks(source, &wide),
            Quoting::Lines | Quoting::Hunk => Default::default(),
        };
        let old_text = [&top[..], &texts(source, wide.clone())?, &bottom]
            .concat()
            .join("\n");
        let is_unique =
            !old_text.trim().is_empty() && whole.find(&old_text) == whole.rfind(&old_text);
        // A deletion needs a neighbour, to take the line break with it.
        let takes_the_break =
            is_a_hunk || !lines.is_empty() || wide != target || !bottom.is_empty();
        // In `a\r\nb\n`, to put `a` in place of both lines leaves `a\n`. That is the doing of the search, not of the tool.
        let stops_at_the_deletion =
            !is_a_hunk && lines.is_empty() && bottom.is_empty() && wide.end == target.end;
        let swaps_an_ending = stops_at_the_deletion && ends_unlike_the_line_above(source, &target);
        if is_unique && takes_the_break && !swaps_an_ending {
            let above = texts(source, wide.start..target.start)?;
            let below = texts(source, target.end..wide.end)?;
            let new = [&top[..], &above, lines, &below, &bottom].concat();
            let edit = Edit::Replace(Span::of(wide), new);
            return Ok(Lowered {
                template,
                edit,
                old_text: Some(old_text),
            });
        }
        let has_more_above_than_below = target.start - wide.start > wide.end - target.end;
        if wide.end < total && (wide.start == 0 || has_more_above_than_below) {
            wide.end += 1;
        } else if wide.start > 0 {
            wide.start -= 1;
        } else {
            return Err(Failure::unsupported(
                "no unique text stands for these lines",
            ));
        }
    }
}

fn ends_unlike_the_line_above(source: &Source, lines: &Range<usize>) -> bool {
    let above = lines
        .start
        .checked_sub(1)
        .and_then(|index| source.view.ending(index));
    let own = source.view.ending(lines.end - 1);
    above
        .zip(own)
        .is_some_and(|(above, own)| !own.is_empty() && above != own)
}

/// An empty text on each side of `lines` where the search takes in a line break, which joining them then gives.
fn outer_breaks(source: &Source, lines: &Range<usize>) -> [Vec<String>; 2] {
    let is_terminated = lines.end < source.view.len() || source.view.bytes().ends_with(b"\n");
    [lines.start > 0, is_terminated].map(|has_a_break| {
        if has_a_break && source.whole_line_search {
            vec![String::new()]
        } else {
            Vec::new()
        }
    })
}

pub(super) fn texts(source: &Source, lines: Range<usize>) -> Result<Vec<String>, Failure> {
    let texts = lines.map(|index| Some(source.view.text(index)?.to_str().ok()?.to_owned()));
    texts.collect::<Option<_>>().ok_or(Failure::unsupported(
        "a line that it would have to restate is not UTF-8",
    ))
}
