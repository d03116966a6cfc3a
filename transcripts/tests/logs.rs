//! A case says only what its log shows.

use std::io::Cursor;

use hashlab_corpus::Case;
use hashlab_transcripts::{Disclosure, Ledger, Reason, Session, read_cases};
use serde_json::{Value, json};

const FILE: &str = "alpha one\nbeta two\ngamma three\n";
const ROWS: &str = "1#ZP|alpha one\n2#MQ|beta two\n3#VR|gamma three";
const NOT_FOUND: &str = "Could not find the exact text in /r/a.txt.";

struct Import {
    cases: Vec<Case>,
    skipped: Vec<(Reason, usize)>,
    sound: usize,
}

impl Import {
    fn of(log: &str) -> Self {
        Self::disclosing(log, Disclosure::Everything)
    }

    fn disclosing(log: &str, disclosure: Disclosure) -> Self {
        let mut cases = Vec::new();
        let mut keep = |case| {
            cases.push(case);
            Ok(())
        };
        let mut ledger = Ledger::default();
        let session = Session::new(&mut ledger, disclosure, &mut keep);
        read_cases("log", Cursor::new(log), session).unwrap();
        let skips = ledger.skipped.in_order().into_iter();
        Self {
            cases,
            skipped: skips.map(|skip| (skip.reason, skip.count)).collect(),
            sound: ledger.sound,
        }
    }

    #[track_caller]
    fn only_case(&self) -> &Case {
        assert_eq!(self.cases.len(), 1, "{:?}", self.skipped);
        &self.cases[0]
    }

    #[track_caller]
    fn has_only_skipped(&self, reason: Reason) {
        assert_eq!(
            (&self.cases[..], &self.skipped[..]),
            (&[][..], &[(reason, 1)][..])
        );
    }
}

fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

/// A call and its result, as pi logs them.
fn turn(tool: &str, arguments: Value, reply: Result<&str, &str>) -> String {
    let call = json!({"type": "toolCall", "id": "c", "name": tool, "arguments": arguments});
    let (Ok(text) | Err(text)) = reply;
    lines(&[
        json!({"type": "message", "message": {"role": "assistant", "model": "model-4-5-20251101", "content": [call]}}),
        json!({"type": "message", "message": {"role": "toolResult", "toolCallId": "c", "content": text, "isError": reply.is_err()}}),
    ])
}

fn read(reply: &str) -> String {
    turn("read", json!({"path": "/r/a.txt"}), Ok(reply))
}

fn shell(command: &str) -> String {
    turn("bash", json!({"command": command}), Ok(""))
}

fn search(old: &str, new: &str, reply: Result<&str, &str>) -> String {
    turn(
        "edit",
        json!({"path": "/r/a.txt", "oldText": old, "newText": new}),
        reply,
    )
}

fn replace(anchor: &str, new: &str, reply: Result<&str, &str>) -> String {
    let edits = json!([{"op": "replace", "pos": anchor, "lines": new}]);
    turn("edit", json!({"path": "/r/a.txt", "edits": edits}), reply)
}

fn accepted(case: &Case) -> Option<Vec<String>> {
    let step = case.steps.last().unwrap();
    assert_eq!(step.expect.unsure, step.expect.accept.is_none());
    step.expect.accept.clone()
}

#[test]
fn what_the_user_or_the_host_stopped_is_no_mistake() {
    for (reply, reason) in [
        (
            "The user doesn't want to proceed with this tool use.",
            Reason::Declined,
        ),
        (
            "Error: The user rejected permission to use this tool.",
            Reason::Declined,
        ),
        ("Tool execution aborted", Reason::Cancelled),
        (
            "File has not been read yet. Read it first.",
            Reason::HostRule,
        ),
        (
            "PreToolUse:Edit hook error: text not found in the plan",
            Reason::HostRule,
        ),
        ("Our own gate says no.", Reason::CauseNotShown),
    ] {
        for edit in [
            search("absent", "x", Err(reply)),
            replace("2#MQ", "x", Err(reply)),
        ] {
            Import::of(&(read(ROWS) + &edit)).has_only_skipped(reason);
        }
    }
}

