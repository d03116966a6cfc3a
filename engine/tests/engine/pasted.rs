//! Replies that come back as new text.

use hashlab_engine::Kind::InvalidPatch;
use hashlab_engine::Outcome;
use serde_json::json;

use crate::client::{
    Client, all, assert_applied, assert_refused, lines, numbered, refusing, warning, writers,
};
use crate::{builtin, with_setting};

#[test]
fn a_row_that_was_shown_cut_does_not_come_back_so() {
    let long: String = (0..1000).map(|number| format!("w{number:03} ")).collect();
    let edit = |number: usize, new: &str| {
        let mut client = Client::new(&builtin("hex-guarded"), format!("short\n{long}\nother\n"));
        let rows = client.read();
        client.replace(&rows[&number], &[new])
    };
    let shown = &long[..2000];
    let refused = [
        (2, format!("{shown}...").replace("w007", "mine")),
        (2, format!("{shown}...").replace("w399", "mine")),
        (2, shown.replace("w007", "mine")),
        (2, format!("{}... // note", &shown[1900..])),
        (1, format!("{shown}...")),
    ];
    for (number, new) in refused {
        assert_refused(
            &edit(number, &new),
            InvalidPatch,
            "shown cut at 2000 characters",
        );
    }
    let applied = [
        (2, "wait...".to_owned()),
        (2, "x".repeat(997) + "..."),
        (2, long.replace("w007", "mine")),
        (1, "x".repeat(1500) + "..."),
        (3, "x".repeat(1500) + "..."),
    ];
    for (number, new) in applied {
        assert_applied(&edit(number, &new));
    }
}

#[test]
fn a_long_line_that_really_ends_in_dots_can_be_restated() {
    let long = "x".repeat(3000) + "...";
    let mut client = Client::new(&builtin("hex-guarded"), format!("{long}\n"));
    let rows = client.read();
    assert_applied(&client.replace(&rows[&1], &[&long, "more"]));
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
fn a_cut_row_is_known_after_its_line_has_gone() {
    let long: String = (0..1000).map(|number| format!("w{number:03} ")).collect();
    let mut client = Client::new(&builtin("hex-guarded"), format!("short\n{long}\n"));
    let rows = client.read();
    client.replace(&rows[&2], &["gone"]);
    let as_shown = format!("{}...", &long[..2000]);
    assert_refused(
        &client.replace(&rows[&1], &[&as_shown]),
        InvalidPatch,
        "shown cut",
    );
    assert_eq!(client.replace(&rows[&1], &["wait..."]).kind, None);
}
