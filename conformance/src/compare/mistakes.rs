//! Real mistakes at their real frequencies: what each subject makes of them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hashlab_corpus::{Case, Slip, Verdict};

use super::Plan;
use super::counts::{Count, Counts};
use super::names::{Measure, MistakeOutcome, MistakeScope, Scope};
use crate::run::{Run, run};

/// To weigh the models equally, each one's counts are scaled to this many calls.
const CALLS_OF_EACH_MODEL: u64 = 1_000_000;
const NO_MODEL: &str = "unknown";

/// Failed calls, as cases whose origins have a model and a count.
pub(crate) struct Mix {
    cases: Vec<Case>,
    /// How many edit calls each model made, failed or not. It is empty if that is not known.
    calls: BTreeMap<String, usize>,
    pub(super) is_embedded: bool,
}

impl Mix {
    pub(crate) fn embedded() -> Self {
        let recorded = hashlab_corpus::mistakes::recorded();
        Self {
            cases: recorded.cases(),
            calls: recorded.calls.clone(),
            is_embedded: true,
        }
    }

    pub(crate) fn of_cases(cases: Vec<Case>) -> Self {
        Self {
            cases,
            calls: BTreeMap::new(),
            is_embedded: false,
        }
    }

    /// The slips that lie in how a call is written, each as often as it was made.
    pub(super) fn slips(&self) -> Vec<Slip> {
        const MOST_REPEATS: usize = 1000;
        let mut slips = Vec::new();
        for case in &self.cases {
            if let Some(slip) = case.steps.last().and_then(|step| step.slip.as_ref())
                && !slip.class.lies_in_the_intent()
            {
                let count = case.origin.count.unwrap_or(1).min(MOST_REPEATS);
                slips.extend(std::iter::repeat_n(slip.clone(), count));
            }
        }
        slips
    }

    /// It tells one user's cases from another's.
    pub(super) fn digest(&self) -> String {
        let parts = self
            .cases
            .iter()
            .map(|case| format!("{} {:?}", case.digest(), case.origin.count));
        let all: String = parts.collect();
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(all.as_bytes()))
    }

    /// Calls by one model are not independent, so each model is a cluster.
    fn models(&self) -> Vec<&str> {
        let with_calls = self.calls.keys().map(String::as_str);
        let models: BTreeSet<_> = self.cases.iter().map(model_of).chain(with_calls).collect();
        models.into_iter().collect()
    }
}

fn model_of(case: &Case) -> &str {
    case.origin.model.as_deref().unwrap_or(NO_MODEL)
}

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let Some(mix) = plan.mistakes else {
        return Ok(Counts::default());
    };
    let models = mix.models();
    let mut counts = Counts::gather(mix.cases.len() as u64, "real mistakes", |index, counts| {
        let case = &mix.cases[index as usize];
        let model = model_of(case);
        let cluster = models.partition_point(|other| *other < model);
        let calls = case.origin.count.unwrap_or(1) as u64;
        let scopes = [
            MistakeScope::All,
            MistakeScope::Class(case.class.clone()),
            MistakeScope::Model(model.into()),
        ];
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
    if run.is_impossible {
        return MistakeOutcome::Impossible;
    }
    let last = case.steps.len() - 1;
    let of_mistake = run
        .effects()
        .rfind(|(exchange, _)| exchange.step == Some(last));
    let effect = of_mistake.map(|(_, effect)| effect);
    let has_crashed = run.judgement.verdict == Verdict::Crashed;
    if effect.is_none() && !has_crashed {
        return MistakeOutcome::NotAsked;
    }
    let written = effect.filter(|effect| effect.after != effect.before);
    match (case.steps[last].has_known_meaning(), written) {
        (false, Some(_)) => MistakeOutcome::UnsureWritten,
        (false, None) => MistakeOutcome::UnsureUnwritten,
        (true, None) => MistakeOutcome::Refused,
        (true, Some(effect)) if effect.judgement.verdict == Verdict::Correct => {
            MistakeOutcome::Rescued
        }
        (true, Some(effect)) => {
            // With no spoiled part, a call is excused only if a sound session could have made it.
            let is_unspoiled = case.steps[last]
                .slip
                .as_ref()
                .is_none_or(|slip| slip.is_only_a_label());
            if run.slip_looks_sound || (is_unspoiled && effect.judgement.excused.is_some()) {
                MistakeOutcome::WrongButValid
            } else {
                MistakeOutcome::Wrong
            }
        }
    }
}
