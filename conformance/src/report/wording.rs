//! What every report says of a group of failures, in the same words.

use hashlab_corpus::Requirement;
use hashlab_text::counted;
use serde::Serialize;

use super::example;
use super::tally::show_command;
use crate::causes::{Group, groups};
use crate::{Record, Results, Standing};

/// One cause, or the refusals that break one should.
#[derive(Serialize)]
pub(super) struct Entry<'a> {
    pub(super) requirement: &'static Requirement,
    /// Such as "3 cases, known to the baseline".
    pub(super) count: String,
    /// What the subject does, or else the rule that it breaks.
    pub(super) what: String,
    pub(super) needs: Option<String>,
    /// A sentence on the other requirements that the fix is likely to clear.
    pub(super) clears: Option<String>,
    pub(super) also: Vec<&'static str>,
    pub(super) example: Vec<String>,
    pub(super) command: String,
    #[serde(skip)]
    pub(super) records: Vec<&'a Record>,
}

/// A subject's failures, in the parts of a report.
#[derive(Default, Serialize)]
pub(super) struct Entries<'a> {
    /// Its causes. With a baseline, only those that fail the gate.
    pub(super) leading: Vec<Entry<'a>>,
    /// The causes that the baseline knows.
    pub(super) known: Vec<Entry<'a>>,
    /// The shoulds that it breaks by refusing, which is no bug.
    pub(super) refusals: Vec<Entry<'a>>,
}

impl<'a> Entries<'a> {
    pub(super) fn of(results: &'a Results, subject: &str) -> Self {
        let mut entries = Self::default();
        for group in groups(results, subject) {
            let part = match group.failing() {
                0 if group.requirement.rescue => &mut entries.refusals,
                0 if results.has_baseline => &mut entries.known,
                _ => &mut entries.leading,
            };
            part.push(Entry::new(results, group));
        }
        entries
    }

    /// The sentence above the leading ones.
    pub(super) fn heading(&self, results: &Results) -> Option<String> {
        let causes = counted(self.leading.len(), "cause");
        Some(match (self.leading.len(), results.has_baseline) {
            (0, _) => return None,
            (_, true) => format!("What is worse than the baseline has {causes}."),
            (1, false) => format!("Its failures have {causes}."),
            (_, false) => format!("Its failures have {causes}, worst first."),
        })
    }
}

impl<'a> Entry<'a> {
    fn new(results: &Results, group: Group<'a>) -> Self {
        let also: Vec<_> = group.also.iter().map(|other| other.id.as_str()).collect();
        Self {
            requirement: group.requirement,
            count: count_of_cases(&group.records),
            what: match group.cause {
                Some(cause) => format!("{}.", cause.symptom.sentence()),
                None => group.requirement.rule.clone(),
            },
            needs: group
                .cause
                .map(|cause| format!("It needs {}.", cause.needs())),
            clears: (!also.is_empty())
                .then(|| format!("That is likely to clear {} too.", in_a_list(&also))),
            also,
            example: example::brief(group.records[0]),
            command: show_command(results, group.records[0]),
            records: group.records,
        }
    }

    /// Such as "line-endings (must)".
    pub(super) fn title(&self) -> String {
        format!("{} ({})", self.requirement.id, self.requirement.level)
    }

    /// What it does and what that needs.
    pub(super) fn story(&self) -> String {
        let sentences = [Some(self.what.as_str()), self.needs.as_deref()];
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(super) fn fix(&self) -> String {
        let sentences = [Some(self.requirement.fix.as_str()), self.clears.as_deref()];
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn count_of_cases(records: &[&Record]) -> String {
    let is_known = |record: &&&Record| record.standing == Standing::Expected && record.is_fault();
    let cases = counted(records.len(), "case");
    match records.iter().filter(is_known).count() {
        0 => cases,
        known if known == records.len() => format!("{cases}, known to the baseline"),
        known => format!("{cases}, {known} known to the baseline"),
    }
}

/// Such as "a, b and c".
fn in_a_list(words: &[&str]) -> String {
    match words.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}
