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
const TOO_LARGE: &str = "over 100 kB";
const UNREADABLE: &str = "unreadable";

pub(crate) struct Input {
    pub(crate) samples: Vec<Sample>,
    pub(crate) is_embedded: bool,
    /// How many files were left out, by reason.
    pub(crate) skipped: BTreeMap<String, usize>,
}

/// A file as a sample, or why it cannot be one. Endings and a byte order mark are `check`'s business, so they go.
pub(super) fn sample(bytes: &[u8]) -> Result<Sample, &'static str> {
    let text = match str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => text,
        _ => return Err("not UTF-8 text"),
    };
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    if text.len() > MAX_BYTES {
        return Err(TOO_LARGE);
    }
    if text.contains(hashlab_corpus::OTHER_BREAKS) {
        return Err("with lone CRs or other line breaks");
    }
    let sample = Sample::new(&text);
    if sample.len() < MIN_LINES {
        return Err("under 20 lines");
    }
    if text.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        return Err("with a line over 2,000 bytes");
    }
    Ok(sample)
}

fn read_sample(path: &Path) -> Result<Sample, &'static str> {
    // CRLF can double a text's size, so only a file over twice the limit is sure to be too large.
    if path
        .metadata()
        .is_ok_and(|file| file.len() > 2 * MAX_BYTES as u64)
    {
        return Err(TOO_LARGE);
    }
    let bytes = std::fs::read(path).map_err(|_| UNREADABLE)?;
    Ok(sample(&bytes)?.named(&path.to_string_lossy()))
}

impl Input {
    /// The files under `paths` that are not hidden or ignored. With no path, the embedded sample.
    pub(crate) fn load(paths: &[PathBuf], seed: u64) -> Result<Self> {
        if paths.is_empty() {
            let samples = hashlab_corpus::fixtures()
                .map(|(name, text)| Sample::new(text).named(&name.replace('-', ".")))
                .collect();
            return Ok(Self {
                samples,
                is_embedded: true,
                skipped: BTreeMap::new(),
            });
        }
        // Keyed by a hash of the text: a fair draw, whatever the files are called, and each text once.
        let mut drawn = BTreeMap::new();
        let mut skipped = BTreeMap::<String, usize>::new();
        let mut skip = |reason: &str| *skipped.entry(reason.into()).or_default() += 1;
        for path in paths {
            path.metadata()
                .with_context(|| format!("cannot read {}", path.display()))?;
            for file in crate::user_files::visible_files(path) {
                let loaded = file.map_or(Err(UNREADABLE), |file| {
                    read_sample(&file).inspect(|_| hashlab_yaml::note_input(&file))
                });
                let sample = match loaded {
                    Ok(sample) => sample,
                    Err(reason) => {
                        skip(reason);
                        continue;
                    }
                };
                let key = xxh3_64_with_seed(sample.text().as_bytes(), seed);
                if drawn.insert(key, sample).is_some() {
                    skip("copies of another");
                } else if drawn.len() > MAX_FILES {
                    drawn.pop_last();
                    skip("not among the 1,000 drawn");
                }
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
        let file = rng.usize(..self.samples.len());
        let group = rng.u64(..GROUPS_OF_ONE_FILE) as usize;
        let cluster = if self.samples.len() > 1 { file } else { group };
        (&self.samples[file], cluster)
    }

    pub(super) fn digest(&self) -> String {
        let mut hasher = Xxh3::new();
        for sample in &self.samples {
            hasher.update(sample.text().as_bytes());
            hasher.update(b"\0");
            hasher.update(sample.name().unwrap_or_default().as_bytes());
        }
        format!("{:016x}", hasher.digest())
    }
}
