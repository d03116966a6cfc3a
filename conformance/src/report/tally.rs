//! The counts and findings that every report of a check shows.

use std::collections::{BTreeMap, HashMap, HashSet};

use hashlab_corpus::{Harm, Verdict};
use serde::Serialize;

use crate::text::{counted, shell_words};
use crate::{Record, Results, Standing};

/// One subject on one class of case.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(super) struct Cell {
    pub(super) correct: usize,
    /// Corrupted or crashed.
    pub(super) wrong: usize,
    /// All but the unsupported.
    pub(super) asked: usize,
}

#[derive(Debug, Serialize)]
pub(super) struct Tally {
    /// Such as "2 cases".
    pub(super) cases: String,
    /// A cell for each subject. A class that counts in no total comes last, with a star.
    pub(super) classes: Vec<(String, Vec<Cell>)>,
    /// A count for each subject, of each verdict that occurs and of ties.
    pub(super) totals: Vec<(String, Vec<usize>)>,
    pub(super) notes: Vec<String>,
    pub(super) gate: String,
}

impl Tally {
    pub(super) fn new(results: &Results) -> Self {
        let count = |wanted: &dyn Fn(&Record) -> bool| -> Vec<usize> {
            results
                .subjects
                .iter()
                .map(|info| {
                    results
                        .records
                        .iter()
                        .filter(|record| record.subject == info.name && wanted(record))
                        .count()
                })
                .collect()
        };
        let mut names: Vec<_> = results
            .records
            .iter()
            .filter(|record| record.verdict != Verdict::Unsupported)
            .map(|record| (record.apart, &record.class))
            .collect();
        names.sort();
        names.dedup();
        let classes = names.iter().map(|&(apart, class)| {
            let of = |wanted: fn(Option<u8>) -> bool| {
                count(&|record| {
                    (record.apart, &record.class) == (apart, class) && wanted(record.verdict.rank())
                })
            };
            let counts = of(|rank| rank == Some(1))
                .into_iter()
                .zip(of(|rank| rank == Some(4)))
                .zip(of(|rank| rank.is_some()));
            (
                format!("{class}{}", if apart { "*" } else { "" }),
                counts
                    .map(|((correct, wrong), asked)| Cell {
                        correct,
                        wrong,
                        asked,
                    })
                    .collect(),
            )
        });
        let mut totals: Vec<_> = Verdict::ALL
            .iter()
            .map(|&verdict| {
                (
                    verdict.to_string(),
                    count(&|record| !record.apart && record.verdict == verdict),
                )
            })
            .collect();
        totals.insert(
            1,
            (
                "of those, ties".into(),
                count(&|record| !record.apart && record.tie),
            ),
        );
        totals
            .retain(|(name, counts)| name == "corrupted" || counts.iter().any(|&count| count > 0));

        let cases = |apart: bool| {
            let own = results
                .records
                .iter()
                .filter(|record| record.apart == apart);
            own.map(|record| &record.case).collect::<HashSet<_>>().len()
        };
        let apart = || {
            format!(
                "* {} in a group of their own, left out of the totals.",
                counted(cases(true), "case")
            )
        };
        let mut notes = Vec::from_iter((cases(true) > 0).then(apart));
        notes.extend(why_unsupported(results));
        notes.extend(
            results
                .subjects
                .iter()
                .filter(|info| !info.caveat.is_empty())
                .map(|info| format!("{} is {}.", info.name, info.caveat)),
        );
        let versions: Vec<_> = results
            .subjects
            .iter()
            .filter_map(|info| Some(format!("{} {}", info.name, info.version.as_ref()?)))
            .collect();
        notes.extend((!versions.is_empty()).then(|| format!("Versions: {}.", versions.join(", "))));
        notes.extend(
            results
                .shard
                .map(|(shard, of)| format!("This is shard {shard} of {of}.")),
        );

        Self {
            cases: counted(cases(false) + cases(true), "case"),
            classes: classes.collect(),
            totals,
            notes,
            gate: gate(results),
        }
    }
}

