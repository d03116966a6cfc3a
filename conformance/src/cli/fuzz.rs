use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use hashlab_corpus::Cause;

use super::options::SubjectOptions;
use super::{Exit, print};
use crate::fuzz::{Plan, fuzz, own_files};
use crate::report;

const USUAL_SESSIONS: u32 = 2000;

/// Hunt for bugs in one subject with generated sessions, and shrink each cause to a small case
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab fuzz hex
  hashlab fuzz --sessions 200 -- python3 server.py
  hashlab fuzz my-tool.yaml --files src --ignore lost-update/write")]
pub(super) struct Arguments {
    /// A built-in profile, a shipped manifest, or the path of either
    #[arg(value_name = "SUBJECT")]
    subject: Option<String>,
    /// The seed of the sessions
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// How many sessions to play, each of 5 to 50 steps [default: 2000, or as many as --time allows]
    #[arg(long, value_name = "N")]
    sessions: Option<NonZeroU32>,
    /// Begin no session after this long. Shrinking what was found comes on top
    #[arg(long, value_name = "SECONDS")]
    time: Option<NonZeroU32>,
    /// Where to write the shrunk cases. Those that are there already are played first
    #[arg(long, default_value = "hashlab-fuzz", value_name = "DIR")]
    out: PathBuf,
    /// Play half of the sessions on copies of this file, or of those in this folder
    #[arg(long, value_name = "PATH")]
    files: Vec<PathBuf>,
    /// A known cause, as a report names it. With fewer conditions it covers more, and a harm alone covers all of its kind
    #[arg(long, value_name = "CAUSE", value_delimiter = ',')]
    ignore: Vec<Cause>,
    #[command(flatten)]
    options: SubjectOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let subjects = self.options.subjects(self.subject.as_slice(), &[])?;
        let [subject] = &subjects[..] else {
            bail!("fuzz takes one subject, and was given {}", subjects.len())
        };
        let by_default = if self.time.is_some() {
            u32::MAX
        } else {
            USUAL_SESSIONS
        };
        let found = fuzz(&Plan {
            subject,
            seed: self.seed,
            sessions: self.sessions.map_or(by_default, NonZeroU32::get).into(),
            time: self
                .time
                .map(|seconds| Duration::from_secs(seconds.get().into())),
            own_files: &own_files::load(&self.files)?,
            ignored: &self.ignore,
            out: &self.out,
        })?;
        print(&report::fuzz::render(&found))?;
        Ok(Exit::finding_if(found.has_damage()))
    }
}
