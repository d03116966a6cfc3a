//! A script or a CI gate that was written for the first release keeps working.

use std::collections::BTreeSet;

use crate::common::Folder;
use crate::page;

const PROFILES: &str = "hash hash+file-hash hex letter hash-guarded hex-guarded letter-guarded line-number search-replace";
const RELEASED_CASES: usize = 459;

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
fn its_baseline_still_knows_every_released_case_by_digest() {
    let folder = with_released_baseline();
    let results = folder
        .run(&format!(
            "check {PROFILES} --baseline base.yaml --format json"
        ))
        .exits(1)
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
            let may_be_a_row = subject == "letter-guarded"
                && ["field/checksum-letter-prefix", "payload/tag-like-letter"].contains(&case);
            assert_eq!(record["standing"] == "failed", may_be_a_row, "{record}");
            assert_ne!(record["standing"], "unknown", "{record}");
            gated.insert((subject, case));
        }
    }
    assert_eq!(gated.len(), RELEASED_CASES * PROFILES.split(' ').count());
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

#[test]
fn cases_of_a_later_edition_fail_no_gate_until_it_is_blessed_again() {
    let folder = Folder::new();
    let old = "{id: old, class: a, file: \"a\\nb\\n\", steps: [edit: [delete: 1]]}";
    // The release called this write correct, though it loses somebody's line.
    let now_stricter = "{id: write, class: a, file: \"a\\n\", steps: [drift: [{after: 1, lines: [theirs]}], write: \"b\\n\"]}";
    folder.put("listed.yaml", "version: 1");
    folder.put("failures.yaml", "version: 1\nfailures_only: true");
    let gate = |baseline: &str, flag: &str| {
        folder.run(&format!(
            "check hash --corpus cases.yaml --baseline {baseline} {flag}"
        ))
    };
    for baseline in ["listed.yaml", "failures.yaml"] {
        folder.put("cases.yaml", format!("cases: [{old}]"));
        gate(baseline, "--bless").exits(0);
        folder.put("cases.yaml", format!("cases: [{old}, {now_stricter}]"));
        assert!(
            gate(baseline, "--strict")
                .exits(0)
                .out
                .contains("1 newer than the baseline")
        );

        gate(baseline, "--bless").exits(0);
        let another = now_stricter.replace("id: write", "id: another");
        folder.put(
            "cases.yaml",
            format!("cases: [{old}, {now_stricter}, {another}]"),
        );
        gate(baseline, "--strict").exits(1);
    }
}

#[test]
fn every_case_that_came_later_is_of_a_later_edition() {
    let first_edition = hashlab::corpus::embedded()
        .iter()
        .filter(|case| case.edition() == 1);
    assert_eq!(first_edition.count(), RELEASED_CASES);
}
