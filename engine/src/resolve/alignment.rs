//! Follows a range of lines from one text to another, and gives up unless the place is certain.
//!
//! A diff only proposes a place. The range is then extended for as long as the texts agree, and the place holds if that
//! *extent* is unique in both, no other reading of the diff claims the range, and the bytes are the same. Lines are
//! compared trimmed until that last test, so that a re-indented block is not mistaken for a twin of it.

use std::cell::{Cell, OnceCell};
use std::ops::Range;

use bstr::ByteSlice;
use hashlab_formats::Lines;
use imara_diff::{Algorithm, Interner, Token};

use crate::line_diff::{Changed, changed_tokens};

/// Comparisons allowed for each line of the two texts. Past that, a file of repeats is refused rather than searched.
const WORK_PER_LINE: usize = 64;
/// How far from the range a line is sought that shows where a moved block went.
const WITNESS_RADIUS: usize = 32;
/// An extent of this many lines is taken to have stayed where it was, whatever moved past it.
const TOO_LONG_FOR_A_COPY: usize = 100;

// The two ends of the file count as lines, which no real line can equal.
const TOP: &[u8] = b"<\n>";
const END: &[u8] = b">\n<";

/// Lines that are equal in both texts. Indexes count a mark at the top of the file as line 0.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Run {
    old: usize,
    new: usize,
    len: usize,
}

impl Run {
    fn offset(&self) -> isize {
        self.new as isize - self.old as isize
    }

    fn overlaps(&self, other: &Run) -> bool {
        let meet = |a: usize, b: usize| a < b + other.len && b < a + self.len;
        meet(self.old, other.old) || meet(self.new, other.new)
    }
}

struct Extent {
    run: Run,
    /// It holds a line that each text has once.
    has_unique_line: bool,
    is_unique: OnceCell<bool>,
}

struct Side<'a> {
    lines: Lines<'a>,
    tokens: Vec<Token>,
    /// For each token, how often it occurs and where it last does.
    occurrences: Vec<(u32, u32)>,
}

impl<'a> Side<'a> {
    fn new(lines: Lines<'a>, interner: &mut Interner<&'a [u8]>) -> Self {
        let texts = [TOP]
            .into_iter()
            .chain(lines.all().map(|line| line.bytes))
            .chain([END]);
        let tokens = texts
            .map(|line| interner.intern(line.trim_ascii()))
            .collect();
        Self {
            lines,
            tokens,
            occurrences: Vec::new(),
        }
    }

    fn line(&self, index: usize) -> &'a [u8] {
        index.checked_sub(1).map_or(TOP, |index| {
            self.lines.get(index).map_or(END, |line| line.bytes)
        })
    }

    /// The real lines among `len` from `start`.
    fn texts(&self, start: usize, len: usize) -> impl Iterator<Item = &'a [u8]> {
        self.lines
            .iter(start.saturating_sub(1)..(start + len).saturating_sub(1))
            .map(|line| line.bytes)
    }

    fn count_tokens(&mut self, distinct: u32) {
        self.occurrences = vec![(0, 0); distinct as usize];
        for (index, token) in self.tokens.iter().enumerate() {
            let (count, last) = &mut self.occurrences[token.0 as usize];
            (*count, *last) = (*count + 1, index as u32);
        }
    }

    fn count(&self, token: Token) -> u32 {
        self.occurrences[token.0 as usize].0
    }

    /// Blank lines and brackets come and go all the time, so a lone one proves nothing by being unique.
    fn is_telling(&self, index: usize) -> bool {
        let is_end_of_file = index == 0 || index + 1 == self.tokens.len();
        is_end_of_file
            || self
                .line(index)
                .iter()
                .any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
    }

    /// The nearest line above that is not blank and is indented no deeper.
    fn opener(&self, index: usize) -> usize {
        let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
        let depth = indent(self.line(index));
        let opens = |line: &[u8]| !line.trim_ascii().is_empty() && indent(line) <= depth;
        (0..index)
            .rfind(|&above| opens(self.line(above)))
            .unwrap_or(0)
    }
}

pub(super) struct Alignment<'a> {
    old: Side<'a>,
    new: Side<'a>,
    runs: Vec<Run>,
    /// The extent of each run, unless working them out took too long.
    extents: Option<Vec<Extent>>,
    /// Lines that each text has once and that the diff did not pair: they have moved past others.
    displaced: Vec<Run>,
    /// For each run, whether the lines that go and come just below it are all elsewhere in the other text.
    only_moves_below: Vec<bool>,
    work_left: Cell<usize>,
}

