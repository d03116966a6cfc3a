//! The mistakes of real models that the guarded policy mends, and their siblings that it must not.

use hashlab_engine::Kind;
use serde_json::json;

use crate::client::{Client, assert_applied, assert_refused, lines};
use crate::{builtin, with_setting};

const TEXT: &str = "let a = 1;\n  let b = 2;\n}\n}\nlet c = 3;\n";

/// A client that has read `TEXT`, and the anchor of each line, counted from 1.
fn after_a_read(client: &mut Client) -> Vec<String> {
    let rows = client.read();
    let anchors = rows.values().map(|row| row.split('|').next().unwrap());
    std::iter::once("")
        .chain(anchors)
        .map(String::from)
        .collect()
}

fn guarded() -> (Client, Vec<String>) {
    let mut client = Client::new(&builtin("hash-guarded"), TEXT);
    let anchors = after_a_read(&mut client);
    (client, anchors)
}

fn replace_at(client: &mut Client, anchor: &str) -> hashlab_engine::Reply {
    client.send(json!([{"op": "replace", "pos": anchor, "lines": ["x"]}]))
}

fn hash_of(anchor: &str) -> &str {
    anchor.split_once('#').unwrap().1
}

#[test]
fn an_anchor_with_one_meaning_is_mended() {
    let (_, anchors) = guarded();
    let hash = hash_of(&anchors[2]);
    for (anchor, rule) in [
        ("  let b = 2;".to_owned(), "text-as-anchor"),
        (format!("2:{hash}"), "other-separator"),
        (
            format!("2#{}|  let b = 2;", hash_of(&anchors[5])),
            "quoted-line",
        ),
    ] {
        let (mut client, _) = guarded();
        let reply = replace_at(&mut client, &anchor);
        assert!(reply.rules.contains(&rule), "{reply:?}");
        assert_eq!(client.text(), TEXT.replace("  let b = 2;", "x"));
    }
}

#[test]
fn an_anchor_with_two_meanings_or_none_is_not() {
    let (_, anchors) = guarded();
    let wrong_hash = hash_of(&anchors[5]);
    for anchor in [
        "}".to_owned(),
        "let b".to_owned(),
        format!("3#{wrong_hash}|}}"),
        format!("2#{wrong_hash}|let b = 2;"),
        format!("1#{wrong_hash}|  let b = 2;"),
    ] {
        let (mut client, _) = guarded();
        let reply = replace_at(&mut client, &anchor);
        assert_eq!(client.text(), TEXT, "{anchor}: {reply:?}");
    }
}

#[test]
fn a_list_of_edits_with_one_completion_is_completed() {
    let (mut client, anchors) = guarded();
    let edit = json!({"op": "replace", "pos": anchors[1], "lines": ["x"]}).to_string();
    let open_string = &edit[..edit.len() - r#""]}"#.len()];
    client.send(json!(format!("[{open_string}")));
    assert_eq!(client.text(), TEXT);
    assert_applied(&client.send(json!(format!("[{}]", &edit[..edit.len() - 1]))));
    assert_eq!(client.text(), TEXT.replace("let a = 1;", "x"));
}

#[test]
fn a_neighbours_hash_is_refused_with_both_right_anchors_unless_the_number_is_trusted() {
    let text = lines("ant bee cow doe");
    let mut client = Client::new(&builtin("hash-guarded"), &text);
    let anchors = after_a_read(&mut client);
    let slip = format!("2#{}", hash_of(&anchors[3]));
    let reply = replace_at(&mut client, &slip);
    assert_refused(&reply, Kind::StaleAnchor, &anchors[2]);
    assert_refused(&reply, Kind::StaleAnchor, &anchors[3]);

    let trusting = with_setting("hash-guarded", "with", json!("trust-number"));
    let mut client = Client::new(&trusting, &text);
    client.read();
    assert_applied(&replace_at(&mut client, &slip));
    assert_eq!(client.text(), lines("ant x cow doe"));
}

#[test]
fn a_neighbour_is_named_and_shown_only_if_both_rows_were_read() {
    let text = lines("ant bee cow doe elk fox");
    let mut client = Client::new(&builtin("hash-guarded"), &text);
    let anchors = after_a_read(&mut client);
    let slip = format!("2#{}", hash_of(&anchors[5]));
    let far_row = format!("{}|elk", anchors[5]);
    assert_refused(&replace_at(&mut client, &slip), Kind::StaleAnchor, &far_row);

    for page in [1..=2, 5..=6] {
        client.restart();
        client.page(page);
        assert_refused(
            &replace_at(&mut client, &slip),
            Kind::StaleAnchor,
            "fits no rows",
        );
    }
}

#[test]
fn an_old_range_is_not_followed_if_only_one_of_its_ends_was_shown() {
    let text = lines("ant bee cow doe elk fox");
    let mut client = Client::new(&builtin("hash-guarded"), &text);
    let rows = client.read();
    client.restart();
    client.page(1..=2);
    client.put(format!("top\n{text}"));
    client.read();
    let reply = client.replace_range(&rows[&2], &rows[&4], &["x"]);
    assert_refused(&reply, Kind::StaleAnchor, "");
}
