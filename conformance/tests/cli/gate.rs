use crate::common::Folder;

const CASES: &str = r#"cases:
  - {id: plain, class: a, file: "a\nb\n", steps: [edit: [delete: 1]]}
  - {id: plus, class: a, file: "a\nb\n", steps: [edit: [{replace: 1, lines: [+x]}]]}
  - {id: pair, class: a, file: "a\nb\n", steps: [edit: [delete: 1, delete: 2]]}
"#;

/// A folder in which `check` runs the profile `extend`, under one name whatever it is.
fn gated(extend: &str) -> Folder {
    let folder = Folder::new();
    folder.put("cases.yaml", CASES);
    folder.put("mine.yaml", format!("extend: {extend}"));
    folder
}

const CHECK: &str = "check mine.yaml --corpus cases.yaml --baseline base.yaml";

#[test]
fn with_no_baseline_rank_4_fails_and_blessing_accepts_it() {
    let folder = gated("hash");
    folder.run("check mine.yaml --corpus cases.yaml").exits(1);
    folder.run(&format!("{CHECK} --bless")).exits(0);
    folder.run(&format!("{CHECK} --strict")).exits(0);
}

#[test]
fn a_worse_rank_and_a_newly_unsupported_case_fail() {
    let folder = gated("hash-guarded");
    folder.run(&format!("{CHECK} --bless")).exits(0);
    for (extend, finding) in [
        ("hash", "corrupted (damaged-payload), was correct"),
        (
            "hex",
            "unsupported (it has no call for these edits), was correct",
        ),
    ] {
        folder.put("mine.yaml", format!("extend: {extend}"));
        assert!(folder.run(CHECK).exits(1).out.contains(finding));
        assert_eq!(
            folder
                .run(&format!("{CHECK} --format junit"))
                .exits(1)
                .out
                .matches("<failure")
                .count(),
            1
        );
    }
}

#[test]
fn improvements_unknown_cases_and_stale_entries_fail_only_under_strict() {
    let changes = [
        (
            "mine.yaml",
            "extend: hash-guarded".to_owned(),
            "improved: plus",
        ),
        (
            "cases.yaml",
            CASES.replace("delete: 1]]", "{replace: 1, lines: [y]}]]"),
            "not in the baseline: plain",
        ),
        (
            "cases.yaml",
            CASES.lines().take(3).collect::<Vec<_>>().join("\n"),
            "stale entry: pair",
        ),
    ];
    for (file, text, listed) in changes {
        let folder = gated("hash");
        folder.run(&format!("{CHECK} --bless")).exits(0);
        folder.put(file, text);
        assert!(folder.run(CHECK).exits(0).out.contains(listed));
        folder.run(&format!("{CHECK} --strict")).exits(1);
        folder.run(&format!("{CHECK} --bless")).exits(0);
        folder.run(&format!("{CHECK} --strict")).exits(0);
    }
}

