//! The real folder that holds one conversation's files.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use hashlab_engine::Bytes;

use crate::call::Failure;
use crate::transport::scratch;

/// A real change comes later than the read. Without this gap, the clock's grain could give both the same time.
const TIME_BETWEEN_CHANGES: Duration = Duration::from_secs(2);
/// How old a file is when it is made, which leaves room for many changes before its time lies in the future.
const AGE_OF_A_NEW_FILE: Duration = Duration::from_secs(60);
const MAX_FILE_BYTES: u64 = 512 << 20;

pub struct Folder(pub(super) PathBuf);

impl Folder {
    /// Writes in place, so that the file keeps its mode and its links.
    pub(super) fn put(&self, path: &str, bytes: Option<&Bytes>) -> io::Result<()> {
        let Some(bytes) = bytes else {
            return match fs::remove_file(self.0.join(path)) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                removed => removed,
            };
        };
        let path = self.prepare(path)?;
        let earlier = fs::metadata(&path).ok();
        let modified = match &earlier {
            Some(earlier) => earlier.modified()? + TIME_BETWEEN_CHANGES,
            None => SystemTime::now() - AGE_OF_A_NEW_FILE,
        };
        let read_only = earlier
            .map(|earlier| earlier.permissions())
            .filter(fs::Permissions::readonly);
        if read_only.is_some() {
            fs::remove_file(&path)?;
        }
        fs::write(&path, &bytes[..])?;
        File::options()
            .write(true)
            .open(&path)?
            .set_modified(modified)?;
        match read_only {
            Some(permissions) => fs::set_permissions(&path, permissions),
            None => Ok(()),
        }
    }

    pub(super) fn get(&self, path: &str) -> Result<Option<Bytes>, Failure> {
        let path = self.0.join(path);
        match fs::metadata(&path) {
            Ok(file) if file.len() > MAX_FILE_BYTES => {
                Err(Failure::Crashed(format!("it wrote {} bytes", file.len())))
            }
            Ok(file) if file.is_file() => Ok(Some(fs::read(path)?.into())),
            _ => Ok(None),
        }
    }

    pub fn rename(&self, path: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(path), self.prepare(to)?)
    }

    pub fn hard_link(&self, link: &str, file: &str) -> io::Result<()> {
        fs::hard_link(self.0.join(file), self.prepare(link)?)
    }

    pub fn is_symlink(&self, path: &str) -> bool {
        self.0.join(path).is_symlink()
    }

    /// The path of everything in it but folders.
    pub fn paths(&self) -> Vec<String> {
        let entries = walkdir::WalkDir::new(&self.0)
            .sort_by_file_name()
            .into_iter()
            .flatten();
        let mut paths = Vec::new();
        for entry in entries.filter(|entry| !entry.file_type().is_dir()) {
            let relative = entry.path().strip_prefix(&self.0).unwrap_or(entry.path());
            paths.push(
                relative
                    .to_string_lossy()
                    .replace(std::path::MAIN_SEPARATOR, "/"),
            );
        }
        paths
    }

    /// Empties it. The folder itself stays, since it may be a process's working folder.
    pub(super) fn clear(&self) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
        }
    }

    /// The full path of a file, whose folder exists from now on.
    fn prepare(&self, path: &str) -> io::Result<PathBuf> {
        let full = self.0.join(path);
        scratch::create_folder(full.parent().unwrap_or(Path::new(".")))?;
        Ok(full)
    }
}

#[cfg(unix)]
impl Folder {
    /// The link is relative, as those in a repository are.
    pub fn symlink(&self, link: &str, file: &str) -> Result<(), Failure> {
        let up_to_the_folder = "../".repeat(link.matches('/').count());
        Ok(std::os::unix::fs::symlink(
            up_to_the_folder + file,
            self.prepare(link)?,
        )?)
    }

    pub fn set_mode(&self, path: &str, bits: u32) -> Result<(), Failure> {
        use std::os::unix::fs::PermissionsExt;
        Ok(fs::set_permissions(
            self.0.join(path),
            fs::Permissions::from_mode(bits),
        )?)
    }

    pub fn mode(&self, path: &str) -> Option<u32> {
        use std::os::unix::fs::PermissionsExt;
        Some(fs::metadata(self.0.join(path)).ok()?.permissions().mode() & 0o777)
    }
}

#[cfg(not(unix))]
impl Folder {
    pub fn symlink(&self, _link: &str, _file: &str) -> Result<(), Failure> {
        Err(Failure::unsupported(
            "symbolic links are tested on Unix only",
        ))
    }

    pub fn set_mode(&self, _path: &str, _bits: u32) -> Result<(), Failure> {
        Err(Failure::unsupported("modes are tested on Unix only"))
    }

    pub fn mode(&self, _path: &str) -> Option<u32> {
        None
    }
}
