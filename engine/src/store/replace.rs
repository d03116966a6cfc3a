//! Replaces a file's bytes so that it holds the old ones or the new ones.

use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use super::StoreError;

/// Writes if the file holds `old`, or is absent with none, and then reads it back with `reads_back`.
pub(super) fn write_and_verify(
    path: &Path,
    old: Option<&[u8]>,
    new: &[u8],
    sync: bool,
    reads_back: impl Fn(&Path, &[u8]) -> io::Result<bool>,
) -> Result<(), StoreError> {
    let _lock = put(path, old, new, sync)?;
    // Other bytes are most likely those of a writer that takes no lock, such as a formatter that watches the folder.
    // Putting the old ones back would erase its work.
    if reads_back(path, new).unwrap_or(false) {
        Ok(())
    } else {
        Err(StoreError::ChangedAfterWrite)
    }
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

/// Gives the file that took the old one's place, locked: the next writer would otherwise start before the read-back.
fn put(
    path: &Path,
    old: Option<&[u8]>,
    new: &[u8],
    sync: bool,
) -> Result<Option<File>, StoreError> {
    let still_as_read = || match old {
        Some(old) if holds(path, old)? => Ok(()),
        None if !path.exists() => Ok(()),
        _ => Err(StoreError::Changed),
    };
    let existing = fs::metadata(path).ok();
    if let Some(old) = old
        && existing.as_ref().is_some_and(has_other_names)
    {
        still_as_read()?;
        overwrite(path, new, sync).or_else(|error| overwrite(path, old, sync).and(Err(error)))?;
        return Ok(None);
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened as any new file is, so that the umask applies to a file that did not exist.
    let create = |name: &Path| File::create_new(name);
    let mut temporary = tempfile::Builder::new()
        .prefix(".hashlab-")
        .make_in(folder, create)?;
    if let Some(existing) = existing {
        // Only root can give a file away, and a failure leaves it with the caller, as any editor would.
        #[cfg(unix)]
        let _ = {
            use std::os::unix::fs::MetadataExt;
            std::os::unix::fs::fchown(
                temporary.as_file(),
                Some(existing.uid()),
                Some(existing.gid()),
            )
        };
        temporary
            .as_file()
            .set_permissions(existing.permissions())?;
    }
    temporary.as_file_mut().write_all(new)?;
    if sync {
        temporary.as_file().sync_all()?;
    }
    still_as_read()?;
    // Nobody else knows this file yet, so only a file system with no locks can refuse.
    #[cfg(unix)]
    let _ = temporary.as_file().try_lock();
    let persisted = if old.is_some() {
        temporary.persist(path)
    } else {
        temporary.persist_noclobber(path)
    };
    let file = match persisted {
        Ok(file) => file,
        Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {
            return Err(StoreError::Changed);
        }
        Err(failure) => return Err(failure.error.into()),
    };
    if sync {
        // The new bytes are in place, so a folder that cannot be synced must not turn the reply into a refusal.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(Some(file))
}

/// A rename would part the file from its other hard links, so those are updated in place.
fn overwrite(path: &Path, bytes: &[u8], sync: bool) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    if sync { file.sync_all() } else { Ok(()) }
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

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
