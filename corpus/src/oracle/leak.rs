//! Tells whether a tag from a read has been written into the file.

use bstr::ByteSlice;
use foldhash::HashSet;

use super::{Expectation, Tag};

const SEPARATORS: [char; 4] = ['|', '│', ':', '#'];
/// What models put in front of a row that they paste: an indent, or the marks of a diff, a quote or a comment.
const LEADING_MARKS: [char; 7] = [' ', '\t', '+', '-', '>', '#', '\u{feff}'];

#[derive(Clone, Copy, PartialEq)]
enum TagPart {
    WholeAnchor,
    NumberOrHash,
}

/// Whether a written line starts with a tag of the edited range, or its number or hash alone, and a separator.
pub(super) fn leaks_a_tag(
    expectation: &Expectation,
    after: &[u8],
    tags: &dyn Fn(usize) -> Option<Tag>,
) -> bool {
    let Expectation { now, view, .. } = expectation;
    let old_lines: HashSet<_> = now.texts().collect();
    let mut suspects = Vec::new();
    for line in after.lines().filter(|line| !old_lines.contains(line)) {
        let line = line.to_str_lossy();
        if line.contains(SEPARATORS) {
            suspects.push(line);
        }
    }
    if suspects.is_empty() {
        return false;
    }

    for span in expectation.named() {
        // Some tools show one empty row below the last line.
        for number in span.from..=span.to.min(view.len() + 1) {
            let Some(tag) = tags(number) else { continue };
            let old_line = view
                .text(number.saturating_sub(1))
                .unwrap_or_default()
                .to_str_lossy();
            let has_leaked = |lead: &str, part: TagPart| {
                let line_began_so = starts_with_tag(&old_line, lead, TagPart::WholeAnchor);
                !line_began_so
                    && suspects
                        .iter()
                        .any(|line| starts_with_tag(line, lead, part))
            };
            if has_leaked(&tag.anchor, TagPart::WholeAnchor)
                || has_leaked(&number.to_string(), TagPart::NumberOrHash)
                || tag
                    .hash
                    .is_some_and(|hash| has_leaked(&hash, TagPart::NumberOrHash))
            {
                return true;
            }
        }
    }
    false
}

fn starts_with_tag(line: &str, lead: &str, part: TagPart) -> bool {
    let bare = line.trim_start_matches(LEADING_MARKS);
    let Some(rest) = bare.strip_prefix(lead) else {
        return false;
    };
    let is_lone_letter = lead.len() == 1 && lead.starts_with(char::is_alphabetic);
    // An indented `3:` is a key far more often than half of a tag.
    let is_indented = bare.len() < line.len() && line.trim_start() == bare;
    let is_indented_key = is_indented && part == TagPart::NumberOrHash;
    match rest.chars().next() {
        Some('│') => true,
        Some('|') => !is_lone_letter,
        Some(':' | '#') => !is_lone_letter && !is_indented_key,
        _ => false,
    }
}
