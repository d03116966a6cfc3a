//! Inputs on which quadratic work would take hours. Nothing is timed: such a fault shows as a test that never ends.

use hashlab_engine::{Engine, Kind, MemoryStore, Outcome, Profile, Reply, Session};
use serde_json::{Value, json};

/// Reads `shown`, and then asks to replace these lines of it while the file holds `now`.
fn edit(name: &str, shown: &str, now: &str, indexes: &[usize]) -> (Reply, String) {
    let mut profile = Profile::builtin(name).unwrap();
    profile.policy.limits = Default::default();
    let engine = Engine::new(profile).unwrap();
    let (format, shape) = (engine.format(), engine.shape());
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

#[test]
fn a_million_identical_lines() {
    let text = "x\n".repeat(1_000_000);
    for name in ["hash", "hex", "letter", "hash-guarded"] {
        assert!(
            edit(name, &text, &text, &[5]).1
                == format!("{}the new line\n{}", &text[..10], &text[12..]),
            "{name}"
        );
    }
    assert!(
        edit("letter", &text, &text, &[0, 999_999]).1
            == format!("the new line\n{}the new line\n", &text[4..])
    );
    let (reply, _) = edit("hash-guarded", &text, &format!("top\n{text}end\n"), &[5]);
    assert_eq!(reply.kind, Some(Kind::StaleAnchor));
}

#[test]
fn one_line_of_50_mb() {
    let text = format!("first\n{}\nlast\n", "word; ".repeat(50_000_000 / 6));
    for name in ["hash", "hex", "letter", "hash-guarded"] {
        assert_eq!(
            edit(name, &text, &text, &[1]).1,
            "first\nthe new line\nlast\n",
            "{name}"
        );
    }
}

#[test]
fn ten_thousand_edits_in_a_call() {
    let line = |index: usize| format!("line {index};\n");
    let targets: Vec<_> = (0..50_000).step_by(5).collect();
    let text: String = (0..50_000).map(line).collect();
    let edited: String = (0..50_000)
        .map(|index| {
            if index % 5 == 0 {
                "the new line\n".into()
            } else {
                line(index)
            }
        })
        .collect();
    for name in [
        "hash",
        "letter",
        "line-number",
        "hash-guarded",
        "letter-guarded",
    ] {
        assert!(edit(name, &text, &text, &targets).1 == edited, "{name}");
    }
    let drift = |text: &str| text.replace("2;\n", "2;\ntheirs\n");
    assert!(edit("hash-guarded", &text, &drift(&text), &targets).1 == drift(&edited));
    assert_eq!(
        edit("hash-guarded", &text, &text.replace(';', ""), &targets)
            .0
            .outcome,
        Outcome::Refused
    );
}

#[test]
fn a_call_past_the_limit_on_edits_is_refused() {
    let (reply, _) = edit("hash-guarded", "a\n", "a\n", &[0; 100_001]);
    assert!(
        reply.kind == Some(Kind::TooManyEdits) && reply.text.contains("the limit is 100000"),
        "{}",
        reply.text
    );
}
