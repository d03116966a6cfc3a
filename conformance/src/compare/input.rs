//! The texts that trials run on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hashlab_corpus::generate::Sample;
use xxhash_rust::xxh3::{Xxh3, xxh3_64_with_seed};

/// Larger than any source file that people write by hand.
const MAX_BYTES: usize = 5_000_000;
const MIN_LINES: usize = 20;
const MAX_LINE_BYTES: usize = 2000;
const MAX_FILES: usize = 1000;
/// With one file there is nothing to cluster by, so its trials are dealt into this many independent groups.
const GROUPS_OF_ONE_FILE: u64 = 30;
const TOO_LARGE: &str = "over 5 MB";
const UNREADABLE: &str = "unreadable";

pub(crate) struct Input {
    pub(crate) samples: Vec<Sample>,
    pub(crate) is_embedded: bool,
    pub(super) skipped: Skipped,
}

/// The files that were left out, by reason.
#[derive(Debug, Clone, Default)]
pub(super) struct Skipped {
    pub(super) counts: BTreeMap<String, usize>,
    pub(super) names: BTreeMap<String, BTreeSet<String>>,
}

impl Skipped {
    /// A file that only lost the draw has no name here.
    pub(super) fn add(&mut self, reason: &str, name: Option<&str>) {
        *self.counts.entry(reason.into()).or_default() += 1;
        if let Some(name) = name {
            self.names
                .entry(reason.into())
                .or_default()
                .insert(name.into());
        }
    }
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

/// It leaves out where the user keeps the folder, since results are shared.
fn name_under(given: &Path, file: &Path) -> String {
    let folder = if given == file {
        file.parent().unwrap_or(file)
    } else {
        given
    };
    file.strip_prefix(folder)
        .unwrap_or(file)
        .to_string_lossy()
        .into()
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
                skipped: Skipped::default(),
            });
        }
        // Keyed by a hash of the text: a fair draw, whatever the files are called, and each text once.
        let mut drawn = BTreeMap::new();
        let mut skipped = Skipped::default();
        for path in paths {
            path.metadata()
                .with_context(|| format!("cannot read {}", path.display()))?;
            for file in crate::user_files::visible_files(path) {
                let name = file.as_ref().ok().map(|file| name_under(path, file));
                let loaded = file.map_or(Err(UNREADABLE), |file| {
                    read_sample(&file).inspect(|_| hashlab_yaml::note_input(&file))
                });
                let sample = match loaded {
                    Ok(sample) => sample,
                    Err(reason) => {
                        skipped.add(reason, name.as_deref());
                        continue;
                    }
                };
                let key = xxh3_64_with_seed(sample.text().as_bytes(), seed);
                if drawn.insert(key, sample).is_some() {
                    skipped.add("copies of another", name.as_deref());
                } else if drawn.len() > MAX_FILES {
                    drawn.pop_last();
                    skipped.add("not among the 1,000 drawn", None);
                }
            }
        }
        let reasons: String = skipped
            .counts
            .iter()
            .map(|(reason, count)| format!("; {count} {reason}"))
            .collect();
        ensure!(
            !drawn.is_empty(),
            "there is no usable file: it takes UTF-8 text of 20 lines to 5 MB, not hidden or ignored{reasons}"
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
