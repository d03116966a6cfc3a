//! A model as the actor of one task. It is shown a read of the file, and then gets the reply to each of its calls.

use std::collections::VecDeque;

use anyhow::{Result, anyhow};
use hashlab_corpus::{MAIN_FILE, Mistake, Trace};
use hashlab_runner::{Actor, Run, Turn};
use hashlab_subject::call::Response;
use hashlab_subject::drive::{Barred, Driver};
use serde_json::{Value, json};

use super::Plan;
use super::answer::{NoCall, SentCall, calls_in};
use super::failed_call::{FailedCall, Read};
use super::prompt::Prompt;
use super::record::{Ending, Record, Tokens};
use super::task::Task;

/// A conversation that outgrows this is ended, so that what a run can spend has a bound.
pub(crate) const MOST_REQUEST_BYTES: usize = 64_000;

pub(super) struct Model<'a> {
    plan: &'a Plan<'a>,
    driver: &'a Driver,
    prompt: &'a Prompt,
    task: &'a Task,
    warn: &'a dyn Fn(&str),
    /// The subject's spelling of the file.
    path: String,
    file: Vec<u8>,
    /// None until the first read has been answered.
    last_read: Option<Read>,
    messages: Vec<Value>,
    last_request: Value,
    /// The calls of the last answer that have not been answered. The first is under way.
    calls: VecDeque<SentCall>,
    turns: usize,
    tokens: Option<Tokens>,
    failed: Vec<FailedCall>,
    /// Each may be one step of several, so it counts as failed only if the task ends wrong.
    writes: Vec<FailedCall>,
    no_call: Option<NoCall>,
    error: Option<anyhow::Error>,
}

impl<'a> Model<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        driver: &'a Driver,
        prompt: &'a Prompt,
        task: &'a Task,
        warn: &'a dyn Fn(&str),
    ) -> Self {
        Self {
            plan,
            driver,
            prompt,
            task,
            warn,
            path: MAIN_FILE.into(),
            file: task.text.clone().into_bytes(),
            last_read: None,
            messages: vec![json!({"role": "system", "content": prompt.system})],
            last_request: Value::Null,
            calls: VecDeque::new(),
            turns: 0,
            tokens: Some(Tokens::default()),
            failed: Vec::new(),
            writes: Vec::new(),
            no_call: None,
            error: None,
        }
    }

    /// An error of the endpoint or the harness leaves the task undone, and counts against nobody.
    pub(super) fn finish(mut self, subject: &str, run: &Run) -> Result<(Record, Vec<FailedCall>)> {
        if let Some(error) = self.error {
            return Err(error);
        }
        if self.turns == 0 {
            let why = run
                .why_cut_short()
                .unwrap_or("its tools and its read take too many bytes");
            return Err(anyhow!("`{subject}` cannot be given the task: {why}"));
        }
        // A call is left only if the subject broke down on it.
        if let Some(call) = self.calls.front().filter(|_| !run.unanswered.is_empty()) {
            let failed = self.failed_call(call, run.why_cut_short().unwrap_or_default());
            self.failed.push(failed.classed_as("tool-crashed"));
        }
        let ending = if self.is_done() {
            Ending::Finished
        } else if self.file == self.task.text.as_bytes() {
            Ending::Abandoned
        } else {
            Ending::Wrong
        };
        if ending != Ending::Finished {
            self.failed.append(&mut self.writes);
        }
        let mut slips: Vec<_> = self.failed.iter().map(|call| call.class.clone()).collect();
        slips.extend(self.no_call.map(|reason| reason.name().into()));
        let record = Record {
            subject: subject.into(),
            settings: self.plan.settings.clone(),
            ending,
            turns: self.turns,
            tokens: self.tokens,
            slips,
            messages: self.messages,
        };
        Ok((record, self.failed))
    }

    fn is_done(&self) -> bool {
        self.file == self.task.result().as_bytes()
    }

    /// Leaves the calls of the model's next answer in `calls`, unless it has had its turns.
    fn ask(&mut self) -> Result<()> {
        let mut request = self.prompt.request(&self.messages, &self.plan.settings);
        if self.turns == self.plan.settings.turns || request.to_string().len() > MOST_REQUEST_BYTES
        {
            return Ok(());
        }
        let answer = self.plan.endpoint.ask(&mut request, self.warn)?;
        self.last_request = request;
        self.turns += 1;
        self.tokens = self.tokens.and_then(|sum| {
            Some(Tokens {
                input: sum
                    .input
                    .saturating_add(answer["usage"]["prompt_tokens"].as_u64()?),
                output: sum
                    .output
                    .saturating_add(answer["usage"]["completion_tokens"].as_u64()?),
            })
        });
        match calls_in(&answer) {
            Ok((message, calls)) => {
                self.messages.push(message);
                self.calls = calls.into();
            }
            // After a write, words with no call only say that the model is done.
            Err(NoCall::Prose) if self.file != self.task.text.as_bytes() => {}
            Err(reason) => self.no_call = Some(reason),
        }
        Ok(())
    }

    fn tool_of<'c>(&'c self, call: &'c SentCall) -> &'c str {
        call.tool.as_deref().unwrap_or(self.prompt.edit_tool())
    }

    fn failed_call(&self, call: &SentCall, reply: &str) -> FailedCall {
        let tool = self.tool_of(call);
        let text = match self.prompt.arguments(tool, &call.arguments) {
            Value::String(bare) => bare,
            _ => call.arguments.clone(),
        };
        FailedCall {
            class: String::new(),
            tool: tool.into(),
            text: text.replace(&self.path, MAIN_FILE),
            reply: reply.replace(&self.path, MAIN_FILE),
            request: self.last_request.clone(),
            read: self.last_read.clone().unwrap_or_default(),
            file: self.file.clone(),
        }
    }

    fn answer(&mut self, call: &SentCall, reply: &str) {
        self.messages.push(match &call.id {
            Some(id) => json!({"role": "tool", "tool_call_id": id, "content": reply}),
            None => json!({"role": "user", "content": reply}),
        });
    }

    fn turn_away(&mut self, call: &SentCall, barred: Barred) {
        let (class, reply) = match barred {
            Barred::OtherTool => (
                "unknown-tool".into(),
                format!(
                    "There is no such tool. The tools are {}.",
                    self.prompt.names()
                ),
            ),
            Barred::OtherPath => (
                Mistake::WrongPath.to_string(),
                format!("Only the file {} may be named.", self.path),
            ),
        };
        self.failed
            .push(self.failed_call(call, &reply).classed_as(&class));
        self.answer(call, &reply);
    }
}

