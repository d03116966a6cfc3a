//! Rules that go ahead with part of an edit when the rest is missing or unusable.

use super::{Builtin, EditContext, Hook};
use crate::request::{Edit, Op};

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "drop-bad-end",
        about: "Replaces one line when the end of a range is unusable.",
        hook: Hook::Edit(drop_bad_end),
    },
    Builtin {
        name: "fall-back-to-end",
        about: "Uses the second anchor alone when the first is unusable.",
        hook: Hook::Edit(fall_back_to_end),
    },
    Builtin {
        name: "missing-is-empty",
        about: "Takes missing content for empty text.",
        hook: Hook::Edit(missing_is_empty),
    },
];

/// Whether the edit has a second anchor, and is not going to be refused as it stands.
fn has_two_anchors_to_choose_from(edit: &Edit) -> bool {
    let lacks_content = edit.op == Op::Replace && edit.lines.is_none();
    edit.end.is_some() && !edit.has_multiline_anchor() && !lacks_content
}

fn is_usable(anchor: &Option<String>, context: &EditContext) -> bool {
    anchor.as_deref().is_some_and(context.is_anchor)
}

fn drop_bad_end(edit: &mut Edit, context: &EditContext) -> bool {
    let applies = edit.op == Op::Replace
        && has_two_anchors_to_choose_from(edit)
        && is_usable(&edit.start, context)
        && !is_usable(&edit.end, context);
    if applies {
        edit.end = None;
    }
    applies
}

fn fall_back_to_end(edit: &mut Edit, context: &EditContext) -> bool {
    let applies = has_two_anchors_to_choose_from(edit)
        && !is_usable(&edit.start, context)
        && is_usable(&edit.end, context);
    if applies {
        edit.start = edit.end.clone();
    }
    applies
}

fn missing_is_empty(edit: &mut Edit, _: &EditContext) -> bool {
    if edit.lines.is_some() {
        return false;
    }
    // Empty text blanks a single line, and deletes a range.
    let is_single_line = edit.op == Op::Replace && edit.end.is_none();
    edit.lines = Some(if is_single_line {
        vec![String::new()]
    } else {
        Vec::new()
    });
    true
}
