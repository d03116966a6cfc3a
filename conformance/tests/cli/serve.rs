//! `serve` as a host starts it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command};

use serde_json::{Value, json};

use crate::common::Folder;

struct Host {
    server: Child,
    replies: BufReader<ChildStdout>,
}

impl Host {
    fn start(command: &mut Command, capabilities: Value) -> Self {
        let mut server = command.spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let mut host = Self { server, replies };
        let client = json!({"name": "test", "version": "1"});
        host.request(
            "initialize",
            json!({"protocolVersion": "2025-06-18", "capabilities": capabilities, "clientInfo": client}),
        );
        host.send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
        host
    }

    fn send(&mut self, message: impl std::fmt::Display) {
        writeln!(self.server.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    fn receive(&mut self) -> Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}));
        self.receive()["result"].take()
    }

    /// The metadata of a tool's reply.
    fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let mut result = self.request("tools/call", json!({"name": tool, "arguments": arguments}));
        result["_meta"]["hashlab/result"].take()
    }

    /// Closes the server's input, and gives what it wrote to stderr.
    fn finish(self) -> String {
        let output = self.server.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn paths_start_from_the_root_and_cannot_leave_it() {
    let folder = Folder::new();
    folder.put("project/a.txt", "a\n");
    folder.put("outside.txt", "b\n");
    let mut command = folder.command("serve --profile hash-guarded --root project");
    let mut host = Host::start(&mut command, json!({}));
    let inside = host.call("read_file", json!({"path": "a.txt"}));
    assert_eq!(inside["outcome"], "ok");
    let outside = host.call("read_file", json!({"path": "../outside.txt"}));
    assert_eq!(outside["kind"], "unsafe-path");
    assert_eq!(host.finish(), "");

    let error = folder
        .run("serve --profile hash --root outside.txt")
        .exits(2)
        .err;
    assert!(error.contains("outside.txt is not a folder"), "{error}");
}

#[cfg(unix)]
#[test]
fn started_in_the_top_folder_it_takes_the_clients_first_local_root() {
    let folder = Folder::new();
    folder.put("my project/a.txt", "a\n");
    let uri = format!("file://{}", folder.path("my%20project").display());
    let absent = format!("file://{}", folder.path("absent").display());
    let mut command = folder.command("serve --profile hash-guarded");
    let mut host = Host::start(command.current_dir("/"), json!({"roots": {}}));
    let question = host.receive();
    assert_eq!(question["method"], "roots/list");
    let roots = json!([{"uri": absent}, {"uri": uri}]);
    host.send(json!({"jsonrpc": "2.0", "id": question["id"], "result": {"roots": roots}}));
    let read = host.call("read_file", json!({"path": "a.txt"}));
    assert_eq!(read["outcome"], "ok");
    assert_eq!(host.finish(), "");
}

#[cfg(unix)]
#[test]
fn started_in_the_top_folder_with_no_root_at_all_it_serves_nothing() {
    let folder = Folder::new();
    folder.put("a.txt", "a\n");
    let mut command = folder.command("serve --profile hash-guarded");
    let mut host = Host::start(command.current_dir("/"), json!({}));
    let read = json!({"name": "read_file", "arguments": {"path": folder.path("a.txt")}});
    host.send(json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": read}));
    let answer = host.receive();
    assert!(
        answer["error"]["message"]
            .as_str()
            .unwrap()
            .contains("--root"),
        "{answer}"
    );
    assert_eq!(host.server.wait().unwrap().code(), Some(2));
}

#[test]
fn text_that_was_never_shown_is_replaced_only_on_request() {
    let folder = Folder::new();
    let write = json!({"path": "a.txt", "content": "mine\n"});
    for (flags, key, value, text) in [
        ("", "kind", json!("not-read"), "theirs\n"),
        (
            "--set unseen=warn",
            "warnings",
            json!(["unseen-text"]),
            "mine\n",
        ),
        (
            "--set unseen=warn --require-read",
            "kind",
            json!("not-read"),
            "theirs\n",
        ),
    ] {
        folder.put("a.txt", "theirs\n");
        let mut host = Host::start(&mut folder.command(&format!("serve {flags}")), json!({}));
        assert_eq!(host.call("write_file", write.clone())[key], value);
        host.finish();
        assert_eq!(folder.get("a.txt"), text);
    }
    let error = folder
        .run("serve --profile hash --require-read")
        .exits(2)
        .err;
    assert!(error.contains("such as hash-guarded"), "{error}");
}

fn call_message(id: u32, tool: &str, arguments: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": tool, "arguments": arguments}})
}

#[cfg(unix)]
#[test]
fn a_read_that_was_sent_with_a_write_does_not_vouch_for_it() {
    let folder = Folder::new();
    let mut host = Host::start(&mut folder.command("serve"), json!({}));
    for round in 0..50 {
        let theirs = format!("theirs {round}\n");
        folder.put("a.txt", &theirs);
        let read = call_message(2, "read_file", json!({"path": "a.txt"}));
        let write = json!({"path": "a.txt", "content": "mine\n".repeat(round * 500 + 1)});
        let both = format!("{read}\n{}\n", call_message(3, "write_file", write.clone()));
        host.server
            .stdin
            .as_mut()
            .unwrap()
            .write_all(both.as_bytes())
            .unwrap();
        let replies = [host.receive(), host.receive()];
        assert!(
            replies
                .iter()
                .any(|reply| reply["id"] == 3 && reply["result"]["isError"] == true)
        );
        assert_eq!(folder.get("a.txt"), theirs);
        assert_eq!(host.call("write_file", write)["outcome"], "applied");
    }
    host.finish();
}

#[cfg(unix)]
#[test]
fn a_call_that_is_cancelled_while_it_waits_is_neither_made_nor_answered() {
    let folder = Folder::new();
    folder.put("a.txt", "old\n");
    let mut host = Host::start(&mut folder.command("serve"), json!({}));
    host.call("read_file", json!({"path": "a.txt"}));
    let lock = std::fs::File::open(folder.path("a.txt")).unwrap();
    lock.lock().unwrap();
    host.send(call_message(
        2,
        "write_file",
        json!({"path": "a.txt", "content": "new\n"}),
    ));
    assert_eq!(host.request("ping", json!({})), json!({}));
    host.send(
        json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 2}}),
    );
    assert_eq!(host.request("ping", json!({})), json!({}));
    drop(lock);
    assert_eq!(
        host.call("read_file", json!({"path": "a.txt"}))["outcome"],
        "ok"
    );
    host.finish();
    assert_eq!(folder.get("a.txt"), "old\n");
}