impl Actor for Model<'_> {
    fn begin(&mut self, path: &str) {
        self.path = path.into();
    }

    fn next(&mut self, _: &Trace) -> Option<Turn> {
        if self.last_read.is_none() {
            let (read, _) = self.driver.read_call(&self.path, None).ok()?;
            return Some(Turn::own(read));
        }
        loop {
            // The calls of one answer are all run, since a later one may spoil what an earlier one did.
            if self.calls.is_empty() && !self.is_done() {
                self.error = self.ask().err();
            }
            let call = self.calls.front()?;
            let tool = self.tool_of(call);
            let own_call = match self.prompt.tool(tool) {
                Some(_) => self.driver.own_call(
                    tool,
                    self.prompt.arguments(tool, &call.arguments),
                    &self.path,
                ),
                None => Err(Barred::OtherTool),
            };
            match own_call {
                Ok(call) => return Some(Turn::own(call)),
                Err(barred) => {
                    let call = self.calls.pop_front()?;
                    self.turn_away(&call, barred);
                }
            }
        }
    }

    fn hear(&mut self, response: &Response, file: Option<&[u8]>) {
        let file = file.unwrap_or_default();
        let read = Read {
            reply: response.text.clone(),
            file: file.into(),
        };
        let Some(call) = self.calls.pop_front() else {
            let task = format!(
                "{}:\n{}\nTask: {}",
                self.path, response.text, self.task.wording
            );
            self.messages.push(json!({"role": "user", "content": task}));
            self.last_read = Some(read);
            return;
        };
        let has_written = file != self.file;
        if self.tool_of(&call) == self.driver.manifest.read.call.tool
            && !response.refused
            && !has_written
        {
            self.last_read = Some(read);
        } else {
            let failed = self.failed_call(&call, &response.text);
            let failed = failed.classed(self.driver, self.prompt, response, has_written);
            if has_written {
                &mut self.writes
            } else {
                &mut self.failed
            }
            .push(failed);
        }
        self.file = file.into();
        self.answer(&call, &response.text);
    }
}
