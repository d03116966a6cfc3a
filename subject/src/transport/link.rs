//! What every transport does.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use tokio::runtime::Runtime;

use crate::call::{Call, Failure, Response, Tool, ToolInfo};

/// A running subject.
pub trait Link: Send {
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

    /// Whether the next case should get a new process, because this one has stopped or grown slow.
    fn is_spent(&mut self) -> bool {
        false
    }

    /// Keeps it from making any file larger than this, or lifts that limit.
    fn limit_file_size(&mut self, _bytes: Option<u64>) -> Result<(), Failure> {
        Err(Failure::unsupported(
            "it runs within hashlab, whose disk cannot be filled",
        ))
    }

    /// Its name, if it tells it.
    fn name(&self) -> Option<String> {
        None
    }

    /// Its version, if it tells it.
    fn version(&self) -> Option<String> {
        None
    }

    /// Its tools, if it tells them.
    fn tools(&self) -> Option<&[ToolInfo]> {
        None
    }

    /// Why it does not, if something went wrong.
    fn why_no_tools(&self) -> Option<&str> {
        None
    }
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

pub(super) fn runtime() -> Result<Runtime, Failure> {
    Ok(tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()?)
}

pub(super) fn within<T>(
    runtime: &Runtime,
    patience: Duration,
    work: impl Future<Output = T>,
) -> Option<T> {
    runtime.block_on(async { tokio::time::timeout(patience, work).await.ok() })
}
