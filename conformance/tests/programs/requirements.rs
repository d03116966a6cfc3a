//! One planted fault breaks few musts, and the right one leads.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use hashlab::Verdict;
use hashlab::corpus::{Level, Requirement};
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

fn records(program: &str, fault: &str) -> Vec<Value> {
    let profile = if program == "proxy" { "hex" } else { "letter" };
    let folder = Folder::new();
    let manifest = json!({"like": profile, "command": [this(), program, fault]});
    folder.put("tool.yaml", manifest.to_string());
    let output = folder.run("check tool.yaml --format json");
    assert!(output.code < 2, "{}", output.err);
    output.json()["records"].as_array().unwrap().clone()
}

fn rank(record: &Value) -> Option<u8> {
    serde_json::from_value::<Verdict>(record["verdict"].clone())
        .unwrap()
        .rank()
}

/// The profiles behind the proxies have faults of their own, so only the cases that get worse count.
pub fn a_fault_breaks_few(program: &str, fault: &str, leading: &str) {
    static PROXY: LazyLock<Vec<Value>> = LazyLock::new(|| records("proxy", "none"));
    static REPORTED: LazyLock<Vec<Value>> = LazyLock::new(|| records("reported", "none"));
    let faithful = if program == "proxy" {
        &PROXY
    } else {
        &REPORTED
    };

    let mut cases_by_requirement = BTreeMap::<String, Vec<String>>::new();
    for (faulty, faithful) in records(program, fault).iter().zip(faithful.iter()) {
        let got_worse = rank(faithful).is_some() && rank(faulty) > rank(faithful);
        if let Some(id) = faulty["requirement"].as_str()
            && got_worse
        {
            let case = faulty["case"].as_str().unwrap();
            let cases = cases_by_requirement.entry(id.into()).or_default();
            cases.push(case.into());
        }
    }
    // In the order of the report: the musts first, and then by their number of cases.
    let first = cases_by_requirement.iter().min_by_key(|(id, cases)| {
        let requirement = Requirement::named(id).unwrap();
        (requirement.level, std::cmp::Reverse(cases.len()))
    });
    let summary: Vec<_> = cases_by_requirement
        .iter()
        .map(|(id, cases)| format!("{id}: {} such as {}", cases.len(), cases[0]))
        .collect();
    let is_a_must = |id: &&String| Requirement::named(id).unwrap().level == Level::Must;
    let musts = cases_by_requirement.keys().filter(is_a_must).count();
    assert!(
        musts <= 3 && first.is_some_and(|(id, _)| id == leading),
        "{summary:#?}"
    );
}
