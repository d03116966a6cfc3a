//! The program under study, in a scratch folder with sample files whose text is known.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, bail, ensure};
use hashlab_corpus::{Case, Client};
use hashlab_runner::{Ending, Run, Script, play};
use hashlab_subject::call::{Call, Failure, Response, ToolInfo};
use hashlab_subject::connection::{Connection, External, Setup};
use hashlab_subject::drive::Driver;
use hashlab_subject::manifest::{Manifest, PathStyle, template};
use serde_json::{Value, json};

use super::tools::Job;

/// The most calls that a draft may take, its probes apart.
pub(super) const MOST_CALLS: usize = 2000;

/// The error of a study that has used up its calls.
#[derive(Debug, thiserror::Error)]
#[error("It stopped at its limit of {MOST_CALLS} calls.")]
pub(super) struct OutOfCalls;

/// A wrong guess may well crash a program or hang it, but each costs a start or a wait.
const MOST_CRASHES: usize = 60;
const MOST_TIME_OUTS: usize = 3;

/// Lines that are all different, hold no digit and no punctuation, and give a tool nothing to repair.
pub(super) fn sample_lines(count: usize) -> Vec<String> {
    const COLOURS: [&str; 11] = [
        "amber", "beige", "coral", "denim", "ebony", "green", "hazel", "ivory", "khaki", "lilac",
        "mauve",
    ];
    const BIRDS: [&str; 12] = [
        "crane", "dove", "eagle", "finch", "goose", "heron", "ibis", "jay", "kite", "lark", "owl",
        "robin",
    ];
    // The lengths have no common factor, so no pair comes twice in 132 lines.
    let pairs = COLOURS.iter().cycle().zip(BIRDS.iter().cycle());
    pairs
        .take(count)
        .map(|(colour, bird)| format!("{colour} {bird} flies"))
        .collect()
}

pub(super) struct Lab {
    connection: External,
    paths: PathStyle,
    files_made: usize,
    crashes: usize,
    time_outs: usize,
    pub(super) calls: usize,
    pub(super) has_met_structured_replies: bool,
    /// Each tool that was called, with what it was taken for.
    pub(super) called: BTreeSet<(Job, String)>,
}

impl Lab {
    /// Starts the program of a manifest that has no calls yet.
    pub(super) fn start(host: &Manifest) -> Result<Self, Failure> {
        let manifest = Manifest {
            // All that can be reported as not installed is the host of a plugin.
            name: "its host".into(),
            paths: PathStyle::Relative,
            ..host.clone()
        };
        let mut lab = Self {
            connection: External::new(manifest, None).map_err(Failure::Harness)?,
            paths: PathStyle::Relative,
            files_made: 0,
            crashes: 0,
            time_outs: 0,
            calls: 0,
            has_met_structured_replies: false,
            called: BTreeSet::new(),
        };
        lab.connection.begin(&Setup::default())?;
        Ok(lab)
    }

    pub(super) fn paths(&self) -> PathStyle {
        self.paths
    }

    pub(super) fn spell_paths(&mut self, style: PathStyle) {
        self.paths = style;
        self.connection.spell_paths(style);
    }

    pub(super) fn take_structured_replies(&mut self, is_structured: bool) {
        self.connection.take_structured_replies(is_structured);
    }

    pub(super) fn why_no_tools(&self) -> Option<String> {
        self.connection.why_no_tools()
    }

    fn spend(&mut self, calls: usize) -> Result<()> {
        self.calls += calls;
        ensure!(self.calls <= MOST_CALLS, OutOfCalls);
        Ok(())
    }

    /// Plays a case of one edit on the runner. Its files stay until the next.
    pub(super) fn play(&mut self, tool: &str, driver: &Driver, case: &Case) -> Result<Run> {
        // A read and an edit.
        self.spend(2)?;
        self.called.insert((Job::Edit, tool.to_owned()));
        let run = play(driver, &mut self.connection, case, &mut Script::new(case))?;
        self.count(run.ending, tool, run.why_cut_short().unwrap_or_default())?;
        Ok(run)
    }

