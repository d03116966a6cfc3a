//! Designs with a tag for the file, and with hashes that have no number.

use std::sync::Arc;

use hashlab_engine::{Engine, Kind};
use serde_json::json;

use crate::client::{assert_applied, assert_refused, lines};
use crate::{Bench, builtin, with_setting};

fn hash_alone(key: &str, value: &str) -> Arc<Engine> {
    with_setting("hash-alone", key, json!(value))
}

#[test]
fn a_hash_alone_finds_its_line_and_repeats_are_counted() {
    let mut bench = Bench::new("hash-alone", lines("a } b } c }"));
    let anchors = bench.read();
    assert_eq!(anchors[4], format!("{}.2", anchors[2]));
    assert_eq!(anchors[6], format!("{}.3", anchors[2]));
    bench.put(lines("top a } b } c }"));
    assert_applied(&bench.replace(&anchors[4], &["x"]));
    assert_eq!(bench.text(), lines("top a } b x c }"));
    bench.put(lines("A"));
    assert_refused(
        &bench.replace(&anchors[1], &["x"]),
        Kind::StaleAnchor,
        "No line has",
    );
}

#[test]
fn identical_lines_are_refused_or_the_first_is_taken() {
    let mut refusing = Bench::on(hash_alone("identical_lines", "refuse"), lines("a } b }"));
    let anchors = refusing.read();
    assert_eq!(anchors[2], anchors[4]);
    assert_refused(
        &refusing.replace(&anchors[4], &["x"]),
        Kind::AmbiguousMatch,
        "2 lines have",
    );
    assert_applied(&refusing.replace(&anchors[3], &["x"]));

    let mut taking_the_first = Bench::on(hash_alone("identical_lines", "first"), lines("a } b }"));
    assert_applied(&taking_the_first.replace(&anchors[4], &["x"]));
    assert_eq!(taking_the_first.text(), lines("a x b }"));
}

#[test]
fn under_guarded_a_count_means_what_it_did_when_it_was_shown() {
    let mut bench = Bench::on(hash_alone("policy", "guarded"), lines("a x b x c"));
    let anchors = bench.read();
    bench.put(lines("x top a x b x c"));
    assert_applied(&bench.replace(&anchors[4], &["new"]));
    assert_eq!(bench.text(), lines("x top a x b new c"));
    let edits =
        ["zzz", &anchors[1]].map(|pos| json!({"op": "replace", "pos": pos, "lines": ["x"]}));
    assert_refused(
        &bench.edit(json!([edits[1], edits[0]])),
        Kind::StaleAnchor,
        "Edit 2",
    );
    let row = format!("{}|x", anchors[4]);
    assert_refused(&bench.replace(&anchors[1], &[&row]), Kind::InvalidPatch, "");
}

#[test]
fn a_file_tag_is_needed_in_each_call_and_each_reply_gives_the_next() {
    let mut bench = Bench::new("file-tag", lines("a b"));
    let first_tag = bench.call("read_file", json!({"path": "f.txt"})).file_hash;
    assert_refused(
        &bench.replace("1", &["x"]),
        Kind::BadRequest,
        "expected_file_hash",
    );
    let mut replace = |number: &str, tag: &Option<String>| {
        let edits = json!([{"op": "replace", "pos": number, "lines": ["x"]}]);
        bench.call(
            "edit_file",
            json!({"path": "f.txt", "edits": edits, "expected_file_hash": tag}),
        )
    };
    let second_tag = replace("1", &first_tag).file_hash;
    assert_refused(&replace("2", &first_tag), Kind::StaleFile, "Read it again");
    assert_applied(&replace("2", &second_tag));

    let tools = builtin("file-tag").tools();
    assert!(
        tools[1].schema["required"]
            .to_string()
            .contains("expected_file_hash")
    );
    assert!(
        builtin("hex")
            .with_setting("require_file_hash", json!(true))
            .is_err()
    );
}
