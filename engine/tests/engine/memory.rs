//! What a guarded session forgets, and in what order.

use hashlab_engine::{Kind, Outcome};
use serde_json::json;

use crate::client::Client;
use crate::with_setting;

/// Ten kilobytes more than `top`.
fn padded(top: &str) -> String {
    format!("{top}\n{}\n", "x".repeat(10_000))
}

fn client_with_room_for(versions: usize) -> Client {
    let engine = with_setting(
        "hash-guarded",
        "memory_bytes",
        json!(versions * 10_000 + 5000),
    );
    Client::new(&engine, "")
}

/// Whether a write of the file finds that it has been read.
fn remembers(client: &mut Client, path: &'static str) -> bool {
    client.path = path;
    client.write("mine\n").outcome == Outcome::Applied
}

#[test]
fn the_files_that_were_used_longest_ago_go_first() {
    for (path, is_remembered) in [("a", true), ("b", false), ("c", true), ("d", true)] {
        let mut client = client_with_room_for(3);
        for path in ["a", "b", "c", "a", "d"] {
            client.path = path;
            client.put(padded(path));
            client.read();
        }
        assert_eq!(remembers(&mut client, path), is_remembered, "{path}");
    }
}

#[test]
fn versions_from_before_a_whole_read_go_before_any_file_and_no_more_than_need_be() {
    for (version, outcome) in [(0, Outcome::Refused), (1, Outcome::Applied)] {
        let mut client = client_with_room_for(3);
        client.path = "a";
        client.put(padded("a"));
        client.read();
        client.path = "b";
        let mut rows = Vec::new();
        for top in ["target", "one\ntarget", "two\none\ntarget"] {
            client.put(padded(top));
            rows.extend(
                client
                    .read()
                    .into_values()
                    .find(|row| row.ends_with("target")),
            );
        }
        assert_eq!(client.replace(&rows[version], &["mine"]).outcome, outcome);
        if outcome == Outcome::Refused {
            assert!(remembers(&mut client, "a"));
        }
    }
}

#[test]
fn the_last_file_loses_its_oldest_views_and_keeps_what_is_known_of_it() {
    let mut client = client_with_room_for(2);
    client.put(padded("target"));
    let first_read = client.read();
    for top in ["one\ntarget", "two\none\ntarget"] {
        client.put(padded(top));
        client.page(1..=1);
    }
    assert_eq!(
        client.replace(&first_read[&1], &["mine"]).kind,
        Some(Kind::StaleAnchor)
    );
    assert!(remembers(&mut client, "f.txt"));
}

#[test]
fn the_texts_between_own_edits_take_no_room() {
    let mut client = client_with_room_for(2);
    client.put(padded("target"));
    let first_read = client.read();
    for _ in 0..5 {
        client.send(json!([{"op": "prepend", "lines": ["new"]}]));
    }
    assert_eq!(
        client.replace(&first_read[&1], &["mine"]).outcome,
        Outcome::Applied
    );
}

#[test]
fn a_file_has_no_more_than_1024_versions() {
    let mut client = Client::new(&crate::builtin("hash-guarded"), "a\nb\n");
    let first_read = client.read();
    let prepend = json!([{"op": "prepend", "lines": ["new"]}]);
    for _ in 0..1023 {
        client.send(prepend.clone());
    }
    assert_eq!(
        client.replace(&first_read[&1], &["A"]).outcome,
        Outcome::Applied
    );
    assert_eq!(
        client.replace(&first_read[&2], &["B"]).kind,
        Some(Kind::StaleAnchor)
    );
}

/// A text that ends in `lines`, and takes this many thousand bytes of memory once it has been read.
fn taking(thousands: usize, lines: &str) -> String {
    const BESIDE_THE_TEXT: usize = 288;
    let padding = thousands * 1000 - BESIDE_THE_TEXT - lines.len() - 1;
    format!("{}\n{lines}", "x".repeat(padding))
}

fn client_with_bytes(budget: usize) -> Client {
    Client::new(
        &with_setting("hash-guarded", "memory_bytes", json!(budget)),
        "",
    )
}

#[test]
fn files_are_forgotten_until_the_rest_just_fit() {
    for (budget, path, is_remembered) in [(3000, "b", false), (3000, "c", true), (2999, "c", false)]
    {
        let mut client = client_with_bytes(budget);
        for (path, thousands) in [("a", 1), ("b", 1), ("c", 1), ("d", 2)] {
            client.path = path;
            client.put(taking(thousands, "line\n"));
            client.read();
        }
        assert_eq!(
            remembers(&mut client, path),
            is_remembered,
            "{budget} {path}"
        );
    }
}

#[test]
fn versions_are_forgotten_until_the_rest_just_fit() {
    for (version, outcome) in [(1, Outcome::Refused), (2, Outcome::Applied)] {
        let mut client = client_with_bytes(3000);
        let mut rows = Vec::new();
        let mut lines = String::from("target\n");
        for (thousands, above) in [(1, "a\n"), (1, "b\n"), (1, "c\n"), (2, "d\n")] {
            lines.insert_str(0, above);
            client.put(taking(thousands, &lines));
            let mut read = client.read().into_values();
            rows.extend(read.find(|row| row.ends_with("target")));
        }
        assert_eq!(client.replace(&rows[version], &["mine"]).outcome, outcome);
    }
}

#[test]
fn a_change_that_was_never_shown_is_known_of_after_its_past_is_forgotten() {
    let mut client = client_with_bytes(1);
    client.put("mine\n");
    client.read();
    for theirs in ["theirs\n", "theirs again\n"] {
        client.put(theirs);
        assert_eq!(client.write("mine too\n").kind, Some(Kind::StaleFile));
    }
}

#[test]
fn a_change_that_is_taken_back_leaves_no_trace() {
    let mut client = Client::new(&crate::builtin("letter-guarded"), "a\n");
    client.read_with(json!({"raw": true}));
    client.put("theirs\n");
    assert_eq!(client.write("mine\n").kind, Some(Kind::StaleFile));
    client.put("a\n");
    assert_eq!(client.write("mine\n").outcome, Outcome::Applied);
}

#[test]
fn a_text_that_the_client_never_looked_at_is_not_kept() {
    let engine = with_setting("hash-guarded", "unseen", json!("warn"));
    let mut other_client = Client::new(&engine, "a\nb\n");
    let file_hash = other_client.read_with(json!({})).file_hash;
    let rows = other_client.read();

    let mut client = Client::new(&engine, "a\nb\n");
    assert_eq!(
        client.replace(&rows[&1], &["mine"]).outcome,
        Outcome::Applied
    );
    let edits = json!([{"op": "append", "lines": ["more"]}]);
    let call = json!({"path": "f.txt", "edits": edits, "expected_file_hash": file_hash});
    assert_eq!(
        client.session.call("edit_file", call).kind,
        Some(Kind::StaleFile)
    );
}
