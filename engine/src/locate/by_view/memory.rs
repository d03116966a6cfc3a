//! The history of each file, within a budget of bytes.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::history::History;
use super::version::Version;

#[derive(Default)]
pub(super) struct Memory {
    /// By the file's real name.
    files: HashMap<PathBuf, Remembered>,
    /// Counts uses, to tell which file was used last.
    clock: u64,
    /// Stands for a file that has not been looked at.
    empty: History,
}

#[derive(Default)]
struct Remembered {
    history: History,
    last_used: u64,
}

impl Memory {
    pub(super) fn history(&self, real: &Path) -> &History {
        self.files
            .get(real)
            .map_or(&self.empty, |file| &file.history)
    }

    pub(super) fn history_mut(&mut self, real: &Path) -> &mut History {
        self.clock += 1;
        let file = self.files.entry(real.to_owned()).or_default();
        file.last_used = self.clock;
        &mut file.history
    }

    pub(super) fn histories(&self) -> impl Iterator<Item = &History> {
        self.files.values().map(|file| &file.history)
    }

    pub(super) fn histories_mut(&mut self) -> impl Iterator<Item = &mut History> {
        self.files.values_mut().map(|file| &mut file.history)
    }

    /// Forgets what is least likely to be missed: retired versions, then whole files, and then the oldest versions of
    /// the file that was used last. Files go in the order in which they were last used.
    pub(super) fn shrink_to(&mut self, budget: usize) {
        let mut size: usize = self.histories().map(History::size).sum();
        if size <= budget {
            return;
        }
        let mut files: Vec<_> = self.files.drain().collect();
        files.sort_by_key(|(_, file)| file.last_used);
        for (_, file) in &mut files {
            forget_versions(&mut file.history, &mut size, budget, |version| {
                version.is_retired
            });
        }
        let mut files = files.into_iter().peekable();
        while let Some((path, mut file)) = files.next() {
            if files.peek().is_none() {
                forget_versions(&mut file.history, &mut size, budget, |_| true);
            } else if size > budget {
                size -= file.history.size();
                continue;
            }
            self.files.insert(path, file);
        }
    }
}

/// Forgets the oldest versions that `may_go` allows, and takes them off `size`, until that is within the budget.
fn forget_versions(
    history: &mut History,
    size: &mut usize,
    budget: usize,
    may_go: fn(&Version) -> bool,
) {
    while *size > budget
        && let Some(freed) = history.forget_oldest(may_go)
    {
        *size -= freed;
    }
}