    fn count(&mut self, ending: Ending, tool: &str, reason: &str) -> Result<()> {
        self.crashes += usize::from(ending == Ending::Crashed);
        self.time_outs += usize::from(ending == Ending::TimedOut);
        if self.crashes > MOST_CRASHES || self.time_outs > MOST_TIME_OUTS {
            bail!("it keeps breaking down, last on `{tool}`: {reason}");
        }
        Ok(())
    }

    pub(super) fn own_name(&self) -> Option<String> {
        self.connection.own_name()
    }

    pub(super) fn tools(&self) -> Vec<ToolInfo> {
        self.connection.tools().unwrap_or_default()
    }

    /// A name that no file has had, so that nothing which the program remembers can apply to it.
    pub(super) fn new_name(&mut self) -> String {
        self.files_made += 1;
        format!("sample-{}.txt", self.files_made)
    }

    pub(super) fn new_file(&mut self, lines: &[String]) -> Result<String> {
        let name = self.new_name();
        self.put(&name, lines)?;
        Ok(name)
    }

    pub(super) fn put(&mut self, name: &str, lines: &[String]) -> Result<()> {
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        self.connection
            .put(name, Some(&text.into_bytes().into()))
            .map_err(as_error)
    }

    /// A file's lines. How they end is left out, since a fault there is for the corpus to find.
    pub(super) fn lines_of(&self, name: &str) -> Result<Vec<String>> {
        let bytes = self
            .connection
            .get(name)
            .map_err(as_error)?
            .unwrap_or_default();
        Ok(String::from_utf8_lossy(&bytes)
            .lines()
            .map(String::from)
            .collect())
    }

    /// Every file in the working folder.
    pub(super) fn files(&self) -> Vec<String> {
        self.connection
            .folder()
            .map(|folder| folder.paths())
            .unwrap_or_default()
    }

    pub(super) fn spell(&self, name: &str) -> String {
        self.connection.spell(name)
    }

    /// Calls a tool whose template needs nothing but the path.
    pub(super) fn call_on_file(
        &mut self,
        job: Job,
        tool: &str,
        arguments: &Value,
        name: &str,
    ) -> Result<Response> {
        let path = self.spell(name);
        let filled = template::fill(arguments, &|_| Some(json!(path)));
        self.call(job, tool, filled.unwrap_or_default())
    }

    /// Calls a tool. A breakdown counts as a refusal, until there have been too many.
    pub(super) fn call(&mut self, job: Job, tool: &str, arguments: Value) -> Result<Response> {
        self.spend(1)?;
        self.called.insert((job, tool.to_owned()));
        let call = Call {
            tool: tool.to_owned(),
            arguments,
            ..Call::default()
        };
        let (ending, reason) = match self.connection.call(Client::First, &call, 0) {
            Ok(response) => {
                self.has_met_structured_replies |= response
                    .structured
                    .as_ref()
                    .is_some_and(|structured| *structured != response.text);
                return Ok(response);
            }
            Err(Failure::Crashed(reason)) => (Ending::Crashed, reason),
            Err(Failure::TimedOut(reason)) => (Ending::TimedOut, reason),
            Err(other) => return Err(as_error(other)),
        };
        self.count(ending, tool, &reason)?;
        Ok(Response::refused(reason))
    }
}

pub(super) fn as_error(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::Harness(error) => error,
        Failure::Unsupported(reason)
        | Failure::Exception(reason)
        | Failure::Crashed(reason)
        | Failure::TimedOut(reason) => {
            anyhow!(reason)
        }
        Failure::Impossible => anyhow!("it cannot be sent that"),
        Failure::NoRow(line) => anyhow!("it shows no row for line {line}"),
    }
}
