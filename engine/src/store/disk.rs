//! Real files under one root.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, Instant};

use super::replace::{self, Replacement};
use super::{Bytes, Cancellation, Entry, Located, Store, StoreError, attributes, writers};

/// As on Linux. A longer chain is taken for a loop.
const MAX_LINKS: usize = 40;
const LOCK_PATIENCE: Duration = Duration::from_secs(30);

/// A store that reads and writes nothing outside its root folder.
#[derive(Debug, Clone)]
pub struct DiskStore {
    root: PathBuf,
    cancellation: Cancellation,
}

impl DiskStore {
    /// A store rooted in a folder that exists.
    pub fn new(root: &Path) -> io::Result<Self> {
        Ok(Self {
            // Windows would put `\\?\` in front, which no client's path has.
            root: dunce::canonicalize(root)?,
            cancellation: Cancellation::default(),
        })
    }

    /// From now on, no file is changed once this is cancelled.
    pub fn obey(&mut self, cancellation: Cancellation) {
        self.cancellation = cancellation;
    }

    fn replace(
        &self,
        path: &Path,
        old: Option<&[u8]>,
        new: &[u8],
        sync: bool,
    ) -> Result<(), StoreError> {
        let cancellation = &self.cancellation;
        Replacement {
            path,
            old,
            new,
            sync,
            cancellation,
        }
        .write_and_verify(replace::holds)
    }
}

impl Store for DiskStore {
    fn locate(&self, path: &str) -> Result<Located, StoreError> {
        let mut real = self.root.clone();
        let mut links_followed = 0;
        let is_link = follow(&mut real, Path::new(path), &mut links_followed)?;
        let real = as_the_system_spells_it(real);
        if !real.starts_with(&self.root) {
            return Err(StoreError::Outside);
        }
        let metadata = fs::metadata(&real);
        let is_read_only = metadata
            .as_ref()
            .is_ok_and(|found| found.is_file() && found.permissions().readonly());
        let has_other_names = metadata.as_ref().is_ok_and(attributes::has_other_names);
        let entry = match metadata {
            Ok(found) if found.is_dir() => Entry::Folder,
            Ok(_) if path.ends_with('/') => Entry::BelowFile,
            Ok(found) if found.is_file() => Entry::File(found.len()),
            Ok(_) => Entry::Special,
            Err(error) if error.kind() == ErrorKind::NotFound => Entry::Absent,
            Err(error) if error.kind() == ErrorKind::NotADirectory => Entry::BelowFile,
            Err(error) => return Err(error.into()),
        };
        Ok(Located {
            real,
            entry,
            is_link,
            is_read_only,
            has_other_names,
        })
    }

    fn read(&self, real: &Path) -> Result<Bytes, StoreError> {
        Ok(fs::read(real)?.into())
    }

    fn list(&self, real: &Path) -> Vec<String> {
        let entries = fs::read_dir(real).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect();
        names.sort();
        names
    }

    fn write(
        &mut self,
        real: &Path,
        old: Option<&[u8]>,
        new: Bytes,
        sync: bool,
    ) -> Result<(), StoreError> {
        if old.is_none() && real.exists() {
            return self.write(real, Some(&fs::read(real)?), new, sync);
        }
        self.replace(real, old, &new, sync)
    }

    fn create(&mut self, real: &Path, new: Bytes, sync: bool) -> Result<(), StoreError> {
        self.replace(real, None, &new, sync)
    }

    fn has_other_writer(&self, real: &Path) -> bool {
        writers::has_other_writer(real)
    }

    /// An advisory lock on the file itself, so that every spelling, link and process shares it.
    #[cfg(unix)]
    fn lock(&self, real: &Path) -> Result<Option<File>, StoreError> {
        use std::os::unix::fs::MetadataExt;
        let started = Instant::now();
        while started.elapsed() < LOCK_PATIENCE {
            self.cancellation.check()?;
            let file = File::open(real)?;
            match file.try_lock() {
                // Whoever held it before may have renamed a new file into its place.
                Ok(()) if file.metadata()?.ino() == fs::metadata(real)?.ino() => {
                    return Ok(Some(file));
                }
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                // Some file systems have no locks. The comparison before the rename still guards the write.
                Err(TryLockError::Error(_)) => return Ok(None),
            }
        }
        Err(io::Error::from(ErrorKind::ResourceBusy).into())
    }
}

/// Where a file system ignores case, `a.md` and `A.md` are one file, and must have one name.
fn as_the_system_spells_it(path: PathBuf) -> PathBuf {
    let respell = |existing: &Path| {
        let mut respelled = dunce::canonicalize(existing).ok()?;
        respelled.extend(path.strip_prefix(existing).ok()?);
        Some(respelled)
    };
    path.ancestors().find_map(respell).unwrap_or(path)
}

/// Moves `real` along `path`, through links whose targets may not exist yet. Says whether the last part was a link.
fn follow(real: &mut PathBuf, path: &Path, links: &mut usize) -> io::Result<bool> {
    let mut last_was_link = false;
    for component in path.components() {
        last_was_link = false;
        match component {
            Component::CurDir => {}
            Component::ParentDir => {
                real.pop();
            }
            Component::RootDir | Component::Prefix(_) => real.push(component),
            Component::Normal(name) => {
                real.push(name);
                let Ok(target) = fs::read_link(&real) else {
                    continue;
                };
                *links += 1;
                if *links > MAX_LINKS {
                    return Err(ErrorKind::InvalidFilename.into());
                }
                real.pop();
                follow(real, &target, links)?;
                last_was_link = true;
            }
        }
    }
    Ok(last_was_link)
}
