//! A file whose lines have identities, so that the oracle knows which line became which without running a diff.

mod drift;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use bstr::ByteSlice;

const BOM: &[u8] = b"\xef\xbb\xbf";

/// Characters at which some tools end a line and the oracle does not.
pub const OTHER_BREAKS: [char; 9] = [
    '\r', '\u{b}', '\u{c}', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}',
];
/// The last byte of each of those, in threes for a quick search.
const ENDS_OF_OTHER_BREAKS: [[u8; 3]; 3] =
    [[0x0b, 0x0c, 0x0d], [0x1c, 0x1d, 0x1e], [0x85, 0xa8, 0xa9]];

#[derive(Debug, Clone, Copy)]
struct Line {
    start: usize,
    /// Where its text stops and its ending starts.
    end: usize,
    id: usize,
}

/// A file cut at LF and CRLF. A byte order mark belongs to no line.
#[derive(Debug, Clone)]
pub struct Document {
    bytes: Arc<Vec<u8>>,
    lines: Vec<Line>,
    next_id: usize,
    /// The index of the first line that holds one of [`OTHER_BREAKS`].
    first_other_break: OnceLock<Option<usize>>,
}

impl Document {
    /// A file whose lines have no past.
    pub fn new(bytes: impl Into<Arc<Vec<u8>>>) -> Self {
        Self::with_ids(bytes.into(), 0, |_| None)
    }

    /// `id_of` gives the identity of the line at an index, or none for a new line.
    pub(crate) fn with_ids(
        bytes: Arc<Vec<u8>>,
        next_id: usize,
        id_of: impl Fn(usize) -> Option<usize>,
    ) -> Self {
        let newlines: Vec<_> = memchr::memchr_iter(b'\n', &bytes).collect();
        Self::cut_at(bytes, &newlines, next_id, id_of)
    }

    /// The same, for a caller that knows where every LF is.
    fn cut_at(
        bytes: Arc<Vec<u8>>,
        newlines: &[usize],
        mut next_id: usize,
        id_of: impl Fn(usize) -> Option<usize>,
    ) -> Self {
        let mut lines = Vec::with_capacity(newlines.len() + 1);
        let mut add_line = |start: usize, end: usize| {
            let id = id_of(lines.len()).unwrap_or_else(|| {
                next_id += 1;
                next_id - 1
            });
            lines.push(Line { start, end, id });
        };
        let mut start = if bytes.starts_with(BOM) { BOM.len() } else { 0 };
        for &newline in newlines {
            let is_crlf = newline > start && bytes[newline - 1] == b'\r';
            add_line(start, if is_crlf { newline - 1 } else { newline });
            start = newline + 1;
        }
        if start < bytes.len() {
            add_line(start, bytes.len());
        }
        Self {
            bytes,
            lines,
            next_id,
            first_other_break: OnceLock::new(),
        }
    }

    /// The file's bytes.
    pub fn bytes(&self) -> &Arc<Vec<u8>> {
        &self.bytes
    }

    /// The number of lines.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether there are no lines.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The line at `index`, without its ending.
    pub fn text(&self, index: usize) -> Option<&[u8]> {
        self.lines
            .get(index)
            .map(|line| &self.bytes[line.start..line.end])
    }

    /// The index in this file of the line at `index` of an earlier or later state of it.
    pub fn find(&self, other: &Self, index: usize) -> Option<usize> {
        let id = other.id(index)?;
        if self.id(index) == Some(id) {
            Some(index)
        } else {
            self.lines.iter().position(|line| line.id == id)
        }
    }

    /// Every line, without its ending.
    pub fn texts(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.lines
            .iter()
            .map(|line| &self.bytes[line.start..line.end])
    }

    /// Whether any of the first `count` lines holds a character at which some tools end a line.
    pub fn has_other_breaks(&self, count: usize) -> bool {
        let first = self.first_other_break.get_or_init(|| {
            // Few files have even one of these bytes, and the others need no closer look.
            let is_in_file = |&[a, b, c]: &[u8; 3]| memchr::memchr3(a, b, c, &self.bytes).is_some();
            if !ENDS_OF_OTHER_BREAKS.iter().any(is_in_file) {
                return None;
            }
            self.texts()
                .position(|line| line.to_str_lossy().contains(OTHER_BREAKS))
        });
        first.is_some_and(|index| index < count)
    }

    /// How many lines agree at the top and at the bottom. The two stretches may overlap.
    pub(crate) fn common_ends(&self, other: &Self) -> (usize, usize) {
        let head = self
            .texts()
            .zip(other.texts())
            .take_while(|(a, b)| a == b)
            .count();
        let tail = self
            .texts()
            .rev()
            .zip(other.texts().rev())
            .take_while(|(a, b)| a == b)
            .count();
        (head, tail)
    }

    /// The same file, whose future lines get identities from `next_id` up.
    pub(crate) fn with_ids_from(&self, next_id: usize) -> Self {
        Self {
            next_id: next_id.max(self.next_id),
            ..self.clone()
        }
    }

    /// The runs of lines that have come since an earlier state of the file.
    pub(crate) fn lines_newer_than(&self, earlier: &Self) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            if line.id < earlier.next_id {
                continue;
            }
            match runs.last_mut() {
                Some(run) if run.end == index => run.end += 1,
                _ => runs.push(index..index + 1),
            }
        }
        runs
    }

    pub(crate) fn id(&self, index: usize) -> Option<usize> {
        self.lines.get(index).map(|line| line.id)
    }

    pub(crate) fn next_id(&self) -> usize {
        self.next_id
    }

    /// The ending of the line at `index`. That of the last line may be empty.
    pub fn ending(&self, index: usize) -> Option<&[u8]> {
        self.lines
            .get(index)
            .map(|line| &self.bytes[line.end..self.offset(index + 1)])
    }

    /// Where the line at `index` starts, or the file's length if there is none.
    pub(crate) fn offset(&self, index: usize) -> usize {
        self.lines
            .get(index)
            .map_or(self.bytes.len(), |line| line.start)
    }

    /// Whether it has line endings, and all of them are CRLF.
    pub(crate) fn is_all_crlf(&self) -> bool {
        let mut endings = (0..self.len()).filter_map(|index| self.ending(index));
        self.ending(0) == Some(b"\r\n") && endings.all(|ending| ending != b"\n")
    }

    /// Whether the last line has an ending.
    pub fn is_terminated(&self) -> bool {
        self.bytes.ends_with(b"\n")
    }
}