impl<'a> Alignment<'a> {
    pub(super) fn new(old: Lines<'a>, new: Lines<'a>) -> Self {
        let mut interner = Interner::new(old.len() + 16);
        let (mut old, mut new) = (Side::new(old, &mut interner), Side::new(new, &mut interner));

        let distinct = interner.num_tokens();
        drop(interner);
        let hunks = changed_tokens(Algorithm::Myers, &old.tokens, &new.tokens, distinct);
        old.count_tokens(distinct);
        new.count_tokens(distinct);

        let (mut runs, mut run) = (
            Vec::new(),
            Run {
                old: 0,
                new: 0,
                len: 0,
            },
        );
        for [removed, added] in &hunks {
            runs.push(Run {
                len: removed.start - run.old,
                ..run
            });
            (run.old, run.new) = (removed.end, added.end);
        }
        runs.push(Run {
            len: old.tokens.len() - run.old,
            ..run
        });

        let work_left = Cell::new(WORK_PER_LINE * (old.tokens.len() + new.tokens.len()));
        let mut alignment = Self {
            old,
            new,
            runs,
            extents: None,
            displaced: Vec::new(),
            only_moves_below: Vec::new(),
            work_left,
        };
        let removed = hunks.iter().flat_map(|[removed, _]| removed.clone());
        alignment.displaced = removed
            .filter_map(|index| alignment.unique_pair(index))
            .collect();
        let only_moves = |[removed, added]: Changed| {
            let removed = removed.map(|index| (&alignment.old, index));
            let mut lines = removed.chain(added.map(|index| (&alignment.new, index)));
            lines.all(|(side, index)| {
                alignment.is_conserved(side.tokens[index])
                    || side.line(index).trim_ascii().is_empty()
            })
        };
        alignment.only_moves_below = hunks.into_iter().map(only_moves).collect();
        alignment.extents = alignment
            .runs
            .iter()
            .map(|&run| alignment.extend(run))
            .collect();
        alignment
    }

    /// Where `range` starts in the new text or, if that is not certain, roughly where it was.
    pub(super) fn follow(&self, range: Range<usize>) -> Result<usize, usize> {
        let (start, len) = (range.start + 1, range.len());
        let holder = self
            .runs
            .partition_point(|run| run.old <= start)
            .saturating_sub(1);
        let at = |offset: isize| Run {
            old: start,
            new: start.wrapping_add_signed(offset),
            len,
        };
        let proposed = at(self.runs[holder].offset());
        let paired = start + len <= self.runs[holder].old + self.runs[holder].len
            && self.holds(holder, proposed);
        let place = if paired {
            Some(proposed)
        } else {
            self.moved_to(start..start + len).map(at)
        };
        let same_bytes = |run: &Run| {
            self.old
                .texts(run.old, len)
                .eq(self.new.texts(run.new, len))
        };
        place
            .filter(same_bytes)
            .map(|run| run.new - 1)
            .ok_or(proposed.new.saturating_sub(1))
    }

    /// Whether the place that the diff's run `holder` gives to a range is the only reading.
    fn holds(&self, holder: usize, range: Run) -> bool {
        let Some(extents) = &self.extents else {
            return false;
        };
        let extent = &extents[holder];
        let has_rival = extents
            .iter()
            .any(|other| other.run.offset() != range.offset() && other.run.overlaps(&range));
        let mut crossing = self
            .displaced
            .iter()
            .filter(|line| (line.old < range.old) != (line.new < range.new))
            .peekable();
        let stayed = crossing.peek().is_none() || extent.run.len >= TOO_LONG_FOR_A_COPY;
        *extent
            .is_unique
            .get_or_init(|| extent.has_unique_line || self.is_unique(extent.run))
            && !has_rival
            && (stayed
                || (self.moved_whole(extent) && crossing.all(|line| self.moved_cleanly(line))))
            && self.closes_the_same_block(range, extent.run)
    }

    /// The offset of a block that was cut out whole and put elsewhere, which a diff sees as deleted.
    fn moved_to(&self, range: Range<usize>) -> Option<isize> {
        let first = self
            .displaced
            .partition_point(|line| line.old + WITNESS_RADIUS < range.start);
        let witnesses = self.displaced[first..]
            .iter()
            .take_while(|line| line.old < range.end + WITNESS_RADIUS);
        let mut offsets: Vec<isize> = Vec::new();
        let mut found = None;
        for &witness in witnesses {
            if offsets.contains(&witness.offset()) || !self.moved_cleanly(&witness) {
                continue;
            }
            let extent = self.extend(witness)?;
            if extent.run.old <= range.start && range.end <= extent.run.old + extent.run.len {
                offsets.push(witness.offset());
                found = Some(extent);
            }
        }
        let extent = found.filter(|_| offsets.len() == 1)?;
        let place = Run {
            old: range.start,
            new: range.start.wrapping_add_signed(offsets[0]),
            len: range.len(),
        };
        let is_rival = |other: &Extent| {
            other.has_unique_line && other.run != extent.run && other.run.overlaps(&place)
        };
        let certain = self.moved_whole(&extent) && !self.extents.as_ref()?.iter().any(is_rival);
        (certain && self.closes_the_same_block(place, extent.run)).then_some(offsets[0])
    }

