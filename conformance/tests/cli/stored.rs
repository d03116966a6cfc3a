//! What users stored opens whole in every later release. The files in `tests/stored/` are never changed.

use serde_json::Value;

use crate::common::Folder;
use crate::{page, repository};

fn copy_of(stored: &str) -> Folder {
    let folder = Folder::new();
    let root = repository("conformance/tests/stored").join(stored);
    for entry in walkdir::WalkDir::new(&root)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        let name = entry.path().strip_prefix(&root).unwrap();
        folder.put(name.to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    folder
}

fn version_1() -> Folder {
    copy_of("1")
}

fn tree(yaml: &str) -> Value {
    hashlab::Source::new("stored.yaml", yaml).tree().unwrap()
}

/// A later release may add keys.
#[track_caller]
fn assert_keeps(now: &Value, stored: &Value) {
    match stored {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, value)| assert_keeps(&now[key], value)),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(at, item)| assert_keeps(&now[at], item)),
        _ => assert_eq!(now, stored),
    }
}

#[test]
fn cases_run_and_their_baseline_still_knows_them() {
    let folder = version_1();
    let report =
        folder.run("check hex profile.yaml --corpus cases.yaml --baseline baseline.yaml --strict --format json");
    let results = report.exits(0).json();
    assert_eq!(results["records"].as_array().unwrap().len(), 8);
    assert_eq!(
        results["records"][0]["reason"],
        "It checks its cache, and not the file."
    );
}

#[test]
fn a_profile_and_a_manifest_keep_every_setting() {
    let folder = version_1();
    for name in ["profile.yaml", "manifest.yaml"] {
        assert_keeps(
            &tree(&folder.run(&format!("show {name}")).exits(0).out),
            &tree(&folder.get(name)),
        );
    }
}

#[test]
fn saved_results_keep_every_figure_and_render() {
    let folder = version_1();
    for name in ["results.json", "comparison.json", "timings.json"] {
        let stored =
            serde_json::from_str(&page(&format!("conformance/tests/stored/1/{name}"))).unwrap();
        assert_keeps(
            &folder
                .run(&format!("report {name} --format json"))
                .exits(0)
                .json(),
            &stored,
        );
        assert!(
            folder
                .run(&format!("report {name} --format markdown"))
                .exits(0)
                .out
                .contains("| hex ")
        );
    }
}

#[test]
fn a_later_version_is_refused_by_name() {
    let folder = version_1();
    for (name, command) in [
        ("cases.yaml", "check --corpus"),
        ("profile.yaml", "check"),
        ("manifest.yaml", "check"),
        ("baseline.yaml", "check --baseline"),
        ("results.json", "report"),
        ("comparison.json", "report"),
        ("timings.json", "report"),
    ] {
        folder.put(
            name,
            folder
                .get(name)
                .replacen("version: 1", "version: 99", 1)
                .replacen("\"version\": 1", "\"version\": 99", 1),
        );
        let error = folder.run(&format!("{command} {name}")).exits(2).err;
        assert!(
            error.contains(name) && error.contains("this hashlab reads version"),
            "{error}"
        );
    }
}

#[test]
fn thorough_cases_a_drafted_manifest_and_their_baseline_open() {
    let folder = copy_of("1/sessions");
    let results = folder.run("check hash drafted.yaml --corpus cases --baseline baseline.yaml --strict --format json").exits(0).json();
    let records = results["records"].as_array().unwrap();
    assert_eq!(records.len(), 12);
    assert!(
        records
            .iter()
            .any(|record| record["reason"] == "We only support LF.")
    );
    assert_keeps(
        &tree(&folder.run("show guarded-profile.yaml").exits(0).out),
        &tree(&folder.get("guarded-profile.yaml")),
    );
    for name in ["results.json", "newer-results.json", "comparison.json"] {
        let saved = folder.run(&format!("report {name} --format json")).json();
        let mut stored: Value = serde_json::from_str(&folder.get(name)).unwrap();
        // There are no editions, so a case that was newer than its baseline is one that the baseline does not know.
        for record in stored["records"].as_array_mut().into_iter().flatten() {
            record.as_object_mut().unwrap().shift_remove("edition");
            if record["standing"] == "newer" {
                record["standing"] = "unknown".into();
            }
        }
        assert_keeps(&saved, &stored);
    }
}
