//! Files in a map.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Bytes, Entry, Located, Store, StoreError};

/// A store that touches no disk. A folder exists while a file is in it.
#[derive(Debug, Clone, Default)]
pub struct MemoryStore {
    files: BTreeMap<PathBuf, Bytes>,
}

impl MemoryStore {
    /// Sets a file behind the engine's back.
    pub fn put(&mut self, path: &str, bytes: impl Into<Bytes>) {
        self.files.insert(
            normalise(path).unwrap_or_else(|_| path.into()),
            bytes.into(),
        );
    }

    /// Deletes a file behind the engine's back.
    pub fn remove(&mut self, path: &str) {
        self.files
            .remove(&normalise(path).unwrap_or_else(|_| path.into()));
    }

    /// A file's bytes.
    pub fn get(&self, path: &str) -> Option<&Bytes> {
        self.files.get(&normalise(path).ok()?)
    }

    /// The path of every file.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }
}

impl Store for MemoryStore {
    fn locate(&self, path: &str) -> Result<Located, StoreError> {
        let real = normalise(path)?;
        let entry = match self.files.get(&real) {
            Some(_) if path.ends_with('/') => Entry::BelowFile,
            Some(bytes) => Entry::File(bytes.len() as u64),
            None if real.as_os_str().is_empty()
                || self.paths().any(|file| file.starts_with(&real)) =>
            {
                Entry::Folder
            }
            None if self.paths().any(|file| real.starts_with(file)) => Entry::BelowFile,
            None => Entry::Absent,
        };
        Ok(Located::new(real, entry))
    }

    fn read(&self, real: &Path) -> Result<Bytes, StoreError> {
        self.files
            .get(real)
            .cloned()
            .ok_or_else(|| StoreError::Io(std::io::ErrorKind::NotFound.into()))
    }

    fn list(&self, real: &Path) -> Vec<String> {
        let names = self
            .paths()
            .filter_map(|file| file.strip_prefix(real).ok()?.iter().next());
        let mut names: Vec<_> = names
            .map(|name| name.to_string_lossy().into_owned())
            .collect();
        names.dedup();
        names
    }

    /// Outside the store, as every absolute path is.
    fn home(&self) -> Option<PathBuf> {
        Some("/".into())
    }

    fn write(
        &mut self,
        real: &Path,
        _: Option<&[u8]>,
        new: Bytes,
        _: bool,
    ) -> Result<(), StoreError> {
        self.files.insert(real.to_owned(), new);
        Ok(())
    }
}

fn normalise(path: &str) -> Result<PathBuf, StoreError> {
    if path.starts_with('/') {
        return Err(StoreError::Outside);
    }
    let mut real = PathBuf::new();
    for segment in path.split('/') {
        match segment {
            "" | "." => {}
            ".." if real.pop() => {}
            ".." => return Err(StoreError::Outside),
            name => real.push(name),
        }
    }
    Ok(real)
}
