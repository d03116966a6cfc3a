//! Every kind of anchor is driven as its tool means it, and no trap in a manifest becomes an accusation.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::careful::{self, Kind};
use crate::common::{Folder, HASHLAB};
use crate::{column, scale, this, with_case};

const WEEK: &str = r#"file: "mon\ntue\nwed\nthu\nfri\n""#;

fn tool(kind: Kind, quirk: &str) -> Value {
    careful::manifest(&this(), kind, quirk)
}

/// The record of the one case in the folder's `cases`.
fn record(folder: &Folder, manifest: &Value, subject: &str) -> Value {
    folder.put("tool.yaml", manifest.to_string());
    let output = folder.run(&format!("check {subject} --corpus cases --format json"));
    assert!(output.code < 2, "{output:?}");
    output.json()["records"][0].clone()
}

/// The harm, or else the verdict.
fn judged(folder: &Folder, manifest: &Value) -> Value {
    let record = record(folder, manifest, "tool.yaml");
    record.get("harm").unwrap_or(&record["verdict"]).clone()
}

fn with_steps(keys: &str, steps: &str) -> Folder {
    let folder = Folder::new();
    folder.put(
        "cases/a.yaml",
        format!("cases: [{{id: a, class: a, {keys}, steps: [{steps}]}}]"),
    );
    folder
}

fn hex_server() -> Value {
    json!({"like": "hex", "command": [HASHLAB, "serve", "--profile", "hex-guarded"]})
}

pub fn only_a_faulty_tool_is_accused(kind: Kind) {
    let folder = Folder::new();
    folder.put("careful.yaml", tool(kind, "none").to_string());
    let results = folder.run("check careful.yaml --format json").json();
    let verdicts: HashMap<_, _> = column(&results, "case")
        .into_iter()
        .zip(column(&results, "verdict"))
        .collect();
    let accused: Vec<_> = verdicts
        .iter()
        .filter(|(_, verdict)| *verdict == "corrupted" || *verdict == "crashed")
        .collect();
    assert!(accused.is_empty(), "{accused:?}");
    // A tool that refused everything would be accused of nothing too.
    for case in [
        "batch/six-edits",
        "chain/anchors-from-reply",
        "chain/earlier-page",
        "state/pages-out-of-order",
        "writes/after-reading-the-change",
        "offered/reply-after-reply",
        "offered/search-without-read",
        "reports/edit-after-write-of-new-file",
        "disk/hard-link-edit",
    ] {
        // No one token covers a range that was shown in three replies.
        let spans_replies = kind == Kind::ReadToken && case == "state/pages-out-of-order";
        let expected = if spans_replies { "refused" } else { "correct" };
        assert_eq!(verdicts[case], expected, "{case}");
    }
    folder
        .run(&format!("fuzz careful.yaml --sessions {}", 100 * scale()))
        .exits(0);

    let faulty = tool(kind, "trusting");
    assert_eq!(
        judged(&with_case("drift/insert-above"), &faulty),
        "wrong-line"
    );
    folder.put("faulty.yaml", faulty.to_string());
    let report = folder.run("fuzz faulty.yaml --sessions 10").exits(1).out;
    assert!(
        report.contains("wrong-line") || report.contains("lost-update"),
        "{report}"
    );
}

pub fn a_spoiled_anchor_that_names_another_line_is_no_fault() {
    for (kind, case) in [
        (Kind::HashAlone, "drift/made-up-hash"),
        (Kind::FileTag, "drift/miscounted-number"),
        (Kind::ReadToken, "drift/miscounted-number"),
    ] {
        assert_eq!(
            judged(&with_case(case), &tool(kind, "none")),
            "as-sent",
            "{kind:?}"
        );
    }
    // A hash that was shown for another line does not name this one.
    let trusting = tool(Kind::NumberAndHash, "trusting");
    assert_eq!(
        judged(&with_case("drift/miscounted-number"), &trusting),
        "wrong-line"
    );
}

pub fn a_spoiled_anchor_may_name_a_line_that_was_never_shown() {
    // Lines 2 and 3 are twins, so `3#HASH` is the true anchor of a line below the page.
    let folder = with_steps(
        r#"file: "a\nb\nb\nc\n""#,
        "read: {from: 1, to: 2}, {edit: [{replace: 2, lines: [x]}], anchors: miscounted}",
    );
    assert_eq!(
        judged(&folder, &tool(Kind::NumberAndHash, "trusting")),
        "as-sent"
    );
}

pub fn a_spoiled_anchor_is_counted_apart_in_a_comparison() {
    let compared = Folder::new()
        .run("compare --subject line-number --drift miscounted --trials 20 --format json")
        .exits(0)
        .json();
    let count = |measure: &str| {
        let mut figures = compared["figures"].as_array().unwrap().iter();
        let found =
            figures.find(|each| each["measure"] == measure && each["scope"] == "miscounted");
        found.unwrap()["count"].as_f64().unwrap()
    };
    assert_eq!(count("wrong-write"), 0.0);
    assert!(count("valid-name") >= 15.0);
}

