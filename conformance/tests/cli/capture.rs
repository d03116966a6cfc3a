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
    /// Makes the edit that the task asks for, which must be a deletion.
    Deletion,
    Silence,
}

/// A server on loopback that gives these answers in turn, and returns the requests' headers.
fn mock(answers: Vec<Answer>) -> (String, JoinHandle<Vec<String>>) {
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
        let request: Value = serde_json::from_reader((&mut stream).take(length.unwrap())).unwrap();
        let message = |message| {
            (
                "200 OK",
                json!({"choices": [{"message": message, "finish_reason": "stop"}]}),
            )
        };
        let (status, body) = match answer {
            Answer::Status(status, body) => (status, body),
            Answer::Message(content) => message(content),
            Answer::Deletion => {
                let prompt = request["messages"][1]["content"].as_str().unwrap();
                let row = prompt
                    .lines()
                    .find(|row| row.contains(prompt.rsplit('`').nth(1).unwrap()))
                    .unwrap();
                let anchor = row.split('|').next().unwrap();
                let arguments = json!({"filepath": "f.txt", "operation": "replace_range", "start": anchor, "end": anchor, "new": ""});
                message(
                    json!({"content": null, "tool_calls": [{"function": {"name": request["tools"][0]["function"]["name"], "arguments": arguments.to_string()}}]}),
                )
            }
            Answer::Silence => {
                let _ = stream.read(&mut [0]);
                return head.join("\n");
            }
        };
        let body = body.to_string();
        write!(
            stream.get_mut(),
            "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        head.join("\n")
    };
    (
        url,
        std::thread::spawn(|| answers.into_iter().map(serve).collect()),
    )
}

fn capture(folder: &Folder, url: &str, count: usize) -> Output {
    let line = format!(
        "capture --url {url} --model org/Tiny:1 --profile hex --out cases --count {count} --timeout 3 --temperature 0.5 --key-variable OPENAI_API_KEY"
    );
    finish(folder.command(&line).env("OPENAI_API_KEY", KEY), "")
}

#[test]
fn replies_become_cases_through_time_outs_429_and_empty_messages() {
    let folder = Folder::new();
    let (url, server) = mock(vec![
        Answer::Status("429 Too Many Requests\r\nretry-after: 0", json!({})),
        Answer::Message(json!({"content": "{\"filepath\": \"f.txt\", \"oper"})),
        Answer::Silence,
        Answer::Deletion,
        Answer::Message(json!({"content": ""})),
    ]);
    let output = capture(&folder, &url, 3).exits(0);
    assert!(
        output.out.contains("Wrote 2 cases")
            && output.err.contains("trying again in 0.0 s")
            && output.err.contains("the reply is empty"),
        "{output:?}"
    );
    assert!(
        server
            .join()
            .unwrap()
            .iter()
            .all(|head| head.starts_with("POST /v1/chat/completions")
                && head.contains(&format!("Bearer {KEY}")))
    );

    let cases = load(&folder.path("cases")).unwrap();
    assert_eq!(
        cases[0].steps[0].action,
        Action::RawCall("{\"filepath\": \"f.txt\", \"oper".into())
    );
    for case in &cases {
        assert!(
            case.apart
                && case.origin.provenance == Provenance::Verbatim
                && case.origin.date.is_some()
                && !case.to_yaml().contains(KEY)
        );
        assert_eq!(case.origin.request.as_ref().unwrap()["temperature"], 0.5);
    }
    let results = folder
        .run("check hex --set width=4 --corpus cases --format json")
        .exits(0)
        .json();
    assert_eq!(
        [
            &results["records"][0]["verdict"],
            &results["records"][1]["verdict"]
        ],
        ["refused", "correct"]
    );
}

#[test]
fn a_lasting_error_stops_at_once_keeps_what_arrived_and_hides_the_key() {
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
        let error = capture(&folder, &url, 5).exits(2).err;
        assert!(
            error.contains(&status[..3]) && !error.contains(KEY) && !error.contains("trying again"),
            "{error}"
        );
        assert_eq!(
            (
                server.join().unwrap().len(),
                load(&folder.path("cases")).unwrap().len()
            ),
            (2, 1)
        );
        assert!(
            capture(&folder, &url, 1)
                .exits(0)
                .out
                .contains("1 were there already")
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
            json!({"tool_calls": [call("hashline_edit", "{}"), call("bash", "{}"), call("hashline_edit", no_text)]}),
        ),
        Answer::Status("200 OK", cut_off),
        Answer::Message(json!({"content": "I would change the {line}."})),
        Answer::Message(json!({"tool_calls": [call("read_file", "{}")]})),
    ]);
    let folder = Folder::new();
    let line = format!(
        "capture --url {url}?api-version=1 --model m --profile hex --out cases --count 7 --max-tokens 9"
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
        output.out.contains("Wrote 5 cases") && output.out.contains("3 replies had no call"),
        "{output:?}"
    );
    assert!(output.err.contains("trying again in 0.0 s"), "{output:?}");
    assert!(server.join().unwrap()[0].starts_with("POST /v1/chat/completions?api-version=1 "));

    let cases = load(&folder.path("cases")).unwrap();
    let classes: Vec<_> = cases.iter().map(|case| case.class.as_str()).collect();
    assert_eq!(
        classes,
        [
            "missing-payload",
            "broken-json",
            "missing-edits",
            "missing-payload",
            "missing-edits"
        ]
    );
    assert_eq!(
        cases[0].origin.request.as_ref().unwrap()["max_completion_tokens"],
        9
    );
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
    assert!(!server.join().unwrap()[0].contains(KEY));
}
