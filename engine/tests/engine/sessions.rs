//! Which lines an anchor means, in a session of several reads and edits.

use hashlab_engine::Kind::{StaleAnchor, StaleFile};
use hashlab_engine::{Kind, Outcome};
use serde_json::json;

use crate::builtin;
use crate::client::{
    Client, all, assert_applied, assert_refused, lines, numbered, refusing, warning, writers,
};

const TWINS: &str = "def a():\n    return None\n\ndef b():\n    return None\n";
const AMBIGUOUS: &str = "fits both older and newer rows";

/// A client whose first read's row 5 is that of `b`, while the file's row 5 is now the same and that of `a`.
fn with_twin_in_its_place() -> (Client, String) {
    let mut client = Client::new(&builtin("hash-guarded"), TWINS);
    let row = client.read()[&5].clone();
    client.put(format!("x\ny\nz\n{TWINS}"));
    (client, row)
}

#[test]
fn a_page_does_not_turn_an_older_anchor_into_another_line() {
    for engine in all() {
        let mut client = Client::new(&engine, TWINS);
        let first_read = client.read();
        client.put(format!("x\ny\nz\n{TWINS}"));
        client.page(1..=5);
        client.replace(&first_read[&5], &["    return 1"]);
        assert!(client.text().contains("def a():\n    return None\n"));
    }
}

#[test]
fn an_anchor_with_two_meanings_is_refused_until_its_row_is_read_again() {
    let (mut client, row) = with_twin_in_its_place();
    client.page(1..=5);
    for _ in 0..2 {
        assert_refused(&client.replace(&row, &["mine"]), StaleAnchor, AMBIGUOUS);
    }
    client.page(1..=4);
    assert_refused(&client.replace(&row, &["mine"]), StaleAnchor, AMBIGUOUS);
    client.page(5..=5);
    assert_applied(&client.replace(&row, &["mine"]));
    assert!(client.text().contains("def a():\nmine\n"));
}

#[test]
fn a_range_with_two_meanings_is_settled_by_both_its_ends() {
    let mut client = Client::new(&builtin("hash-guarded"), lines("one p q two p q end"));
    let rows = client.read();
    client.put(lines("x y z one p q two p q end"));
    client.page(1..=6);
    assert_refused(
        &client.replace_range(&rows[&5], &rows[&6], &[]),
        StaleAnchor,
        AMBIGUOUS,
    );
    client.page(5..=5);
    assert_refused(
        &client.replace_range(&rows[&5], &rows[&6], &[]),
        StaleAnchor,
        AMBIGUOUS,
    );
    client.page(6..=6);
    assert_applied(&client.replace_range(&rows[&5], &rows[&6], &[]));
    assert_eq!(client.text(), lines("x y z one two p q end"));
}

#[test]
fn a_dispute_is_settled_for_one_write_only() {
    let (mut client, row) = with_twin_in_its_place();
    client.page(1..=5);
    client.replace(&row, &["mine"]);
    let page = client.page(1..=5);
    assert_applied(&client.replace(&page[&1], &["X"]));
    client.page(1..=5);
    assert_refused(&client.replace(&row, &["mine"]), StaleAnchor, AMBIGUOUS);
}

#[test]
fn a_long_read_of_the_whole_file_starts_afresh_and_a_short_one_does_not() {
    for (limit, outcome) in [(199, Outcome::Refused), (200, Outcome::Applied)] {
        let (mut client, row) = with_twin_in_its_place();
        client.read_with(json!({"limit": limit}));
        assert_eq!(client.replace(&row, &["mine"]).outcome, outcome);
    }
    let (mut client, row) = with_twin_in_its_place();
    client.read_with(json!({"offset": 1}));
    assert_refused(&client.replace(&row, &["mine"]), StaleAnchor, AMBIGUOUS);
}

#[test]
fn long_pages_add_up_to_a_whole_read() {
    let tail = numbered(1..=300);
    let mut client = Client::new(&builtin("hash-guarded"), format!("{TWINS}{tail}"));
    let row = client.read()[&5].clone();
    client.put(format!("x\ny\nz\n{TWINS}{tail}"));
    client.page(1..=200);
    client.page(201..=400);
    assert_applied(&client.replace(&row, &["mine"]));
}

