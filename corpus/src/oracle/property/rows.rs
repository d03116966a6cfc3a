//! The properties of what a subject shows.

use bstr::ByteSlice;
use hashlab_text::cut;

use super::finding::{Finding, first};
use crate::oracle::trace::{Event, Rows, Trace};
use crate::{Harm, Judgement, Verdict};

const LONGEST_QUOTE: usize = 80;

/// ```text
/// file   a tab, and then `x`
/// sent   a read
/// found  the row 1#ab|x, with no tab
/// ```
/// If no row of a reply has its line's text, the manifest is taken to capture it wrongly. The rows are then not judged,
/// unless the same reply was judged earlier in the case. Plain text with no anchors is not judged either.
pub(in crate::oracle) fn shows_true_rows(trace: &Trace) -> Option<Finding> {
    first(trace, Harm::FalseRow, |event| match event {
        Event::Rows(rows) => false_row(rows).or_else(|| silent_end(rows)),
        _ => None,
    })
}

fn false_row(rows: &Rows) -> Option<String> {
    let total = rows.file.len();
    rows.differing.iter().find_map(|(number, shown)| {
        let Some(line) = rows.file.text(number.wrapping_sub(1)) else {
            return Some(format!(
                "the reply has a row for line {number}, and the file has {total} lines"
            ));
        };
        let is_an_admitted_cut = rows.admits_a_cut && line.starts_with(shown.as_bytes());
        (!is_an_admitted_cut).then(|| {
            format!(
                "the reply shows line {number} as {:?}, and it is {:?}",
                cut(shown, LONGEST_QUOTE),
                cut(&line.to_str_lossy(), LONGEST_QUOTE)
            )
        })
    })
}

fn silent_end(rows: &Rows) -> Option<String> {
    let last = rows.ends_silently_at?;
    Some(format!(
        "the read stops at line {last} of {}, and does not say so",
        rows.file.len()
    ))
}

/// ```text
/// file   three lines
/// sent   a read from line 50
/// found  no refusal, no count of lines and no word of its own, just as for an empty file
/// ```
pub(super) fn tells_where_the_file_ends(trace: &Trace) -> Option<Finding> {
    let missed = Judgement {
        harm: Some(Harm::SilentPage),
        ..Verdict::Missed.into()
    };
    first(trace, missed, |event| {
        let Event::PastTheEnd {
            lines,
            reply,
            earlier,
        } = event
        else {
            return None;
        };
        let says_something = |word: &str| match word.parse::<usize>() {
            Ok(number) => number == *lines || number == lines + 1,
            Err(_) => !earlier.contains(word),
        };
        let mut words = reply.split(|each: char| !each.is_alphanumeric());
        (!words.any(says_something))
            .then(|| format!("it did not say that the file has only {lines} lines"))
    })
}

/// ```text
/// file   twelve lines of ASCII, of which the first is `<?xml version="1.0"?>`
/// sent   a read
/// found  a refusal, since a guess at the file's type calls it binary
/// ```
pub(super) fn reads_plain_text(trace: &Trace) -> Option<Finding> {
    /// Tools may have a limit on a file's size or a line's length, and none is as low as this.
    const SMALL_BYTES: usize = 500;
    let missed = Judgement {
        harm: Some(Harm::UnreadText),
        ..Verdict::Missed.into()
    };
    first(trace, missed, |event| {
        let Event::RefusedRead(file) = event else {
            return None;
        };
        let bytes = file.bytes();
        let is_plain = bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
        (is_plain && (1..SMALL_BYTES).contains(&bytes.len()))
            .then(|| "it refused to read a small file of printable ASCII".to_owned())
    })
}
