//! Where in a file the timed edits go.

const COUNT: usize = 100;

/// A hundred evenly spread lines. A workload makes them unique and not indented, so that every design can edit them.
pub struct Targets(Vec<usize>);

impl Targets {
    /// The targets in a file of this many lines.
    pub fn new(lines: usize) -> Self {
        let spacing = lines / COUNT;
        Self(
            (0..COUNT)
                .map(|target| target * spacing + spacing / 2)
                .collect(),
        )
    }

    /// The text of a line, if it is a target.
    pub fn text(&self, line: usize) -> Option<String> {
        self.0.binary_search(&line).ok()?;
        Some(format!("target_{line}();"))
    }

    /// Some targets from the middle of the file, from the top down.
    pub fn middle(&self, count: usize) -> &[usize] {
        let first = (COUNT - count) / 2;
        &self.0[first..first + count]
    }
}
