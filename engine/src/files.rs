//! Applies a policy's rules about paths and about what counts as text.

use std::fs::File;
use std::path::PathBuf;

use bstr::ByteSlice;

use crate::policy::{InvalidUtf8, Nul, Policy};
use crate::refusal::{Kind, Problem};
use crate::reply::{Notes, Warning};
use crate::store::{Bytes, Entry, Located, Store, StoreError};
use crate::text::excerpt;

const NUL_HEAD_BYTES: usize = 4096;
const MOST_ENTRIES_LISTED: usize = 50;
const BINARY_SIGNATURES: [&[u8]; 4] = [b"%PDF-1.", b"PK\x03\x04", b"\x7fELF", b"\x1f\x8b\x08"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Read,
    Edit,
    Write,
}

/// One tool's use of one path.
pub(crate) struct Access<'a> {
    pub(crate) policy: &'a Policy,
    /// The path as spelled.
    pub(crate) path: &'a str,
    pub(crate) purpose: Purpose,
}

/// A file as it was found. Unless it was opened only to be read, other sessions wait until this is dropped.
pub(crate) struct Opened {
    pub(crate) real: PathBuf,
    /// The bytes in the store, if the file exists.
    pub(crate) stored: Option<Bytes>,
    _lock: Option<File>,
}

