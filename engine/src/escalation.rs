//! Counts repeated failures, and says more as they mount.

use std::collections::HashMap;

use crate::design::Design;
use crate::policy::{Counts, Thresholds};
use crate::reply::{Escalation, Outcome, Reply};
use crate::text::SPACE;

/// Past this many keys, all counts start again, so that a long session cannot grow without bound.
const MOST_KEYS: usize = 10_000;
const MOST_BYTES_REPEATED: usize = 500;

/// A call to the edit tool, however malformed.
pub(crate) struct Attempt {
    /// The path as spelled.
    pub(crate) path: String,
    /// Set if the call was refused first of all for a replace with no content.
    pub(crate) missing_content: Option<MissingContent>,
}

pub(crate) struct MissingContent {
    /// The anchor of that replace, after repair.
    pub(crate) anchor: String,
    /// The first anchor of every edit in the call, before repair.
    pub(crate) sent_anchors: Vec<String>,
    /// The line that the anchor's number names, if the file has it.
    pub(crate) line: Option<NamedLine>,
}

pub(crate) struct NamedLine {
    pub(crate) anchor: String,
    pub(crate) row: String,
}

#[derive(Debug, Default)]
pub(crate) struct Failures {
    by_file: HashMap<String, usize>,
    by_anchor: HashMap<String, usize>,
}

impl Failures {
    /// Counts an attempt as the policy says, and adds to its reply whatever advice is due.
    pub(crate) fn record(
        &mut self,
        design: &Design,
        attempt: &Attempt,
        real_name: impl FnOnce() -> String,
        reply: &mut Reply,
    ) {
        let thresholds = &design.policy.escalation;
        let mut named_line = None;
        match thresholds.counts {
            Counts::Nothing => {}
            Counts::AnyFailure if reply.outcome == Outcome::Refused => {
                reply.escalation = self.count_any(thresholds, &real_name());
            }
            Counts::AnyFailure => {
                self.by_file.remove(&real_name());
            }
            Counts::MissingContent => {
                if let Some(missing) = &attempt.missing_content {
                    reply.escalation =
                        self.count_missing_content(thresholds, &attempt.path, missing);
                    named_line = missing.line.as_ref();
                }
            }
        }
        if let Some(level) = reply.escalation {
            reply.text += &advice(level, design, &attempt.path, named_line);
        }
    }

    fn count_any(&mut self, thresholds: &Thresholds, file: &str) -> Option<Escalation> {
        let count = add_one(&mut self.by_file, file);
        if reached(count, thresholds.soft_reject) || reached(count, thresholds.file_soft_reject) {
            return Some(Escalation::SoftReject);
        }
        level_of_advice(count, thresholds)
    }

    fn count_missing_content(
        &mut self,
        thresholds: &Thresholds,
        path: &str,
        missing: &MissingContent,
    ) -> Option<Escalation> {
        let for_file = add_one(&mut self.by_file, path);
        let for_anchor = if missing.anchor.is_empty() {
            0
        } else {
            add_one(&mut self.by_anchor, SPACE.trim(&missing.anchor))
        };
        // Counts are kept under the repaired anchor and looked up under those sent, as in the original.
        let keeps_failing = |sent: &String| {
            let sent = SPACE.trim(sent);
            let count = self.by_anchor.get(sent);
            !sent.is_empty() && count.is_some_and(|&count| reached(count, thresholds.soft_reject))
        };
        if reached(for_file, thresholds.file_soft_reject)
            || missing.sent_anchors.iter().any(keeps_failing)
        {
            return Some(Escalation::SoftReject);
        }
        if missing.line.is_some() {
            level_of_advice(for_anchor, thresholds)
        } else {
            None
        }
    }
}

fn level_of_advice(count: usize, thresholds: &Thresholds) -> Option<Escalation> {
    if reached(count, thresholds.example) {
        Some(Escalation::Example)
    } else if reached(count, thresholds.hint) {
        Some(Escalation::Hint)
    } else {
        None
    }
}

fn reached(count: usize, threshold: Option<usize>) -> bool {
    threshold.is_some_and(|threshold| count >= threshold)
}

fn add_one(counts: &mut HashMap<String, usize>, key: &str) -> usize {
    if counts.len() > MOST_KEYS {
        counts.clear();
    }
    let count = counts.entry(key.to_owned()).or_default();
    *count += 1;
    *count
}

fn advice(level: Escalation, design: &Design, path: &str, line: Option<&NamedLine>) -> String {
    if level == Escalation::SoftReject {
        return "\nThis edit keeps failing, so stop sending it. Read the file again, or write it whole.".into();
    }
    // A refusal must stay short, so a long row or path is not repeated.
    let line = line.filter(|line| line.row.len() <= MOST_BYTES_REPEATED);
    let path = if path.len() <= MOST_BYTES_REPEATED {
        path
    } else {
        "<path>"
    };
    let mut advice =
        String::from("\nThis has failed before. Change the call rather than repeating it.");
    if let Some(line) = line {
        advice += &format!(" The line is:\n{}", line.row);
    }
    if level == Escalation::Example {
        let example = match line {
            Some(line) => design.dialect.example(path, &line.anchor, &line.row),
            None => {
                let anchor = design.format.anchor("<number>", "<hash>");
                let row = format!("{anchor}{}<text>", design.format.separator());
                design.dialect.example(path, &anchor, &row)
            }
        };
        advice += &format!("\nA valid call looks like this:\n{example}");
    }
    advice
}