    /// A block that moved ends at lines that both texts still have. A near copy ends at a line that was changed.
    fn moved_whole(&self, extent: &Extent) -> bool {
        let Run { old, new, len } = extent.run;
        let borders = [(&self.old, old), (&self.new, new)]
            .into_iter()
            .flat_map(|(side, start)| {
                [start.wrapping_sub(1), start + len].map(|index| side.tokens.get(index))
            });
        extent.has_unique_line && borders.flatten().all(|&token| self.is_conserved(token))
    }

    /// Nothing was written or changed where a displaced line left or arrived. If it was, the line may be a twin.
    fn moved_cleanly(&self, line: &Run) -> bool {
        let left = self.runs.partition_point(|run| run.old <= line.old);
        let arrived = self.runs.partition_point(|run| run.new <= line.new);
        [left, arrived]
            .iter()
            .all(|&next_run| self.only_moves_below.get(next_run.wrapping_sub(1)) == Some(&true))
    }

    fn is_conserved(&self, token: Token) -> bool {
        self.old.count(token) == self.new.count(token)
    }

    /// A range that starts with a closing bracket belongs to its opener, whatever follows it.
    fn closes_the_same_block(&self, range: Run, extent: Run) -> bool {
        let texts = self.old.texts(range.old, range.len).map(<[u8]>::trim_ascii);
        let Some((skipped, first)) = texts.enumerate().find(|(_, text)| !text.is_empty()) else {
            return true;
        };
        if first[..1].find_byteset("})]").is_none() {
            return true;
        }
        let (old_opener, new_opener) = (
            self.old.opener(range.old + skipped),
            self.new.opener(range.new + skipped),
        );
        let pairs_openers = |run: &Run| {
            (run.old..run.old + run.len).contains(&old_opener)
                && old_opener.wrapping_add_signed(run.offset()) == new_opener
        };
        let with_lines_above = Run {
            len: range.old + range.len - extent.old,
            ..extent
        };
        pairs_openers(&self.runs[self.runs.partition_point(|run| run.old <= old_opener) - 1])
            || self.has_unique_line(with_lines_above)
            || self.is_unique(with_lines_above)
    }

    fn unique_pair(&self, old: usize) -> Option<Run> {
        let token = self.old.tokens[old];
        let (count, new) = self.new.occurrences[token.0 as usize];
        (count == 1 && self.old.count(token) == 1 && self.old.is_telling(old)).then_some(Run {
            old,
            new: new as usize,
            len: 1,
        })
    }

    fn has_unique_line(&self, run: Run) -> bool {
        (run.old..run.old + run.len)
            .rev()
            .any(|index| self.unique_pair(index).is_some())
    }

    fn extend(&self, run: Run) -> Option<Extent> {
        let (old, new) = (&self.old.tokens, &self.new.tokens);
        let equal = |(a, b): &(&Token, &Token)| a == b;
        let above = old[..run.old]
            .iter()
            .rev()
            .zip(new[..run.new].iter().rev())
            .take_while(equal)
            .count();
        let below = old[run.old + run.len..]
            .iter()
            .zip(&new[run.new + run.len..])
            .take_while(equal)
            .count();
        let run = Run {
            old: run.old - above,
            new: run.new - above,
            len: above + run.len + below,
        };
        self.spend(run.len).then(|| Extent {
            run,
            has_unique_line: self.has_unique_line(run),
            is_unique: OnceCell::new(),
        })
    }

    /// Whether the run's lines stand together exactly once in each text.
    fn is_unique(&self, run: Run) -> bool {
        let sought = &self.old.tokens[run.old..][..run.len];
        let is_telling = (run.old..run.old + run.len).any(|index| self.old.is_telling(index));
        is_telling
            && [&self.old, &self.new].into_iter().all(|side| {
                let mut found = 0;
                for window in side.tokens.windows(run.len) {
                    let agreeing = window
                        .iter()
                        .zip(sought)
                        .take_while(|(a, b)| a == b)
                        .count();
                    found += usize::from(agreeing == run.len);
                    if found > 1 || !self.spend(agreeing + 1) {
                        return false;
                    }
                }
                true
            })
    }

    fn spend(&self, work: usize) -> bool {
        self.work_left
            .set(self.work_left.get().saturating_sub(work));
        self.work_left.get() > 0
    }
}