impl Access<'_> {
    pub(crate) fn open(&self, store: &impl Store) -> Result<Opened, Problem> {
        self.open_located(store, self.locate(store)?)
    }

    pub(crate) fn locate(&self, store: &impl Store) -> Result<Located, Problem> {
        let files = &self.policy.files;
        let will_write = self.purpose != Purpose::Read;
        if will_write
            && !files.parent_segments
            && self.path.split(['/', '\\']).any(|segment| segment == "..")
        {
            return Err(self.problem(Kind::UnsafePath, "has a `..` segment"));
        }
        if self.path.is_empty()
            && let Some(kind) = files.empty_path
        {
            return Err(Problem {
                kind,
                ..Problem::file_not_found(self.path)
            });
        }
        let located = if files.expand_home
            && let Some(rest) = self.path.strip_prefix("~/")
            && let Some(home) = store.home()
        {
            store.locate(&home.join(rest).to_string_lossy())
        } else {
            store.locate(self.path)
        };
        let located = located.map_err(|error| self.store_problem(error))?;
        if will_write && located.is_link && !files.follow_symlinks {
            return Err(self.problem(Kind::UnsafePath, "is a symbolic link"));
        }
        if will_write && located.is_read_only && !files.write_read_only {
            return Err(self.problem(Kind::IoError, "is read-only"));
        }
        if will_write && located.has_other_names && !files.write_shared {
            let reason = "has other hard links, which may lie outside the working folder. Replace it by a copy first";
            return Err(self.problem(Kind::UnsafePath, reason));
        }
        if located.entry == Entry::BelowFile {
            let kind = match self.purpose {
                Purpose::Read => files.read_below_file,
                Purpose::Edit => files.edit_below_file,
                Purpose::Write => files.write_below_file,
            };
            return Err(self.problem(kind, "passes through a file"));
        }
        Ok(located)
    }

    pub(crate) fn open_located(
        &self,
        store: &impl Store,
        located: Located,
    ) -> Result<Opened, Problem> {
        let Located { real, entry, .. } = located;
        let is_read = self.purpose == Purpose::Read;
        let limits = &self.policy.limits;
        let limit = if is_read {
            limits.read_file_bytes
        } else {
            limits.edit_file_bytes
        };
        match entry {
            Entry::Absent | Entry::BelowFile => Ok(Opened {
                real,
                stored: None,
                _lock: None,
            }),
            Entry::Special => Err(self.problem(Kind::NotText, "is not a regular file")),
            Entry::Folder if is_read => {
                let mut names = store.list(&real);
                names.truncate(MOST_ENTRIES_LISTED);
                let reason = format!("is a folder. It holds: {}", names.join(", "));
                Err(self.problem(self.policy.files.folder, &reason))
            }
            Entry::Folder => Err(self.problem(self.policy.files.folder, "is a folder")),
            Entry::File(size) if size > limit => Err(self.problem(
                Kind::TooLarge,
                &format!("has {size} bytes, and the limit is {limit}"),
            )),
            Entry::File(_) => {
                let to_problem = |error| self.store_problem(error);
                let lock = if is_read {
                    None
                } else {
                    store.lock(&real).map_err(to_problem)?
                };
                let stored = store.read(&real).map_err(to_problem)?;
                Ok(Opened {
                    real,
                    stored: Some(stored),
                    _lock: lock,
                })
            }
        }
    }

    /// Stores `new` in place of what the file held when it was opened.
    pub(crate) fn commit(
        &self,
        store: &mut impl Store,
        opened: &Opened,
        new: &Bytes,
        notes: &mut Notes,
    ) -> Result<(), Problem> {
        let files = &self.policy.files;
        if !files.write_shared && opened.stored.is_some() && store.has_other_writer(&opened.real) {
            let reason = "is open for writing in another program, whose later writes would be lost";
            return Err(self.problem(Kind::IoError, reason));
        }
        let sync = files.sync;
        let written = match &opened.stored {
            Some(old) => store.write(&opened.real, Some(old), new.clone(), sync),
            None => store.create(&opened.real, new.clone(), sync),
        };
        // A refusal would say that nothing was written, and invite the caller to make its change a second time.
        if let Err(StoreError::ChangedAfterWrite) = written {
            let message = "This was written, but something else changed the file straight afterwards. That was left \
                           alone. Read the file to see whether your change is still there.";
            notes.warn_first(Warning::coded("changed-after-write", message.into()));
            return Ok(());
        }
        written.map_err(|error| self.store_problem(error))
    }

    /// The bytes to work on, or why the file is not text.
    pub(crate) fn text_of(&self, stored: &Bytes) -> Result<Bytes, Problem> {
        let files = &self.policy.files;
        let not_text = |reason| Err(self.problem(Kind::NotText, &format!("is not text: {reason}")));
        if files.images && is_binary_format(stored) {
            return not_text("it is in a binary format");
        }
        let nul = if self.purpose == Purpose::Read {
            files.read_nul
        } else {
            files.edit_nul
        };
        let searched = match nul {
            Nul::Allow => 0,
            Nul::Head => NUL_HEAD_BYTES.min(stored.len()),
            Nul::Anywhere => stored.len(),
        };
        if memchr::memchr(0, &stored[..searched]).is_some() {
            return not_text("it has a NUL byte, as binary and UTF-16 files do");
        }
        match files.invalid_utf8 {
            InvalidUtf8::Keep => Ok(stored.clone()),
            InvalidUtf8::Replace | InvalidUtf8::Refuse if stored.is_utf8() => Ok(stored.clone()),
            InvalidUtf8::Replace => Ok(Bytes::new(
                String::from_utf8_lossy(stored).into_owned().into_bytes(),
            )),
            InvalidUtf8::Refuse => not_text("it is not valid UTF-8"),
        }
    }

    fn problem(&self, kind: Kind, reason: &str) -> Problem {
        Problem::new(kind, format!("{} {reason}.", excerpt(self.path)))
    }

    fn store_problem(&self, error: StoreError) -> Problem {
        let kind = match error {
            StoreError::Outside => Kind::UnsafePath,
            StoreError::Changed => Kind::StaleFile,
            StoreError::Mismatch | StoreError::ChangedAfterWrite => Kind::WriteVerify,
            StoreError::Io(_) | StoreError::Cancelled | StoreError::WouldLose(_) => Kind::IoError,
        };
        Problem::new(kind, format!("Cannot use {}: {error}.", excerpt(self.path)))
    }
}

fn is_binary_format(bytes: &[u8]) -> bool {
    image_type(bytes).is_some()
        || BINARY_SIGNATURES
            .iter()
            .any(|signature| bytes.starts_with(signature))
}

pub(crate) fn image_type(bytes: &[u8]) -> Option<&'static str> {
    if bytes.starts_with(b"\xff\xd8\xff") {
        Some("image/jpeg")
    } else if bytes.starts_with(b"\x89PNG") {
        Some("image/png")
    } else if bytes.starts_with(b"GIF87a") || bytes.starts_with(b"GIF89a") {
        Some("image/gif")
    } else if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP") {
        // The four bytes between are the file's length.
        Some("image/webp")
    } else {
        None
    }
}
