//! An adapter that answers one JSON object a line.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::process::{Pipes, Process};
use super::surrogates::{parse_lossily, with_halves};
use super::{Launch, Link, START_UP_FACTOR, runtime, within};
use crate::call::{Call, Failure, Response, ToolInfo};

#[derive(Deserialize)]
struct Answer {
    fault: Option<String>,
    tools: Option<Vec<ListedTool>>,
    /// In the answer to a reset: the adapter takes several calls at once.
    #[serde(default)]
    together: bool,
    /// In the answer to a reset: the tool may still remember earlier cases.
    #[serde(default)]
    remembers: bool,
    /// In the answer to several calls: a response to each.
    #[serde(default)]
    answers: Vec<Response>,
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

pub struct JsonLines {
    // First, so that stdin is closed by the time that the process is waited for.
    pipes: Pipes,
    process: Process,
    runtime: Runtime,
    timeout: Duration,
    tools: Option<Vec<ToolInfo>>,
    takes_calls_together: bool,
    has_answered: bool,
}

impl JsonLines {
    pub fn start(launch: &Launch) -> Result<Self, Failure> {
        let (process, pipes) = Process::spawn(launch.command(), launch)?;
        Ok(Self {
            process,
            pipes,
            runtime: runtime()?,
            timeout: launch.timeout,
            tools: None,
            takes_calls_together: false,
            has_answered: false,
        })
    }

    fn ask(&mut self, request: Value, patience: Duration) -> Result<Answer, Failure> {
        self.process.begin_call();
        let line = with_halves(format!("{request}\n"));
        let _ = self.pipes.input.send(line.into_bytes());
        // At the start, a launcher may exit and leave the pipes to the real program.
        let line = if self.has_answered {
            self.process
                .answer(&self.runtime, patience, self.pipes.output.recv())
        } else {
            within(&self.runtime, patience, self.pipes.output.recv())
        };
        self.has_answered = true;
        let line = line.ok_or_else(|| self.process.timed_out(patience))?;
        let line = line.ok_or_else(|| self.process.went_quiet())?;
        let answer: Answer =
            parse_lossily(&line).map_err(|_| self.process.printed_stray_text(&line))?;
        match answer.fault {
            Some(fault) => Err(Failure::Harness(anyhow::anyhow!(
                "the adapter reports a fault: {}",
                self.process.without_secrets(fault)
            ))),
            None => Ok(answer),
        }
    }
}

impl Link for JsonLines {
    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure> {
        Ok(self.ask(request(call, turn), self.timeout)?.response)
    }

    fn call_together(&mut self, calls: &[Call], turn: i64) -> Result<Vec<Response>, Failure> {
        if !self.takes_calls_together {
            return Err(Failure::unsupported("its adapter takes one call at a time"));
        }
        let requests: Vec<_> = calls.iter().map(|call| request(call, turn)).collect();
        let answers = self
            .ask(json!({"together": requests}), self.timeout)?
            .answers;
        if answers.len() != calls.len() {
            return Err(Failure::Harness(anyhow::anyhow!(
                "the adapter gave {} answers to {} calls",
                answers.len(),
                calls.len()
            )));
        }
        Ok(answers)
    }

    fn reset(&mut self, must_forget: bool) -> Result<bool, Failure> {
        let patience = self.timeout * START_UP_FACTOR;
        let mut answer = self.ask(json!({"reset": true}), patience)?;
        if must_forget && answer.remembers {
            answer = self.ask(json!({"reset": true, "forget": true}), patience)?;
        }
        self.takes_calls_together = answer.together;
        self.tools = answer
            .tools
            .map(|tools| tools.into_iter().map(ToolInfo::from).collect());
        Ok(!answer.remembers)
    }

    fn limit_file_size(&mut self, bytes: Option<u64>) -> Result<(), Failure> {
        self.process.limit_file_size(bytes)
    }

    fn tools(&self) -> Option<&[ToolInfo]> {
        self.tools.as_deref()
    }
}

fn request(call: &Call, turn: i64) -> Value {
    json!({"tool": call.tool, "arguments": call.arguments, "turn": turn})
}
