//! Rules for new text that seems to restate a neighbouring line.

use super::{Builtin, Hook, Seam};
use crate::refusal::{Kind, Problem};
use crate::reply::Warning;
use crate::request::Op;
use crate::text::{SPACE, is_blank};

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "append-echo",
        about: "Drops a first inserted line that is like the line above.",
        hook: Hook::Splice(append_echo),
    },
    Builtin {
        name: "prepend-echo",
        about: "Drops a last inserted line that is like the line below.",
        hook: Hook::Splice(prepend_echo),
    },
    Builtin {
        name: "boundary-echo",
        about: "Drops lines like a range's neighbours, if the range grows.",
        hook: Hook::Splice(boundary_echo),
    },
    Builtin {
        name: "echo-warning",
        about: "Warns of a new line that repeats its neighbour, and keeps it.",
        hook: Hook::Splice(echo_warning),
    },
];

fn anchor_line(line: &Option<String>) -> Result<&str, Problem> {
    line.as_deref().ok_or(Problem::new(
        Kind::Conflict,
        "Another edit deletes the line that this insert names.",
    ))
}

/// Equal but for whitespace.
fn alike(one: &str, other: &str) -> bool {
    let visible = |character: &char| !SPACE.contains(*character);
    one.chars()
        .filter(visible)
        .eq(other.chars().filter(visible))
}

fn append_echo(seam: &mut Seam) -> Result<bool, Problem> {
    if seam.op == Op::InsertAfter
        && seam.anchored
        && let Some(first) = seam.lines.first()
        && alike(first, anchor_line(&seam.before)?)
    {
        seam.lines.remove(0);
        return Ok(true);
    }
    Ok(false)
}

fn prepend_echo(seam: &mut Seam) -> Result<bool, Problem> {
    if seam.op == Op::InsertBefore
        && seam.anchored
        && let [_, .., last] = &seam.lines[..]
        && alike(last, anchor_line(&seam.after)?)
    {
        seam.lines.pop();
        return Ok(true);
    }
    Ok(false)
}

fn echoes(line: Option<&String>, neighbour: &Option<String>) -> bool {
    line.zip(neighbour.as_ref())
        .is_some_and(|(line, neighbour)| alike(line, neighbour))
}

fn boundary_echo(seam: &mut Seam) -> Result<bool, Problem> {
    if !seam.is_range || seam.lines.len() <= seam.at.len() {
        return Ok(false);
    }
    let echoes_above = echoes(seam.lines.first(), &seam.before);
    if echoes_above {
        seam.lines.remove(0);
    }
    let echoes_below = echoes(seam.lines.last(), &seam.after);
    if echoes_below {
        seam.lines.pop();
    }
    Ok(echoes_above || echoes_below)
}

fn echo_warning(seam: &mut Seam) -> Result<bool, Problem> {
    let warning = |end: &str, side: &str| {
        Warning::new(format!(
            "The {end} new line repeats the line {side} it. Both are in the file."
        ))
    };
    if is_new_repeat(seam.lines.first(), &seam.before, seam.old.first()) {
        seam.warnings.push(warning("first", "above"));
    }
    if is_new_repeat(seam.lines.last(), &seam.after, seam.old.last()) {
        seam.warnings.push(warning("last", "below"));
    }
    Ok(false)
}

/// Whether a new line repeats its neighbour, where the old line did not.
fn is_new_repeat(new: Option<&String>, neighbour: &Option<String>, old: Option<&String>) -> bool {
    new.is_some_and(|new| !is_blank(new)) && new == neighbour.as_ref() && new != old
}
