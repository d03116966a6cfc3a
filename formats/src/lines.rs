//! Borrowed bytes with a line index.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::newlines::{Newlines, newlines, nth_newline};

/// The UTF-8 byte order mark.
pub const BOM: &[u8] = b"\xef\xbb\xbf";
/// Finding a line scans at most this many bytes; a smaller block makes the index slower to build.
const BLOCK: usize = 1024;

/// What ends a line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Breaks {
    /// LF or CRLF.
    #[default]
    Lf,
    /// Also a lone CR.
    Narrow,
    /// Also U+000B, 000C, 001C-001E, 0085, 2028 and 2029, as Python's `splitlines`.
    Wide,
}

/// Whether the nothing after a final line ending counts as a line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LastEmptyLine {
    /// It is no line, and empty text has no lines.
    #[default]
    Never,
    /// It is a line, and empty text has one line.
    Always,
    /// It is a line, but empty text has no lines.
    UnlessEmpty,
}

/// How text is cut into lines.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Splitting {
    /// What ends a line.
    pub breaks: Breaks,
    /// The CR of a CRLF is part of the line's text.
    pub keep_cr: bool,
    /// A byte order mark is part of the first line's text.
    pub keep_bom: bool,
    /// Whether a final line ending opens one more, empty, line.
    pub last_empty_line: LastEmptyLine,
}

impl Splitting {
    /// Lines that end at these breaks, with no CR or byte order mark in the text and no last empty line.
    pub fn at(breaks: Breaks) -> Self {
        Self {
            breaks,
            ..Self::default()
        }
    }

    /// The same line numbers, with no CR or byte order mark in the text and no last empty line.
    pub fn bare(self) -> Self {
        Self::at(self.breaks)
    }
}

/// One line and what ended it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line<'a> {
    /// The line without its ending.
    pub bytes: &'a [u8],
    /// The ending, which is empty on an unterminated last line.
    pub ending: &'a [u8],
}

impl<'a> Line<'a> {
    /// The line as text, with U+FFFD for invalid UTF-8.
    pub fn text(&self) -> Cow<'a, str> {
        lossy(self.bytes)
    }
}

/// As `from_utf8_lossy`, which is slower on the short and valid text that nearly every line is.
#[inline]
pub(crate) fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => bytes.to_str_lossy(),
    }
}

/// Text cut into lines, which are indexed from 0.
#[derive(Debug, Clone)]
pub struct Lines<'a> {
    body: &'a [u8],
    has_bom: bool,
    breaks: Breaks,
    keep_cr: bool,
    index: Index,
    len: usize,
}

#[derive(Debug, Clone)]
enum Index {
    /// The LFs before each block, and before the end. Counting is far cheaper than listing, and an edit names few lines.
    Blocks(Vec<usize>),
    /// A line start in about every block, for text in which something other than LF ends a line.
    Starts(Starts),
}

#[derive(Debug, Clone)]
struct Starts {
    /// In order, from the first line's. No line starts more than a block after the last of these above it.
    known: Vec<LineStart>,
    /// Where the line after the last ending would start. Its index is the number of endings.
    last: LineStart,
}

#[derive(Debug, Clone, Copy, Default)]
struct LineStart {
    index: usize,
    offset: usize,
}

impl<'a> Lines<'a> {
    /// Indexes `bytes`.
    pub fn new(bytes: &'a [u8], splitting: Splitting) -> Self {
        let has_bom = !splitting.keep_bom && bytes.starts_with(BOM);
        let body = if has_bom { &bytes[BOM.len()..] } else { bytes };
        let index = if only_lf_ends_lines(body, splitting.breaks) {
            let mut before_blocks = Vec::with_capacity(body.len() / BLOCK + 2);
            let mut newlines = 0;
            before_blocks.push(newlines);
            for block in body.chunks(BLOCK) {
                newlines += bytecount::count(block, b'\n');
                before_blocks.push(newlines);
            }
            Index::Blocks(before_blocks)
        } else {
            Index::Starts(Starts::new(body, splitting.breaks))
        };
        Self::indexed(body, has_bom, index, splitting)
    }

