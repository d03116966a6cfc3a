//! A long session on one file. Each edit adds a line, and takes its anchor from a read of the page before it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use hashlab::engine::{Engine, MemoryStore, Outcome, Profile, Session};
use serde_json::{Value, json};

use crate::{Text, Work};

const PATH: &str = "f.txt";
const PAGE_ROWS: usize = 20;

/// A session that has read the whole file, and made some edits.
pub struct Agent<'a> {
    engine: Arc<Engine>,
    session: Session<MemoryStore>,
    text: &'a Text,
    edits_made: usize,
}

impl<'a> Agent<'a> {
    /// The session after this many edits.
    pub fn after(profile: &str, text: &'a Text, edits: usize) -> Self {
        let profile = Profile::builtin(profile).expect("a built-in profile");
        let engine = Engine::new(profile).expect("the profile is valid");
        let mut agent = Self {
            session: Session::new(engine.clone(), MemoryStore::default()),
            engine,
            text,
            edits_made: 0,
        };
        agent.session.store_mut().put(PATH, text.bytes.clone());
        agent.read(1, text.lines);
        for _ in 0..edits {
            let call = agent.next_call();
            agent.send(call);
        }
        agent
    }

    fn read(&mut self, first: usize, count: usize) {
        let arguments = json!({self.engine.shape().path: PATH, "offset": first, "limit": count});
        self.session.call(self.engine.tools()[0].name, arguments);
    }

    fn next_call(&mut self) -> Value {
        let targets = self.text.targets(100);
        let index = targets[self.edits_made % targets.len()];
        self.read(index.saturating_sub(PAGE_ROWS / 2).max(1), PAGE_ROWS);
        let format = self.engine.format();
        let lines = format.split(self.session.store().get(PATH).expect("the file is there"));
        let anchor = format.anchor(index + 1, &format.hash(&lines, index));
        let row = format.rows(&lines, index..index + 1);
        let mut call = self.engine.example(PATH, &anchor, row.trim());
        let number = self.edits_made;
        call["edits"][0]["lines"] = json!([format!("one({number});"), format!("two({number});")]);
        call
    }

    /// A refusal is followed by a new read and another try, as the refusal itself advises.
    fn send(&mut self, call: Value) {
        let tool = self.engine.shape().tool;
        if self.session.call(tool, call).outcome == Outcome::Refused {
            let again = self.next_call();
            let reply = self.session.call(tool, again);
            assert_eq!(reply.outcome, Outcome::Applied, "{}", reply.text);
        }
        self.edits_made += 1;
    }
}

/// The edit with this number, counted from 1.
pub fn nth_edit<'a>(profile: &'a str, text: &'a Text, number: usize) -> Work<'a> {
    // The session is left here, so that freeing it is no part of the edit's time.
    let finished = Rc::new(Cell::new(None));
    Work::new(format!("edit {number}/{profile}"), move || {
        let mut agent = Agent::after(profile, text, number - 1);
        let call = agent.next_call();
        finished.take();
        let finished = finished.clone();
        Box::new(move || {
            agent.send(call);
            finished.set(Some(agent));
        })
    })
}
