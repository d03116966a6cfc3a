//! A file of one size, and the cases that are timed on it.

use std::sync::Arc;

use hashlab_corpus::{Action, Anchors, Case, Edit, Span, Step};

const TARGETS: usize = 100;

pub(super) struct Workload {
    pub(super) lines: usize,
    pub(super) text: Arc<str>,
    /// The numbers of evenly spread lines that are unique and not indented, so that every design can edit them.
    targets: Vec<usize>,
}

impl Workload {
    /// `source` must have a line.
    pub(super) fn new(source: &str, lines: usize) -> Self {
        let spacing = lines / TARGETS;
        let targets: Vec<_> = (0..TARGETS)
            .map(|target| target * spacing + spacing / 2)
            .collect();
        let ending = if source.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        let line = |(line, number): (&str, usize)| match targets.binary_search(&number) {
            Ok(_) => format!("target_{number}();{ending}"),
            Err(_) => format!("{line}{ending}"),
        };
        let text: String = source.lines().cycle().zip(1..=lines).map(line).collect();
        Self {
            lines,
            text: text.into(),
            targets,
        }
    }

    /// A read of the whole file, or else of each target, and then one call with `count` edits.
    pub(super) fn case(&self, count: usize, reads_whole: bool) -> Case {
        let targets = self.targets[(TARGETS - count) / 2..][..count]
            .iter()
            .map(|&line| Span {
                from: line,
                to: line,
            });
        let windows: Vec<_> = if reads_whole {
            vec![Span {
                from: 1,
                to: self.lines,
            }]
        } else {
            targets.clone().collect()
        };
        let edits =
            targets.map(|span| Edit::Replace(span, vec![format!("the_new_line_{}();", span.from)]));
        let reads = windows.into_iter().map(|window| Action::Read(Some(window)));
        let steps = reads
            .chain([Action::Edit(edits.collect(), Anchors::Read)])
            .map(Step::from);
        Case::new("bench", "bench", self.text.clone(), steps.collect())
    }
}
