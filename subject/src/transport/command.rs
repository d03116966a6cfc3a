//! One process for each call.

use std::time::Duration;

use serde_json::Value;
use tokio::runtime::Runtime;

use super::process::{Pipes, Process};
use super::{Launch, Link, runtime, within};
use crate::call::{Call, Failure, Response};

/// How often a quiet process is looked at, in case a child of it holds the pipe open.
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// The unit of `ulimit -f` in a POSIX shell.
const SHELL_BLOCK_BYTES: u64 = 512;

pub struct OneProcessEach {
    launch: Launch,
    refusal_codes: Vec<i32>,
    runtime: Runtime,
    /// The most bytes that a file of the next process may have.
    file_size_limit: Option<u64>,
}

impl OneProcessEach {
    pub fn new(launch: Launch, refusal_codes: Vec<i32>) -> Result<Self, Failure> {
        Ok(Self {
            launch,
            refusal_codes,
            runtime: runtime()?,
            file_size_limit: None,
        })
    }
}

impl Link for OneProcessEach {
    fn limit_file_size(&mut self, bytes: Option<u64>) -> Result<(), Failure> {
        self.file_size_limit = bytes;
        Ok(())
    }

    fn call(&mut self, call: &Call, _: i64) -> Result<Response, Failure> {
        let mut launch = self.launch.clone();
        if let Some(bytes) = self.file_size_limit {
            launch.start_with(&format!("ulimit -f {}", bytes / SHELL_BLOCK_BYTES));
        }
        let mut command = launch.command();
        let words = call
            .arguments
            .as_array()
            .ok_or(Failure::unsupported("a command takes words, not JSON"))?;
        command.args(words.iter().map(|word| {
            if let Value::String(text) = word {
                text.clone()
            } else {
                word.to_string()
            }
        }));
        let (mut process, Pipes { input, mut output }) = Process::spawn(command, &launch)?;
        if let Some(text) = &call.stdin {
            // A program need not read its stdin.
            let _ = input.send(text.clone().into_bytes());
        }
        drop(input);

        let mut printed = Vec::new();
        let timeout = self.launch.timeout;
        let reading = async {
            loop {
                match tokio::time::timeout(POLL_INTERVAL, output.recv()).await {
                    Ok(Some(line)) => printed.extend(line),
                    Ok(None) => break,
                    Err(_) if process.wait(Duration::ZERO).is_some() => drop(process.stop()),
                    Err(_) => {}
                }
            }
        };
        let finished = within(&self.runtime, timeout, reading);
        if process.has_flooded() {
            return Err(process.went_quiet());
        }
        let status = finished
            .and_then(|()| process.wait(timeout))
            .ok_or_else(|| process.timed_out(timeout))?;
        let text = String::from_utf8_lossy(&printed).into_owned();
        match status.code() {
            Some(0) => Ok(Response {
                was_not_utf8: str::from_utf8(&printed).is_err(),
                ..Response::done(text)
            }),
            Some(code) if self.refusal_codes.contains(&code) => {
                Ok(Response::refused(text + &process.stop()))
            }
            _ => Err(process.went_quiet()),
        }
    }
}
