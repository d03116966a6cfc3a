//! The files that this process has taken as input, so that it writes its output over none of them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Notes an input. [`Source::read`](crate::Source::read) does so itself, which covers a profile that another extends.
pub fn note_input(path: &Path) {
    INPUTS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .insert(real_path(path));
}

/// Whether the path leads to a file that was noted, by whatever spelling or link.
pub fn is_input(path: &Path) -> bool {
    let real = real_path(path);
    let is_it = |input: &PathBuf| {
        // To open a pipe and see which file it is would wait for its writer.
        let are_files = input.is_file() && real.is_file();
        *input == real || (are_files && same_file::is_same_file(input, &real).unwrap_or(false))
    };
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    inputs.iter().any(is_it)
}

/// The file need not exist yet.
fn real_path(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolve = |existing: &Path| {
        let mut real = existing.canonicalize().ok()?;
        real.extend(absolute.strip_prefix(existing).ok()?);
        Some(real)
    };
    absolute.ancestors().find_map(resolve).unwrap_or(absolute)
}
