//! Holds a profile against what a real implementation did.

use std::sync::Arc;

use hashlab_corpus::recording::{Expect, Files, Recording};
use hashlab_engine::{Engine, MemoryStore, Reply, Session};
use serde_json::{Value, json};

/// The first step at which the engine does something else, if there is one.
pub(crate) fn disagreement(engine: &Arc<Engine>, recording: &Recording) -> Option<String> {
    let mut session = Session::new(engine.clone(), MemoryStore::default());
    put(session.store_mut(), &recording.files);
    let mut turn = 0;
    recording.steps.iter().zip(1..).find_map(|(step, number)| {
        put(session.store_mut(), &step.write);
        turn = step.turn.unwrap_or(turn);
        let reply = session.call_in_turn(turn, step.call.as_ref()?, step.args.clone());
        mismatch(&step.expect, &reply, session.store())
            .map(|mismatch| format!("step {number}: {mismatch}"))
    })
}

fn put(store: &mut MemoryStore, files: &Files) {
    for (path, text) in files {
        match text {
            Some(text) => store.put(path, text.clone().into_bytes()),
            None => store.remove(path),
        }
    }
}

fn mismatch(expect: &Expect, reply: &Reply, store: &MemoryStore) -> Option<String> {
    let text = |path: &String| {
        store
            .get(path)
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    };
    let files: Files = expect
        .files
        .keys()
        .map(|path| (path.clone(), text(path)))
        .collect();
    let if_stated = |recorded: Value, got: Value| {
        if recorded.is_null() {
            (Value::Null, Value::Null)
        } else {
            (recorded, got)
        }
    };
    let fields = [
        ("outcome", (json!(expect.outcome), json!(reply.outcome))),
        ("kind", if_stated(json!(expect.kind), json!(reply.kind))),
        ("code", if_stated(json!(expect.code), json!(reply.code))),
        (
            "warnings",
            if_stated(json!(expect.warnings), json!(reply.warnings)),
        ),
        (
            "escalation",
            (json!(expect.escalation), json!(reply.escalation)),
        ),
        (
            "file_hash",
            if_stated(json!(expect.file_hash), json!(reply.file_hash)),
        ),
        (
            "rows",
            if_stated(
                json!(expect.lines.as_ref().map(Vec::len)),
                json!(reply.rows),
            ),
        ),
        ("files", (json!(expect.files), json!(files))),
    ];
    let differing = fields
        .into_iter()
        .find(|(_, (recorded, got))| recorded != got);
    differing
        .map(|(name, (recorded, got))| format!("{name}: recorded {recorded}, got {got}"))
        .or_else(|| {
            let mut rows = [&expect.lines, &expect.diff]
                .into_iter()
                .flatten()
                .filter(|rows| !rows.is_empty());
            let absent = rows.find(|rows| {
                !format!("\n{}\n", reply.text).contains(&format!("\n{}\n", rows.join("\n")))
            })?;
            Some(format!("the rows {absent:?} are not in {:?}", reply.text))
        })
}
