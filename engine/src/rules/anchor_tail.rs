//! Rules that take whatever trails an anchor for the rest of the edit, guessing where they must.

use std::sync::LazyLock;

use regex::Regex;

use super::{Builtin, EditContext, Hook};
use crate::request::Edit;
use crate::text::{SPACE, is_blank, pattern};

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "anchor-tail",
        about: "Cuts off whatever follows an anchor.",
        hook: Hook::Edit(anchor_tail),
    },
    Builtin {
        name: "embedded-lines",
        about: "Takes missing lines from a `lines` key in the anchor's tail.",
        hook: Hook::Edit(embedded_lines),
    },
    Builtin {
        name: "trailing-text",
        about: "Takes the anchor's tail for the missing line.",
        hook: Hook::Edit(trailing_text),
    },
    Builtin {
        name: "embedded-end",
        about: "Takes a missing end from an `end` key in the anchor's tail.",
        hook: Hook::Edit(embedded_end),
    },
];

const QUOTES: [char; 2] = ['\'', '"'];

static LINES_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"lines['"]?\s*[:=]"#));
static NULL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^null\s*[})]?$"));
static DEBRIS: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^['"]?[\]})>]|</|<[A-Za-z0-9_]+>"#));
static END_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?i-u:end)['"]?\s*[:=]\s*['"]?"#));

fn anchor_tail(edit: &mut Edit, context: &EditContext) -> bool {
    // Where an anchor is a whole row, what follows it is no accident.
    if context.shape.quotes_lines {
        return false;
    }
    edit.tail = cut_tail(&mut edit.start, context);
    let tail_of_end = cut_tail(&mut edit.end, context);
    edit.tail.is_some() || tail_of_end.is_some()
}

/// Leaves the anchor alone in its string, and gives what followed it.
fn cut_tail(anchor: &mut Option<String>, context: &EditContext) -> Option<String> {
    let sent = anchor.as_deref()?;
    let loose = context.format.parse_loose(sent)?;
    if sent.contains(['\r', '\n']) || is_blank(loose.tail) {
        return None;
    }
    let tail = loose.tail.to_owned();
    *anchor = Some(context.format.anchor(loose.number, loose.hash));
    Some(tail)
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
    edit.lines = lines_in(value);
    edit.lines.is_some()
}

/// Reads `null`, a list in brackets or one quoted line. A list is cut at every comma, even inside quotes.
fn lines_in(value: &str) -> Option<Vec<String>> {
    if NULL.is_match(value) {
        return Some(Vec::new());
    }
    if let Some(rest) = value.strip_prefix('[')
        && let Some((list, _)) = rest.split_once(']')
    {
        if is_blank(list) {
            return Some(Vec::new());
        }
        return Some(list.split(',').map(unquote).collect());
    }
    let (line, _) = value.strip_prefix(QUOTES)?.rsplit_once(QUOTES)?;
    Some(vec![line.to_owned()])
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
    if text.is_empty() || DEBRIS.is_match(text) {
        return false;
    }
    edit.lines = Some(vec![text.to_owned()]);
    true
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