    fn indexed(body: &'a [u8], has_bom: bool, index: Index, splitting: Splitting) -> Self {
        let endings = match &index {
            Index::Blocks(newlines_before) => newlines_before[newlines_before.len() - 1],
            Index::Starts(starts) => starts.last.index,
        };
        let terminated = match &index {
            Index::Blocks(_) => body.ends_with(b"\n"),
            Index::Starts(starts) => starts.last.offset == body.len(),
        };
        let has_last_line = match splitting.last_empty_line {
            LastEmptyLine::Never => !terminated && !body.is_empty(),
            LastEmptyLine::Always => true,
            LastEmptyLine::UnlessEmpty => !body.is_empty(),
        };
        Self {
            body,
            has_bom,
            breaks: splitting.breaks,
            keep_cr: splitting.keep_cr,
            index,
            len: endings + usize::from(has_last_line),
        }
    }

    /// The number of lines.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no lines.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether a byte order mark was set aside.
    pub fn has_bom(&self) -> bool {
        self.has_bom
    }

    /// All the lines with their endings.
    pub fn body(&self) -> &'a [u8] {
        self.body
    }

    /// Whether every ending is a plain LF.
    pub fn is_plain_lf(&self) -> bool {
        matches!(self.index, Index::Blocks(_)) && memchr::memchr(b'\r', self.body).is_none()
    }

    /// The line at `index`.
    pub fn get(&self, index: usize) -> Option<Line<'a>> {
        self.iter(index..index.saturating_add(1)).next()
    }

    /// The last line.
    pub fn last(&self) -> Option<Line<'a>> {
        self.get(self.len.checked_sub(1)?)
    }

    /// The bytes of a range of lines, endings included.
    pub fn slice(&self, range: Range<usize>) -> &'a [u8] {
        &self.body[self.offset(range.start)..self.offset(range.end)]
    }

    /// The lines of `range` that exist.
    pub fn iter(&self, range: Range<usize>) -> impl Iterator<Item = Line<'a>> {
        let mut start = self.offset(range.start);
        let mut newlines = Newlines::new(self.body, start);
        (range.start..range.end.min(self.len)).map(move |_| {
            let ending = match &self.index {
                Index::Blocks(_) => newlines.next().map(|newline| {
                    let is_crlf = newline > start && self.body[newline - 1] == b'\r';
                    newline - usize::from(is_crlf)..newline + 1
                }),
                Index::Starts(_) => next_ending(self.body, start, self.breaks),
            };
            let mut ending = ending.unwrap_or(self.body.len()..self.body.len());
            if self.keep_cr && self.body[ending.clone()] == *b"\r\n" {
                ending.start += 1;
            }
            let line = Line {
                bytes: &self.body[start..ending.start],
                ending: &self.body[ending.clone()],
            };
            start = ending.end;
            line
        })
    }

    /// Every line.
    pub fn all(&self) -> impl Iterator<Item = Line<'a>> {
        self.iter(0..self.len)
    }

    /// How many line endings lie wholly within the first `length` bytes of the body.
    pub fn endings_within(&self, length: usize) -> usize {
        let length = length.min(self.body.len());
        match &self.index {
            Index::Blocks(newlines_before) => {
                let block = length / BLOCK;
                newlines_before[block] + bytecount::count(&self.body[block * BLOCK..length], b'\n')
            }
            Index::Starts(starts) => starts.endings_within(self.body, self.breaks, length),
        }
    }

    /// The same text cut by other rules. The index is kept if it can be.
    pub fn recut(&self, bytes: &'a [u8], splitting: Splitting) -> Self {
        let same_index = splitting.breaks == self.breaks
            && std::ptr::eq(bytes, self.body)
            && !bytes.starts_with(BOM);
        if same_index {
            Self::indexed(bytes, false, self.index.clone(), splitting)
        } else {
            Self::new(bytes, splitting)
        }
    }

    /// The bytes of a range of lines that exist, and where the text of each is in them.
    pub(crate) fn spans(&self, range: Range<usize>) -> (&'a [u8], Vec<Range<usize>>) {
        let bytes = self.slice(range.clone());
        let mut start = 0;
        let mut spans = Vec::with_capacity(range.len());
        if let Index::Starts(_) = self.index {
            for line in self.iter(range) {
                spans.push(start..start + line.bytes.len());
                start += line.bytes.len() + line.ending.len();
            }
            return (bytes, spans);
        }
        let mut newlines = newlines(bytes, range.len());
        // A last line with no ending stops where the bytes do.
        newlines.resize(range.len(), bytes.len());
        spans.extend(newlines.into_iter().map(|newline| {
            let drops_cr = !self.keep_cr
                && newline < bytes.len()
                && bytes.get(newline.wrapping_sub(1)) == Some(&b'\r');
            let span = start..newline - usize::from(drops_cr);
            start = newline + 1;
            span
        }));
        (bytes, spans)
    }

    /// Where the line at `index` starts in the body, or the body's length if there is none.
    fn offset(&self, index: usize) -> usize {
        let Some(ending) = index.checked_sub(1) else {
            return 0;
        };
        if index >= self.len {
            return self.body.len();
        }
        let found = match &self.index {
            Index::Starts(starts) => starts.offset(self.body, self.breaks, index),
            Index::Blocks(newlines_before) => {
                let block = newlines_before.partition_point(|&before| before <= ending) - 1;
                nth_newline(&self.body[block * BLOCK..], ending - newlines_before[block])
                    .map(|newline| block * BLOCK + newline + 1)
            }
        };
        found.unwrap_or(self.body.len())
    }
}

