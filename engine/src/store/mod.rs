//! Where files live: in memory for trials, on disk for real use.

mod attributes;
mod disk;
mod memory;
mod replace;
mod writers;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use disk::DiskStore;
pub use memory::MemoryStore;
pub use replace::check_size_limit;

/// A file's bytes, shared between the store and the views that remember them.
pub type Bytes = Arc<Vec<u8>>;

/// What is at a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// Nothing.
    Absent,
    /// A regular file of this many bytes.
    File(u64),
    /// A folder.
    Folder,
    /// A device, pipe or socket.
    Special,
    /// Nothing, because the path passes through a file.
    BelowFile,
}

/// A path with its links followed.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Located {
    /// The one name of the file, however it was spelled.
    pub real: PathBuf,
    /// What is there.
    pub entry: Entry,
    /// Whether the path's last part is a symbolic link.
    pub is_link: bool,
    /// Whether it is a file that nobody has permission to write.
    pub is_read_only: bool,
    /// Whether it is a file that has other hard links.
    pub has_other_names: bool,
}

impl Located {
    /// A path that is not a link.
    pub fn new(real: PathBuf, entry: Entry) -> Self {
        Self {
            real,
            entry,
            is_link: false,
            is_read_only: false,
            has_other_names: false,
        }
    }
}

/// Why a store could not do what was asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The path leaves the root.
    #[error("it is outside the working folder")]
    Outside,
    /// Somebody else changed the file during the call.
    #[error("it changed during the call")]
    Changed,
    /// The file did not read back as written, and its old bytes were put back.
    #[error("it did not read back as written, so its old content was put back")]
    Mismatch,
    /// The call was cancelled before the file was changed.
    #[error("the call was cancelled")]
    Cancelled,
    /// A new file could not be given something that the old one has.
    #[error("its {0} could not be kept")]
    WouldLose(&'static str),
    /// The new bytes were stored, but the file held others when it was read back. It was left as it was found.
    #[error(
        "it was written, but something else changed it straight afterwards, and that was left alone"
    )]
    ChangedAfterWrite,
    /// The operating system refused.
    #[error("{}", .0.kind())]
    Io(#[from] io::Error),
}

/// A switch by which another thread stops a call before it changes a file.
#[derive(Debug, Clone, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// Stops the call, unless it has written already.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the call has been cancelled.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    fn check(&self) -> Result<(), StoreError> {
        if self.is_cancelled() {
            Err(StoreError::Cancelled)
        } else {
            Ok(())
        }
    }
}

/// A tree of files under one root.
pub trait Store {
    /// Finds what a path names.
    fn locate(&self, path: &str) -> Result<Located, StoreError>;

    /// The bytes of a file that was located.
    fn read(&self, real: &Path) -> Result<Bytes, StoreError>;

    /// The names in a folder that was located, sorted.
    fn list(&self, real: &Path) -> Vec<String>;

    /// Stores `new`, provided that the file still holds `old` where that is given. On any error but
    /// [`StoreError::ChangedAfterWrite`], nothing has been stored.
    fn write(
        &mut self,
        real: &Path,
        old: Option<&[u8]>,
        new: Bytes,
        sync: bool,
    ) -> Result<(), StoreError>;

    /// Stores `new` where there was no file, provided that there still is none.
    fn create(&mut self, real: &Path, new: Bytes, sync: bool) -> Result<(), StoreError> {
        self.write(real, None, new, sync)
    }

    /// Whether another program has the file open for writing, as far as the system tells.
    fn has_other_writer(&self, _real: &Path) -> bool {
        false
    }

    /// The folder that a leading `~` stands for, where a policy expands it.
    fn home(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    /// Waits until no other session is changing the file, and locks it until the value is dropped.
    fn lock(&self, _real: &Path) -> Result<Option<File>, StoreError> {
        Ok(None)
    }
}