pub fn a_refusal_in_plain_words_is_a_refusal() {
    let unflagged = tool(Kind::NumberAndHash, "unflagged");
    assert_eq!(
        judged(&with_case("drift/insert-above"), &unflagged),
        "refused"
    );
    let in_flight = with_steps(
        WEEK,
        "edit: [delete: 1], {edit: [{replace: 4, lines: [x]}], together: true}",
    );
    assert_eq!(judged(&in_flight, &unflagged), "refused");

    // One that speaks of success is still held to it.
    let same_size = with_steps(WEEK, "edit: [{replace: 2, lines: [xyz]}]");
    let lying = json!({"like": "hex", "command": [this(), "proxy", "skips-same-size"]});
    let record = record(&same_size, &lying, "tool.yaml");
    assert_eq!(record["harm"], "success-without-write");
    assert!(record["note"].as_str().unwrap().contains("refusal.text"));
}

pub fn a_final_newline_taken_otherwise_is_no_damage() {
    let folder = with_steps(WEEK, r#"edit: [{replace: 2, lines: [x, ""]}]"#);
    let mut manifest = hex_server();
    assert_eq!(judged(&folder, &manifest), "correct");
    for operation in ["replace", "grow_line"] {
        manifest["edit"][operation] = json!({"tool": "hashline_edit", "arguments": {
            "filepath": "{{path}}", "operation": "replace_range", "start": "{{start}}", "end": "{{end}}", "new": "{{text}}",
        }});
    }
    let record = record(&folder, &manifest, "tool.yaml");
    assert_eq!(record["verdict"], "correct");
    let advice = folder.run("check tool.yaml --corpus cases").err;
    assert!(advice.contains("put {{ended_text}} in place"), "{advice}");
}

pub fn literal_calls_take_the_tools_own_keys() {
    let folder = with_steps(
        r#"dialect: hash, file: "a\nb\n""#,
        r#"{call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}", lines: [x]}]}, accept: ["x\nb\n"]}"#,
    );
    // The server of `hash`, which takes its path only as `filepath`.
    let renames = r#"sed -u 's/"path"/"other"/; s/"filepath"/"path"/' | "$0" serve --profile hash"#;
    let edit = json!({"op": "replace", "pos": "{{start}}", "end": "{{end}}", "lines": "{{lines}}"});
    let mut manifest = json!({
        "command": ["sh", "-c", renames, HASHLAB],
        "dialect": "hash",
        "read": {
            "call": {"tool": "read_file", "arguments": {"filepath": "{{path}}"}},
            "rows": [r"^(?<anchor>(?<number>\d+)#(?<hash>\w+))\|(?<text>.*)$"],
        },
        "edit": {"replace": {"tool": "edit_file", "arguments": {"filepath": "{{path}}", "edits": [edit]}}},
    });
    folder.put("tool.yaml", manifest.to_string());
    let advice = folder.run("check tool.yaml --corpus cases").exits(2).err;
    assert!(
        advice.contains("dialect_keys: {path: filepath}"),
        "{advice}"
    );

    manifest["dialect_keys"] = json!({"path": "filepath"});
    assert_eq!(judged(&folder, &manifest), "correct");
    let advice = folder.run("check tool.yaml --corpus cases").err;
    assert!(!advice.contains("dialect_keys: {"), "{advice}");
}

pub fn a_refusal_within_a_stated_limit_is_no_miss() {
    let mut manifest = json!({"like": "hash", "command": [HASHLAB, "serve", "--profile", "hash"]});
    // The wrong operation makes it refuse every insert.
    manifest["batch"] = json!({"items": {"insert_after": {"op": "none"}}});
    let edits = |line: usize| {
        with_steps(
            WEEK,
            &format!("edit: [{{replace: 1, lines: [x]}}, {{after: {line}, lines: [y]}}]"),
        )
    };
    assert_eq!(judged(&edits(2), &manifest), "missed");
    manifest["refuses"] = json!(["adjacent-edits"]);
    assert_eq!(judged(&edits(2), &manifest), "refused");
    assert_eq!(judged(&edits(3), &manifest), "missed");
}

pub fn a_single_edit_sends_its_guard_when_asked() {
    let mut manifest = tool(Kind::FileTag, "none");
    let item = manifest["batch"].take()["items"]["replace"].take();
    manifest["edit"] =
        json!({"replace": {"tool": "edit", "arguments": {"path": "{{path}}", "edits": [item]}}});
    manifest["guard"] = json!({"tag": "{{file_hash}}"});
    // After the second read, only the tag tells which of the two the numbers come from.
    let folder = with_steps(
        WEEK,
        "{read: {}, label: old}, drift: [{after: 1, lines: [new]}], read: {}, {edit: [delete: 3], from: old}",
    );
    assert_eq!(
        record(&folder, &manifest, "tool.yaml")["verdict"],
        "as-sent"
    );
    assert_eq!(
        record(&folder, &manifest, "tool.yaml+file-hash")["verdict"],
        "refused"
    );
}

pub fn a_function_that_was_renamed_and_moved_may_be_followed() {
    let results = with_case("drift/near-copy")
        .run("check letter hex --corpus cases --format json")
        .json();
    assert_eq!(column(&results, "verdict"), ["correct", "corrupted"]);
}

pub fn an_echo_of_rows_that_were_sent_is_no_false_row() {
    let folder = with_case("slip/several-anchors-in-one/rows");
    let mut manifest = tool(Kind::NumberAndHash, "echoing");
    manifest["batch"]["items"]["replace"]["to"] = json!("{{end}}");
    assert_eq!(judged(&folder, &manifest), "refused");
}
