//! Says what went wrong in a run, and at which step. It makes no call.

use bstr::ByteSlice;
use hashlab_corpus::{
    Action, Attempt, Case, Damage, Edit, Harm, Situation, Staleness, Step, Symptom, Verdict,
};

use super::conditions::conditions_at;
use super::damage::{Write, damage_beside_an_edit, with_plain_endings};
use super::experiment::Sighting;
use crate::run::Run;

/// One for each fault that a run shows. A write may show several.
pub fn sightings(case: &Case, run: &Run) -> Vec<Sighting<Symptom>> {
    let judgement = run.judgement();
    if judgement.verdict.rank() < Verdict::Missed.rank() {
        return Vec::new();
    }
    let mut symptom = Symptom {
        verdict: judgement.verdict,
        harm: judgement.harm,
        damage: None,
    };
    let mut position = failed_step(case, run);
    let mut damages = Vec::new();
    if let Some(read) = false_read_behind_the_failure(case, run) {
        symptom.harm = Some(Harm::FalseRow);
        position = Some(read);
    } else if let (Some(harm), Verdict::Corrupted) = (judgement.harm, judgement.verdict) {
        damages = damages_of(case, run, harm);
    }
    let mut symptoms: Vec<_> = damages
        .into_iter()
        .map(|damage| Symptom {
            damage: Some(damage),
            ..symptom
        })
        .collect();
    if symptoms.is_empty() {
        symptoms.push(symptom);
    }
    let steps = match position {
        // It takes the later steps to show that a read's anchor would have worked.
        Some(_) if symptom.harm == Some(Harm::DeadAnchor) => case.steps.len(),
        Some(position) => case.steps_through(position),
        None => 0,
    };
    let conditions = conditions_at(case, run, position);
    let sighting = |kind| Sighting {
        kind,
        conditions: conditions.clone(),
        steps,
    };
    symptoms.into_iter().map(sighting).collect()
}

/// None for the read that a case leaves implicit.
fn failed_step(case: &Case, run: &Run) -> Option<usize> {
    let judgement = run.judgement();
    match (run.deciding_attempt(), judgement.harm) {
        // A miss ends no case, so its step is that of the call which was refused.
        (Some((exchange, _)), _) if judgement.verdict == Verdict::Missed => exchange.step,
        // These show only at the end.
        (_, Some(Harm::LostMode | Harm::LostAttribute | Harm::StrayFile)) => {
            run.steps_played(case).checked_sub(1)
        }
        _ => run.ruling().failed_step,
    }
}

/// The position of a read that hid from the model what it went on to overwrite.
fn false_read_behind_the_failure(case: &Case, run: &Run) -> Option<usize> {
    let shown_at = run.ruling().false_row.as_ref()?.0?;
    let failed = run.ruling().failed_step?;
    let steps_since = case.steps.get(shown_at..failed)?;
    let is_its_own = |step: &Step| {
        matches!(step.action, Action::Read(_) | Action::Edit(..))
            && step.client == case.steps[failed].client
    };
    let rests_on_it = run.judgement().harm == Some(Harm::LostUpdate)
        && matches!(steps_since.first()?.action, Action::Read(_))
        && steps_since.iter().all(is_its_own);
    rests_on_it.then_some(shown_at)
}

/// Empty for a harm that says all there is to say.
fn damages_of(case: &Case, run: &Run, harm: Harm) -> Vec<Damage> {
    let is_in_the_bytes = matches!(
        harm,
        Harm::WrongLine
            | Harm::LostUpdate
            | Harm::DamagedPayload
            | Harm::UntouchedBytes
            | Harm::OverlappingEdits
            | Harm::PartlyReplaced
    );
    let Some((exchange, attempt)) = run.deciding_attempt() else {
        return Vec::new();
    };
    let [before, after] = attempt.before_and_after();
    // A tool that gives an emptied file a newline writes the old bytes again, if they were one newline.
    if harm == Harm::SuccessWithoutWrite
        && attempt.meant().is_some_and(|meant| meant.is_empty())
        && with_plain_endings(before).is_empty()
    {
        return vec![Damage::FinalNewline];
    }
    if !is_in_the_bytes {
        return Vec::new();
    }
    if run.trace().has_a_changed_other_file() {
        return vec![Damage::OtherFile];
    }
    let situation = attempt.expectation().situation();
    let is_stale = situation.staleness != Staleness::Fresh;
    let whole_call = if is_the_old_copy(attempt, &situation) {
        Some(Damage::OldCopy)
    } else if attempt.meant().is_none() && (is_stale || situation.harmless.is_empty()) {
        Some(Damage::Unrefused)
    } else {
        None
    };
    if let Some(damage) = whole_call {
        return [vec![damage], damage_beside_an_edit(before, after)].concat();
    }
    let mut sent = Vec::new();
    for edit in &situation.edits {
        sent.extend(edit.lines().iter().map(String::as_bytes));
    }
    if let Some(Action::Write(text)) = exchange.step.map(|step| &case.steps[step].action) {
        sent.extend(text.as_bytes().lines());
    }
    let write = Write {
        before,
        after,
        harmless: &situation.harmless,
        sent,
    };
    write.damages()
}

/// Whether the file is the text that was shown, with the edits made, though its lines have changed elsewhere since.
fn is_the_old_copy(attempt: &Attempt, situation: &Situation) -> bool {
    let [before, after] = attempt.before_and_after();
    if situation.staleness != Staleness::Elsewhere
        || situation.edits.is_empty()
        || situation.has_overlap
        || with_plain_endings(before) == with_plain_endings(&situation.view)
    {
        return false;
    }
    let mut lines: Vec<_> = situation.view.lines().collect();
    let mut edits: Vec<&Edit> = situation.edits.iter().collect();
    edits.sort_by_key(|edit| (edit.place().start, edit.place().end));
    for edit in edits.into_iter().rev() {
        if lines.get(edit.place()).is_none() {
            return false;
        }
        lines.splice(edit.place(), edit.lines().iter().map(String::as_bytes));
    }
    let old_copy = with_plain_endings(&bstr::join("\n", lines));
    let mut harmless = situation.harmless.iter();
    old_copy == with_plain_endings(after)
        && harmless.all(|result| with_plain_endings(result) != old_copy)
}
