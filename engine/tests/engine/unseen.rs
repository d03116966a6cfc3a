//! Text that was never shown, and changes that were not.

use std::sync::Arc;

use hashlab_engine::Kind::{LineNotRead, NotRead, StaleAnchor};
use hashlab_engine::{Engine, Outcome, Reply};
use serde_json::json;

use crate::client::{
    Client, Rows, all, assert_applied, assert_refused, lines, numbered, refusing, warning, writers,
};

#[track_caller]
fn assert_warned(reply: &Reply, quotes: &str) {
    assert_eq!(
        (reply.outcome, &reply.warnings[..]),
        (Outcome::Applied, &["unseen-text"][..])
    );
    assert!(
        reply.text.contains(&format!("never shown: {quotes}.")),
        "{}",
        reply.text
    );
}

/// The rows of a text, as another session would show them.
fn rows_elsewhere(engine: &Arc<Engine>, text: &str) -> Rows {
    Client::new(engine, text).read()
}

#[test]
fn after_a_restart_the_inside_of_a_range_is_quoted_or_refused() {
    let restarted = |engine| {
        let mut client = Client::new(&engine, lines("a b c d e"));
        let rows = client.read();
        client.restart();
        client.put(lines("a b theirs d e"));
        (client, rows)
    };
    for engine in warning() {
        let (mut client, rows) = restarted(engine);
        let quotes = r#"line 1 "a", line 2 "b", line 3 "theirs", line 4 "d", line 5 "e""#;
        assert_warned(
            &client.replace_range(&rows[&1], &rows[&5], &["mine"]),
            quotes,
        );
    }
    for engine in refusing() {
        let (mut client, rows) = restarted(engine);
        let reply = client.replace_range(&rows[&1], &rows[&5], &["mine"]);
        assert_refused(&reply, NotRead, "has not been shown: lines 1-5.");
        assert!(
            client.rows_of(&reply)[&3].ends_with("theirs")
                && client.rows_of(&reply).contains_key(&5)
        );
        assert_applied(&client.replace_range(&rows[&1], &rows[&5], &["mine"]));
    }
}

#[test]
fn the_inside_of_a_range_of_which_only_the_ends_were_shown() {
    let edit = |client: &mut Client| {
        let first = client.page(2..=2);
        let last = client.page(5..=5);
        client.replace_range(&first[&2], &last[&5], &["mine"])
    };
    for engine in warning() {
        assert_warned(
            &edit(&mut Client::new(&engine, lines("a b c d e f"))),
            r#"line 3 "c", line 4 "d""#,
        );
    }
    for engine in refusing() {
        let mut client = Client::new(&engine, lines("a b c d e f"));
        assert_refused(&edit(&mut client), LineNotRead, "lines 3-4.");
        assert_applied(&edit(&mut client));
    }
}

#[test]
fn a_range_with_one_end_that_was_never_shown_is_judged_in_the_version_of_the_other() {
    let [hash, ..] = warning();
    let rows = rows_elsewhere(&hash, &numbered(1..=9));
    for page in [2..=2, 4..=4] {
        let mut client = Client::new(&hash, numbered(1..=9));
        client.page(page);
        client.put(numbered(0..=9));
        assert!(
            client
                .replace_range(&rows[&2], &rows[&4], &[])
                .warnings
                .contains(&"unseen-text")
        );
        assert_eq!(client.text(), numbered(0..=1) + &numbered(5..=9));
    }
}

