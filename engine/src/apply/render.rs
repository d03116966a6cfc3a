//! Builds a file's new bytes from its lines and a list of splices.

use std::ops::Range;

use bstr::ByteSlice;
use hashlab_formats::{BOM, Lines};

use super::Splice;
use crate::Policy;
use crate::policy::Endings;

const LF: &[u8] = b"\n";

/// The result of an edit.
pub(crate) struct Output {
    pub(crate) bytes: Vec<u8>,
    /// No line differs, though the policy may have rewritten endings.
    pub(crate) is_same: bool,
    /// Nothing is left but a byte order mark, if that.
    pub(crate) is_empty: bool,
}

impl Output {
    pub(crate) fn new(lines: &Lines, splices: &[Splice], policy: &Policy) -> Self {
        let copies_as_is = policy.endings == Endings::Keep || lines.is_plain_lf();
        let bytes = Writer::new(lines, policy, copies_as_is).write(splices);
        let body = &bytes[if lines.has_bom() { BOM.len() } else { 0 }..];
        let is_same = if copies_as_is {
            body == lines.body()
        } else {
            bytes == Writer::new(lines, policy, false).write(&[])
        };
        Self {
            is_same,
            is_empty: body.is_empty(),
            bytes: with_style(bytes, lines, policy),
        }
    }
}

/// The lines of `earlier`, saved as the policy would save an edit of `now`, and whether they differ from `now`'s.
pub(crate) fn restore(earlier: &Lines, now: &Lines, policy: &Policy) -> Output {
    let body = |lines: &Lines| {
        let bytes = Writer::new(lines, policy, false).write(&[]);
        bytes[if lines.has_bom() { BOM.len() } else { 0 }..].to_vec()
    };
    let restored = body(earlier);
    let bytes = [if now.has_bom() { BOM } else { b"" }, &restored].concat();
    Output {
        is_same: restored == body(now),
        is_empty: restored.is_empty(),
        bytes: with_style(bytes, now, policy),
    }
}

fn with_style(bytes: Vec<u8>, lines: &Lines, policy: &Policy) -> Vec<u8> {
    let starts_with_crlf = || {
        lines
            .body()
            .lines_with_terminator()
            .next()
            .is_some_and(|line| line.ends_with(b"\r\n"))
    };
    if policy.endings == Endings::FirstLine && starts_with_crlf() {
        bytes.replace("\n", "\r\n")
    } else {
        bytes
    }
}

/// Ends every line as it goes, and takes the last ending off again if the file had none.
struct Writer<'a> {
    lines: &'a Lines<'a>,
    policy: &'a Policy,
    copies_as_is: bool,
    out: Vec<u8>,
    last_ending: usize,
}

impl<'a> Writer<'a> {
    fn new(lines: &'a Lines<'a>, policy: &'a Policy, copies_as_is: bool) -> Self {
        Self {
            lines,
            policy,
            copies_as_is,
            out: Vec::new(),
            last_ending: 0,
        }
    }

    fn write(mut self, splices: &[Splice]) -> Vec<u8> {
        let added: usize = splices
            .iter()
            .flat_map(|splice| &splice.lines)
            .map(|line| line.len() + 2)
            .sum();
        self.out
            .reserve(BOM.len() + self.lines.body().len() + added + 2);
        if self.lines.has_bom() {
            self.out.extend(BOM);
        }
        let mut done = 0;
        for splice in splices {
            self.copy(done..splice.at.start);
            self.add(splice);
            done = splice.at.end;
        }
        self.copy(done..self.lines.len());

        let last = self
            .lines
            .len()
            .checked_sub(1)
            .and_then(|last| self.lines.get(last));
        let terminated =
            last.is_some_and(|line| line.ending.ends_with(b"\n") || line.ending.ends_with(b"\r"));
        let keeps_other_ending =
            self.copies_as_is && last.is_some_and(|line| !line.ending.is_empty());
        if !terminated && !keeps_other_ending {
            self.out.truncate(self.out.len() - self.last_ending);
        } else if self.last_ending == 0 && self.policy.emptied_keeps_newline {
            self.out.extend(LF);
        }
        self.out
    }

    fn copy(&mut self, range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        if !self.copies_as_is {
            return self
                .lines
                .iter(range)
                .for_each(|line| self.push(line.bytes, LF));
        }
        self.out.extend_from_slice(self.lines.slice(range.clone()));
        match self
            .lines
            .get(range.end - 1)
            .map_or(0, |line| line.ending.len())
        {
            0 => self.push(b"", self.ending_near(range.end - 1)),
            length => self.last_ending = length,
        }
    }

    /// New lines take the endings of the old ones in turn, and the last takes that of the last.
    fn add(&mut self, splice: &Splice) {
        let Splice { at, lines } = splice;
        let last_old = at.end.saturating_sub(1);
        let (mut old, last_ending) = (
            self.lines.iter(at.start..last_old),
            self.ending_near(last_old),
        );
        for (position, text) in lines.iter().enumerate() {
            let own = old
                .next()
                .filter(|_| self.copies_as_is && position + 1 < lines.len());
            self.push(text.as_bytes(), own.map_or(last_ending, |line| line.ending));
        }
    }

    fn ending_near(&self, index: usize) -> &'a [u8] {
        let own_or_above = [index, index.saturating_sub(1)]
            .into_iter()
            .filter_map(|index| self.lines.get(index));
        own_or_above
            .map(|line| line.ending)
            .find(|ending| self.copies_as_is && !ending.is_empty())
            .unwrap_or(LF)
    }

    fn push(&mut self, text: &[u8], ending: &[u8]) {
        self.out.extend_from_slice(text);
        self.out.extend_from_slice(ending);
        self.last_ending = ending.len();
    }
}
