//! Rules that mend an anchor by looking it up in the text that was shown.

use hashlab_formats::{Format, Lines};

use super::anchor_spelling::{after_separator, respell_both};
use super::{Builtin, EditContext, Hook};
use crate::request::Edit;
use crate::text::{SPACE, is_blank};

pub(super) const RULES: &[Builtin] = &[
    Builtin {
        name: "numberless-anchor",
        about: "Finds the one row shown that has the hash and the text.",
        hook: Hook::Edit(|edit, context| mend(edit, context, with_number)),
    },
    Builtin {
        name: "text-as-anchor",
        about: "Takes a whole line's text for its anchor, if one line alone was shown with it.",
        hook: Hook::Edit(|edit, context| mend(edit, context, of_whole_line)),
    },
    Builtin {
        name: "quoted-line",
        about: "Corrects a wrong hash if the text quoted with it is that of the numbered line, and of no other.",
        hook: Hook::Edit(|edit, context| mend(edit, context, by_quoted_text)),
    },
    Builtin {
        name: "trust-number",
        about: "Takes the numbered line when the hash is that of a line at most 3 away. This is a guess.",
        hook: Hook::Edit(|edit, context| mend(edit, context, by_number)),
    },
];

/// Gives the mended form of one anchor, from the text that was last shown.
type Mend = fn(&str, &[u8], &EditContext) -> Option<String>;

fn mend(edit: &mut Edit, context: &EditContext, mend_one: Mend) -> bool {
    respell_both(edit, |sent| mend_one(sent, context.last_shown?, context))
}

fn with_number(sent: &str, shown: &[u8], context: &EditContext) -> Option<String> {
    let format = context.format;
    let bare = sent.trim_start_matches(['#', ':', ' ']);
    let hash = format.leading_hash(bare)?;
    let quote = after_separator(format, &bare[hash.len()..])?;
    if hash.is_empty() || format.parse_exact(sent).is_some() {
        return None;
    }
    let shown = format.split(shown);
    let mut found = lines_with_text(&shown, quote);
    found.retain(|&index| format.accepts(&shown, index, hash));
    let [index] = found[..] else {
        return None;
    };
    Some([&format.anchor(index + 1, hash), format.separator(), quote].concat())
}

fn of_whole_line(sent: &str, shown: &[u8], context: &EditContext) -> Option<String> {
    let format = context.format;
    let bare = SPACE.trim(sent);
    // A line such as `12` or `ab` could as well be a part of an anchor.
    let could_be_a_tag = bare.bytes().all(|byte| byte.is_ascii_digit())
        || format.leading_hash(bare) == Some(bare)
        || format.parse_loose(sent).is_some();
    if could_be_a_tag {
        return None;
    }
    let shown = format.split(shown);
    let [index] = lines_with_text(&shown, sent)[..] else {
        return None;
    };
    Some(row_of(format, &shown, index, sent))
}

fn by_quoted_text(sent: &str, shown: &[u8], context: &EditContext) -> Option<String> {
    let anchor = context.format.parse_exact(sent)?;
    let quote = anchor.text.as_deref().filter(|quote| !is_blank(quote))?;
    let index = anchor.index()?;
    if (context.fits_a_view)(index, &anchor.hash) {
        return None;
    }
    let shown = context.format.split(shown);
    if lines_with_text(&shown, quote) != [index] {
        return None;
    }
    // With another indent, this may be a true row of a read that is no longer remembered.
    if shown.all().nth(index)?.text() != quote {
        return None;
    }
    Some(row_of(context.format, &shown, index, quote))
}

fn by_number(sent: &str, shown: &[u8], context: &EditContext) -> Option<String> {
    let format = context.format;
    let anchor = format.parse_exact(sent)?;
    let index = anchor.index()?;
    let shown = format.split(shown);
    if index >= shown.len() || (context.fits_a_view)(index, &anchor.hash) {
        return None;
    }
    format.neighbour_with_hash(&shown, index, &anchor.hash)?;
    Some(match &anchor.text {
        Some(quote) => row_of(format, &shown, index, quote),
        None => format.anchor(index + 1, &format.hash(&shown, index)),
    })
}

/// The indexes of the lines that have this text, outer white space apart.
fn lines_with_text(shown: &Lines, text: &str) -> Vec<usize> {
    let mut found = Vec::new();
    for (index, line) in shown.all().enumerate() {
        if SPACE.trim(&line.text()) == SPACE.trim(text) {
            found.push(index);
        }
    }
    found
}

/// The quote is kept, so that it is checked against the line.
fn row_of(format: &Format, shown: &Lines, index: usize, quote: &str) -> String {
    let anchor = format.anchor(index + 1, &format.hash(shown, index));
    [&anchor, format.separator(), quote].concat()
}
