//! The patch language of oh-my-pi: a header `[PATH#TAG]`, and hunks such as `PUT 2.=4:` with `+` rows.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::sent_edit::{Op, SentEdit};

const PATCH_KEYS: [&str; 4] = ["input", "patch", "patchText", "diff"];

static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^\[(?<path>[^#\r\n]+?)(?:#(?<tag>\w*))?\]\r?$").expect("the pattern is valid")
});
/// The files of Codex's `apply_patch`, and where oh-my-pi moves one.
static OTHER_PATH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(?:\*\*\* (?:\w+ File|Move to):|MV) (?<path>.+?)\r?$")
        .expect("the pattern is valid")
});
/// Older versions say `SWAP`, `DEL`, `INS.PRE` and `INS.POST`.
static HUNK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^(?<verb>PUT|CUT|SWAP|DEL|INS\.PRE|INS\.POST) (?<side>[<>])?(?<start>[0-9]+|\$)(?:\.=(?<end>[0-9]+))?:?\s*$",
    )
    .expect("the pattern is valid")
});

/// The text of a call that is a patch, in any language.
pub fn patch_text(arguments: &Value) -> Option<&str> {
    if arguments.get("edits").is_some() {
        return None;
    }
    PATCH_KEYS.iter().find_map(|key| arguments[key].as_str())
}

pub fn paths_in_patch(patch: &str) -> Vec<String> {
    let found = HEADER
        .captures_iter(patch)
        .chain(OTHER_PATH.captures_iter(patch));
    found.map(|each| each["path"].to_owned()).collect()
}

pub(super) fn tag(patch: &str) -> Option<&str> {
    Some(HEADER.captures(patch)?.name("tag")?.as_str())
}

/// None if the patch is not of one file, or has what only the tool can work out: a block, a register or a paste.
pub(super) fn edits(patch: &str) -> Option<Vec<SentEdit>> {
    if paths_in_patch(patch).len() > 1 {
        return None;
    }
    let mut edits: Vec<SentEdit> = Vec::new();
    for line in patch.lines() {
        if let Some(text) = line.strip_prefix('+') {
            let lines = edits.last_mut()?.lines.get_or_insert_default();
            lines.push(text.into());
        } else if !is_frame(line) {
            edits.push(hunk(line)?);
        }
    }
    Some(edits)
}

fn is_frame(line: &str) -> bool {
    ["", "*** Begin Patch", "*** End Patch"].contains(&line.trim()) || HEADER.is_match(line)
}

fn hunk(line: &str) -> Option<SentEdit> {
    let found = HUNK.captures(line)?;
    let part = |name| found.name(name).map(|part| part.as_str());
    let op = match (&found["verb"], part("side")) {
        ("INS.POST", _) | (_, Some(">")) => Op::After,
        ("INS.PRE", _) | (_, Some("<")) => Op::Before,
        _ => Op::Replace,
    };
    let deletes = matches!(&found["verb"], "CUT" | "DEL");
    let pastes = !deletes && op != Op::Replace && !line.trim_end().ends_with(':');
    if pastes {
        return None;
    }
    Some(SentEdit {
        op,
        start: part("start")
            .filter(|&start| start != "$")
            .map(String::from),
        end: part("end").map(String::from),
        search: None,
        text: None,
        lines: deletes.then(Vec::new),
    })
}