#[test]
fn a_search_is_kept_as_sent_and_a_retry_gives_its_meaning() {
    let missed = read(FILE) + &search("beta  two", "{{b}}", Err(NOT_FOUND));
    let import = Import::of(&missed);
    let case = import.only_case();
    assert_eq!(
        (&*case.class, case.main_text()),
        ("search-missed", Some(FILE))
    );
    let edits = json!([{"search": "beta  two", "replace": "{{braces}}b}}"}]);
    assert_eq!(
        json!(case.steps),
        json!([{"call": {"path": "f.txt", "edits": edits}, "unsure": true}])
    );
    let sent = json!({"path": "/r/a.txt", "oldText": "beta  two", "newText": "{{b}}"});
    assert_eq!(case.origin.call, Some(sent));
    assert_eq!(case.origin.model.as_deref(), Some("model-4-5-20251101"));

    let retry = search("beta two", "{{b}}", Ok("Done"));
    let meaning = |rest: &str| accepted(Import::of(&(missed.clone() + rest)).only_case());
    assert_eq!(
        meaning(&retry),
        Some(vec!["alpha one\n{{b}}\ngamma three\n".into()])
    );
    assert_eq!(meaning(&search("gamma three", "{{b}}", Ok("Done"))), None);
    assert_eq!(meaning(&(shell("ls") + &retry)), None);
}

#[test]
fn of_several_matches_one_was_meant_only_if_the_others_were_left() {
    let log = read("a\nsame\nb\nsame\n")
        + &search("same", "x", Err("Found 2 matches of the string."))
        + &search("b\nsame", "b\nx", Ok("Done"));
    let import = Import::of(&log);
    assert_eq!(import.only_case().class, "ambiguous-quote");
    assert_eq!(
        accepted(import.only_case()),
        Some(vec!["a\nsame\nb\nx\n".into()])
    );
    let both = log + &search("same", "x", Ok("Done"));
    assert_eq!(accepted(Import::of(&both).only_case()), None);
}

#[test]
fn after_a_command_the_file_is_what_the_log_shows_next() {
    let formatted = FILE.replace("beta two", "beta(two)");
    let failure = search("beta two", "x", Err(NOT_FOUND));
    let log = read(FILE) + &shell("make format") + &failure;
    Import::of(&log).has_only_skipped(Reason::FileNotShown);
    Import::of(&(log.clone() + &shell("git stash") + &read(&formatted)))
        .has_only_skipped(Reason::FileNotShown);

    let import = Import::of(&(log + &shell("grep -n beta a.txt") + &read(&formatted)));
    let case = import.only_case();
    assert_eq!(
        (&*case.class, case.main_text()),
        ("stale-view", Some(&*formatted))
    );

    let was_shown_the_change = read(FILE) + &shell("make format") + &read(&formatted) + &failure;
    assert_eq!(
        Import::of(&was_shown_the_change).only_case().class,
        "search-missed"
    );
}

#[test]
fn a_tool_is_not_accused_across_a_command() {
    let edit = replace("2#MQ", "  beta", Ok("Updated"));
    let mended =
        read(&ROWS.replace("MQ|beta two", "WS|beta")) + &replace("2#WS", "  beta", Ok("Updated"));
    let at_once = Import::of(&(read(ROWS) + &edit + &mended));
    assert_eq!(at_once.only_case().class, "false-repair");
    let later = Import::of(&(read(ROWS) + &edit + &shell("git stash") + &mended));
    assert_eq!(
        (later.cases.len(), later.skipped.len(), later.sound),
        (0, 0, 2)
    );
}

#[test]
fn a_filler_keeps_its_words_when_an_edit_moves_it() {
    let page = |first: usize, rows| {
        turn(
            "read",
            json!({"path": "/r/a.txt", "offset": first, "limit": 1}),
            Ok(rows),
        )
    };
    let log = page(1, "1#ZP|alpha one")
        + &page(3, "3#VR|gamma three")
        + &replace("1#BB", "x\ny", Err("hash mismatch"))
        + &replace("1#ZP", "x\ny", Ok("Updated"));
    let meant = "x\ny\n(line 2 was not shown)\ngamma three\n";
    assert_eq!(
        accepted(Import::of(&log).only_case()),
        Some(vec![meant.into()])
    );
}

