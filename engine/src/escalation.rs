//! Counts repeated failures, and says more as they mount.

use std::collections::HashMap;

use hashlab_formats::Whitespace;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Engine;
use crate::policy::Thresholds;

/// Past this many keys, all counts start again, so that a long session cannot grow without bound.
const MOST_KEYS: usize = 10_000;

/// How much a refusal adds after repeated failures.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Escalation {
    /// Advice.
    Hint,
    /// Advice and a model call.
    Example,
    /// Advice to stop trying.
    SoftReject,
}

/// The line that a failing edit named.
pub(crate) struct Named {
    pub(crate) anchor: String,
    pub(crate) row: String,
}

impl Escalation {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Example => "example",
            Self::SoftReject => "soft-reject",
        }
    }

    fn at(count: usize, thresholds: &Thresholds) -> Option<Self> {
        let levels = [
            (thresholds.soft_reject, Self::SoftReject),
            (thresholds.example, Self::Example),
            (thresholds.hint, Self::Hint),
        ];
        levels
            .into_iter()
            .find(|(threshold, _)| reached(count, *threshold))
            .map(|(_, level)| level)
    }

    pub(crate) fn advice(self, engine: &Engine, path: &str, line: Option<&Named>) -> String {
        if self == Self::SoftReject {
            return "\nThis edit keeps failing, so stop sending it. Read the file again, or write it whole.".into();
        }
        let mut advice =
            String::from("\nThis has failed before. Change the call rather than repeating it.");
        if let Some(line) = line {
            advice += &format!(" The line is:\n{}", line.row);
        }
        if self == Self::Example {
            let anchor = engine.format.anchor("<number>", "<hash>");
            let row = format!("{anchor}{}<text>", engine.format.separator());
            let (anchor, row) = line.map_or((&anchor, &row), |line| (&line.anchor, &line.row));
            advice += &format!(
                "\nA valid call looks like this:\n{}",
                engine.dialect.example(path, anchor, row)
            );
        }
        advice
    }
}

fn reached(count: usize, threshold: Option<usize>) -> bool {
    threshold.is_some_and(|threshold| count >= threshold)
}

#[derive(Debug, Default)]
pub(crate) struct Failures {
    by_file: HashMap<String, usize>,
    by_anchor: HashMap<String, usize>,
}

impl Failures {
    /// Counts any failure against its file.
    pub(crate) fn any(&mut self, thresholds: &Thresholds, file: &str) -> Option<Escalation> {
        let count = add_one(&mut self.by_file, file);
        Escalation::at(count, thresholds)
            .max(reached(count, thresholds.file_soft_reject).then_some(Escalation::SoftReject))
    }

    pub(crate) fn reset(&mut self, file: &str) {
        self.by_file.remove(file);
    }

    /// Counts a replace with no content. `repaired` is its anchor, and `sent` has every edit's anchor before repair.
    pub(crate) fn missing_content(
        &mut self,
        thresholds: &Thresholds,
        path: &str,
        repaired: &str,
        sent: &[String],
        names_a_line: bool,
    ) -> Option<Escalation> {
        let trim = |anchor| Whitespace::Javascript.trim(anchor);
        let for_file = add_one(&mut self.by_file, path);
        let for_anchor = if repaired.is_empty() {
            0
        } else {
            add_one(&mut self.by_anchor, trim(repaired))
        };
        let mut counts = sent
            .iter()
            .map(|anchor| trim(anchor))
            .filter(|anchor| !anchor.is_empty())
            .filter_map(|anchor| self.by_anchor.get(anchor));
        if reached(for_file, thresholds.file_soft_reject)
            || counts.any(|&count| reached(count, thresholds.soft_reject))
        {
            return Some(Escalation::SoftReject);
        }
        Escalation::at(
            for_anchor,
            &Thresholds {
                soft_reject: None,
                ..thresholds.clone()
            },
        )
        .filter(|_| names_a_line)
    }
}

fn add_one(counts: &mut HashMap<String, usize>, key: &str) -> usize {
    if counts.len() > MOST_KEYS {
        counts.clear();
    }
    let count = counts.entry(key.to_owned()).or_default();
    *count += 1;
    *count
}