#[test]
fn blessing_keeps_reasons_and_the_cases_that_did_not_run() {
    let folder = gated("hash");
    folder.run(&format!("{CHECK} --bless")).exits(0);
    let explained = folder.get("base.yaml").replace(
        "{verdict: corrupted,",
        "{reason: 'on: purpose', verdict: corrupted,",
    );
    folder.put("base.yaml", explained);
    folder
        .run(&format!("{CHECK} --bless --filter plus"))
        .exits(0);
    let baseline = folder.get("base.yaml");
    assert!(
        baseline.contains(r#"reason: "on: purpose""#) && baseline.contains("pair:"),
        "{baseline}"
    );
}

#[test]
fn fail_fast_stops_at_the_first_failure() {
    let results = gated("hash")
        .run("check mine.yaml --corpus cases.yaml --fail-fast --format json")
        .exits(1)
        .json();
    assert_eq!(results["records"].as_array().unwrap().len(), 2);
}

#[test]
fn shards_join_into_the_whole_run_and_a_missing_one_is_noticed() {
    let folder = Folder::new();
    for shard in 1..=3 {
        let results = folder.run(&format!("check hash hex --shard {shard}/3 --format json"));
        folder.put(&format!("{shard}.json"), results.exits(0).out);
    }
    // Every report only reads the records, so equal JSON gives equal reports.
    let whole = folder.run("check hash hex --format json").exits(0).out;
    let joined = folder.run("report 3.json 1.json 2.json --format json");
    assert!(joined.exits(0).out == whole);
    assert!(
        folder
            .run("report 1.json 3.json")
            .exits(2)
            .err
            .contains("shard 2/3 of `hash` is missing")
    );
    assert!(
        folder
            .run("report 1.json")
            .exits(2)
            .err
            .contains("shard 2/3")
    );
    folder.run("report --partial 1.json").exits(0);
}

#[test]
fn an_improvement_asks_to_be_blessed() {
    let folder = gated("hash");
    assert!(
        !folder
            .run(&format!("{CHECK} --bless"))
            .exits(0)
            .out
            .contains("--bless")
    );
    folder.put("mine.yaml", "extend: hash-guarded");
    assert!(
        folder
            .run(CHECK)
            .exits(0)
            .out
            .contains("1 improved. Run it with --bless")
    );
    assert!(
        folder
            .run(&format!("{CHECK} --strict --format junit"))
            .exits(1)
            .out
            .contains("improved, so bless it")
    );
}

#[test]
fn a_lone_subject_is_told_what_went_untested() {
    let folder = Folder::new();
    folder.run("check hex --output saved.json").exits(0);
    let diagnosis = folder.run("report saved.json").out;
    assert!(
        diagnosis.contains("safe-undo (must): it has no undo."),
        "{diagnosis}"
    );
    let board = folder.run("report saved.json --grid").out;
    for reason in [
        "* 90 cases in a group",
        "it has no undo (",
        "it refused the read (",
        "its manifest has no `read.reply_rows` (",
    ] {
        assert!(board.contains(reason), "{reason}\n{board}");
    }
}

#[test]
fn an_unmet_escalation_is_gated_and_blessed_as_a_verdict_is() {
    const NEVER_ESCALATES: &str = "extend: hex";
    const ESCALATES: &str = "{extend: hex, policy: {escalation: {counts: any-failure, hint: 1}}}";
    let case = r#"{id: stuck, class: a, dialect: hex, file: "a\nb\n", steps: [{call: {filepath: f.txt, operation: replace, line: "1:00", new: x}, accept: [], escalation: [hint]}]}"#;
    for start in [
        "{version: 1, subjects: {mine: {}}}",
        "{version: 1, failures_only: true, subjects: {mine: {}}}",
    ] {
        let folder = Folder::new();
        folder.put("cases.yaml", format!("cases: [{case}]"));
        folder.put("base.yaml", start);
        folder.put("mine.yaml", NEVER_ESCALATES);
        assert!(
            folder
                .run(CHECK)
                .exits(1)
                .out
                .contains("the escalation is none, not hint")
        );

        let blessed = folder.run(&format!("{CHECK} --bless")).exits(0).out;
        assert_eq!(
            folder.run(&format!("{CHECK} --strict")).exits(0).out,
            blessed
        );

        folder.put("mine.yaml", ESCALATES);
        assert!(folder.run(CHECK).exits(0).out.contains("1 improved"));
        folder.run(&format!("{CHECK} --bless")).exits(0);
        folder.put("mine.yaml", NEVER_ESCALATES);
        folder.run(CHECK).exits(1);
    }
}

/// A baseline of this size, in which one long reason of another subject stands for many entries.
fn baseline_of(bytes: usize) -> String {
    let head =
        "version: 1\nsubjects:\n  other:\n    a: {verdict: correct, digest: \"0\", reason: \"";
    let tail = "\"}\n";
    [head, &"x".repeat(bytes - head.len() - tail.len()), tail].concat()
}

#[test]
fn a_blessed_baseline_may_be_larger_than_other_yaml() {
    let folder = gated("hash");
    folder.put("base.yaml", baseline_of(4 << 20));
    folder.run(&format!("{CHECK} --bless")).exits(0);
    assert!(folder.get("base.yaml").len() > 4 << 20);
    folder.run(&format!("{CHECK} --strict")).exits(0);
}

#[test]
fn blessing_writes_no_baseline_that_it_could_not_read() {
    let folder = gated("hash");
    let full = baseline_of(16 << 20);
    folder.put("base.yaml", &full);
    let error = folder.run(&format!("{CHECK} --bless")).exits(2).err;
    assert!(
        error.contains("could not read it back") && error.contains("16 MiB"),
        "{error}"
    );
    assert!(folder.get("base.yaml") == full);
}

#[test]
fn a_corruption_fails_whether_its_case_is_new_changed_or_unlisted() {
    let changed = CASES.replace("delete: 1]]", "{replace: 1, lines: [+y]}]]");
    let new = CASES.replace("id: plus", "id: another");
    for (bless, cases) in [
        ("", changed.as_str()),
        ("", &new),
        ("--filter plain", CASES),
    ] {
        let folder = gated("hash");
        folder.run(&format!("{CHECK} --bless {bless}")).exits(0);
        folder.put("cases.yaml", cases);
        let report = folder.run(CHECK).exits(1).out;
        assert!(
            report.contains("1 case failed") && !report.contains("upgrade"),
            "{report}"
        );
    }
}

#[test]
fn a_gate_that_would_hold_nothing_exits_2() {
    let folder = gated("hex");
    for flags in ["", "--baseline base.yaml --bless"] {
        let output = folder
            .run(&format!(
                "check mine.yaml --corpus cases.yaml --filter pair {flags}"
            ))
            .exits(2);
        assert!(
            output.err.contains("no case was judged on `mine`") && !output.out.contains("passed")
        );
    }
    assert!(!folder.path("base.yaml").exists());
    folder
        .run("check hash --corpus cases.yaml --baseline base.yaml --bless")
        .exits(0);
    assert!(
        folder
            .run(CHECK)
            .exits(2)
            .err
            .contains("does not know `mine`")
    );
}

#[test]
fn a_declared_requirement_fails_no_gate_and_is_never_called_met() {
    let folder = gated("hash");
    let manifest = |accepts: &str| {
        let command = serde_json::json!([crate::common::HASHLAB, "serve", "--profile", "hash"]);
        format!("{{like: hash, command: {command}, accepts: {accepts}}}")
    };
    let check = "check mine.yaml --corpus cases.yaml";
    folder.put(
        "mine.yaml",
        manifest("{lookalike-text: A plus is always a diff mark., new-text: Unused.}"),
    );
    folder
        .run(&format!("{CHECK} --bless --strict --output saved.json"))
        .exits(0);
    folder.run(check).exits(0);
    for format in ["text", "markdown", "html"] {
        let report = folder
            .run(&format!("report saved.json --format {format}"))
            .exits(0)
            .out;
        assert!(
            report.contains("lookalike-text (guard): A plus is always")
                && report.contains("declares 2"),
            "{report}"
        );
    }
    assert!(
        folder
            .run("report saved.json --format svg")
            .out
            .contains("2 declared")
    );
    assert!(
        folder
            .run("report saved.json --format junit")
            .out
            .contains("<skipped message=\"declared")
    );

    folder.put("mine.yaml", manifest("{}"));
    folder.run(CHECK).exits(1);
    for (accepts, error) in [
        ("{lookalike: x}", "unknown requirement"),
        ("{new-text: ''}", "needs a reason"),
    ] {
        folder.put("mine.yaml", manifest(accepts));
        assert!(folder.run(check).exits(2).err.contains(error));
    }
}
