use std::convert::Infallible;

use hashlab::corpus::{
    Action, Case, Placeholder, Provenance, embedded, fill_placeholders, load, map_strings,
};
use hashlab::engine::{Engine, MemoryStore, Outcome, Profile, Session};
use hashlab::{Check, Subject};
use serde_json::{Value, json};

use crate::common::Folder;

/// A call's arguments, the reply's text, and whether it was an error.
type Turn = (Value, String, bool);

fn benchmark(turns: &[Turn]) -> String {
    let messages = turns.iter().enumerate().flat_map(|(id, (arguments, text, failed))| {
        let call = json!({"role": "assistant", "toolCalls": [{"id": format!("c{id}"), "name": "x", "arguments": arguments.to_string()}]});
        [call, json!({"role": "tool", "toolCallId": format!("c{id}"), "content": format!("{}{text}", if *failed { "Error: " } else { "" })})]
    });
    format!(
        "{:#}",
        json!({"messages": messages.collect::<Vec<_>>(), "modelId": "m", "contenderId": "x"})
    )
}

fn pi(turns: &[Turn]) -> String {
    let messages = turns.iter().enumerate().flat_map(|(id, (arguments, text, failed))| {
        let call = json!({"role": "assistant", "model": "m", "content": [{"type": "toolCall", "id": format!("c{id}"), "name": "x", "arguments": arguments}]});
        [call, json!({"role": "toolResult", "toolCallId": format!("c{id}"), "content": [{"type": "text", "text": text}], "isError": failed})]
    });
    messages.fold(
        "{\"type\":\"session\",\"id\":\"s\"}\n".into(),
        |log, message| format!("{log}{}\n", json!({"type": "message", "message": message})),
    )
}

/// A read, the case's call and a good retry, if the original refuses that call on an undrifted LF file.
fn refused_then_retried(case: &Case) -> Option<Vec<Turn>> {
    let [step] = &case.steps[..] else {
        return None;
    };
    let text = case
        .main_text()
        .filter(|text| text.ends_with('\n') && !text.contains('\r'))?;
    let (Action::Call(call), true) = (&step.action, case.set.is_empty()) else {
        return None;
    };
    let engine = Engine::new(Profile::builtin(case.dialect.as_ref()?)?).unwrap();
    let format = engine.format();
    let mut session = Session::new(engine.clone(), MemoryStore::default());
    session.store_mut().put("f.txt", text.as_bytes().to_vec());
    let lines = format.split(text.as_bytes());
    let anchor = |number: usize| format.anchor(number, &format.hash(&lines, number - 1));
    let row = |number: usize| {
        format
            .rows(&lines, number - 1..number)
            .trim_matches('\n')
            .to_owned()
    };
    let mut value = |placeholder| {
        Ok::<_, Infallible>(match placeholder {
            Placeholder::Anchor(number) => anchor(number),
            Placeholder::Line(number) => row(number),
            Placeholder::Hash(number) => format.hash(&lines, number - 1),
            Placeholder::MiscasedHash(number) => format.hash(&lines, number - 1).replace('R', "r"),
            _ => format.file_hash(text.as_bytes()).unwrap(),
        })
    };
    let Ok(call) = map_strings(call, &mut |text| fill_placeholders(text, &mut value));
    if (1..=lines.len() + 1).any(|number| {
        number > lines.len() && json!(step).to_string().contains(&format!(" {number}}}}}"))
    }) {
        return None;
    }
    let accepted = step.expect.accept.as_ref()?;
    let meant = accepted.first().map_or("something else\n", String::as_str);
    let last = text.lines().count();
    let new: Vec<_> = meant.lines().collect();
    let retry = match case.dialect.as_deref()? {
        "hash" => {
            json!({"path": "f.txt", "edits": [{"op": "replace", "pos": anchor(1), "end": anchor(last), "lines": new}]})
        }
        "hex" => {
            json!({"filepath": "f.txt", "operation": "replace_range", "start": anchor(1), "end": anchor(last), "new": meant})
        }
        _ => json!({"path": "f.txt", "edits": [{"range": [row(1), row(last)], "lines": new}]}),
    };
    let calls = [
        (
            engine.tools()[0].name,
            json!({engine.shape().path: "f.txt"}),
        ),
        (engine.shape().tool, call),
        (engine.shape().tool, retry),
    ];
    let turns = calls.map(|(tool, arguments)| {
        let reply = session.call(tool, arguments.clone());
        (arguments, reply.text, reply.outcome == Outcome::Refused)
    });
    match turns {
        [_, (_, _, true), (_, _, false)] => Some(turns.into()),
        _ => None,
    }
}

