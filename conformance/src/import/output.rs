//! Saves each distinct case of an import once, and counts how often it occurred.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::Result;
use hashlab_corpus::{Case, Step, Verdict};
use hashlab_runner::run;
use hashlab_transcripts::{ID_PREFIX, Ledger};

use super::summary::{Failures, Group, Imported};
use crate::Subject;
use crate::user_files::{save_private_case, update};

const PROFILES: [&str; 6] = [
    "hash",
    "hash-guarded",
    "hex",
    "hex-guarded",
    "letter",
    "letter-guarded",
];

pub(super) struct Output<'a> {
    folder: &'a Path,
    profiles: Vec<Subject>,
    /// By id. The cases themselves are not kept, so that memory does not grow with their text.
    cases: HashMap<String, Occurrences>,
    groups: BTreeMap<Group, Failures>,
    all: Failures,
}

struct Occurrences {
    path: PathBuf,
    /// The count in the case's file, if this run wrote the file.
    written_count: Option<usize>,
    count: usize,
    verdicts: Vec<Verdict>,
}

impl<'a> Output<'a> {
    pub(super) fn new(folder: &'a Path) -> Result<Self> {
        Ok(Self {
            folder,
            profiles: PROFILES
                .into_iter()
                .map(Subject::named)
                .collect::<Result<_>>()?,
            cases: HashMap::new(),
            groups: BTreeMap::new(),
            all: Failures::default(),
        })
    }

    pub(super) fn add(&mut self, case: Case) -> Result<()> {
        let count = case.origin.count.unwrap_or(1);
        let occurrences = match self.cases.entry(case.id.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let name = case.id.trim_start_matches(ID_PREFIX);
                let path = self.folder.join(format!("{name}.yaml"));
                let is_new = save_private_case(&path, &case)?;
                let mut verdicts = Vec::new();
                for profile in &self.profiles {
                    verdicts.push(run(profile, &case)?.judgement().verdict);
                }
                slot.insert(Occurrences {
                    path,
                    written_count: if is_new { Some(count) } else { None },
                    count: 0,
                    verdicts,
                })
            }
        };
        occurrences.count += count;

        let is_meaning_known = case.steps.last().is_some_and(Step::has_known_meaning);
        let group = Group {
            class: case.class,
            model: case.origin.model.unwrap_or_default(),
            tool: case.origin.tool.unwrap_or_default(),
        };
        let failures = self.groups.entry(group).or_default();
        failures.add(count, is_meaning_known, &occurrences.verdicts);
        self.all.add(count, is_meaning_known, &occurrences.verdicts);
        Ok(())
    }

    /// Brings the count up to date in each new case that occurred again after it was written.
    pub(super) fn finish(self, ledger: Ledger) -> Result<Imported> {
        let mut new_cases = 0;
        for occurrences in self.cases.values() {
            let Some(written_count) = occurrences.written_count else {
                continue;
            };
            new_cases += 1;
            if written_count != occurrences.count {
                set_count(&occurrences.path, occurrences.count)?;
            }
        }
        Ok(Imported {
            profiles: self
                .profiles
                .iter()
                .map(|profile| profile.info.clone())
                .collect(),
            groups: self.groups,
            all: self.all,
            sound: ledger.sound,
            skipped: ledger.skipped,
            out: self.folder.into(),
            new_cases,
            old_cases: self.cases.len() - new_cases,
        })
    }
}

fn set_count(path: &Path, count: usize) -> Result<()> {
    update(path, || {
        let mut case = hashlab_corpus::load(path)?.remove(0);
        case.origin.count = Some(count);
        Ok(case.to_yaml())
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_new_count_keeps_what_the_holder_of_the_lock_wrote() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("case.yaml");
        let mut case = hashlab_corpus::embedded()[0].clone();
        save_private_case(&path, &case).unwrap();
        case.about = "Changed meanwhile.".into();
        std::thread::scope(|scope| {
            update(&path, || {
                scope.spawn(|| set_count(&path, 7).unwrap());
                // Time for the other thread to read the old text, if it would do so without the lock.
                std::thread::sleep(std::time::Duration::from_millis(100));
                Ok(case.to_yaml())
            })
            .unwrap();
        });
        let saved = hashlab_corpus::load(&path).unwrap().remove(0);
        assert_eq!(saved.about, "Changed meanwhile.");
        assert_eq!(saved.origin.count, Some(7));
    }
}
