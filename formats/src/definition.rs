//! A format as it is written in YAML.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::function::Function;
use crate::lines::Splitting;
use crate::normalise::Normalise;
use crate::whitespace::Whitespace;

/// How lines are tagged and anchors parsed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Definition {
    /// Where the format comes from.
    #[serde(default)]
    pub about: String,
    /// How a read cuts the file into lines.
    #[serde(default)]
    pub lines: Splitting,
    /// The line's hash, if rows have one.
    #[serde(default)]
    pub hash: Option<Recipe>,
    /// Further parts of the hash, each shown after a colon.
    #[serde(default)]
    pub(crate) extra_hashes: Vec<Recipe>,
    /// Other hashes that an anchor may carry in place of the one shown.
    #[serde(default)]
    pub(crate) also_accept: Vec<Recipe>,
    /// A hash of the whole file.
    #[serde(default)]
    pub file_hash: Option<Recipe>,
    /// The anchor, from `{number}`, `{hash}` or both. Empty if rows have none.
    pub anchor: String,
    /// Where the anchor has no number: what tells apart lines that have the same hash, as identical lines do.
    #[serde(default)]
    pub identical_lines: IdenticalLines,
    /// The row, from `{anchor}` and `{text}`.
    pub row: String,
    /// A line above the rows, from `{path}` and `{file_hash}`.
    #[serde(default)]
    pub header: Option<String>,
    /// Rows are padded on the left so that their numbers line up.
    #[serde(default)]
    pub pad: bool,
    /// A line of more characters than this is shown cut short, with three dots. The check `shown-text` cuts none.
    #[serde(default)]
    pub clip: Option<usize>,
    /// Regular expressions that read an anchor, tried in order, with the groups `number`, `hash` and `text`.
    /// `%hash`, `%width` and `%space` stand for a hash, its length and whitespace. By default only `anchor` is read.
    #[serde(default)]
    pub grammar: Vec<String>,
}

/// How one hash is made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Recipe {
    /// What is done to each line first, in order.
    #[serde(default)]
    pub normalise: Vec<Normalise>,
    /// What normalising takes for whitespace.
    #[serde(default)]
    pub whitespace: Whitespace,
    /// What the function is fed.
    #[serde(default)]
    pub units: Units,
    /// The hash function.
    pub function: Function,
    /// How the line number enters the hash of a line with no letter or digit.
    #[serde(default)]
    pub(crate) salt: Salt,
    /// Which other lines enter the hash.
    #[serde(default)]
    pub context: Context,
    /// The neighbours on each side, or the lines in a chunk or between checkpoints.
    #[serde(default = "one")]
    pub span: usize,
    /// The text between neighbours, or the text that starts the fold of a chunk or checkpoint.
    #[serde(default = "nul")]
    pub joiner: String,
    /// How the function's result is cut down.
    #[serde(default)]
    pub reduce: Reduction,
    /// The byte of an MD5 or SHA-256 digest at which its result starts.
    #[serde(default)]
    pub(crate) digest_byte: usize,
    /// The digits, one character each.
    #[serde(default)]
    pub alphabet: String,
    /// The digits as words with spaces between them, in place of `alphabet`.
    #[serde(default)]
    pub words: String,
    /// How many digits are shown.
    pub width: usize,
    /// Which digit comes first.
    #[serde(default)]
    pub order: DigitOrder,
}

fn one() -> usize {
    1
}

fn nul() -> String {
    "\0".into()
}

/// How an anchor with no number names one of several lines that have its hash.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum IdenticalLines {
    /// It names none of them, and an edit with it is refused.
    #[default]
    Refuse,
    /// It names the first.
    First,
    /// From the top of the file, the second has `.2` after its hash, the third `.3`, and so on.
    Count,
}

/// What a hash function is fed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Units {
    /// UTF-8 bytes.
    #[default]
    Utf8,
    /// UTF-16 code units: whole units for FNV-1a, little-endian bytes for the rest.
    Utf16,
}

/// How a salt is mixed in. The salt is the line number on a line with no letter or digit, and 0 on any other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Salt {
    /// There is no salt.
    #[default]
    None,
    /// As the function's numeric seed.
    Seed,
    /// In decimal, with a colon, before the text.
    Prefix,
}

/// Which other lines enter a line's hash.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Context {
    /// None.
    #[default]
    None,
    /// `span` lines on each side, empty beyond the file's edges.
    Neighbours,
    /// The aligned chunk of `span` lines that holds it.
    Chunk,
    /// The lines from the start of that chunk down to it.
    Checkpoint,
    /// The whole file.
    File,
}

/// How a function's result becomes `width` digits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reduction {
    /// The remainder by the number of possible hashes: the low bits, if that is a power of two.
    #[default]
    Modulo,
    /// The remainder of the low `width` bytes alone.
    LowBytes,
    /// The high bits.
    HighBits,
    /// Digit `i` is the remainder of the result shifted right by `i` bytes.
    ShiftedModulo,
}

/// The order of a hash's digits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DigitOrder {
    /// The most significant first.
    #[default]
    HighFirst,
    /// The least significant first.
    LowFirst,
}
