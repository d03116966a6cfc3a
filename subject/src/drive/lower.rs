//! Turns an edit into one that the subject has an operation for, as a model would.

use std::ops::Range;

use bstr::ByteSlice;
use hashlab_corpus::{Anchors, Edit, Span};

use super::ends::Ends;
use super::hunk::CONTEXT;
use super::{Page, Source};
use crate::call::Failure;
use crate::manifest::{Operations, Quoting};

/// An edit in a form that the subject has an operation for.
pub(super) struct Lowered<'a, T> {
    pub(super) template: &'a T,
    pub(super) edit: Edit,
    pub(super) quotation: Option<Quotation>,
}

/// The old text that an edit gives in place of anchors.
#[derive(Clone)]
pub(super) enum Quotation {
    /// All of it, to search for.
    Whole(String),
    Ends {
        above: Vec<String>,
        first: Vec<String>,
        last: Vec<String>,
    },
}

impl<T> Lowered<'_, T> {
    pub(super) fn old_text(&self) -> Option<&String> {
        match &self.quotation {
            Some(Quotation::Whole(text)) => Some(text),
            _ => None,
        }
    }
}

/// How much text around its target a quote takes in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Context {
    UntilUnique,
    /// As a model does that has not noticed a twin.
    None,
}

pub(super) fn lower<'a, T>(
    source: &Source,
    operations: &'a Operations<T>,
    edit: &Edit,
    quoting: Quoting,
    context: Context,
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
            quotation: None,
        });
    }
    let missing = || Failure::unsupported("its dialect has no such edit");
    let quoted = || {
        let template = operations.search.as_ref().ok_or_else(missing)?;
        check_can_quote(source, edit)?;
        let (edit, quotation) = match quoting {
            Quoting::Ends => by_its_ends(source, edit, context)?,
            _ => as_search(source, edit, quoting, context)?,
        };
        Ok(Lowered {
            template,
            edit,
            quotation: Some(quotation),
        })
    };
    let restated = match edit {
        Edit::After(0, _) if fills => return Err(missing()),
        _ if quoting == Quoting::Hunk => return quoted(),
        Edit::Replace(..) => return quoted(),
        Edit::After(1.., _) if quoting == Quoting::Ends => return quoted(),
        Edit::After(0, lines) => Edit::Before(1, lines.clone()),
        Edit::After(..) | Edit::Before(..) => widened(source, edit, edit.named().indexes())?,
    };
    lower(source, operations, &restated, quoting, context)
}

/// The same edit as a replacement of `wide`, whose other lines it restates.
fn widened(source: &Source, edit: &Edit, wide: Range<usize>) -> Result<Edit, Failure> {
    let place = edit.place();
    let above = texts(source, wide.start..place.start)?;
    let below = texts(source, place.end..wide.end)?;
    let lines = [&above, edit.lines(), &below].concat();
    Ok(Edit::Replace(Span::of(wide), lines))
}

/// One edit in place of two, with the lines between them restated.
pub(super) fn joined(source: &Source, upper: &Edit, lower: &Edit) -> Result<Edit, Failure> {
    let (above, below) = (upper.place(), lower.place());
    let between = texts(source, above.end..below.start)?;
    let lines = [upper.lines(), &between, lower.lines()].concat();
    Ok(match above.start..below.end {
        gap if gap.is_empty() => Edit::After(gap.start, lines),
        replaced => Edit::Replace(Span::of(replaced), lines),
    })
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

fn check_can_quote(source: &Source, edit: &Edit) -> Result<(), Failure> {
    let target = edit.place();
    let is_backwards = matches!(edit, Edit::Replace(..)) && target.is_empty();
    let has_read = source.seen.newest().is_some_and(Page::is_read);
    let is_unspoiled = matches!(source.anchors, Anchors::Read | Anchors::Renumbered);
    if is_backwards || target.end > source.view.len() || !has_read || !is_unspoiled {
        return Err(Failure::unsupported("it has no anchors"));
    }
    Ok(())
}

fn no_unique_text() -> Failure {
    Failure::unsupported("no unique text stands for these lines")
}

/// Where the lines above are no help, as at the top of a file, it takes in lines below.
fn by_its_ends(
    source: &Source,
    edit: &Edit,
    context: Context,
) -> Result<(Edit, Quotation), Failure> {
    let mut edit = edit.clone();
    let ends = loop {
        let place = edit.place();
        if context == Context::None {
            break Ends::bare(place);
        }
        if let Some(ends) = Ends::unique(source.view, place.clone()) {
            break ends;
        }
        if place.end == source.view.len() {
            return Err(no_unique_text());
        }
        edit = widened(source, &edit, edit.named().indexes().start..place.end + 1)?;
    };
    let quotation = Quotation::Ends {
        above: texts(source, ends.above)?,
        first: texts(source, ends.first)?,
        last: texts(source, ends.last)?,
    };
    Ok((edit, quotation))
}

/// Takes in lines above and below until the text is unique, as such tools ask.
fn as_search(
    source: &Source,
    edit: &Edit,
    quoting: Quoting,
    context: Context,
) -> Result<(Edit, Quotation), Failure> {
    let (target, lines) = (edit.place(), edit.lines());
    let is_a_hunk = quoting == Quoting::Hunk;
    let total = source.view.len();
    let whole = source.view.bytes().replace("\r\n", "\n");
    let margin = if is_a_hunk && context == Context::UntilUnique {
        CONTEXT
    } else {
        0
    };
    let mut wide = target.start.saturating_sub(margin)..total.min(target.end + margin);
    loop {
        let [top, bottom] = match quoting {
            Quoting::Text => outer_breaks(source, &wide),
            _ => Default::default(),
        };
        let old_text = [&top[..], &texts(source, wide.clone())?, &bottom]
            .concat()
            .join("\n");
        let is_unique = !old_text.trim().is_empty()
            && (context == Context::None || whole.find(&old_text) == whole.rfind(&old_text));
        // A deletion needs a neighbour, to take the line break with it.
        let takes_the_break =
            is_a_hunk || !lines.is_empty() || wide != target || !bottom.is_empty();
        // In `a\r\nb\n`, to put `a` in place of both lines leaves `a\n`. That is the doing of the search, not of the tool.
        let stops_at_the_deletion =
            !is_a_hunk && lines.is_empty() && bottom.is_empty() && wide.end == target.end;
        let swaps_an_ending = stops_at_the_deletion && ends_unlike_the_line_above(source, &target);
        if is_unique && takes_the_break && !swaps_an_ending {
            let restated = widened(source, edit, wide.clone())?;
            let new = [&top[..], restated.lines(), &bottom].concat();
            return Ok((
                Edit::Replace(Span::of(wide), new),
                Quotation::Whole(old_text),
            ));
        }
        let has_more_above_than_below = target.start - wide.start > wide.end - target.end;
        if wide.end < total && (wide.start == 0 || has_more_above_than_below) {
            wide.end += 1;
        } else if wide.start > 0 {
            wide.start -= 1;
        } else {
            return Err(no_unique_text());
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
    let is_terminated = lines.end < source.view.len() || source.view.is_terminated();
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
