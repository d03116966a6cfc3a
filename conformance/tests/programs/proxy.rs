//! `hashlab serve --profile hex` behind a proxy that hides its metadata, with one planted fault.

use std::io::Read;
use std::process::{Command, Stdio};

use hashlab_formats::Format;
use serde_json::{Value, json};

use crate::server::Server;

/// Faults that change what an edit does.
pub const SMALL_FAULTS: [&str; 14] = [
    "trims-payload",
    "expands-tabs",
    "expands-dollar",
    "unescapes",
    "drops-astral",
    "adds-final-newline",
    "squeezes-blank-lines",
    "trims-file",
    "skips-same-size",
    "caps-long-files",
    "ignores-hash",
    "refuses-deletions",
    "hides-refusals",
    "mangles-read",
];

pub fn run(fault: &str) {
    let mut server = Server::start("hex");
    let mut edits = 0;
    for line in std::io::stdin().lines() {
        let mut request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let is_edit = request["params"]["name"] == "hashline_edit";
        let path = request["params"]["arguments"]["filepath"]
            .as_str()
            .unwrap_or_default()
            .to_owned();
        let before = std::fs::read_to_string(&path).unwrap_or_default();
        if is_edit {
            edits += 1;
            misbehave(fault, &request["params"]["arguments"]["new"]);
            change_call(fault, &mut request["params"]["arguments"], &before, edits);
        }
        if fault == "ignores-hash"
            && let Some(number) = line_number(&request["params"]["arguments"])
        {
            // The server would still hold the line against its last read.
            let arguments = json!({"filepath": path, "offset": number.saturating_sub(1000)});
            let read = json!({"name": "read_file", "arguments": arguments});
            server.ask(
                &json!({"jsonrpc": "2.0", "id": "own", "method": "tools/call", "params": read}),
            );
        }
        let Some(mut reply) = server.ask(&request) else {
            continue;
        };
        if let Some(result) = reply
            .get_mut("result")
            .filter(|result| result.get("content").is_some())
        {
            match fault {
                "hides-refusals" if is_edit && result["isError"] == true => {
                    *result = json!({"content": [{"type": "text", "text": format!("Edited {path}: 1 edit, +0 lines.")}]})
                }
                "mangles-read" => {
                    result["content"][0]["text"] = result["content"][0]["text"]
                        .as_str()
                        .unwrap()
                        .replace('\t', " ")
                        .into()
                }
                _ if is_edit && result["isError"] != true => change_file(fault, &path, &before),
                _ => {}
            }
        }
        println!("{reply}");
    }
}

/// The text of an edit names the way to break down.
fn misbehave(fault: &str, new: &Value) {
    match new.as_str().filter(|_| fault == "unruly") {
        Some("exit") => {
            eprintln!("last words");
            std::process::exit(3)
        }
        Some("stray") => println!("debug: here"),
        Some("flood") => {
            std::iter::repeat_n("x".repeat(1 << 20), 200).for_each(|block| print!("{block}"))
        }
        Some("hang") => {
            let mut child = Command::new("sleep").arg("600").spawn().unwrap();
            std::fs::write(
                std::env::var("PIDS").unwrap(),
                format!("{} {}", std::process::id(), child.id()),
            )
            .unwrap();
            child.wait().unwrap();
        }
        Some(how @ ("fork" | "setsid")) => {
            leave_a_daemon(how);
            std::process::exit(4)
        }
        Some("wipe") => {
            let workspace = std::env::current_dir().unwrap();
            assert!(workspace.starts_with(std::env::var("HASHLAB_SCRATCH").unwrap()));
            std::fs::remove_dir_all(workspace).unwrap();
        }
        _ => {}
    }
}

/// Starts a process that outlives this one, and holds its stdout open.
#[expect(clippy::zombie_processes, reason = "it is hashlab that has to end it")]
fn leave_a_daemon(how: &str) {
    let mut child = Command::new(crate::this())
        .args(["daemon", how])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stderr.take().unwrap().read_exact(&mut [0]).unwrap();
    std::fs::write(std::env::var("PIDS").unwrap(), child.id().to_string()).unwrap();
}

/// Says on stderr when it has left its parent's session, if it is to.
pub fn daemon(how: &str) {
    if how == "setsid" {
        #[cfg(unix)]
        rustix::process::setsid().unwrap();
    }
    eprintln!();
    std::thread::sleep(std::time::Duration::from_secs(600));
}

fn change_call(fault: &str, arguments: &mut Value, before: &str, edits: usize) {
    let Some(new) = arguments["new"].as_str().map(String::from) else {
        return;
    };
    let refuse = match fault {
        "caps-long-files" => before.lines().count() > 800,
        "refuses-deletions" => new.is_empty(),
        "tires" => edits > 3,
        _ => fault == "refuses-all",
    };
    if refuse {
        arguments["operation"] = json!("none");
    }
    if fault == "ignores-hash"
        && let Some(number) = line_number(arguments)
    {
        let format = Format::builtin("hex").unwrap();
        let hash = format.hash(&format.split(before.as_bytes()), number - 1);
        arguments["line"] = format.anchor(number, &hash).into();
    }
    arguments["new"] = json!(match fault {
        "trims-payload" => new.replace(" \n", "\n"),
        "expands-tabs" => new.replace('\t', "    "),
        "expands-dollar" => new.replace("$$", "$"),
        "unescapes" => new.replace("\\t", "\t"),
        "drops-astral" => new.replace(|each| each > '\u{ffff}', "?"),
        _ => new,
    });
}

/// The number in the anchor of an edit of one line.
fn line_number(arguments: &Value) -> Option<usize> {
    let format = Format::builtin("hex").unwrap();
    let anchor = format.parse(arguments["line"].as_str()?)?;
    Some(anchor.index()? + 1)
}

fn change_file(fault: &str, path: &str, before: &str) {
    let after = std::fs::read_to_string(path).unwrap();
    let changed = match fault {
        "adds-final-newline" if !after.ends_with('\n') => after + "\n",
        "squeezes-blank-lines" => after.replace("\n\n\n", "\n\n"),
        "trims-file" => after.replace("\t\n", "\n"),
        "skips-same-size" if after.len() == before.len() => before.into(),
        _ => return,
    };
    std::fs::write(path, changed).unwrap();
}
