//! A user's files: read within a limit, and written so that they hold either their old bytes or their new ones.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hashlab_engine::{DiskStore, Store};

/// The most that a call, a file of recordings or saved results may have.
pub(crate) const MAX_JSON_BYTES: u64 = 64 << 20;

/// UTF-8 text, without its byte order mark.
pub(crate) fn read_text(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(MAX_JSON_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_JSON_BYTES,
        "it is over the limit of {} MiB",
        MAX_JSON_BYTES >> 20
    );
    let text = str::from_utf8(&bytes)
        .ok()
        .context("not UTF-8 text; save it as UTF-8")?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// What `parse` makes of a file's text.
pub(crate) fn load<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    (|| parse(&read_text(File::open(path)?)?))()
        .with_context(|| format!("cannot read {}", path.display()))
}

/// Writes what `make` gives. It may read the file, and no change that anybody makes meanwhile is lost.
pub(crate) fn update(path: &Path, make: impl FnOnce() -> Result<String>) -> Result<()> {
    let write = || -> Result<()> {
        let real = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let mut store = DiskStore::new(Path::new("."))?;
        let _queued = real.exists().then(|| store.lock(&real)).transpose()?;
        let old = real.exists().then(|| store.read(&real)).transpose()?;
        Ok(store.write(
            &real,
            old.as_ref().map(|old| &old[..]),
            make()?.into_bytes().into(),
            true,
        )?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Creates a file, and says whether it did. One that exists is left alone.
pub(crate) fn save_new(path: &Path, text: String) -> Result<bool> {
    let is_new = path.symlink_metadata().is_err();
    if is_new {
        update(path, || Ok(text))?;
    }
    Ok(is_new)
}
