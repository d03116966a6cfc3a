//! Rules that give an unindented new line the indent of the line that it replaces.

use super::{Builtin, Hook, SPACE, Seam, is_blank};
use crate::Problem;

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "paired-indent",
        "Restores each line's indent, if the number of lines is the same.",
        Hook::Splice(paired_indent),
    ),
    Builtin(
        "first-line-indent",
        "Restores the first line's indent.",
        Hook::Splice(first_line_indent),
    ),
];

fn lend_indent(old: &str, new: &mut String) -> bool {
    let indent = SPACE.indent(old);
    let lends = !indent.is_empty()
        && !new.is_empty()
        && SPACE.indent(new).is_empty()
        && SPACE.trim(old) != SPACE.trim(new);
    if lends {
        new.insert_str(0, indent);
    }
    lends
}

fn paired_indent(seam: &mut Seam) -> Result<bool, Problem> {
    if seam.old.len() != seam.lines.len() {
        return Ok(false);
    }
    let pairs = seam
        .old
        .iter()
        .zip(&mut seam.lines)
        .filter(|(old, _)| !is_blank(old));
    Ok(pairs.fold(false, |changed, (old, new)| changed | lend_indent(old, new)))
}

fn first_line_indent(seam: &mut Seam) -> Result<bool, Problem> {
    Ok(seam
        .old
        .first()
        .zip(seam.lines.first_mut())
        .is_some_and(|(old, new)| lend_indent(old, new)))
}
