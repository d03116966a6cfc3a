//! Finds a program that has a file open for writing. After a rename, it would write to a file that has no name.

use std::fs;
use std::path::Path;

/// Only Linux tells, and only of the processes that this user may look at.
pub(super) fn has_other_writer(real: &Path) -> bool {
    let own_id = std::process::id();
    entries(Path::new("/proc")).any(|process| {
        let id = process
            .file_name()
            .to_str()
            .and_then(|name| name.parse::<u32>().ok());
        id.is_some_and(|id| id != own_id) && writes_to(&process.path(), real)
    })
}

/// A link under `/proc/ID/fd` names an open file, and has the permissions with which that was opened.
fn writes_to(process: &Path, real: &Path) -> bool {
    entries(&process.join("fd")).any(|link| {
        fs::read_link(link.path()).is_ok_and(|file| file == real)
            && link
                .metadata()
                .is_ok_and(|link| !link.permissions().readonly())
    })
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}
