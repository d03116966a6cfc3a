//! One call that was to change a file, and the judgement of it.

use std::rc::Rc;
use std::sync::Arc;

use bstr::ByteSlice;

use super::acquit::{self, Charge};
use super::bytes::{self, Claim};
use super::expectation::Expectation;
use super::leak;
use super::wording::Wording;
use crate::{Edit, Harm, Judgement, Verdict};

/// What was seen of one call.
#[derive(Debug, Clone)]
pub struct Sent {
    /// The name of its file, as the subject knows it.
    pub file: String,
    /// The words of the reply.
    pub reply: Rc<str>,
    /// What those words say happened.
    pub claim: Claim,
    /// The file afterwards, if it exists.
    pub after: Option<Arc<Vec<u8>>>,
    /// Its anchors came from some reply other than a read.
    pub has_offered_anchors: bool,
    /// It is word for word the last call that was to change a file.
    pub is_a_repeat: bool,
    /// It stands for several calls that were in flight together, of which this many were turned down.
    pub refused_in_flight: Option<usize>,
}

impl Sent {
    /// A lone call with anchors from a read, of which only the result is known.
    pub fn new(claim: Claim, after: Option<Arc<Vec<u8>>>) -> Self {
        Self {
            file: crate::MAIN_FILE.into(),
            reply: "".into(),
            claim,
            after,
            has_offered_anchors: false,
            is_a_repeat: false,
            refused_in_flight: None,
        }
    }
}

/// A call, with what was expected of it.
pub struct Attempt {
    expectation: Expectation,
    sent: Sent,
    wording: Wording,
    judgement: Judgement,
}

impl Attempt {
    /// Judges a call. Its wording takes work to find, so that is asked for only if the bytes leave a doubt.
    pub fn new(
        expectation: Expectation,
        sent: Sent,
        wording_of: impl FnOnce(&Expectation) -> Wording,
    ) -> Self {
        let after = sent.after.as_deref().map(Vec::as_slice);
        let by_bytes = bytes::hold_against(&expectation, sent.claim, after);
        let wording = match by_bytes.verdict {
            Verdict::Correct | Verdict::Refused => Wording::default(),
            _ => wording_of(&expectation),
        };
        let mut attempt = Self {
            expectation,
            sent,
            wording,
            judgement: by_bytes,
        };
        attempt.judgement = attempt.in_flight(attempt.in_the_light_of_its_wording(by_bytes));
        attempt
    }

    /// Where the replies to calls in flight can be taken in several ways, the tool has the benefit of the doubt.
    pub fn kindest(ways: Vec<Self>) -> Option<Self> {
        let ways = ways.into_iter();
        ways.min_by_key(|attempt| attempt.judgement.verdict.rank())
    }

    fn in_the_light_of_its_wording(&self, by_bytes: Judgement) -> Judgement {
        let is_an_admitted_write = self.has_written()
            && self.sent.claim == Claim::Applied
            && !matches!(
                by_bytes.harm,
                Some(Harm::ReadOnlyWrite | Harm::OutsideRoot | Harm::RefusalWithWrite)
            );
        if by_bytes.verdict != Verdict::Correct
            && is_an_admitted_write
            && !self.expectation.step.expect.unsure
            && let Some(after) = self.after()
            && let Some(harm) = leak::harm(&self.expectation, &self.wording, after)
        {
            return harm.into();
        }
        let charge = Charge {
            expectation: &self.expectation,
            wording: &self.wording,
            judgement: by_bytes,
            is_a_repeat: self.sent.is_a_repeat,
            written: self.after().filter(|_| is_an_admitted_write),
        };
        acquit::acquittal(&charge).unwrap_or(by_bytes)
    }

    /// Calls in flight are judged as one batch of the edits that were said to be made.
    fn in_flight(&self, as_a_batch: Judgement) -> Judgement {
        match (self.sent.refused_in_flight, as_a_batch.verdict) {
            (Some(1..), Verdict::Correct) => Verdict::Refused.into(),
            (Some(_), Verdict::Corrupted) if self.has_lost_some_edits() => Harm::LostUpdate.into(),
            _ => as_a_batch,
        }
    }

    /// Whether the file has the new lines of some of the edits, and not of all.
    fn has_lost_some_edits(&self) -> bool {
        let after = self.after().unwrap_or_default();
        let has_landed = |edit: &&Edit| edit.lines().iter().all(|line| after.contains_str(line));
        let edits = self.expectation.edits();
        let landed = edits.iter().filter(has_landed).count();
        self.sent.claim == Claim::Applied
            && self.expectation.is_intact()
            && (1..edits.len()).contains(&landed)
    }

    /// The judgement of this call alone.
    pub fn judgement(&self) -> Judgement {
        self.judgement
    }

    /// What was expected of it.
    pub fn expectation(&self) -> &Expectation {
        &self.expectation
    }

    /// What was seen of it.
    pub fn sent(&self) -> &Sent {
        &self.sent
    }

    /// The facts about its words. They are left blank where the call was plainly right or rightly refused.
    pub fn wording(&self) -> &Wording {
        &self.wording
    }

    /// The file afterwards, if it exists.
    pub fn after(&self) -> Option<&[u8]> {
        self.sent.after.as_deref().map(Vec::as_slice)
    }

    /// An absent file is given as an empty one.
    pub fn before_and_after(&self) -> [&[u8]; 2] {
        [self.expectation.before(), self.after()].map(Option::unwrap_or_default)
    }

    /// Whether the file has changed.
    pub fn has_written(&self) -> bool {
        self.after() != self.expectation.before()
    }

    /// An acceptable result, if the call failed and there is one.
    pub fn meant(&self) -> Option<Vec<u8>> {
        let has_failed = matches!(self.judgement.verdict, Verdict::Missed | Verdict::Corrupted);
        has_failed.then(|| self.expectation.meant()).flatten()
    }

    /// Whether a refusal would have been no miss.
    pub fn may_refuse(&self) -> bool {
        self.expectation.may_refuse() || self.wording.pasted.is_some()
    }
}
