//! Groups a subject's failed cases under the causes that one fix is likely to clear together.

use hashlab_corpus::{Cause, Requirement, grouped, oddness};
use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Record, Results, Standing};

/// One bug of one subject, as far as experiments can tell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CauseSummary {
    /// The subject's name.
    pub subject: String,
    /// Its harm and its conditions, such as `untouched-bytes/edit+crlf`.
    pub name: String,
    /// The same in parts.
    #[serde(flatten)]
    pub cause: Cause,
    /// What the subject does, in words.
    pub what: String,
    /// What it needs to happen, in words.
    pub needs: String,
    /// The id of the requirement that it breaks.
    pub requirement: String,
    /// The ids of the requirements that one fix is likely to clear, with that one first.
    pub clears: Vec<String>,
    /// The ids of the cases that it explains, the plainest first. A case with two faults is listed under both.
    pub cases: Vec<String>,
    /// How many of those fail the gate.
    #[serde(default, skip_serializing_if = "is_default")]
    pub failing: usize,
}

/// The records that are reported together.
pub(crate) struct Group<'a> {
    /// None for a safe refusal, and in results that were saved without causes.
    pub(crate) cause: Option<&'a Cause>,
    pub(crate) requirement: &'static Requirement,
    /// The other requirements that they break, and no other group does.
    pub(crate) also: Vec<&'static Requirement>,
    /// The best example first.
    pub(crate) records: Vec<&'a Record>,
}

impl Group<'_> {
    pub(crate) fn failing(&self) -> usize {
        let records = self.records.iter();
        records
            .filter(|record| record.standing == Standing::Failed)
            .count()
    }
}

/// The worst first. If the run had a baseline, those that fail the gate come before all others.
pub(crate) fn groups<'a>(results: &'a Results, subject: &str) -> Vec<Group<'a>> {
    let info = results.subjects.iter().find(|info| info.name == subject);
    let is_declared = |id: &str| info.is_some_and(|info| info.accepts.contains_key(id));
    let mut records: Vec<_> = results.records.iter().collect();
    records.retain(|record| record.subject == subject && record.requirement.is_some());
    let causes = records.iter().flat_map(|record| &record.causes);
    let undeclared = causes.filter(|cause| !is_declared(&cause.requirement().id));

    let mut groups = Vec::new();
    let all_groups = grouped(undeclared);
    for members in &all_groups {
        let requirement = members[0].requirement();
        let breaking = |wanted: &Requirement, causes: &[&Cause]| {
            causes.iter().any(|cause| cause.requirement() == wanted)
        };
        let is_broken_here_alone = |other: &&Requirement| {
            let mut groups = all_groups.iter();
            groups.all(|group| breaking(other, group) == (group == members))
        };
        let is_explained =
            |record: &&Record| record.causes.iter().any(|own| members.contains(&own));
        groups.push(Group {
            cause: Some(members[0]),
            requirement,
            also: Requirement::all()
                .filter(|other| *other != requirement && is_broken_here_alone(other))
                .collect(),
            records: records.iter().copied().filter(is_explained).collect(),
        });
    }
    let mut others: Vec<_> = Requirement::all()
        .filter(|each| !is_declared(&each.id))
        .collect();
    others.sort_by_key(|requirement| requirement.level);
    for requirement in others {
        let has_no_cause = |record: &&Record| {
            record.causes.is_empty() && record.requirement.as_ref() == Some(&requirement.id)
        };
        groups.push(Group {
            cause: None,
            requirement,
            also: Vec::new(),
            records: records.iter().copied().filter(has_no_cause).collect(),
        });
    }
    groups.retain(|group| !group.records.is_empty());

    let is_old_news = |record: &Record| results.has_baseline && record.standing != Standing::Failed;
    for Group {
        cause,
        requirement,
        records,
        ..
    } in &mut groups
    {
        records.sort_by_cached_key(|record| {
            let has_the_cause = cause.is_none_or(|cause| record.causes.contains(cause));
            let plainness = (record.causes.len(), oddness(&record.circumstances));
            (
                is_old_news(record),
                !has_the_cause,
                record.apart,
                plainness,
                !record.tests.contains(&requirement.id),
                size(record),
            )
        });
    }
    groups.sort_by_key(|group| is_old_news(group.records[0]));
    groups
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

impl Results {
    /// Makes `causes` agree with the records.
    pub(crate) fn sum_up_causes(&mut self) {
        let mut summaries = Vec::new();
        for info in &self.subjects {
            for group in groups(self, &info.name) {
                let Some(cause) = group.cause else { continue };
                let cleared = [group.requirement].into_iter().chain(group.also.clone());
                summaries.push(CauseSummary {
                    subject: info.name.clone(),
                    name: cause.to_string(),
                    cause: cause.clone(),
                    what: cause.symptom.sentence().into(),
                    needs: cause.needs(),
                    requirement: group.requirement.id.clone(),
                    clears: cleared.map(|requirement| requirement.id.clone()).collect(),
                    cases: group
                        .records
                        .iter()
                        .map(|record| record.case.clone())
                        .collect(),
                    failing: group.failing(),
                });
            }
        }
        self.causes = Some(summaries);
    }
}
