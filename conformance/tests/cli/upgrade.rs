//! A baseline of version 1 goes on gating, and what a newer hashlab finds is not laid at the user's door.

use serde_json::Value;

use crate::common::{Folder, finish};
use crate::page;

const STORED: [&str; 2] = ["1/corpus-baseline.yaml", "1/sessions/corpus-baseline.yaml"];

/// The tutorial's server, as it was drafted when the second of those was blessed.
fn check_drafted(folder: &Folder, flags: &str) -> crate::common::Output {
    for name in ["drafted.yaml", "server.py"] {
        folder.put(
            name,
            page(&format!("conformance/tests/stored/1/sessions/{name}")),
        );
    }
    folder.run(&format!("check drafted.yaml --baseline base.yaml {flags}"))
}

fn with_baseline(stored: &str) -> Folder {
    let folder = Folder::new();
    folder.put(
        "base.yaml",
        page(&format!("conformance/tests/stored/{stored}")),
    );
    folder
}

fn entries(folder: &Folder, subject: &str) -> serde_json::Map<String, Value> {
    let tree = hashlab::Source::new("base.yaml", &folder.get("base.yaml"))
        .tree()
        .unwrap();
    tree["subjects"][subject].as_object().unwrap().clone()
}

/// A profile of one's own is no part of hashlab, so nothing is put down to the upgrade just for its name.
fn check_own(folder: &Folder, subject: &str, extend: &str, flags: &str) -> crate::common::Output {
    folder.put(&format!("{subject}.yaml"), format!("extend: {extend}"));
    folder.run(&format!(
        "check {subject}.yaml --baseline base.yaml {flags}"
    ))
}

#[test]
fn each_accepted_failure_stays_accepted_and_all_else_is_put_down_to_the_upgrade() {
    for (stored, subject) in STORED.into_iter().zip(["hash", "drafted"]) {
        let folder = with_baseline(stored);
        let old = entries(&folder, subject);
        let results = match subject {
            "hash" => check_own(&folder, "hash", "hash", "--format json").json(),
            _ => check_drafted(&folder, "--format json").json(),
        };
        assert!(results["stale"].is_null(), "{}", results["stale"]);
        let mut accepted = 0;
        for record in results["records"].as_array().unwrap() {
            let case = record["case"].as_str().unwrap();
            let ids = [case.to_owned(), case.replace("field/", "restated/")];
            let known: Vec<_> = ids.iter().filter_map(|id| old.get(id)).collect();
            if known.iter().any(|entry| entry["verdict"] == "corrupted") {
                assert_ne!(record["standing"], "failed", "{record}");
                accepted += 1;
            }
            assert!(
                known.is_empty() || record["standing"] != "unknown",
                "{record}"
            );
            assert_eq!(
                record["standing"] == "failed",
                record["is_from_upgrade"] == true,
                "{record}"
            );
        }
        assert!(accepted > 30, "{accepted}");
    }
}

#[test]
#[ignore = "slow; it runs the whole corpus on a Python server"]
fn blessing_keeps_each_reason_and_leaves_nothing_of_version_1() {
    let folder = with_baseline(STORED[1]);
    let mut ids: Vec<_> = entries(&folder, "drafted").keys().cloned().collect();
    ids.retain(|id| id.ends_with("/full-tags-in-replacement") || id.starts_with("drift/"));
    let mut text = folder.get("base.yaml");
    for id in &ids {
        text = text.replace(
            &format!(" {id}: {{"),
            &format!(" {id}: {{reason: 'Of {id}.', "),
        );
    }
    folder.put("base.yaml", text);
    check_drafted(&folder, "--bless").exits(0);
    let blessed = folder.get("base.yaml");
    assert!(ids.len() > 20 && ids.iter().all(|id| blessed.contains(&format!("Of {id}."))));
    assert!(blessed.starts_with("version: 2\n") && !blessed.contains("edition"));
    assert!(
        entries(&folder, "drafted")
            .keys()
            .all(|id| !id.starts_with("restated/"))
    );
    check_drafted(&folder, "--strict --filter field/").exits(0);
}

#[cfg(unix)]
#[test]
fn the_output_gives_the_one_command_that_accepts_the_new_findings() {
    let folder = with_baseline(STORED[0]);
    let report = check_own(&folder, "hash", "hash", "--shard 1/2")
        .exits(1)
        .out;
    assert!(report.contains("come from the upgrade of hashlab, and not from your change"));
    let (_, command) = report.split_once("To accept them, run: ").unwrap();
    assert_eq!(
        command,
        "hashlab check hash.yaml --baseline base.yaml --bless\n"
    );
    finish(&mut crate::shell(&folder, command), "").exits(0);
    check_own(&folder, "hash", "hash", "").exits(0);
}

#[test]
fn a_subject_that_has_got_worse_is_not_put_down_to_the_upgrade() {
    let folder = with_baseline(STORED[0]);
    let report = check_own(&folder, "hash-guarded", "hash", "--filter drift/").exits(1);
    assert!(
        report.out.contains(", was refused") && !report.out.contains("These findings come"),
        "{report:?}"
    );
}
