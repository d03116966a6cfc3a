//! Rules that respell an anchor when all of it can be accounted for.

use std::sync::LazyLock;

use hashlab_formats::Format;
use regex::Regex;

use super::{Builtin, EditContext, Hook, SPACE, lenient_json, pattern};
use crate::request::Edit;

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "arguments-in-anchor",
        "Reads a whole list of lines that ran on into the anchor.",
        Hook::Edit(arguments_in_anchor),
    ),
    Builtin(
        "decorated-anchor",
        "Reads an anchor through marks, spaces, letter case and quoted text.",
        Hook::Edit(decorated),
    ),
    Builtin(
        "numberless-anchor",
        "Finds the one row shown that has the hash and the text.",
        Hook::Edit(numberless),
    ),
];

static MARKS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^(?:\s|[>+*`'"\[(<-])*(?i:line\s*|l)?"#));
static CLOSERS: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^(?:\s|[*`'"\])>,.])*$"#));
static RUN_ON_LINES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"^['"]?\s*[,&]\s*['"]?lines['"]?\s*[:=]\s*(\[(?s:.)*\])\s*[})]?\s*$"#)
});

fn arguments_in_anchor(edit: &mut Edit, context: &EditContext) -> bool {
    let loose = edit
        .start
        .as_deref()
        .filter(|_| edit.lines.is_none())
        .and_then(|start| context.format.parse_loose(start));
    let found = loose.and_then(|loose| {
        Some((
            loose,
            lenient_json::strings(&RUN_ON_LINES.captures(loose.tail)?[1])?,
        ))
    });
    let Some((loose, lines)) = found else {
        return false;
    };
    (edit.start, edit.lines) = (
        Some(context.format.anchor(loose.number, loose.hash)),
        Some(lines),
    );
    true
}

fn respell_both(edit: &mut Edit, respell: impl Fn(&str) -> Option<String>) -> bool {
    let mut changed = false;
    for anchor in [&mut edit.start, &mut edit.end].into_iter().flatten() {
        if let Some(respelled) = respell(anchor) {
            (*anchor, changed) = (respelled, true);
        }
    }
    changed
}

/// Quoted text is kept, so that it is checked against the line.
fn decorated(edit: &mut Edit, context: &EditContext) -> bool {
    let format = context.format;
    respell_both(edit, |sent| {
        if let Some(anchor) = format.parse_exact(sent) {
            return (anchor.text.is_some() && !context.shape.quotes_lines).then(|| sent.to_owned());
        }
        let sent = sent.strip_suffix('\n').unwrap_or(sent);
        let loose = format
            .parse_loose(&sent[MARKS.find(sent)?.end()..])
            .filter(|loose| !loose.tail.contains('\n'))?;
        let spellings = [
            loose.hash.to_owned(),
            loose.hash.to_uppercase(),
            loose.hash.to_lowercase(),
        ];
        let anchor = format.anchor(
            loose.number,
            spellings
                .iter()
                .find(|hash| format.leading_hash(hash) == Some(hash))?,
        );
        match after_separator(format, SPACE.trim_start(loose.tail)) {
            Some(quote) => Some([&anchor, format.separator(), quote].concat()),
            None => CLOSERS.is_match(loose.tail).then_some(anchor),
        }
    })
}

fn numberless(edit: &mut Edit, context: &EditContext) -> bool {
    let format = context.format;
    respell_both(edit, |sent| {
        let bare = sent.trim_start_matches(['#', ':', ' ']);
        let hash = format.leading_hash(bare).filter(|hash| !hash.is_empty())?;
        let quote = after_separator(format, &bare[hash.len()..])
            .filter(|_| format.parse_exact(sent).is_none())?;
        let shown = format.split(context.last_shown?);
        let with_text = shown
            .all()
            .enumerate()
            .filter(|(_, line)| SPACE.trim(&line.text()) == SPACE.trim(quote));
        let mut rows = with_text
            .map(|(index, _)| index)
            .filter(|&index| format.accepts(&shown, index, hash));
        let index = rows.next().filter(|_| rows.next().is_none())?;
        Some([&format.anchor(index + 1, hash), format.separator(), quote].concat())
    })
}

pub(super) fn after_separator<'a>(format: &Format, text: &'a str) -> Option<&'a str> {
    text.strip_prefix(format.separator())
        .or_else(|| text.strip_prefix(['|', '│', ':']))
}
