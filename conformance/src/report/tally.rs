//! The counts and findings that every report of a check shows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use hashlab_corpus::{Harm, Verdict};
use hashlab_text::counted;
use serde::Serialize;

use super::subjects;
use crate::results::{describe_verdict, is_failure, is_miss_or_worse};
use crate::{Record, Results, Standing};

pub(super) const LEGEND: &str =
    "Cells: corrupted or crashed✗ correct/asked. These count cases, and are not rates.";
const REASONS_PER_LINE: usize = 3;

/// One subject on one class of case.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub(super) struct Score {
    pub(super) correct: usize,
    /// Corrupted or crashed.
    pub(super) wrong: usize,
    /// All but the unsupported.
    pub(super) asked: usize,
}

/// A count for each subject, over all classes.
#[derive(Debug, Serialize)]
pub(super) struct Total {
    pub(super) name: String,
    pub(super) counts: Vec<usize>,
    pub(super) is_failure: bool,
}

#[derive(Debug, Serialize)]
pub(super) struct Tally {
    /// Such as "2 cases".
    pub(super) cases: String,
    /// A score for each subject. A class that counts in no total comes last, with a star.
    pub(super) classes: Vec<(String, Vec<Score>)>,
    /// Of each verdict that occurs, and of ties.
    pub(super) totals: Vec<Total>,
    pub(super) notes_on_grid: Vec<String>,
    pub(super) notes_on_subjects: Vec<String>,
    pub(super) gate: String,
    /// Some case is corrupted or crashed, whether or not a baseline knows it.
    pub(super) has_failures: bool,
}

impl Tally {
    pub(super) fn new(results: &Results) -> Self {
        let cases: HashSet<_> = results
            .records
            .iter()
            .map(|record| (record.apart, &record.case))
            .collect();
        let cases_apart = cases.iter().filter(|(apart, _)| *apart).count();

        let mut notes = Vec::new();
        if cases_apart > 0 {
            notes.push(format!(
                "* {} in a group of their own, left out of the totals.",
                counted(cases_apart, "case")
            ));
        }
        if results.subjects.len() == 1 {
            notes.extend(why_unsupported(results));
        }
        let mut notes_on_subjects: Vec<_> = subjects::caveats(&results.subjects).collect();
        notes_on_subjects.extend(subjects::versions(&results.subjects));
        if let [only] = &results.subjects[..] {
            notes_on_subjects.extend(subjects::coverage(only));
        }
        if let Some((shard, of)) = results.shard {
            notes_on_subjects.push(format!("This is shard {shard} of {of}."));
        }
        Self {
            cases: counted(cases.len(), "case"),
            classes: classes(results),
            totals: totals(results),
            notes_on_grid: notes,
            notes_on_subjects,
            gate: gate(results),
            has_failures: results.records.iter().any(Record::is_fault),
        }
    }
}

fn classes(results: &Results) -> Vec<(String, Vec<Score>)> {
    let mut by_class = BTreeMap::<_, HashMap<&String, Score>>::new();
    for record in &results.records {
        if record.verdict == Verdict::Unsupported {
            continue;
        }
        let by_subject = by_class.entry((record.apart, &record.class)).or_default();
        let score = by_subject.entry(&record.subject).or_default();
        score.asked += 1;
        if record.verdict == Verdict::Correct {
            score.correct += 1;
        } else if is_failure(record.verdict) {
            score.wrong += 1;
        }
    }
    let mut classes = Vec::new();
    for ((apart, class), by_subject) in by_class {
        let star = if apart { "*" } else { "" };
        let scores = results
            .subjects
            .iter()
            .map(|info| by_subject.get(&info.name).copied().unwrap_or_default());
        classes.push((format!("{class}{star}"), scores.collect()));
    }
    classes
}

fn totals(results: &Results) -> Vec<Total> {
    let count_by_subject = |is_wanted: &dyn Fn(&Record) -> bool| {
        let mut counts = Vec::new();
        for info in &results.subjects {
            let own = results
                .records
                .iter()
                .filter(|record| record.subject == info.name && !record.apart);
            counts.push(own.filter(|record| is_wanted(record)).count());
        }
        counts
    };
    let occurs = |counts: &[usize]| counts.iter().any(|&count| count > 0);
    let mut totals = Vec::new();
    for verdict in Verdict::ALL {
        let counts = count_by_subject(&|record| record.verdict == verdict);
        // That nothing was corrupted is worth a row.
        if occurs(&counts) || verdict == Verdict::Corrupted {
            totals.push(Total {
                name: verdict.to_string(),
                counts,
                is_failure: is_failure(verdict),
            });
        }
        if verdict == Verdict::Correct {
            let ties = count_by_subject(&|record| record.tie);
            if occurs(&ties) {
                totals.push(Total {
                    name: "of those, ties".into(),
                    counts: ties,
                    is_failure: false,
                });
            }
        }
    }
    totals
}

