//! Follows a range of lines from one text to another, and gives up unless the place is certain.
//!
//! A diff only proposes a place. The range is then extended for as long as the texts agree, and the place holds if that
//! *extent* is unique in both, no other reading of the diff claims the range, and the bytes are the same. Lines are
//! compared trimmed until that last test, so that a re-indented block is not mistaken for a twin of it. The range must
//! also have the same [`owner`], such as the function around it.

mod owner;
mod side;
#[cfg(test)]
mod tests;

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;
use std::ops::Range;

use hashlab_formats::Lines;
use imara_diff::{Algorithm, Token};

use self::side::{Side, tokens_of};
use crate::line_diff::{Changed, changed_tokens, common_prefix, common_suffix};

/// Comparisons allowed for each line of the two texts. Past that, a file of repeats is refused rather than searched.
const WORK_PER_LINE: usize = 64;
/// How far from the range a line is sought that shows where a moved block went.
const WITNESS_RADIUS: usize = 32;
/// An extent of this many lines is taken to have stayed where it was, whatever moved past it.
const TOO_LONG_FOR_A_COPY: usize = 100;

/// How far from the range lines are sought whose copies would show that the range was copied too.
const COPY_RADIUS: usize = 8;
/// Fewer repeated lines than this are taken for new code in the style of the old, and not for a copy.
const FEWEST_COPIED_LINES: usize = 3;

/// Where a range of lines has gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Followed {
    /// It is whole, and starts at this index.
    At(usize),
    /// It has changed, or its place is not certain. It was at about this index.
    LostNear(usize),
}

impl Followed {
    pub(super) fn is_lost(self) -> bool {
        matches!(self, Self::LostNear(_))
    }
}

/// Lines that are equal in both texts. Indexes count a mark at the top of the file as line 0.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Run {
    old: usize,
    new: usize,
    len: usize,
}

impl Run {
    /// The old lines of `range`, supposing that they have moved by `offset`.
    fn moved_by(range: &Range<usize>, offset: isize) -> Self {
        Self {
            old: range.start,
            new: range.start.wrapping_add_signed(offset),
            len: range.len(),
        }
    }

    fn offset(&self) -> isize {
        self.new as isize - self.old as isize
    }

    fn old_lines(&self) -> Range<usize> {
        self.old..self.old + self.len
    }

    fn holds_old_lines(&self, range: &Range<usize>) -> bool {
        self.old <= range.start && range.end <= self.old + self.len
    }

    fn overlaps(&self, other: &Run) -> bool {
        let meet = |own: usize, theirs: usize| own < theirs + other.len && theirs < own + self.len;
        meet(self.old, other.old) || meet(self.new, other.new)
    }
}

/// A run, extended both ways for as long as the texts agree.
struct Extent {
    run: Run,
    /// It holds a line that each text has once.
    has_unique_line: bool,
    is_unique: OnceCell<bool>,
}

pub(super) struct Alignment<'a> {
    old: Side<'a>,
    new: Side<'a>,
    /// What the diff paired, in order. A hunk lies between each run and the next.
    runs: Vec<Run>,
    /// The extent of each run, unless working them out took too long.
    extents: Option<Vec<Extent>>,
    /// Lines that each text has once and that the diff did not pair: they have moved past others.
    displaced: Vec<Run>,
    /// For each run, whether the lines that go and come just below it are all elsewhere in the other text.
    only_moves_below: Vec<bool>,
    /// The places in the new text of each line that it has more often than the old one.
    gained_lines: OnceCell<HashMap<Token, Vec<usize>>>,
    work_left: Cell<usize>,
}

