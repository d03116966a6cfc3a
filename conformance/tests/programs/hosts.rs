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
    while let Some(request) = input.next() {
        let error = |code: i32| json!({"jsonrpc": "2.0", "id": request["id"], "error": {"code": code, "message": "boom"}});
        let is_read = request["params"]["name"] == "read_file";
        if habit == "no-handshake" && request["method"] == "initialize" {
            println!("{}", error(-32601));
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
