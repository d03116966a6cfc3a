//! Shows how far a long job has come: as a bar on a terminal, and as a line now and then in a log.

use std::io::{IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A job that takes less prints no line.
const BETWEEN_LINES: Duration = Duration::from_secs(15);

pub(crate) struct Progress {
    bar: ProgressBar,
    /// When the next line is due. None on a terminal.
    next_line: Option<Mutex<Instant>>,
}

impl Progress {
    pub(crate) fn new(total: usize, doing: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}");
        let bar = ProgressBar::new(total as u64)
            .with_message(doing)
            .with_finish(ProgressFinish::AndClear)
            .with_style(style.expect("the template is valid"));
        let is_a_log = !std::io::stderr().is_terminal();
        Self {
            bar,
            next_line: is_a_log.then(|| Mutex::new(Instant::now() + BETWEEN_LINES)),
        }
    }

    pub(crate) fn advance(&self) {
        self.advance_by(1);
    }

    pub(crate) fn advance_by(&self, steps: u64) {
        self.bar.inc(steps);
        if let Some(line) = self.line_at(Instant::now()) {
            let _ = writeln!(std::io::stderr(), "{line}");
        }
    }

    fn line_at(&self, now: Instant) -> Option<String> {
        let mut due = self.next_line.as_ref()?.lock().ok()?;
        if now < *due {
            return None;
        }
        *due = now + BETWEEN_LINES;
        Some(format!(
            "{}: {} of {}, after {} s",
            self.bar.message(),
            self.bar.position(),
            self.bar.length()?,
            self.bar.elapsed().as_secs()
        ))
    }

    /// Takes the bar off the screen while something else is printed.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_gets_a_line_now_and_then() {
        let start = Instant::now();
        let progress = Progress {
            next_line: Some(Mutex::new(start + BETWEEN_LINES)),
            ..Progress::new(9, "checking")
        };
        progress.bar.inc(4);
        assert_eq!(progress.line_at(start), None);
        let line = progress.line_at(start + BETWEEN_LINES).unwrap();
        assert!(line.starts_with("checking: 4 of 9, after "), "{line}");
        assert_eq!(progress.line_at(start + BETWEEN_LINES), None);
        assert!(progress.line_at(start + 2 * BETWEEN_LINES).is_some());
    }
}
