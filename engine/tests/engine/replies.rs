//! The words of every reply.

use std::collections::BTreeSet;

use hashlab_engine::{Kind, Outcome, Reply};
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{Bench, COLOURS};

fn shown(title: &str, reply: &Reply) -> String {
    format!("## {title} {}\n{}\n", json!(reply), reply.text)
}

fn range(start: &str, end: &str, lines: Value) -> Value {
    json!({"range": [start, end], "lines": lines})
}

#[test]
fn reads() {
    let reads = [
        ("hash", "read_file", json!({"path": "f.txt"})),
        (
            "hex",
            "read_file",
            json!({"filepath": "f.txt", "offset": 1, "limit": 1}),
        ),
        ("letter", "read", json!({"path": "f.txt", "limit": 2})),
        ("letter", "read", json!({"path": "f.txt", "raw": true})),
        ("letter", "read", json!({"path": "f.txt", "offset": 9})),
        ("line-number", "read_file", json!({"path": "f.txt"})),
        ("search-replace", "read_file", json!({"path": "f.txt"})),
    ];
    assert_snapshot!(
        reads
            .map(|(profile, tool, arguments)| shown(
                profile,
                &Bench::new(profile, COLOURS).call(tool, arguments)
            ))
            .concat()
    );
}

#[test]
fn an_image_is_attached_to_a_read_and_cannot_be_edited() {
    let mut bench = Bench::new("letter", b"\x89PNG\r\n\x1a\nrest");
    assert_eq!(
        bench
            .call("read", json!({"path": "f.txt"}))
            .image
            .unwrap()
            .media_type,
        "image/png"
    );
    assert_eq!(
        bench
            .call(
                "edit",
                json!({"path": "f.txt", "edits": [range("1a│x", "1a│x", json!([]))]})
            )
            .kind,
        Some(Kind::NotText)
    );
    assert_eq!(
        Bench::new("letter", "GIF support\n")
            .call("read", json!({"path": "f.txt"}))
            .rows,
        Some(1)
    );
}

#[test]
fn applied_edits() {
    let mut hex = Bench::new("hex", COLOURS);
    hex.call("read_file", json!({"filepath": "f.txt"}));
    let mut letter = Bench::new("letter", "top\nalpha\nbeta\ngamma\n");
    let mut guarded = Bench::new("hash-guarded", COLOURS);
    guarded.read();
    guarded.put(format!("top\n{COLOURS}"));
    assert_snapshot!(
        [
            shown("hash", &Bench::new("hash", COLOURS).replace("2#BQ|green", &["teal", "cyan"])),
            shown("hash, no change", &Bench::new("hash", COLOURS).replace("2#BQ", &["green"])),
            shown(
                "hex",
                &hex.call(
                    "hashline_edit",
                    json!({"filepath": "f.txt", "operation": "replace", "line": "2:9f", "new": "teal"})
                )
            ),
            shown(
                "letter",
                &letter
                    .call("edit", json!({"path": "f.txt", "edits": [range("2q│beta", "2q│beta", json!(["delta"]))]}))
            ),
            shown("letter, undo", &letter.call("undo", json!({}))),
            shown("letter, write", &letter.call("write", json!({"path": "g.txt", "content": "new"}))),
            shown(
                "guarded",
                &guarded.edit(json!({"op": "replace", "pos": ">>> 2#bq", "lines": ["2#BQ|blue"], "end": null}))
            ),
        ]
        .concat()
    );
}

