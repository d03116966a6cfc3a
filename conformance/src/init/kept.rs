//! Keeps what was learnt of a program, so that the next run need not study it again.

use std::path::PathBuf;

use hashlab_subject::call::ToolInfo;
use hashlab_subject::manifest::Manifest;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_128;

use super::draft::Draft;
use crate::user_files::cache_folder;

/// It lacks the keys that start the program, since those may hold secrets.
#[derive(Serialize, Deserialize)]
struct Kept {
    /// A digest of the program's tools, with their schemas and descriptions.
    tools: String,
    learnt: Value,
    notes: Vec<String>,
    calls: String,
}

fn digest(value: &Value) -> String {
    format!("{:032x}", xxh3_128(value.to_string().as_bytes()))
}

fn digest_of(tools: &[ToolInfo]) -> String {
    let each = tools
        .iter()
        .map(|tool| json!([tool.name, tool.description, tool.schema]));
    digest(&each.collect())
}

/// Each command has its own file.
fn path_of(host: &Manifest) -> Option<PathBuf> {
    let key = json!([
        env!("CARGO_PKG_VERSION"),
        host.transport,
        host.command,
        host.pass_env,
        host.home_files
    ]);
    Some(cache_folder()?.join("drafts").join(digest(&key)))
}

/// Adds what was kept to a draft that has only its host's keys. None if nothing was, or the tools have changed.
pub(super) fn recall(host: &Manifest, tools: &[ToolInfo], mut draft: Draft) -> Option<Draft> {
    let kept: Kept = serde_json::from_slice(&std::fs::read(path_of(host)?).ok()?).ok()?;
    if kept.tools != digest_of(tools) {
        return None;
    }
    for (key, value) in kept.learnt.as_object()? {
        draft.tree[key] = value.clone();
    }
    (draft.notes, draft.calls) = (kept.notes, kept.calls);
    Some(draft)
}

/// If it cannot be kept, the next run only takes longer.
pub(super) fn keep(host: &Manifest, tools: &[ToolInfo], draft: &Draft) -> Option<()> {
    let path = path_of(host)?;
    if !draft.gaps.is_empty() {
        return std::fs::remove_file(path).ok();
    }
    let mut learnt = draft.tree.as_object()?.clone();
    let of_the_host = Draft::of_host(host).tree;
    learnt.retain(|key, _| key != "name" && of_the_host.get(key).is_none());
    let kept = Kept {
        tools: digest_of(tools),
        learnt: learnt.into(),
        notes: draft.notes.clone(),
        calls: draft.calls.clone(),
    };
    std::fs::create_dir_all(path.parent()?).ok()?;
    let file = tempfile::NamedTempFile::new_in(path.parent()?).ok()?;
    serde_json::to_writer(&file, &kept).ok()?;
    file.persist(path).ok().map(drop)
}
