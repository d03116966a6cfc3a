//! Rules that strip a prefix when half of the lines have it, without asking where it came from.

use super::{Builtin, Hook, Payload};
use crate::text::SPACE;

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "strip-tags",
        about: "Strips anything shaped like a tag, if half of the lines have one.",
        hook: Hook::Payload(strip_tags),
    },
    Builtin {
        name: "strip-plus",
        about: "Strips a leading plus sign, if half of the lines have one.",
        hook: Hook::Payload(strip_plus),
    },
];

fn strip_if_half(lines: &mut [String], without_prefix: impl Fn(&str) -> Option<&str>) -> bool {
    let prefixed = lines
        .iter()
        .filter(|line| without_prefix(line).is_some())
        .count();
    if prefixed == 0 || 2 * prefixed < lines.iter().filter(|line| !line.is_empty()).count() {
        return false;
    }
    for line in lines {
        *line = without_prefix(line).unwrap_or(line).to_owned();
    }
    true
}

fn strip_tags(payload: &mut Payload) -> bool {
    let format = payload.format;
    strip_if_half(payload.lines, |line| {
        let line = SPACE.trim_start(line);
        let unmarked = line
            .strip_prefix(">>>")
            .or(line.strip_prefix(">>"))
            .unwrap_or(line);
        let loose = format.parse_loose(unmarked)?;
        // The loose reading takes either letter case, and a tag has the format's own.
        format.leading_hash(loose.hash)?;
        loose.tail.strip_prefix(format.separator())
    })
}

fn strip_plus(payload: &mut Payload) -> bool {
    if payload.repaired {
        return false;
    }
    strip_if_half(payload.lines, |line| {
        if line.starts_with("++") {
            None
        } else {
            line.strip_prefix('+')
        }
    })
}
