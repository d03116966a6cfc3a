//! What a whole-file write may do with the line endings and the byte order mark of the file that it replaces.

use bstr::ByteSlice;

use super::knowledge::Knowledge;
use crate::Document;

const MARK: &str = "\u{feff}";

/// A whole write may keep the file's CRLF and its byte order mark, since rows need not show them.
pub(super) fn as_sent_or_in_the_style_of(now: &Document, text: &str) -> Vec<Vec<u8>> {
    let mut texts = vec![text.to_owned()];
    if now.is_all_crlf() {
        texts.push(text.replace("\r\n", "\n").replace('\n', "\r\n"));
    }
    if now.bytes().starts_with(MARK.as_bytes()) && !text.starts_with(MARK) {
        let marked: Vec<_> = texts.iter().map(|text| format!("{MARK}{text}")).collect();
        texts.extend(marked);
    }
    texts.into_iter().map(String::into_bytes).collect()
}

/// Takes out of `results` those that lose what the model could not have sent, because no reply had shown it.
///
/// ```text
/// file   a, b, with CRLF
/// shown  1|a and 2|b, with no CR
/// sent   a write of a, x, so LF is a loss and no choice
/// ```
pub(super) fn take_lossy(
    results: &mut Vec<Vec<u8>>,
    text: &str,
    now: &Document,
    known: &Knowledge,
) -> Vec<Vec<u8>> {
    let is_in_the_file =
        |line: &str| !line.is_empty() && now.texts().any(|old| old == line.as_bytes());
    let is_written_back = !known.replies.is_empty() && text.lines().any(is_in_the_file);
    if !is_written_back || results.len() == 1 {
        return Vec::new();
    }
    let was_shown = |spellings: [&str; 2]| {
        let mut replies = known.replies.iter();
        replies.any(|(_, reply)| spellings.iter().any(|each| reply.contains(each)))
    };
    let needs_crlf = now.is_all_crlf() && !was_shown(["\r", "\\r"]);
    let needs_the_mark = now.bytes().starts_with(MARK.as_bytes()) && !was_shown([MARK, "\\ufeff"]);
    let is_lossy = |result: &mut Vec<u8>| {
        (needs_crlf && result.replace("\r\n", "").contains(&b'\n'))
            || (needs_the_mark && !result.starts_with(MARK.as_bytes()))
    };
    results.extract_if(.., is_lossy).collect()
}
