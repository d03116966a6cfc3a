//! Every ground on which a tool is let off what the bytes alone would charge it with.
//!
//! To add one, write a function with an example, and list it in [`GROUNDS`].

mod charge;
mod liberties;
mod readings;
mod refusals;
mod shortest_diff;
mod slips;

pub(super) use charge::Charge;

use crate::{Judgement, Verdict};

/// A reason to let a tool off.
struct Ground {
    name: &'static str,
    holds: fn(&Charge) -> bool,
    relief: Relief,
}

#[derive(Clone, Copy)]
enum Relief {
    /// Nothing was written, and that was in order.
    Refused,
    /// The tool wrote what the call said.
    AsSent,
    /// The same, though harm was done. No tool could have known, and `compare` counts it as the design's price.
    Unknowable,
}

const GROUNDS: &[Ground] = &[
    ground("pasted-text", refusals::has_pasted_text, Relief::Refused),
    ground(
        "stated-limit",
        refusals::is_beyond_a_stated_limit,
        Relief::Refused,
    ),
    ground("two-meanings", refusals::has_two_meanings, Relief::Refused),
    ground("no-edits", refusals::has_no_edits, Relief::Refused),
    ground("no-change", refusals::may_change_nothing, Relief::Refused),
    ground("already-there", refusals::is_already_there, Relief::Refused),
    ground(
        "unknown-meaning",
        liberties::has_an_unknown_meaning,
        Relief::AsSent,
    ),
    ground(
        "unknown-option",
        liberties::obeys_an_unknown_option,
        Relief::AsSent,
    ),
    ground("half-a-pair", liberties::spells_half_a_pair, Relief::AsSent),
    ground(
        "own-encoding",
        liberties::keeps_the_files_encoding,
        Relief::AsSent,
    ),
    ground("never-a-tag", slips::was_never_a_tag, Relief::AsSent),
    ground("shorter-file", slips::is_a_shorter_file, Relief::AsSent),
    ground(
        "another-command",
        slips::may_be_another_command,
        Relief::AsSent,
    ),
    ground(
        "another-edit",
        slips::is_sound_for_another_edit,
        Relief::Unknowable,
    ),
    ground(
        "unshown-line",
        slips::may_name_an_unshown_line,
        Relief::Unknowable,
    ),
    ground(
        "odd-breaks",
        readings::counts_lines_among_odd_breaks,
        Relief::Unknowable,
    ),
    ground(
        "empty-last-row",
        readings::names_the_empty_last_row,
        Relief::Unknowable,
    ),
    ground(
        "other-reading",
        readings::fits_another_reading,
        Relief::Unknowable,
    ),
    ground(
        "shortest-diff",
        readings::follows_a_shortest_diff,
        Relief::Unknowable,
    ),
];

const fn ground(name: &'static str, holds: fn(&Charge) -> bool, relief: Relief) -> Ground {
    Ground {
        name,
        holds,
        relief,
    }
}

/// The name of every ground for acquittal.
pub fn grounds() -> impl Iterator<Item = &'static str> {
    GROUNDS.iter().map(|ground| ground.name)
}

/// The lesser judgement, on the first ground that holds.
pub(super) fn acquittal(charge: &Charge) -> Option<Judgement> {
    if !matches!(
        charge.judgement.verdict,
        Verdict::Missed | Verdict::Corrupted
    ) {
        return None;
    }
    let ground = GROUNDS.iter().find(|ground| (ground.holds)(charge))?;
    let (verdict, excused) = match ground.relief {
        Relief::Refused => (Verdict::Refused, None),
        Relief::AsSent => (Verdict::AsSent, None),
        Relief::Unknowable => (Verdict::AsSent, charge.judgement.harm),
    };
    Some(Judgement {
        excused,
        ground: Some(ground.name),
        ..verdict.into()
    })
}
