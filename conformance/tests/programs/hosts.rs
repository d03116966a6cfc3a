//! Servers that use the less common parts of MCP.

use serde_json::{Value, json};

use crate::server::Server;
use crate::{column, this, with_cases};

/// `hashlab serve`, with one unusual habit.
pub fn serve(habit: &str) {
    let mut server = Server::start("hex");
    let mut input = std::io::stdin()
        .lines()
        .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let mut has_announced = false;
    while let Some(request) = input.next() {
        let is_list = request["method"] == "tools/list";
        let error = |code: i32| json!({"jsonrpc": "2.0", "id": request["id"], "error": {"code": code, "message": "boom"}});
        let is_read = request["params"]["name"] == "read_file";
        if habit == "no-handshake" && request["method"] == "initialize" {
            println!("{}", error(-32601));
            continue;
        }
        if habit == "list-fails" && is_list {
            println!("{}", error(-32603));
            continue;
        }
        if habit == "throws" && request["params"]["arguments"]["new"] == "throw" {
            println!("{}", error(-32603));
            continue;
        }
        if habit == "roots" && is_read {
            println!(
                "{}",
                json!({"jsonrpc": "2.0", "id": "roots", "method": "roots/list"})
            );
            let answer = input.next().unwrap();
            let uri = answer["result"]["roots"][0]["uri"].as_str().unwrap();
            assert!(
                uri.starts_with("file:///") && uri.ends_with("/workspace"),
                "{uri}"
            );
        }
        let Some(mut reply) = server.ask(&request) else {
            continue;
        };
        match habit {
            "no-schema" if is_list => reply["result"]["tools"]
                .as_array_mut()
                .unwrap()
                .push(json!({"name": "ping"})),
            "endless-list" if is_list => reply["result"]["nextCursor"] = json!(""),
            "late-list" if request["method"] == "initialize" => {
                reply["result"]["capabilities"]["tools"] = json!({"listChanged": true})
            }
            "late-list" if is_list && !has_announced => {
                has_announced = true;
                println!(
                    "{}",
                    json!({"jsonrpc": "2.0", "id": request["id"], "result": {"tools": []}})
                );
                reply = json!({"jsonrpc": "2.0", "method": "notifications/tools/list_changed"});
            }
            _ => {}
        }
        if is_read {
            let result = &mut reply["result"];
            let text = result["content"][0]["text"].as_str().unwrap().to_owned();
            match habit {
                "resource" => {
                    result["content"] = json!([{"type": "resource", "resource": {"uri": "file:///f", "text": text}}])
                }
                "structured" => {
                    *result = json!({"content": [], "structuredContent": {"rows": text}})
                }
                "summary-in-text" => {
                    result["content"][0]["text"] = json!("Read it.");
                    result["structuredContent"] = json!({"rows": text});
                }
                "summary-in-structure" => result["structuredContent"] = json!({"read": true}),
                "surrogate" => result["content"][0]["text"] = json!(text + "\nHALF"),
                _ => {}
            }
        }
        println!("{}", reply.to_string().replace("HALF", r"\ud83d"));
    }
}

fn check(habit: &str) -> String {
    format!(
        "check --corpus cases.yaml --format json --like hex -- '{}' unusual {habit}",
        this()
    )
}

pub fn a_server_may_answer_in_any_way_that_mcp_allows() {
    for habit in [
        "no-handshake",
        "roots",
        "resource",
        "structured",
        "surrogate",
    ] {
        let results = with_cases(&["x"]).run(&check(habit)).exits(0).json();
        assert_eq!(column(&results, "verdict"), ["correct"], "{habit}");
    }
}

pub fn an_uncaught_exception_is_a_crash() {
    let results = with_cases(&["throw"]).run(&check("throws")).json();
    assert_eq!(column(&results, "verdict"), ["crashed"]);
}

fn drafted(habit: &str) -> crate::Output {
    with_cases(&["x"]).run(&format!(
        "check --corpus cases.yaml --format json -- '{}' unusual {habit}",
        this()
    ))
}

pub fn a_faulty_list_of_tools_is_read_or_its_fault_is_named() {
    for habit in ["no-schema", "endless-list", "late-list"] {
        assert_eq!(
            column(&drafted(habit).exits(0).json(), "verdict"),
            ["correct"],
            "{habit}"
        );
    }
    let said = drafted("list-fails").exits(2).err;
    assert!(
        said.contains("`tools/list` failed") && said.contains("boom"),
        "{said}"
    );
}

pub fn rows_are_found_in_either_part_of_a_result() {
    for (habit, has_a_note) in [("summary-in-text", false), ("summary-in-structure", true)] {
        let checked = drafted(habit).exits(0);
        assert_eq!(column(&checked.json(), "verdict"), ["correct"], "{habit}");
        assert_eq!(
            checked.err.contains("Claude Code"),
            has_a_note,
            "{checked:?}"
        );
    }
}
