//! Whether a simplest account of a drift takes a copy of the target for the target. This can only acquit a tool.

use std::ops::Range;

use crate::Document;

/// Larger files are not searched, as the time can grow with the square of their length.
const MOST_LINES: usize = 5000;

/// The lines of `now` at which the text of `named` starts.
pub(super) fn copies(view: &Document, now: &Document, named: &Range<usize>) -> Vec<usize> {
    if named.is_empty() || named.end > view.len() || view.len().max(now.len()) > MOST_LINES {
        return Vec::new();
    }
    let has_the_text = |&start: &usize| {
        let mut pairs = named.clone().zip(start..);
        pairs.all(|(old, new)| view.text(old) == now.text(new))
    };
    (0..now.len()).filter(has_the_text).collect()
}

/// Whether some shortest diff of the two files pairs `named` with its copy at `start`.
pub(super) fn pairs(view: &Document, now: &Document, named: &Range<usize>, start: usize) -> bool {
    let old = lines(view);
    let new = lines(now);
    let above = distance(&old[..named.start], &new[..start]);
    let below = distance(&old[named.end..], &new[start + named.len()..]);
    above + below == distance(&old, &new)
}

fn lines(document: &Document) -> Vec<&[u8]> {
    (0..document.len())
        .filter_map(|index| document.text(index))
        .collect()
}

/// The fewest lines to delete and insert, by Myers's method. Diff libraries take short cuts, and this must be exact.
fn distance(old: &[&[u8]], new: &[&[u8]]) -> usize {
    let most = old.len() + new.len();
    // Diagonal `middle + k` holds the paths that have passed k more old lines than new ones.
    // For each, this is the most old lines that a path has passed.
    let middle = most + 1;
    let mut furthest = vec![0; 2 * middle + 1];
    for changes in 0..most {
        let (lowest, highest) = (middle - changes, middle + changes);
        for diagonal in (lowest..=highest).step_by(2) {
            let inserts = diagonal == lowest
                || (diagonal != highest && furthest[diagonal - 1] < furthest[diagonal + 1]);
            let mut old_passed = if inserts {
                furthest[diagonal + 1]
            } else {
                furthest[diagonal - 1] + 1
            };
            let mut new_passed = old_passed + middle - diagonal;
            while old_passed < old.len() && old.get(old_passed) == new.get(new_passed) {
                old_passed += 1;
                new_passed += 1;
            }
            if old_passed >= old.len() && new_passed >= new.len() {
                return changes;
            }
            furthest[diagonal] = old_passed;
        }
    }
    most
}

#[cfg(test)]
mod tests {
    use super::distance;

    fn by_trying_everything(old: &[&[u8]], new: &[&[u8]]) -> usize {
        match (old, new) {
            ([], _) | (_, []) => old.len() + new.len(),
            ([a, old_rest @ ..], [b, new_rest @ ..]) if a == b => {
                by_trying_everything(old_rest, new_rest)
            }
            ([_, old_rest @ ..], [_, new_rest @ ..]) => {
                1 + by_trying_everything(old_rest, new).min(by_trying_everything(old, new_rest))
            }
        }
    }

    #[test]
    fn the_distance_is_the_least_possible() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut file = || -> Vec<&[u8]> {
            let texts: [&[u8]; 3] = [b"a", b"b", b""];
            (0..rng.usize(..7)).map(|_| texts[rng.usize(..3)]).collect()
        };
        for _ in 0..2000 {
            let (old, new) = (file(), file());
            assert_eq!(
                distance(&old, &new),
                by_trying_everything(&old, &new),
                "{old:?} {new:?}"
            );
        }
    }
}
