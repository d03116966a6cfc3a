//! Tells whether a range is still in the function that it was in.
//!
//! ```text
//! shown             now
//! def one():        def two():
//!     return None       return None
//! def two():        def one():
//!     return None       return None    a diff pairs these two, and the edit would land in `one`
//! ```

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::side::Side;

/// How far from the range a line is sought that both texts have once.
const LANDMARK_RADIUS: usize = 200;

/// Whether the old lines of `range` have the same owner as the equal new lines from `start`.
pub(super) fn is_the_same<'a>(
    old: &Side<'a>,
    new: &Side<'a>,
    range: Range<usize>,
    start: usize,
) -> bool {
    let pairing = Pairing {
        old,
        new,
        range,
        start,
    };
    pairing.has_the_same_headings() && pairing.has_the_same_landmarks()
}

/// Some old lines, and the equal new lines from `start`.
struct Pairing<'s, 'a> {
    old: &'s Side<'a>,
    new: &'s Side<'a>,
    range: Range<usize>,
    start: usize,
}

/// The index of a line in the old text, and that of a line in the new.
type Pair = (usize, usize);

impl Pairing<'_, '_> {
    fn has_the_same_headings(&self) -> bool {
        let is_filled = |index: usize| !self.old.line(index).trim_ascii().is_empty();
        let offset = self.range.clone().position(is_filled).unwrap_or(0);
        let old_headings = self.old.headings(self.range.start + offset);
        let new_headings = self.new.headings(self.start + offset);
        old_headings.zip(new_headings).all(|headings| {
            self.are_equal(headings) || self.was_reworded(headings) || self.kept_its_body(headings)
        })
    }

    fn are_equal(&self, (then, now): Pair) -> bool {
        self.old.tokens[then] == self.new.tokens[now]
    }

    fn has_gone(&self, old_index: usize) -> bool {
        let token = self.old.tokens[old_index];
        self.new.occurrences(token).count < self.old.occurrences(token).count
    }

    fn has_come(&self, new_index: usize) -> bool {
        let token = self.new.tokens[new_index];
        self.new.occurrences(token).count > self.old.occurrences(token).count
    }

    /// As when `def one(a):` becomes `def one(a, b):`.
    fn was_reworded(&self, (then, now): Pair) -> bool {
        let has_the_same_name =
            function_name(self.old.line(then)) == function_name(self.new.line(now));
        self.has_gone(then) && self.has_come(now) && has_the_same_name
    }

    /// A landmark between the heading and the range shows that these are the same lines, though a less indented line has
    /// come or gone above them. It shows nothing under the heading of a new function, which may be a clone.
    fn kept_its_body(&self, (then, now): Pair) -> bool {
        let may_be_a_clone = self.has_come(now) && function_name(self.new.line(now)).is_some();
        let is_inside =
            |landmarks: Pair| self.are_equal(landmarks) && landmarks.0 > then && landmarks.1 > now;
        !may_be_a_clone && self.landmarks_above().is_some_and(is_inside)
    }

    /// Indents do not tell whose decorator or whose setting a line is. The nearest landmarks do.
    fn has_the_same_landmarks(&self) -> bool {
        if self.first_landmark(self.old, self.range.clone()).is_some() {
            return true;
        }
        let above = self.landmarks_above();
        let agree = |landmarks: Option<Pair>| {
            landmarks.is_none_or(|pair| self.are_equal(pair) && !self.leads_elsewhere(pair))
        };
        // An object's name may come last. Only a landmark in the range's own block makes the one below needless.
        let heading = self.old.headings(self.range.start).next();
        let is_settled = above
            .zip(heading)
            .is_some_and(|((then, _), heading)| then >= heading);
        agree(above) && (is_settled || agree(self.landmarks_below()))
    }

    /// Whether equal lines lead from a landmark to the range in one text, and to a twin of it in the other.
    ///
    /// ```text
    /// shown    now
    /// [a]      [c]
    /// on = 1   on = 1
    /// [b]      [a]
    /// on = 1   on = 1    this is the line of `[a]`, though a diff pairs it with that of `[b]`
    /// ```
    fn leads_elsewhere(&self, (then, now): Pair) -> bool {
        let old_distance = self.range.start as isize - then as isize;
        let new_distance = self.start as isize - now as isize;
        let is_unbroken = |distance: isize| {
            let steps = distance.min(0)..(distance + self.range.len() as isize).max(0);
            steps.into_iter().all(|step| {
                let token = |side: &Side, landmark: usize| {
                    side.tokens.get(landmark.checked_add_signed(step)?).copied()
                };
                token(self.old, then) == token(self.new, now)
            })
        };
        old_distance != new_distance && (is_unbroken(old_distance) || is_unbroken(new_distance))
    }

    fn landmarks_above(&self) -> Option<Pair> {
        let then = self.first_landmark(self.old, (0..self.range.start).rev())?;
        let now = self.first_landmark(self.new, (0..self.start).rev())?;
        Some((then, now))
    }

    fn landmarks_below(&self) -> Option<Pair> {
        let new_end = self.start + self.range.len();
        let then = self.first_landmark(self.old, self.range.end..self.old.tokens.len())?;
        let now = self.first_landmark(self.new, new_end..self.new.tokens.len())?;
        Some((then, now))
    }

    /// A landmark is a line with words that both texts have once.
    fn first_landmark(&self, side: &Side, indexes: impl Iterator<Item = usize>) -> Option<usize> {
        indexes.take(LANDMARK_RADIUS).find(|&index| {
            let token = side.tokens[index];
            self.old.occurrences(token).count == 1
                && self.new.occurrences(token).count == 1
                && side.is_telling(index)
        })
    }
}

/// `total` for `def total(rows):` and for `func (s *Sheet) total() {`. None for `if total(rows):`, which calls one.
fn function_name(heading: &[u8]) -> Option<&[u8]> {
    static STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^\W*(?:if|elif|else|for|while|match|switch|with|return|let|except|catch)\b")
            .expect("the pattern is valid")
    });
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:def|class|struct|enum|trait|interface) (\w+)|(\w+)(?:<.*>| *= *(?:async )?(?:function ?)?)?\(").expect("the pattern is valid")
    });
    let captures = NAME
        .captures(heading)
        .filter(|_| !STATEMENT.is_match(heading))?;
    Some(captures.get(1).or(captures.get(2))?.as_bytes())
}
