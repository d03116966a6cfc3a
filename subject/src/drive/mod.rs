//! Drives a subject as its manifest says: renders calls, and reads rows and refusals out of replies.

mod anchors;
mod argument;
mod claim;
mod driver;
mod ends;
mod hunk;
mod intent;
mod json;
mod limits;
mod literal;
mod lower;
mod own_calls;
mod row;
mod row_parser;
mod rows;
mod slip;
mod splitting;
mod survey;

pub use anchors::Source;
pub use argument::change_argument;
pub use driver::Driver;
pub use intent::Intent;
pub use json::listed_rows;
pub use own_calls::{Barred, has_an_outside_path};
pub use row::Row;
pub use rows::{Page, ReplyKind, Seen};
pub use splitting::restated;
pub use survey::{Fidelity, Survey};
