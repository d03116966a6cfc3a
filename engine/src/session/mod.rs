//! One conversation with the engine: its store, its tools, and all that it remembers between calls.

mod commit;
mod edit;
mod fresh_rows;
mod read;
mod undo;
mod write;

use std::sync::Arc;

use serde_json::{Map, Value};

pub use read::Listing;

use self::undo::LastEdit;
use crate::capacity;
use crate::design::Design;
use crate::engine::Engine;
use crate::escalation::{Attempt, Failures, MissingContent};
use crate::locate::{self, Locator};
use crate::refusal::{Kind, Problem};
use crate::repair;
use crate::reply::{Notes, Reply};
use crate::request::Request;
use crate::rules::Call;
use crate::store::{Entry, Store};

/// An engine at work on a store.
pub struct Session<S> {
    engine: Arc<Engine>,
    store: S,
    locators: Vec<Box<dyn Locator>>,
    failures: Failures,
    last_edit: Option<LastEdit>,
    turn: i64,
}

/// A tool's reply, and what escalation must know of it.
struct Answer {
    reply: Reply,
    missing_content: Option<MissingContent>,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self {
            reply,
            missing_content: None,
        }
    }
}

impl<S: Store> Session<S> {
    /// A session that remembers nothing yet.
    pub fn new(engine: Arc<Engine>, store: S) -> Self {
        Self {
            locators: locate::locators(&engine.design),
            engine,
            store,
            failures: Failures::default(),
            last_edit: None,
            turn: 0,
        }
    }

    /// The store.
    pub fn store(&self) -> &S {
        &self.store
    }

    /// The store, to change files behind the engine's back.
    pub fn store_mut(&mut self) -> &mut S {
        &mut self.store
    }

    /// Calls a tool, as a turn of its own. Arguments that are not a JSON object are refused.
    pub fn call(&mut self, tool: &str, arguments: Value) -> Reply {
        self.call_in_turn(self.turn.saturating_add(1), tool, arguments)
    }

    /// Calls a tool in the given turn of the conversation.
    pub fn call_in_turn(&mut self, turn: i64, tool: &str, arguments: Value) -> Reply {
        self.turn = turn;
        let engine = self.engine.clone();
        let design = &engine.design;
        let Value::Object(mut arguments) = arguments else {
            let problem = Problem::new(Kind::BadRequest, "The arguments are not a JSON object.");
            return Reply::refusal(&*design.dialect, &[problem]);
        };
        let mut notes = Notes::default();
        let editing = tool == design.shape().tool;
        if editing && let Err(problem) = capacity::check_lines_sent(arguments.values()) {
            return Reply::refusal(&*design.dialect, &[problem]);
        }
        let call = Call {
            format: &design.format,
            shape: design.shape(),
            editing,
            exists: &|path| {
                self.store
                    .locate(path)
                    .is_ok_and(|found| found.entry != Entry::Absent)
            },
        };
        repair::arguments(design, &mut arguments, &call, &mut notes);

        // Taken before decoding, so that a call too malformed to decode still counts against its file.
        let path = arguments.get(design.shape().path).and_then(Value::as_str);
        let path = path.unwrap_or_default().to_owned();
        let Answer {
            mut reply,
            missing_content,
        } = self.answer(design, tool, arguments, &mut notes);
        if editing {
            let attempt = Attempt {
                path,
                missing_content,
            };
            let real_name = || real_name(&self.store, &attempt.path);
            self.failures
                .record(design, &attempt, real_name, &mut reply);
        }
        for locator in &mut self.locators {
            locator.shrink_to(design.policy.limits.memory_bytes);
        }
        reply.with_notes(notes)
    }

    fn answer(
        &mut self,
        design: &Design,
        tool: &str,
        arguments: Map<String, Value>,
        notes: &mut Notes,
    ) -> Answer {
        let dialect = &*design.dialect;
        let request = match dialect.decode(tool, arguments, design.edit_splitting().breaks) {
            Ok(request) => request,
            Err(problems) => return Reply::refusal(dialect, &problems).into(),
        };
        let answer = match request {
            Request::Read(read) => self.read(design, &read).map(Answer::from),
            Request::Edit(call) => self.edit(design, call, notes),
            Request::Write(write) => self.write(design, write, notes).map(Answer::from),
            Request::Undo => self.undo(design, notes).map(Answer::from),
        };
        answer.unwrap_or_else(|problem| Reply::refusal(dialect, &[problem]).into())
    }
}

/// The one name of a file, or the path as spelled if it has none.
fn real_name(store: &impl Store, path: &str) -> String {
    match store.locate(path) {
        Ok(located) => located.real.to_string_lossy().into_owned(),
        Err(_) => path.to_owned(),
    }
}
