//! A profile on the reference engine, with its files in memory.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use hashlab_engine::{Bytes, Engine, Escalation, MemoryStore, Outcome, Reply, Session};

use super::{Connection, Setup};
use crate::call::{Call, Failure, Response, ToolInfo};

pub(crate) struct InProcess {
    engine: Arc<Engine>,
    session: Session<MemoryStore>,
}

impl InProcess {
    pub(crate) fn new(engine: Arc<Engine>) -> Self {
        Self {
            session: Session::new(engine.clone(), MemoryStore::default()),
            engine,
        }
    }
}

impl Connection for InProcess {
    fn begin(&mut self, setup: &Setup) -> Result<(), Failure> {
        let mut engine = self.engine.clone();
        for (key, value) in &setup.settings {
            engine = engine.with_setting(key, value.clone()).map_err(|invalid| {
                Failure::Harness(anyhow::anyhow!("cannot set `{key}`: {invalid}"))
            })?;
        }
        self.session = Session::new(engine, MemoryStore::default());
        Ok(())
    }

    fn tools(&self) -> Option<Vec<ToolInfo>> {
        let tools = self.engine.tools();
        Some(
            tools
                .iter()
                .map(|tool| ToolInfo {
                    name: tool.name.into(),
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
            Some(bytes) => self.session.store_mut().put(path, bytes.clone()),
            None => self.session.store_mut().remove(path),
        }
        Ok(())
    }

    fn get(&self, path: &str) -> Result<Option<Bytes>, Failure> {
        Ok(self.session.store().get(path).cloned())
    }

    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure> {
        let reply = catch_unwind(AssertUnwindSafe(|| {
            self.session
                .call_in_turn(turn, &call.tool, call.arguments.clone())
        }));
        reply.map(Response::from).map_err(Failure::panicked)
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
            foreign_keys: reply.foreign_keys,
        }
    }
}
