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
    !client.write("mine\n").warnings.contains(&"unseen-text")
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
