//! Writes each target's seeds to `fuzz/corpus/`, from the embedded cases, profiles and manifests.

use std::path::Path;
use std::{fs, io};

use hashlab::corpus::{Action, Case, embedded};
use hashlab::engine::{Engine, MemoryStore, Outcome, Session};
use hashlab_fuzz::{ENGINES, with_anchors};
use serde_json::{Value, json};

const LONGEST_FILE: usize = 600;

fn calls(case: &Case) -> impl Iterator<Item = String> {
    case.steps.iter().filter_map(|step| match &step.action {
        Action::Call(arguments) => Some(arguments.to_string()),
        Action::RawCall(text) => Some(text.clone()),
        _ => None,
    })
}

/// A read, the call and a sound retry, in each format of transcript.
fn transcripts(engine: &std::sync::Arc<Engine>, file: &str, call: &str) -> [String; 3] {
    let mut session = Session::new(engine.clone(), MemoryStore::default());
    session.store_mut().put("f.txt", file.as_bytes().to_vec());
    let retry = engine
        .example("f.txt", "{{anchor 1}}", "{{line 1}}")
        .to_string();
    let read = json!({engine.shape().path: "f.txt"}).to_string();
    let (mut plugsuits, mut messages, mut pi) = (String::new(), Vec::new(), String::new());
    for (id, call) in [&read, call, &retry].into_iter().enumerate() {
        let call = with_anchors(call, engine, file.as_bytes());
        let arguments = serde_json::from_str(&call).unwrap_or(Value::from(call.clone()));
        let reply = session.call(
            if id == 0 {
                engine.tools()[0].name
            } else {
                engine.shape().tool
            },
            arguments.clone(),
        );
        let (text, failed) = (reply.text, reply.outcome == Outcome::Refused);
        let sent = json!({"type": "tool_call", "tool_call_id": id, "tool_input": arguments});
        plugsuits += &format!(
            "{sent}\n{}\n",
            json!({"type": "tool_result", "tool_call_id": id, "output": text, "error": failed})
        );
        messages.push(json!({"role": "assistant", "toolCalls": [{"id": id, "arguments": call}]}));
        messages.push(json!({"role": "tool", "toolCallId": id, "content": text}));
        let sent = json!({"message": {"role": "assistant", "content": [{"type": "toolCall", "id": id, "arguments": arguments}]}});
        pi += &format!(
            "{sent}\n{}\n",
            json!({"message": {"role": "toolResult", "toolCallId": id, "content": [{"text": text}], "isError": failed}})
        );
    }
    [plugsuits, json!({"messages": messages}).to_string(), pi]
}

fn main() -> io::Result<()> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut count = 0;
    let mut seed = |target: &str, parts: &[&[u8]]| {
        count += 1;
        fs::create_dir_all(here.join("corpus").join(target))?;
        fs::write(
            here.join(format!("corpus/{target}/seed-{count}")),
            parts.concat(),
        )
    };
    for (number, case) in embedded().iter().enumerate() {
        let Some(file) = case
            .main_text()
            .filter(|text| text.len() <= LONGEST_FILE && !text.contains('\0'))
        else {
            continue;
        };
        seed(
            "anchors",
            &[&[number as u8], file.repeat(1 + number % 2 * 20).as_bytes()],
        )?;
        seed(
            "sequences",
            &[
                &[number as u8; 2],
                case.digest().as_bytes(),
                file.as_bytes(),
            ],
        )?;
        seed("loaders", &[&[0], case.to_yaml().as_bytes()])?;
        let engines = ENGINES
            .iter()
            .zip(0..)
            .filter(|(engine, _)| Some(&engine.profile().dialect) == case.dialect.as_ref());
        for ((engine, choice), call) in
            engines.flat_map(|engine| calls(case).map(move |call| (engine, call)))
        {
            seed(
                "repair",
                &[&[choice], file.as_bytes(), b"\0", call.as_bytes()],
            )?;
            if engine.profile().name == engine.profile().dialect {
                seed(
                    "transcripts",
                    &[transcripts(engine, file, &call)[number % 3].as_bytes()],
                )?;
            }
        }
    }
    for (engine, choice) in ENGINES.iter().zip(0..) {
        let call = engine
            .example("f.txt", "{{anchor 2}}", "{{line 2}}")
            .to_string();
        seed("repair", &[&[choice], b"a\n  b\nc\n\0", call.as_bytes()])?;
        seed("loaders", &[&[1], engine.profile().to_yaml().as_bytes()])?;
    }
    for format in hashlab_formats::builtin_names().filter_map(hashlab_formats::builtin_source) {
        seed(
            "loaders",
            &[
                b"\x01extend: hash\nformat:\n  extend: plain\n  ",
                format.text().replace('\n', "\n  ").as_bytes(),
            ],
        )?;
    }
    for folder in ["manifests", "dialects"] {
        for file in fs::read_dir(here.join("../subject").join(folder))? {
            seed("loaders", &[&[2], &fs::read(file?.path())?])?;
        }
    }
    let baseline = fs::read_to_string(here.join("../conformance/baseline.yaml"))?;
    for entry in baseline.lines().filter(|line| line.starts_with("    ")) {
        seed(
            "loaders",
            &[b"\x03version: 1\nsubjects:\n  tool:\n", entry.as_bytes()],
        )?;
    }
    Ok(())
}
