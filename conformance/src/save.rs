//! Writes a user's file so that it holds either its old bytes or its new ones.

use std::path::Path;

use anyhow::{Context, Result};
use hashlab_engine::{DiskStore, Store};

pub(crate) fn save(path: &Path, text: String) -> Result<()> {
    let write = || -> Result<()> {
        let real = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        Ok(DiskStore::new(Path::new("."))?.write(&real, None, text.into_bytes().into(), true)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Creates a file, and says whether it did. One that exists is left alone.
pub(crate) fn save_new(path: &Path, text: String) -> Result<bool> {
    let is_new = path.symlink_metadata().is_err();
    if is_new {
        save(path, text)?;
    }
    Ok(is_new)
}
