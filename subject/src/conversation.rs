//! Talks to a subject: its tools, a call, and the files. It knows nothing of cases or verdicts.

use std::time::{Duration, Instant};

use hashlab_corpus::Client;
use hashlab_engine::Bytes;

use crate::call::{Call, Failure, Response, ToolInfo};
use crate::connection::{Connection, Folder, Setup};
use crate::drive::Driver;
use crate::manifest::Transport;

/// One conversation with a subject, which starts with no files and remembers nothing of an earlier one.
pub struct Conversation<'a> {
    pub driver: &'a Driver,
    connection: &'a mut dyn Connection,
    turn: i64,
}

impl<'a> Conversation<'a> {
    pub fn begin(
        driver: &'a Driver,
        connection: &'a mut dyn Connection,
        setup: &Setup,
    ) -> Result<Self, Failure> {
        connection.begin(setup)?;
        Ok(Self {
            driver,
            connection,
            turn: 0,
        })
    }

    /// The subject's tools with their schemas, if it tells them.
    pub fn tools(&self) -> Option<Vec<ToolInfo>> {
        self.connection.tools()
    }

    pub fn version(&self) -> Option<String> {
        self.connection.version()
    }

    /// Whether the subject has a tool, as far as can be told.
    pub fn offers(&self, name: &str) -> bool {
        self.tools()
            .is_none_or(|tools| tools.iter().any(|tool| tool.name == name))
    }

    /// Sends a call, and gives the answer and how long it took.
    pub fn call(&mut self, client: Client, call: &Call) -> Result<(Response, Duration), Failure> {
        let started = Instant::now();
        let mut response = self.connection.call(client, call, self.turn)?;
        let elapsed = started.elapsed();
        self.connection.note_call(call);
        self.driver.interpret(&mut response);
        Ok((response, elapsed))
    }

    /// Sends every call before it waits for any answer. The time is that of them all.
    pub fn call_together(
        &mut self,
        client: Client,
        calls: &[Call],
    ) -> Result<(Vec<Response>, Duration), Failure> {
        let started = Instant::now();
        let mut responses = self.connection.call_together(client, calls, self.turn)?;
        let elapsed = started.elapsed();
        calls
            .iter()
            .for_each(|call| self.connection.note_call(call));
        responses
            .iter_mut()
            .for_each(|response| self.driver.interpret(response));
        Ok((responses, elapsed))
    }

    /// Ends a client's program, so that its next call goes to a new one.
    pub fn restart(&mut self, client: Client) {
        self.connection.restart(client);
    }

    /// Keeps a client's program from making any file larger than this, or lifts that limit.
    pub fn limit_file_size(&mut self, client: Client, bytes: Option<u64>) -> Result<(), Failure> {
        self.connection.limit_file_size(client, bytes)
    }

    /// Whether its calls travel as JSON text, which alone can spell half of a surrogate pair.
    pub fn speaks_json(&self) -> bool {
        !self.driver.manifest.command.is_empty()
            && self.driver.manifest.transport != Transport::Command
    }

    pub fn pass_turns(&mut self, turns: u32) {
        self.turn += i64::from(turns);
    }

    /// How a call spells a path.
    pub fn spell(&self, path: &str) -> String {
        self.connection.spell(path)
    }

    /// Sets or deletes a file behind the subject's back.
    pub fn put(&mut self, path: &str, bytes: Option<&Bytes>) -> Result<(), Failure> {
        self.connection.put(path, bytes)
    }

    /// The folder that holds the files, unless they are in memory.
    pub fn folder(&self) -> Option<&Folder> {
        self.connection.folder()
    }

    /// A file's bytes, if it exists.
    pub fn get(&self, path: &str) -> Result<Option<Bytes>, Failure> {
        self.connection.get(path)
    }
}
