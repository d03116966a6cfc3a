//! A whole agent, whose model hashlab plays.
//!
//! The agent's request is held open until the next call is known, and is answered with that call. The request that
//! follows has the call's result, and is held in its turn.
//! A request that comes again gets the same call again. Calls in flight go in one reply. A start may take 10 seconds, so
//! shrinking a session with a restart can take minutes.

mod endpoint;
mod reply;
mod request;
mod start;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use regex::Regex;
use tokio::runtime::Runtime;

use super::process::Process;
use super::{Launch, Link, RawMessages, START_UP_FACTOR};
use crate::call::{Call, Failure, Response, ToolInfo};
use endpoint::{Endpoint, Held};
use reply::{Reply, ToolUse};
use request::Request;

/// Each request carries the whole history, so an agent is started afresh after this many calls or bytes.
pub const DEFAULT_MAX_CALLS: usize = 400;
const MOST_BYTES_OF_HISTORY: usize = 400_000;
/// An agent may give up on a request that is held for longer.
const LONGEST_HOLD: Duration = Duration::from_secs(120);
/// An agent that asks the same again more often than this has thrown the reply away.
const MOST_RETRIES: usize = 3;
/// No guard against loops acts on fewer copies of a call.
const FEWEST_IN_A_LOOP: usize = 3;

static WORDS_OF_A_GUARD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)loop.?detect|detected a (\w+ )?loop|(doom|infinite|in a).loop|max\w*.{0,20}(turns|steps|tool.?calls|iterations)")
        .expect("the pattern is valid")
});

pub struct Agent {
    process: Process,
    endpoint: Endpoint,
    runtime: Runtime,
    /// The request that the next call will answer, and when it came. None once the agent has stopped.
    held: Option<(Held, Instant)>,
    tools: Vec<ToolInfo>,
    /// Every call that it has been sent.
    sent: Vec<Call>,
    max_calls: usize,
    bytes_of_the_first_request: usize,
    timeout: Duration,
    trace: RawMessages,
}

impl Agent {
    pub fn start(launch: &Launch, max_calls: usize) -> Result<Self, Failure> {
        let started = start::start(launch)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let mut agent = Self {
            process: started.process,
            endpoint: Endpoint::open(&runtime, started.listener, started.key)?,
            runtime,
            held: None,
            tools: Vec::new(),
            sent: Vec::new(),
            max_calls,
            bytes_of_the_first_request: 0,
            timeout: launch.timeout,
            trace: launch.trace.clone(),
        };
        let patience = launch.timeout * START_UP_FACTOR;
        let deadline = Instant::now() + patience;
        let mut has_asked = false;
        while let Some(held) = agent.next_request(deadline) {
            agent.tools = held.request.tools();
            if !agent.tools.is_empty() {
                agent.bytes_of_the_first_request = held.request.bytes;
                agent.held = Some((held, Instant::now()));
                return Ok(agent);
            }
            has_asked = true;
            answer(held, &[]);
        }
        Err(agent.never_began(has_asked, patience))
    }

    /// None if the agent has ended, or the time is up.
    fn next_request(&mut self, deadline: Instant) -> Option<Held> {
        if self.process.wait(Duration::ZERO).is_some() {
            return None;
        }
        let patience = deadline.checked_duration_since(Instant::now())?;
        self.process
            .answer(&self.runtime, patience, self.endpoint.requests.recv())?
    }

    fn never_began(&mut self, has_asked: bool, patience: Duration) -> Failure {
        let advice = match self.endpoint.last_rejection() {
            _ if has_asked => {
                "It asked its model, and offered no tools. Turn them on in its settings.".into()
            }
            Some(rejection) => rejection,
            None => {
                "It never connected. Give it a prompt, and {{url}} as the address of its model."
                    .into()
            }
        };
        match self.process.wait(Duration::ZERO) {
            Some(status) => self
                .process
                .crashed(&format!("the agent ended with {status}. {advice}")),
            None => {
                let reason = format!(
                    "the agent did not begin in {} s. {advice}",
                    patience.as_secs_f64()
                );
                Failure::TimedOut(self.process.with_stderr(&reason))
            }
        }
    }

