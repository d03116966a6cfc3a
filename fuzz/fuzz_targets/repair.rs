//! Any call, in any dialect: the reply is true, and `guarded` names each repair and writes no row that it showed.

#![no_main]

use hashlab::engine::{MemoryStore, Outcome, Session};
use hashlab_fuzz::{ENGINES, parts, with_anchors};
use libfuzzer_sys::fuzz_target;
use serde_json::{Value, json};

fuzz_target!(|data: &[u8]| {
    let Some((choice, file, call)) = parts(data) else {
        return;
    };
    let engine = &ENGINES[choice % ENGINES.len()];
    let call = with_anchors(&String::from_utf8_lossy(call), engine, file);
    let Ok(arguments @ Value::Object(_)) = serde_json::from_str(&call) else {
        return;
    };
    let run = || {
        let mut session = Session::new(engine.clone(), MemoryStore::default());
        session.store_mut().put("f.txt", file.to_vec());
        session.call(
            engine.tools()[0].name,
            json!({engine.shape().path: "f.txt"}),
        );
        let reply = session.call(engine.shape().tool, arguments.clone());
        (
            reply,
            session
                .store()
                .get("f.txt")
                .expect("no edit deletes a file")
                .to_vec(),
            session.store().paths().count(),
        )
    };
    let (reply, after, files) = run();
    assert_eq!(
        (reply.clone(), after.clone(), files),
        run(),
        "the same call gave another result"
    );

    let policy = &engine.profile().policy;
    let wrote = after != file || files > 1;
    assert!(
        reply.outcome == Outcome::Applied || !wrote,
        "it wrote, and does not say so"
    );
    assert_eq!(reply.outcome == Outcome::Refused, reply.kind.is_some());
    if !policy.name_every_repair {
        return;
    }
    assert!(
        reply.outcome != Outcome::Applied || wrote,
        "it did not write, and says that it did"
    );
    // A reply lists at most 50 warnings.
    if wrote && reply.text.matches("\nWarning: ").count() < 50 {
        assert!(
            reply
                .rules
                .iter()
                .all(|rule| reply.text.contains(&format!("`{rule}`"))),
            "a repair is not named"
        );
    }
    let (format, old) = (engine.format(), String::from_utf8_lossy(file));
    let shown = format.split(file);
    for line in format.split(&after).all().map(|line| line.text()) {
        let Some(row) = format.parse_exact(&line).filter(|row| row.text.is_some()) else {
            continue;
        };
        let tag = format.anchor(row.number, &row.hash) + format.separator();
        let was_shown = line.starts_with(&tag)
            && row
                .index()
                .is_some_and(|index| format.accepts(&shown, index, &row.hash));
        // A bare number and a bar could be anybody's data, so such a line is a row only if it has that row's text.
        let shown_text = row.index().and_then(|index| shown.get(index));
        let is_a_row = !row.hash.is_empty()
            || shown_text.map(|line| line.text()).as_deref() == row.text.as_deref();
        assert!(
            !(was_shown && is_a_row) || old.contains(&tag),
            "a tag was written: {line:?}"
        );
    }
});
