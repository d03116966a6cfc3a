//! The promises of the guarded policy that the corpus's verdicts do not pin down.

use hashlab_engine::{Kind, Outcome, Profile};
use serde_json::json;

use crate::{Bench, COLOURS};

fn offered(text: &str) -> Vec<String> {
    let rows = text
        .lines()
        .filter_map(|line| line.strip_prefix(">>> ").or(line.strip_prefix("    ")));
    rows.filter_map(|row| row.split_once('|'))
        .map(|(anchor, _)| anchor.trim().to_owned())
        .filter(|anchor| !anchor.is_empty())
        .collect()
}

#[test]
fn every_anchor_that_a_refusal_offers_edits_its_own_line() {
    let drifted = "z {\n}\na {\n}\nB {\n}\n";
    let refused = || {
        let mut bench = Bench::new("hash-guarded", "a {\n}\nb {\n}\n");
        let anchors = bench.read();
        bench.put(drifted);
        let reply = bench.replace(&anchors[3], &["x"]);
        assert_eq!(
            (reply.kind, bench.text().as_str()),
            (Some(Kind::StaleAnchor), drifted)
        );
        (bench, reply.text)
    };
    let (_, text) = refused();
    assert!(
        text.contains("Nothing was written") && text.contains("Read the file again"),
        "{text}"
    );
    assert!(offered(&text).len() >= 3, "{text}");
    for anchor in offered(&text) {
        let (mut bench, _) = refused();
        assert_eq!(
            bench.replace(&anchor, &["x"]).outcome,
            Outcome::Applied,
            "{anchor}"
        );
        let number: usize = anchor.split('#').next().unwrap().parse().unwrap();
        assert_eq!(bench.text().lines().nth(number - 1), Some("x"));
    }
}

#[test]
fn untouched_bytes_stay_and_a_replaced_line_keeps_its_ending() {
    let mut bench = Bench::new("hash-guarded", b"\xef\xbb\xbfa\r\nb\nc\r\ncaf\xe9\rx\nlast");
    let anchors = bench.read();
    bench.edit(json!([{"op": "replace", "pos": anchors[1], "end": anchors[3], "lines": ["A", "B", "C"]}, {"op": "append", "pos": anchors[5], "lines": ["more"]}]));
    assert_eq!(
        **bench.0.store().get("f.txt").unwrap(),
        b"\xef\xbb\xbfA\r\nB\nC\r\ncaf\xe9\rx\nlast\nmore"
    );
}

#[test]
fn with_no_view_an_edit_is_refused_with_the_rows_and_can_be_sent_again() {
    let mut bench = Bench::new("hash-guarded", COLOURS);
    assert_eq!(bench.replace("2#BQ", &["x"]).kind, Some(Kind::NotRead));
    assert_eq!(bench.replace("2#BQ", &["x"]).outcome, Outcome::Applied);
    assert_eq!(
        Bench::new("hash-guarded", format!("top\n{COLOURS}"))
            .replace("2#BQ", &["x"])
            .kind,
        Some(Kind::StaleAnchor)
    );
}

#[test]
fn memory_is_bounded_by_forgetting_the_least_recent_file() {
    let follows_with = |bytes: usize| {
        let mut bench = Bench::of(
            Profile::builtin("hash-guarded")
                .unwrap()
                .with_setting("memory_bytes", json!(bytes))
                .unwrap(),
            COLOURS,
        );
        bench.read();
        bench.0.store_mut().put("g.txt", vec![b'x'; 5000]);
        bench.call("read_file", json!({"path": "g.txt"}));
        bench.put(format!("top\n{COLOURS}"));
        bench.replace("2#BQ", &["x"]).outcome == Outcome::Applied
    };
    assert_eq!([follows_with(10_000), follows_with(5000)], [true, false]);
}

#[test]
fn the_newest_view_is_kept_even_over_the_budget() {
    let mut bench = Bench::of(
        Profile::builtin("hash-guarded")
            .unwrap()
            .with_setting("memory_bytes", json!(1))
            .unwrap(),
        COLOURS,
    );
    bench.read();
    bench.put(format!("top\n{COLOURS}"));
    bench.replace("2#BQ", &["x"]);
    assert_eq!(bench.text(), "top\nred\nx\nblue\n");
}

#[test]
fn the_file_hash_survives_own_edits_and_not_those_of_others() {
    let mut bench = Bench::new("hash-guarded", COLOURS);
    let hash = bench.call("read_file", json!({"path": "f.txt"})).file_hash;
    let call = |anchor: &str| json!({"path": "f.txt", "expected_file_hash": hash, "edits": [{"op": "append", "pos": anchor, "lines": ["x"]}]});
    bench.call("edit_file", call("1#NH"));
    assert_eq!(
        bench.call("edit_file", call("2#BQ")).outcome,
        Outcome::Applied
    );
    bench.put(bench.text() + "theirs\n");
    assert_eq!(
        bench.call("edit_file", call("3#KW")).kind,
        Some(Kind::StaleFile)
    );
}

