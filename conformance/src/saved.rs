//! The JSON that `check`, `compare` and `bench` print, and that is read back to report it or to gate on it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Results;
use crate::bench::Timings;
use crate::compare::{Comparison, join};
use crate::user_files::{check_version, load};

/// What a command printed as JSON.
pub(crate) enum Saved {
    Results(Results),
    Comparison(Box<Comparison>),
    Timings(Timings),
    /// Files of the first two kinds together.
    Scoreboard(Results, Box<Comparison>),
}

/// Enough of a file to tell what it is. The rest is skipped, and takes no memory.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    version: Value,
    records: Option<IgnoredAny>,
    figures: Option<IgnoredAny>,
    timings: Option<IgnoredAny>,
}

impl Saved {
    /// One file of any kind, or any number of checks and comparisons as one.
    pub(crate) fn load_joined(paths: &[PathBuf]) -> Result<Self> {
        let mut checks = Vec::new();
        let mut comparisons = Vec::new();
        for path in paths {
            match load(path, Self::parse)? {
                Self::Results(results) => checks.push(results),
                Self::Comparison(comparison) => comparisons.push(*comparison),
                timings if paths.len() == 1 => return Ok(timings),
                _ => bail!("timings cannot be joined, because ratios need one run"),
            }
        }
        match (checks.is_empty(), comparisons.is_empty()) {
            (_, true) => Ok(Self::Results(Results::merge(checks)?)),
            (true, false) => Ok(Self::Comparison(Box::new(join(comparisons)?))),
            (false, false) => Ok(Self::Scoreboard(
                Results::merge(checks)?,
                Box::new(join(comparisons)?),
            )),
        }
    }

    fn parse(text: &str) -> Result<Self> {
        let header: Header = match serde_json::from_str(text) {
            // It is JSON of another shape.
            Err(error) if error.is_data() => Header::default(),
            header => header.context("it is not JSON. `report` reads what `check`, `compare` or `bench` saved with --format json")?,
        };
        let expect_version =
            |known| check_version(header.version.as_u64(), known).map_err(anyhow::Error::msg);
        if header.records.is_some() {
            expect_version(Results::VERSION)?;
            Ok(Self::Results(serde_json::from_str(text)?))
        } else if header.figures.is_some() {
            expect_version(Comparison::VERSION)?;
            Ok(Self::Comparison(serde_json::from_str(text)?))
        } else if header.timings.is_some() {
            expect_version(Timings::VERSION)?;
            Ok(Self::Timings(serde_json::from_str(text)?))
        } else {
            bail!("it is not what `check`, `compare` or `bench` prints with --format json")
        }
    }
}

/// Reads the baseline of `bench`.
pub(crate) fn load_timings(path: &Path) -> Result<Timings> {
    load(path, |text| match Saved::parse(text)? {
        Saved::Timings(timings) => Ok(timings),
        _ => bail!("it is not a baseline of `bench`"),
    })
}

pub(crate) fn to_json(records: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string_pretty(records)? + "\n")
}
