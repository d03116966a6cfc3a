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

mod baseline;
mod bench;
mod capture;
mod check;
#[doc(hidden)]
pub mod cli;
mod compare;
mod diff;
mod drive;
mod filter;
mod import;
mod quote;
mod replay;
mod report;
mod results;
mod run;
mod serve;
mod subject;
mod user_files;

pub use baseline::Baseline;
pub use check::Check;
pub use hashlab_corpus::{self as corpus, Harm, Verdict};
pub use hashlab_engine as engine;
pub use hashlab_formats as formats;
pub use hashlab_yaml::Source;
pub use import::import_transcript;
pub use results::{Record, Results, Standing, SubjectInfo};
pub use subject::{Manifest, Response, Subject, Tool};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A progress bar, which draws nothing unless stderr is a terminal.
fn progress(total: usize, doing: &'static str) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}");
    let bar = indicatif::ProgressBar::new(total as u64)
        .with_message(doing)
        .with_finish(indicatif::ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is valid"))
}