#[test]
fn a_refused_call_and_its_retry_never_import_to_another_intended_result() {
    let mut with_a_result = 0;
    for original in embedded() {
        let Some(turns) = refused_then_retried(original) else {
            continue;
        };
        let guarded = format!("{}-guarded", original.dialect.as_ref().unwrap());
        let subject = [Subject::named(&guarded).unwrap()];
        let cases = hashlab::import_transcript(pi(&turns).as_bytes()).unwrap();
        if cases.is_empty() {
            continue;
        }
        let results = Check::new(&cases).run(&subject).unwrap();
        let accepted = original.steps[0].expect.accept.as_ref().unwrap();
        for (case, record) in cases.iter().zip(&results.records) {
            let step = case.steps.last().unwrap();
            if step.has_known_meaning() && !case.about.starts_with("No retry") {
                assert!(!accepted.is_empty(), "{}", original.id);
                assert_ne!(
                    record.verdict,
                    hashlab::Verdict::Corrupted,
                    "{}",
                    original.id
                );
                with_a_result += 1;
            }
        }
    }
    assert!(with_a_result > 25, "{with_a_result}");
}

fn set_line(anchor: &str, text: &str) -> Value {
    json!({"path": "src/a.ts", "edits": [{"set_line": {"anchor": anchor, "new_text": text}}]})
}

fn read(rows: &str) -> Turn {
    (json!({"path": "/repo/src/a.ts"}), rows.into(), false)
}

fn imported(turns: &[Turn]) -> Vec<Case> {
    let folder = Folder::new();
    folder.put(
        "log.JSONL",
        format!("\u{feff}{}", pi(turns).replace('\n', "\r\n")),
    );
    assert!(
        folder
            .run("import . --out cases")
            .exits(0)
            .err
            .contains("your own code")
    );
    load(&folder.path("cases")).unwrap()
}

#[test]
fn a_stale_anchor_gets_the_drift_that_a_later_read_or_the_refusal_shows() {
    let before = "1:55f|aaa\n2:467|bbb\n3:c00|ccc\n4:d05|";
    let after = "1:111|top\n2:55f|aaa\n3:467|bbb\n4:c00|ccc\n5:d05|";
    let failure = |text: &str| (set_line("2:467", "B"), text.to_owned(), true);
    let retry = (set_line("3:467", "B"), "Edited".into(), false);
    let by_read = [
        read(before),
        failure("stale"),
        failure("stale"),
        read(after),
        retry.clone(),
    ];
    let by_refusal = [
        read(before),
        failure(&format!("stale:\n>>> {after}")),
        retry,
    ];
    for (turns, count) in [(&by_read[..], 2), (&by_refusal, 1)] {
        let [case] = &imported(turns)[..] else {
            panic!("not one case")
        };
        assert_eq!(
            json!(case.steps),
            json!([{"drift": [{"after": 0, "lines": ["top"]}]}, {"edit": [{"replace": 2, "lines": ["B"]}]}])
        );
        assert_eq!(
            (
                case.class.as_str(),
                case.origin.provenance,
                case.origin.count
            ),
            ("stale-view", Provenance::Restaged, Some(count))
        );
    }
}

#[test]
fn with_no_retry_nothing_is_guessed() {
    let unrelated = (set_line("1:55f", "other"), "Edited".into(), false);
    let cases = imported(&[
        read("1:55f|aaa\n2:467|bbb\n3:c00|ccc"),
        (set_line("c00|ccc", "changed"), "bad".into(), true),
        unrelated,
    ]);
    assert!(!cases[0].steps[0].has_known_meaning());
    assert!(cases[0].about.starts_with("No retry"));
}

#[test]
fn shapes_hold_none_of_the_users_text() {
    let folder = Folder::new();
    let turns = [
        read("1:55f|secret_one\n2:467|  secret_two\n3:c00|secret_three"),
        (
            set_line("2:c00", "  secret_new"),
            "secret reply".into(),
            true,
        ),
        (set_line("2:467", "  secret_new"), "Edited".into(), false),
    ];
    folder.put("secret.jsonl", pi(&turns));
    let output = folder.run("import secret.jsonl --shapes-only --out cases");
    assert!(!output.exits(0).err.contains("your own code"));
    let [case] = &load(&folder.path("cases")).unwrap()[..] else {
        panic!("not one case")
    };
    assert_eq!(case.class, "neighbour-hash");
    let yaml = case.to_yaml();
    assert!(!yaml.contains("secret") && !yaml.contains("a.ts"), "{yaml}");

    let compared =
        folder.run("compare --subject hash-guarded --trials 1 --mistakes cases --format csv");
    assert!(
        compared
            .exits(0)
            .out
            .contains("hash-guarded,mistake-refused,mistakes,1,1,")
    );
}

