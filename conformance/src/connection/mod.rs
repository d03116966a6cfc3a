//! A place for a subject's files, and a way to call it.

mod external;
mod in_process;
mod launch;

use std::path::Path;
use std::sync::Arc;

pub(crate) use external::External;
use hashlab_engine::Bytes;
pub(crate) use in_process::InProcess;
pub(crate) use launch::install_command;
use serde_json::{Map, Value};

use crate::call::{Call, Failure, Response, Tool, ToolInfo};

/// Makes a Rust tool for the files in a folder.
pub(crate) type ToolMaker = Arc<dyn Fn(&Path) -> Box<dyn Tool> + Send + Sync>;

/// What a conversation needs from its start.
#[derive(Default)]
pub(crate) struct Setup {
    /// Profile settings to change.
    pub(crate) settings: Map<String, Value>,
    /// There will be an undo, which must not reach into an earlier conversation.
    pub(crate) undoes: bool,
}

pub(crate) trait Connection: Send {
    /// Starts a conversation with no files, and no state from an earlier one.
    fn begin(&mut self, setup: &Setup) -> Result<(), Failure>;

    /// The subject's tools, if it tells them.
    fn tools(&self) -> Option<Vec<ToolInfo>>;

    /// How a call spells one of the conversation's paths.
    fn spell(&self, path: &str) -> String;

    /// Sets or deletes a file behind the subject's back.
    fn put(&mut self, path: &str, bytes: Option<&Bytes>) -> Result<(), Failure>;

    fn get(&self, path: &str) -> Result<Option<Bytes>, Failure>;

    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure>;

    /// Whether an earlier conversation could have left state behind, in which case the next one gets a new process.
    fn restart_if_in_doubt(&mut self) -> bool {
        false
    }

    /// Ends its process, so that the next conversation gets a new one.
    fn stop(&mut self) {}

    /// Starts a new process for the next conversation, and keeps its raw messages.
    fn start_tracing(&mut self) {}

    /// The raw messages so far, as they crossed the pipes.
    fn take_trace(&mut self) -> Vec<String> {
        Vec::new()
    }
}
