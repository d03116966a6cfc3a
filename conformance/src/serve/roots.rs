//! The folder to serve, for a server that a host has started in `/`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use hashlab_engine::DiskStore;
use percent_encoding::percent_decode_str;
use rmcp::{Peer, RoleServer};

/// A client that offers roots and then does not answer must not hold up every call.
const PATIENCE: Duration = Duration::from_secs(5);

/// A store on the first of the client's roots that is a folder on this machine, other than `/`.
#[expect(
    deprecated,
    reason = "hosts that start a server in `/` still offer roots"
)]
pub(super) async fn clients_store(client: &Peer<RoleServer>) -> Option<DiskStore> {
    client.peer_info()?.capabilities.roots.as_ref()?;
    let listed = tokio::time::timeout(PATIENCE, client.list_roots())
        .await
        .ok()?
        .ok()?;
    let mut paths = listed.roots.iter().filter_map(|root| local_path(&root.uri));
    DiskStore::new(&paths.find(|path| path.is_dir() && !is_the_whole_disk(path))?).ok()
}

pub(super) fn is_the_whole_disk(folder: &Path) -> bool {
    folder
        .canonicalize()
        .is_ok_and(|real| real.parent().is_none())
}

fn local_path(uri: &str) -> Option<PathBuf> {
    let host_and_path = uri.strip_prefix("file://")?;
    let path = host_and_path
        .strip_prefix("localhost")
        .unwrap_or(host_and_path);
    if !path.starts_with('/') {
        return None;
    }
    Some(percent_decode_str(path).decode_utf8().ok()?.as_ref().into())
}