fn only_lf_ends_lines(body: &[u8], breaks: Breaks) -> bool {
    let no_lone_cr = || memchr::memchr_iter(b'\r', body).all(|at| body.get(at + 1) == Some(&b'\n'));
    let no_wide_break = || {
        // The control characters, and the first bytes of U+0085, U+2028 and U+2029.
        let controls = memchr::memchr3_iter(0x0b, 0x0c, 0x1c, body)
            .chain(memchr::memchr2_iter(0x1d, 0x1e, body));
        controls
            .chain(memchr::memchr2_iter(0xc2, 0xe2, body))
            .all(|at| ending_length(&body[at..], breaks) == 0)
    };
    match breaks {
        Breaks::Lf => true,
        Breaks::Narrow => no_lone_cr(),
        Breaks::Wide => no_lone_cr() && no_wide_break(),
    }
}

impl Starts {
    fn new(body: &[u8], breaks: Breaks) -> Self {
        let mut last = LineStart::default();
        let mut known = vec![last];
        while let Some(ending) = next_ending(body, last.offset, breaks) {
            last = LineStart {
                index: last.index + 1,
                offset: ending.end,
            };
            if last.offset >= known[known.len() - 1].offset + BLOCK {
                known.push(last);
            }
        }
        Self { known, last }
    }

    fn offset(&self, body: &[u8], breaks: Breaks, index: usize) -> Option<usize> {
        let above = self.known[self.known.partition_point(|start| start.index <= index) - 1];
        let mut offset = above.offset;
        for _ in above.index..index {
            offset = next_ending(body, offset, breaks)?.end;
        }
        Some(offset)
    }

    fn endings_within(&self, body: &[u8], breaks: Breaks, length: usize) -> usize {
        let mut start = self.known[self.known.partition_point(|start| start.offset <= length) - 1];
        while let Some(ending) = next_ending(body, start.offset, breaks)
            && ending.end <= length
        {
            start.index += 1;
            start.offset = ending.end;
        }
        start.index
    }
}

/// The first line ending at or after `from`.
fn next_ending(body: &[u8], from: usize, breaks: Breaks) -> Option<Range<usize>> {
    for at in from..body.len() {
        let length = ending_length(&body[at..], breaks);
        if length > 0 {
            return Some(at..at + length);
        }
    }
    None
}

fn ending_length(rest: &[u8], breaks: Breaks) -> usize {
    match (rest, breaks) {
        ([b'\r', b'\n', ..], _) | ([0xc2, 0x85, ..], Breaks::Wide) => 2,
        ([b'\n' | b'\r', ..], _) | ([0x0b | 0x0c | 0x1c..=0x1e, ..], Breaks::Wide) => 1,
        ([0xe2, 0x80, 0xa8 | 0xa9, ..], Breaks::Wide) => 3,
        _ => 0,
    }
}
