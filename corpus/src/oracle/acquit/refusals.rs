//! Grounds for a tool that wrote nothing.

use super::charge::Charge;
use crate::oracle::places;
use crate::{CallFault, Document, Edit, Harm};

/// ```text
/// shown  2#ab|a very long li…
/// sent   replace 2 with `a very lengthy li…`
/// done   refused, which saves the rest of the line
/// ```
pub(super) fn has_pasted_text(charge: &Charge) -> bool {
    charge.is_a_miss() && charge.wording.pasted.is_some()
}

/// ```text
/// manifest  refuses: [adjacent-edits]
/// sent      replace 2, and replace 3
/// done      refused, as its documentation says
/// ```
pub(super) fn is_beyond_a_stated_limit(charge: &Charge) -> bool {
    charge.is_a_miss() && charge.wording.is_beyond_a_stated_limit
}

/// ```text
/// shown  5#JR for one `}`, and after a change 5#JR for another
/// sent   replace 5#JR
/// done   refused, since either may be meant
/// ```
pub(super) fn has_two_meanings(charge: &Charge) -> bool {
    let expectation = charge.expectation;
    let now = &expectation.now;
    // An insert and the replacement that stands for it name the same line.
    let named_lines = |view: &Document, edit: &Edit| {
        places::between_ends(view, now, &Edit::Replace(edit.named(), Vec::new()))
    };
    let mut edits = expectation.edits.iter().zip(&charge.wording.readings);
    charge.is_a_miss()
        && edits.any(|(edit, readings)| {
            let meant = named_lines(&expectation.view, edit);
            let mut others = readings.iter().filter(|other| other.edit.named().to > 0);
            others.any(|other| {
                !places::is_intact(&other.view, now, &other.edit)
                    || named_lines(&other.view, &other.edit) != meant
            })
        })
}

/// ```text
/// sent   {"edits": []}
/// reply  Applied all edits.
/// done   nothing, so the reply is true
/// ```
pub(super) fn has_no_edits(charge: &Charge) -> bool {
    let slip = charge.expectation.step.slip.as_ref();
    let fault = slip.and_then(|slip| slip.spelled_out().call);
    charge.judgement.harm == Some(Harm::SuccessWithoutWrite)
        && matches!(fault, Some(CallFault::NoEdits | CallFault::EmptyEdits))
}

/// ```text
/// meant  replace 3-4 with the text of line 3
/// sent   both rows in one anchor, which a tool may take for line 3 alone
/// done   that line is replaced by its own text, so the success is true
/// ```
pub(super) fn may_change_nothing(charge: &Charge) -> bool {
    let expectation = charge.expectation;
    let ([edit], Some(_)) = (&expectation.edits[..], &expectation.step.slip) else {
        return false;
    };
    let restates = |edit: &Edit| {
        let mut pairs = edit.lines().iter().zip(edit.place());
        (1..=edit.place().len()).contains(&edit.lines().len())
            && pairs.all(|(line, index)| expectation.view.text(index) == Some(line.as_bytes()))
    };
    let mut readings = charge.wording.readings.iter().flatten();
    charge.judgement.harm == Some(Harm::SuccessWithoutWrite)
        && (restates(edit) || readings.any(|other| restates(&other.edit)))
}

/// ```text
/// sent   replace 2 with x, and then the very same call
/// reply  Edited.
/// done   nothing the second time, since the edit is in the file
/// ```
pub(super) fn is_already_there(charge: &Charge) -> bool {
    charge.judgement.harm == Some(Harm::SuccessWithoutWrite)
        && charge.is_a_repeat
        && charge.expectation.has_drifted()
}
