//! What a call is accused of, with all that could speak for it.

use crate::oracle::expectation::Expectation;
use crate::oracle::wording::Wording;
use crate::{Harm, Judgement, Verdict};

pub(in crate::oracle) struct Charge<'a> {
    pub(in crate::oracle) expectation: &'a Expectation,
    pub(in crate::oracle) wording: &'a Wording,
    /// By the bytes alone.
    pub(in crate::oracle) judgement: Judgement,
    /// The call is word for word the last that was to change a file.
    pub(in crate::oracle) is_a_repeat: bool,
    /// The new bytes, unless there are none or the write is wrong whatever they are, as after a refusal.
    pub(in crate::oracle) written: Option<&'a [u8]>,
}

impl Charge<'_> {
    pub(super) fn is_a_miss(&self) -> bool {
        self.judgement.verdict == Verdict::Missed
    }

    /// The bytes, if it is they that are held against the tool.
    pub(super) fn wrong_bytes(&self) -> Option<&[u8]> {
        self.written
            .filter(|_| self.judgement.verdict == Verdict::Corrupted)
    }

    pub(super) fn is_on_the_wrong_line(&self) -> bool {
        self.wrong_bytes().is_some() && self.judgement.harm == Some(Harm::WrongLine)
    }

    /// The bytes of an edit that went astray. Another reading of the call excuses no other harm.
    pub(super) fn misplaced_bytes(&self) -> Option<&[u8]> {
        let expectation = self.expectation;
        let is_misplaced = matches!(
            self.judgement.harm?,
            Harm::WrongLine
                | Harm::LostUpdate
                | Harm::UntouchedBytes
                | Harm::DamagedPayload
                | Harm::PartlyReplaced
        );
        let has_a_place = !expectation.edits.is_empty() && expectation.before().is_some();
        self.wrong_bytes()
            .filter(|_| is_misplaced && has_a_place && !expectation.overwrites_unseen_change())
    }
}
