//! The user's own files, to play sessions on.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hashlab_corpus::generate::OwnFile;

use crate::user_files::visible_files;

/// Every step of a session may read the whole file, and each finding holds a copy of it.
const MAX_BYTES: u64 = 100_000;
const MAX_FILES: usize = 1000;

/// The first 1,000 files under `paths` that are UTF-8 text of at most 100 kB, byte for byte as they are.
pub(crate) fn load(paths: &[PathBuf]) -> Result<Vec<OwnFile>> {
    let mut files = Vec::new();
    for path in paths {
        path.metadata()
            .with_context(|| format!("cannot read {}", path.display()))?;
        for file in visible_files(path).flatten() {
            let is_small = file
                .metadata()
                .is_ok_and(|file| (1..=MAX_BYTES).contains(&file.len()));
            if is_small
                && files.len() < MAX_FILES
                && let Ok(text) = std::fs::read_to_string(&file)
                && !text.contains('\0')
            {
                files.push(OwnFile::new(&file.to_string_lossy(), &text));
            }
        }
    }
    ensure!(
        paths.is_empty() || !files.is_empty(),
        "there is no usable file: it takes UTF-8 text of at most 100 kB, not hidden or ignored"
    );
    Ok(files)
}
