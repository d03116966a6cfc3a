//! One conversation with the engine: its store, its tools, and all that it remembers between calls.

mod commit;
mod edit;
mod fresh_rows;
mod last_change;
mod read;
mod undo;
mod write;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value};

pub use read::Listing;

use self::last_change::LastChange;
use crate::capacity;
use crate::design::Design;
use crate::engine::Engine;
use crate::escalation::{Attempt, Failures, MissingContent};
use crate::locate::{self, Locator};
use crate::refusal::{Kind, Problem};
use crate::repair;
use crate::reply::{Delivery, Notes, Reply};
use crate::request::Request;
use crate::rules::Call;
use crate::store::{Entry, Store};

/// An engine at work on a store.
pub struct Session<S> {
    engine: Arc<Engine>,
    store: S,
    locators: Vec<Box<dyn Locator>>,
    failures: Failures,
    last_change: Option<LastChange>,
    turn: i64,
    /// The numbers of the calls whose replies may not have reached the client yet.
    in_flight: Range<u64>,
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
            last_change: None,
            turn: 0,
            in_flight: 0..0,
        }
    }

    /// The same session on another store, in which the file that it knows as `known` has the real path `real`.
    pub fn moved_to<T: Store>(mut self, store: T, known: &Path, real: &Path) -> Session<T> {
        for locator in &mut self.locators {
            locator.note_renamed(known, real);
        }
        Session {
            engine: self.engine,
            store,
            locators: self.locators,
            failures: Failures::default(),
            last_change: None,
            turn: self.turn,
            in_flight: self.in_flight,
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

    /// Calls a tool in the given turn of the conversation. The caller has had all earlier replies.
    pub fn call_in_turn(&mut self, turn: i64, tool: &str, arguments: Value) -> Reply {
        self.receive_all_replies();
        self.call_in_flight(Some(turn), tool, arguments)
    }

    /// Makes a call that was written before the replies still in flight were received. What those show does not
    /// count as seen. With no `turn`, the call is a turn of its own.
    pub fn call_in_flight(&mut self, turn: Option<i64>, tool: &str, arguments: Value) -> Reply {
        self.turn = turn.unwrap_or(self.turn.saturating_add(1));
        self.begin_call();
        let engine = self.engine.clone();
        let mut reply = self.carry_out(&engine.design, tool, arguments);
        // A read fits its own page, whose last lines say how to go on.
        if reply.rows.is_none()
            && let Some(limit) = engine.design.policy.limits.default_page_bytes
        {
            reply.cut_to(limit);
        }
        reply
    }

    /// Notes what became of the oldest reply that is still in flight.
    pub fn settle_oldest_reply(&mut self, delivery: Delivery) {
        if let Some(number) = self.in_flight.next() {
            let design = &self.engine.design;
            for locator in &mut self.locators {
                locator.settle_reply(design, number, delivery);
                locator.shrink_to(design.policy.limits.memory_bytes);
            }
        }
    }

    fn receive_all_replies(&mut self) {
        while !self.in_flight.is_empty() {
            self.settle_oldest_reply(Delivery::Received);
        }
    }

    fn begin_call(&mut self) {
        for locator in &mut self.locators {
            locator.begin_call(self.in_flight.end);
        }
        self.in_flight.end += 1;
    }

    fn carry_out(&mut self, design: &Design, tool: &str, arguments: Value) -> Reply {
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
