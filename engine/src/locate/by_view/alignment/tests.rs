use std::ops::Range;

use fastrand::Rng;
use hashlab_formats::{Lines, Splitting};

use super::{Alignment, Followed};

/// Each word is a line. An underscore stands for a space.
fn text(words: &str) -> String {
    words
        .split_whitespace()
        .map(|word| word.replace('_', " ") + "\n")
        .collect()
}

fn align<'a>(old: &'a str, new: &'a str) -> Alignment<'a> {
    let lines = |text: &'a str| Lines::new(text.as_bytes(), Splitting::default());
    Alignment::new(lines(old), lines(new))
}

fn follow(old: &str, new: &str, range: Range<usize>) -> Option<usize> {
    match align(&text(old), &text(new)).follow(range) {
        Followed::At(index) => Some(index),
        Followed::LostNear(_) => None,
    }
}

fn numbered(prefix: &str, count: usize) -> String {
    (0..count)
        .map(|number| format!(" {prefix}{number} "))
        .collect()
}

#[test]
fn a_copy_whose_original_has_changed_is_not_taken_for_it() {
    assert_eq!(
        follow("top a b c d end", "top a b c D a b c d end", 4..5),
        None
    );
    assert_eq!(
        follow("top a b c d end", "top a b c d A b c d end", 1..2),
        None
    );
    // A copy with no change is no rival, and two repeated lines are not yet a copy.
    assert_eq!(
        follow("top a b c d end", "top a b c d end a b c d", 1..2),
        Some(1)
    );
    assert_eq!(
        follow("top a b d end", "top a b D a b d end", 3..4),
        Some(6)
    );
}

#[test]
fn a_long_stretch_has_stayed_whatever_moves_past_it() {
    for (length, expected) in [(99, None), (100, Some(0))] {
        let stretch = numbered("line", length);
        assert_eq!(
            follow(
                &format!("mover {stretch}"),
                &format!("{stretch} new mover"),
                1..2
            ),
            expected
        );
    }
}

#[test]
fn a_moved_block_is_found_by_a_unique_line_within_reach() {
    let others = numbered("other", 90);
    let filler = " _; ".repeat(40);
    let old = format!("top {filler} witness {filler} {others} end");
    let new = format!("top {others} {filler} witness {filler} end");
    let witness = 41;
    for (index, is_followed) in [
        // This line is indented under `top`, which has stayed behind.
        (witness - 1, false),
        (witness, true),
        (witness + 32, true),
        (witness + 33, false),
    ] {
        assert_eq!(
            follow(&old, &new, index..index + 1),
            is_followed.then_some(index + 90),
            "{index}"
        );
    }
}

#[test]
fn a_file_of_repeats_is_refused_once_the_search_would_cost_too_much() {
    let is_followed = |repeats: &usize| {
        let [long, short] = [*repeats, repeats - 1].map(|count| " x ".repeat(count));
        let old = format!("a {long} b {short} c");
        follow(&old, &format!("d {long} e {short} f"), 1..2).is_some()
    };
    let lengths: Vec<_> = (200..300).collect();
    assert_eq!(lengths[lengths.partition_point(is_followed)], 250);
}

/// A line, and which one it is.
type Line = (usize, String);

fn random_line(rng: &mut Rng, next_id: &mut usize) -> Line {
    const COMMON: [&str; 10] = [
        "", "}", " }", ")", "if {", " if {", " same", "  same", "twin", "é",
    ];
    *next_id += 1;
    let indent = " ".repeat(rng.usize(..3));
    let text = if rng.u8(..5) < 2 {
        format!("{indent}line {next_id}")
    } else {
        COMMON[rng.usize(..COMMON.len())].to_owned()
    };
    (*next_id, text)
}

/// Inserts, deletes, changes, moves or copies a few lines.
fn drift(lines: &mut Vec<Line>, rng: &mut Rng, next_id: &mut usize) {
    let start = rng.usize(..=lines.len());
    let block = start..lines.len().min(start + rng.usize(1..12));
    let mut arriving = Vec::new();
    match rng.u8(..6) {
        0 => arriving.extend((0..rng.usize(1..4)).map(|_| random_line(rng, next_id))),
        1 => drop(lines.drain(block.start..block.end.min(start + 3))),
        2 => drop(lines.splice(start..block.end.min(start + 1), [random_line(rng, next_id)])),
        3 => arriving.extend(lines.drain(block)),
        kind => {
            arriving.extend(
                lines[block.clone()]
                    .iter()
                    .map(|(_, text)| (0, text.clone())),
            );
            if kind == 5 && !block.is_empty() {
                lines[rng.usize(block)] = random_line(rng, next_id);
            }
        }
    }
    let gap = rng.usize(..=lines.len());
    lines.splice(gap..gap, arriving);
}

#[derive(Debug, Default, PartialEq)]
struct Tally {
    followed: usize,
    /// Followed to other lines with the same text. In texts so full of twins, some cannot be told apart.
    taken_for_twins: usize,
    refused: usize,
    /// The sum of the places that refusals point at.
    refused_near: usize,
}

/// Any change to the rules for following drift moves these counts, for better or worse.
#[test]
fn small_texts_full_of_twins() {
    let mut rng = Rng::with_seed(1);
    let mut tally = Tally::default();
    for _ in 0..1000 {
        let mut next_id = 0;
        let old: Vec<_> = (0..rng.usize(1..30))
            .map(|_| random_line(&mut rng, &mut next_id))
            .collect();
        let mut new = old.clone();
        for _ in 0..rng.usize(1..4) {
            drift(&mut new, &mut rng, &mut next_id);
        }
        let joined = |lines: &[Line]| -> String {
            lines.iter().map(|(_, text)| format!("{text}\n")).collect()
        };
        let [old_text, new_text] = [joined(&old), joined(&new)];
        let alignment = align(&old_text, &new_text);
        for start in 0..old.len() {
            let range = start..old.len().min(start + rng.usize(1..4));
            match alignment.follow(range.clone()) {
                Followed::At(now) if new[now..][..range.len()] == old[range.clone()] => {
                    tally.followed += 1
                }
                Followed::At(now) => {
                    assert_eq!(joined(&new[now..][..range.len()]), joined(&old[range]));
                    tally.taken_for_twins += 1;
                }
                Followed::LostNear(near) => {
                    tally.refused += 1;
                    tally.refused_near += near;
                }
            }
        }
    }
    assert_eq!(
        tally,
        Tally {
            followed: 9390,
            taken_for_twins: 221,
            refused: 5580,
            refused_near: 62244
        }
    );
}