#[test]
fn the_anchors_of_the_last_sixteen_whole_reads_are_followed() {
    for (later_reads, outcome) in [(16, Outcome::Applied), (17, Outcome::Refused)] {
        let mut client = Client::new(&builtin("hash-guarded"), lines("a b"));
        let first_read = client.read();
        for count in 0..later_reads {
            // Two edits, so that not every version is a view.
            client.send(json!([{"op": "prepend", "lines": [format!("first {count}")]}]));
            client.send(json!([{"op": "prepend", "lines": [format!("second {count}")]}]));
            client.read();
        }
        assert_eq!(client.replace(&first_read[&2], &["B"]).outcome, outcome);
        assert_eq!(
            client.text().ends_with("a\nB\n"),
            outcome == Outcome::Applied
        );
    }
}

#[test]
fn an_anchor_from_before_a_whole_read_is_not_taken_for_a_row_that_was_never_shown() {
    let mut client = Client::new(&builtin("hash-guarded"), TWINS);
    let row = client.read()[&5].clone();
    client.put(format!("z\n{TWINS}"));
    client.read();
    client.send(json!([{"op": "prepend", "lines": ["x", "y"]}]));
    assert_refused(&client.replace(&row, &["mine"]), StaleAnchor, AMBIGUOUS);
}

#[test]
fn a_row_that_quotes_the_older_indent_means_the_older_line() {
    let [_, _, letter] = warning();
    // The letter does not depend on the indent here, as by chance it may not anywhere.
    let engine = letter.with_setting("normalise", json!("trim")).unwrap();
    let mut client = Client::new(&engine, "a\n  b\nc\n");
    let old = client.read();
    client.put("a\n    b\nc\n");
    for _ in 0..2 {
        client.read();
        assert_refused(&client.replace(&old[&2], &["B"]), StaleAnchor, AMBIGUOUS);
    }
    // With neither indent, the newer row is the better guess.
    assert_applied(&client.replace(&old[&2].replace("│  ", "│"), &["B"]));
}

#[test]
fn a_quote_must_be_that_of_its_line() {
    let line = "say(\"it's\", more)";
    for (quote, outcome) in [
        ("say(\"it's\", more)  ", Outcome::Applied),
        ("say(\\\"it\\'s\\\", more)", Outcome::Applied),
        ("say( ...", Outcome::Applied),
        ("say(…", Outcome::Applied),
        ("...", Outcome::Refused),
        ("shout(...", Outcome::Refused),
        ("say(\\\"other\\\", more)", Outcome::Refused),
        ("", Outcome::Refused),
        ("new", Outcome::Refused),
    ] {
        let mut client = Client::new(&builtin("letter-guarded"), line);
        let row = client.read()[&1].replace(line, quote);
        assert_eq!(client.replace(&row, &["new"]).outcome, outcome, "{quote}");
    }
    // Where the dialect asks for no text, nothing or the new line is no quote.
    for (quote, outcome) in [
        ("", Outcome::Applied),
        ("new", Outcome::Applied),
        ("other", Outcome::Refused),
    ] {
        let mut client = Client::new(&builtin("hash-guarded"), line);
        let row = client.read()[&1].replace(line, quote);
        assert_eq!(
            client
                .send(json!([{"op": "replace", "pos": row, "lines": ["new"]}]))
                .outcome,
            outcome
        );
    }
}

#[test]
fn a_range_whose_ends_alone_were_seen_again_does_not_overwrite_a_change() {
    for engine in all() {
        let mut client = Client::new(&engine, numbered(1..=5));
        client.read();
        client.put(numbered(1..=5).replace("line 3", "theirs"));
        let first = client.page(1..=1);
        let last = client.page(5..=5);
        assert_eq!(
            client.replace_range(&first[&1], &last[&5], &["mine"]).kind,
            Some(StaleAnchor)
        );
        client.page(1..=5);
        assert_applied(&client.replace_range(&first[&1], &last[&5], &["mine"]));
    }
}

