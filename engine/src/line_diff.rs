//! The one diff of lines, with a bound on its work.

use std::hash::Hash;
use std::ops::Range;

use hashlab_formats::{Line, Lines};
use imara_diff::{Algorithm, Diff, Interner, Token};

use crate::capacity::MOST_LINES;

/// Past this many differing lines, a shortest diff could take quadratic time.
const MINIMAL_UP_TO: usize = 4000;
const MOST_PRUNING_WORK: usize = 200_000_000;

/// Equal bytes are skipped this many at a time, which is far quicker than one by one.
const BYTES_AT_ONCE: usize = 64;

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
    let (head, tail) = common_lines(old, new);
    let [old, new] = [old, new].map(|lines| lines.iter(head..lines.len() - tail).map(key));
    let in_file = |lines: Range<usize>| head + lines.start..head + lines.end;
    changed_lines(old, new)
        .into_iter()
        .map(|change| change.map(in_file))
        .collect()
}

/// How many lines are equal at the top, endings included, and how many of the rest at the bottom.
pub(crate) fn common_lines(old: &Lines, new: &Lines) -> (usize, usize) {
    let shorter = old.len().min(new.len());
    let (old_body, new_body) = (old.body(), new.body());

    // The bytes give a count that is surely not too high, and the last few lines are then compared one by one.
    // One line is kept back, since a CR before the first difference may be a whole ending in one text only.
    let from_top = old_body
        .chunks(BYTES_AT_ONCE)
        .zip(new_body.chunks(BYTES_AT_ONCE));
    let mut head = old.endings_within(equal_bytes(from_top)).saturating_sub(1);
    let below_head = old.iter(head..shorter).zip(new.iter(head..shorter));
    head += below_head.take_while(|(old, new)| old == new).count();

    let from_end = old_body
        .rchunks(BYTES_AT_ONCE)
        .zip(new_body.rchunks(BYTES_AT_ONCE));
    let endings_above = old.endings_within(old_body.len() - equal_bytes(from_end));
    let mut tail = old
        .len()
        .saturating_sub(endings_above + 2)
        .min(shorter - head);
    while tail < shorter - head && old.get(old.len() - tail - 1) == new.get(new.len() - tail - 1) {
        tail += 1;
    }
    (head, tail)
}

fn equal_bytes<'a>(chunks: impl Iterator<Item = (&'a [u8], &'a [u8])>) -> usize {
    let equal = chunks.take_while(|(old, new)| old == new);
    equal.map(|(old, _)| old.len()).sum()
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

#[cfg(test)]
mod tests {
    use hashlab_formats::{Breaks, Lines, Splitting};

    use super::{common_ends, common_lines};

    #[test]
    fn skipping_bytes_finds_the_same_common_lines_as_comparing_each() {
        let pieces = [
            "a",
            "b",
            "\n",
            "\n",
            "\r\n",
            "\r",
            "\u{2028}",
            "\u{2029}",
            "\u{a8}",
            "a long line of text",
        ];
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let mut text = |most: usize| -> String {
                (0..rng.usize(..most))
                    .map(|_| pieces[rng.usize(..pieces.len())])
                    .collect()
            };
            let [above, below] = [text(400), text(400)];
            let [old, new] = [text(4), text(4)].map(|middle| format!("{above}{middle}{below}"));
            for breaks in [Breaks::Lf, Breaks::Narrow, Breaks::Wide] {
                let [old, new] =
                    [&old, &new].map(|text| Lines::new(text.as_bytes(), Splitting::at(breaks)));
                let one_by_one =
                    common_ends(&Vec::from_iter(old.all()), &Vec::from_iter(new.all()));
                assert_eq!(common_lines(&old, &new), one_by_one);
            }
        }
    }
}
