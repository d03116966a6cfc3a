use std::path::PathBuf;

use anyhow::Result;
use hashlab_text::{cut, safe};

use super::options::ProfileOptions;
use super::{Exit, print};
use crate::replay::replay;

const MOST_LISTED: usize = 10;
const LONGEST_LINE: usize = 400;

/// Hold a profile against recordings of a real implementation
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  hashlab replay --profile hex\n  hashlab replay mine.jsonl --profile my-profile.yaml"
)]
pub(super) struct Arguments {
    /// Files with one recording a line [default: the embedded ones of the profile's dialect]
    #[arg(value_name = "RECORDINGS")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    profile: ProfileOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let engine = self.profile.engine()?;
        let replayed = replay(&engine, &self.files)?;
        for disagreement in replayed.disagreements.iter().take(MOST_LISTED) {
            print(&format!("{}\n", safe(&cut(disagreement, LONGEST_LINE))))?;
        }
        let name = safe(&engine.profile().name);
        let total = replayed.recordings;
        let agreeing = total - replayed.disagreements.len();
        print(&format!("{name}: {agreeing} of {total} recordings agree\n"))?;
        Ok(Exit::finding_if(agreeing < total))
    }
}
