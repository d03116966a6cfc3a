//! What a file has beside its bytes: an owner, a mode, an access list and extended attributes.

use std::fs::{File, Metadata};

use super::StoreError;

#[cfg(unix)]
pub(super) fn has_other_names(file: &Metadata) -> bool {
    file.is_file() && std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
pub(super) fn has_other_names(_: &Metadata) -> bool {
    false
}

/// Gives `new` all that `old` has. The mode comes last, since the other steps can change it.
pub(super) fn copy(old: &File, new: &File) -> Result<(), StoreError> {
    let metadata = old.metadata()?;
    #[cfg(unix)]
    {
        copy_owner(&metadata, new).map_err(|_| StoreError::WouldLose("owner or group"))?;
        copy_extended(old, new)
            .map_err(|_| StoreError::WouldLose("access list or extended attributes"))?;
    }
    Ok(new.set_permissions(metadata.permissions())?)
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, new: &File) -> std::io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let own = new.metadata()?;
    if (own.uid(), own.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(new, Some(old.uid()), Some(old.gid()))
}

/// On Linux, an access list is one of these.
#[cfg(unix)]
fn copy_extended(old: &File, new: &File) -> std::io::Result<()> {
    use xattr::FileExt;
    /// These vouch for the old bytes, and any write drops or renews them.
    const OF_THE_BYTES: [&str; 3] = ["security.capability", "security.ima", "security.evm"];
    const ACCESS_LIST: &str = "system.posix_acl_access";

    let names: Vec<_> = match old.list_xattr() {
        Err(error) if error.kind() == std::io::ErrorKind::Unsupported => return Ok(()),
        listed => listed?.collect(),
    };
    // A new file inherits its folder's default list, which the old one may not have.
    if new.list_xattr()?.any(|name| name == ACCESS_LIST) {
        new.remove_xattr(ACCESS_LIST)?;
    }
    for name in names {
        if let Some(value) = old.get_xattr(&name)?
            && !OF_THE_BYTES.iter().any(|skipped| name == *skipped)
            && new.get_xattr(&name)?.as_ref() != Some(&value)
        {
            new.set_xattr(&name, &value)?;
        }
    }
    Ok(())
}