#[test]
fn a_whole_file_write_cannot_lose_a_change_or_leak_a_tag() {
    let mut bench = Bench::new("hash-guarded", COLOURS);
    bench.read();
    let write = |content: &str| json!({"path": "f.txt", "content": content});
    assert_eq!(
        bench.call("write_file", write("1#NH|red\n")).kind,
        Some(Kind::InvalidPatch)
    );
    bench.put("theirs\n");
    assert_eq!(
        bench.call("write_file", write("ours\n")).kind,
        Some(Kind::StaleFile)
    );
    bench.read();
    assert_eq!(
        bench.call("write_file", write("ours\n")).outcome,
        Outcome::Applied
    );
}

#[test]
fn it_reads_as_its_original_does() {
    let text = "\u{feff}a\r\n\tb \n\nc\rd\n".repeat(4);
    for (original, tool, key) in [
        ("hash", "read_file", "path"),
        ("hex", "read_file", "filepath"),
        ("letter", "read", "path"),
    ] {
        let read = |profile: &str| Bench::new(profile, &text).call(tool, json!({key: "f.txt"}));
        assert_eq!(read(original), read(&format!("{original}-guarded")));
    }
}

#[test]
fn a_lone_blank_line_is_not_known_by_being_unique() {
    let mut bench = Bench::new("hash-guarded", "a\n\nb\n");
    let anchors = bench.read();
    bench.put("x\ny\n\nz\n");
    assert_eq!(
        bench.replace(&anchors[2], &["new"]).kind,
        Some(Kind::StaleAnchor)
    );
}

#[test]
fn edits_with_no_place_are_not_also_said_to_overlap() {
    let mut bench = Bench::new("hash-guarded", COLOURS);
    let anchors = bench.read();
    let mut twice = |anchor: &str| {
        bench
            .edit(
                ["x", "y"]
                    .map(|line| json!({"op": "replace", "pos": anchor, "lines": [line]}))
                    .into(),
            )
            .text
    };
    let stale = twice("2#ZZ");
    assert!(
        stale.matches("fits no rows").count() == 2 && !stale.contains("overlap"),
        "{stale}"
    );
    assert!(twice(&anchors[2]).contains("overlap"));
}

#[test]
fn the_reply_to_an_edit_with_a_file_hash_gives_the_next_one() {
    for (profile, gives_it) in [("hash-guarded", true), ("hash", false)] {
        let mut bench = Bench::new(profile, COLOURS);
        let file_hash = bench.call("read_file", json!({"path": "f.txt"})).file_hash;
        let edits = json!([{"op": "append", "lines": ["teal"]}]);
        let call = json!({"path": "f.txt", "edits": edits, "expected_file_hash": file_hash});
        assert_eq!(bench.call("edit_file", call).file_hash.is_some(), gives_it);
    }
}

#[test]
fn a_read_after_new_text_and_new_endings_lets_a_write_go_ahead() {
    let mut bench = Bench::new("hash-guarded", COLOURS);
    bench.read();
    bench.put("RED\r\ngreen\r\nblue\r\n");
    bench.read();
    let reply = bench.call("write_file", json!({"path": "f.txt", "content": "mine\n"}));
    assert_eq!(reply.outcome, Outcome::Applied);
}

#[test]
fn the_empty_row_at_the_end_is_followed_as_the_end_of_the_file() {
    for (before, number, drifted, after) in [
        ("a\n", 2, "top\na\nmore\n", "top\na\nmore\nx"),
        ("\u{feff}", 1, "\u{feff}top\n", "\u{feff}top\nx"),
        // One line with no newline is no such row.
        ("a", 1, "top\na", "top\nx"),
    ] {
        let mut bench = Bench::new("hash-guarded", before);
        let anchors = bench.read();
        bench.put(drifted);
        let reply = bench.replace(&anchors[number], &["x"]);
        assert_eq!(bench.text().trim_end(), after, "{reply:?}");
    }
}

#[test]
fn a_pasted_tag_is_known_by_the_row_as_it_was_shown_and_not_as_it_is_now() {
    let reply_to = |tag: &str, text: &str| {
        let mut bench = Bench::new("hash-guarded", COLOURS);
        let anchors = bench.read();
        bench.put(text);
        let reply = bench.replace(&anchors[2], &[&format!("{tag}|teal")]);
        assert!(!bench.text().contains('|'), "{tag}: {reply:?}");
        reply.outcome
    };
    for tag in ["2#BQ", "BQ"] {
        assert_eq!(
            reply_to(tag, COLOURS),
            reply_to(tag, &format!("top\n{COLOURS}"))
        );
    }
}

#[test]
fn drift_is_followed_in_a_file_of_some_thousand_lines() {
    let text: String = (0..2100).map(|number| format!("{number}\n")).collect();
    let mut bench = Bench::new("hash-guarded", &text);
    let anchors = bench.read();
    bench.put(format!("top\n{text}"));
    assert_eq!(bench.replace(&anchors[1], &["x"]).outcome, Outcome::Applied);
}
