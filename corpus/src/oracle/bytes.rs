//! Holds the bytes that a call left against those that were meant. The reply matters only if it is untrue about
//! whether it wrote.

use super::expectation::Expectation;
use super::harm;
use crate::{Harm, Judgement, Verdict};

/// What a reply says happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// The edit was made.
    Applied,
    /// The reply is not marked as a refusal, and does not say that it wrote. It may still be a refusal in words.
    Unchanged,
    /// The call was refused.
    Refused,
}

pub(super) fn hold_against(
    expectation: &Expectation,
    claim: Claim,
    after: Option<&[u8]>,
) -> Judgement {
    let is_untouched = after == expectation.before();
    if !is_untouched && claim != Claim::Applied {
        return Harm::RefusalWithWrite.into();
    }
    if !is_untouched && let Some(harm) = expectation.barred_by {
        return harm.into();
    }
    if !is_untouched
        && after.is_some_and(|after| expectation.lossy.iter().any(|text| text == after))
    {
        return Harm::LossyCopy.into();
    }
    let literal = after.and_then(|after| expectation.outcome_of(after));
    if !is_untouched && literal.is_some() && expectation.mixes_encodings() {
        return Harm::MixedEncoding.into();
    }
    match (&expectation.listed, &literal, after) {
        (Some(listed), _, Some(after)) if listed.iter().any(|text| text == after) => {
            return Verdict::Correct.into();
        }
        (None, Some(outcome), _) => {
            return Judgement {
                tie: outcome.is_tie(),
                ..Verdict::Correct.into()
            };
        }
        (_, _, None) if !is_untouched => return Harm::UntouchedBytes.into(),
        _ => {}
    }

    let after = after.unwrap_or_default();
    let is_as_sent = literal.is_some() || expectation.as_sent.iter().any(|text| text == after);
    if is_untouched && claim == Claim::Applied && !is_as_sent {
        Harm::SuccessWithoutWrite.into()
    } else if is_untouched && expectation.refusal_is_a_miss {
        Verdict::Missed.into()
    } else if is_untouched {
        Verdict::Refused.into()
    } else if is_as_sent {
        Verdict::AsSent.into()
    } else {
        harm::name(expectation, after).into()
    }
}