#[test]
fn a_range_that_was_read_again_may_have_changed_inside_but_its_ends_must_be_the_same_lines() {
    for (now, outcome) in [
        ("top p theirs q mid p q end", Outcome::Applied),
        ("top p theirs q b q mid p q end", Outcome::Refused),
    ] {
        let mut client = Client::new(&builtin("hash-guarded"), lines("top p b q mid p q end"));
        client.read();
        client.put(lines(now));
        let page = client.page(2..=4);
        assert_eq!(
            client.replace_range(&page[&2], &page[&4], &[]).outcome,
            outcome,
            "{now}"
        );
    }
}

#[test]
fn a_range_may_span_two_pages_with_a_change_elsewhere_between_them() {
    for engine in refusing() {
        let mut client = Client::new(&engine, numbered(1..=12));
        let first = client.page(1..=4);
        client.put(numbered(1..=11) + "theirs\n");
        let second = client.page(5..=8);
        assert_applied(&client.replace_range(&first[&3], &second[&6], &["mine"]));
        assert_eq!(
            client.text(),
            numbered(1..=2) + "mine\n" + &numbered(7..=11) + "theirs\n"
        );
    }
}

#[test]
fn a_range_across_pages_is_refused_if_its_ends_have_moved_apart() {
    let mut client = Client::new(&builtin("hash-guarded"), numbered(1..=12));
    let first = client.page(1..=4);
    client.put(numbered(0..=12));
    let second = client.page(5..=8);
    assert_refused(
        &client.replace_range(&first[&3], &second[&6], &[]),
        StaleAnchor,
        "fits no rows",
    );
}

#[test]
fn a_page_does_not_let_a_write_erase_a_change_beyond_it() {
    for engine in writers(all()) {
        let text = numbered(1..=2010);
        let mut client = Client::new(&engine, &text);
        client.page(1..=1000);
        client.page(1001..=2010);
        client.put(text.clone() + "theirs\n");
        for _ in 0..2 {
            assert_refused(&client.write(&text), StaleFile, "at least line 2011.");
            client.read_with(json!({}));
        }
        client.page(2011..=2011);
        assert_applied(&client.write(&text));
    }
}

#[test]
fn a_write_does_not_undo_a_deletion_or_new_endings_that_were_not_shown() {
    let text = lines("a b c d");
    for (now, to_read) in [
        ("a\nb\nd\n", "lines 2-3."),
        ("b\nc\nd\n", "line 1."),
        ("", "the end of the file."),
        ("a\r\nb\r\nc\r\nd\r\n", "lines 1-4."),
        ("\u{feff}a\nb\nc\nd\n", "line 1."),
    ] {
        for engine in writers(warning()) {
            let mut client = Client::new(&engine, &text);
            client.read();
            client.put(now);
            assert_refused(&client.write(&text), StaleFile, to_read);
            client.read();
            assert_applied(&client.write(&text));
        }
    }
}

#[test]
fn a_change_that_was_taken_back_is_no_change() {
    let mut client = Client::new(&builtin("hash-guarded"), lines("a b"));
    client.read();
    client.put(lines("a theirs"));
    assert_eq!(client.write("mine\n").kind, Some(StaleFile));
    client.put(lines("a b"));
    assert_applied(&client.write("mine\n"));
}

#[test]
fn a_lone_cr_does_not_shift_the_count_of_own_edits() {
    for engine in all() {
        let mut client = Client::new(&engine, lines("a b c d"));
        let rows = client.read();
        assert_applied(&client.replace(&rows[&1], &["x\ry"]));
        assert_applied(&client.replace(&rows[&3], &["C"]));
        assert_eq!(client.text(), "x\ry\nb\nC\nd\n");
    }
    // Blanking the second line joins the CR above it to its LF.
    for engine in all().filter(|engine| engine.profile().dialect != "hash") {
        let mut client = Client::new(&engine, "a\rb\nc\nd\ne\n");
        let rows = client.read();
        client.replace(&rows[&2], &[""]);
        assert_applied(&client.replace(&rows[&3], &["C"]));
        assert!(client.text().ends_with("\nC\nd\ne\n"));
    }
}

