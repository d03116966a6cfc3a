//! The records that an import gives: the failed edits, counted by class, model and tool.

use std::collections::BTreeMap;
use std::path::PathBuf;

use hashlab_corpus::Verdict;
use hashlab_transcripts::Skipped;

use crate::SubjectInfo;

/// The results of `import`.
pub(crate) struct Imported {
    /// The profiles that each case was run on.
    pub(crate) profiles: Vec<SubjectInfo>,
    pub(crate) groups: BTreeMap<Group, Failures>,
    pub(crate) all: Failures,
    /// The edits that succeeded, with nothing in the log against them.
    pub(crate) sound: usize,
    pub(crate) skipped: Skipped,
    /// The folder of the cases.
    pub(crate) out: PathBuf,
    pub(crate) new_cases: usize,
    /// Cases whose files were there already.
    pub(crate) old_cases: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Group {
    pub(crate) class: String,
    pub(crate) model: String,
    pub(crate) tool: String,
}

#[derive(Default)]
pub(crate) struct Failures {
    pub(crate) count: usize,
    pub(crate) with_known_meaning: usize,
    pub(crate) by_profile: Vec<Rescues>,
}

/// Of the failures whose meaning is known, those that a profile can be asked, and those that it gets right.
#[derive(Default, Clone)]
pub(crate) struct Rescues {
    pub(crate) asked: usize,
    pub(crate) correct: usize,
}

impl Failures {
    /// Adds a failure that occurred `count` times, with each profile's verdict on its case.
    pub(super) fn add(&mut self, count: usize, is_meaning_known: bool, verdicts: &[Verdict]) {
        self.count += count;
        self.by_profile.resize(verdicts.len(), Rescues::default());
        // If nothing says what was meant, a verdict tells nothing of a rescue.
        if !is_meaning_known {
            return;
        }
        self.with_known_meaning += count;
        for (rescues, &verdict) in self.by_profile.iter_mut().zip(verdicts) {
            if verdict != Verdict::Unsupported {
                rescues.asked += count;
            }
            if verdict == Verdict::Correct {
                rescues.correct += count;
            }
        }
    }
}
