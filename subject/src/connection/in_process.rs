//! A profile on the reference engine, in this process.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use hashlab_corpus::Client;
use hashlab_engine::{Bytes, DiskStore, Engine, Escalation, MemoryStore, Outcome, Reply, Session};
use serde_json::Value;

use super::{Connection, Setup, ToolMaker};
use crate::call::{Call, Failure, Response, Tool, ToolInfo};

/// The engine with its files in memory.
pub struct InProcess {
    engine: Arc<Engine>,
    files: MemoryStore,
    /// By the index of the client. A session borrows the files for the length of a call.
    sessions: [Option<Session<MemoryStore>>; 2],
}

impl InProcess {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self {
            engine,
            files: MemoryStore::default(),
            sessions: [None, None],
        }
    }

    fn with_session(
        &mut self,
        client: Client,
        work: impl FnOnce(&mut Session<MemoryStore>) -> Reply,
    ) -> Result<Response, Failure> {
        let session = self.sessions[client.index()]
            .get_or_insert_with(|| Session::new(self.engine.clone(), MemoryStore::default()));
        std::mem::swap(session.store_mut(), &mut self.files);
        let reply = catch_unwind(AssertUnwindSafe(|| work(session)));
        std::mem::swap(session.store_mut(), &mut self.files);
        reply.map(Response::from).map_err(Failure::panicked)
    }
}

impl Connection for InProcess {
    fn begin(&mut self, setup: &Setup) -> Result<(), Failure> {
        for (key, value) in &setup.settings {
            self.engine = self
                .engine
                .with_setting(key, value.clone())
                .map_err(|invalid| {
                    Failure::Harness(anyhow::anyhow!("cannot set `{key}`: {invalid}"))
                })?;
        }
        self.files = MemoryStore::default();
        self.sessions = [None, None];
        Ok(())
    }

    fn tools(&self) -> Option<Vec<ToolInfo>> {
        let tools = self.engine.tools();
        Some(
            tools
                .iter()
                .map(|tool| ToolInfo {
                    name: tool.name.into(),
                    description: tool.description.to_string(),
                    schema: tool.schema.clone(),
                })
                .collect(),
        )
    }

    fn spell(&self, path: &str) -> String {
        path.to_owned()
    }

    fn put(&mut self, path: &str, bytes: Option<&Bytes>) -> Result<(), Failure> {
        match bytes {
            Some(bytes) => self.files.put(path, bytes.clone()),
            None => self.files.remove(path),
        }
        Ok(())
    }

    fn get(&self, path: &str) -> Result<Option<Bytes>, Failure> {
        Ok(self.files.get(path).cloned())
    }

    fn call(&mut self, client: Client, call: &Call, turn: i64) -> Result<Response, Failure> {
        self.with_session(client, |session| {
            session.call_in_turn(turn, &call.tool, call.arguments.clone())
        })
    }

    /// A session takes one call at a time, so they queue.
    fn call_together(
        &mut self,
        client: Client,
        calls: &[Call],
        turn: i64,
    ) -> Result<Vec<Response>, Failure> {
        let mut responses = Vec::new();
        for call in calls {
            responses.push(if responses.is_empty() {
                self.call(client, call, turn)?
            } else {
                self.with_session(client, |session| {
                    session.call_in_flight(Some(turn), &call.tool, call.arguments.clone())
                })?
            });
        }
        Ok(responses)
    }

    fn restart(&mut self, client: Client) {
        self.sessions[client.index()] = None;
    }
}

/// The engine as a Rust tool, for what memory does not have: modes and links.
pub fn on_real_files(engine: Arc<Engine>) -> ToolMaker {
    Arc::new(move |root| {
        let store = DiskStore::new(root).expect("the scratch folder has just been made");
        Box::new(OnDisk(Session::new(engine.clone(), store)))
    })
}

struct OnDisk(Session<DiskStore>);

impl Tool for OnDisk {
    fn call(&mut self, tool: &str, arguments: &Value) -> Response {
        self.0.call_in_turn(0, tool, arguments.clone()).into()
    }
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        let owned = |names: Vec<&str>| names.into_iter().map(String::from).collect();
        Self {
            text: reply.text,
            refused: reply.outcome == Outcome::Refused,
            outcome: Some(reply.outcome.name().into()),
            kind: reply.kind.map(|kind| kind.to_string()),
            code: reply.code.map(String::from),
            escalation: reply.escalation.map(Escalation::name).map(String::from),
            rules: owned(reply.rules),
            layers: owned(reply.layers),
            is_exception: false,
            was_not_utf8: false,
            structured: None,
            foreign_keys: reply.foreign_keys,
            warnings: owned(reply.warnings),
        }
    }
}
