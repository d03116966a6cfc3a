//! A place for a subject's files, and a way to call it.

mod environment;
mod external;
mod folder;
mod in_process;
mod launch;

use std::path::Path;
use std::sync::Arc;

pub use external::External;
pub use folder::Folder;
use hashlab_corpus::{Client, Route};
use hashlab_engine::Bytes;
pub use in_process::{InProcess, on_real_files};
pub use launch::{DEFAULT_TIMEOUT_SECONDS, adapter_sources, install_command, npm_platform};
use serde_json::{Map, Value};

use crate::call::{Call, Failure, Response, Tool, ToolInfo};

/// Makes a Rust tool for the files in a folder.
pub type ToolMaker = Arc<dyn Fn(&Path) -> Box<dyn Tool> + Send + Sync>;

/// What a conversation needs from its start.
#[derive(Default)]
pub struct Setup {
    /// Profile settings to change.
    pub settings: Map<String, Value>,
    /// There will be an undo, which must not reach into an earlier conversation.
    pub undoes: bool,
    /// The files lie in the subject's working folder itself.
    pub at_root: bool,
    /// Some file will be read-only.
    pub has_read_only_file: bool,
    /// Some call will meet a full disk.
    pub fills_the_disk: bool,
    /// The folder `outside` lies beyond the workspace, and is reached this way.
    pub outside: Option<Route>,
}

pub trait Connection: Send {
    /// Starts a conversation with no files, and no state from an earlier one.
    fn begin(&mut self, setup: &Setup) -> Result<(), Failure>;

    /// The subject's tools, if it tells them.
    fn tools(&self) -> Option<Vec<ToolInfo>>;

    /// The version that the subject gives for itself.
    fn version(&self) -> Option<String> {
        None
    }

    /// How a call spells one of the conversation's paths.
    fn spell(&self, path: &str) -> String;

    /// Sets or deletes a file behind the subject's back.
    fn put(&mut self, path: &str, bytes: Option<&Bytes>) -> Result<(), Failure>;

    fn get(&self, path: &str) -> Result<Option<Bytes>, Failure>;

    /// The folder that holds the files, unless they are in memory.
    fn folder(&self) -> Option<&Folder> {
        None
    }

    fn call(&mut self, client: Client, call: &Call, turn: i64) -> Result<Response, Failure>;

    /// Sends every call before it waits for any answer.
    fn call_together(
        &mut self,
        client: Client,
        calls: &[Call],
        turn: i64,
    ) -> Result<Vec<Response>, Failure>;

    /// Keeps a client's program from making any file larger than this, or lifts that limit.
    fn limit_file_size(&mut self, _: Client, _bytes: Option<u64>) -> Result<(), Failure> {
        Err(Failure::unsupported("its files are in memory"))
    }

    /// Ends a client's program, so that its next call goes to a new one.
    fn restart(&mut self, client: Client);

    /// Keeps a call that has been sent, for [`restart_if_in_doubt`](Self::restart_if_in_doubt).
    fn note_call(&mut self, _: &Call) {}

    /// If earlier conversations could have left state behind, gives their last calls. The next then starts with none.
    fn restart_if_in_doubt(&mut self) -> Option<Vec<String>> {
        None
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
