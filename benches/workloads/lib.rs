//! The work that the benchmarks measure. Each piece checks its own output when it is made, before any timing.

pub mod editing;
pub mod instructions;
pub mod session;
mod source;
pub mod tagging;
pub mod trials;

use std::time::{Duration, Instant};

pub use source::{Text, Variant};

/// The part of a piece of work that is measured.
pub type Measured<'a> = Box<dyn FnOnce() + 'a>;

/// Something to measure, again and again.
pub struct Work<'a> {
    /// What it is.
    pub name: String,
    /// Sets up one run.
    pub prepare: Box<dyn Fn() -> Measured<'a> + 'a>,
}

impl<'a> Work<'a> {
    fn new(name: impl Into<String>, prepare: impl Fn() -> Measured<'a> + 'a) -> Self {
        Self {
            name: name.into(),
            prepare: Box::new(prepare),
        }
    }

    /// Work that needs no setting up.
    fn of<T>(name: impl Into<String>, run: impl Fn() -> T + Clone + 'a) -> Self {
        Self::new(name, move || {
            let run = run.clone();
            Box::new(move || drop(std::hint::black_box(run())))
        })
    }

    /// The time of one run.
    pub fn time(&self) -> Duration {
        let run = (self.prepare)();
        let started = Instant::now();
        run();
        started.elapsed()
    }
}

/// Whether this is `cargo test`, which runs each benchmark once on a small input and reports no time.
pub fn is_smoke_test() -> bool {
    !std::env::args().any(|argument| argument == "--bench")
}

/// The peer hashes a large file on every core, and the comparison is of one.
pub fn use_one_core() {
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .use_current_thread()
        .build_global()
        .expect("no pool has started");
}
