//! The program under study, in a scratch folder with sample files whose text is known.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, bail};
use hashlab_corpus::Client;
use serde_json::{Value, json};

use super::tools::Job;
use crate::call::{Call, Failure, Response, ToolInfo};
use crate::connection::{Connection, External, Setup};
use crate::manifest::{Manifest, PathStyle, template};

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
    pub(super) paths: PathStyle,
    files_made: usize,
    crashes: usize,
    time_outs: usize,
    /// Each tool that was called, with what it was taken for.
    pub(super) called: BTreeSet<(Job, String)>,
}

impl Lab {
    /// Starts the program of a manifest that has no calls yet.
    pub(super) fn start(host: &Manifest) -> Result<Self> {
        let manifest = Manifest {
            // All that can be reported as not installed is the host of a plugin.
            name: "its host".into(),
            paths: PathStyle::Absolute,
            ..host.clone()
        };
        let mut lab = Self {
            connection: External::new(manifest, None)?,
            paths: PathStyle::Relative,
            files_made: 0,
            crashes: 0,
            time_outs: 0,
            called: BTreeSet::new(),
        };
        lab.start_afresh()?;
        Ok(lab)
    }

    /// Empties the folder, and has the program forget all.
    pub(super) fn start_afresh(&mut self) -> Result<()> {
        // At the root, whatever the program leaves in its working folder is in sight.
        let setup = Setup {
            at_root: true,
            ..Setup::default()
        };
        self.connection.begin(&setup).map_err(as_error)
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
        match self.paths {
            PathStyle::Relative => name.to_owned(),
            PathStyle::Absolute => self.connection.spell(name),
        }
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
        self.called.insert((job, tool.to_owned()));
        let call = Call {
            tool: tool.to_owned(),
            arguments,
            ..Call::default()
        };
        let reason = match self.connection.call(Client::First, &call, 0) {
            Ok(response) => return Ok(response),
            Err(Failure::Crashed(reason)) => {
                self.crashes += 1;
                reason
            }
            Err(Failure::TimedOut(reason)) => {
                self.time_outs += 1;
                reason
            }
            Err(other) => return Err(as_error(other)),
        };
        if self.crashes > MOST_CRASHES || self.time_outs > MOST_TIME_OUTS {
            bail!(
                "it keeps breaking down, last on `{tool}` {}: {reason}",
                call.arguments
            );
        }
        Ok(Response::refused(reason))
    }
}

fn as_error(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::Harness(error) => error,
        Failure::Unsupported(reason) | Failure::Crashed(reason) | Failure::TimedOut(reason) => {
            anyhow!(reason)
        }
        Failure::Impossible => anyhow!("it cannot be sent that"),
        Failure::NoRow(line) => anyhow!("it shows no row for line {line}"),
    }
}
