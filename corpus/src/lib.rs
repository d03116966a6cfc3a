//! Cases: their model, loader and generator, and the oracle that judges them.
//!
//! This crate uses neither the engine nor the formats, so the oracle cannot share a mistake with them.
//!
//! ```
//! use hashlab_corpus::{Attempt, Claim, Sent, Verdict, Wording, World};
//! use hashlab_yaml::Source;
//!
//! let yaml = r#"{cases: [{id: demo, class: demo, file: "a\nb\n", steps: [edit: [{replace: 2, lines: [B]}]]}]}"#;
//! let case = &hashlab_corpus::parse(&Source::new("demo.yaml", yaml))?[0];
//! let mut world = World::new(case);
//! world.read("f.txt");
//! let sent = Sent::new(Claim::Applied, Some(b"B\nb\n".to_vec().into()));
//! let attempt = Attempt::new(world.expect(&case.steps[0]), sent, |_| Wording::default());
//! assert_eq!(attempt.judgement().verdict, Verdict::Corrupted);
//! # Ok::<(), hashlab_yaml::Error>(())
//! ```

#![warn(missing_docs)]

mod case;
mod cause;
mod change;
mod crossed;
mod document;
mod embedded;
mod file;
mod fixtures;
pub mod generate;
mod load;
pub mod mistakes;
mod oracle;
mod placeholder;
mod recipe;
pub mod recording;
mod rehearse;
mod requirement;
pub mod shrink;
mod slip;
mod step;
mod validate;
mod verdict;

pub use case::{CROSSED, Case, CaseFile, Origin, Provenance};
pub use cause::{Cause, Condition, Conditions, Damage, Symptom, grouped, in_words, oddness};
pub use change::{Change, Edit, Ending, Span};
pub use document::{Document, OTHER_BREAKS};
pub use embedded::embedded;
pub use file::{Encoding, MAIN_FILE, Mode, OUTSIDE, Route, is_outside};
pub use fixtures::fixtures;
pub use load::{load, parse};
pub use oracle::{
    Attempt, Claim, Copied, Event, Expectation, Pasted, Reading, Rows, Ruling, Sent, Situation,
    Staleness, Tag, Trace, View, Wording, World, can_go_on, grounds, judge,
};
pub use placeholder::{Placeholder, fill_placeholders, map_strings};
pub use recipe::{Part, Recipe};
pub use requirement::{Chapter, Level, Requirement, chapters};
pub use slip::{AnchorEnd, CallFault, FalseHash, Mistake, Quote, Slip};
pub use step::{
    Action, Amendment, Anchors, Argument, Client, Expect, HALF_A_PAIR, Shape, Step, Swap,
};
pub use validate::validate;
pub use verdict::{Harm, Judgement, Verdict};

/// The name that a unit variant has in YAML and JSON.
fn name_of(value: &impl serde::Serialize) -> String {
    serde_json::to_value(value)
        .ok()
        .and_then(|value| value.as_str().map(String::from))
        .unwrap_or_default()
}

macro_rules! display_by_name {
    ($($type:ty),*) => {
        $(impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(&name_of(self))
            }
        })*
    };
}

display_by_name!(Verdict, Harm, Level, Mistake, Provenance, generate::Drift);
