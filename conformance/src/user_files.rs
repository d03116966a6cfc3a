//! A user's files: read within a limit, and written so that they hold either their old bytes or their new ones.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hashlab_corpus::Case;
use hashlab_engine::policy::Limits;
use hashlab_engine::{Bytes, DiskStore, Store};

/// The most that a call, a file of recordings or saved results may have.
pub(crate) const MAX_JSON_BYTES: u64 = 64 << 20;

/// The most items that the lists and objects of a call may have together. Each takes hundreds of bytes to parse.
pub(crate) const MAX_CALL_ITEMS: usize = 1_000_000;

/// Whether JSON text is over [`MAX_CALL_ITEMS`], found without parsing it.
pub(crate) fn has_too_many_items(json: &[u8]) -> bool {
    let mut items = 0;
    let mut in_string = false;
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => {
                bytes.next();
            }
            b',' | b'[' | b'{' if !in_string => items += 1,
            _ => {}
        }
    }
    items > MAX_CALL_ITEMS
}

/// The most that a file to be read, edited or timed may have.
pub(crate) fn max_file_bytes() -> u64 {
    Limits::default().read_file_bytes
}

/// A stored file of another version is refused, and is never half understood.
pub(crate) fn check_version(found: Option<u64>, known: u32) -> Result<(), String> {
    if found == Some(known.into()) {
        Ok(())
    } else {
        Err(format!("this hashlab reads version {known} only"))
    }
}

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
    hashlab_yaml::note_input(path);
    let read_and_parse = || parse(&read_text(File::open(path)?)?);
    read_and_parse().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes what `make` gives. It may read the file, and no change that anybody makes meanwhile is lost.
pub(crate) fn update(path: &Path, make: impl FnOnce() -> Result<String>) -> Result<()> {
    let write = || Locked::new(path)?.write(make()?);
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Where hashlab keeps what it could do without.
pub(crate) fn cache_folder() -> Option<std::path::PathBuf> {
    let chosen = std::env::var_os("XDG_CACHE_HOME").filter(|folder| !folder.is_empty());
    let usual = || Some(std::env::home_dir()?.join(".cache"));
    Some(chosen.map(Into::into).or_else(usual)?.join("hashlab"))
}

/// Saves a case in a new file, and says whether it did. A file that exists is left alone.
pub(crate) fn save_new_case(path: &Path, case: &Case) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    let write = || -> Result<bool> {
        let file = Locked::new(path)?;
        // Another run may have saved it while this one waited for the lock.
        let is_new = file.old.is_none();
        if is_new {
            file.write(readable_yaml(case)?)?;
        }
        Ok(is_new)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The same, for a case with a user's own text in it. Only that user can read the file.
pub(crate) fn save_private_case(path: &Path, case: &Case) -> Result<bool> {
    let write = || -> Result<bool> {
        let folder = path.parent().context("it is in no folder")?;
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(readable_yaml(case)?.as_bytes())?;
        match file.persist_noclobber(path) {
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Ok(false),
            persisted => Ok(persisted.map(|_| true)?),
        }
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A file that no other hashlab writes or creates until this is dropped.
struct Locked {
    store: DiskStore,
    real: PathBuf,
    old: Option<Bytes>,
    _locks: Vec<File>,
}

impl Locked {
    fn new(path: &Path) -> Result<Self> {
        let real = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let store = DiskStore::new(Path::new("."))?;
        let mut locks = Vec::new();
        // A file that is not there cannot be locked, so those who would create it queue on its folder.
        if !real.exists()
            && let Some(folder) = real.parent()
        {
            std::fs::create_dir_all(folder)?;
            locks.extend(store.lock(folder)?);
        }
        // Asked again, since the first in that queue has created it.
        let mut old = None;
        if real.exists() {
            locks.extend(store.lock(&real)?);
            old = Some(store.read(&real)?);
        }
        Ok(Self {
            store,
            real,
            old,
            _locks: locks,
        })
    }

    fn write(mut self, text: String) -> Result<()> {
        let new = Bytes::new(text.into_bytes());
        match &self.old {
            Some(old) => self.store.write(&self.real, Some(old), new, true)?,
            None => self.store.create(&self.real, new, true)?,
        }
        Ok(())
    }
}

/// The files under a path that are not hidden or ignored, in the order of their names.
#[cfg(feature = "cli")]
pub(crate) fn visible_files(
    path: &Path,
) -> impl Iterator<Item = Result<std::path::PathBuf, ignore::Error>> {
    let walk = ignore::WalkBuilder::new(path)
        .require_git(false)
        .git_global(false)
        .sort_by_file_path(Path::cmp)
        .build();
    let paths = walk.map(|entry| entry.map(ignore::DirEntry::into_path));
    paths.filter(|path| path.as_ref().map_or(true, |path| path.is_file()))
}

fn readable_yaml(case: &Case) -> Result<String> {
    let yaml = case.to_yaml();
    let limit = hashlab_yaml::MAX_BYTES;
    ensure!(
        yaml.len() <= limit,
        "the case is over the limit of {} MiB, so hashlab could not read it back",
        limit >> 20
    );
    Ok(yaml)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn updates_that_all_find_no_file_are_all_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/file");
        let append = || {
            let old = std::fs::read_to_string(&path).unwrap_or_default();
            // Time for the others to read the same text, if they would do so without a lock.
            std::thread::sleep(std::time::Duration::from_millis(30));
            Ok(old + "x")
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| update(&path, append).unwrap());
            }
        });
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "xxxx");
    }

    #[test]
    fn a_file_that_another_program_makes_meanwhile_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("baseline.yaml");
        let make = || {
            std::fs::write(&path, "theirs")?;
            Ok("ours".to_owned())
        };
        let error = update(&path, make).unwrap_err();
        assert!(format!("{error:#}").contains("it changed during the call"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "theirs");
    }

    #[test]
    fn a_case_that_could_not_be_read_back_is_not_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("case.yaml");
        let mut case = hashlab_corpus::embedded()[0].clone();
        case.about = "x".repeat(hashlab_yaml::MAX_BYTES);
        let error = save_new_case(&path, &case).unwrap_err();
        assert!(format!("{error:#}").contains("4 MiB"));
        assert!(!path.exists());
    }
}
