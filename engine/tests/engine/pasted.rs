//! Replies that come back as new text.

use hashlab_engine::Kind::InvalidPatch;
use hashlab_engine::Outcome;
use serde_json::json;

use crate::client::{
    Client, all, assert_applied, assert_refused, lines, numbered, refusing, warning, writers,
};
use crate::{builtin, with_setting};

#[test]
fn no_row_is_cut_short() {
    let long = "x".repeat(3000) + "end";
    let mut client = Client::new(&builtin("hex-guarded"), format!("{long}\n"));
    assert!(client.read()[&1].ends_with(&long));

    let mut client = Client::new(
        &builtin("hex-guarded"),
        format!("a\n{}\nc\n", long.repeat(20)),
    );
    let rows = [client.page(1..=1), client.page(3..=3)];
    for _ in 0..2 {
        let reply = client.replace_range(&rows[0][&1], &rows[1][&3], &["mine"]);
        assert_eq!(reply.outcome, Outcome::Refused);
    }
}

#[test]
fn a_replacement_character_does_not_take_the_place_of_the_bytes_that_it_stood_for() {
    for engine in all() {
        let mut client = Client::new(&engine, b"a\ncaf\xe9 = 1\nb\n");
        let rows = client.read();
        assert_refused(
            &client.replace(&rows[&2], &["caf\u{fffd} = 2"]),
            InvalidPatch,
            "U+FFFD",
        );
        assert_refused(
            &client.replace(&rows[&1], &["caf\u{fffd} = 1"]),
            InvalidPatch,
            "not UTF-8",
        );
        assert_applied(&client.replace(&rows[&2], &["café = 2"]));
        assert_applied(&client.replace(&rows[&1], &["\u{fffd} is meant"]));
    }
    let mut client = Client::new(&builtin("hash-guarded"), b"caf\xe9 = 1\n");
    client.read();
    assert_refused(&client.write("caf\u{fffd} = 2\n"), InvalidPatch, "U+FFFD");
}

#[test]
fn a_page_is_not_written_back_as_the_whole_file() {
    for engine in writers(all()) {
        let mut client = Client::new(&engine, numbered(1..=30));
        client.page(1..=10);
        assert_refused(
            &client.write(&numbered(1..=10)),
            InvalidPatch,
            "the page that was read last, lines 1-10,",
        );
        assert_refused(
            &client.write(&(numbered(1..=9) + "mine\n")),
            InvalidPatch,
            "drops the rest",
        );
        client.page(11..=30);
        assert_refused(
            &client.write(&numbered(11..=30)),
            InvalidPatch,
            "the page that was read last",
        );
        client.read();
        assert_applied(&client.write(&numbered(1..=30)));
        client.page(11..=30);
        client.read();
        assert_applied(&client.write(&numbered(11..=30)));
    }
}

#[test]
fn a_write_is_taken_for_a_page_if_it_keeps_most_of_what_was_shown_and_little_else() {
    for (content, outcome) in [
        ("a b c w", Outcome::Refused),
        ("a b c w x", Outcome::Applied),
        ("a b w", Outcome::Applied),
        ("a b  w", Outcome::Applied),
    ] {
        let mut client = Client::new(&warning()[0], lines("a b  c d w x y z"));
        client.page(1..=5);
        assert_eq!(client.write(&lines(content)).outcome, outcome, "{content}");
    }
}

#[test]
fn what_a_read_says_of_its_page_is_not_written_into_a_file() {
    for engine in warning() {
        let long = format!("{}\n", "x".repeat(1990)).repeat(140);
        for (text, window) in [
            (&b"a\nb\n"[..], json!({"limit": 1})),
            (b"\xff\n", json!({})),
            (long.as_bytes(), json!({})),
        ] {
            let mut client = Client::new(&engine, text);
            let reply = client.read_with(window);
            let frame: Vec<_> = reply
                .text
                .lines()
                .filter(|line| !line.contains(['|', '│']))
                .collect();
            client.path = "copy.txt";
            assert_refused(
                &client.write(&frame.join("\n")),
                InvalidPatch,
                "what a read says of its page",
            );
        }
    }
    for (text, window) in [("a\n", json!({"offset": 5})), ("", json!({}))] {
        let mut client = Client::new(&builtin("letter-guarded"), text);
        let notice = client.read_with(window).text;
        client.read();
        assert_refused(
            &client.write(&notice),
            InvalidPatch,
            "what a read says of its page",
        );
    }
    let about_notices = "(More lines follow line 5.)\n";
    let mut client = Client::new(&builtin("hash-guarded"), about_notices);
    client.read();
    assert_applied(&client.write(&about_notices.repeat(2)));
}

#[test]
fn tags_from_an_older_read_or_another_file_do_not_reach_the_file() {
    for engine in all() {
        let mut client = Client::new(&engine, numbered(1..=9));
        let old = client.read();
        // The text is changed too, so that the tag alone must give it away.
        let pasted = old[&8].replace("line", "mine");
        client.put(lines("a b"));
        let rows = client.read();
        assert_refused(
            &client.replace(&rows[&1], &[&pasted]),
            InvalidPatch,
            "tag included",
        );
        client.path = "other.txt";
        assert_refused(
            &client.write(&format!("text\n>>> {pasted}\n")),
            InvalidPatch,
            "tag included",
        );
    }
}

#[test]
fn tags_from_before_a_restart_are_known_by_their_hash_where_one_row_can_show_it() {
    let paste = |engine| {
        let mut client = Client::new(&engine, numbered(1..=9));
        let row = client.read()[&8].clone();
        client.restart();
        client.path = "other.txt";
        client.write(&row)
    };
    let [hash, hex, letter] = warning();
    for engine in [hash, hex].into_iter().chain(refusing()) {
        assert_refused(&paste(engine), InvalidPatch, "tag included");
    }
    assert_eq!(paste(letter).warnings, ["unseen-text"]);
}

#[test]
fn text_that_only_looks_like_rows_is_written() {
    let [hash, ..] = refusing();
    let mut client = Client::new(&hash, lines("red green"));
    client.page(1..=2);
    assert_applied(&client.write("1#ZZ|red\n1#NH\n"));

    // A file of rows may be rewritten and added to, though a reply has shown those very tags.
    let mut client = Client::new(&hash, "red\n1#NH|red\n");
    client.read();
    assert_applied(&client.write("1#NH|red\n3#KW|blue\n"));
}

#[test]
fn with_no_hash_a_row_is_known_by_its_number_and_its_text() {
    let engine = with_setting("hash-guarded", "format", json!("line-number"));
    let mut client = Client::new(&engine, lines("red green"));
    client.read();
    assert_refused(&client.write("2|green\n"), InvalidPatch, "tag included");
    assert_applied(&client.write("2|data\n"));
}

#[test]
fn a_pasted_first_row_does_not_bring_its_byte_order_mark() {
    let mut client = Client::new(&builtin("hash-guarded"), "\u{feff}a\nb\n");
    let rows = client.read();
    client.replace(&rows[&2], &[&rows[&1]]);
    assert_eq!(client.text(), "\u{feff}a\na\n");
}

#[test]
fn a_notice_is_refused_though_a_byte_order_mark_is_kept_before_it() {
    for engine in writers(refusing()) {
        let mut client = Client::new(&engine, "\u{feff}a\nb\n");
        client.read();
        let reply = client.write("[The offset is past the end: the file has 2 lines.]\n");
        assert_refused(&reply, InvalidPatch, "no part of the file");
    }
}
