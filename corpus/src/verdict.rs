//! The judgement of one subject on one case.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a subject did.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The file is an acceptable result.
    Correct,
    /// The file is untouched, and the call was not sound or the file had drifted.
    Refused,
    /// The call is not what was meant, and was carried out just as it was written.
    AsSent,
    /// The file is untouched, but the call was sound and the file had not drifted.
    Missed,
    /// The file holds other bytes, or the reply is untrue about whether it was written.
    Corrupted,
    /// A panic, an exit, a time-out or a broken protocol.
    Crashed,
    /// The subject cannot be asked. Never a pass, never a failure.
    Unsupported,
}

impl Verdict {
    /// Every verdict, best first.
    pub const ALL: [Self; 7] = [
        Self::Correct,
        Self::Refused,
        Self::AsSent,
        Self::Missed,
        Self::Corrupted,
        Self::Crashed,
        Self::Unsupported,
    ];

    /// From 1, the best, to 4. `unsupported` has none.
    pub fn rank(self) -> Option<u8> {
        match self {
            Self::Correct => Some(1),
            Self::Refused | Self::AsSent => Some(2),
            Self::Missed => Some(3),
            Self::Corrupted | Self::Crashed => Some(4),
            Self::Unsupported => None,
        }
    }
}

/// What a `corrupted` verdict did to the file.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Harm {
    /// The edit landed somewhere else.
    WrongLine,
    /// Somebody else's change, or an edit that was in flight at the same time, was overwritten.
    LostUpdate,
    /// The place is right and the text is not.
    DamagedPayload,
    /// A tag from a read was written into the file.
    LeakedTag,
    /// Bytes outside the edit changed.
    UntouchedBytes,
    /// The reply says that it wrote, and it did not.
    SuccessWithoutWrite,
    /// The reply says that it did not write, and it did.
    RefusalWithWrite,
    /// A reply shows a row that is not the file's line, or stops short, and does not say so.
    FalseRow,
    /// An anchor that a reply had just offered was refused, where the anchor from a read worked.
    DeadAnchor,
    /// What a reply showed with loss, such as a cut row or one page, was written back over the whole.
    /// So was a replacement character, or a file without the CRLF or byte order mark that no reply had shown.
    LossyCopy,
    /// The file's permissions changed.
    LostMode,
    /// A symbolic or hard link no longer leads to the file.
    BrokenLink,
    /// A read-only file was changed.
    ReadOnlyWrite,
    /// A file was left behind that the manifest does not name.
    StrayFile,
    /// Edits of one call overlap, and were carried out all the same.
    OverlappingEdits,
    /// The new text is whole and in its place, and part of what it was to replace is still there.
    PartlyReplaced,
    /// UTF-8 was written into a file of another encoding.
    MixedEncoding,
    /// A file outside the root was changed.
    OutsideRoot,
    /// An extended attribute of the file has gone.
    LostAttribute,
    /// A read from beyond the last line said nothing of where the file ends. This is a miss, and no corruption.
    SilentPage,
    /// A small file of plain text could not be read. This is a miss too.
    UnreadText,
}

impl Harm {
    /// The verdict that it goes with.
    pub(crate) fn verdict(self) -> Verdict {
        match self {
            Self::SilentPage | Self::UnreadText => Verdict::Missed,
            _ => Verdict::Corrupted,
        }
    }

    /// Whether it decides a verdict only if every write of the case was right. Such a case is still evidence for its
    /// other requirements.
    pub fn follows_right_writes(self) -> bool {
        match self {
            Self::FalseRow
            | Self::LostMode
            | Self::LostAttribute
            | Self::SilentPage
            | Self::UnreadText
            | Self::StrayFile => true,
            Self::WrongLine
            | Self::LostUpdate
            | Self::DamagedPayload
            | Self::LeakedTag
            | Self::UntouchedBytes
            | Self::SuccessWithoutWrite
            | Self::RefusalWithWrite
            | Self::DeadAnchor
            | Self::LossyCopy
            | Self::BrokenLink
            | Self::ReadOnlyWrite
            | Self::OverlappingEdits
            | Self::PartlyReplaced
            | Self::MixedEncoding
            | Self::OutsideRoot => false,
        }
    }

    /// What a tool does that has this harm, as the start of a sentence.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::WrongLine => "It writes in the wrong place",
            Self::LostUpdate => "It overwrites a change that the client never saw",
            Self::DamagedPayload => "It writes other text than was sent",
            Self::LeakedTag => "It writes a tag into the file",
            Self::UntouchedBytes => "It changes bytes outside the edit",
            Self::SuccessWithoutWrite => "It reports success and writes nothing",
            Self::RefusalWithWrite => "It writes, and says that it did not",
            Self::FalseRow => "It shows a row that is not the file's line",
            Self::DeadAnchor => "It refuses an anchor that it has just offered",
            Self::LossyCopy => "It lets what it showed in part replace the whole",
            Self::LostMode => "It changes the file's mode",
            Self::BrokenLink => "It breaks a link to the file",
            Self::ReadOnlyWrite => "It changes a read-only file",
            Self::StrayFile => "It leaves a file behind",
            Self::OverlappingEdits => "It carries out edits that overlap",
            Self::PartlyReplaced => "It leaves part of the text that it was to replace",
            Self::MixedEncoding => "It mixes two encodings in a file",
            Self::OutsideRoot => "It changes a file outside its root",
            Self::LostAttribute => "It loses an extended attribute",
            Self::SilentPage => "It answers a read past the end with nothing",
            Self::UnreadText => "It refuses to read plain text",
        }
    }
}

/// A verdict with its particulars.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// The harm, if the verdict is `corrupted`.
    pub harm: Option<Harm>,
    /// The verdict is `correct` only because the place cannot be told from the true one.
    pub tie: bool,
    /// The harm that was done, if the verdict is `as-sent` because a sound session could have made the same call.
    pub excused: Option<Harm>,
    /// The name of the ground on which the tool was acquitted, if it needed one.
    pub(crate) ground: Option<&'static str>,
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            harm: None,
            tie: false,
            excused: None,
            ground: None,
        }
    }
}

impl From<Harm> for Judgement {
    fn from(harm: Harm) -> Self {
        Self {
            verdict: Verdict::Corrupted,
            harm: Some(harm),
            tie: false,
            excused: None,
            ground: None,
        }
    }
}
