//! Rules that respell an anchor when all of it can be accounted for.

use std::sync::LazyLock;

use hashlab_formats::Format;
use regex::Regex;

use super::{Builtin, EditContext, Hook, lenient_json};
use crate::request::Edit;
use crate::text::{SPACE, pattern};

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "arguments-in-anchor",
        about: "Reads a whole list of lines that ran on into the anchor.",
        hook: Hook::Edit(arguments_in_anchor),
    },
    Builtin {
        name: "decorated-anchor",
        about: "Reads an anchor that has `>>>`, `+`, `-`, `*`, `line` or `L` before it, quotes or brackets around it, \
                a comma, a full stop or its line's text after it, spaces in it, or its hash in the other case.",
        hook: Hook::Edit(decorated),
    },
    Builtin {
        name: "other-separator",
        about: "Reads an anchor that has another format's mark between its number and its hash.",
        hook: Hook::Edit(other_separator),
    },
];

static MARKS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^(?:\s|[>+*`'"\[(<-])*(?i:line\s*|l)?"#));
static CLOSERS: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^(?:\s|[*`'"\])>,.])*$"#));
static RUN_ON_LINES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"^['"]?\s*[,&]\s*['"]?lines['"]?\s*[:=]\s*(?<list>\[(?s:.)*\])\s*[})]?\s*$"#)
});

fn arguments_in_anchor(edit: &mut Edit, context: &EditContext) -> bool {
    if edit.lines.is_none()
        && let Some(start) = &edit.start
        && let Some(loose) = context.format.parse_loose(start)
        && let Some(run_on) = RUN_ON_LINES.captures(loose.tail)
        && let Some(lines) = lenient_json::strings(&run_on["list"])
    {
        edit.start = Some(context.format.anchor(loose.number, loose.hash));
        edit.lines = Some(lines);
        return true;
    }
    false
}

pub(super) fn respell_both(edit: &mut Edit, respell: impl Fn(&str) -> Option<String>) -> bool {
    let mut changed = false;
    for anchor in [&mut edit.start, &mut edit.end].into_iter().flatten() {
        if let Some(respelled) = respell(anchor) {
            *anchor = respelled;
            changed = true;
        }
    }
    changed
}

fn decorated(edit: &mut Edit, context: &EditContext) -> bool {
    respell_both(edit, |sent| without_decoration(sent, context))
}

/// Quoted text is kept, so that it is checked against the line.
fn without_decoration(sent: &str, context: &EditContext) -> Option<String> {
    let format = context.format;
    if let Some(anchor) = format.parse_exact(sent) {
        // A whole row needs no respelling, but counts as repaired where the dialect asks for the anchor alone.
        let is_unasked_row = anchor.text.is_some() && !context.shape.quotes_lines;
        return if is_unasked_row {
            Some(sent.to_owned())
        } else {
            None
        };
    }
    let sent = sent.strip_suffix('\n').unwrap_or(sent);
    let unmarked = &sent[MARKS.find(sent)?.end()..];
    let loose = format.parse_loose(unmarked)?;
    if loose.tail.contains('\n') {
        return None;
    }
    let spellings = [
        loose.hash.to_owned(),
        loose.hash.to_uppercase(),
        loose.hash.to_lowercase(),
    ];
    let hash = spellings
        .iter()
        .find(|hash| format.leading_hash(hash) == Some(hash))?;
    let anchor = format.anchor(loose.number, hash);
    match after_separator(format, SPACE.trim_start(loose.tail)) {
        Some(quote) => Some([&anchor, format.separator(), quote].concat()),
        None if CLOSERS.is_match(loose.tail) => Some(anchor),
        None => None,
    }
}

fn other_separator(edit: &mut Edit, context: &EditContext) -> bool {
    respell_both(edit, |sent| with_own_separator(sent, context.format))
}

fn with_own_separator(sent: &str, format: &Format) -> Option<String> {
    let (number, rest) = sent.split_once(['#', ':', '@'])?;
    let hash = format.leading_hash(rest).filter(|hash| !hash.is_empty())?;
    let respelled = format.anchor(number, hash) + &rest[hash.len()..];
    let is_mended = format.parse_exact(sent).is_none() && format.parse_exact(&respelled).is_some();
    is_mended.then_some(respelled)
}

/// What follows the format's separator, or another format's, at the start of `text`.
pub(super) fn after_separator<'a>(format: &Format, text: &'a str) -> Option<&'a str> {
    text.strip_prefix(format.separator())
        .or_else(|| text.strip_prefix(['|', '│', ':']))
}
