//! Replaces a file's bytes so that it holds the old ones or the new ones.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::{Cancellation, StoreError, attributes};

pub(super) struct Replacement<'a> {
    pub(super) path: &'a Path,
    /// What the file must still hold, or none if it must still be absent.
    pub(super) old: Option<&'a [u8]>,
    pub(super) new: &'a [u8],
    pub(super) sync: bool,
    pub(super) cancellation: &'a Cancellation,
}

impl Replacement<'_> {
    /// Writes, and then reads the file back with `reads_back`.
    pub(super) fn write_and_verify(
        &self,
        reads_back: impl Fn(&Path, &[u8]) -> io::Result<bool>,
    ) -> Result<(), StoreError> {
        check_size_limit(self.new.len())?;
        let _lock = match self.old {
            Some(old) if attributes::has_other_names(&fs::metadata(self.path)?) => {
                self.overwrite(old).map(|()| None)
            }
            Some(old) => self.replace(old).map(Some),
            None => self.create().map(Some),
        }?;
        // Other bytes are most likely those of a writer that takes no lock, such as a formatter that watches the folder.
        // Putting the old ones back would erase its work.
        if reads_back(self.path, self.new).unwrap_or(false) {
            Ok(())
        } else {
            Err(StoreError::ChangedAfterWrite)
        }
    }

    /// A rename would part the file from its other hard links.
    fn overwrite(&self, old: &[u8]) -> Result<(), StoreError> {
        let write = |bytes: &[u8]| {
            let mut file = File::options().write(true).open(self.path)?;
            file.write_all(bytes)?;
            file.set_len(bytes.len() as u64)?;
            if self.sync { file.sync_all() } else { Ok(()) }
        };
        self.check_still_wanted(old)?;
        Ok(write(self.new).or_else(|error| write(old).and(Err(error)))?)
    }

    /// Gives the file that took the old one's place, locked: the next writer would otherwise start before the read-back.
    fn replace(&self, old: &[u8]) -> Result<File, StoreError> {
        // Private until it has the old file's rights.
        let temporary = temporary_file().tempfile_in(self.folder())?;
        temporary.as_file().write_all(self.new)?;
        attributes::copy(&File::open(self.path)?, temporary.as_file())?;
        self.make_ready(&temporary)?;
        self.check_still_wanted(old)?;
        if exchange(temporary.path(), self.path).is_err() {
            let file = temporary
                .persist(self.path)
                .map_err(|failure| failure.error)?;
            self.sync_folder();
            return Ok(file);
        }
        self.sync_folder();
        // The old file now has the temporary name, so whatever reached it since the comparison is still there.
        if !holds(temporary.path(), old).unwrap_or(true) {
            self.keep_late_change(temporary.path(), old)?;
        }
        Ok(temporary.into_file())
    }

    /// Lines that were appended to the old file are appended to the new. After any other change, the old file returns.
    fn keep_late_change(&self, displaced: &Path, old: &[u8]) -> Result<(), StoreError> {
        match fs::read(displaced)?.strip_prefix(old) {
            Some(appended) => Ok(File::options()
                .append(true)
                .open(self.path)?
                .write_all(appended)?),
            None => {
                exchange(displaced, self.path)?;
                Err(StoreError::Changed)
            }
        }
    }

    /// On failure, the folders that were made for the file go again.
    fn create(&self) -> Result<File, StoreError> {
        let missing: Vec<_> = self
            .folder()
            .ancestors()
            .take_while(|folder| !folder.exists())
            .collect();
        self.create_with_folders().inspect_err(|_| {
            for folder in missing {
                let _ = fs::remove_dir(folder);
            }
        })
    }

    fn create_with_folders(&self) -> Result<File, StoreError> {
        fs::create_dir_all(self.folder())?;
        // Opened as any new file is, so that the umask applies.
        let temporary = temporary_file().make_in(self.folder(), |name| File::create_new(name))?;
        temporary.as_file().write_all(self.new)?;
        self.make_ready(&temporary)?;
        self.cancellation.check()?;
        let file = temporary.persist_noclobber(self.path).map_err(|failure| {
            match failure.error.kind() {
                ErrorKind::AlreadyExists => StoreError::Changed,
                _ => failure.error.into(),
            }
        })?;
        self.sync_folder();
        Ok(file)
    }

    fn make_ready(&self, temporary: &NamedTempFile) -> io::Result<()> {
        // Nobody else knows this file yet, so only a file system with no locks can refuse.
        #[cfg(unix)]
        let _ = temporary.as_file().try_lock();
        if self.sync {
            temporary.as_file().sync_all()
        } else {
            Ok(())
        }
    }

    fn check_still_wanted(&self, old: &[u8]) -> Result<(), StoreError> {
        if !holds(self.path, old)? {
            return Err(StoreError::Changed);
        }
        self.cancellation.check()
    }

    /// The new bytes are in place, so a folder that cannot be synced must not turn the reply into a refusal.
    fn sync_folder(&self) {
        if self.sync {
            let _ = File::open(self.folder()).and_then(|folder| folder.sync_all());
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new("."))
    }
}

