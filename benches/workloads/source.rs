//! Real source text: the Rust files of this workspace's locked dependencies, which cargo has already fetched.

use std::path::Path;
use std::process::Command;
use std::sync::{Arc, LazyLock};

use serde_json::Value;

/// Larger files are mostly generated tables.
const LARGEST_FILE: usize = 100_000;
const TARGETS: usize = 100;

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
    /// The indexes of a hundred evenly spread lines that are unique and not indented, so that every design can edit them.
    targets: Vec<usize>,
    ending: &'static str,
}

impl Text {
    /// The first `lines` lines of the source.
    pub fn new(lines: usize, variant: Variant) -> Self {
        let (spacing, ending) = (
            lines / TARGETS,
            if variant == Variant::Crlf {
                "\r\n"
            } else {
                "\n"
            },
        );
        let targets: Vec<_> = (0..TARGETS)
            .map(|target| target * spacing + spacing / 2)
            .collect();
        let mut text = String::new();
        for (index, line) in SOURCE.lines().take(lines).enumerate() {
            text += &if targets.binary_search(&index).is_ok() {
                format!("target_{index}();")
            } else {
                line.into()
            };
            text.extend([
                if variant == Variant::NonAscii && index % 4 == 0 {
                    " // größe 日本語"
                } else {
                    ""
                },
                ending,
            ]);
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
        &self.targets[(TARGETS - count) / 2..][..count]
    }

    /// The file with `new` in place of each of these lines.
    pub(crate) fn with(&self, indexes: &[usize], new: &str) -> String {
        let lines = self.as_str().lines().enumerate();
        lines
            .flat_map(|(index, line)| {
                [
                    if indexes.binary_search(&index).is_ok() {
                        new
                    } else {
                        line
                    },
                    self.ending,
                ]
            })
            .collect()
    }

    /// A line more at each end, so that no common start or end spares a diff any of the text.
    pub(crate) fn drifted(&self, text: &str) -> String {
        ["// above", self.ending, text, "// below", self.ending].concat()
    }
}
