//! Finds where a hash-anchored edit tool writes the wrong bytes and reports success.
//!
//! A [`Subject`] is a profile on the reference engine, somebody's program, or a Rust type that implements [`Tool`].
//! [`Check`] runs cases against subjects and gates the verdicts.
//!
//! ```
//! use hashlab::{Check, Subject, Verdict};
//!
//! let subject = Subject::named("hex")?;
//! let results = Check::new(hashlab::corpus::embedded()).run(&[subject])?;
//! assert!(results.passed());
//! assert!(results.records.iter().any(|record| record.verdict == Verdict::Corrupted));
//! # Ok::<(), anyhow::Error>(())
//! ```

#![warn(missing_docs)]
// The library's modules also hold what only the commands call.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Imports go one way: `cli`, then `report`, then `saved`, then the module of each command, then `baseline` and `filter`, and
// last `results` and `user_files`. Async code stays at the two MCP edges and the pipes.
mod baseline;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "cli")]
mod capture;
mod causes;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod compare;
#[cfg(feature = "cli")]
mod diff;
mod filter;
#[cfg(feature = "cli")]
mod findings;
#[cfg(feature = "cli")]
mod fuzz;
#[cfg(feature = "cli")]
mod import;
mod init;
#[cfg(feature = "cli")]
mod parts;
mod progress;
#[cfg(feature = "cli")]
mod replay;
#[cfg(feature = "cli")]
mod report;
mod results;
#[cfg(feature = "cli")]
mod saved;
#[cfg(feature = "cli")]
mod script;
#[cfg(feature = "cli")]
mod serve;
#[cfg(feature = "cli")]
mod show;
mod user_files;

pub use baseline::Baseline;
pub use causes::CauseSummary;
pub use check::Check;
pub use hashlab_corpus::{self as corpus, Harm, Verdict};
pub use hashlab_engine as engine;
pub use hashlab_formats as formats;
pub use hashlab_runner::evidence::{Evidence, FileEvidence, PlayedCall, PlayedStep, Text};
pub use hashlab_subject::call::{Response, Tool};
pub use hashlab_subject::manifest::Manifest;
pub use hashlab_subject::{Subject, SubjectInfo};
pub use hashlab_transcripts::import_transcript;
pub use hashlab_yaml::{Error as LoadError, Source};
pub use results::{Record, Results, Standing};