impl<'a> Alignment<'a> {
    pub(super) fn new(old: Lines<'a>, new: Lines<'a>) -> Self {
        let (old_tokens, new_tokens, distinct_tokens) = tokens_of(&old, &new);
        let hunks = changed_tokens(Algorithm::Myers, &old_tokens, &new_tokens, distinct_tokens);

        let mut alignment = Self {
            runs: runs_between(&hunks, old_tokens.len()),
            work_left: Cell::new(WORK_PER_LINE * (old_tokens.len() + new_tokens.len())),
            old: Side::new(old, old_tokens, distinct_tokens),
            new: Side::new(new, new_tokens, distinct_tokens),
            gained_lines: OnceCell::new(),
            extents: None,
            displaced: Vec::new(),
            only_moves_below: Vec::new(),
        };
        let removed = hunks.iter().flat_map(|[removed, _]| removed.clone());
        alignment.displaced = removed
            .filter_map(|index| alignment.unique_pair(index))
            .collect();
        alignment.only_moves_below = hunks
            .into_iter()
            .map(|hunk| alignment.only_moves(hunk))
            .collect();
        alignment.extents = alignment
            .runs
            .iter()
            .map(|&run| alignment.extend(run))
            .collect();
        alignment
    }

    /// Where the old lines of `range` are in the new text.
    pub(super) fn follow(&self, range: Range<usize>) -> Followed {
        // From here on, indexes count the mark at the top.
        let range = range.start + 1..range.end + 1;
        let holder = self.run_at_or_above(range.start);
        let proposed = Run::moved_by(&range, self.runs[holder].offset());
        let is_paired = self.runs[holder].holds_old_lines(&range);
        let place = if is_paired && self.is_only_place(holder, proposed) {
            Some(proposed)
        } else {
            self.moved_block(&range)
        };
        match place {
            Some(place)
                if self.has_same_bytes(place)
                    && !self.has_changed_copy(place)
                    && owner::is_the_same(&self.old, &self.new, place.old_lines(), place.new) =>
            {
                Followed::At(place.new - 1)
            }
            Some(_) | None => Followed::LostNear(proposed.new.saturating_sub(1)),
        }
    }

    /// The position of the last run that starts at or above an old line. The first run starts at the top mark.
    fn run_at_or_above(&self, old_index: usize) -> usize {
        self.runs.partition_point(|run| run.old <= old_index) - 1
    }

    fn has_same_bytes(&self, run: Run) -> bool {
        self.old
            .texts(run.old, run.len)
            .eq(self.new.texts(run.new, run.len))
    }

    /// Whether the place that the diff's run `holder` gives to a range is the only one that it could have.
    fn is_only_place(&self, holder: usize, place: Run) -> bool {
        let Some(extents) = &self.extents else {
            return false;
        };
        let extent = &extents[holder];
        let is_unique = || extent.has_unique_line || self.is_unique(extent.run);
        let is_rival =
            |other: &Extent| other.run.offset() != place.offset() && other.run.overlaps(&place);
        *extent.is_unique.get_or_init(is_unique)
            && !extents.iter().any(is_rival)
            && self.is_not_a_copy(extent, place)
            && self.closes_the_same_block(place, extent.run)
    }

    /// Where lines have moved past a place, the diff may have paired it with a copy of itself.
    fn is_not_a_copy(&self, extent: &Extent, place: Run) -> bool {
        let has_crossed = |line: &&Run| (line.old < place.old) != (line.new < place.new);
        let mut crossing = self.displaced.iter().filter(has_crossed).peekable();
        if crossing.peek().is_none() || extent.run.len >= TOO_LONG_FOR_A_COPY {
            return true;
        }
        self.moved_whole(extent) && crossing.all(|line| self.moved_cleanly(line))
    }

