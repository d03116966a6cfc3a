//! Rules that take whatever trails an anchor for the rest of the edit, guessing where they must.

use std::sync::LazyLock;

use regex::Regex;

use super::{Builtin, EditContext, Hook, SPACE, is_blank, pattern};
use crate::request::Edit;

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "anchor-tail",
        "Cuts off whatever follows an anchor.",
        Hook::Edit(anchor_tail),
    ),
    Builtin(
        "embedded-lines",
        "Takes missing lines from a `lines` key in the anchor's tail.",
        Hook::Edit(embedded_lines),
    ),
    Builtin(
        "trailing-text",
        "Takes the anchor's tail for the missing line.",
        Hook::Edit(trailing_text),
    ),
    Builtin(
        "embedded-end",
        "Takes a missing end from an `end` key in the anchor's tail.",
        Hook::Edit(embedded_end),
    ),
];

const QUOTES: [char; 2] = ['\'', '"'];

static LINES_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"lines['"]?\s*[:=]"#));
static NULL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^null\s*[})]?$"));
static DEBRIS: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^['"]?[\]})>]|</|<[A-Za-z0-9_]+>"#));
static END_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?i-u:end)['"]?\s*[:=]\s*['"]?"#));

fn anchor_tail(edit: &mut Edit, context: &EditContext) -> bool {
    let cut = |anchor: &mut Option<String>| {
        let loose = context.format.parse_loose(
            anchor
                .as_deref()
                .filter(|text| !text.contains(['\r', '\n']))?,
        )?;
        let tail = Some(loose.tail.to_owned()).filter(|tail| !is_blank(tail))?;
        *anchor = Some(context.format.anchor(loose.number, loose.hash));
        Some(tail)
    };
    // Where an anchor is a whole row, what follows it is no accident.
    if context.shape.quotes_lines {
        return false;
    }
    edit.tail = cut(&mut edit.start);
    cut(&mut edit.end).is_some() || edit.tail.is_some()
}

fn embedded_lines(edit: &mut Edit, _: &EditContext) -> bool {
    let (None, Some(tail)) = (&edit.lines, &edit.tail) else {
        return false;
    };
    let Some(key) = LINES_KEY.find(tail) else {
        return false;
    };
    let value = SPACE.trim(&tail[key.end()..]);
    let value = SPACE.trim(value.strip_suffix(['}', ')']).unwrap_or(value));
    edit.lines = if NULL.is_match(value) {
        Some(Vec::new())
    } else if let Some((list, _)) = value
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'))
    {
        Some(if is_blank(list) {
            Vec::new()
        } else {
            list.split(',').map(unquote).collect()
        })
    } else {
        value
            .strip_prefix(QUOTES)
            .and_then(|rest| rest.rsplit_once(QUOTES))
            .map(|(line, _)| vec![line.to_owned()])
    };
    edit.lines.is_some()
}

fn unquote(piece: &str) -> String {
    let piece = SPACE.trim(piece);
    let piece = piece.strip_prefix(QUOTES).unwrap_or(piece);
    piece.strip_suffix(QUOTES).unwrap_or(piece).to_owned()
}

fn trailing_text(edit: &mut Edit, _: &EditContext) -> bool {
    let (None, Some(tail)) = (&edit.lines, &edit.tail) else {
        return false;
    };
    let text = SPACE.trim(
        tail.strip_prefix(['|', '=', '%', ':', ',', ';'])
            .unwrap_or(tail),
    );
    edit.lines = (!text.is_empty() && !DEBRIS.is_match(text)).then(|| vec![text.to_owned()]);
    edit.lines.is_some()
}

fn embedded_end(edit: &mut Edit, context: &EditContext) -> bool {
    let (None, Some(tail)) = (&edit.end, &edit.tail) else {
        return false;
    };
    let values = END_KEY.find_iter(tail).map(|key| &tail[key.end()..]);
    let found = values
        .filter(|value| SPACE.indent(value).is_empty())
        .find_map(|value| context.format.parse_loose(value));
    edit.end = found.map(|loose| context.format.anchor(loose.number, loose.hash));
    edit.end.is_some()
}
