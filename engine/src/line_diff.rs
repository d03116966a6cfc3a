//! The one diff of lines, with a bound on its work.

use std::hash::Hash;
use std::ops::Range;

use imara_diff::{Algorithm, Diff, Interner, Token};

/// Past this many differing lines, a shortest diff could take quadratic time.
const MINIMAL_UP_TO: usize = 4000;
const MOST_PRUNING_WORK: usize = 200_000_000;

/// The indexes of some old lines, and of the new lines that stand in their place.
pub type Changed = [Range<usize>; 2];

/// Where two lists of lines differ. If finding out would take quadratic time, all between their common ends does.
pub fn changed_lines<T: Hash + Eq>(
    old: impl Iterator<Item = T>,
    new: impl Iterator<Item = T>,
) -> Vec<Changed> {
    let mut interner = Interner::new(old.size_hint().0 / 2);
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

pub(crate) fn changed_tokens(
    algorithm: Algorithm,
    old: &[Token],
    new: &[Token],
    distinct: u32,
) -> Vec<Changed> {
    let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let tail = old[head..]
        .iter()
        .rev()
        .zip(new[head..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let middles = [head..old.len() - tail, head..new.len() - tail];
    let (old, new) = (&old[middles[0].clone()], &new[middles[1].clone()]);
    if old.len() + new.len() > MINIMAL_UP_TO
        && pruning_work(old, new, distinct) + pruning_work(new, old, distinct) > MOST_PRUNING_WORK
    {
        return vec![middles];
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
    other.iter().for_each(|token| counts[token.0 as usize] += 1);
    // No higher than its own threshold.
    let common = (text.len().isqrt() / 2).clamp(1, 1024) as u32;
    let (mut work, mut since_rare) = (0usize, 0);
    for count in text.iter().map(|token| counts[token.0 as usize]) {
        work = work.saturating_add(if count >= common { since_rare } else { 0 });
        since_rare = if (1..common).contains(&count) {
            0
        } else {
            since_rare + 1
        };
    }
    work
}
