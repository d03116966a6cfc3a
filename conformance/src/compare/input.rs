//! The texts that trials run on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hashlab_corpus::generate::Sample;
use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

/// The most that every built-in profile reads, so that all can be given the same trials.
const MAX_BYTES: usize = 100_000;
const MIN_LINES: usize = 20;
const MAX_LINE_BYTES: usize = 2000;
const MAX_FILES: usize = 1000;
/// With one file there is nothing to cluster by, so its trials are dealt into this many independent groups.
const GROUPS_OF_ONE_FILE: u64 = 30;

pub(crate) struct Input {
    pub(crate) samples: Vec<Sample>,
    pub(crate) is_embedded: bool,
    /// How many files were left out, by reason.
    pub(crate) skipped: BTreeMap<String, usize>,
}

/// A file as a sample, or why it cannot be one. Endings and a byte order mark are `check`'s business, so they go.
pub(super) fn sample(bytes: &[u8]) -> Result<Sample, &'static str> {
    let text = str::from_utf8(bytes)
        .ok()
        .filter(|text| !text.contains('\0'))
        .ok_or("not UTF-8 text")?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    match Sample::new(&if text.ends_with('\n') {
        text
    } else {
        text + "\n"
    }) {
        sample if sample.text().len() > MAX_BYTES => Err("over 100 kB"),
        sample if sample.text().contains(crate::drive::OTHER_BREAKS) => {
            Err("with lone CRs or other line breaks")
        }
        sample if sample.len() < MIN_LINES => Err("under 20 lines"),
        sample if (0..sample.len()).any(|index| sample.line(index).len() > MAX_LINE_BYTES) => {
            Err("with a line over 2,000 bytes")
        }
        sample => Ok(sample),
    }
}

impl Input {
    /// The files under `paths` that are not hidden or ignored. With no path, the embedded sample.
    pub(crate) fn load(paths: &[PathBuf], seed: u64) -> Result<Self> {
        if paths.is_empty() {
            let samples = hashlab_corpus::fixtures()
                .map(|(_, text)| Sample::new(text))
                .collect();
            return Ok(Self {
                samples,
                is_embedded: true,
                skipped: BTreeMap::new(),
            });
        }
        // Keyed by a hash of the text: a fair draw, whatever the files are called, and each text once.
        let (mut drawn, mut skipped) = (BTreeMap::new(), BTreeMap::<String, usize>::new());
        for path in paths {
            path.metadata()
                .with_context(|| format!("cannot read {}", path.display()))?;
            for entry in ignore::WalkBuilder::new(path)
                .require_git(false)
                .git_global(false)
                .sort_by_file_path(Path::cmp)
                .build()
            {
                let loaded = match entry {
                    Ok(entry) if !entry.path().is_file() => continue,
                    Ok(entry)
                        if entry
                            .path()
                            .metadata()
                            .is_ok_and(|file| file.len() > 2 * MAX_BYTES as u64) =>
                    {
                        Err("over 100 kB")
                    }
                    Ok(entry) => std::fs::read(entry.path())
                        .map_err(|_| "unreadable")
                        .and_then(|bytes| sample(&bytes)),
                    Err(_) => Err("unreadable"),
                };
                let reason = match loaded.map(|sample| {
                    drawn.insert(xxh3_64_with_seed(sample.text().as_bytes(), seed), sample)
                }) {
                    Err(reason) => reason,
                    Ok(Some(_)) => "copies of another",
                    Ok(None) if drawn.len() > MAX_FILES && drawn.pop_last().is_some() => {
                        "not among the 1,000 drawn"
                    }
                    Ok(None) => continue,
                };
                *skipped.entry(reason.into()).or_default() += 1;
            }
        }
        let reasons: String = skipped
            .iter()
            .map(|(reason, count)| format!("; {count} {reason}"))
            .collect();
        ensure!(
            !drawn.is_empty(),
            "there is no usable file: it takes UTF-8 text of 20 lines to 100 kB, not hidden or ignored{reasons}"
        );
        Ok(Self {
            samples: drawn.into_values().collect(),
            is_embedded: false,
            skipped,
        })
    }

    /// A file at random, and the cluster that its trial counts in.
    pub(super) fn draw(&self, rng: &mut fastrand::Rng) -> (&Sample, usize) {
        let (file, group) = (
            rng.usize(..self.samples.len()),
            rng.u64(..GROUPS_OF_ONE_FILE),
        );
        (
            &self.samples[file],
            if self.samples.len() > 1 {
                file
            } else {
                group as usize
            },
        )
    }

    pub(super) fn digest(&self) -> String {
        let mut hasher = Xxh3::new();
        self.samples.iter().for_each(|sample| {
            [sample.text().as_bytes(), b"\0"]
                .iter()
                .for_each(|part| hasher.update(part))
        });
        format!("{:016x}", hasher.digest())
    }
}