    /// The place of a range in a block that was cut out whole and put elsewhere, which a diff sees as deleted.
    fn moved_block(&self, range: &Range<usize>) -> Option<Run> {
        let first = self
            .displaced
            .partition_point(|line| line.old + WITNESS_RADIUS < range.start);
        let witnesses = self.displaced[first..]
            .iter()
            .take_while(|line| line.old < range.end + WITNESS_RADIUS);
        // The extents that hold the range, one for each offset.
        let mut blocks: Vec<Extent> = Vec::new();
        for &witness in witnesses {
            let is_known = blocks
                .iter()
                .any(|block| block.run.offset() == witness.offset());
            if is_known || !self.moved_cleanly(&witness) {
                continue;
            }
            let extent = self.extend(witness)?;
            if extent.run.holds_old_lines(range) {
                blocks.push(extent);
            }
        }
        let [block] = &blocks[..] else {
            return None;
        };
        let place = Run::moved_by(range, block.run.offset());
        let is_rival = |other: &Extent| {
            other.has_unique_line && other.run != block.run && other.run.overlaps(&place)
        };
        let is_certain = self.moved_whole(block)
            && !self.extents.as_ref()?.iter().any(is_rival)
            && self.closes_the_same_block(place, block.run);
        is_certain.then_some(place)
    }

    /// Whether a near copy of the range and its surroundings has appeared, with new text where the range would be.
    /// That may be the original, changed after it was copied, and no diff can tell.
    fn has_changed_copy(&self, place: Run) -> bool {
        let range = place.old_lines();
        let nearby = range.start.saturating_sub(COPY_RADIUS)
            ..self.old.tokens.len().min(range.end + COPY_RADIUS);
        // For each offset, how many of the lines nearby have been repeated there.
        let mut repeated_at = HashMap::<isize, usize>::new();
        for index in nearby
            .filter(|&index| self.is_gained(self.old.tokens[index]) && self.old.is_telling(index))
        {
            let copies = &self.gained_lines()[&self.old.tokens[index]];
            if !self.spend(copies.len()) {
                return true;
            }
            for &copy in copies {
                *repeated_at
                    .entry(copy as isize - index as isize)
                    .or_default() += 1;
            }
        }
        repeated_at.into_iter().any(|(offset, repeated)| {
            repeated >= FEWEST_COPIED_LINES && self.has_new_text(&range, offset)
        })
    }

    /// Whether any line at `offset` from the old lines of `range` is one that the old text does not have.
    fn has_new_text(&self, range: &Range<usize>, offset: isize) -> bool {
        let mut there = range
            .clone()
            .filter_map(|index| self.new.tokens.get(index.wrapping_add_signed(offset)));
        there.any(|&token| self.old.occurrences(token).count == 0)
    }

    fn is_gained(&self, token: Token) -> bool {
        self.new.occurrences(token).count > self.old.occurrences(token).count
    }

    fn gained_lines(&self) -> &HashMap<Token, Vec<usize>> {
        self.gained_lines.get_or_init(|| {
            let mut places = HashMap::<_, Vec<_>>::new();
            for (index, &token) in self.new.tokens.iter().enumerate() {
                if self.is_gained(token) {
                    places.entry(token).or_default().push(index);
                }
            }
            places
        })
    }

    /// A block that moved ends at lines that both texts still have. A near copy ends at a line that was changed.
    fn moved_whole(&self, extent: &Extent) -> bool {
        let Run { old, new, len } = extent.run;
        let mut borders = self.old.borders(old, len).chain(self.new.borders(new, len));
        extent.has_unique_line && borders.all(|token| self.is_conserved(token))
    }

    /// Nothing was written or changed where a displaced line left or arrived. If it was, the line may be a twin.
    fn moved_cleanly(&self, line: &Run) -> bool {
        let run_above_departure = self.run_at_or_above(line.old);
        let run_above_arrival = self.runs.partition_point(|run| run.new <= line.new) - 1;
        let only_moves_below = |run: usize| self.only_moves_below.get(run) == Some(&true);
        only_moves_below(run_above_departure) && only_moves_below(run_above_arrival)
    }

    fn only_moves(&self, [mut removed, mut added]: Changed) -> bool {
        let is_move = |side: &Side, index: usize| {
            self.is_conserved(side.tokens[index]) || side.line(index).trim_ascii().is_empty()
        };
        removed.all(|index| is_move(&self.old, index))
            && added.all(|index| is_move(&self.new, index))
    }

