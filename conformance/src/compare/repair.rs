//! Repair, rule by rule: with each switched off alone, the malformed calls that it rescued and the sound edits that it damaged.

use anyhow::Result;
use hashlab_corpus::generate::sound_edit;
use hashlab_corpus::{Action, Case, Step, Verdict};
use hashlab_runner::{Run, run};

use super::counts::{Count, Counts};
use super::names::{EditSource, Measure, Scope};
use super::{Plan, Stream};
use crate::Subject;

const DRIFT_TRIALS_PER_SOUND_EDIT: u64 = 5;

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let mut ablations = Vec::new();
    for (position, subject) in plan.subjects.iter().enumerate() {
        ablations.push(Ablation::new(position, subject)?);
    }

    let malformed: Vec<_> = hashlab_corpus::embedded()
        .iter()
        .filter(|case| !case.is_crossed() && is_malformed(case))
        .collect();
    let of_malformed = Counts::gather(
        malformed.len() as u64,
        "malformed calls",
        |index, counts| {
            let index = index as usize;
            for ablation in &ablations {
                ablation.count_malformed(malformed[index], index, counts)?;
            }
            Ok(())
        },
    )?;

    let sound_trials = plan.share(DRIFT_TRIALS_PER_SOUND_EDIT);
    let of_sound = Counts::gather(sound_trials, "sound edits", |trial, counts| {
        let rng = &mut plan.rng(Stream::Sound, trial);
        let (sample, file) = plan.input.draw(rng);
        if let Some(case) = sound_edit(sample, rng) {
            for ablation in &ablations {
                ablation.count_sound(&case, file, EditSource::Generated, counts)?;
            }
        }
        if let Some(history) = plan.history
            && let Some((case, file)) = history.sound_edit(&mut plan.rng(Stream::Commits, trial))
        {
            for ablation in &ablations {
                ablation.count_sound(&case, file, EditSource::Commit, counts)?;
            }
        }
        Ok(())
    })?;
    Ok(of_malformed.merge(of_sound))
}

/// A subject, and its variants with one repair rule switched off.
struct Ablation<'a> {
    position: usize,
    subject: &'a Subject,
    /// Each rule's name, and the subject without it.
    variants: Vec<(String, Subject)>,
}

impl<'a> Ablation<'a> {
    fn new(position: usize, subject: &'a Subject) -> Result<Self> {
        let mut variants = Vec::new();
        if let Some(engine) = subject.engine() {
            for rule in &engine.profile().policy.repair {
                let variant = subject.with_setting("without", rule.as_str().into(), "without")?;
                variants.push((rule.clone(), variant));
            }
        }
        Ok(Self {
            position,
            subject,
            variants,
        })
    }

    /// Each case is a cluster of its own, as a file is for the other measures.
    fn count_malformed(&self, case: &Case, cluster: usize, counts: &mut Counts) -> Result<()> {
        let with_all_rules = run(self.subject, case)?;
        let verdict = with_all_rules.judgement().verdict;
        if verdict == Verdict::Unsupported {
            return Ok(());
        }
        let mut add = |scope: Scope, is_the_cause: bool| {
            let rescued = Count::trial(is_the_cause && verdict == Verdict::Correct);
            let corrupted = Count::trial(is_the_cause && verdict == Verdict::Corrupted);
            counts.add(
                self.position,
                Measure::MalformedRescued,
                scope.clone(),
                cluster,
                rescued,
            );
            counts.add(
                self.position,
                Measure::MalformedCorrupted,
                scope,
                cluster,
                corrupted,
            );
        };
        add(Scope::AllRules, true);
        for (rule, variant) in &self.variants {
            let is_the_cause =
                fired(&with_all_rules, rule) && run(variant, case)?.judgement().verdict != verdict;
            add(Scope::Rule(rule.clone()), is_the_cause);
        }
        Ok(())
    }

    fn count_sound(
        &self,
        case: &Case,
        file: usize,
        source: EditSource,
        counts: &mut Counts,
    ) -> Result<()> {
        let with_all_rules = run(self.subject, case)?;
        let verdict = with_all_rules.judgement().verdict;
        if verdict == Verdict::Unsupported {
            return Ok(());
        }
        let mut add = |measure, scope, happened| {
            counts.add(self.position, measure, scope, file, Count::trial(happened))
        };
        let failed = verdict != Verdict::Correct;
        add(Measure::Damaged(source), Scope::AllRules, failed);
        for (rule, variant) in &self.variants {
            let is_the_cause =
                failed && run(variant, case)?.judgement().verdict == Verdict::Correct;
            add(
                Measure::Damaged(source),
                Scope::Rule(rule.clone()),
                is_the_cause,
            );
            add(
                Measure::Touched(source),
                Scope::Rule(rule.clone()),
                fired(&with_all_rules, rule),
            );
        }
        Ok(())
    }
}

fn fired(run: &Run, rule: &String) -> bool {
    run.exchanges
        .iter()
        .any(|exchange| exchange.response.rules.contains(rule))
}

/// Whether all that is wrong in a case is how its calls are written.
fn is_malformed(case: &Case) -> bool {
    let drifts = case
        .steps
        .iter()
        .any(|step| matches!(step.action, Action::Drift(_)));
    if case.apart || drifts || !case.set.is_empty() {
        return false;
    }
    let is_unsound = |step: &Step| step.expect.accept.is_some() && step.expect.sound != Some(true);
    let mut judged = case.steps.iter().filter(|step| step.is_judged()).peekable();
    judged.peek().is_some() && judged.all(is_unsound)
}