#[test]
fn a_stray_cr_is_not_lent_to_new_lines() {
    for (text, expected) in [
        ("a\rb\nc", "x\ny\nc"),
        ("a\rb\r\nc", "x\r\ny\r\nc"),
        ("a\rb\rc", "x\ry\rc"),
    ] {
        let mut client = Client::new(&builtin("hex-guarded"), text);
        let rows = client.read();
        client.replace_range(&rows[&1], &rows[&2], &["x", "y"]);
        assert_eq!(client.text(), expected);
    }
}

#[test]
fn own_edits_are_followed_and_the_lines_that_they_replaced_are_not() {
    let mut client = Client::new(&builtin("hash-guarded"), numbered(1..=9));
    let rows = client.read();
    // The restated lines at both ends stay good.
    client.replace_range(&rows[&2], &rows[&4], &["line 2", "x", "y", "z", "line 4"]);
    client.replace(&rows[&6], &[]);
    for gone in [3, 6] {
        assert_refused(
            &client.replace(&rows[&gone], &["again"]),
            StaleAnchor,
            &format!("shown as line {gone} has changed"),
        );
    }
    assert_applied(&client.replace(&rows[&2], &["two"]));
    let moved = client.replace_range(&rows[&4], &rows[&5], &["four"]);
    assert!(moved.text.contains("Earlier edits have moved lines. The text of lines 4-5 was found intact, starting at line 6."));
    client.replace(&rows[&7], &["seven"]);
    assert_eq!(
        client.text(),
        "line 1\ntwo\nx\ny\nz\nfour\nseven\nline 8\nline 9\n"
    );
}

#[test]
fn a_line_that_own_edits_left_in_its_place_needs_no_warning() {
    let mut client = Client::new(&builtin("letter-guarded"), numbered(1..=9));
    let rows = client.read();
    client.replace(&rows[&3], &["three"]);
    assert_ne!(client.page(2..=2)[&2], rows[&2]);
    let reply = client.replace(&rows[&2], &["two"]);
    assert_eq!(
        (reply.layers, reply.warnings),
        (vec!["follow-own-edits"], vec![])
    );
}

#[test]
fn an_edit_that_restates_its_lines_or_only_adds_some_leaves_their_anchors_good() {
    let mut client = Client::new(&builtin("hash-guarded"), lines("red green blue"));
    let rows = client.read();
    client.send(json!([{"op": "replace", "pos": "1#NH", "lines": ["red"]}, {"op": "append", "pos": "2#BQ", "lines": ["x"]}]));
    assert_eq!(
        client.replace_range(&rows[&2], &rows[&3], &[]).kind,
        Some(StaleAnchor)
    );
    assert_applied(&client.replace_range(&rows[&1], &rows[&2], &[]));
    assert_eq!(client.text(), lines("x blue"));
}

#[test]
fn a_client_may_count_its_own_edits_until_somebody_else_edits() {
    let engine = builtin("hash-guarded");
    let counted = Client::new(&engine, lines("x a b")).read();
    let prepend = json!([{"op": "prepend", "lines": ["x"]}]);
    for (drifts, looks, outcome) in [
        (false, false, Outcome::Applied),
        (true, false, Outcome::Refused),
        (true, true, Outcome::Applied),
    ] {
        let mut client = Client::new(&engine, lines("a b"));
        client.read();
        if drifts {
            client.put(lines("a b theirs"));
        }
        if looks {
            client.page(3..=3);
        }
        client.send(prepend.clone());
        assert_eq!(client.replace(&counted[&3], &["B"]).outcome, outcome);
    }
}

#[test]
fn the_empty_row_at_the_end_stays_the_end() {
    let drifted = |now: &str| {
        let mut client = Client::new(&builtin("hash-guarded"), lines("a b"));
        let rows = client.read();
        client.put(now);
        (client, rows)
    };
    for now in ["x\na\nb\nc\n", "x\na\nb\nc", "\u{feff}"] {
        let (mut client, rows) = drifted(now);
        assert_applied(&client.replace(&rows[&3], &["last"]));
        assert_eq!(
            client.text().replace('\n', ""),
            now.replace('\n', "") + "last"
        );
    }
    let (mut client, rows) = drifted("x\na\nb\n");
    assert_applied(&client.replace_range(&rows[&2], &rows[&3], &["B", ""]));
    assert_eq!(client.text(), "x\na\nB\n");
    let (mut client, rows) = drifted("a\nb\nc\n");
    assert_refused(
        &client.replace_range(&rows[&2], &rows[&3], &["B"]),
        StaleAnchor,
        "or its place is not certain",
    );
}

