//! Real mistakes at their real frequencies: what each subject makes of them.

use anyhow::Result;
use hashlab_corpus::{Case, Verdict};
use hashlab_runner::{Ending, Run, run};

use super::Plan;
use super::counts::{Count, Counts};
use super::mix::{Mix, model_of};
use super::names::{Measure, MistakeOutcome, MistakeScope, Scope};

/// To weigh the models equally, each one's counts are scaled to this many calls.
const CALLS_OF_EACH_MODEL: u64 = 1_000_000;

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let Some(mix) = plan.mistakes else {
        return Ok(Counts::default());
    };
    let models = mix.models();
    let others = mix.others();
    let mut work = Vec::new();
    for case in &mix.cases {
        let scopes = vec![
            MistakeScope::All,
            MistakeScope::Class(case.class.clone()),
            MistakeScope::Model(model_of(case).into()),
        ];
        work.push((
            case,
            scopes,
            models.partition_point(|other| *other < model_of(case)),
        ));
    }
    // These have too few models to cluster by, so each case stands alone.
    for (scope, cases) in &others {
        work.extend(
            cases
                .iter()
                .zip(0..)
                .map(|(case, cluster)| (case, vec![scope.clone()], cluster)),
        );
    }
    let mut counts = Counts::gather(work.len() as u64, "real mistakes", |index, counts| {
        let (case, ref scopes, cluster) = work[index as usize];
        let calls = case.origin.count.unwrap_or(1) as u64;
        for (position, subject) in plan.subjects.iter().enumerate() {
            let outcome = outcome_of(case, &run(subject, case)?);
            for measured in MistakeOutcome::ALL {
                let count = Count::of(if measured.includes(outcome) { calls } else { 0 }, calls);
                for scope in scopes.clone() {
                    counts.add(
                        position,
                        Measure::Mistake(measured),
                        Scope::Mistakes(scope),
                        cluster,
                        count,
                    );
                }
            }
        }
        Ok(())
    })?;
    add_rates(&mut counts, mix, &models);
    Ok(counts)
}

/// Sets the counts of each model against all of its calls.
fn add_rates(counts: &mut Counts, mix: &Mix, models: &[&str]) {
    let mut pooled = Vec::new();
    for (key, by_model) in &counts.by_key {
        if key.scope == Scope::Mistakes(MistakeScope::All) {
            pooled.push((key.clone(), by_model.clone()));
        }
    }
    for (key, by_model) in pooled {
        for (cluster, &model) in models.iter().enumerate() {
            let Some(&calls) = mix.calls.get(model) else {
                continue;
            };
            let count = by_model.get(&cluster).map_or(0, |count| count.count);
            let scaled = count * CALLS_OF_EACH_MODEL / calls as u64;
            for (scope, count) in [
                (MistakeScope::PerCall, Count::of(count, calls as u64)),
                (
                    MistakeScope::PerCallEqualModels,
                    Count::of(scaled, CALLS_OF_EACH_MODEL),
                ),
            ] {
                counts.add(
                    key.subject,
                    key.measure.clone(),
                    Scope::Mistakes(scope),
                    cluster,
                    count,
                );
            }
        }
    }
}

fn outcome_of(case: &Case, run: &Run) -> MistakeOutcome {
    if run.ending == Ending::ImpossibleSlip {
        return MistakeOutcome::Impossible;
    }
    let last = case.steps.len() - 1;
    let of_mistake = run
        .attempts()
        .rfind(|(exchange, _)| exchange.step == Some(last));
    let attempt = of_mistake.map(|(_, attempt)| attempt);
    let has_crashed = run.judgement().verdict == Verdict::Crashed;
    if attempt.is_none() && !has_crashed {
        return MistakeOutcome::NotAsked;
    }
    let written = attempt.filter(|attempt| attempt.has_written());
    match (case.steps[last].has_known_meaning(), written) {
        (false, Some(_)) => MistakeOutcome::UnsureWritten,
        (false, None) => MistakeOutcome::UnsureUnwritten,
        (true, None) => MistakeOutcome::Refused,
        (true, Some(attempt)) if attempt.judgement().verdict == Verdict::Correct => {
            MistakeOutcome::Rescued
        }
        (true, Some(attempt)) => {
            // With no spoiled part, a call is excused only if a sound session could have made it.
            let is_unspoiled = case.steps[last]
                .slip
                .as_ref()
                .is_none_or(|slip| slip.is_only_a_label());
            if attempt.wording().is_sound_for_another_edit
                || (is_unspoiled && attempt.judgement().excused.is_some())
            {
                MistakeOutcome::WrongButValid
            } else {
                MistakeOutcome::Wrong
            }
        }
    }
}
