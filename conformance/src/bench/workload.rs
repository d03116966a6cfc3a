//! A file of one size, and the cases that are timed on it.

use std::sync::Arc;

use hashlab_corpus::{Action, Anchors, Case, Edit, Span, Step};

use super::Targets;

pub(super) struct Workload {
    pub(super) lines: usize,
    pub(super) text: Arc<str>,
    /// By line number.
    targets: Targets,
}

impl Workload {
    /// `source` must have a line.
    pub(super) fn new(source: &str, lines: usize) -> Self {
        let targets = Targets::new(lines);
        let ending = if source.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        let mut text = String::new();
        for (line, number) in source.lines().cycle().zip(1..=lines) {
            text += targets.text(number).as_deref().unwrap_or(line);
            text += ending;
        }
        Self {
            lines,
            text: text.into(),
            targets,
        }
    }

    /// A read of the whole file, or else of each target, and then one call with `count` edits.
    pub(super) fn case(&self, count: usize, reads_whole: bool) -> Case {
        let mut steps: Vec<Step> = Vec::new();
        if reads_whole {
            steps.push(Action::Read(Some(Span::of(0..self.lines))).into());
        }
        let mut edits = Vec::new();
        for &line in self.targets.middle(count) {
            let target = Span {
                from: line,
                to: line,
            };
            if !reads_whole {
                steps.push(Action::Read(Some(target)).into());
            }
            edits.push(Edit::Replace(
                target,
                vec![format!("the_new_line_{line}();")],
            ));
        }
        steps.push(Action::Edit(edits, Anchors::Read).into());
        Case::new("bench", "bench", self.text.clone(), steps)
    }
}
