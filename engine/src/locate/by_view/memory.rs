//! The history of each file, within a budget of bytes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::history::History;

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

    /// Forgets whole files, least recently used first, and then the oldest versions of the one that is left.
    pub(super) fn shrink_to(&mut self, budget: usize) {
        let mut size: usize = self.files.values().map(|file| file.history.size()).sum();
        while size > budget {
            let is_last_file = self.files.len() == 1;
            let Some((path, file)) = self.files.iter_mut().min_by_key(|(_, file)| file.last_used)
            else {
                return;
            };
            if is_last_file {
                file.history.shrink_to(budget);
                return;
            }
            size -= file.history.size();
            let path = path.clone();
            self.files.remove(&path);
        }
    }
}