    /// Whether both texts have the line equally often.
    fn is_conserved(&self, token: Token) -> bool {
        self.old.occurrences(token).count == self.new.occurrences(token).count
    }

    /// A range that starts with a closing bracket belongs to its opener, whatever follows it.
    fn closes_the_same_block(&self, place: Run, extent: Run) -> bool {
        let texts = self.old.texts(place.old, place.len).map(<[u8]>::trim_ascii);
        let Some((blank_lines, first_text)) = texts.enumerate().find(|(_, text)| !text.is_empty())
        else {
            return true;
        };
        if !matches!(first_text, [b'}' | b')' | b']', ..]) {
            return true;
        }
        let old_opener = self.old.opener(place.old + blank_lines);
        let new_opener = self.new.opener(place.new + blank_lines);
        let run = self.runs[self.run_at_or_above(old_opener)];
        let openers_are_paired = run.old_lines().contains(&old_opener)
            && old_opener.wrapping_add_signed(run.offset()) == new_opener;
        let with_lines_above = Run {
            len: place.old + place.len - extent.old,
            ..extent
        };
        openers_are_paired
            || self.has_unique_line(with_lines_above)
            || self.is_unique(with_lines_above)
    }

    /// An old line and its place in the new text, if each text has it once.
    fn unique_pair(&self, old: usize) -> Option<Run> {
        let token = self.old.tokens[old];
        let in_new = self.new.occurrences(token);
        let is_unique =
            in_new.count == 1 && self.old.occurrences(token).count == 1 && self.old.is_telling(old);
        is_unique.then_some(Run {
            old,
            new: in_new.last_index as usize,
            len: 1,
        })
    }

    fn has_unique_line(&self, run: Run) -> bool {
        run.old_lines()
            .rev()
            .any(|index| self.unique_pair(index).is_some())
    }

    /// The run's extent, or none if the allowance of work is spent.
    fn extend(&self, run: Run) -> Option<Extent> {
        let old = &self.old.tokens;
        let new = &self.new.tokens;
        let above = common_suffix(&old[..run.old], &new[..run.new]);
        let below = common_prefix(&old[run.old + run.len..], &new[run.new + run.len..]);
        let run = Run {
            old: run.old - above,
            new: run.new - above,
            len: above + run.len + below,
        };
        if !self.spend(run.len) {
            return None;
        }
        Some(Extent {
            run,
            has_unique_line: self.has_unique_line(run),
            is_unique: OnceCell::new(),
        })
    }

    /// Whether the run's lines stand together exactly once in each text.
    fn is_unique(&self, run: Run) -> bool {
        let sought = &self.old.tokens[run.old_lines()];
        run.old_lines().any(|index| self.old.is_telling(index))
            && self.has_no_second(&self.old, sought)
            && self.has_no_second(&self.new, sought)
    }

    fn has_no_second(&self, side: &Side, sought: &[Token]) -> bool {
        let mut found = 0;
        for window in side.tokens.windows(sought.len()) {
            let agreeing = common_prefix(window, sought);
            if agreeing == sought.len() {
                found += 1;
            }
            if found > 1 || !self.spend(agreeing + 1) {
                return false;
            }
        }
        true
    }

    /// Takes `work` from the allowance, and says whether any is left.
    fn spend(&self, work: usize) -> bool {
        self.work_left
            .set(self.work_left.get().saturating_sub(work));
        self.work_left.get() > 0
    }
}

/// The runs above, between and below the hunks.
fn runs_between(hunks: &[Changed], old_len: usize) -> Vec<Run> {
    let mut runs = Vec::with_capacity(hunks.len() + 1);
    let mut old = 0;
    let mut new = 0;
    for [removed, added] in hunks {
        runs.push(Run {
            old,
            new,
            len: removed.start - old,
        });
        old = removed.end;
        new = added.end;
    }
    runs.push(Run {
        old,
        new,
        len: old_len - old,
    });
    runs
}