#[test]
fn every_refusal_kind() {
    let hash = |edit: Value| Bench::new("hash", COLOURS).edit(json!([edit]));
    let letter = |text: &str, edits: Value| {
        Bench::new("letter", text).call("edit", json!({"path": "f.txt", "edits": edits}))
    };
    let hex_edit = json!({"filepath": "f.txt", "operation": "replace", "line": "3:48", "new": "x"});
    let mut paged = Bench::new("hex", COLOURS);
    paged.call("read_file", json!({"filepath": "f.txt", "limit": 1}));
    let search = |text: &str| {
        Bench::new("search-replace", COLOURS).edit(json!([{"search": text, "replace": "x"}]))
    };
    let red = range("1a│red", "1a│red", json!(["x"]));
    let replies = [
        hash(json!({"op": "swap", "pos": 2, "colour": "red"})),
        hash(json!({"op": "replace", "pos": "two", "lines": []})),
        hash(json!({"op": "replace", "pos": "3#KW", "end": "1#NH", "lines": []})),
        hash(json!({"op": "replace", "pos": "2#BQ"})),
        hash(json!({"op": "append", "pos": "2#BQ", "lines": []})),
        letter(COLOURS, json!([range("1a│red", "1a│red", json!(["1a│x"]))])),
        letter(COLOURS, json!([range("1a", "1a", json!([]))])),
        letter(COLOURS, json!([red, red, red, red])),
        hash(json!({"op": "replace", "pos": "2#ZZ", "lines": []})),
        Bench::new("hash", COLOURS).call(
            "edit_file",
            json!({"path": "f.txt", "expected_file_hash": "0", "edits": [{"op": "append", "lines": ["x"]}]}),
        ),
        hash(json!({"op": "replace", "pos": "9#BQ", "lines": []})),
        letter(COLOURS, json!([range("1a│red", "2a│blue", json!([]))])),
        Bench::new("hex", COLOURS).call("hashline_edit", hex_edit.clone()),
        paged.call("hashline_edit", hex_edit),
        search("pink"),
        search("re"),
        letter(COLOURS, json!([red, range("1a│red", "2a│green", json!([]))])),
        letter(&"x\n".repeat(51), json!([range("1a│x", "51a│x", json!([]))])),
        letter("", json!([red])),
        Bench::new("letter", COLOURS).call("undo", json!({})),
        Bench::new("hash", COLOURS).call("read_file", json!({"path": "g.txt"})),
        Bench::new("hex", COLOURS).call("write_file", json!({"filepath": "f.txt", "content": ""})),
        Bench::new("letter", COLOURS).call("read", json!({"path": "."})),
        Bench::new("hex", "x".repeat(102_401)).call("read_file", json!({"filepath": "f.txt"})),
        Bench::new("hash", COLOURS).call("write_file", json!({"path": "a/../b", "content": ""})),
        Bench::new("hex", COLOURS).call("read_file", json!({"filepath": "f.txt/g"})),
        crate::disk::mismatching_write(),
    ];
    let kinds: BTreeSet<_> = replies.iter().map(|reply| reply.kind.unwrap()).collect();
    assert_eq!(
        kinds.len(),
        json!(schemars::schema_for!(Kind))["oneOf"]
            .as_array()
            .unwrap()
            .len()
    );
    assert_snapshot!(replies.map(|reply| shown("", &reply)).concat());
}

#[test]
fn conflicts() {
    let edits = json!([
        {"op": "replace", "pos": "1#NH", "end": "3#KW", "lines": ["a"]},
        {"op": "replace", "pos": "2#BQ", "end": "3#KW", "lines": ["b"]},
        {"op": "append", "pos": "1#NH", "lines": ["c"]},
        {"op": "replace", "pos": "4#ZZ"},
    ]);
    let deletions = json!([
        range("2a│b", "2a│b", json!([])),
        range("3a│c", "3a│c", json!([]))
    ]);
    assert_snapshot!(
        [
            shown(
                "hash",
                &Bench::new("hash", COLOURS).edit(json!(edits.as_array().unwrap()[..3]))
            ),
            shown(
                "guarded names every problem",
                &Bench::new("hash-guarded", COLOURS).edit(edits)
            ),
            shown(
                "letter",
                &Bench::new("letter", "a\nb\nc")
                    .call("edit", json!({"path": "f.txt", "edits": deletions}))
            ),
        ]
        .concat()
    );
}

#[test]
fn each_escalation_level() {
    let ladder = |profile| {
        let mut bench = Bench::new(profile, COLOURS);
        let replies: Vec<_> = (0..6)
            .map(|_| bench.edit(json!([{"op": "replace", "pos": "2#BQ"}])))
            .collect();
        assert!(
            replies
                .iter()
                .all(|reply| reply.outcome == Outcome::Refused)
        );
        [1, 2, 4, 6]
            .map(|tries| shown(&format!("{profile}, try {tries}"), &replies[tries - 1]))
            .concat()
    };
    assert_snapshot!(ladder("hash") + &ladder("hash-guarded"));
}

#[test]
fn a_refusal_lists_the_keys_that_do_not_belong() {
    let unknown = json!([{"op": "replace", "pos": "2#BQ", "lines": ["x"], "colour": "red"}]);
    let reply = Bench::new("hash-guarded", COLOURS).edit(unknown);
    assert_eq!(reply.foreign_keys, ["colour"]);

    let unused = json!({"filepath": "f.txt", "operation": "replace", "line": "2:9f", "after": "1:bd", "new": "x"});
    let reply = Bench::new("hex-guarded", COLOURS).call("hashline_edit", unused);
    assert_eq!(reply.foreign_keys, ["after"]);

    let mistyped = json!([{"op": "replace", "pos": 2, "lines": ["x"]}]);
    let reply = Bench::new("hash-guarded", COLOURS).edit(mistyped);
    assert_eq!(reply.kind, Some(Kind::BadRequest));
    assert!(reply.foreign_keys.is_empty());
}
