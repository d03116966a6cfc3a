//! Names the harm in bytes that are already known to be wrong. Nothing here can change a verdict.

use std::ops::Range;

use bstr::ByteSlice;

use super::expectation::{Expectation, conflicts};
use super::places;
use crate::{Action, Document, Edit, Harm, OTHER_BREAKS};

pub(super) fn name(expectation: &Expectation, after: &[u8]) -> Harm {
    let meant = expectation.meant();
    let meant = meant.as_deref();
    if conflicts(&expectation.edits) {
        return Harm::OverlappingEdits;
    }
    if expectation.step.action == Action::WriteWithoutContent {
        return Harm::DamagedPayload;
    }
    if matches!(
        expectation.step.action,
        Action::Undo | Action::Write(_) | Action::WriteBack
    ) {
        return of_whole_file(expectation, meant, after);
    }

    if expectation.edits.len() > 1
        && meant.is_some_and(|meant| only_lacks_new_lines(expectation, meant, after))
    {
        return Harm::DamagedPayload;
    }

    let now = &expectation.now;
    let aim = aim(expectation, meant);
    let above = &now.bytes()[..now.offset(aim.start)];
    let below = &now.bytes()[now.offset(aim.end)..];
    let only_final_newline_differs =
        meant.is_some_and(|meant| unterminated(meant) == unterminated(after));
    let is_batch = expectation.edits.len() > 1;
    if lies_between(after, above, below) && !is_batch && !only_final_newline_differs {
        let written = &after[above.len()..after.len() - below.len()];
        let replaced = &now.bytes()[above.len()..now.offset(aim.end)];
        if meant.is_some() && leaves_a_remnant(expectation, replaced, written) {
            return Harm::PartlyReplaced;
        }
        return at_the_place(expectation, meant);
    }

    // From here on, what tools rewrite in passing is set aside, to see what else is wrong.
    let after = loosely(after);
    let loosely_meant = meant.map(loosely);
    let is_loosely_meant = loosely_meant.as_ref() == Some(&after);
    if is_loosely_meant && !expectation.is_intact() {
        return at_the_place(expectation, meant);
    }
    let is_loosely = |literal: Vec<u8>| Some(&literal[..]) != meant && loosely(&literal) == after;
    if is_loosely_meant || expectation.literal().is_some_and(is_loosely) {
        return Harm::UntouchedBytes;
    }
    let above = loosely(above);
    if lies_between(&after, &above, &loosely(below)) {
        return at_the_place(expectation, meant);
    }
    if let ([edit], Some(meant)) = (&expectation.edits[..], &loosely_meant)
        && has_landed(edit, count_lines(&above), meant, &after)
    {
        return Harm::UntouchedBytes;
    }
    Harm::WrongLine
}

/// Whether the result is what was meant, less some of the lines that were sent.
fn only_lacks_new_lines(expectation: &Expectation, meant: &[u8], after: &[u8]) -> bool {
    let was_sent = |line: &[u8]| {
        expectation
            .payloads
            .iter()
            .flatten()
            .any(|sent| sent == line)
    };
    let mut written = after.lines().peekable();
    let is_accounted_for = |line| written.next_if_eq(&line).is_some() || was_sent(line);
    after.lines().count() < meant.lines().count()
        && meant.lines().all(is_accounted_for)
        && written.next().is_none()
}

/// Whether the new lines were written whole, and are followed by the end of the text that they were to replace.
fn leaves_a_remnant(expectation: &Expectation, replaced: &[u8], written: &[u8]) -> bool {
    let [payload] = &expectation.payloads[..] else {
        return false;
    };
    let mut written_lines = written.lines();
    let is_whole = payload
        .iter()
        .all(|line| written_lines.next() == Some(line));
    let remnant = unterminated(written_lines.as_bytes());
    is_whole && !remnant.is_empty() && unterminated(replaced).ends_with(remnant)
}

/// The harm of a write or an undo.
fn of_whole_file(expectation: &Expectation, meant: Option<&[u8]>, after: &[u8]) -> Harm {
    let Some(meant) = meant else {
        return Harm::LostUpdate;
    };
    if loosely(meant) == loosely(after) {
        Harm::UntouchedBytes
    } else if expectation.has_drifted() {
        Harm::LostUpdate
    } else {
        Harm::DamagedPayload
    }
}

