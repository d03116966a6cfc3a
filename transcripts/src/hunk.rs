//! Finds the hunk of an `apply_patch` call that its refusal quotes.

const NOT_FOUND: &str = "Failed to find expected lines in ";

pub(super) struct FailedHunk {
    /// As the patch spells it.
    pub(super) path: String,
    pub(super) old: Vec<String>,
    pub(super) new: Vec<String>,
}

impl FailedHunk {
    pub(super) fn of(patch: &str, reply: &str) -> Option<Self> {
        let (_, quoted) = reply.split_once(NOT_FOUND)?;
        let (path, lines) = quoted.split_once(":\n")?;
        hunks(patch).into_iter().find(|hunk| {
            path.ends_with(hunk.path.trim_start_matches("./"))
                && hunk.old.join("\n").trim_end() == lines.trim_end()
        })
    }
}

fn hunks(patch: &str) -> Vec<FailedHunk> {
    let mut hunks = Vec::new();
    let mut path = None;
    for line in patch.lines() {
        if let Some(header) = line.strip_prefix("*** ") {
            if header.starts_with("Move to:") || header == "End of File" {
                continue;
            }
            path = header.strip_prefix("Update File: ");
        }
        let Some(path) = path else { continue };
        if line.starts_with("*** ") || line.starts_with("@@") {
            hunks.push(FailedHunk {
                path: path.trim().into(),
                old: Vec::new(),
                new: Vec::new(),
            });
        } else if let Some(hunk) = hunks.last_mut() {
            let (mark, text) = line.split_at_checked(1).unwrap_or((" ", line));
            if mark != "+" {
                hunk.old.push(text.into());
            }
            if mark != "-" {
                hunk.new.push(text.into());
            }
        }
    }
    hunks.retain(|hunk| !hunk.old.is_empty());
    hunks
}
