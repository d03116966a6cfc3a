//! An adapter that answers one JSON object a line.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::process::{Pipes, Process};
use super::{Launch, Link, START_UP_FACTOR, runtime, within};
use crate::call::{Call, Failure, Response, ToolInfo};

#[derive(Deserialize)]
struct Answer {
    fault: Option<String>,
    tools: Option<Vec<ListedTool>>,
    #[serde(flatten)]
    response: Response,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum ListedTool {
    Name(String),
    WithSchema(ToolInfo),
}

impl From<ListedTool> for ToolInfo {
    fn from(listed: ListedTool) -> Self {
        match listed {
            ListedTool::Name(name) => Self {
                name,
                ..Self::default()
            },
            ListedTool::WithSchema(info) => info,
        }
    }
}

pub(crate) struct JsonLines {
    process: Process,
    pipes: Pipes,
    runtime: Runtime,
    timeout: Duration,
    tools: Option<Vec<ToolInfo>>,
}

impl JsonLines {
    pub(crate) fn start(launch: &Launch) -> Result<Self, Failure> {
        let (process, pipes) = Process::spawn(launch.command(), &launch.trace)?;
        Ok(Self {
            process,
            pipes,
            runtime: runtime()?,
            timeout: launch.timeout,
            tools: None,
        })
    }

    fn ask(&mut self, request: Value, patience: Duration) -> Result<Answer, Failure> {
        self.process.begin_call();
        let _ = self.pipes.input.send(format!("{request}\n").into_bytes());
        let line = within(&self.runtime, patience, self.pipes.output.recv())
            .ok_or_else(|| self.process.timed_out(patience))?;
        let line = line.ok_or_else(|| self.process.went_quiet())?;
        let answer: Answer =
            serde_json::from_slice(&line).map_err(|_| self.process.printed_stray_text(&line))?;
        match answer.fault {
            Some(fault) => Err(Failure::Harness(anyhow::anyhow!(
                "the adapter reports a fault: {fault}"
            ))),
            None => Ok(answer),
        }
    }
}

impl Link for JsonLines {
    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure> {
        Ok(self
            .ask(
                json!({"tool": call.tool, "arguments": call.arguments, "turn": turn}),
                self.timeout,
            )?
            .response)
    }

    fn reset(&mut self) -> Result<(), Failure> {
        let answer = self.ask(json!({"reset": true}), self.timeout * START_UP_FACTOR)?;
        self.tools = answer
            .tools
            .map(|tools| tools.into_iter().map(ToolInfo::from).collect());
        Ok(())
    }

    fn tools(&self) -> Option<&[ToolInfo]> {
        self.tools.as_deref()
    }
}