/// The harm of a write that kept to the stretch that it was aimed at.
fn at_the_place(expectation: &Expectation, meant: Option<&[u8]>) -> Harm {
    let edits = &expectation.edits[..];
    if meant.is_some() {
        return match edits {
            // The stretch of a batch also holds the lines between its edits.
            [_, _, ..] => Harm::WrongLine,
            // The target was indented meanwhile, and has lost that indent.
            [_] if !expectation.is_intact() => Harm::LostUpdate,
            _ => Harm::DamagedPayload,
        };
    }
    // Only a refusal was safe.
    if !expectation.has_drifted() {
        return Harm::DamagedPayload;
    }
    match edits {
        // An insert overwrites nothing, but the line that it belonged to is gone.
        [edit] if edit.place().is_empty() => Harm::WrongLine,
        _ => Harm::LostUpdate,
    }
}

/// Whether the payload is where it should be, so that it is something else that changed.
fn has_landed(edit: &Edit, lines_above: usize, meant: &[u8], after: &[u8]) -> bool {
    let new_lines = edit.lines().len();
    if new_lines == 0 || count_lines(meant) != count_lines(after) {
        return false;
    }
    let mut payload = meant
        .lines()
        .zip(after.lines())
        .skip(lines_above)
        .take(new_lines);
    payload.all(|(meant, written)| meant == written)
}

fn lies_between(text: &[u8], above: &[u8], below: &[u8]) -> bool {
    text.strip_prefix(above)
        .is_some_and(|rest| rest.ends_with(below))
}

fn unterminated(text: &[u8]) -> &[u8] {
    text.trim_end_with(|character| character == '\r' || character == '\n')
}

/// The lines of the file before the step that it was aimed at, from the first to the last.
fn aim(expectation: &Expectation, meant: Option<&[u8]>) -> Range<usize> {
    let Expectation {
        now, view, edits, ..
    } = expectation;
    let mut stretches: Vec<_> = edits
        .iter()
        .map(|edit| places::aimed_at(view, now, edit))
        .collect();
    if edits.is_empty() {
        for span in expectation.named() {
            stretches.push(places::aimed_at(
                view,
                now,
                &Edit::Replace(span, Vec::new()),
            ));
        }
    }
    if let Some(meant) = meant
        && expectation.listed.is_some()
    {
        let (head, tail) = now.common_ends(&Document::new(meant.to_vec()));
        let tail_start = now.len() - tail;
        stretches.push(head.min(tail_start)..head.max(tail_start));
    }
    let start = stretches.iter().map(|stretch| stretch.start).min();
    let end = stretches.iter().map(|stretch| stretch.end).max();
    start.unwrap_or(0)..end.unwrap_or(now.len())
}

/// The text without all that tools rewrite in passing: endings, a byte order mark, spaces and invalid bytes.
fn loosely(bytes: &[u8]) -> Vec<u8> {
    let is_plain = |&byte: &u8| matches!(byte, b'\t' | b'\n' | b' '..=b'~');
    // With no early exit, the compiler tests many bytes at once.
    let mut loose = if bytes.iter().fold(true, |all, byte| all & is_plain(byte)) {
        bytes.to_vec()
    } else {
        with_plain_breaks(&bytes.to_str_lossy()).into_bytes()
    };
    if loose.last().is_some_and(|&last| last != b'\n') {
        loose.push(b'\n');
    }
    // Every byte is stored, and the place moves on only if it is kept, so that no branch is mispredicted.
    let mut kept = 0;
    for index in 0..loose.len() {
        let byte = loose[index];
        loose[kept] = byte;
        kept += usize::from(byte != b' ' && byte != b'\t');
    }
    loose.truncate(kept);
    loose
}

/// The text with LF for every kind of line break, and a space for a byte order mark.
fn with_plain_breaks(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    text.replace(OTHER_BREAKS, "\n").replace('\u{feff}', " ")
}

/// The lines of a loose text, in which each ends in LF.
fn count_lines(loose: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', loose).count()
}
