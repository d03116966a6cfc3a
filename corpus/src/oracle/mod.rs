//! Decides which results of a step are acceptable. A drift says which line became which, so no diff decides what is right.

mod excuse;
mod expectation;
mod harm;
mod headings;
mod knowledge;
mod leak;
mod outcome;
mod places;
mod shortest_diff;
mod situation;
mod world;

pub use expectation::Expectation;
pub use knowledge::View;
pub use situation::{Situation, Staleness};
pub use world::World;

/// What a reply says happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// The edit was made.
    Applied,
    /// The call was accepted and there was nothing to change.
    Unchanged,
    /// The call was refused.
    Refused,
}

/// The tag that a subject showed for a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tag {
    /// The whole anchor.
    pub anchor: String,
    /// Its hash alone, if it has one.
    pub hash: Option<String>,
}

/// What a subject did with a step.
pub struct Attempt<'a> {
    /// What its reply says.
    pub claim: Claim,
    /// The file afterwards, if it exists.
    pub after: Option<&'a [u8]>,
    /// The tag that it showed for a line number.
    pub tags: &'a dyn Fn(usize) -> Option<Tag>,
}
