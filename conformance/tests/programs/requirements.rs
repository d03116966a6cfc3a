//! One planted fault gives few causes, and the right one leads.

use std::collections::HashSet;
use std::sync::LazyLock;

use hashlab::Verdict;
use serde_json::{Value, json};

use crate::common::Folder;
use crate::this;

/// The faults of `proxy` and of `reported`, each with the requirement that it breaks.
pub const LEADS: [(&str, &str, &str); 31] = [
    ("proxy", "trims-payload", "new-spacing"),
    ("proxy", "expands-tabs", "new-spacing"),
    ("proxy", "expands-dollar", "new-text"),
    ("proxy", "unescapes", "new-text"),
    ("proxy", "drops-astral", "unicode-text"),
    ("proxy", "adds-final-newline", "final-newline"),
    ("proxy", "squeezes-blank-lines", "blank-lines"),
    ("proxy", "trims-file", "other-lines"),
    ("proxy", "skips-same-size", "true-success"),
    ("proxy", "caps-long-files", "any-file"),
    ("proxy", "ignores-hash", "stale-line"),
    ("proxy", "refuses-deletions", "sound-calls"),
    ("proxy", "hides-refusals", "true-success"),
    ("proxy", "mangles-read", "true-rows"),
    ("reported", "changes-mode", "file-mode"),
    ("reported", "replaces-link", "links"),
    ("reported", "writes-read-only", "read-only"),
    ("reported", "leaves-backup", "stray-files"),
    ("reported", "loses-edit-in-flight", "calls-in-flight"),
    ("reported", "clients-share-state", "earlier-reads"),
    ("reported", "miscounts-reply-rows", "true-rows"),
    ("reported", "forgets-earlier-page", "earlier-reads"),
    // Each case has a folder of its own, so this shows first as what one case leaves for the next.
    ("reported", "caches-by-base-name", "long-sessions"),
    ("reported", "caches-by-size", "true-rows"),
    ("reported", "decodes-by-block", "unicode-text"),
    ("reported", "strips-at-sign", "literal-paths"),
    ("reported", "strips-what-looks-pasted", "lookalike-text"),
    ("reported", "writes-empty-content", "missing-content"),
    ("reported", "drops-echo-in-batch", "repeated-lines"),
    ("reported", "strips-indents-in-read", "true-rows"),
    ("reported", "cuts-rows-silently", "true-rows"),
];

fn results(program: &str, fault: &str) -> Value {
    let profile = if program == "proxy" { "hex" } else { "letter" };
    let folder = Folder::new();
    let manifest = json!({"like": profile, "command": [this(), program, fault]});
    folder.put("tool.yaml", manifest.to_string());
    let output = folder.run("check tool.yaml --format json");
    assert!(output.code < 2, "{}", output.err);
    output.json()
}

fn rank(record: &Value) -> Option<u8> {
    serde_json::from_value::<Verdict>(record["verdict"].clone())
        .unwrap()
        .rank()
}

/// The profiles behind the proxies have faults of their own, so only the causes with a case that has got worse count.
pub fn a_fault_breaks_few(program: &str, fault: &str, leading: &str) {
    static PROXY: LazyLock<Value> = LazyLock::new(|| results("proxy", "none"));
    static REPORTED: LazyLock<Value> = LazyLock::new(|| results("reported", "none"));
    let faithful = if program == "proxy" {
        &*PROXY
    } else {
        &*REPORTED
    };
    let faulty = results(program, fault);

    let [before, after] = [faithful, &faulty].map(|each| each["records"].as_array().unwrap());
    let pairs = before.iter().zip(after);
    let worse =
        pairs.filter(|(before, after)| rank(before).is_some() && rank(after) > rank(before));
    let worse: HashSet<_> = worse.map(|(record, _)| &record["case"]).collect();
    let causes = faulty["causes"].as_array().unwrap().iter();
    let new: Vec<_> = causes
        .filter(|cause| {
            cause["cases"]
                .as_array()
                .unwrap()
                .iter()
                .any(|case| worse.contains(case))
        })
        .collect();
    let summary: Vec<_> = new
        .iter()
        .map(|cause| {
            format!(
                "{} {} {}",
                cause["requirement"], cause["name"], cause["cases"][0]
            )
        })
        .collect();
    // A fault that lets more edits through also gives the profile's own causes more cases.
    let own_causes = faithful["causes"].as_array().unwrap();
    let is_own = |cause: &Value| own_causes.iter().any(|own| own["name"] == cause["name"]);
    let added = new.iter().skip(1).filter(|cause| !is_own(cause)).count();
    assert!(
        added <= 1
            && new
                .first()
                .is_some_and(|first| first["requirement"] == leading),
        "{summary:#?}"
    );
}

pub fn what_one_case_leaves_is_not_blamed_on_the_plainest_edit() {
    let check = "check --like letter --shard 1/8 --jobs 1 --format json";
    let command = format!("{check} -- '{}' reported never-reads-again", this());
    let results = Folder::new().run(&command).exits(1).json();
    let causes = results["causes"].as_array().unwrap();
    let has = |key: &str, value: &str| causes.iter().any(|cause| cause[key] == value);
    assert!(has("requirement", "long-sessions") && !has("name", "wrong-line/edit"));
}
