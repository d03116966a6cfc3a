//! Asks git for the changes that commits made to files. It uses only plumbing commands, which no user's settings change.

use std::io::{Seek, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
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
    commit: String,
    /// From that folder.
    pub(super) file_name: String,
    pub(super) old_blob: String,
    pub(super) new_blob: String,
}

/// The indexes of some old lines, and of the new lines that took their place.
pub(super) struct Hunk {
    pub(super) old: Range<usize>,
    pub(super) new: Range<usize>,
}

/// The history of the regular files at or under one path.
pub(super) struct Log {
    /// Newest first.
    pub(super) revisions: Vec<Revision>,
    /// The clone lacks the older commits.
    pub(super) is_shallow: bool,
}

pub(super) fn log(path: &Path) -> Result<Log> {
    let real = path
        .canonicalize()
        .with_context(|| format!("cannot read {}", path.display()))?;
    let mut folder = real.clone();
    let mut pathspec = ".".into();
    if !real.is_dir() {
        folder.pop();
        pathspec = real.file_name().unwrap_or_default().to_string_lossy();
    }
    let is_shallow = git(
        &folder,
        &["rev-parse", "--is-shallow-repository"],
        Stdio::null(),
    )?;
    let arguments = [
        "rev-list",
        MAX_COMMITS,
        "--no-merges",
        "HEAD",
        "--",
        &pathspec,
    ];
    let mut commits = tempfile::tempfile()?;
    commits.write_all(&git(&folder, &arguments, Stdio::null())?)?;
    commits.rewind()?;
    let arguments = [
        "diff-tree",
        "--stdin",
        "-r",
        "-z",
        "--relative",
        "--diff-filter=M",
        "--",
        &pathspec,
    ];
    let changes = git(&folder, &arguments, commits.into())?;

    // A commit's id is followed by two fields for each file: its modes and blobs, and its name.
    let changes = String::from_utf8_lossy(&changes);
    let mut fields = changes.split('\0');
    let mut commit = "";
    let mut revisions = Vec::new();
    while let Some(field) = fields.next() {
        let words: Vec<_> = field.split(' ').collect();
        let [_old_mode, mode, old_blob, new_blob, _status] = words[..] else {
            commit = field;
            continue;
        };
        if let (Some(file_name), "100644" | "100755") = (fields.next(), mode) {
            revisions.push(Revision {
                folder: folder.clone(),
                commit: commit.into(),
                file_name: file_name.into(),
                old_blob: old_blob.into(),
                new_blob: new_blob.into(),
            });
        }
    }
    Ok(Log {
        revisions,
        is_shallow: is_shallow.starts_with(b"true"),
    })
}

impl Revision {
    pub(super) fn contents(&self, blob: &str) -> Result<Vec<u8>> {
        git(&self.folder, &["cat-file", "blob", blob], Stdio::null())
    }

    pub(super) fn hunks(&self) -> Result<Vec<Hunk>> {
        let arguments = [
            "diff-tree",
            "--histogram",
            "--text",
            "--ignore-cr-at-eol",
            "--indent-heuristic",
            "-U0",
            &self.commit,
            "--",
            &self.file_name,
        ];
        let diff = git(&self.folder, &arguments, Stdio::null())?;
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

fn git(folder: &Path, arguments: &[&str], input: Stdio) -> Result<Vec<u8>> {
    let mut command = Command::new("git");
    // `GIT_DIFF_OPTS` overrides `-U0`, and `GIT_DIR` the folder. The configuration stays, since it says which
    // repositories are safe to read.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("GIT_") && !text.starts_with("GIT_CONFIG") && text != "GIT_EXEC_PATH" {
            command.env_remove(name);
        }
    }
    let output = command
        .arg("-C")
        .arg(folder)
        .args(["--literal-pathspecs", "--no-replace-objects"])
        .args(arguments)
        .stdin(input)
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