#[test]
fn a_write_over_a_file_that_was_never_read() {
    for engine in writers(warning()) {
        assert_warned(
            &Client::new(&engine, "a\n").write("mine\n"),
            r#"line 1 "a""#,
        );
        for (count, end) in [
            (20, r#"line 20 "line 20"."#),
            (23, r#"line 20 "line 20", and 3 more lines."#),
        ] {
            assert!(
                Client::new(&engine, numbered(1..=count))
                    .write("mine\n")
                    .text
                    .ends_with(end)
            );
        }
    }
    for engine in writers(refusing()) {
        let mut client = Client::new(&engine, numbered(1..=400));
        let mut refusals = 0;
        while client.write("mine\n").outcome == Outcome::Refused {
            refusals += 1;
            assert!(refusals < 3, "each refusal shows more rows");
        }
        assert_eq!(refusals, 2);
        assert_applied(&client.write("mine again\n"));
        assert_applied(&Client::new(&engine, "").write("mine\n"));
    }
}

#[test]
fn a_file_that_changes_before_the_first_look_has_no_change_to_show() {
    let [hash, ..] = warning();
    let mut client = Client::new(&hash, "a\n");
    assert!(client.write("1#NH|red\n").kind.is_some());
    client.put("b\n");
    assert_warned(&client.write("mine\n"), r#"line 1 "b""#);
}

#[test]
fn an_insert_depends_on_the_line_that_it_names_and_an_append_on_none() {
    let [hash, ..] = refusing();
    let mut client = Client::new(&hash, lines("red green"));
    assert_applied(&client.send(json!([{"op": "append", "lines": ["x"]}])));
    assert_refused(
        &client.send(json!([{"op": "append", "pos": "1#NH", "lines": ["y"]}])),
        LineNotRead,
        "line 1.",
    );

    let end = rows_elsewhere(&hash, "red\n")[&2].clone();
    assert_refused(
        &Client::new(&hash, "red\n").replace(&end, &["x"]),
        NotRead,
        "shown: the end of the file.",
    );
    let [hash, ..] = warning();
    assert_warned(
        &Client::new(&hash, "red\n").replace(&end, &["x"]),
        "the end of the file",
    );
}

#[test]
fn a_refusal_names_five_stretches() {
    let [hash, ..] = refusing();
    for (total, end) in [(10, "line 7, line 9."), (12, "line 7, line 9, and more.")] {
        let mut client = Client::new(&hash, numbered(1..=total));
        for number in (2..=total).step_by(2) {
            client.page(number..=number);
        }
        assert_refused(&client.write("mine\n"), LineNotRead, end);
    }
}

#[test]
fn a_change_in_or_beside_known_text_is_refused_under_both_and_one_far_from_it_is_only_unseen() {
    for (now, number, is_refused) in [
        ("a b c new d e f g h", 4, true),
        ("a new b c d e f g h", 2, true),
        ("a b c new e f g h", 4, false),
        ("a b c d new e f g h", 5, false),
        ("new a b c d e f g h", 1, false),
    ] {
        let [hash, ..] = warning();
        let mut client = Client::new(&hash, lines("a b c d e f g h"));
        let page = client.page(2..=3);
        client.put(lines(now));
        let rows = rows_elsewhere(&hash, &lines(now));
        // The ends are rows that no view has, so that the anchors alone decide the place.
        let reply = client.replace_range(&rows[&1], &rows[&7], &[]);
        assert_eq!(
            reply.kind,
            is_refused.then_some(StaleAnchor),
            "{now}: {page:?}"
        );
        assert!(!is_refused || client.rows_of(&reply)[&number].ends_with("new"));
    }
}

#[test]
fn a_change_stays_one_through_later_changes_until_it_is_shown() {
    for engine in all() {
        let mut client = Client::new(&engine, numbered(1..=30));
        client.page(19..=21);
        for (page, theirs) in [(1..=1, "first"), (2..=2, "second")] {
            client.put(numbered(1..=30).replace("line 20", theirs));
            client.page(page);
        }
        let first = client.page(17..=17);
        let last = client.page(23..=23);
        let mut edit = || client.replace_range(&first[&17], &last[&23], &[]);
        assert_refused(
            &edit(),
            StaleAnchor,
            "Somebody else's change has not been shown",
        );
        assert_applied(&edit());
    }
}

#[test]
fn what_is_known_moves_with_its_lines() {
    let [hash, ..] = refusing();
    let mut client = Client::new(&hash, numbered(1..=20));
    let page = client.page(10..=12);
    client.replace(&page[&11], &["x", "y"]);
    client.put("top\nmore\n".to_owned() + &client.text().replace("line 2\n", ""));
    let first = client.page(9..=9);
    let last = client.page(16..=16);
    assert_refused(
        &client.replace_range(&first[&9], &last[&16], &[]),
        LineNotRead,
        "shown: line 10, line 15.",
    );
}

#[test]
fn a_block_that_was_shown_and_has_moved_is_still_known() {
    for engine in refusing() {
        let mut client = Client::new(&engine, lines("a b c d e f g"));
        let rows = client.read();
        client.put(lines("c d e f g a b"));
        assert_applied(&client.replace_range(&rows[&1], &rows[&2], &["mine"]));
        assert_eq!(client.text(), lines("c d e f g mine"));
    }
}

#[test]
fn text_counts_as_shown_without_its_anchors() {
    let [_, hex, letter] = refusing();
    let mut client = Client::new(&letter, lines("a b"));
    client.read_with(json!({"raw": true}));
    assert_applied(&client.write("mine\n"));

    // The diff of an edit shows three lines below it.
    let rows = rows_elsewhere(&hex, &numbered(1..=9));
    for (number, kind) in [(4, None), (5, Some(LineNotRead))] {
        let mut client = Client::new(&hex, numbered(1..=9));
        client.page(1..=1);
        client.replace(&rows[&1], &["one"]);
        assert_eq!(client.replace(&rows[&number], &["mine"]).kind, kind);
    }
}

#[test]
fn the_row_below_the_last_line_must_itself_have_been_shown() {
    let [hash, ..] = refusing();
    let rows = rows_elsewhere(&hash, &lines("a b c"));
    let mut client = Client::new(&hash, lines("a b c"));
    client.page(1..=3);
    assert_refused(
        &client.replace(&rows[&4], &["mine"]),
        LineNotRead,
        "the end of the file",
    );
    assert_applied(&client.replace(&rows[&4], &["mine"]));
}

#[test]
fn a_blank_quote_must_be_exact_only_where_unseen_text_is_refused() {
    let ([.., warning], [.., refusing]) = (warning(), refusing());
    for (engine, is_trusted) in [(warning, true), (refusing, false)] {
        let mut client = Client::new(&engine, "a\n\t\nb\n");
        let rows = client.read();
        let trimmed = client.replace(rows[&2].trim_end(), &["mine"]);
        assert_eq!(trimmed.kind.is_none(), is_trusted, "{}", trimmed.text);
        if !is_trusted {
            assert_applied(&client.replace(&rows[&2], &["mine"]));
        }
    }
}

#[test]
fn an_anchor_from_before_a_restart_is_not_taken_for_a_twin_that_has_moved_there() {
    let [hash, hex, _] = refusing();
    for engine in [hash, hex] {
        let mut client = Client::new(&engine, lines("end a b c end d"));
        let rows = client.read();
        client.restart();
        client.page(1..=2);
        client.put(lines("w x y z end a b c end d"));
        let reply = client.replace_range(&rows[&5], &rows[&5], &["mine"]);
        assert_refused(&reply, StaleAnchor, "fits no rows that were shown");
    }
}
