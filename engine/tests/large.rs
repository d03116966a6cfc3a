//! Inputs on which quadratic work would take hours. Nothing is timed: such a fault shows as a test that never ends.
//!
//! With `HASHLAB_TEST_SCALE=5` they are a million lines, a line of 50 MB and 50,000 edits.

mod common;

use common::scale;
use hashlab_engine::{Engine, Kind, MemoryStore, Outcome, Profile, Reply, Session};
use serde_json::{Value, json};

/// Reads `shown`, and then asks to replace these lines of it while the file holds `now`.
fn edit(name: &str, shown: &str, now: &str, indexes: &[usize]) -> (Reply, String) {
    let mut profile = Profile::builtin(name).unwrap();
    profile.policy.limits = Default::default();
    let engine = Engine::new(profile).unwrap();
    let format = engine.format();
    let shape = engine.shape();
    let mut session = Session::new(engine.clone(), MemoryStore::default());
    session.store_mut().put("f.txt", shown.as_bytes().to_vec());
    session.call(
        engine.tools()[0].name,
        json!({shape.path: "f.txt", "limit": indexes[indexes.len() - 1] + 1}),
    );
    session.store_mut().put("f.txt", now.as_bytes().to_vec());
    let lines = format.split(shown.as_bytes());
    let call = |&index: &usize| {
        let anchor = format.anchor(index + 1, &format.hash(&lines, index));
        engine.example(
            "f.txt",
            &anchor,
            format.rows(&lines, index..index + 1).trim(),
        )
    };
    let mut arguments = call(&indexes[0]);
    if shape.edits.is_some() {
        arguments["edits"] = indexes
            .iter()
            .map(|index| call(index)["edits"][0].take())
            .collect::<Value>();
    }
    let reply = session.call(shape.tool, arguments);
    (
        reply,
        String::from_utf8(session.store().get("f.txt").unwrap().to_vec()).unwrap(),
    )
}

/// The file's text after an edit of these lines, with no drift.
fn edited(name: &str, text: &str, indexes: &[usize]) -> String {
    let (_, after) = edit(name, text, text, indexes);
    after
}

// The texts are compared with `assert!`, since a failure of `assert_eq!` would print them.
#[test]
fn very_many_identical_lines() {
    let count = 200_000 * scale();
    let lines = |count: usize| "x\n".repeat(count);
    let text = lines(count);
    for name in ["hash", "hex", "letter", "hash-guarded"] {
        assert!(
            edited(name, &text, &[5]) == format!("{}the new line\n{}", lines(5), lines(count - 6)),
            "{name}"
        );
    }
    assert!(
        edited("letter", &text, &[0, count - 1])
            == format!("the new line\n{}the new line\n", lines(count - 2))
    );
    let (reply, _) = edit("hash-guarded", &text, &format!("top\n{text}end\n"), &[5]);
    assert_eq!(reply.kind, Some(Kind::StaleAnchor));
}

#[test]
fn one_very_long_line() {
    let words = "word; ".repeat(10_000_000 * scale() / 6);
    let text = format!("first\n{words}\nlast\n");
    for name in ["hash", "hex", "letter", "hash-guarded"] {
        assert!(
            edited(name, &text, &[1]) == "first\nthe new line\nlast\n",
            "{name}"
        );
    }
}

#[test]
fn very_many_edits_in_a_call() {
    let count = 50_000 * scale();
    let targets: Vec<_> = (0..count).step_by(5).collect();
    let mut lines: Vec<_> = (0..count).map(|index| format!("line {index};\n")).collect();
    let text = lines.concat();
    for &index in &targets {
        lines[index] = "the new line\n".into();
    }
    let expected = lines.concat();
    for name in [
        "hash",
        "letter",
        "line-number",
        "hash-guarded",
        "letter-guarded",
    ] {
        assert!(edited(name, &text, &targets) == expected, "{name}");
    }
    let drift = |text: &str| text.replace("2;\n", "2;\ntheirs\n");
    let (_, after) = edit("hash-guarded", &text, &drift(&text), &targets);
    assert!(after == drift(&expected));
    let (reply, _) = edit("hash-guarded", &text, &text.replace(';', ""), &targets);
    assert_eq!(reply.outcome, Outcome::Refused);
}

#[test]
fn a_call_past_the_limit_on_edits_is_refused() {
    let engine = Engine::new(Profile::builtin("hash-guarded").unwrap()).unwrap();
    let edits = vec![json!({"op": "append", "lines": "x"}); 100_001];
    let call = Value::from_iter([("path", json!("f.txt")), ("edits", edits.into())]);
    let reply = Session::new(engine, MemoryStore::default()).call("edit_file", call);
    assert!(
        reply.kind == Some(Kind::TooManyEdits) && reply.text.contains("the limit is 100000"),
        "{}",
        reply.text
    );
}

#[test]
fn millions_of_lines_are_not_held_one_by_one() {
    let engine = Engine::new(Profile::builtin("hash-guarded").unwrap()).unwrap();
    let mut session = Session::new(engine, MemoryStore::default());
    let mut kind_of = |text: String, edit: Value| {
        session.store_mut().put("f.txt", text.into_bytes());
        session.call("read_file", json!({"path": "f.txt", "limit": 1}));
        session
            .call("edit_file", json!({"path": "f.txt", "edits": [edit]}))
            .kind
    };
    let blanks = "\n".repeat(4_000_001);
    assert_eq!(
        kind_of("red\n".into(), json!({"op": "append", "lines": blanks})),
        Some(Kind::TooLarge)
    );
    let whole = json!({"op": "replace", "pos": "1#NH", "end": "4000003#NH", "lines": []});
    assert_eq!(
        kind_of(format!("red\n{blanks}red"), whole),
        Some(Kind::TooLarge)
    );

    let text = format!("red\n{}", &blanks[..2_000_000]);
    let (reply, _) = edit("hash-guarded", &text, &format!("top\n{text}"), &[0]);
    assert_eq!(reply.kind, Some(Kind::StaleAnchor));
}

#[test]
#[ignore = "slow; it takes a diff of four million lines"]
fn drift_is_followed_up_to_the_limit_of_both_texts_together() {
    // With the empty row below each last line, the two have 4,000,000 rows.
    let longer = format!("top\nred\n{}", "\n".repeat(3_999_995));
    let (reply, _) = edit("hash-guarded", "red\n", &longer, &[0]);
    assert_eq!(reply.kind, None);
}
