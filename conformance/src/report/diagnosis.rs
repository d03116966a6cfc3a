//! How each subject stands on each requirement, by its records alone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use hashlab_corpus::{CROSSED, Harm, Level, Requirement, Verdict};
use hashlab_text::counted;

use crate::results::is_miss_or_worse;
use crate::{Record, Results, Standing, SubjectInfo};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Status<'a> {
    Met,
    /// With the records that break it, the smallest example first.
    Broken(Vec<&'a Record>),
    /// The manifest says that it is not met by design, for this reason.
    Declared(&'a str),
    /// Most of its cases fail for this other requirement.
    Hidden(&'a str),
    /// The subject could be asked none of its cases, most often for this reason.
    Untested(&'a str),
    /// The run had none of its cases.
    NotRun,
}

impl Status<'_> {
    /// A word or two that needs no legend.
    pub(super) fn mark(&self) -> String {
        match self {
            Self::Met => "ok".into(),
            Self::Broken(records) => format!("FAILS {}", records.len()),
            Self::Declared(_) => "declared".into(),
            Self::Hidden(_) => "unclear".into(),
            Self::Untested(_) | Self::NotRun => "untested".into(),
        }
    }

    pub(super) fn is_broken(&self) -> bool {
        matches!(self, Self::Broken(_))
    }
}

pub(super) struct Diagnosis<'a> {
    pub(super) subject: &'a SubjectInfo,
    /// In the order of the specification.
    pub(super) statuses: Vec<(&'static Requirement, Status<'a>)>,
}

/// Results that were saved before there were requirements name none, and can only be shown as a grid.
pub(super) fn is_possible(results: &Results) -> bool {
    let mut records = results.records.iter();
    records.any(|record| record.requirement.is_some() || !record.tests.is_empty())
}

pub(super) fn of_each_subject(results: &Results) -> Vec<Diagnosis<'_>> {
    on_cases(results, &HashSet::new())
}

/// The same on the cases that every subject was asked, and how many those are.
pub(super) fn on_common_cases(results: &Results) -> (Vec<Diagnosis<'_>>, usize) {
    let cases_of = |is_wanted: fn(&&Record) -> bool| -> HashSet<&str> {
        results
            .records
            .iter()
            .filter(is_wanted)
            .map(|record| record.case.as_str())
            .collect()
    };
    let left_out = cases_of(|record| record.verdict == Verdict::Unsupported);
    (
        on_cases(results, &left_out),
        cases_of(|_| true).len() - left_out.len(),
    )
}

fn on_cases<'a>(results: &'a Results, left_out: &HashSet<&str>) -> Vec<Diagnosis<'a>> {
    let mut diagnoses = Vec::new();
    for subject in &results.subjects {
        let counts = |record: &&Record| {
            record.subject == subject.name && !left_out.contains(record.case.as_str())
        };
        let records: Vec<_> = results.records.iter().filter(counts).collect();
        let statuses =
            Requirement::all().map(|requirement| match subject.accepts.get(&requirement.id) {
                Some(reason) => (requirement, Status::Declared(reason)),
                None => (requirement, status(requirement, &records)),
            });
        diagnoses.push(Diagnosis {
            subject,
            statuses: statuses.collect(),
        });
    }
    diagnoses
}

fn status<'a>(requirement: &Requirement, records: &[&'a Record]) -> Status<'a> {
    let mut broken = records.to_vec();
    broken.retain(|record| record.requirement.as_ref() == Some(&requirement.id));
    if !broken.is_empty() {
        // A case that was written for the requirement shows it best.
        broken.sort_by_key(|record| {
            (
                !record.tests.contains(&requirement.id),
                record.apart,
                size(record),
            )
        });
        return Status::Broken(broken);
    }
    let evidence = records
        .iter()
        .filter(|record| record.tests.contains(&requirement.id));
    let (unasked, asked): (Vec<&Record>, Vec<&Record>) =
        evidence.partition(|record| record.verdict == Verdict::Unsupported);
    if asked.is_empty() {
        // What follows a colon is particular to the case.
        let reasons = unasked
            .iter()
            .filter_map(|record| record.note.as_ref()?.split(':').next());
        return commonest(reasons).map_or(Status::NotRun, Status::Untested);
    }
    // Such a harm can still hide a refusal.
    let hides_no_write = |record: &Record| {
        requirement.level != Level::Should && record.harm.is_some_and(Harm::follows_right_writes)
    };
    let failed = asked
        .iter()
        .filter(|record| is_miss_or_worse(record.verdict) && !hides_no_write(record));
    let causes: Vec<_> = failed
        .filter_map(|record| record.requirement.as_deref())
        .collect();
    match commonest(causes.iter().copied()) {
        Some(cause) if 2 * causes.len() >= asked.len() => Status::Hidden(cause),
        _ => Status::Met,
    }
}

fn size(record: &Record) -> (usize, usize) {
    let Some(evidence) = &record.evidence else {
        return (usize::MAX, 0);
    };
    let bytes = match &evidence.file {
        Some(file) if file.excerpt_from.is_none() => {
            file.before.bytes().len() + file.written.bytes().len()
        }
        _ => usize::MAX,
    };
    (evidence.steps.len(), bytes)
}

