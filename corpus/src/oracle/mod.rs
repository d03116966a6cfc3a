//! Judges a [`Trace`] of what a subject did. Every verdict is decided in [`judge`], and nothing changes it afterwards.
//!
//! - `ruling.rs` has `judge`, which asks each property in `property/`.
//! - `attempt.rs` judges one call: `bytes.rs` holds the file against what was meant, and `acquit/` has each ground on
//!   which a tool is then let off.
//! - `world.rs` keeps the truth about the files. A drift says which line became which, so no diff decides what is right.

mod acquit;
mod attempt;
mod bytes;
mod expectation;
mod harm;
mod headings;
mod knowledge;
mod leak;
mod outcome;
mod places;
mod property;
mod ruling;
mod situation;
mod trace;
mod wording;
mod world;
mod write_back;

pub use acquit::grounds;
pub use attempt::{Attempt, Sent};
pub use bytes::Claim;
pub use expectation::Expectation;
pub use knowledge::View;
pub use ruling::{Ruling, can_go_on, judge};
pub use situation::{Situation, Staleness};
pub use trace::{Event, Rows, Trace};
pub use wording::{Copied, Pasted, Reading, Tag, Wording};
pub use world::World;
