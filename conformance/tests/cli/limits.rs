//! Input past a stated limit gets a clear refusal, under a 1 GiB cap on memory.

use serde_json::{Value, json};

use crate::common::{Folder, Output, finish};
use crate::shell;

const OVER_A_CALL: usize = 65 << 20;

fn capped(folder: &Folder, command: &str) -> Output {
    finish(
        &mut shell(
            folder,
            &format!("ulimit -v 1048576; hashlab --jobs 1 {command}"),
        ),
        "",
    )
}

#[test]
fn each_limit_is_named() {
    let folder = Folder::new();
    let aliases = (1..12).map(|level| {
        format!(
            "a{level}: &a{level} [{}]\n",
            vec![format!("*a{}", level - 1); 10].join(",")
        )
    });
    folder.put(
        "aliases.yaml",
        format!("a0: &a0 [lol]\n{}", aliases.collect::<String>()),
    );
    folder.put("brackets.yaml", format!("cases: {}", "[".repeat(1 << 20)));
    folder.put("deep.yaml", "- ".repeat(200));
    folder.put(
        "wide.yaml",
        format!(
            "a: &a {}\nb: [{}]\n",
            "x".repeat(1 << 20),
            "*a,".repeat(2000)
        ),
    );
    folder.put("a.txt", "a\n");
    for huge in ["huge.yaml", "huge.txt", "huge.json"] {
        std::fs::File::create(folder.path(huge))
            .unwrap()
            .set_len(2 << 30)
            .unwrap();
    }
    for (command, limit) in [
        ("check --corpus huge.yaml", "4 MiB"),
        ("check huge.yaml", "4 MiB"),
        ("check --baseline huge.yaml", "16 MiB"),
        ("check --corpus brackets.yaml", "1000 brackets"),
        ("check deep.yaml", "128 levels"),
        ("check aliases.yaml", "100 for each item"),
        ("check wide.yaml", "64 MiB"),
        ("read huge.txt --profile hex", "134217728"),
        ("edit huge.txt --profile hex", "134217728"),
        ("edit a.txt --profile hex < huge.json", "64 MiB"),
        ("report huge.json", "64 MiB"),
        ("replay huge.json --profile hex", "64 MiB"),
        ("bench --text huge.txt", "64 MiB"),
        ("compare huge.txt", "5 MB"),
    ] {
        let error = capped(&folder, command).exits(2).err;
        assert!(
            error.contains(limit) && error.lines().count() == 1,
            "{command}: {error}"
        );
    }
}

#[test]
fn the_server_refuses_an_oversized_call_or_file_and_goes_on() {
    let folder = Folder::new();
    folder.put("a.txt", "a\n");
    std::fs::File::create(folder.path("huge.txt"))
        .unwrap()
        .set_len(2 << 30)
        .unwrap();
    let call = |id: u8, name: &str, arguments: Value| json!({"jsonrpc": "2.0", "method": "tools/call", "params": {"name": name, "arguments": arguments}, "id": id});
    let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}});
    let requests = [
        json!({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": hello}),
        json!({"jsonrpc": "2.0", "method": "notifications/initialized"}),
        call(
            1,
            "write_file",
            json!({"path": "a.txt", "content": "x".repeat(OVER_A_CALL)}),
        ),
        call(2, "read_file", json!({"path": "huge.txt"})),
        call(3, "read_file", json!({"path": "a.txt"})),
    ];
    folder.put(
        "requests",
        requests.map(|request| format!("{request}\n")).concat(),
    );
    let replies = capped(&folder, "serve --profile hash-guarded < requests")
        .exits(0)
        .out;
    let replies: Vec<Value> = replies
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let reply = |id: u8| replies.iter().find(|reply| reply["id"] == id).unwrap();
    assert_eq!(
        reply(1)["error"]["message"],
        "The call is over the limit of 64 MiB. Nothing was written."
    );
    assert_eq!(
        reply(2)["result"]["_meta"]["hashlab/result"]["kind"],
        "too-large"
    );
    assert_eq!(
        reply(3)["result"]["_meta"]["hashlab/result"]["outcome"],
        "ok"
    );
    assert_eq!(folder.get("a.txt"), "a\n");
}

/// The reply of a capped server to each call.
fn served(folder: &Folder, profile: &str, calls: &[(&str, &str)]) -> Vec<Value> {
    let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}});
    let mut requests =
        json!({"jsonrpc": "2.0", "id": "hello", "method": "initialize", "params": hello})
            .to_string();
    for (id, (name, arguments)) in calls.iter().enumerate() {
        requests += &format!(
            "\n{{\"jsonrpc\": \"2.0\", \"id\": {id}, \"method\": \"tools/call\", \"params\": {{\"name\": \"{name}\", \"arguments\": {arguments}}}}}"
        );
    }
    folder.put("requests", requests + "\n");
    let output = capped(folder, &format!("serve --profile {profile} < requests"))
        .exits(0)
        .out;
    let mut replies: Vec<Value> = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    replies.retain(|reply| reply["id"] != "hello");
    replies.sort_by_key(|reply| reply["id"].as_u64());
    assert_eq!(replies.len(), calls.len());
    replies
}

#[test]
fn a_call_of_millions_of_lines_is_refused_before_it_is_parsed() {
    let folder = Folder::new();
    folder.put("a.txt", "a\n");
    let lines = "\"\",".repeat(1_000_000);
    let call =
        format!(r#"{{"path": "a.txt", "edits": [{{"op": "append", "lines": [{lines} ""]}}]}}"#);
    let replies = served(&folder, "hash-guarded", &[("edit_file", &call)]);
    assert_eq!(
        replies[0]["error"]["message"],
        "The call is over the limit of 1000000 items. Nothing was written."
    );
    folder.put("call.json", call);
    let error = capped(&folder, "edit a.txt --profile hash < call.json")
        .exits(2)
        .err;
    assert!(error.contains("1000000 items"), "{error}");
}

#[test]
fn the_server_takes_a_call_above_the_limit_of_its_library() {
    let folder = Folder::new();
    let content = "x".repeat(17 << 20);
    let call = format!(r#"{{"path": "new.txt", "content": "{content}"}}"#);
    served(&folder, "hash-guarded", &[("write_file", &call)]);
    assert!(folder.get("new.txt") == content);
}
