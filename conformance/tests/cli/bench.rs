//! No test here depends on how long anything takes.

use serde_json::{Value, json};

use crate::common::Folder;

const QUICK: &str = "--lines 200 --rounds 2";

fn timing<'a>(results: &'a Value, subject: &str, work: &str) -> &'a Value {
    results["timings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|each| each["subject"] == subject && each["work"] == work)
        .unwrap()
}

#[test]
fn every_subject_gets_times_ratios_and_memory_for_what_it_can_do() {
    let results = Folder::new()
        .run(&format!(
            "bench hex search-replace letter-guarded {QUICK} --format json"
        ))
        .exits(0)
        .json();
    for work in ["start-up", "read", "one-edit", "hundred-edits"] {
        assert_eq!(
            timing(&results, "line-number", work)["ratio"]["median"],
            1.0
        );
        for subject in ["search-replace", "letter-guarded"] {
            let timing = timing(&results, subject, work);
            assert!(
                timing["milliseconds"]["low"].as_f64() > Some(0.0) && timing["ratio"].is_object(),
                "{timing}"
            );
        }
    }
    let batch = timing(&results, "hex", "hundred-edits");
    assert_eq!(
        (&batch["milliseconds"], &batch["note"]),
        (
            &Value::Null,
            &json!("unsupported (it has no call for these edits)")
        )
    );
    if cfg!(target_os = "linux") {
        let peaks = results["memory"].as_array().unwrap();
        assert!(
            peaks.len() == 4
                && peaks
                    .iter()
                    .all(|peak| peak["bytes"].as_u64() > Some(1 << 20))
        );
    }
}

#[test]
fn a_wrong_result_gets_no_time_and_is_a_finding() {
    let folder = Folder::new();
    folder.put("crlf.txt", "one\r\ntwo\r\n");
    let results = folder
        .run(&format!("bench hex --text crlf.txt {QUICK} --format json"))
        .exits(1)
        .json();
    assert_eq!(
        timing(&results, "hex", "one-edit")["milliseconds"],
        Value::Null
    );
    assert_eq!(
        results["findings"],
        json!(["hex, 1 edit at 200 lines, is corrupted (untouched-bytes)"])
    );
}

#[test]
fn a_tool_that_pages_has_no_time_for_a_read_and_is_still_edited() {
    let results = Folder::new()
        .run(&format!(
            "bench hash --set page_rows=50 {QUICK} --format json"
        ))
        .exits(0)
        .json();
    assert_eq!(
        timing(&results, "hash page_rows=50", "read")["note"],
        "one read shows 50 of the lines"
    );
    assert!(timing(&results, "hash page_rows=50", "hundred-edits")["milliseconds"].is_object());
}

#[test]
fn the_gate_reads_ratios_and_never_times() {
    let folder = Folder::new();
    let bench =
        |flags: &str| folder.run(&format!("bench hash {QUICK} --baseline speed.json {flags}"));
    bench("--bless").exits(0);
    let known_to_take = |ratio: f64, milliseconds: f64| {
        let mut saved: Value = serde_json::from_str(&folder.get("speed.json")).unwrap();
        for timing in saved["timings"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .filter(|each| each["subject"] == "hash")
        {
            timing["ratio"]["median"] = ratio.into();
            timing["milliseconds"]["median"] = milliseconds.into();
        }
        folder.put("speed.json", saved.to_string());
    };
    known_to_take(1e9, 1e-9);
    bench("").exits(0);
    known_to_take(1e-9, 1e9);
    assert!(
        bench("")
            .exits(1)
            .out
            .contains("FAILED: hash, 100 edits at 200 lines, takes")
    );
    folder.put("speed.json", "{}");
    bench("--bless").exits(2);
    assert_eq!(folder.get("speed.json"), "{}");
}

#[test]
fn a_baseline_that_does_not_fit_is_refused_before_any_subject_starts() {
    let folder = Folder::new();
    folder.put("other.txt", "another text\n");
    folder
        .run(&format!("bench hash {QUICK} --baseline speed.json --bless"))
        .exits(0);
    for (flags, complaint) in [
        (
            "--lines 200 --name hash --reference hex",
            "the baseline's ratios are to `line-number`",
        ),
        (
            "--lines 200 --name hash --text other.txt",
            "made from another text",
        ),
        ("--lines 200 --name other", "has no ratio for these"),
        ("--lines 300 --name hash", "has no ratio for these"),
    ] {
        let command =
            format!("bench --baseline speed.json {flags} --like hash -- ./no-such-program");
        let error = folder.run(&command).exits(2).err;
        assert!(error.contains(complaint), "{flags}: {error}");
    }
}

#[test]
fn blessing_keeps_the_subjects_and_sizes_that_did_not_run() {
    let folder = Folder::new();
    let bless = |flags: &str| {
        let command = format!("bench {flags} --rounds 1 --baseline speed.json --bless");
        folder.run(&command).exits(0).err
    };
    let saved = || serde_json::from_str::<Value>(&folder.get("speed.json")).unwrap();
    bless("hex --lines 300");
    let of_hex = timing(&saved(), "hex", "read").clone();
    bless("letter --lines 200");
    assert_eq!(timing(&saved(), "hex", "read"), &of_hex);
    assert_eq!(timing(&saved(), "letter", "read")["lines"], 200);
    assert_eq!(saved()["subjects"].as_array().unwrap().len(), 3);

    // Ratios to another reference mean something else, so they cannot stay.
    assert!(bless("letter --lines 200 --reference hash").contains("none of it is kept"));
    assert_eq!(saved()["subjects"].as_array().unwrap().len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_a_subject_does_not_depend_on_how_many_others_there_are() {
    let results = Folder::new()
        .run(&format!("bench hash hex letter {QUICK} --format json"))
        .exits(0)
        .json();
    let peaks = results["memory"].as_array().unwrap().iter();
    let peaks: Vec<_> = peaks.map(|peak| peak["bytes"].as_u64().unwrap()).collect();
    let least = peaks.iter().min().unwrap();
    assert!(peaks.iter().all(|peak| *peak < 2 * least), "{peaks:?}");
}
