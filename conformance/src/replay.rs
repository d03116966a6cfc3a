//! Holds a profile against what a real implementation did.
//! Where a recording and a published description disagree, the recording wins.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use hashlab_corpus::recording::{self, Expect, Files, Recording};
use hashlab_engine::{Engine, MemoryStore, Reply, Session};
use rayon::prelude::*;
use serde_json::json;

use crate::user_files::load;

/// The results of `replay`.
pub(crate) struct Replayed {
    pub(crate) recordings: usize,
    /// For each recording that the profile does not agree with, its id and the first difference.
    pub(crate) disagreements: Vec<String>,
}

/// Replays the recordings in some files, or with no file the embedded ones of the profile's dialect.
pub(crate) fn replay(engine: &Arc<Engine>, files: &[PathBuf]) -> Result<Replayed> {
    let parse = |name: &str, text: &str| {
        recording::parse(text).map_err(|(line, error)| anyhow!("{name}:{line}: {error}"))
    };
    let mut recordings = Vec::new();
    if files.is_empty()
        && let Some(embedded) = recording::named(&engine.profile().dialect)
    {
        recordings = parse("embedded", embedded)?;
    }
    for path in files {
        let text = load(path, |text| Ok(text.to_owned()))?;
        recordings.extend(parse(&path.to_string_lossy(), &text)?);
    }
    ensure!(!recordings.is_empty(), "there are no recordings");
    let disagreements = recordings
        .par_iter()
        .filter_map(|recording| disagreement(engine, recording));
    Ok(Replayed {
        recordings: recordings.len(),
        disagreements: disagreements.collect(),
    })
}

/// The first step at which the engine does something else, if there is one.
fn disagreement(engine: &Arc<Engine>, recording: &Recording) -> Option<String> {
    let mut session = Session::new(engine.clone(), MemoryStore::default());
    put(session.store_mut(), &recording.files);
    let mut turn = 0;
    for (step, number) in recording.steps.iter().zip(1..) {
        put(session.store_mut(), &step.write);
        turn = step.turn.unwrap_or(turn);
        let Some(tool) = &step.call else {
            continue;
        };
        let reply = session.call_in_turn(turn, tool, step.args.clone());
        if let Some(mismatch) = mismatch(&step.expect, &reply, session.store()) {
            return Some(format!("{}: step {number}: {mismatch}", recording.id));
        }
    }
    None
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
    let mut files = Files::new();
    for path in expect.files.keys() {
        let text = store
            .get(path)
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        files.insert(path.clone(), text);
    }
    let rows = expect.lines.as_ref().map(Vec::len);
    for (field, recorded, got) in [
        ("outcome", json!(expect.outcome), json!(reply.outcome)),
        ("kind", json!(expect.kind), json!(reply.kind)),
        ("code", json!(expect.code), json!(reply.code)),
        ("warnings", json!(expect.warnings), json!(reply.warnings)),
        (
            "escalation",
            json!(expect.escalation),
            json!(reply.escalation),
        ),
        ("file_hash", json!(expect.file_hash), json!(reply.file_hash)),
        ("rows", json!(rows), json!(reply.rows)),
        ("files", json!(expect.files), json!(files)),
    ] {
        // A field that the recording leaves out is not compared, except that no escalation means none.
        let is_stated = !recorded.is_null() || field == "escalation";
        if is_stated && recorded != got {
            return Some(format!("{field}: recorded {recorded}, got {got}"));
        }
    }

    // The newlines around both texts make the rows match whole lines only.
    let reply_lines = format!("\n{}\n", reply.text);
    for rows in [&expect.lines, &expect.diff].into_iter().flatten() {
        if !rows.is_empty() && !reply_lines.contains(&format!("\n{}\n", rows.join("\n"))) {
            return Some(format!("the rows {rows:?} are not in {:?}", reply.text));
        }
    }
    None
}
