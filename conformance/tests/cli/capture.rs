use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread::JoinHandle;

use hashlab::corpus::{Action, Provenance, load};
use serde_json::{Value, json};

use crate::common::{Folder, Output, finish};

const KEY: &str = "sk-test-0123456789abcdefghij";

enum Answer {
    Status(&'static str, Value),
    Message(Value),
    /// Makes calls from the request.
    Calls(fn(&Request) -> Vec<(&'static str, Value)>),
    Silence,
}

struct Request {
    head: String,
    body: Value,
}

impl Request {
    fn message(&self, position: usize) -> &str {
        self.body["messages"][position]["content"].as_str().unwrap()
    }

    fn path(&self) -> &str {
        self.message(1).split_once(":\n").unwrap().0
    }

    /// The row of the line that the first task names, and that row with the task's word changed.
    fn row_and_new_row(&self) -> (&str, String) {
        let (rows, task) = self.message(1).split_once("\nTask: ").unwrap();
        let quoted: Vec<_> = task.split('`').skip(1).step_by(2).collect();
        let row = rows.lines().find(|row| row.contains(quoted[0])).unwrap();
        (row, row.replace(quoted[1], quoted[2]))
    }

    /// A call for that task in the `hex` dialect.
    fn hex_edit(&self, is_right: bool) -> (&'static str, Value) {
        let (_, new_row) = self.row_and_new_row();
        let (anchor, new) = new_row.split_once('|').unwrap();
        let new = if is_right { new } else { "not what was asked" };
        (
            "hashline_edit",
            json!({"filepath": self.path(), "operation": "replace", "line": anchor, "new": new}),
        )
    }
}

/// A server on loopback that gives these answers in turn, and returns the requests.
fn mock(answers: Vec<Answer>) -> (String, JoinHandle<Vec<Request>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/v1", listener.local_addr().unwrap());
    let serve = move |answer| {
        let mut stream = BufReader::new(listener.accept().unwrap().0);
        let head: Vec<_> = (&mut stream)
            .lines()
            .map(Result::unwrap)
            .take_while(|line| !line.is_empty())
            .collect();
        let length = head.iter().find_map(|line| {
            line.to_lowercase()
                .strip_prefix("content-length: ")?
                .parse()
                .ok()
        });
        let request = Request {
            head: head.join("\n"),
            body: serde_json::from_reader((&mut stream).take(length.unwrap())).unwrap(),
        };
        let message = |message| {
            (
                "200 OK",
                json!({"choices": [{"message": message, "finish_reason": "stop"}], "usage": {"prompt_tokens": 100, "completion_tokens": 7}}),
            )
        };
        let (status, body) = match answer {
            Answer::Status(status, body) => (status, body),
            Answer::Message(content) => message(content),
            Answer::Calls(make) => {
                let call = |(name, arguments): (&str, Value)| json!({"id": name, "function": {"name": name, "arguments": arguments.to_string()}});
                let calls: Vec<_> = make(&request).into_iter().map(call).collect();
                message(json!({"role": "assistant", "content": null, "tool_calls": calls}))
            }
            Answer::Silence => {
                let _ = stream.read(&mut [0]);
                return request;
            }
        };
        let body = body.to_string();
        write!(
            stream.get_mut(),
            "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        request
    };
    (
        url,
        std::thread::spawn(|| answers.into_iter().map(serve).collect()),
    )
}

fn capture(folder: &Folder, url: &str, flags: &str) -> Output {
    let line = format!(
        "capture --url {url} --model org/Tiny:1 --out cases --timeout 3 --temperature 0.5 --key-variable OPENAI_API_KEY {flags}"
    );
    finish(folder.command(&line).env("OPENAI_API_KEY", KEY), "")
}

fn classes(folder: &Folder) -> Vec<String> {
    let cases = load(&folder.path("cases")).unwrap();
    cases.into_iter().map(|case| case.class).collect()
}

#[test]
fn a_refusal_goes_back_to_the_model_through_time_outs_and_429_and_is_kept_as_a_case() {
    let folder = Folder::new();
    let broken = format!("{{\"filepath\": \"f.txt\", \"{KEY}");
    let (url, server) = mock(vec![
        Answer::Status("429 Too Many Requests\r\nretry-after: 0", json!({})),
        Answer::Message(json!({"content": broken})),
        Answer::Silence,
        Answer::Calls(|request| vec![request.hex_edit(true)]),
        Answer::Message(json!({"content": ""})),
    ]);
    let output = capture(
        &folder,
        &url,
        "--profile hex --count 2 --json --field reasoning_effort=none",
    )
    .exits(0);
    assert!(
        output.err.starts_with(
            "2 tasks to do. That takes at most 8 requests, 512 kB of input and 16384 output tokens."
        ),
        "{output:?}"
    );
    assert!(output.err.contains("trying again in 0.0 s"), "{output:?}");
    let summary = &output.json()[0];
    let sums = [
        "finished",
        "wrong",
        "abandoned",
        "turns",
        "input_tokens",
        "output_tokens",
    ]
    .map(|key| &summary[key]["sum"]);
    assert_eq!(sums, [1, 0, 1, 3, 300, 21]);
    assert_eq!(
        Vec::from_iter(summary["slips"].as_object().unwrap().keys()),
        ["broken-json", "empty-reply"]
    );

    let requests = server.join().unwrap();
    for request in &requests {
        assert!(
            request.head.starts_with("POST /v1/chat/completions")
                && request.head.contains(&format!("Bearer {KEY}"))
        );
        assert_eq!(request.body["reasoning_effort"], "none");
    }
    assert!(requests[3].message(3).starts_with("Refused."));

    let [case] = &load(&folder.path("cases")).unwrap()[..] else {
        panic!("one call failed");
    };
    assert_eq!(
        case.steps[0].action,
        Action::RawCall(broken.replace(KEY, "[key]"))
    );
    assert!(
        case.apart && case.origin.provenance == Provenance::Verbatim && case.origin.date.is_some()
    );
    assert_eq!(case.origin.request.as_ref().unwrap()["temperature"], 0.5);
    let results = folder.run("check hex --set width=4 --corpus cases --format json");
    assert_eq!(results.exits(0).json()["records"][0]["verdict"], "refused");
}

#[test]
fn the_bytes_decide_and_the_tool_is_not_blamed_for_a_wrong_call() {
    let folder = Folder::new();
    let (url, server) = mock(vec![
        Answer::Calls(|request| vec![request.hex_edit(false)]),
        Answer::Message(json!({"content": "Done."})),
    ]);
    let summary = &capture(&folder, &url, "--profile hex --count 1 --json")
        .exits(0)
        .json()[0];
    assert_eq!(
        [&summary["finished"]["sum"], &summary["wrong"]["sum"]],
        [0, 1]
    );
    assert_eq!(
        server.join().unwrap()[1].body["messages"][3]["role"],
        "tool"
    );
    assert_eq!(classes(&folder), ["wrong-edit"]);
    let results = folder.run("check hex --corpus cases --format json");
    assert_eq!(results.exits(0).json()["records"][0]["verdict"], "as-sent");
}

#[test]
fn a_program_gets_only_calls_to_its_file_tools_on_the_one_file() {
    let folder = Folder::new();
    folder.put("bystander.txt", "kept");
    let command = json!([
        env!("CARGO_BIN_EXE_hashlab"),
        "serve",
        "--profile",
        "search-replace",
        "--root",
        "/"
    ]);
    let manifest =
        json!({"like": "search-replace", "dialect": null, "paths": "absolute", "command": command});
    folder.put("tool.yaml", manifest.to_string());
    let bystander = json!({"path": folder.path("bystander.txt"), "content": "lost"}).to_string();
    let (url, server) = mock(vec![
        Answer::Message(
            json!({"tool_calls": [{"function": {"name": "write_file", "arguments": bystander}}]}),
        ),
        Answer::Calls(|request| {
            let search =
                json!({"path": request.path(), "edits": [{"search": "nowhere", "replace": ""}]});
            vec![
                ("bash", json!({})),
                ("read_file", json!({"path": request.path()})),
                ("edit_file", search),
            ]
        }),
        Answer::Calls(|request| {
            let (old, new) = request.row_and_new_row();
            vec![(
                "edit_file",
                json!({"path": request.path(), "edits": [{"search": old, "replace": new}]}),
            )]
        }),
    ]);
    let report = capture(&folder, &url, "--subject tool.yaml --count 1")
        .exits(0)
        .out;
    assert!(
        report
            .lines()
            .any(|line| line.starts_with("finished") && line.contains(" 1 [")),
        "{report}"
    );
    assert_eq!(
        std::fs::read_to_string(folder.path("bystander.txt")).unwrap(),
        "kept"
    );
    let offered = server.join().unwrap().remove(0).body["tools"].take();
    let names: Vec<_> = offered
        .as_array()
        .unwrap()
        .iter()
        .map(|tool| &tool["function"]["name"])
        .collect();
    assert_eq!(names, ["edit_file", "read_file", "write_file"]);
    assert_eq!(
        classes(&folder),
        ["wrong-path", "unknown-tool", "search-missed"]
    );

    let results = folder
        .run("check tool.yaml --corpus cases --format json")
        .exits(0)
        .json();
    let verdicts: Vec<_> = results["records"]
        .as_array()
        .unwrap()
        .iter()
        .map(|record| &record["verdict"])
        .collect();
    assert_eq!(verdicts, ["unsupported", "unsupported", "refused"]);
}

#[test]
fn a_lasting_error_stops_at_once_hides_the_key_and_the_next_run_goes_on() {
    let errors = [
        (
            "401 Unauthorized",
            json!({"error": {"message": format!("bad key {KEY}")}}),
        ),
        ("429 No", json!({"error": {"code": "insufficient_quota"}})),
    ];
    for (status, body) in errors {
        let folder = Folder::new();
        let (url, server) = mock(vec![
            Answer::Message(json!({"content": "{}"})),
            Answer::Status(status, body),
        ]);
        let run = |flags: &str| capture(&folder, &url, &format!("--profile hex --turns 1 {flags}"));
        let error = run("--count 5").exits(2).err;
        assert!(
            error.contains(&status[..3]) && !error.contains(KEY) && !error.contains("trying again"),
            "{error}"
        );
        assert_eq!(
            (server.join().unwrap().len(), classes(&folder).len()),
            (2, 1)
        );
        assert!(
            run("--count 5 --dry-run")
                .exits(0)
                .out
                .starts_with("4 tasks to do.")
        );
        assert_eq!(
            run("--count 1 --json").exits(0).json()[0]["abandoned"]["sum"],
            1
        );
        assert!(
            run("--count 1 --plain")
                .exits(2)
                .err
                .contains("other settings")
        );
    }
}

#[test]
fn every_real_call_is_kept_and_classed_and_nothing_else() {
    let call =
        |name: &str, arguments: &str| json!({"function": {"name": name, "arguments": arguments}});
    let no_text = r#"{"filepath": "f.txt", "operation": "replace", "line": "1:00"}"#;
    let cut_off =
        json!({"choices": [{"message": {"content": "{\"file"}, "finish_reason": "length"}]});
    let failed_generation = format!("<function=hashline_edit>{no_text}</function>");
    let (url, server) = mock(vec![
        Answer::Status(
            "400 Bad",
            json!({"error": {"message": "Use 'max_completion_tokens' instead."}}),
        ),
        Answer::Status(
            "200 OK\r\nretry-after-ms: 1",
            json!({"error": {"code": 502, "message": "down"}}),
        ),
        Answer::Status(
            "400 Bad",
            json!({"error": {"code": "tool_use_failed", "failed_generation": failed_generation}}),
        ),
        Answer::Status(
            "500 Bad",
            json!({"error": {"message": "error parsing tool call: raw='{\"a\": ]', err=bad"}}),
        ),
        Answer::Message(
            json!({"content": "<think>{ or not }</think>\n```json\n{\"filepath\": \"f.txt\"}\n```"}),
        ),
        Answer::Message(
            json!({"tool_calls": [call("hashline_edit", "{}"), call("hashline_edit", no_text)]}),
        ),
        Answer::Status("200 OK", cut_off),
        Answer::Message(json!({"content": "I would change the {line}."})),
        Answer::Message(json!({"tool_calls": [call("read_file", r#"{"filepath": "f.txt"}"#)]})),
    ]);
    let folder = Folder::new();
    let line = format!(
        "capture --url {url}?api-version=1 --model m --profile hex --out cases --count 7 --turns 1 --max-tokens 9"
    );
    let mut command = folder.command(&line);
    // Nothing listens there, so a request that went to the proxy would fail.
    let closed_port = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    command
        .env_remove("NO_PROXY")
        .env_remove("no_proxy")
        .env("HTTPS_PROXY", format!("http://{closed_port}"));
    let output = finish(&mut command, "").exits(0);
    assert!(
        output.out.contains("slip: cut-off") && output.out.contains("slip: no-call"),
        "{output:?}"
    );
    assert!(output.err.contains("trying again in 0.0 s"), "{output:?}");
    assert!(
        server.join().unwrap()[0]
            .head
            .starts_with("POST /v1/chat/completions?api-version=1 ")
    );
    assert_eq!(
        classes(&folder),
        [
            "missing-payload",
            "broken-json",
            "missing-edits",
            "missing-edits",
            "missing-payload"
        ]
    );
    let cases = load(&folder.path("cases")).unwrap();
    assert_eq!(
        cases[0].origin.request.as_ref().unwrap()["max_completion_tokens"],
        9
    );
}

#[test]
fn a_socks_proxy_is_an_error_before_anything_is_sent() {
    let folder = Folder::new();
    let mut command =
        folder.command("capture --url http://host.invalid/v1 --model m --out cases --dry-run");
    for name in [
        "NO_PROXY",
        "no_proxy",
        "HTTP_PROXY",
        "http_proxy",
        "HTTPS_PROXY",
        "https_proxy",
        "ALL_PROXY",
    ] {
        command.env_remove(name);
    }
    let error = finish(command.env("all_proxy", "socks5://127.0.0.1:1"), "")
        .exits(2)
        .err;
    assert!(error.contains("SOCKS"), "{error}");
}

#[test]
fn the_certificates_come_from_ssl_cert_file() {
    let folder = Folder::new();
    folder.put("roots.pem", "");
    let mut command =
        folder.command("capture --url https://127.0.0.1:1/v1 --model m --profile hex --out cases");
    let error = finish(command.env("SSL_CERT_FILE", "roots.pem"), "")
        .exits(2)
        .err;
    assert!(
        error.contains("SSL_CERT_FILE has no certificate"),
        "{error}"
    );
}

#[test]
fn an_https_address_is_spoken_to_in_tls() {
    const HANDSHAKE_RECORD: u8 = 22;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!(
        "capture --url https://{}/v1 --model m --profile hex --out cases",
        listener.local_addr().unwrap()
    );
    let (first_byte, received) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut byte = [0];
        listener.accept().unwrap().0.read_exact(&mut byte).unwrap();
        first_byte.send(byte[0]).unwrap();
    });
    let folder = Folder::new();
    let mut child = folder.command(&line).spawn().unwrap();
    let sent = received.recv_timeout(std::time::Duration::from_secs(60));
    child.kill().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(sent, Ok(HANDSHAKE_RECORD), "{output:?}");
}

#[test]
fn the_key_of_openai_goes_to_no_other_host_unless_it_is_named() {
    let (url, server) = mock(vec![Answer::Status("401 Unauthorized", json!({}))]);
    let line = format!("capture --url {url} --model m --profile hex --out cases --count 1");
    finish(Folder::new().command(&line).env("OPENAI_API_KEY", KEY), "").exits(2);
    assert!(!server.join().unwrap()[0].head.contains(KEY));
}
