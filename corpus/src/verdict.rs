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
    /// The payload is not what was meant, and was written verbatim at the place named.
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
    /// Somebody else's change, or another edit of the call, was overwritten.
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
}

/// A verdict with its particulars.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// The harm, if the verdict is `corrupted`.
    pub harm: Option<Harm>,
    /// The verdict is `correct` only because the place cannot be told from the true one.
    pub tie: bool,
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            harm: None,
            tie: false,
        }
    }
}

impl From<Harm> for Judgement {
    fn from(harm: Harm) -> Self {
        Self {
            verdict: Verdict::Corrupted,
            harm: Some(harm),
            tie: false,
        }
    }
}
