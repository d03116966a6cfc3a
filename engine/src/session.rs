//! One conversation with the engine: its store, and all that it remembers between calls.

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::escalation::Failures;
use crate::policy::Counts;
use crate::reply::Notes;
use crate::request::Request;
use crate::resolve::{Memory, ReadCache};
use crate::rules::{self, Call};
use crate::tools::UndoSlot;
use crate::{Engine, Entry, Kind, Outcome, Problem, Reply, Store};

/// An engine at work on a store.
pub struct Session<S> {
    pub(crate) engine: Arc<Engine>,
    pub(crate) store: S,
    pub(crate) cache: ReadCache,
    pub(crate) memory: Memory,
    pub(crate) failures: Failures,
    pub(crate) undo: Option<UndoSlot>,
    pub(crate) turn: i64,
}

impl<S: Store> Session<S> {
    /// A session that remembers nothing yet.
    pub fn new(engine: Arc<Engine>, store: S) -> Self {
        let (cache, memory, failures) = Default::default();
        Self {
            engine,
            store,
            cache,
            memory,
            failures,
            undo: None,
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
        let Value::Object(mut arguments) = arguments else {
            return self.refuse(Problem::new(
                Kind::BadRequest,
                "The arguments are not a JSON object.",
            ));
        };
        let mut notes = Notes::default();
        let editing = tool == engine.dialect.shape().tool;
        let exists = |path: &str| {
            self.store
                .locate(path)
                .is_ok_and(|found| found.entry != Entry::Absent)
        };
        let call = Call {
            format: &engine.format,
            shape: engine.dialect.shape(),
            editing,
            exists: &exists,
        };
        rules::repair_arguments(&engine, &mut arguments, &call, &mut notes);

        let counted = (editing && engine.policy().escalation.counts == Counts::AnyFailure)
            .then(|| self.file_of(&arguments));
        let mut reply = match engine
            .dialect
            .decode(tool, arguments, engine.edit_splitting().breaks)
        {
            Err(problems) => Reply::refusal(&*engine.dialect, &problems),
            Ok(Request::Read(read)) => self
                .read(&read)
                .unwrap_or_else(|problem| self.refuse(problem)),
            Ok(Request::Write(write)) => self
                .write(write)
                .unwrap_or_else(|problem| self.refuse(problem)),
            Ok(Request::Edit(edit)) => self
                .edit(edit, &mut notes)
                .unwrap_or_else(|problem| self.refuse(problem)),
            Ok(Request::Undo) => self.undo().unwrap_or_else(|problem| self.refuse(problem)),
        };
        match counted {
            Some((path, file)) if reply.outcome == Outcome::Refused => {
                reply.escalation = self.failures.any(&engine.policy().escalation, &file);
                reply.text.extend(
                    reply
                        .escalation
                        .map(|level| level.advice(&engine, &path, None)),
                );
            }
            Some((_, file)) => self.failures.reset(&file),
            None => {}
        }
        self.memory.shrink_to(engine.policy().limits.memory_bytes);
        reply.with_notes(notes)
    }

    fn refuse(&self, problem: Problem) -> Reply {
        Reply::refusal(&*self.engine.dialect, &[problem])
    }

    /// The path that a call names, even one too malformed to decode, and the file's one name.
    fn file_of(&self, arguments: &Map<String, Value>) -> (String, String) {
        let path = arguments
            .get(self.engine.dialect.shape().path)
            .and_then(Value::as_str)
            .unwrap_or_default();
        let real = self
            .store
            .locate(path)
            .map(|found| found.real.to_string_lossy().into_owned());
        (path.to_owned(), real.unwrap_or_else(|_| path.to_owned()))
    }
}
