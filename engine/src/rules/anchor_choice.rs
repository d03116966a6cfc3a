//! Rules that go ahead with part of an edit when the rest is missing or unusable.

use super::{Builtin, EditContext, Hook};
use crate::request::{Edit, Op};

pub(super) const RULES: &[Builtin] = &[
    Builtin(
        "drop-bad-end",
        "Replaces one line when the end of a range is unusable.",
        Hook::Edit(drop_bad_end),
    ),
    Builtin(
        "fall-back-to-end",
        "Uses the second anchor alone when the first is unusable.",
        Hook::Edit(fall_back_to_end),
    ),
    Builtin(
        "missing-is-empty",
        "Takes missing content for empty text.",
        Hook::Edit(missing_is_empty),
    ),
];

/// Whether each anchor can be parsed, unless the edit is going to be refused as it stands.
fn usable(edit: &Edit, context: &EditContext) -> Option<[bool; 2]> {
    let doomed = edit.has_multiline_anchor() || (edit.op == Op::Replace && edit.lines.is_none());
    let parses = |anchor: &Option<String>| {
        anchor
            .as_deref()
            .and_then(|text| context.engine.parse_anchor(text))
            .is_some()
    };
    (edit.end.is_some() && !doomed).then(|| [parses(&edit.start), parses(&edit.end)])
}

fn drop_bad_end(edit: &mut Edit, context: &EditContext) -> bool {
    edit.op == Op::Replace
        && usable(edit, context) == Some([true, false])
        && edit.end.take().is_some()
}

fn fall_back_to_end(edit: &mut Edit, context: &EditContext) -> bool {
    let applies = usable(edit, context) == Some([false, true]);
    if applies {
        edit.start = edit.end.clone();
    }
    applies
}

fn missing_is_empty(edit: &mut Edit, _: &EditContext) -> bool {
    let applies = edit.lines.is_none();
    let one_line = edit.op == Op::Replace && edit.end.is_none();
    edit.lines.get_or_insert_with(|| {
        if one_line {
            vec![String::new()]
        } else {
            Vec::new()
        }
    });
    applies
}
