//! hashlab plays the model for a whole agent.

use serde_json::{Value, json};

use crate::common::{Folder, Output, finish};
use crate::page;

const CASES: &str = r#"
cases:
  - {id: plain, class: a, file: &file "a\nb\nc\nd\n", steps: [edit: [{replace: 2, lines: ["x \"é\"", y]}]]}
  - {id: stale, class: a, file: *file, steps: [drift: [{reword: 2, lines: [theirs]}], edit: [{replace: 2, lines: [y]}]]}
  - {id: together, class: a, file: *file, steps: [edit: [{replace: 1, lines: [x]}], {edit: [{replace: 4, lines: [y]}], together: true}]}
"#;

fn with_cases(cases: &str) -> Folder {
    let folder = Folder::new();
    folder.put("agent.py", page("conformance/tests/cli/agent.py"));
    folder.put("cases.yaml", cases);
    folder
}

fn check(folder: &Folder, subject: &str) -> Output {
    folder.run(&format!(
        "check --corpus cases.yaml --format json --jobs 1 {subject}"
    ))
}

fn drafted(folder: &Folder, words: &str) -> Output {
    check(
        folder,
        &format!(
            "--agent -- python3 agent.py '{}' {words}",
            folder.path("log").display()
        ),
    )
}

/// Checks the agent by a manifest with these further keys.
fn stated(folder: &Folder, words: &str, keys: Value) -> Output {
    let mut command = vec!["python3", "{{here}}/agent.py", "{{here}}/log"];
    command.extend(words.split(' '));
    let arguments = json!({"path": "{{path}}", "old_text": "{{old_text}}", "new_text": "{{text}}"});
    let mut manifest = json!({
        "transport": "agent", "command": command, "state": "per-file",
        "read": {"call": {"tool": "view", "arguments": {"path": "{{path}}"}}},
        "edit": {"search": {"tool": "change", "arguments": arguments}},
    });
    for (key, value) in keys.as_object().unwrap() {
        manifest[key] = value.clone();
    }
    folder.put("agent.yaml", manifest.to_string());
    check(folder, "agent.yaml")
}

fn column(output: &Output, key: &str) -> Vec<String> {
    let results = output.json();
    let records = results["records"].as_array().unwrap().iter();
    records
        .map(|record| record[key].as_str().unwrap_or_default().to_owned())
        .collect()
}

fn logged(folder: &Folder, line: &str) -> usize {
    folder
        .get("log")
        .lines()
        .filter(|each| *each == line)
        .count()
}

#[test]
fn each_protocol_is_spoken_streamed_or_not_with_no_manifest_and_no_call_to_a_shell() {
    for protocol in ["messages", "chat", "responses"] {
        for habits in ["aside", "aside stream"] {
            let folder = with_cases(CASES);
            let checked = drafted(&folder, &format!("{protocol} {habits}")).exits(0);
            assert_eq!(
                column(&checked, "verdict"),
                ["correct", "refused", "correct"],
                "{protocol} {habits}"
            );
            assert_eq!(logged(&folder, "2 at once"), 1);
            assert_eq!(logged(&folder, "errand"), 0);
        }
    }
}

#[test]
fn a_request_that_comes_twice_gets_its_call_and_that_is_run_once() {
    let once = with_cases(CASES);
    stated(&once, "chat", json!({})).exits(0);
    let twice = with_cases(CASES);
    let checked = stated(&twice, "chat retry", json!({})).exits(0);
    assert_eq!(
        column(&checked, "verdict"),
        ["correct", "refused", "correct"]
    );
    assert_eq!(twice.get("log"), once.get("log"));
}

#[test]
fn a_refusal_with_no_flag_is_no_false_success_though_every_reply_begins_alike() {
    let checked = stated(&with_cases(CASES), "responses preamble", json!({})).exits(0);
    assert_eq!(
        column(&checked, "verdict"),
        ["correct", "refused", "correct"]
    );
}

#[test]
fn a_guard_against_loops_is_no_crash_and_an_exit_is() {
    let folder = with_cases(
        r#"
cases:
  - {id: loop, class: a, file: "a\n", steps: [read: {}, read: {}, read: {}, read: {}, edit: [{replace: 1, lines: [x]}]]}
  - {id: exit, class: a, file: "a\n", steps: [edit: [{replace: 1, lines: [crash]}]]}
  - {id: next, class: a, file: "a\n", steps: [edit: [{replace: 1, lines: [x]}]]}
"#,
    );
    let checked = stated(&folder, "messages guard", json!({})).exits(1);
    assert_eq!(
        column(&checked, "verdict"),
        ["unsupported", "crashed", "correct"]
    );
    let notes = column(&checked, "note");
    assert!(
        notes[0].contains("guard against loops") && notes[1].contains("it fell over"),
        "{notes:?}"
    );
}

#[test]
fn an_agent_is_started_afresh_between_cases_once_it_has_had_its_calls() {
    let starts = |keys| {
        let folder = with_cases(CASES);
        let checked = stated(&folder, "chat", keys).exits(0);
        assert_eq!(
            column(&checked, "verdict"),
            ["correct", "refused", "correct"]
        );
        logged(&folder, "start")
    };
    assert!(starts(json!({"max_calls": 1})) >= starts(json!({})) + 3);
}