fn temporary_file() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".hashlab-");
    builder
}

/// Whether the file holds exactly `bytes`, without loading it whole.
pub(super) fn holds(path: &Path, mut bytes: &[u8]) -> io::Result<bool> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    loop {
        let block = file.fill_buf()?;
        let length = block.len();
        match bytes.strip_prefix(block) {
            Some(rest) if length > 0 => bytes = rest,
            rest => return Ok(rest.is_some_and(<[u8]>::is_empty)),
        }
        file.consume(length);
    }
}

/// Swaps two files in one step, where the system can.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exchange(one: &Path, other: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// A write past the limit of `ulimit -f` would not fail: the system would kill the process.
#[cfg(unix)]
pub fn check_size_limit(bytes: usize) -> io::Result<()> {
    use rustix::process::{Resource, getrlimit};
    match getrlimit(Resource::Fsize).current {
        Some(limit) if bytes as u64 > limit => Err(ErrorKind::FileTooLarge.into()),
        _ => Ok(()),
    }
}

/// Only Unix limits the size of a process's files.
#[cfg(not(unix))]
pub fn check_size_limit(_: usize) -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write_and_verify(
        path: &Path,
        old: Option<&[u8]>,
        new: &[u8],
        sync: bool,
        reads_back: impl Fn(&Path, &[u8]) -> io::Result<bool>,
    ) -> Result<(), StoreError> {
        let cancellation = &Cancellation::default();
        Replacement {
            path,
            old,
            new,
            sync,
            cancellation,
        }
        .write_and_verify(reads_back)
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_change_between_the_comparison_and_the_rename_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let [path, displaced] = ["a", "b"].map(|name| folder.path().join(name));
        for (theirs, kept, is_written) in [("old+", "ours+", true), ("other", "other", false)] {
            fs::write(&path, "ours").unwrap();
            fs::write(&displaced, theirs).unwrap();
            let replacement = Replacement {
                path: &path,
                old: Some(b"old"),
                new: b"ours",
                sync: false,
                cancellation: &Cancellation::default(),
            };
            assert_eq!(
                replacement.keep_late_change(&displaced, b"old").is_ok(),
                is_written
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), kept);
        }
    }

    #[test]
    fn what_another_writer_adds_before_the_read_back_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a");
        let absent = folder.path().join("b");
        fs::write(&file, "old").unwrap();
        let append_and_read_back = |path: &Path, new: &[u8]| {
            File::options()
                .append(true)
                .open(path)?
                .write_all(b" and theirs")?;
            holds(path, new)
        };
        for (path, old) in [(&file, Some(&b"old"[..])), (&absent, None)] {
            let result = write_and_verify(path, old, b"ours", true, append_and_read_back);
            assert!(matches!(result, Err(StoreError::ChangedAfterWrite)));
            assert_eq!(fs::read(path).unwrap(), b"ours and theirs");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_file_that_appears_during_the_call_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a");
        fs::write(&file, "theirs").unwrap();
        assert!(matches!(
            write_and_verify(&file, None, b"ours", false, holds),
            Err(StoreError::Changed)
        ));
        assert_eq!(fs::read(&file).unwrap(), b"theirs");
    }

    #[cfg(unix)]
    #[test]
    fn the_new_file_is_locked_until_it_has_been_read_back() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a");
        fs::write(&file, "old").unwrap();
        let is_locked = |path: &Path, _: &[u8]| Ok(File::open(path)?.try_lock().is_err());
        write_and_verify(&file, Some(b"old"), b"new", false, is_locked).unwrap();
        assert!(!is_locked(&file, b"").unwrap());
    }

    #[test]
    fn a_change_during_the_call_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a");
        for theirs in ["old and more", "ol", "new"] {
            fs::write(&file, theirs).unwrap();
            assert!(matches!(
                write_and_verify(&file, Some(b"old"), b"ours", false, holds),
                Err(StoreError::Changed)
            ));
            assert_eq!(fs::read_to_string(&file).unwrap(), theirs);
        }
    }
}
