//! Repair, rule by rule: with each switched off alone, the malformed calls that it rescued and the sound edits that it damaged.

use anyhow::Result;
use hashlab_corpus::generate::sound_edit;
use hashlab_corpus::{Action, Case, Step, Verdict};

use super::counts::{Count, Counts};
use super::{Plan, Stream};
use crate::Subject;
use crate::run::{Run, run};

/// Each of a subject's rules, with the subject as it is without it.
type Variants = Vec<(String, Subject)>;

fn variants(subject: &Subject) -> Result<Variants> {
    let rules = subject
        .engine()
        .map(|engine| engine.profile().policy.repair.clone())
        .unwrap_or_default();
    rules
        .into_iter()
        .map(|rule| {
            Ok((
                rule.clone(),
                subject.with_setting("without", rule.into(), "without")?,
            ))
        })
        .collect()
}

fn fired(run: &Run, rule: &String) -> bool {
    run.exchanges
        .iter()
        .any(|exchange| exchange.response.rules.contains(rule))
}

fn is_malformed(case: &Case) -> bool {
    let drifts = case
        .steps
        .iter()
        .any(|step| matches!(step.action, Action::Drift(_)));
    let unsound = |step: &Step| step.expect.accept.is_some() && step.expect.sound != Some(true);
    !case.apart
        && !drifts
        && case.set.is_empty()
        && case
            .steps
            .iter()
            .filter(|step| step.is_judged())
            .all(unsound)
}

pub(super) fn measure(plan: &Plan) -> Result<Counts> {
    let variants = plan
        .subjects
        .iter()
        .map(variants)
        .collect::<Result<Vec<_>>>()?;
    let subjects = || plan.subjects.iter().zip(&variants).enumerate();
    let malformed: Vec<_> = hashlab_corpus::embedded()
        .iter()
        .filter(|case| is_malformed(case))
        .collect();
    let rescues = Counts::gather(
        malformed.len() as u64,
        "malformed calls",
        |index, counts| {
            let (case, index) = (malformed[index as usize], index as usize);
            for (position, (subject, variants)) in subjects() {
                let with = run(subject, case)?;
                let verdict = with.judgement.verdict;
                if verdict == Verdict::Unsupported {
                    continue;
                }
                counts.add(
                    position,
                    "malformed-rescued",
                    "all",
                    index,
                    Count::of(verdict == Verdict::Correct, 1),
                );
                counts.add(
                    position,
                    "malformed-corrupted",
                    "all",
                    index,
                    Count::of(verdict == Verdict::Corrupted, 1),
                );
                for (rule, variant) in variants {
                    let without = run(variant, case)?.judgement.verdict;
                    for (measure, of) in [
                        ("malformed-rescued", Verdict::Correct),
                        ("malformed-corrupted", Verdict::Corrupted),
                    ] {
                        counts.add(
                            position,
                            measure,
                            format!("rule:{rule}"),
                            index,
                            Count::of(verdict == of && without != of, 1),
                        );
                    }
                }
            }
            Ok(())
        },
    )?;

    let judge = |case: &Case, file: usize, source: &str, counts: &mut Counts| -> Result<()> {
        let [damaged, fired_on] =
            ["damaged", "touched"].map(|what| format!("{source}-edit-{what}"));
        for (position, (subject, variants)) in subjects() {
            let with = run(subject, case)?;
            if with.judgement.verdict == Verdict::Unsupported {
                continue;
            }
            let failed = with.judgement.verdict != Verdict::Correct;
            counts.add(position, damaged.clone(), "all", file, Count::of(failed, 1));
            for (rule, variant) in variants {
                let is_the_cause =
                    failed && run(variant, case)?.judgement.verdict == Verdict::Correct;
                counts.add(
                    position,
                    damaged.clone(),
                    format!("rule:{rule}"),
                    file,
                    Count::of(is_the_cause, 1),
                );
                counts.add(
                    position,
                    fired_on.clone(),
                    format!("rule:{rule}"),
                    file,
                    Count::of(fired(&with, rule), 1),
                );
            }
        }
        Ok(())
    };
    let sound = Counts::gather(plan.share(5), "sound edits", |trial, counts| {
        let rng = &mut plan.rng(Stream::Sound, trial);
        let (sample, file) = plan.input.draw(rng);
        sound_edit(sample, rng).map_or(Ok(()), |case| judge(&case, file, "sound", counts))?;
        let commit = plan
            .history
            .and_then(|history| history.sound_edit(&mut plan.rng(Stream::Commits, trial)));
        commit.map_or(Ok(()), |(case, file)| judge(&case, file, "commit", counts))
    })?;
    Ok(rescues.merge(sound))
}