/// The reasons, where there is one subject. They are how its author learns what has gone untested.
fn why_unsupported(results: &Results) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    let unsupported = results
        .records
        .iter()
        .filter(|record| record.verdict == Verdict::Unsupported && !record.apart);
    for note in unsupported
        .filter(|_| results.subjects.len() == 1)
        .filter_map(|record| record.note.as_deref())
    {
        *counts
            .entry(note.split(':').next().unwrap_or(note))
            .or_default() += 1;
    }
    let mut counts: Vec<_> = counts
        .into_iter()
        .map(|(note, count)| (count, note))
        .collect();
    counts.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    let reasons: Vec<_> = counts
        .iter()
        .map(|(count, note)| format!("{note} ({count})"))
        .collect();
    reasons
        .chunks(3)
        .map(|some| format!("Unsupported: {}.", some.join("; ")))
        .collect()
}

fn gate(results: &Results) -> String {
    let count = |standing| {
        results
            .records
            .iter()
            .filter(|record| record.standing == standing)
            .count()
    };
    let known = results
        .records
        .iter()
        .filter(|record| record.standing == Standing::Expected && record.verdict.rank() == Some(4))
        .count();
    let counts = [
        (count(Standing::Failed), "failed"),
        (known, "known to fail"),
        (count(Standing::Improved), "improved"),
        (count(Standing::Unknown), "not in the baseline"),
        (results.stale.len(), "stale in the baseline"),
    ];
    let parts: Vec<_> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!("{count} {what}"))
        .collect();
    let details = if parts.is_empty() {
        String::new()
    } else {
        format!(": {}", parts.join(", "))
    };
    let differs = count(Standing::Improved) + count(Standing::Unknown) + results.stale.len() > 0;
    let advice = if differs && count(Standing::Failed) == 0 {
        " Run it with --bless, so that the gate holds you to this."
    } else {
        ""
    };
    format!(
        "Gate {}{details}.{advice}",
        if results.passed() { "passed" } else { "FAILED" }
    )
}

/// What fails the gate, or else the worst known failures: one for each subject in turn, with the gravest harm first.
pub(super) fn findings(results: &Results) -> Vec<&Record> {
    let failing = results
        .records
        .iter()
        .any(|record| record.standing == Standing::Failed);
    let is_finding = |record: &&Record| {
        if failing {
            record.standing == Standing::Failed
        } else {
            record.verdict.rank() >= Some(3)
        }
    };
    let mut found: Vec<_> = results.records.iter().filter(is_finding).collect();
    found.sort_by_key(|record| {
        (
            record.apart,
            std::cmp::Reverse(record.verdict.rank()),
            record.harm.unwrap_or(Harm::WrongLine),
        )
    });
    let mut seen = HashMap::<_, usize>::new();
    let mut turns: Vec<_> = found
        .into_iter()
        .map(|record| {
            let turn = seen
                .entry((&record.subject, record.verdict, record.harm))
                .or_default();
            *turn += 1;
            (*turn, record)
        })
        .collect();
    turns.sort_by_key(|(turn, record)| (record.verdict.rank() < Some(4), *turn));
    turns.into_iter().map(|(_, record)| record).collect()
}

/// Differences from the baseline that fail only under `--strict`.
pub(super) fn differences(results: &Results) -> Vec<String> {
    let changed = results.records.iter().filter_map(|record| {
        let what = match record.standing {
            Standing::Improved => "improved",
            Standing::Unknown => "not in the baseline",
            _ => return None,
        };
        Some(format!(
            "{what}: {} on {} is {}",
            record.case,
            record.subject,
            headline(record)
        ))
    });
    changed
        .chain(
            results
                .stale
                .iter()
                .map(|(subject, case)| format!("stale entry: {case} on {subject}")),
        )
        .collect()
}

/// Such as "corrupted (lost-update), was refused".
pub(super) fn headline(record: &Record) -> String {
    let detail = record.harm.map(|harm| harm.to_string()).or(record
        .note
        .as_ref()
        .and_then(|note| note.lines().next().map(String::from)));
    let was = record
        .was
        .map(|was| format!(", was {was}"))
        .unwrap_or_default();
    format!(
        "{}{}{was}",
        record.verdict,
        detail
            .map(|detail| format!(" ({detail})"))
            .unwrap_or_default()
    )
}

/// The command that shows a record's case.
pub(super) fn show_command(results: &Results, record: &Record) -> String {
    let corpus = results.corpus.iter().flat_map(|path| ["--corpus", path]);
    let subject = results
        .subjects
        .iter()
        .filter(|info| info.name == record.subject)
        .flat_map(|info| &info.arguments);
    shell_words(
        ["hashlab", "show", &record.case]
            .into_iter()
            .chain(corpus)
            .chain(subject.map(String::as_str)),
    )
}
