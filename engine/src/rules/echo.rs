//! Rules for new text that seems to restate a neighbouring line.

use super::{Builtin, Hook, Seam, alike};
use crate::request::Op;
use crate::{Kind, Problem, Warning};

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "append-echo",
        "Drops a first inserted line that is like the line above.",
        Hook::Splice(append_echo),
    ),
    Builtin(
        "prepend-echo",
        "Drops a last inserted line that is like the line below.",
        Hook::Splice(prepend_echo),
    ),
    Builtin(
        "boundary-echo",
        "Drops lines like a range's neighbours, if the range grows.",
        Hook::Splice(boundary_echo),
    ),
    Builtin(
        "echo-warning",
        "Warns of a new line that repeats its neighbour, and keeps it.",
        Hook::Splice(echo_warning),
    ),
];

fn anchor_line(line: &Option<String>) -> Result<&str, Problem> {
    line.as_deref().ok_or(Problem::new(
        Kind::Conflict,
        "Another edit deletes the line that this insert names.",
    ))
}

fn append_echo(seam: &mut Seam) -> Result<bool, Problem> {
    let Some(first) = seam
        .lines
        .first()
        .filter(|_| seam.op == Op::InsertAfter && seam.anchored)
    else {
        return Ok(false);
    };
    let echoes = alike(first, anchor_line(&seam.before)?);
    seam.lines.drain(..usize::from(echoes));
    Ok(echoes)
}

fn prepend_echo(seam: &mut Seam) -> Result<bool, Problem> {
    let (Op::InsertBefore, true, [_, .., last]) = (seam.op, seam.anchored, &seam.lines[..]) else {
        return Ok(false);
    };
    Ok(alike(last, anchor_line(&seam.after)?) && seam.lines.pop().is_some())
}

fn echoes(line: Option<&String>, neighbour: &Option<String>) -> bool {
    line.zip(neighbour.as_ref())
        .is_some_and(|(line, neighbour)| alike(line, neighbour))
}

fn boundary_echo(seam: &mut Seam) -> Result<bool, Problem> {
    if !seam.is_range || seam.lines.len() <= seam.at.len() {
        return Ok(false);
    }
    let above = echoes(seam.lines.first(), &seam.before);
    seam.lines.drain(..usize::from(above));
    let below = echoes(seam.lines.last(), &seam.after) && seam.lines.pop().is_some();
    Ok(above || below)
}

fn echo_warning(seam: &mut Seam) -> Result<bool, Problem> {
    let ends = [
        (
            "first",
            "above",
            seam.lines.first(),
            &seam.before,
            seam.old.first(),
        ),
        (
            "last",
            "below",
            seam.lines.last(),
            &seam.after,
            seam.old.last(),
        ),
    ];
    for (end, side, new, neighbour, old) in ends {
        if new.is_some_and(|new| !super::is_blank(new)) && new == neighbour.as_ref() && new != old {
            seam.warnings.push(Warning::new(format!(
                "The {end} new line repeats the line {side} it. Both are in the file."
            )));
        }
    }
    Ok(false)
}