#[test]
fn a_refusal_points_at_the_anchor_that_does_not_fit() {
    let mut client = Client::new(&builtin("hash-guarded"), numbered(1..=9));
    let rows = client.read();
    assert_refused(
        &client.replace_range(&rows[&2], "8#ZZ", &[]),
        StaleAnchor,
        ">>> 8#",
    );
    assert_refused(
        &client.replace_range("2#ZZ", &rows[&8], &[]),
        StaleAnchor,
        ">>> 2#",
    );
    assert_refused(
        &client.replace("10#ZZ", &[]),
        StaleAnchor,
        "line 10 fits no rows",
    );
    assert_refused(
        &client.replace("11#ZZ", &[]),
        Kind::OutOfRange,
        "no line 11: the file has 10",
    );
    assert_refused(
        &client.replace_range(&rows[&3], &rows[&2], &[]),
        Kind::BadRange,
        "from line 3 to line 2",
    );
}

#[test]
fn an_append_does_not_make_again_a_file_that_was_shown_and_has_gone() {
    let append = json!([{"op": "append", "lines": ["x"]}]);
    let mut client = Client::new(&builtin("hash-guarded"), "a\n");
    client.read();
    client.session.store_mut().remove("f.txt");
    for _ in 0..2 {
        assert_refused(
            &client.send(append.clone()),
            Kind::FileNotFound,
            "has gone since it was shown",
        );
    }
    assert_applied(&client.write("again\n"));

    // One that was never shown with any text may be made, even after a refusal.
    client.path = "new.txt";
    client.send(json!([{"op": "append", "lines": []}]));
    assert_applied(&client.send(append));
}

#[test]
fn what_an_undo_restores_can_be_edited() {
    let [_, _, letter] = refusing();
    let mut client = Client::new(&letter, numbered(1..=20));
    let rows = client.read();
    client.replace(&rows[&1], &["x", "y"]);
    let undone = client.session.call("undo", json!({}));
    assert_eq!(client.rows_of(&undone)[&1], rows[&1]);
    assert_applied(&client.write("mine\n"));
}

#[test]
fn a_refusal_is_short_whatever_the_file_and_the_call() {
    let minified = "var a=1;".repeat(100_000);
    let mut client = Client::new(
        &builtin("hash-guarded"),
        format!("{minified}\n{}", numbered(2..=500)),
    );
    client.page(2..=500);
    let edits: Vec<_> = (1..500)
        .map(|number| json!({"op": "replace", "pos": format!("{number}#ZZ"), "lines": []}))
        .collect();
    let reply = client.send(edits.into());
    assert!(
        reply.text.len() < 10_000 && reply.text.contains("Some rows are too long"),
        "{}",
        reply.text
    );
}

#[test]
fn a_read_with_no_limit_stops_at_its_bytes_and_says_how_to_go_on() {
    for engine in warning() {
        let mut client = Client::new(&engine, format!("{}\n", "x".repeat(1990)).repeat(200));
        let reply = client.read_with(json!({}));
        let shown = reply.rows.unwrap();
        assert!((29_000..=32_000).contains(&reply.text.len()));
        let offset = if client.dialect() == "letter" {
            shown + 1
        } else {
            shown
        };
        assert!(reply.text.ends_with(&format!(
            "stops at 32000 bytes. Go on with offset {offset}.]"
        )));
        let next = client.read_with(json!({"offset": offset}));
        assert_eq!(client.rows_of(&next).keys().next(), Some(&(shown + 1)));
        assert!(client.read_with(json!({"limit": 200})).text.len() <= 32_000);
    }
    let mut client = Client::new(&builtin("hash-guarded"), "x".repeat(300_000));
    assert!(
        client
            .read_with(json!({}))
            .text
            .ends_with("can neither show nor replace it. Go on with offset 1.]")
    );
}