    /// Answers other requests until one has the results.
    fn results(&mut self, answered: &Request, uses: &[ToolUse]) -> Result<Vec<Response>, Failure> {
        let deadline = Instant::now() + self.timeout;
        let mut retries = 0;
        while let Some(held) = self.next_request(deadline) {
            let request = &held.request;
            // A helper of the agent's may be given the whole history too, with other tools or none.
            let is_known = |tool: &ToolInfo| self.tools.iter().any(|own| own.name == tool.name);
            let is_the_agent_itself = request.tools().iter().any(is_known);
            let results: Vec<_> = uses
                .iter()
                .filter_map(|each| request.result_of(&each.id))
                .collect();
            if is_the_agent_itself && !results.is_empty() {
                self.held = Some((held, Instant::now()));
                if results.len() < uses.len() {
                    return Err(Failure::unsupported(
                        "the agent does not run every call of a reply",
                    ));
                }
                return Ok(results);
            }
            let is_a_retry = is_the_agent_itself && request.history() == answered.history();
            retries += usize::from(is_a_retry);
            if retries > MOST_RETRIES {
                return Err(Failure::unsupported(
                    "the agent throws away a reply with this call",
                ));
            }
            answer(held, if is_a_retry { uses } else { &[] });
        }
        Err(self.gave_no_result())
    }

    /// To stop a model that repeats itself, or goes on too long, is no fault of an agent's tools.
    fn gave_no_result(&mut self) -> Failure {
        let Some(status) = self.process.wait(Duration::ZERO) else {
            return self.process.timed_out(self.timeout);
        };
        let copies = self
            .sent
            .iter()
            .filter(|&call| Some(call) == self.sent.last())
            .count();
        let output = self.process.stop();
        let was_not_killed = status.code().is_some();
        if was_not_killed && (copies >= FEWEST_IN_A_LOOP || WORDS_OF_A_GUARD.is_match(&output)) {
            return Failure::unsupported(
                "the agent's own guard against loops stopped it. If it limits its turns, set `max_calls`",
            );
        }
        self.process.went_quiet()
    }
}

/// With no calls, the answer is one word.
fn answer(held: Held, uses: &[ToolUse]) -> Request {
    let _ = held.replier.send(Reply::to(&held.request, uses));
    held.request
}

impl Link for Agent {
    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure> {
        Ok(self
            .call_together(std::slice::from_ref(call), turn)?
            .remove(0))
    }

    fn call_together(&mut self, calls: &[Call], _: i64) -> Result<Vec<Response>, Failure> {
        let mut uses = Vec::new();
        for (call, number) in calls.iter().zip(self.sent.len() + 1..) {
            let listed = self.tools.iter().find(|tool| tool.name == call.tool);
            uses.push(ToolUse {
                id: format!("call{number:05}"),
                call,
                takes_text: listed.is_some_and(ToolInfo::takes_bare_text),
            });
        }
        if let Some((held, _)) = &self.held {
            reply::check(&held.request, &uses)?;
        }
        let (held, _) = self
            .held
            .take()
            .ok_or(Failure::unsupported("the agent has stopped"))?;
        for call in calls {
            self.trace.add(">", call.to_string().as_bytes());
        }
        self.sent.extend_from_slice(calls);
        let answered = answer(held, &uses);
        let results = self.results(&answered, &uses)?;
        for result in &results {
            self.trace.add("<", result.text.as_bytes());
        }
        Ok(results)
    }

    fn is_spent(&mut self) -> bool {
        let Some((held, since)) = &self.held else {
            return true;
        };
        self.sent.len() >= self.max_calls
            || held.request.bytes > self.bytes_of_the_first_request + MOST_BYTES_OF_HISTORY
            || since.elapsed() > LONGEST_HOLD
            || self.process.wait(Duration::ZERO).is_some()
    }

    fn tools(&self) -> Option<&[ToolInfo]> {
        Some(&self.tools)
    }
}

impl Drop for Agent {
    /// It has no stdin whose end would tell it to stop.
    fn drop(&mut self) {
        self.process.stop();
    }
}
