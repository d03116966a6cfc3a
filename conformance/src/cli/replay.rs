use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use hashlab_corpus::recording;
use rayon::prelude::*;

use super::options::ProfileOptions;
use super::{Exit, print};
use crate::replay::disagreement;
use crate::text::{cut, safe};
use crate::user_files::load;

const MOST_LISTED: usize = 10;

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
        let parse = |name: &str, text: &str| {
            recording::parse(text).map_err(|(line, error)| anyhow!("{name}:{line}: {error}"))
        };
        let embedded =
            recording::named(&engine.profile().dialect).filter(|_| self.files.is_empty());
        let mut recordings = parse("embedded", embedded.unwrap_or_default())?;
        for path in &self.files {
            recordings.extend(parse(
                &path.to_string_lossy(),
                &load(path, |text| Ok(text.to_owned()))?,
            )?);
        }
        ensure!(!recordings.is_empty(), "there are no recordings");
        let failures: Vec<_> = recordings
            .par_iter()
            .filter_map(|each| Some(format!("{}: {}", each.id, disagreement(&engine, each)?)))
            .collect();
        let listed: String = failures
            .iter()
            .take(MOST_LISTED)
            .map(|failure| safe(&cut(failure, 400)) + "\n")
            .collect();
        let (name, total) = (safe(&engine.profile().name), recordings.len());
        print(&format!(
            "{listed}{name}: {} of {total} recordings agree\n",
            total - failures.len()
        ))?;
        Ok(Exit::unless(!failures.is_empty()))
    }
}
