//! Starts and drives whatever hashlab tests. It knows nothing of verdicts.
//!
//! This crate is a part of `hashlab`, which exports all of it that stays stable.

pub mod call;
pub mod connection;
pub mod conversation;
pub mod drive;
mod info;
pub mod manifest;
pub mod meta_keys;
mod subject;
pub mod transport;

pub use info::SubjectInfo;
pub use subject::{Mend, Proven, Subject, UNNAMED};