#[test]
fn a_retry_that_would_double_a_line_gives_no_meaning() {
    let new = "new\nbeta two";
    let log = read(ROWS)
        + &replace("1#BB", new, Err("hash mismatch"))
        + &replace("1#ZP", new, Ok("Updated"));
    assert_eq!(accepted(Import::of(&log).only_case()), None);
}

#[test]
fn an_old_anchor_is_never_called_invented_and_means_nothing_without_a_retry() {
    let own_edit = replace("1#ZP", "top\nalpha 1", Ok("Updated"));
    let stale = replace("2#MQ", "x", Err("hash mismatch"));
    let import = Import::of(&(read(ROWS) + &own_edit + &stale));
    let case = import.only_case();
    assert_eq!(case.class, "stale-after-own-edit");
    assert_eq!(
        json!(case.steps[0]),
        json!({"edit": [{"replace": 1, "lines": ["top", "alpha 1"]}]})
    );
    assert!(case.steps[1].expect.unsure);

    let changed = read(&ROWS.replace("MQ|beta two", "WS|other"));
    Import::of(&(read(ROWS) + &shell("git pull") + &stale + &changed))
        .has_only_skipped(Reason::OlderAnchors);
}

#[test]
fn a_shape_of_a_search_fails_as_the_search_did() {
    let shape = |old, reply| {
        let log = read("secret a\nsecret b\nsecret a\n") + &search(old, "secret c", Err(reply));
        Import::disclosing(&log, Disclosure::ShapesOnly)
    };
    let import = shape("secret a", "Found 2 matches");
    assert_eq!(import.only_case().class, "ambiguous-quote");
    assert!(!import.only_case().to_yaml().contains("secret"));
    shape("secret", "Found 3 matches").has_only_skipped(Reason::CallNotUnderstood);
}

#[test]
fn claude_codes_own_record_shows_the_file() {
    let edit = |old: &str, reply: &str, details: Value| {
        let input = json!({"file_path": "/r/a.txt", "old_string": old, "new_string": "x"});
        let call = json!({"type": "tool_use", "id": "c", "name": "Edit", "input": input});
        let result = json!({"type": "tool_result", "tool_use_id": "c", "content": reply, "is_error": details.is_null()});
        lines(&[
            json!({"type": "assistant", "message": {"content": [call]}}),
            json!({"type": "user", "message": {"content": [result]}, "toolUseResult": details}),
        ])
    };
    let failure = edit(
        "beta 2",
        "String to replace not found in file.",
        Value::Null,
    );
    let success = edit(
        "alpha",
        "Updated",
        json!({"filePath": "/r/a.txt", "originalFile": FILE}),
    );
    assert_eq!(
        Import::of(&(failure.clone() + &success))
            .only_case()
            .main_text(),
        Some(FILE)
    );
    let user = lines(&[json!({"type": "user", "message": {"content": "I have changed it."}})]);
    Import::of(&(failure + &user + &success)).has_only_skipped(Reason::FileNotShown);
}

fn response(payload: Value) -> Value {
    json!({"type": "response_item", "payload": payload})
}

fn item(item: Value) -> Value {
    json!({"type": "event_msg", "payload": {"type": "item_completed", "item": item}})
}

#[test]
fn a_codex_mcp_call_counts_once_whether_or_not_a_script_made_it() {
    let bad =
        json!({"path": "a.txt", "edits": [{"op": "replace", "pos": "beta two", "lines": ["x"]}]});
    let ended = |id, tool, arguments: &Value, status, text| {
        let result = json!({"content": [{"type": "text", "text": text}]});
        item(
            json!({"type": "McpToolCall", "id": id, "tool": tool, "arguments": arguments, "status": status, "result": result}),
        )
    };
    let read = ended(
        "r",
        "read_file",
        &json!({"path": "a.txt"}),
        "completed",
        ROWS,
    );
    let edit = ended("e", "edit_file", &bad, "failed", "That is no anchor.");
    let announced = response(
        json!({"type": "function_call", "call_id": "e", "name": "edit_file", "arguments": bad.to_string()}),
    );
    for log in [
        lines(&[read.clone(), edit.clone()]),
        lines(&[read, announced, edit]),
    ] {
        let import = Import::of(&log);
        let case = import.only_case();
        assert_eq!(
            (&*case.class, case.origin.count),
            ("text-as-anchor", Some(1))
        );
        assert_eq!(import.skipped, []);
    }
}

