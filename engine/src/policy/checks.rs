//! The checks that a policy can list.

use schemars::JsonSchema;
use serde::de::value::{SeqAccessDeserializer, StrDeserializer};
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// One thing that is verified before a write.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Check {
    /// The call has no more edits than `limits.edits`.
    EditCount,
    /// The file exists.
    FileExists,
    /// The file exists, unless every edit is an insert.
    ReplaceNeedsFile,
    /// The file has text.
    FileNotEmpty,
    /// The file hash, if one was sent, is the file's, or was until this session's own edits.
    FileHash,
    /// The operation is known and has the anchors that it needs.
    Operation,
    /// The edit has no key that it does not use.
    NoUnusedKeys,
    /// No anchor holds a line break.
    OneLineAnchors,
    /// A replace says what to write.
    ReplaceContent,
    /// An insert says what to write.
    InsertContent,
    /// The anchors can be parsed.
    AnchorSyntax,
    /// An insert with no first anchor has no second one.
    StrayEnd,
    /// The anchors' numbers are lines of the file.
    InFile,
    /// Each anchor fits its line, or a recovery layer places it. The inside of a range is not looked at.
    Anchors,
    /// Each anchor is in the last read, as renumbered by later edits. The file is not looked at.
    ReadCache,
    /// The whole range is, byte for byte, what was shown, and its place now is certain. Quoted text is sought in what
    /// was shown.
    ShownText,
    /// The text that the edit quotes is in the file once.
    SearchText,
    /// Both ends of a range have moved equally.
    EqualShift,
    /// A range does not end before it starts.
    RangeOrder,
    /// No new line looks like a row of a read or a diff.
    NoRowsInPayload,
    /// Warns of new lines that start with a hash and a separator.
    BarePrefixes,
    /// No two ranges overlap. Single lines and inserts are not compared.
    RangeConflict,
    /// No two replacements share a line, and no insert is inside one.
    Overlap,
    /// Two deletions do not meet at the end of a file that has no final newline.
    FinalDeletions,
    /// A file of more than `limits.emptied_lines` is not emptied.
    NotEmptied,
}

/// An item in a policy's list of checks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum CheckStep {
    /// One check, on every edit.
    One(Check),
    /// Several checks, all on one edit before the next.
    EditByEdit(Vec<Check>),
}

impl CheckStep {
    /// The checks of this step.
    pub fn checks(&self) -> &[Check] {
        match self {
            Self::One(check) => std::slice::from_ref(check),
            Self::EditByEdit(checks) => checks,
        }
    }
}

// A derived untagged enum would lose the message that lists the valid names.
impl<'de> Deserialize<'de> for CheckStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NameOrList;

        impl<'de> Visitor<'de> for NameOrList {
            type Value = CheckStep;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("the name of a check, or a list of names")
            }

            fn visit_str<E: serde::de::Error>(self, name: &str) -> Result<CheckStep, E> {
                Check::deserialize(StrDeserializer::new(name)).map(CheckStep::One)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<CheckStep, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(names)).map(CheckStep::EditByEdit)
            }
        }

        deserializer.deserialize_any(NameOrList)
    }
}
