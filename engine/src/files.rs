//! Applies a policy's rules about paths and about what counts as text.

use std::fs::File;
use std::path::PathBuf;

use bstr::ByteSlice;

use crate::policy::{InvalidUtf8, Nul};
use crate::refusal::excerpt;
use crate::{Bytes, Entry, Kind, Located, Policy, Problem, Store, StoreError};

const NUL_HEAD_BYTES: usize = 4096;
const MOST_ENTRIES_LISTED: usize = 50;
const BINARY_SIGNATURES: [&[u8]; 4] = [b"%PDF-1.", b"PK\x03\x04", b"\x7fELF", b"\x1f\x8b\x08"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Read,
    Edit,
    Write,
}

/// A file that may be changed while this is held.
pub(crate) struct Opened {
    pub(crate) real: PathBuf,
    /// The bytes in the store, if the file exists.
    pub(crate) stored: Option<Bytes>,
    _place_in_queue: Option<File>,
}

pub(crate) fn locate(
    store: &impl Store,
    policy: &Policy,
    path: &str,
    purpose: Purpose,
) -> Result<Located, Problem> {
    let files = &policy.files;
    let refuse =
        |kind, reason: &str| Err(Problem::new(kind, format!("{} {reason}.", excerpt(path))));
    if purpose != Purpose::Read
        && !files.parent_segments
        && path.split(['/', '\\']).any(|segment| segment == "..")
    {
        return refuse(Kind::UnsafePath, "has a `..` segment");
    }
    if path.is_empty() && files.folder == Kind::IoError {
        return Err(not_found(path));
    }
    let in_home = path.strip_prefix("~/").filter(|_| files.expand_home);
    let expanded = in_home.and_then(|rest| {
        Some(
            std::env::home_dir()?
                .join(rest)
                .to_string_lossy()
                .into_owned(),
        )
    });
    let located = store
        .locate(expanded.as_deref().unwrap_or(path))
        .map_err(|error| store_problem(path, error))?;
    if purpose != Purpose::Read && located.is_link && !files.follow_symlinks {
        return refuse(Kind::UnsafePath, "is a symbolic link");
    }
    let below_file = match purpose {
        Purpose::Read => files.read_below_file,
        Purpose::Edit => files.edit_below_file,
        Purpose::Write => files.write_below_file,
    };
    if located.entry == Entry::BelowFile {
        refuse(below_file, "passes through a file")
    } else {
        Ok(located)
    }
}

pub(crate) fn open(
    store: &impl Store,
    policy: &Policy,
    path: &str,
    at: Located,
    purpose: Purpose,
) -> Result<Opened, Problem> {
    let refuse =
        |kind, reason: String| Err(Problem::new(kind, format!("{} {reason}.", excerpt(path))));
    let limit = if purpose == Purpose::Read {
        policy.limits.read_file_bytes
    } else {
        policy.limits.edit_file_bytes
    };
    match at.entry {
        Entry::Absent | Entry::BelowFile => Ok(Opened {
            real: at.real,
            stored: None,
            _place_in_queue: None,
        }),
        Entry::Special => refuse(Kind::NotText, "is not a regular file".into()),
        Entry::Folder if purpose == Purpose::Read => {
            let mut names = store.list(&at.real);
            names.truncate(MOST_ENTRIES_LISTED);
            refuse(
                policy.files.folder,
                format!("is a folder. It holds: {}", names.join(", ")),
            )
        }
        Entry::Folder => refuse(policy.files.folder, "is a folder".into()),
        Entry::File(size) if size > limit => refuse(
            Kind::TooLarge,
            format!("has {size} bytes, and the limit is {limit}"),
        ),
        Entry::File(_) => {
            let queued = if purpose == Purpose::Read {
                Ok(None)
            } else {
                store.lock(&at.real)
            };
            let opened = queued.and_then(|place| {
                Ok(Opened {
                    stored: Some(store.read(&at.real)?),
                    real: at.real,
                    _place_in_queue: place,
                })
            });
            opened.map_err(|error| store_problem(path, error))
        }
    }
}

/// The bytes to work on, or why the file is not text.
pub(crate) fn as_text(
    policy: &Policy,
    path: &str,
    bytes: &Bytes,
    purpose: Purpose,
) -> Result<Bytes, Problem> {
    let files = &policy.files;
    let refuse = |reason| {
        Err(Problem::new(
            Kind::NotText,
            format!("{} is not text: {reason}.", excerpt(path)),
        ))
    };
    let searched = match if purpose == Purpose::Read {
        files.read_nul
    } else {
        files.edit_nul
    } {
        Nul::Allow => 0,
        Nul::Head => NUL_HEAD_BYTES.min(bytes.len()),
        Nul::Anywhere => bytes.len(),
    };
    if files.images
        && (image_type(bytes).is_some()
            || BINARY_SIGNATURES
                .iter()
                .any(|start| bytes.starts_with(start)))
    {
        return refuse("it is in a binary format");
    }
    if memchr::memchr(0, &bytes[..searched]).is_some() {
        return refuse("it has a NUL byte, as binary and UTF-16 files do");
    }
    match files.invalid_utf8 {
        InvalidUtf8::Replace if !bytes.is_utf8() => Ok(String::from_utf8_lossy(bytes)
            .into_owned()
            .into_bytes()
            .into()),
        InvalidUtf8::Refuse if !bytes.is_utf8() => refuse("it is not valid UTF-8"),
        _ => Ok(bytes.clone()),
    }
}

pub(crate) fn image_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("image/gif"),
        [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => Some("image/webp"),
        _ => None,
    }
}

pub(crate) fn not_found(path: &str) -> Problem {
    Problem::new(
        Kind::FileNotFound,
        format!("There is no file {}.", excerpt(path)),
    )
}

pub(crate) fn store_problem(path: &str, error: StoreError) -> Problem {
    let kind = match error {
        StoreError::Outside => Kind::UnsafePath,
        StoreError::Changed => Kind::StaleFile,
        StoreError::Mismatch => Kind::WriteVerify,
        StoreError::Io(_) => Kind::IoError,
    };
    Problem::new(kind, format!("Cannot use {}: {error}.", excerpt(path)))
}
