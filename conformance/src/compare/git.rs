//! Asks git for the changes that commits made to files.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex::{Match, Regex};

const MAX_COMMITS: &str = "--max-count=20000";

static HUNK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?m)^@@ -(?<old>\d+)(?:,(?<old_count>\d+))? \+(?<new>\d+)(?:,(?<new_count>\d+))? @@",
    )
    .expect("the pattern is valid")
});

/// One commit's change to one file.
pub(super) struct Revision {
    /// Where git is run.
    pub(super) folder: PathBuf,
    pub(super) file_name: String,
    pub(super) old_blob: String,
    pub(super) new_blob: String,
}

/// The indexes of some old lines, and of the new lines that took their place.
pub(super) struct Hunk {
    pub(super) old: Range<usize>,
    pub(super) new: Range<usize>,
}

/// The changes to the regular files at or under `path`, newest first.
pub(super) fn revisions(path: &Path) -> Result<Vec<Revision>> {
    let real = path
        .canonicalize()
        .with_context(|| format!("cannot read {}", path.display()))?;
    let mut folder = real.clone();
    let mut pathspec = ".".into();
    if !real.is_dir() {
        folder.pop();
        pathspec = real.file_name().unwrap_or_default().to_string_lossy();
    }
    let arguments = [
        "log",
        MAX_COMMITS,
        "--no-merges",
        "--no-renames",
        "--no-show-signature",
        "--diff-filter=M",
        "--raw",
        "--no-abbrev",
        "--format=",
        "--",
        &pathspec,
    ];
    let log = git(&folder, &arguments)?;
    let mut revisions = Vec::new();
    for line in String::from_utf8_lossy(&log).lines() {
        let Some((fields, file_name)) = line.split_once('\t') else {
            continue;
        };
        let fields: Vec<_> = fields.split(' ').collect();
        if let [_old_mode, "100644" | "100755", old_blob, new_blob, _status] = fields[..] {
            revisions.push(Revision {
                folder: folder.clone(),
                file_name: file_name.into(),
                old_blob: old_blob.into(),
                new_blob: new_blob.into(),
            });
        }
    }
    Ok(revisions)
}

impl Revision {
    pub(super) fn contents(&self, blob: &str) -> Result<Vec<u8>> {
        git(&self.folder, &["cat-file", "blob", blob])
    }

    pub(super) fn hunks(&self) -> Result<Vec<Hunk>> {
        let arguments = [
            "diff",
            "--histogram",
            "--no-ext-diff",
            "--no-textconv",
            "--no-color",
            "--text",
            "--ignore-cr-at-eol",
            "--indent-heuristic",
            "--inter-hunk-context=0",
            "-U0",
            &self.old_blob,
            &self.new_blob,
        ];
        let diff = git(&self.folder, &arguments)?;
        let mut hunks = Vec::new();
        for header in HUNK.captures_iter(&String::from_utf8_lossy(&diff)) {
            hunks.push(Hunk {
                old: indexes(header.name("old"), header.name("old_count")),
                new: indexes(header.name("new"), header.name("new_count")),
            });
        }
        Ok(hunks)
    }
}

/// One side of a hunk's header. Git leaves out a count of 1, and names an empty side by the line above it.
fn indexes(number: Option<Match>, count: Option<Match>) -> Range<usize> {
    let parse = |digits: Option<Match>| digits?.as_str().parse::<usize>().ok();
    let number = parse(number).unwrap_or(1);
    let count = parse(count).unwrap_or(1);
    let start = if count == 0 {
        number
    } else {
        number.saturating_sub(1)
    };
    start..start + count
}

fn git(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let output = Command::new("git")
        .arg("-C")
        .arg(folder)
        .arg("--literal-pathspecs")
        .args(arguments)
        .output()
        .context("cannot run git")?;
    ensure!(
        output.status.success(),
        "git cannot read {}: {}",
        folder.display(),
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(output.stdout)
}
