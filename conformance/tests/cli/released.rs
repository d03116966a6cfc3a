//! A script or a CI gate that was written for the first release keeps working.

use std::collections::BTreeSet;

use crate::common::Folder;
use crate::page;

const PROFILES: &str = "hash hash+file-hash hex letter hash-guarded hex-guarded letter-guarded line-number search-replace";
const CASES: usize = 459;

/// The parser checks every word before it reaches `--help`, and then nothing is run.
fn is_accepted(folder: &Folder, line: &str) -> bool {
    folder.run(&format!("{line} --help")).code == 0
}

#[test]
fn every_command_flag_and_listed_value_is_still_accepted() {
    let folder = Folder::new();
    let released = page("conformance/tests/stored/1/command-lines.txt");
    let lost: Vec<_> = released
        .lines()
        .filter(|line| !is_accepted(&folder, line))
        .collect();
    assert!(lost.is_empty(), "{lost:#?}");

    for never_released in [
        "chek",
        "check --stricter",
        "check -x",
        "check --format pdf",
        "list colours",
        "compare --drift sideways",
    ] {
        assert!(!is_accepted(&folder, never_released), "{never_released}");
    }
}

fn with_released_baseline() -> Folder {
    let folder = Folder::new();
    folder.put(
        "base.yaml",
        page("conformance/tests/stored/1/corpus-baseline.yaml"),
    );
    folder
}

#[test]
fn its_baseline_still_passes_and_knows_every_released_case_by_digest() {
    let folder = with_released_baseline();
    let results = folder
        .run(&format!(
            "check {PROFILES} --baseline base.yaml --format json"
        ))
        .exits(0)
        .json();
    assert!(results["stale"].is_null(), "{}", results["stale"]);

    // What else `--strict` fails on is what it is for: a case that is new, or a verdict that is better.
    let baseline = hashlab::Source::new("base.yaml", &folder.get("base.yaml"))
        .tree()
        .unwrap();
    let mut gated = BTreeSet::new();
    for record in results["records"].as_array().unwrap() {
        let subject = record["subject"].as_str().unwrap();
        let case = record["case"].as_str().unwrap();
        if baseline["subjects"][subject][case].is_object() {
            assert!(
                record["standing"] == "expected" || record["standing"] == "improved",
                "{record}"
            );
            gated.insert((subject, case));
        }
    }
    assert_eq!(gated.len(), CASES * PROFILES.split(' ').count());
}

#[test]
fn its_baseline_still_fails_a_subject_that_has_got_worse() {
    let folder = with_released_baseline();
    folder.put("hash-guarded.yaml", "extend: hash");
    let report = folder
        .run("check hash-guarded.yaml --baseline base.yaml --filter drift/")
        .exits(1);
    assert!(report.out.contains(", was correct"), "{report:?}");
    assert_eq!(report.err, "");
}
