//! Imports transcripts into a folder of cases, and tries each case on the built-in profiles.

mod compressed;
mod files;
mod output;
#[cfg(test)]
mod round_trip_test;
mod summary;

pub(crate) use files::import;
pub(crate) use summary::{Failures, Imported};
