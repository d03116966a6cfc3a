//! How each subject stands on each requirement, by its records alone.

use std::collections::{BTreeMap, HashSet};

use hashlab_corpus::{Harm, Level, Requirement, Verdict};
use hashlab_text::counted;

use crate::results::is_miss_or_worse;
use crate::{Record, Results, SubjectInfo};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Status<'a> {
    Met,
    /// In this many cases.
    Broken(usize),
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
            Self::Broken(cases) => format!("FAILS {cases}"),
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
    let breaks_it = |record: &&&Record| record.requirements().any(|id| id == requirement.id);
    if let cases @ 1.. = records.iter().filter(breaks_it).count() {
        return Status::Broken(cases);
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

fn commonest<'a>(texts: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut counts = BTreeMap::<_, usize>::new();
    for text in texts {
        *counts.entry(text).or_default() += 1;
    }
    let (text, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    Some(text)
}

impl Diagnosis<'_> {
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
        let broken: usize = Level::ALL.map(|level| self.broken_at(level)).iter().sum();
        self.statuses.len() - self.met() - broken - self.declarations().len()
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