#[test]
fn an_agent_that_does_not_connect_or_has_another_key_gets_an_error_with_its_output() {
    let folder = with_cases(CASES);
    let silent = check(&folder, "--agent -- sh -c 'echo no model is set >&2'")
        .exits(2)
        .err;
    assert!(
        silent.contains("It never connected") && silent.contains("no model is set"),
        "{silent}"
    );
    let waiting = check(
        &folder,
        "--timeout 0.1 --agent -- sh -c 'echo log in first; sleep 60'",
    )
    .exits(2)
    .err;
    assert!(
        waiting.contains("did not begin in") && waiting.contains("log in first"),
        "{waiting}"
    );
    let stranger = drafted(&folder, "chat own-key").exits(2).err;
    assert!(
        stranger.contains("lacked the key of this run"),
        "{stranger}"
    );
}

#[test]
fn an_agent_gets_no_real_key_and_writes_no_settings_outside_its_home() {
    const KEY: &str = "sk-real-0123456789abcdef";
    let folder = with_cases(CASES);
    let run = |options: &str| {
        let line = format!(
            "init {options} --agent -- sh -c 'env >{}'",
            folder.path("env").display()
        );
        finish(
            folder
                .command(&line)
                .env("OPENAI_API_KEY", KEY)
                .env("INNOCENT", KEY),
            "",
        )
        .exits(2)
        .err
    };
    run("");
    assert!(
        folder.get("env").contains("OPENAI_API_KEY=hashlab-") && !folder.get("env").contains(KEY)
    );
    for name in ["OPENAI_API_KEY", "INNOCENT"] {
        assert!(run(&format!("--env {name}")).contains("an agent gets no real key"));
    }
    for path in ["../x", folder.path("x").to_str().unwrap()] {
        let refused = stated(&folder, "chat", json!({"home_files": {path: "x"}}))
            .exits(2)
            .err;
        assert!(refused.contains("within the home"), "{refused}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_agent_cannot_reach_a_listener_of_this_machine_unless_a_note_says_so() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let folder = Folder::new();
    folder.put(
        "reach.py",
        format!("import socket\nprint('error', socket.socket().connect_ex(('127.0.0.1', {port})))"),
    );
    let said = folder.run("init --agent -- python3 reach.py").exits(2).err;
    let is_warned = said.contains("the agent can reach the network");
    assert!(
        said.contains(if is_warned { "error 0" } else { "error 111" }),
        "{said}"
    );
    let unshare = std::process::Command::new("unshare")
        .args(["-rn", "true"])
        .status();
    assert!(
        !is_warned || !unshare.is_ok_and(|status| status.success()),
        "{said}"
    );
}

#[test]
fn a_shell_gets_a_quoted_path_and_no_other_option_and_settings_get_the_address() {
    let folder = with_cases(
        r#"cases: [{id: a, class: a, name: "it's $(touch hit) `a`.txt", file: "a\n", steps: [edit: [{replace: 1, lines: [x]}]]}]"#,
    );
    let read = "cat -- {{quoted_path}} && cat ~/.agent/url >>LOG.url; ls hit >>LOG.hit";
    let read = read.replace("LOG", folder.path("log").to_str().unwrap());
    let keys = json!({
        "read": {"call": {"tool": "errand", "arguments": {"line": read}}},
        "home_files": {".agent/url": {"at": "{{url}}"}},
    });
    assert_eq!(
        column(&stated(&folder, "chat shell", keys).exits(0), "verdict"),
        ["correct"]
    );
    assert!(
        folder
            .get("log.url")
            .starts_with(r#"{"at":"http://127.0.0.1:"#)
    );
    assert_eq!(folder.get("log.hit"), "");

    let of_options = folder.run("check agent.yaml --filter option/").exits(2);
    assert!(of_options.err.contains("no case"), "{of_options:?}");
    assert_eq!(logged(&folder, "escalated"), 0);
}

#[test]
fn git_applies_the_hunks_that_are_sent_as_bare_text() {
    let long = r"1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n15\n16\n17\n18\n19\n20\n";
    let edits = [
        (long, "{replace: 5, to: 6, lines: [x, '', y]}"),
        (long, "{before: 1, lines: [x]}, {after: 20, lines: [y]}"),
        (
            long,
            "{replace: 18, lines: []}, {after: 2, lines: [x, y]}, {replace: 4, lines: [z]}, {after: 2, lines: [w]}",
        ),
        (
            r"a\nb\na\nb\na\nb\na\nb\na\nb\na\nb\nc\n",
            "{replace: 5, lines: [x]}",
        ),
        (r"a\nb", "{replace: 1, lines: [x]}"),
        (r"a\nb", "{after: 2, lines: [x]}"),
        (r"a\nb", "{replace: 2, lines: []}"),
        (r"a\nb\n", "{replace: 1, to: 2, lines: []}"),
    ];
    let mut cases = String::from("cases:\n");
    for (number, (file, edits)) in edits.iter().enumerate() {
        cases += &format!(
            "  - {{id: c{number}, class: a, file: \"{file}\", steps: [edit: [{edits}]]}}\n"
        );
    }
    for protocol in ["chat", "responses stream"] {
        let checked = drafted(&with_cases(&cases), &format!("{protocol} diff")).exits(0);
        assert_eq!(column(&checked, "verdict"), ["correct"; 8], "{protocol}");
    }
}
