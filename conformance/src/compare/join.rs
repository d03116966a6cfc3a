//! Joins saved comparisons: the shards of one run, and runs of different subjects on the same trials.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::counts::Counts;
use super::figures::Comparison;
use super::names::Scope;

pub(crate) fn join(mut parts: Vec<Comparison>) -> Result<Comparison> {
    if parts.len() == 1 {
        return Ok(parts.remove(0));
    }
    for part in &parts[1..] {
        ensure_same_trials(&parts[0], part)?;
    }
    ensure!(
        parts[0].method == Comparison::METHOD,
        "cannot join comparisons of method {}: this hashlab joins those of method {}, so run them again",
        parts[0].method,
        Comparison::METHOD
    );
    let mut runs: Vec<Vec<Comparison>> = Vec::new();
    for part in parts {
        let is_its_run = |run: &&mut Vec<Comparison>| {
            let is_alike = run[0].subjects == part.subjects && run[0].trials == part.trials;
            part.shard.is_some() && run[0].shard.is_some() && is_alike
        };
        match runs.iter_mut().find(is_its_run) {
            Some(run) => run.push(part),
            None => runs.push(vec![part]),
        }
    }
    let mut runs = runs.into_iter();
    let mut joined = join_shards(runs.next().context("there is nothing to join")?)?;
    for run in runs {
        add_subjects(&mut joined, join_shards(run)?)?;
    }
    let mut counts = Counts::default();
    add_counts(&joined, &mut counts)?;
    joined.set_differences(&counts);
    Ok(joined)
}

/// A paired test needs every subject to have had the very same trials. A shorter run has the first of them.
fn ensure_same_trials(first: &Comparison, other: &Comparison) -> Result<()> {
    let aspects = |each: &Comparison| {
        [
            ("method", each.method.to_string()),
            ("seed", each.seed.to_string()),
            ("input", each.input.digest.clone()),
            ("history", format!("{:?}", each.input.history)),
            ("--twins", each.twin_targets.to_string()),
            ("--drift", format!("{:?}", each.weights)),
            ("mistakes", format!("{:?}", each.input.mistakes)),
            ("--drift-rate or --slip-rate", format!("{:?}", each.trouble)),
            (
                "--output-price or --read-lines",
                format!("{:?}", each.pricing),
            ),
        ]
    };
    for ((aspect, own), (_, others)) in aspects(first).into_iter().zip(aspects(other)) {
        let is_short = own.len().max(others.len()) <= 16 && !own.contains('(');
        let values = if is_short {
            format!(" ({own} and {others})")
        } else {
            String::new()
        };
        ensure!(
            own == others,
            "cannot join comparisons that differ in their {aspect}{values}, since their trials are not the same"
        );
    }
    Ok(())
}

fn join_shards(mut shards: Vec<Comparison>) -> Result<Comparison> {
    let Some((_, total)) = shards[0].shard else {
        return Ok(shards.remove(0));
    };
    shards.sort_by_key(|each| each.shard);
    let is_in_its_place =
        |(shard, number): (&Comparison, usize)| shard.shard == Some((number, total));
    if shards.len() != total || !shards.iter().zip(1..).all(is_in_its_place) {
        let given = shards.iter().filter_map(|each| each.shard);
        let given: Vec<_> = given.map(|(number, of)| format!("{number}/{of}")).collect();
        anyhow::bail!(
            "a shard is missing or repeated: each of {total} is needed once, and these are {}",
            given.join(", ")
        );
    }

    let mut counts = Counts::default();
    let mut smallest = BTreeMap::new();
    for shard in &shards {
        add_counts(shard, &mut counts)?;
        for example in &shard.examples {
            if let Scope::Kind(kind, _) = example.scope {
                let key = (position_of(shard, &example.subject)?, kind);
                let kept = smallest.entry(key).or_insert(example);
                if example.trial < kept.trial {
                    *kept = example;
                }
            }
        }
    }
    let examples = smallest.into_values().cloned().collect();
    let mut whole = shards.remove(0);
    whole.shard = None;
    whole.examples = examples;
    whole.set_figures(&counts);
    whole.set_differences(&counts);
    Ok(whole)
}

/// A subject that both have is kept once, if its figures agree.
fn add_subjects(joined: &mut Comparison, mut other: Comparison) -> Result<()> {
    for subject in &joined.subjects {
        let name = &subject.name;
        if position_of(&other, name).is_err() {
            continue;
        }
        let [own, others] = [&*joined, &other]
            .map(|each| each.figures.iter().filter(|figure| figure.subject == *name));
        ensure!(
            own.eq(others),
            "two comparisons have different figures for `{name}`; run one of them again with another --name"
        );
        other.subjects.retain(|each| each.name != *name);
        other.figures.retain(|each| each.subject != *name);
        other.examples.retain(|each| each.subject != *name);
        other.by_file.retain(|each| each.subject != *name);
    }
    let mut trials = BTreeMap::new();
    for part in [&*joined, &other] {
        trials.extend(
            part.subjects
                .iter()
                .map(|each| (each.name.clone(), part.trials_of(&each.name))),
        );
    }
    joined.trials = joined.trials.max(other.trials);
    trials.retain(|_, trials| *trials < joined.trials);
    joined.fewer_trials = trials;
    joined.subjects.extend(other.subjects);
    joined.figures.extend(other.figures);
    joined.examples.extend(other.examples);
    joined.by_file.extend(other.by_file);
    Ok(())
}

fn add_counts(comparison: &Comparison, counts: &mut Counts) -> Result<()> {
    for saved in &comparison.by_file {
        saved.add_to(counts, position_of(comparison, &saved.subject)?)?;
    }
    Ok(())
}

fn position_of(comparison: &Comparison, subject: &str) -> Result<usize> {
    let mut subjects = comparison.subjects.iter();
    subjects
        .position(|each| each.name == subject)
        .with_context(|| format!("`{subject}` has counts, and is not among the subjects"))
}
