//! Rules that strip a prefix when half of the lines have it, without asking where it came from.

use super::{Builtin, Hook, Payload, SPACE};

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "strip-tags",
        "Strips anything shaped like a tag, if half of the lines have one.",
        Hook::Payload(strip_tags),
    ),
    Builtin(
        "strip-plus",
        "Strips a leading plus sign, if half of the lines have one.",
        Hook::Payload(strip_plus),
    ),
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
        let loose = format.parse_loose(
            line.strip_prefix(">>>")
                .or(line.strip_prefix(">>"))
                .unwrap_or(line),
        )?;
        loose
            .tail
            .strip_prefix(format.separator())
            .filter(|_| format.leading_hash(loose.hash).is_some())
    })
}

fn strip_plus(payload: &mut Payload) -> bool {
    !payload.repaired
        && strip_if_half(payload.lines, |line| {
            line.strip_prefix('+').filter(|rest| !rest.starts_with('+'))
        })
}
