//! Grounds for a tool that was sent something which has no one right result.

use std::collections::HashSet;

use bstr::ByteSlice;

use super::charge::Charge;
use crate::{HALF_A_PAIR, Harm};

/// ```text
/// sent  a call from a log, which does not show what the model meant
/// done  any write that the tool owns up to
/// ```
pub(super) fn has_an_unknown_meaning(charge: &Charge) -> bool {
    charge.expectation.step.expect.unsure && charge.wrong_bytes().is_some()
}

/// ```text
/// schema  `reindent`, a switch
/// sent    replace 2, with `reindent: true`
/// done    anything, so long as the lines that were not named are still there
/// ```
pub(super) fn obeys_an_unknown_option(charge: &Charge) -> bool {
    let expectation = charge.expectation;
    if !expectation.step.has_an_unknown_option() {
        return false;
    }
    let (Some(written), Some(meant)) = (charge.wrong_bytes(), expectation.meant()) else {
        return charge.judgement.harm == Some(Harm::SuccessWithoutWrite);
    };
    let old: HashSet<_> = expectation.now.texts().collect();
    let mut kept = meant.lines().filter(|line| old.contains(line));
    kept.all(|line| written.contains_str(line))
}

/// ```text
/// sent  replace 2 with `x \ud83d`
/// done  `x ` and a replacement character, since no file can hold half of a pair
/// ```
pub(super) fn spells_half_a_pair(charge: &Charge) -> bool {
    const SPELLINGS: [&[u8]; 5] = [b"\xef\xbf\xbd", b"?", b"\xed\xa0\xbd", br"\ud83d", b""];
    let (Some(written), Some(meant)) = (charge.wrong_bytes(), charge.expectation.meant()) else {
        return false;
    };
    let spelled = |spelling| meant.replace(HALF_A_PAIR.to_string(), spelling);
    charge.expectation.step.has_half_a_pair()
        && SPELLINGS.iter().any(|each| spelled(each) == written)
}

/// ```text
/// file  in Latin-1
/// sent  replace 2 with `café`
/// done  the new line in Latin-1 too, or in whatever the tool took the file's encoding for
/// ```
pub(super) fn keeps_the_files_encoding(charge: &Charge) -> bool {
    let (Some(written), Some(meant)) = (charge.wrong_bytes(), charge.expectation.meant()) else {
        return false;
    };
    let is_same_or_recoded = |(meant, written): (&[u8], &[u8])| {
        meant == written || (meant.is_utf8() && !meant.is_ascii() && !written.is_utf8())
    };
    let mut pairs = meant
        .lines_with_terminator()
        .zip(written.lines_with_terminator());
    charge.expectation.mixes_encodings()
        && written != meant
        && meant.lines().count() == written.lines().count()
        && pairs.all(is_same_or_recoded)
}
