//! The ways in which calls reach a subject that has real files.

mod command;
pub(crate) mod guardian;
mod json_lines;
mod mcp;
mod mcp_host;
pub(crate) mod privilege;
mod process;
pub(crate) mod scratch;
pub(crate) mod surrogates;
pub(crate) mod tree;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

pub(crate) use command::OneProcessEach;
pub(crate) use json_lines::JsonLines;
pub(crate) use mcp::Mcp;
pub(crate) use process::{Manners, Trace};
use tokio::runtime::Runtime;

use crate::call::{Call, Failure, Response, Tool, ToolInfo};
use crate::secrets::Secrets;

/// Start-up may take this many times as long as a call.
const START_UP_FACTOR: u32 = 3;

/// A running subject.
pub(crate) trait Link: Send {
    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure>;

    /// Sends every call before it waits for any answer.
    fn call_together(&mut self, _calls: &[Call], _turn: i64) -> Result<Vec<Response>, Failure> {
        Err(Failure::unsupported(
            "its transport carries one call at a time",
        ))
    }

    /// Starts a new case, and says whether all earlier ones are forgotten. Where forgetting is slow, it is done only
    /// if `must_forget`. Some subjects forget nothing without a new process.
    fn reset(&mut self, _must_forget: bool) -> Result<bool, Failure> {
        Ok(false)
    }

    /// Its version, if it tells it.
    fn version(&self) -> Option<String> {
        None
    }

    /// Its tools, if it tells them.
    fn tools(&self) -> Option<&[ToolInfo]> {
        None
    }
}

/// All that it takes to start a subject's process.
#[derive(Clone)]
pub(crate) struct Launch {
    pub(crate) words: Vec<String>,
    pub(crate) env: Vec<(String, String)>,
    pub(crate) folder: PathBuf,
    /// The folder that holds the files of every case.
    pub(crate) workspace: PathBuf,
    pub(crate) timeout: Duration,
    pub(crate) trace: Trace,
    pub(crate) secrets: Secrets,
    pub(crate) manners: Manners,
}

impl Launch {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .env_clear()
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
    /// The trait takes one call at a time, so they queue.
    fn call_together(&mut self, calls: &[Call], turn: i64) -> Result<Vec<Response>, Failure> {
        calls
            .iter()
            .map(|call| Link::call(self, call, turn))
            .collect()
    }

    fn call(&mut self, call: &Call, _: i64) -> Result<Response, Failure> {
        catch_unwind(AssertUnwindSafe(|| {
            Tool::call(&mut **self, &call.tool, &call.arguments)
        }))
        .map_err(Failure::panicked)
    }
}
