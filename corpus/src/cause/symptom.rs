//! What goes wrong, with no regard to what it takes.

use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Harm, Verdict};

/// One way in which written bytes differ from harmless ones. A write may show several.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Damage {
    /// It wrote where only a refusal was safe.
    Unrefused,
    /// Another file has changed.
    OtherFile,
    /// Every line is whole, and the wrong ones are there or they are in the wrong order.
    Misplaced,
    /// The file is what it would have been had nobody changed it since the read.
    OldCopy,
    /// The white space of new lines differs.
    Spacing,
    /// Blank lines have come or gone.
    BlankLines,
    /// New lines have lost their start.
    LostPrefix,
    /// New lines that the file already had are missing.
    LostRepeat,
    /// New lines differ in some other way.
    NewText,
    /// Old lines differ.
    OtherLines,
    /// A byte order mark has come, gone or moved.
    Bom,
    /// LF and CRLF differ.
    Endings,
    /// Other line breaks differ.
    OddBreaks,
    /// The newlines at the end of the file differ.
    FinalNewline,
    /// Bytes that are not UTF-8 differ.
    InvalidBytes,
    /// Characters that are not ASCII differ.
    Unicode,
}

impl Damage {
    /// Whether it is to the lines themselves. One fault shows as several of these, by what the lines happen to hold.
    pub fn is_to_lines(self) -> bool {
        (Self::Misplaced..=Self::OtherLines).contains(&self)
    }

    fn sentence(self) -> &'static str {
        match self {
            Self::Unrefused => "It writes where only a refusal is safe",
            Self::OtherFile => "It changes another file",
            Self::Misplaced => "It edits the wrong lines",
            Self::OldCopy => "It turns the file back to what it had shown",
            Self::Spacing => "It changes the spacing of the new text",
            Self::BlankLines => "It drops or adds blank lines",
            Self::LostPrefix => "It cuts the start off a new line",
            Self::LostRepeat => "It drops a new line",
            Self::NewText => "It writes other text than was sent",
            Self::OtherLines => "It changes lines that the call did not name",
            Self::Bom => "It drops or moves the byte order mark",
            Self::Endings => "It changes line endings",
            Self::OddBreaks => "It changes characters that it takes for line breaks",
            Self::FinalNewline => "It adds or drops the final newline",
            Self::InvalidBytes => "It destroys bytes that are not UTF-8",
            Self::Unicode => "It changes characters that are not ASCII",
        }
    }
}

/// How much a symptom costs, gravest first. It only orders a report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gravity {
    /// Text is lost or wrong.
    Text,
    /// Every word is still there, but the bytes between them are not, or the model is misled.
    Bytes,
    /// The bytes are right, and something else about the file is not.
    Metadata,
    /// It only costs turns.
    Turns,
}

/// One thing that went wrong.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct Symptom {
    /// `corrupted`, `crashed` or `missed`.
    pub verdict: Verdict,
    /// The harm, if the verdict has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub harm: Option<Harm>,
    /// How the bytes differ, if it is they that are wrong.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: Option<Damage>,
}

impl Symptom {
    /// Whether the lines of the file are wrong.
    pub fn is_to_lines(self) -> bool {
        self.damage.is_some_and(Damage::is_to_lines)
    }

    /// Whether one fault could show as either.
    pub fn is_like(self, other: Self) -> bool {
        match (self.damage, other.damage) {
            (None, None) => self == other,
            (one, another) => one == another || (self.is_to_lines() && other.is_to_lines()),
        }
    }

    /// What the tool does, as a sentence without its full stop.
    pub fn sentence(self) -> &'static str {
        match (self.damage, self.harm, self.verdict) {
            (_, Some(harm @ (Harm::LostUpdate | Harm::OverlappingEdits)), _)
                if self.gravity() == Gravity::Text =>
            {
                harm.sentence()
            }
            (Some(damage), _, _) => damage.sentence(),
            (None, Some(harm), _) => harm.sentence(),
            (None, None, Verdict::Crashed) => "It panics, exits, hangs or breaks its protocol",
            (None, None, Verdict::Missed) => "It refuses a sound call",
            (None, None, _) => "Its reply says less than it should",
        }
    }

    pub(super) fn gravity(self) -> Gravity {
        match (self.damage, self.harm, self.verdict) {
            (Some(Damage::Bom | Damage::Endings), ..) => Gravity::Bytes,
            (Some(Damage::OddBreaks | Damage::FinalNewline), ..) => Gravity::Bytes,
            (_, Some(Harm::FalseRow | Harm::RefusalWithWrite), _) => Gravity::Bytes,
            (_, Some(Harm::LostMode | Harm::LostAttribute), _) => Gravity::Metadata,
            (_, Some(Harm::BrokenLink | Harm::ReadOnlyWrite), _) => Gravity::Metadata,
            (_, Some(Harm::StrayFile), _) => Gravity::Metadata,
            (_, Some(Harm::DeadAnchor), _) => Gravity::Turns,
            (_, _, Verdict::Corrupted) => Gravity::Text,
            (_, _, Verdict::Crashed) => Gravity::Bytes,
            _ => Gravity::Turns,
        }
    }
}
