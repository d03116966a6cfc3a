//! The one diff of lines, with a bound on its work.

use std::hash::Hash;
use std::ops::Range;

use hashlab_formats::{Line, Lines};
use imara_diff::{Algorithm, Diff, Interner, Token};

use crate::capacity::MOST_LINES;

/// Past this many differing lines, a shortest diff could take quadratic time.
const MINIMAL_UP_TO: usize = 4000;
const MOST_PRUNING_WORK: usize = 200_000_000;

/// Equal lines are skipped in blocks of these sizes, which is far quicker than one by one.
const BLOCK_SIZES: [usize; 6] = [16384, 1024, 64, 16, 4, 1];

/// The indexes of some old lines, and of the new lines that stand in their place.
pub type Changed = [Range<usize>; 2];

/// Where two lists of lines differ. If finding out would take quadratic time, all between their common ends does.
/// If they say that they have millions of lines, all of them do.
pub fn changed_lines<T: Hash + Eq>(
    old: impl Iterator<Item = T>,
    new: impl Iterator<Item = T>,
) -> Vec<Changed> {
    let (old_count, _) = old.size_hint();
    let (new_count, _) = new.size_hint();
    if old_count + new_count > MOST_LINES {
        return vec![[0..old.count(), 0..new.count()]];
    }
    let mut interner = Interner::new(old_count / 2);
    let old: Vec<_> = old.map(|line| interner.intern(line)).collect();
    let new: Vec<_> = new.map(|line| interner.intern(line)).collect();
    let distinct = interner.num_tokens();
    drop(interner);
    let algorithm = if old.len() + new.len() <= MINIMAL_UP_TO {
        Algorithm::MyersMinimal
    } else {
        Algorithm::Myers
    };
    changed_tokens(algorithm, &old, &new, distinct)
}

/// Where two texts differ, when each line is known by its `key`.
pub(crate) fn changed_lines_of<'a, K: Hash + Eq>(
    old: &Lines<'a>,
    new: &Lines<'a>,
    key: fn(Line<'a>) -> K,
) -> Vec<Changed> {
    let shorter = old.len().min(new.len());
    let head = equal_lines(old, new, shorter, |_, from_top| from_top);
    let tail = equal_lines(old, new, shorter - head, |total, from_end| {
        total - from_end.end..total - from_end.start
    });
    let [old, new] = [old, new].map(|lines| lines.iter(head..lines.len() - tail).map(key));
    let in_file = |lines: Range<usize>| head + lines.start..head + lines.end;
    changed_lines(old, new)
        .into_iter()
        .map(|change| change.map(in_file))
        .collect()
}

/// How many lines, up to `most`, are equal from one end. `indexes` turns distances from that end into indexes.
fn equal_lines(
    old: &Lines,
    new: &Lines,
    most: usize,
    indexes: fn(usize, Range<usize>) -> Range<usize>,
) -> usize {
    let are_equal = |block: Range<usize>| {
        old.slice(indexes(old.len(), block.clone())) == new.slice(indexes(new.len(), block))
    };
    let mut done = 0;
    for size in BLOCK_SIZES {
        while done + size <= most && are_equal(done..done + size) {
            done += size;
        }
    }
    done
}

pub(crate) fn changed_tokens(
    algorithm: Algorithm,
    old: &[Token],
    new: &[Token],
    distinct: u32,
) -> Vec<Changed> {
    let (head, tail) = common_ends(old, new);
    let old_middle = head..old.len() - tail;
    let new_middle = head..new.len() - tail;
    let old = &old[old_middle.clone()];
    let new = &new[new_middle.clone()];
    let is_long = old.len() + new.len() > MINIMAL_UP_TO;
    if is_long
        && pruning_work(old, new, distinct) + pruning_work(new, old, distinct) > MOST_PRUNING_WORK
    {
        return vec![[old_middle, new_middle]];
    }
    let mut diff = Diff::default();
    diff.compute_with(algorithm, old, new, distinct);
    let place = |lines: Range<u32>| head + lines.start as usize..head + lines.end as usize;
    diff.hunks()
        .map(|hunk| [place(hunk.before), place(hunk.after)])
        .collect()
}

/// From each line that is common in the other text, imara-diff 0.2 looks back to the last one that is rare there.
fn pruning_work(text: &[Token], other: &[Token], distinct: u32) -> usize {
    let mut counts = vec![0u32; distinct as usize];
    for token in other {
        counts[token.0 as usize] += 1;
    }
    // No higher than its own threshold.
    let common = (text.len().isqrt() / 2).clamp(1, 1024) as u32;
    let mut work = 0usize;
    let mut since_rare = 0;
    for token in text {
        let count = counts[token.0 as usize];
        if count >= common {
            work = work.saturating_add(since_rare);
        }
        let is_rare = (1..common).contains(&count);
        since_rare = if is_rare { 0 } else { since_rare + 1 };
    }
    work
}

/// How many items are equal at the start of both lists.
pub(crate) fn common_prefix<A: PartialEq<B>, B>(old: &[A], new: &[B]) -> usize {
    old.iter()
        .zip(new)
        .take_while(|(old, new)| old == new)
        .count()
}

/// How many items are equal at the end of both lists.
pub(crate) fn common_suffix<A: PartialEq<B>, B>(old: &[A], new: &[B]) -> usize {
    old.iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(|(old, new)| old == new)
        .count()
}

/// How many items are equal at the start, and how many of the rest at the end.
pub(crate) fn common_ends<A: PartialEq<B>, B>(old: &[A], new: &[B]) -> (usize, usize) {
    let head = common_prefix(old, new);
    (head, common_suffix(&old[head..], &new[head..]))
}