#[test]
fn every_known_row_shape_rebuilds_the_file() {
    let text = "first: 1\n\n  third | x\n".repeat(4);
    let formats = hashlab_formats::builtin_names()
        .filter(|&name| name != "plain")
        .map(|name| hashlab_formats::Format::builtin(name).unwrap());
    let reads = formats.map(|format| format.rows(&format.split(text.as_bytes()), 0..12));
    let by_hand = |row: fn(usize) -> String| {
        text.lines()
            .zip(1..)
            .map(|(line, number)| format!("{}{line}\n", row(number)))
            .collect()
    };
    let others = [
        by_hand(|number| format!("{number}@{}|", number * 9)),
        by_hand(|_| "Apple§".into()),
        by_hand(|_| "abcde│".into()),
    ];
    for rows in reads.chain(others) {
        let failure = (
            json!({"path": "src/a.ts", "edits": [{"op": "replace", "pos": "?"}]}),
            "bad".into(),
            true,
        );
        let cases = hashlab::import_transcript(pi(&[read(&rows), failure]).as_bytes()).unwrap();
        assert_eq!(cases[0].main_text(), Some(&*text), "{rows}");
    }
}

#[test]
fn what_is_skipped_is_told_and_no_case_is_overwritten() {
    let folder = Folder::new();
    let failed = |arguments: Value| (arguments, "bad".to_owned(), true);
    let turns = [
        failed(set_line("1:55f", "never read")),
        read("1:55f|aaa\n2:467|bbb"),
        failed(json!({"path": "src/a.ts", "input": "PUT 1.=1:\n+x"})),
        failed(set_line("467|bbb", "B")),
    ];
    folder.put(
        "logs/a.jsonl",
        format!("not json\n{}{{\"type\":\"mess", pi(&turns)),
    );
    folder.put(
        "logs/b.json",
        benchmark(
            &turns[1..2]
                .iter()
                .chain(&turns[3..])
                .cloned()
                .collect::<Vec<_>>(),
        )
        .replace("\"modelId\"", ""),
    );
    folder.put("logs/package.json", "{}");
    insta::assert_snapshot!(folder.run("import logs --out cases").exits(0).out);
    let case = std::fs::read_dir(folder.path("cases"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert_eq!(load(&case).unwrap()[0].origin.count, Some(2));
    std::fs::write(&case, "mine").unwrap();
    assert!(
        folder
            .run("import logs --out cases")
            .out
            .contains("Already there: 1")
    );
    assert_eq!(std::fs::read_to_string(case).unwrap(), "mine");
    folder.run("import logs/package.json --out cases").exits(2);
}

#[test]
fn a_write_is_held_against_a_tool_only_if_the_meaning_is_known() {
    let call = json!({"filepath": "f.txt", "operation": "replace", "line": "{{anchor 1}}", "new": "{{anchor 1}}|x"});
    let verdict = |key: &str, value: Value| {
        let step = json!({"call": call, key: value});
        let case =
            json!({"id": "a", "class": "a", "dialect": "hex", "file": "a\nb\n", "steps": [step]});
        let cases = [serde_json::from_value::<Case>(case).unwrap()];
        let results = Check::new(&cases).run(&[Subject::named("hex").unwrap()]);
        results.unwrap().records[0].verdict
    };
    assert_eq!(verdict("accept", json!([])), hashlab::Verdict::Corrupted);
    assert_eq!(verdict("unsure", json!(true)), hashlab::Verdict::AsSent);
}

#[test]
fn a_search_is_put_to_any_tool_that_searches() {
    let folder = Folder::new();
    let arguments = json!({"path": "src/a.ts", "oldText": "\nbbb\nccx\n", "newText": "\nB\n"});
    let failure = (arguments, "Could not find the text.".into(), true);
    folder.put(
        "logs/log.jsonl",
        pi(&[read("1:aaa\n2:bbb\n3:ccc"), failure]),
    );
    folder.put("logs/notes.txt", "");
    let out = folder.run("import logs --out cases").exits(0).out;
    assert!(
        out.contains("Skipped files that are not named as logs are: 1, the first at notes.txt"),
        "{out}"
    );
    let id = &load(&folder.path("cases")).unwrap()[0].id;
    let shown = |subject: &str| {
        folder
            .run(&format!("show {id} {subject} --corpus cases"))
            .exits(0)
            .out
    };
    assert!(shown("search-replace").contains("refused"));
    assert!(shown("hash").contains("unsupported"));

    let command = json!([
        crate::common::HASHLAB,
        "serve",
        "--profile",
        "search-replace"
    ]);
    folder.put(
        "other.yaml",
        format!("{{like: search-replace, command: {command}, dialect: null}}"),
    );
    assert!(shown("other.yaml").contains("refused"));
}