#[test]
fn a_failed_patch_gives_the_hunk_that_its_reply_quotes() {
    let patch = "*** Begin Patch\n*** Update File: b.txt\n@@\n-b\n+B\n*** Update File: a.txt\n@@\n beta two\n-gamma 3\n+x\n*** End Patch\n";
    let reply = "apply_patch verification failed: Failed to find expected lines in /r/a.txt:\nbeta two\ngamma 3";
    let printed = json!({"type": "CommandExecution", "id": "s", "command": ["bash", "-c", "sed -n '2,3p' a.txt"],
        "cwd": "file:///r", "exit_code": 0, "aggregated_output": "beta two\ngamma three\n"});
    let script = format!("await tools.apply_patch({})", json!(patch));
    for (tool, input) in [("apply_patch", patch), ("exec", &script)] {
        let import = Import::of(&lines(&[
            json!({"type": "turn_context", "payload": {"cwd": "/r"}}),
            response(
                json!({"type": "custom_tool_call", "call_id": "p", "name": tool, "input": input}),
            ),
            response(json!({"type": "custom_tool_call_output", "call_id": "p", "output": reply})),
            item(printed.clone()),
        ]));
        let case = import.only_case();
        assert_eq!(
            case.main_text(),
            Some("(line 1 was not shown)\nbeta two\ngamma three\n")
        );
        let edits = json!([{"search": "\nbeta two\ngamma 3\n", "replace": "\nbeta two\nx\n"}]);
        assert_eq!(json!(case.steps[0])["call"]["edits"], edits);
        assert_eq!(case.origin.call, Some(json!({"input": patch})));
    }
}

#[test]
fn an_older_opencode_export_pairs_each_call_with_its_own_reply() {
    let call = |tool: &str, input: Value, rest: &str| {
        format!("```\nTool: {tool}\n\n**Input:**\n```json\n{input}\n```\n{rest}```\n\n")
    };
    let edit = |old| json!({"filePath": "/r/a.txt", "oldString": old, "newString": "x"});
    let log = "# A session\n\n## Assistant (Build · m · 1.0s)\n\n".to_owned()
        + &call("edit", edit("unanswered"), "")
        + &call(
            "read",
            json!({"filePath": "/r/a.txt"}),
            "**Output:**\n```\n<file>\n00001| one\n00002| \n\n(End of file - total 2 lines)\n</file>\n```\n",
        )
        + &call(
            "edit",
            edit("two"),
            "**Error:**\n```\nError: oldString not found in content\n```\n",
        );
    let import = Import::of(&log);
    assert_eq!(import.only_case().main_text(), Some("one\n"));
    assert_eq!(import.only_case().origin.call, Some(edit("two")));
    assert_eq!(import.skipped, [(Reason::EditWithNoResult, 1)]);
}

#[test]
fn half_a_surrogate_pair_loses_only_its_own_line() {
    let log = read(&ROWS.replace("one", "HALF")) + &replace("2#BB", "x", Err("hash mismatch"));
    let document = format!("{{\"messages\": [{}]}}", log.trim_end().replace('\n', ","));
    for log in [log, document] {
        let import = Import::of(&log.replace("HALF", r"\ud83d"));
        assert_eq!(
            import.only_case().main_text(),
            Some("(line 1 was not shown)\nbeta two\ngamma three\n")
        );
    }
}

#[test]
fn a_log_without_an_edit_call_says_so() {
    Import::of(&read(FILE)).has_only_skipped(Reason::NoEditCall);
    Import::of(&shell("apply_patch <<E\n*** Begin Patch\nE")).has_only_skipped(Reason::InAScript);
}
