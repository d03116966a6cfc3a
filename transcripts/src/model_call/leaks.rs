//! Finds the tags of rows that a model has copied into its new text.

use std::ops::Range;

use super::rows::View;

/// What models put in front of a row that they paste: an indent, or the marks of a diff or a quote.
const MARKS: [char; 5] = [' ', '\t', '+', '-', '>'];

/// Where a line has a tag, with its separator: a whole anchor, or the hash alone of a row that was shown.
pub(super) fn tag_in(line: &str, view: &View) -> Option<Range<usize>> {
    let bare = line.trim_start_matches(MARKS);
    let start = line.len() - bare.len();
    let separator = view.separator();
    let (lead, text) = bare.split_once(separator)?;
    let tag = start..start + lead.len() + separator.len();

    let parsed = view.pattern.parse(bare);
    let is_tag = match &parsed {
        // A number alone is ordinary code, unless the whole row is one that was shown.
        Some((Some(number), _)) if !view.pattern.has_hash => {
            !text.trim().is_empty() && view.text.line(*number) == Some(text.trim_end())
        }
        Some((Some(_), row)) => view.is_hash_shaped(&row.hash),
        _ => {
            let is_unmistakable = separator == "│" || (lead.len() > 1 && start == 0);
            is_unmistakable && !view.lines_with_hash(lead).is_empty()
        }
    };
    // A file about tags has lines of its own that start so.
    let is_in_file = || {
        let mut lines = view.text.known();
        lines.any(|(_, old)| match parsed {
            Some(_) if view.pattern.has_hash => view.pattern.parse(old).is_some(),
            _ => old.trim_start().starts_with(&line[tag.clone()]),
        })
    };
    (is_tag && !is_in_file()).then_some(tag)
}

pub(super) fn without_tag(line: &str, view: &View) -> String {
    let end = tag_in(line, view).map_or(0, |tag| tag.end);
    line[end..].to_owned()
}
