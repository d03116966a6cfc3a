//! Writes edits as the hunks of a patch: each line with a space, a `-` or a `+` before it.

use hashlab_corpus::{Document, Edit};
use hashlab_engine::changed_lines;

use super::Source;
use super::lower::joined;
use crate::call::Failure;

/// The lines that a hunk quotes on each side of its change, as `diff -u` does and `apply_patch` asks.
pub(super) const CONTEXT: usize = 3;
const NO_FINAL_NEWLINE: &str = "\n\\ No newline at end of file";

/// The edits from the top down, with those that would share lines of context made one. Edits that conflict stay apart.
pub(super) fn merged(source: &Source, edits: &[Edit]) -> Result<Vec<Edit>, Failure> {
    let mut sorted = edits.to_vec();
    sorted.sort_by_key(|edit| (edit.place().start, edit.place().end));
    let mut merged: Vec<Edit> = Vec::new();
    for edit in sorted {
        let below = edit.place();
        let is_close_above = |last: &mut Edit| {
            let end = last.place().end;
            let shares_context = (end..=end + 2 * CONTEXT).contains(&below.start);
            shares_context && !source.view.is_empty()
        };
        let Some(last) = merged.pop_if(is_close_above) else {
            merged.push(edit);
            continue;
        };
        merged.push(joined(source, &last, &edit)?);
    }
    Ok(merged)
}

/// A search for `old_text`, which stands at the place of `edit`.
pub(super) struct Hunk<'a> {
    pub(super) old_text: &'a str,
    pub(super) edit: &'a Edit,
}

impl Hunk<'_> {
    fn sides(&self) -> [Vec<String>; 2] {
        let old = self.old_text.split('\n').map(String::from);
        [old.collect(), self.edit.lines().to_vec()]
    }

    pub(super) fn bare(&self) -> String {
        let [old, new] = self.sides();
        marked(&old, &new)
    }

    /// With its `@@` line. The hunks above it add `growth` lines to the file.
    pub(super) fn unified(&self, file: &Document, growth: isize) -> String {
        let [mut old, mut new] = self.sides();
        let place = self.edit.place();
        if place.end == file.len() && !file.is_terminated() {
            for last in old.last_mut().into_iter().chain(new.last_mut()) {
                *last += NO_FINAL_NEWLINE;
            }
        }
        let old_start = place.start + 1;
        // An empty range is named by the line above it.
        let new_start = old_start.saturating_add_signed(growth) - usize::from(new.is_empty());
        let lines = marked(&old, &new);
        format!(
            "@@ -{old_start},{} +{new_start},{} @@\n{lines}",
            old.len(),
            new.len()
        )
    }
}

fn marked(old: &[String], new: &[String]) -> String {
    let mut text = String::new();
    let mut push = |mark: char, lines: &[String]| {
        for line in lines {
            text += &format!("{mark}{line}\n");
        }
    };
    let mut done = 0;
    for [removed, added] in changed_lines(old.iter(), new.iter()) {
        push(' ', &old[done..removed.start]);
        done = removed.end;
        push('-', &old[removed]);
        push('+', &new[added]);
    }
    push(' ', &old[done..]);
    text
}
