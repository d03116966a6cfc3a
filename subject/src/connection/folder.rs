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
#[cfg(unix)]
const ATTRIBUTE: &str = "user.hashlab";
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

    pub fn time_of(&self, path: &str) -> io::Result<SystemTime> {
        fs::metadata(self.0.join(path))?.modified()
    }

    pub fn set_time(&self, path: &str, time: SystemTime) -> io::Result<()> {
        File::open(self.0.join(path))?.set_modified(time)
    }

    /// Puts a copy of a file in its place, with the same mode and a later time.
    pub fn replace_by_a_copy(&self, path: &str) -> io::Result<()> {
        let later = self.time_of(path)? + TIME_BETWEEN_CHANGES;
        let copy = format!("{path}.copy");
        fs::copy(self.0.join(path), self.0.join(&copy))?;
        self.set_time(&copy, later)?;
        self.rename(&copy, path)
    }

    pub fn make_folder(&self, path: &str) -> io::Result<()> {
        scratch::create_folder(&self.0.join(path))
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

    pub fn set_attribute(&self, path: &str) -> Result<(), Failure> {
        xattr::set(self.0.join(path), ATTRIBUTE, b"kept")
            .map_err(|_| Failure::unsupported("this file system has no extended attributes"))
    }

    pub fn has_attribute(&self, path: &str) -> bool {
        xattr::get(self.0.join(path), ATTRIBUTE).is_ok_and(|value| value.is_some())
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

    pub fn set_attribute(&self, _path: &str) -> Result<(), Failure> {
        Err(Failure::unsupported(
            "extended attributes are tested on Unix only",
        ))
    }

    pub fn has_attribute(&self, _path: &str) -> bool {
        false
    }

    pub fn mode(&self, _path: &str) -> Option<u32> {
        None
    }
}
