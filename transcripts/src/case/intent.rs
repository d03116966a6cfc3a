//! A logged call as an intent with its slip, which any tool can be asked.

use hashlab_corpus::{Action, AnchorEnd, Anchors, Case, Edit, MAIN_FILE, Mistake, Slip, Step};
use serde_json::{Value, json};

use super::meaning;
use crate::finding::Finding;
use crate::model_call::{Fault, SentAnchor, SentEdit, literal_edits, mended_payloads, readings};

/// None if too little of the call can be made out.
pub(super) fn add_steps(finding: &Finding, case: &mut Case) -> Option<()> {
    let Finding {
        call, view, fault, ..
    } = finding;
    case.steps.extend(finding.change.clone().map(Step::from));
    let meant = finding.meant.as_ref().map(|(edits, _)| edits.clone());
    let literal = literal_edits(&call.arguments, view);
    let likeliest = || {
        meant
            .clone()
            .or_else(|| readings(&call.arguments, view).into_iter().next())
    };
    let intent = |edits| Step::from(Action::Edit(edits, Anchors::Read));

    let mut step;
    match fault {
        Fault::Slip(slip) => {
            let mut edits = likeliest().filter(|edits| !edits.is_empty())?;
            let mut slip = aimed_at(slip, &mut edits, finding);
            slip.unsure = meant.is_none();
            step = intent(edits);
            step.slip = Some(slip);
        }
        Fault::PrefixLeak => {
            let mut mended = mended_payloads(&literal?, view).into_iter();
            let (_, untagged) = mended.find(|(fault, _)| *fault == Fault::PrefixLeak)?;
            let mut slip = Slip::new(Mistake::LeakedTag);
            slip.unsure = meant.is_none();
            step = intent(meant.unwrap_or(untagged));
            step.slip = Some(slip);
        }
        Fault::BareNumber => step = Action::Edit(likeliest()?, Anchors::BareNumber).into(),
        // An intent has no file hash to spoil, so this one call is restated in the dialect that has one.
        Fault::WrongFileHash => {
            let edits = literal?;
            let items: Vec<_> = edits.iter().map(in_hash_dialect).collect();
            let arguments =
                json!({"path": MAIN_FILE, "expected_file_hash": "00000000", "edits": items});
            step = Action::Call(arguments).into();
            meaning::state(&mut step, finding)?;
            case.dialect = Some("hash".into());
        }
        Fault::StaleView => step = intent(meant.or(literal)?),
        Fault::FalseRepair | Fault::FileBytes => step = intent(meant?),
        Fault::SearchAmbiguous => return None,
        // The mistake is in the edits themselves.
        Fault::ReversedRange
        | Fault::BatchConflict
        | Fault::WhitespaceDrift
        | Fault::BoundaryEcho
        | Fault::WrongExtent => {
            step = intent(literal?);
            meaning::state(&mut step, finding)?;
        }
    }
    step.expect.unsure = finding.meant.is_none();
    case.steps.push(step);
    Some(())
}

/// A case's slip is in its first edit, and counts from the line that was meant. The classifier's counts from the number.
fn aimed_at(slip: &Slip, edits: &mut [Edit], finding: &Finding) -> Slip {
    let mut slip = slip.clone();
    let sent = SentEdit::made_out(&finding.call.arguments);
    let misfit = |edit: &SentEdit| {
        let mut anchors = edit
            .anchors()
            .map(|anchor| SentAnchor::read(anchor, &finding.view));
        anchors.find(|anchor| anchor.fitting_line().is_none())
    };
    let mut misfits = sent
        .iter()
        .enumerate()
        .filter_map(|(position, edit)| Some((position, misfit(edit)?)));
    let Some((position, anchor)) = misfits.next().filter(|_| sent.len() == edits.len()) else {
        return slip;
    };
    edits[..=position].rotate_right(1);
    let named = edits[0].named();
    let meant = if slip.at == AnchorEnd::End {
        named.to
    } else {
        named.from
    };
    if let (Some(number), Mistake::NeighbourHash | Mistake::InventedHash) =
        (anchor.number, slip.class)
        && number != meant
    {
        let offset = number as i32 - meant as i32;
        slip.number_from = Some(offset);
        slip.hash_from = slip.hash_from.map(|from_number| from_number + offset);
    }
    slip
}

fn in_hash_dialect(edit: &Edit) -> Value {
    let anchor = |line: usize| format!("{{{{anchor {line}}}}}");
    let lines: Vec<_> = edit
        .lines()
        .iter()
        .map(|line| line.replace("{{", "{{braces}}"))
        .collect();
    match *edit {
        Edit::Replace(span, _) => {
            json!({"op": "replace", "pos": anchor(span.from), "end": anchor(span.to), "lines": lines})
        }
        Edit::After(0, _) => json!({"op": "prepend", "lines": lines}),
        Edit::After(line, _) => json!({"op": "append", "pos": anchor(line), "lines": lines}),
        Edit::Before(line, _) => json!({"op": "prepend", "pos": anchor(line), "lines": lines}),
    }
}
