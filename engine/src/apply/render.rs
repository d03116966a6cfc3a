//! Builds a file's new bytes from its lines and a list of splices.

use std::ops::Range;

use bstr::ByteSlice;
use hashlab_formats::{BOM, Lines};

use super::Splice;
use crate::policy::{Endings, Policy};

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
        let keeps_endings = policy.endings == Endings::Keep || lines.is_plain_lf();
        let bytes = Writer::new(lines, policy, keeps_endings).write(splices);
        let body = &bytes[bom_of(lines).len()..];
        let is_same = if keeps_endings {
            body == lines.body()
        } else {
            bytes == Writer::new(lines, policy, false).write(&[])
        };
        Self {
            is_same,
            is_empty: body.is_empty(),
            bytes: with_policy_endings(bytes, lines, policy),
        }
    }
}

/// The lines of `earlier`, saved as the policy would save an edit of `now`, and whether they differ from `now`'s.
pub(crate) fn restore(earlier: &Lines, now: &Lines, policy: &Policy) -> Output {
    let body = |lines: &Lines| {
        let bytes = Writer::new(lines, policy, false).write(&[]);
        bytes[bom_of(lines).len()..].to_vec()
    };
    let restored = body(earlier);
    let bytes = [bom_of(now), &restored].concat();
    Output {
        is_same: restored == body(now),
        is_empty: restored.is_empty(),
        bytes: with_policy_endings(bytes, now, policy),
    }
}

fn bom_of(lines: &Lines) -> &'static [u8] {
    if lines.has_bom() { BOM } else { b"" }
}

/// Turns the LFs of `bytes` into CRLFs, if the policy follows the first of `lines` and that ends so.
fn with_policy_endings(bytes: Vec<u8>, lines: &Lines, policy: &Policy) -> Vec<u8> {
    if policy.endings != Endings::FirstLine {
        return bytes;
    }
    let first_line = lines.body().lines_with_terminator().next();
    if first_line.is_some_and(|line| line.ends_with(b"\r\n")) {
        bytes.replace("\n", "\r\n")
    } else {
        bytes
    }
}

/// Ends every line as it goes, and takes the last ending off again if the file had none.
struct Writer<'a> {
    lines: &'a Lines<'a>,
    policy: &'a Policy,
    /// Otherwise every line ends in LF.
    keeps_endings: bool,
    out: Vec<u8>,
    /// The length of the ending that was written last, or 0 if no line has been.
    last_ending_len: usize,
}

impl<'a> Writer<'a> {
    fn new(lines: &'a Lines<'a>, policy: &'a Policy, keeps_endings: bool) -> Self {
        Self {
            lines,
            policy,
            keeps_endings,
            out: Vec::new(),
            last_ending_len: 0,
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
        self.out.extend(bom_of(self.lines));
        let mut done = 0;
        for splice in splices {
            self.copy(done..splice.at.start);
            let restated = self.restated_at_the_end(splice);
            done = splice.at.end - restated;
            let new_lines = &splice.lines[..splice.lines.len() - restated];
            self.add(splice.at.start..done, new_lines);
        }
        self.copy(done..self.lines.len());

        if !self.ends_in_line_break() {
            self.out.truncate(self.out.len() - self.last_ending_len);
        } else if self.last_ending_len == 0 && self.policy.emptied_keeps_newline {
            self.out.extend(LF);
        }
        self.out
    }

    /// Whether the old text does. Where endings are rewritten, a form feed or the like at the very end is lost.
    fn ends_in_line_break(&self) -> bool {
        match self.lines.last().map(|line| line.ending) {
            None | Some([]) => false,
            Some([.., b'\n' | b'\r']) => true,
            Some(_) => self.keeps_endings,
        }
    }

    fn copy(&mut self, range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        if !self.keeps_endings {
            for line in self.lines.iter(range) {
                self.push(line.bytes, LF);
            }
            return;
        }
        let last = range.end - 1;
        self.out.extend_from_slice(self.lines.slice(range));
        self.last_ending_len = self.lines.get(last).map_or(0, |line| line.ending.len());
        if self.last_ending_len == 0 {
            self.push(b"", self.ending_near(last));
        }
    }

    /// How many of the last new lines only restate the last old ones, and so keep their endings. A range that is named
    /// by its text may take in such lines to be unique. One old and one new line are always left.
    fn restated_at_the_end(&self, splice: &Splice) -> usize {
        if !self.keeps_endings {
            return 0;
        }
        let spare = splice.at.len().min(splice.lines.len()).saturating_sub(1);
        let from_the_end = splice.at.clone().rev().zip(splice.lines.iter().rev());
        let is_restated = |&(index, new): &(usize, &Vec<u8>)| {
            self.lines.get(index).is_some_and(|old| old.bytes == new)
        };
        from_the_end.take(spare).take_while(is_restated).count()
    }

    /// New lines take the endings of the old ones in turn, and the last takes that of the last.
    fn add(&mut self, replaced: Range<usize>, new_lines: &[Vec<u8>]) {
        let last_old = replaced.end.saturating_sub(1);
        let last_ending = self.ending_near(last_old);
        let mut old_lines = self.lines.iter(replaced.start..last_old);
        for (position, text) in new_lines.iter().enumerate() {
            let is_last = position + 1 == new_lines.len();
            let ending = match old_lines.next() {
                _ if is_last => last_ending,
                Some(old) if self.keeps_endings && old.ending != b"\r" => old.ending,
                Some(_) | None => self.lend(last_ending),
            };
            self.push(text, ending);
        }
    }

    /// An old line's ending, for use on one more line. A stray CR in a file of other endings is not spread.
    fn lend(&self, ending: &'a [u8]) -> &'a [u8] {
        if ending != b"\r" {
            return ending;
        }
        let body = self.lines.body();
        match body.find_byte(b'\n') {
            Some(newline) if body[..newline].ends_with(b"\r") => b"\r\n",
            Some(_) => LF,
            None => ending,
        }
    }

    /// The ending of the line at `index` or, if it has none, of the line above.
    fn ending_near(&self, index: usize) -> &'a [u8] {
        if !self.keeps_endings {
            return LF;
        }
        let ending_of = |index| {
            self.lines
                .get(index)
                .map(|line| line.ending)
                .filter(|ending| !ending.is_empty())
        };
        match ending_of(index) {
            Some(own) => own,
            None => ending_of(index.saturating_sub(1)).map_or(LF, |above| self.lend(above)),
        }
    }

    fn push(&mut self, text: &[u8], ending: &[u8]) {
        self.out.extend_from_slice(text);
        self.out.extend_from_slice(ending);
        self.last_ending_len = ending.len();
    }
}
