//! Gives an anchor that has no number the number of the line with its hash. Later stages then treat it as any other.

use hashlab_formats::{Anchor, IdenticalLines};

use crate::design::Design;
use crate::document::Document;
use crate::locate::Locator;
use crate::parse::ParsedEdit;
use crate::refusal::{Kind, Problem};
use crate::text::excerpt;

pub(crate) fn number_anchors(
    design: &Design,
    document: &Document,
    locators: &[Box<dyn Locator>],
    edits: &mut [ParsedEdit],
) -> Result<(), Problem> {
    if design.format.has_numbers() || !design.shape().anchored {
        return Ok(());
    }
    for (position, edit) in edits.iter_mut().enumerate() {
        for anchor in [&mut edit.start, &mut edit.end].into_iter().flatten() {
            let index =
                index_of(design, document, locators, anchor).map_err(|problem| Problem {
                    edit: Some(position),
                    ..problem
                })?;
            anchor.number = index as i64 + 1;
        }
    }
    Ok(())
}

/// A policy that remembers what it showed looks there first, and follows the line from there.
fn index_of(
    design: &Design,
    document: &Document,
    locators: &[Box<dyn Locator>],
    anchor: &Anchor,
) -> Result<usize, Problem> {
    let format = &design.format;
    let shown = locators
        .iter()
        .find_map(|locator| locator.rows_shown_with(design, document.name, &anchor.hash));
    let found = shown.unwrap_or_else(|| format.lines_with_hash(&document.tagged, &anchor.hash));
    let sent = excerpt(&anchor.hash);
    match found[..] {
        [] => {
            let message = format!("No line has the anchor {sent}. Read the file again.");
            Err(Problem::new(Kind::StaleAnchor, message))
        }
        [index] => Ok(index),
        [first, ..] if format.definition().identical_lines == IdenticalLines::First => Ok(first),
        [first, ..] => {
            let message = format!(
                "{} lines have the anchor {sent}. Name a range whose ends have anchors of their own.",
                found.len()
            );
            Err(Problem::new(Kind::AmbiguousMatch, message).near(first))
        }
    }
}