#[test]
fn a_read_that_is_cancelled_after_its_reply_still_counts_as_seen() {
    let folder = Folder::new();
    folder.put("a.txt", "old\n");
    let mut host = Host::start(&mut folder.command("serve"), json!({}));
    host.call("read_file", json!({"path": "a.txt"}));
    host.send(
        json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}),
    );
    host.call("write_file", json!({"path": "a.txt", "content": "new\n"}));
    host.finish();
    assert_eq!(folder.get("a.txt"), "new\n");
}

#[test]
fn half_of_a_surrogate_pair_is_answered() {
    let folder = Folder::new();
    let mut command = folder.command("serve --profile hash-guarded");
    let mut host = Host::start(&mut command, json!({}));
    let params = r#"{"name": "write_file", "arguments": {"path": "a.txt", "content": "\ud83d"}}"#;
    host.send(format!(
        r#"{{"jsonrpc": "2.0", "method": "tools/call", "params": {params}, "id": 7}}"#
    ));
    let reply = host.receive();
    assert_eq!(reply["id"], 7);
    let message = reply["error"]["message"].as_str().unwrap();
    assert!(message.contains("half of a surrogate pair"), "{message}");
    assert!(!folder.path("a.txt").exists());
    host.finish();
}

/// Some providers refuse a schema that has no `type`, or a list of them.
fn assert_plainly_typed(schema: &Value) {
    if let Some(choices) = schema["anyOf"].as_array() {
        return choices.iter().for_each(assert_plainly_typed);
    }
    assert!(schema["type"].is_string(), "{schema}");
    if let Some(properties) = schema["properties"].as_object() {
        properties.values().for_each(assert_plainly_typed);
    }
    if schema["type"] == "array" {
        assert_plainly_typed(&schema["items"]);
    }
}

#[test]
fn tools_have_plain_schemas_and_only_reads_are_marked_read_only() {
    for profile in ["hash", "hex", "letter", "search-replace"] {
        let folder = Folder::new();
        let mut command = folder.command(&format!("serve --profile {profile}"));
        let mut host = Host::start(&mut command, json!({}));
        let listed = host.request("tools/list", json!({}));
        for tool in listed["tools"].as_array().unwrap() {
            assert_plainly_typed(&tool["inputSchema"]);
            let is_read = tool["name"].as_str().unwrap().starts_with("read");
            assert_eq!(tool["annotations"]["readOnlyHint"], is_read, "{tool}");
        }
        host.finish();
    }
}