/// The reasons are how the author of a subject learns what has gone untested.
fn why_unsupported(results: &Results) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for record in &results.records {
        if let Some(note) = &record.note
            && record.verdict == Verdict::Unsupported
            && !record.apart
        {
            // What follows a colon is particular to the case.
            let reason = note.split(':').next().unwrap_or(note);
            *counts.entry(reason).or_default() += 1;
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    let reasons: Vec<_> = counts
        .iter()
        .map(|(reason, count)| format!("{reason} ({count})"))
        .collect();
    reasons
        .chunks(REASONS_PER_LINE)
        .map(|some| format!("Unsupported: {}.", some.join("; ")))
        .collect()
}

fn gate(results: &Results) -> String {
    let standing_as = |standing| {
        results
            .records
            .iter()
            .filter(move |record| record.standing == standing)
    };
    let failed = standing_as(Standing::Failed).count();
    let known = standing_as(Standing::Expected)
        .filter(|record| record.is_fault())
        .count();
    let improved = standing_as(Standing::Improved).count();
    let unknown = standing_as(Standing::Unknown).count();
    let stale = results.stale.len();

    let mut parts = Vec::new();
    for (count, what) in [
        (
            failed,
            if failed == 1 {
                "case failed"
            } else {
                "cases failed"
            },
        ),
        (known, "still failing as the baseline expects"),
        (improved, "improved"),
        (unknown, "not in the baseline"),
        (
            standing_as(Standing::Declared).count(),
            "failing as the manifest declares",
        ),
        (stale, "stale in the baseline"),
    ] {
        if count > 0 {
            parts.push(format!("{count} {what}"));
        }
    }
    let mut line = String::from(match results.passed() {
        false => "Gate FAILED",
        true if results.records.iter().any(Record::is_fault) => "Gate passed, but not every case",
        true => "Gate passed",
    });
    if !parts.is_empty() {
        line += &format!(": {}", parts.join(", "));
    }
    line.push('.');
    if let Err(nothing) = results.ensure_something_was_judged() {
        return format!("No gate: {nothing}.");
    }
    line += &about_the_upgrade(results, failed);
    if failed == 0 && improved + unknown + stale > 0 {
        line += " Run it with --bless, so that the gate holds you to this.";
    }
    line
}

/// Nobody should hunt through their own change for a fault that an older hashlab did not look for.
fn about_the_upgrade(results: &Results, failed: usize) -> String {
    let from_upgrade = results
        .records
        .iter()
        .filter(|record| record.is_from_upgrade)
        .count();
    let mut sentences = match (from_upgrade, failed - from_upgrade) {
        (0, _) => return String::new(),
        (_, 0) => {
            " These findings come from the upgrade of hashlab, and not from your change.".to_owned()
        }
        (_, others) => format!(
            " Of these, {from_upgrade} come from the upgrade of hashlab, and not from your change. Mend the other {others} first."
        ),
    };
    if let Some(command) = &results.bless_command {
        sentences += &format!(" To accept them, run: {command}");
    }
    sentences
}

/// What fails the gate, or else the worst known failures: one for each subject in turn, with the gravest harm first.
pub(super) fn findings(results: &Results) -> Vec<&Record> {
    let mut found: Vec<_> = results
        .records
        .iter()
        .filter(|record| record.standing == Standing::Failed)
        .collect();
    if found.is_empty() {
        found.extend(
            results
                .records
                .iter()
                .filter(|record| is_miss_or_worse(record.verdict)),
        );
    }
    found.sort_by_key(|record| {
        let harm = record.harm.unwrap_or(Harm::WrongLine);
        (
            record.is_from_upgrade,
            record.apart,
            Reverse(record.verdict.rank()),
            harm,
        )
    });

    // A record's turn is how many of its subject, verdict and harm came before it.
    let mut next_turn = HashMap::<_, usize>::new();
    let mut with_turns = Vec::new();
    for record in found {
        let turn = next_turn
            .entry((&record.subject, record.verdict, record.harm))
            .or_default();
        with_turns.push((*turn, record));
        *turn += 1;
    }
    with_turns.sort_by_key(|(turn, record)| {
        (
            record.is_from_upgrade,
            Reverse(is_failure(record.verdict)),
            *turn,
        )
    });
    with_turns.into_iter().map(|(_, record)| record).collect()
}

/// Differences from the baseline that fail only under `--strict`.
pub(super) fn differences(results: &Results) -> Vec<String> {
    let mut lines = Vec::new();
    for record in &results.records {
        let what = match record.standing {
            Standing::Improved => "improved",
            Standing::Unknown => "not in the baseline",
            Standing::Expected | Standing::Failed | Standing::Declared => continue,
        };
        lines.push(format!(
            "{what}: {} on {} is {}",
            record.case,
            record.subject,
            headline(record)
        ));
    }
    for (subject, case) in &results.stale {
        lines.push(format!("stale entry: {case} on {subject}"));
    }
    lines
}

/// Such as "corrupted (lost-update), was refused".
pub(super) fn headline(record: &Record) -> String {
    let mut line = describe_verdict(record.verdict, record.harm, record.note.as_deref());
    if let Some(was) = record.was {
        line += &format!(", was {was}");
    }
    if record.is_from_upgrade {
        line += ", found by the upgrade";
    }
    line
}

/// The command that shows a record's case.
pub(super) fn show_command(results: &Results, record: &Record) -> String {
    let subject = results
        .subjects
        .iter()
        .find(|info| info.name == record.subject);
    let arguments = subject.map(|info| &info.arguments[..]).unwrap_or_default();
    subjects::show_command(&record.case, results.corpus.as_deref(), arguments)
}
