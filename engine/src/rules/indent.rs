//! Rules that give an unindented new line the indent of the line that it replaces.

use super::{Builtin, Hook, Seam};
use crate::refusal::Problem;
use crate::text::{SPACE, is_blank};

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "paired-indent",
        about: "Restores each line's indent, if the number of lines is the same.",
        hook: Hook::Splice(paired_indent),
    },
    Builtin {
        name: "first-line-indent",
        about: "Restores the first line's indent.",
        hook: Hook::Splice(first_line_indent),
    },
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
    let mut changed = false;
    for (old, new) in seam.old.iter().zip(&mut seam.lines) {
        if !is_blank(old) {
            changed |= lend_indent(old, new);
        }
    }
    Ok(changed)
}

fn first_line_indent(seam: &mut Seam) -> Result<bool, Problem> {
    let (Some(old), Some(new)) = (seam.old.first(), seam.lines.first_mut()) else {
        return Ok(false);
    };
    Ok(lend_indent(old, new))
}