fn commonest<'a>(texts: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut counts = BTreeMap::<_, usize>::new();
    for text in texts {
        *counts.entry(text).or_default() += 1;
    }
    let (text, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    Some(text)
}

impl<'a> Diagnosis<'a> {
    /// Worst first: by level, and then by their number of cases.
    pub(super) fn broken(&self) -> Vec<(&'static Requirement, &[&'a Record])> {
        let mut broken = Vec::new();
        for (requirement, status) in &self.statuses {
            if let Status::Broken(records) = status {
                broken.push((*requirement, &records[..]));
            }
        }
        // Every value of a dimension has about as many crossed cases, however rare it is in life, so they only break ties.
        let written = |records: &[&Record]| {
            records
                .iter()
                .filter(|record| record.class != CROSSED)
                .count()
        };
        broken.sort_by_key(|(requirement, records)| {
            (
                requirement.level,
                Reverse((written(records), records.len())),
            )
        });
        broken
    }

    pub(super) fn met(&self) -> usize {
        self.statuses
            .iter()
            .filter(|(_, status)| *status == Status::Met)
            .count()
    }

    pub(super) fn broken_at(&self, level: Level) -> usize {
        let of_level = self
            .statuses
            .iter()
            .filter(|(requirement, _)| requirement.level == level);
        of_level.filter(|(_, status)| status.is_broken()).count()
    }

    /// A line for each requirement that the manifest declares.
    pub(super) fn declarations(&self) -> Vec<String> {
        let line = |(requirement, status): &(&Requirement, Status)| match status {
            Status::Declared(reason) => Some(format!(
                "{} ({}): {reason}",
                requirement.id, requirement.level
            )),
            _ => None,
        };
        self.statuses.iter().filter_map(line).collect()
    }

    pub(super) fn untested(&self) -> usize {
        self.statuses.len() - self.met() - self.broken().len() - self.declarations().len()
    }

    pub(super) fn summary(&self) -> String {
        let mut summary = format!(
            "{} meets {} of {} requirements. It breaks {}, {} and {}.",
            self.subject.name,
            self.met(),
            self.statuses.len(),
            counted(self.broken_at(Level::Must), "must"),
            counted(self.broken_at(Level::Guard), "guard"),
            counted(self.broken_at(Level::Should), "should")
        );
        if let declared @ 1.. = self.declarations().len() {
            summary += &format!(" It declares {declared} as not met by design.");
        }
        if self.untested() > 0 {
            summary += &format!(" {} could not be tested.", self.untested());
        }
        summary
    }

    /// A sentence for each reason that requirements could not be tested, after their ids.
    pub(super) fn why_untested(&self) -> Vec<String> {
        let mut by_reason = BTreeMap::<_, Vec<String>>::new();
        for (requirement, status) in &self.statuses {
            let reason = match (status, &requirement.needs) {
                (Status::Met | Status::Broken(_) | Status::Declared(_), _) => continue,
                (Status::Hidden(cause), _) => {
                    format!("most of the cases fail for {cause}. Mend that first.")
                }
                (Status::Untested(note), _) if note.starts_with("it refused the read") => {
                    "it refuses to read such files, which is safe.".into()
                }
                (Status::Untested(note), Some(needs)) if note.starts_with("the case ") => {
                    format!("testing this needs {needs}.")
                }
                (Status::Untested(note), Some(needs)) => {
                    format!("{note}. Testing this needs {needs}.")
                }
                (Status::Untested(note), None) => format!("{note}."),
                (Status::NotRun, Some(needs)) => {
                    format!("no case of this run shows it. Testing this needs {needs}.")
                }
                (Status::NotRun, None) => "no case of this run shows it.".into(),
            };
            let named = format!("{} ({})", requirement.id, requirement.level);
            by_reason.entry(reason).or_default().push(named);
        }
        // A run of a few cases would list nearly every requirement.
        let not_run = self
            .statuses
            .iter()
            .filter(|(_, status)| *status == Status::NotRun)
            .count();
        let is_a_small_run = 4 * not_run > self.statuses.len();
        by_reason.retain(|reason, _| !(is_a_small_run && reason.starts_with("no case")));
        let mut lines: Vec<_> = by_reason
            .iter()
            .map(|(reason, ids)| format!("{}: {reason}", ids.join(", ")))
            .collect();
        if lines.iter().any(|line| line.contains("manifest")) {
            lines.push("A manifest says how to drive a tool. `hashlab init` prints one that you can add to.".into());
        }
        if is_a_small_run {
            lines.push(format!("{not_run} have no case in this run."));
        }
        lines
    }
}

/// Such as "3 cases, all known to the baseline".
pub(super) fn count_of_cases(records: &[&Record]) -> String {
    let is_known = |record: &&&Record| record.standing == Standing::Expected && record.is_fault();
    let cases = counted(records.len(), "case");
    match records.iter().filter(is_known).count() {
        0 => cases,
        known if known == records.len() => format!("{cases}, known to the baseline"),
        known => format!("{cases}, {known} known to the baseline"),
    }
}
