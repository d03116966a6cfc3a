//! Real source text: the Rust files of this workspace's locked dependencies, which cargo has already fetched.

use std::path::Path;
use std::process::Command;
use std::sync::{Arc, LazyLock};

use hashlab::bench::Targets;
use serde_json::Value;

/// Larger files are mostly generated tables.
const LARGEST_FILE: usize = 100_000;

static SOURCE: LazyLock<String> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "metadata",
        "--locked",
        "--format-version=1",
        "--filter-platform=host-tuple",
    ]);
    let output = cargo
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .expect("cargo runs");
    let metadata: Value =
        serde_json::from_slice(&output.stdout).expect("cargo prints its metadata");
    let packages = metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|package| package["source"].is_string());
    let folders =
        packages.filter_map(|package| Path::new(package["manifest_path"].as_str()?).parent());
    let files = folders.flat_map(walkdir::WalkDir::new).flatten();
    let files = files.filter(|file| {
        file.path()
            .extension()
            .is_some_and(|extension| extension == "rs")
    });
    let mut texts: Vec<_> = files
        .filter_map(|file| std::fs::read_to_string(file.path()).ok())
        .collect();
    let has_other_breaks = |text: &str| {
        text.contains([
            '\r', '\0', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}', '\u{feff}',
        ])
    };
    texts.retain(|text| {
        text.len() <= LARGEST_FILE && text.ends_with('\n') && !has_other_breaks(text)
    });
    texts.retain(|text| text.lines().all(|line| line.len() < 2000));
    // Shuffled, so that a short text is a fair sample of a long one.
    texts.sort_by_cached_key(|text| xxhash_rust::xxh3::xxh3_64(text.as_bytes()));
    texts.dedup();
    texts.concat()
});

/// How the text is saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variant {
    /// As it was published.
    Lf,
    /// With CRLF.
    Crlf,
    /// With accents and Japanese in every fourth line.
    NonAscii,
}

/// A file to work on.
pub struct Text {
    /// Its bytes.
    pub bytes: Arc<Vec<u8>>,
    /// How many lines it has.
    pub lines: usize,
    /// By line index.
    targets: Targets,
    ending: &'static str,
}

impl Text {
    /// The first `lines` lines of the source.
    pub fn new(lines: usize, variant: Variant) -> Self {
        let ending = if variant == Variant::Crlf {
            "\r\n"
        } else {
            "\n"
        };
        let targets = Targets::new(lines);
        let mut text = String::new();
        for (index, line) in SOURCE.lines().take(lines).enumerate() {
            text += targets.text(index).as_deref().unwrap_or(line);
            if variant == Variant::NonAscii && index % 4 == 0 {
                text += " // größe 日本語";
            }
            text += ending;
        }
        assert_eq!(
            text.lines().count(),
            lines,
            "the dependencies have too few lines"
        );
        Self {
            bytes: Arc::new(text.into()),
            lines,
            targets,
            ending,
        }
    }

    /// The file as text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes).expect("it was made from text")
    }

    /// One target from the middle, or several from the top down.
    pub(crate) fn targets(&self, count: usize) -> &[usize] {
        self.targets.middle(count)
    }

    /// The file with `new` in place of each of these lines.
    pub(crate) fn with(&self, indexes: &[usize], new: &str) -> String {
        let mut text = String::new();
        for (index, line) in self.as_str().lines().enumerate() {
            let is_replaced = indexes.binary_search(&index).is_ok();
            text += if is_replaced { new } else { line };
            text += self.ending;
        }
        text
    }

    /// A line more at each end, so that no common start or end spares a diff any of the text.
    pub(crate) fn drifted(&self, text: &str) -> String {
        ["// above", self.ending, text, "// below", self.ending].concat()
    }
}
