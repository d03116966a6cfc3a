//! The ways in which calls reach a subject that has real files.

mod command;
mod json_lines;
mod mcp;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

pub(super) use command::OneProcessEach;
pub(super) use json_lines::JsonLines;
pub(super) use mcp::Mcp;
use tokio::runtime::Runtime;

use super::process::Trace;
use super::{Call, Failure, Response, Tool};

/// Start-up may take this many times as long as a call.
const START_UP_FACTOR: u32 = 3;

pub(super) trait Link: Send {
    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure>;

    /// Forgets earlier cases, if that can be done without a new process.
    fn reset(&mut self) -> Result<(), Failure> {
        Ok(())
    }

    /// The names of its tools, if it tells them.
    fn tools(&self) -> Option<&[String]> {
        None
    }
}

/// All that it takes to start a subject's process.
#[derive(Clone)]
pub(super) struct Launch {
    pub(super) words: Vec<String>,
    pub(super) env: Vec<(String, String)>,
    pub(super) folder: PathBuf,
    pub(super) timeout: Duration,
    pub(super) trace: Trace,
}

impl Launch {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .envs(self.env.iter().cloned())
            .current_dir(&self.folder);
        command
    }
}

fn runtime() -> Result<Runtime, Failure> {
    Ok(tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()?)
}

fn within<T>(runtime: &Runtime, patience: Duration, work: impl Future<Output = T>) -> Option<T> {
    runtime.block_on(async { tokio::time::timeout(patience, work).await.ok() })
}

impl Link for Box<dyn Tool> {
    fn call(&mut self, call: &Call, _: i64) -> Result<Response, Failure> {
        catch_unwind(AssertUnwindSafe(|| {
            Tool::call(&mut **self, &call.tool, &call.arguments)
        }))
        .map_err(Failure::panicked)
    }
}
