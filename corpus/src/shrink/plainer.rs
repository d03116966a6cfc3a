//! Takes away each thing that sets a case apart from one plain edit of a plain file.

use super::oddity::ODDITIES;
use super::{Shrinker, inlined, is_possible, plain_call, plain_text};
use crate::Case;

/// A file need only stop being large.
const FEWEST_LINES_DROPPED: usize = 32;

/// Takes one thing out of a case.
#[derive(Clone, Copy)]
enum Removal {
    /// It keeps every text, so that results which the case lists are still right.
    Outer(fn(&mut Case)),
    Inner(fn(&mut Case)),
}
use Removal::{Inner, Outer};

impl Removal {
    fn apply(self, case: &mut Case) {
        match self {
            Outer(remove) => remove(case),
            Inner(remove) if is_possible(case) => remove(case),
            Inner(_) => {}
        }
    }
}

/// Each takes away all of one side of a case. Together they leave the plainest case.
const SIDES: [Removal; 6] = [
    Outer(plain_call::as_it_was_meant),
    Outer(plain_call::alone),
    Outer(plain_call::plain_path),
    Inner(plain_call::plain_shape),
    Inner(plain_new_text),
    Inner(plain_file),
];

/// Each takes away a part of one side.
const PARTS: [Removal; 15] = [
    Outer(plain_call::as_it_was_written),
    Outer(plain_call::plain_name),
    Outer(plain_call::no_links),
    Outer(plain_call::no_other_files),
    Outer(|case| case.attribute = false),
    Inner(plain_call::after_a_new_read),
    Inner(plain_call::one_line),
    Inner(plain_call::replacements),
    Inner(plain_call::not_at_the_start),
    Inner(plain_call::not_at_the_end),
    Inner(plain_call::small_file),
    Inner(plain_text::words_in_new_text),
    Inner(|case| plain_text::words_in_the_file(case, 0)),
    Inner(plain_text::no_twins),
    Inner(plain_text::only_crlf),
];

fn plain_new_text(case: &mut Case) {
    for edit in plain_call::last_edits(case) {
        edit.lines_mut().truncate(1);
    }
    plain_text::words_in_new_text(case);
}

fn plain_file(case: &mut Case) {
    plain_call::small_file(case);
    plain_text::no_byte_order_mark(case);
    plain_text::only_lf(case);
    plain_text::final_newline(case);
    plain_text::words_in_the_file(case, 0);
}

/// The plainest case that `still_shows` accepts, out of at most `tries` that it is asked about. The last step must be
/// the one that shows the thing, and `still_shows` says how many of a candidate's steps it took.
pub fn plainest<E>(
    case: Case,
    tries: usize,
    still_shows: impl FnMut(&Case) -> Result<Option<usize>, E>,
) -> Result<Case, E> {
    let mut shrinker = Shrinker::new(inlined(case), tries, still_shows);
    // Most failures need one side only. With all the others gone, many come to the same case, which a caller can cache.
    let kept_sides = [None].into_iter().chain((0..SIDES.len()).rev().map(Some));
    for kept in kept_sides {
        let mut candidate = shrinker.case.clone();
        for (side, removal) in SIDES.into_iter().enumerate() {
            if Some(side) != kept {
                removal.apply(&mut candidate);
            }
        }
        if candidate == shrinker.case || shrinker.attempt(candidate)? {
            break;
        }
    }
    loop {
        let before = shrinker.case.clone();
        for removal in SIDES.into_iter().chain(PARTS) {
            shrinker.attempt_with(|case| removal.apply(case))?;
        }
        if is_possible(&shrinker.case) {
            shrinker.drop_steps()?;
            shrinker.simplify()?;
            for oddity in &ODDITIES {
                // Both at once come first, since a new line may have to equal an old one.
                shrinker.attempt_with(|case| {
                    plain_text::remove_from_the_file(case, oddity);
                    plain_text::remove_from_new_text(case, oddity);
                })?;
                shrinker.attempt_with(|case| plain_text::remove_from_the_file(case, oddity))?;
                shrinker.attempt_with(|case| plain_text::remove_from_new_text(case, oddity))?;
            }
            let lines = shrinker
                .case
                .main_text()
                .map_or(0, |text| text.lines().count());
            shrinker.drop_lines(FEWEST_LINES_DROPPED.max(lines / 8))?;
        }
        if shrinker.case == before {
            return Ok(before);
        }
    }
}

/// The same case with other words in its file and in what other writers put there, so that no two lines are alike.
/// Each `vocabulary` gives other words. None if it lists its results.
pub fn reworded(case: &Case, vocabulary: usize) -> Option<Case> {
    let mut case = inlined(case.clone());
    plain_text::words_in_the_file(&mut case, vocabulary);
    (is_possible(&case) && crate::validate(&case).is_ok()).then_some(case)
}
