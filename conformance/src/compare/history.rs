//! Draws real commits from git, and makes trials of them.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use hashlab_corpus::generate::{READ_MARGIN, Sample};
use hashlab_corpus::{Action, Anchors, Case, Edit, Step};
use rayon::prelude::*;

use super::commit::Commit;
use super::git::{self, Hunk, Revision};
use super::input::{Skipped, sample};
use super::names::Kind;
use super::pages::reads_around;
use crate::progress::Progress;

const MOST_COMMITS: usize = 1000;
/// So that a commit which reformats a whole file does not outweigh all others.
const MOST_TRIALS_OF_A_COMMIT: usize = 8;

pub(crate) struct History {
    /// In an order that the seed gives.
    pub(super) commits: Vec<Commit>,
    /// The same. None comes twice, so that no interval is narrower than the history bears.
    trials: Vec<Choice>,
    pub(super) skipped: Skipped,
    /// The last part of each path that is in a shallow clone.
    pub(super) shallow: Vec<String>,
}

struct Choice {
    commit: usize,
    /// The position of one of its edits. With none, all are sent in one call.
    edit: Option<usize>,
}

/// Real edits that are sent after a real commit has changed the file.
pub(super) struct DriftedEdit {
    pub(super) case: Case,
    pub(super) kind: Kind,
    pub(super) file: usize,
    pub(super) lines: usize,
}

impl History {
    pub(crate) fn load(paths: &[PathBuf], seed: u64) -> Result<Self> {
        let mut revisions = Vec::new();
        let mut shallow = Vec::new();
        for path in paths {
            let log = git::log(path)?;
            revisions.extend(log.revisions);
            if log.is_shallow {
                let real = path.canonicalize()?;
                shallow.push(
                    real.file_name()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .into_owned(),
                );
            }
        }
        let mut files = HashMap::new();
        let mut maker_of = HashMap::new();
        let mut drawn = Vec::new();
        for revision in &revisions {
            let next = files.len();
            let file = *files
                .entry((&revision.folder, &revision.file_name))
                .or_insert(next);
            maker_of.insert((file, &revision.new_blob), revision);
            drawn.push((file, revision));
        }
        let mut rng = Rng::with_seed(seed);
        rng.shuffle(&mut drawn);
        drawn.truncate(MOST_COMMITS);

        let progress = Progress::new(drawn.len(), "reading history");
        let loaded = drawn.par_iter().map(|&(file, revision)| {
            progress.advance();
            load_commit(
                file,
                revision,
                maker_of.get(&(file, &revision.old_blob)).copied(),
            )
        });
        let mut commits = Vec::new();
        let mut skipped = Skipped::default();
        for (loaded, (_, revision)) in loaded.collect::<Result<Vec<_>>>()?.into_iter().zip(&drawn) {
            match loaded {
                Ok(commit) => commits.extend(commit),
                Err(reason) => {
                    skipped.add(&format!("{reason} in history"), Some(&revision.file_name))
                }
            }
        }
        let cause = match shallow.first() {
            Some(name) => {
                format!(". `{name}` is in a shallow clone: run `git fetch --unshallow` there")
            }
            None => String::new(),
        };
        ensure!(
            !commits.is_empty(),
            "the history has no change to a usable file{cause}"
        );
        Ok(Self {
            trials: choices(&commits, &mut rng),
            commits,
            skipped,
            shallow,
        })
    }

    pub(super) fn trials(&self) -> u64 {
        self.trials.len() as u64
    }

    pub(super) fn digest(&self) -> String {
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        for commit in &self.commits {
            hasher.update(commit.old.text().as_bytes());
            for line in commit.edits.iter().flat_map(Edit::lines) {
                hasher.update(line.as_bytes());
            }
        }
        format!("{:016x}", hasher.digest())
    }

    /// One hunk of a real commit as an edit, and its file.
    pub(super) fn sound_edit(&self, rng: &mut Rng) -> Option<(Case, usize)> {
        let commit = rng.choice(&self.commits)?;
        let edit = rng.choice(&commit.edits)?;
        Some((case(&commit.old, None, vec![edit.clone()]), commit.file))
    }

    pub(super) fn drifted_edit(&self, trial: u64) -> Option<DriftedEdit> {
        let choice = self.trials.get(trial as usize)?;
        let commit = &self.commits[choice.commit];
        let drift = commit.drift.as_ref()?;
        let chosen = match choice.edit {
            Some(position) => &drift.edits[position..=position],
            None => &drift.edits[..],
        };
        let kind = match chosen {
            [one] if !one.witnesses_agree => Kind::HistoryLeftOut,
            [one] if one.is_near_the_drift => Kind::HistoryNearChange,
            [_] => Kind::HistoryAnywhere,
            _ => Kind::HistoryCommit,
        };
        let edits = chosen.iter().map(|each| each.edit.clone()).collect();
        Some(DriftedEdit {
            case: case(&drift.old, Some(drift.step.clone()), edits),
            kind,
            file: commit.file,
            lines: drift.old.len(),
        })
    }
}

fn case(sample: &Sample, drift: Option<Step>, edits: Vec<Edit>) -> Case {
    let mut steps = reads_around(sample, &edits, READ_MARGIN);
    steps.extend(drift);
    steps.push(Action::Edit(edits, Anchors::Read).into());
    sample.case(steps)
}

/// Hunks one at a time, and all those of a commit together if it has several and the witnesses agree on each.
fn choices(commits: &[Commit], rng: &mut Rng) -> Vec<Choice> {
    let mut choices = Vec::new();
    for (commit, each) in commits.iter().enumerate() {
        let edits = each.drift.as_ref().map_or(&[][..], |drift| &drift.edits);
        let alone = rng.choose_multiple(0..edits.len(), MOST_TRIALS_OF_A_COMMIT);
        choices.extend(alone.into_iter().map(|edit| Choice {
            commit,
            edit: Some(edit),
        }));
        if edits.len() > 1 && edits.iter().all(|edit| edit.witnesses_agree) {
            choices.push(Choice { commit, edit: None });
        }
    }
    rng.shuffle(&mut choices);
    choices
}

/// The inner error says why a version is no usable text. `earlier` made the version that `revision` changes.
fn load_commit(
    file: usize,
    revision: &Revision,
    earlier: Option<&Revision>,
) -> Result<Result<Option<Commit>, &'static str>> {
    let version = |blob: &str| -> Result<_> {
        Ok(sample(&revision.contents(blob)?).map(|sample| sample.named(&revision.file_name)))
    };
    let (old, new) = match (version(&revision.old_blob)?, version(&revision.new_blob)?) {
        (Ok(old), Ok(new)) => (old, new),
        (Err(reason), _) | (_, Err(reason)) => return Ok(Err(reason)),
    };
    let hunks = hunks_between(revision, &old, &new)?;
    let mut commit = Commit::new(file, old, &new, &hunks);
    if let (Some(commit), Some(earlier)) = (&mut commit, earlier)
        && let Ok(older) = version(&earlier.old_blob)?
    {
        let hunks = hunks_between(earlier, &older, &commit.old)?;
        if !hunks.is_empty() {
            commit.set_drift(older, &hunks);
        }
    }
    Ok(Ok(commit))
}

/// None, if git counts other lines than the samples have.
fn hunks_between(revision: &Revision, old: &Sample, new: &Sample) -> Result<Vec<Hunk>> {
    let hunks = revision.hunks()?;
    let fits = |hunk: &Hunk| hunk.old.end <= old.len() && hunk.new.end <= new.len();
    Ok(if hunks.iter().all(fits) {
        hunks
    } else {
        Vec::new()
    })
}
