//! Selects cases by their ids and labels.

use std::collections::BTreeSet;
use std::str::FromStr;

use anyhow::{Result, ensure};
use hashlab_corpus::{Case, Requirement};
use hashlab_yaml::unknown;

const REQUIREMENT: &str = "requirement";

/// Something that every case has a value for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Label {
    Provenance,
    Class,
    Dialect,
    Model,
}

impl Label {
    pub(crate) const ALL: [Self; 4] = [Self::Provenance, Self::Class, Self::Dialect, Self::Model];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Provenance => "provenance",
            Self::Class => "class",
            Self::Dialect => "dialect",
            Self::Model => "model",
        }
    }

    pub(crate) fn of(self, case: &Case) -> String {
        match self {
            Self::Provenance => case.origin.provenance.to_string(),
            Self::Class => case.class.clone(),
            Self::Dialect => case.dialect.clone().unwrap_or("any".into()),
            Self::Model => case.origin.model.clone().unwrap_or("none".into()),
        }
    }
}

/// `label=value`, `requirement=id`, or part of an id.
#[derive(Debug, Clone)]
pub(crate) enum Filter {
    Label(Label, String),
    /// The cases that are its evidence.
    Requirement(&'static Requirement),
    Id(String),
}

impl FromStr for Filter {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((name, value)) = text.split_once('=') else {
            return Ok(Self::Id(text.into()));
        };
        if name == REQUIREMENT {
            let known = Requirement::all().map(|requirement| requirement.id.as_str());
            let requirement = Requirement::named(value).map(Self::Requirement);
            return requirement.ok_or_else(|| unknown(REQUIREMENT, value, known));
        }
        let known = Label::ALL.map(Label::name).into_iter().chain([REQUIREMENT]);
        match Label::ALL.into_iter().find(|label| label.name() == name) {
            Some(label) => Ok(Self::Label(label, value.to_lowercase())),
            None => Err(unknown("label", name, known)),
        }
    }
}

impl Filter {
    fn matches(&self, case: &Case) -> bool {
        match self {
            Self::Id(part) => case.ids().any(|id| id.contains(part)),
            Self::Requirement(requirement) => requirement.is_tested_by(case),
            // Models go by many spellings, so part of a name is enough for them.
            Self::Label(Label::Model, part) => Label::Model.of(case).to_lowercase().contains(part),
            Self::Label(label, value) => label.of(case).to_lowercase() == *value,
        }
    }

    /// Says that no case has the value, and suggests one that some case has.
    fn suggest(&self, cases: &[&Case]) -> String {
        match self {
            Self::Requirement(requirement) => {
                format!("this run has no case for `{}`", requirement.id)
            }
            Self::Id(part) if Requirement::named(part).is_some() => {
                format!("`{part}` is a requirement, so write --filter {REQUIREMENT}={part}")
            }
            Self::Id(part) => {
                let ids: BTreeSet<_> = cases.iter().map(|case| case.id.as_str()).collect();
                unknown("id", part, ids)
            }
            Self::Label(label, value) => {
                let values: BTreeSet<_> = cases.iter().map(|case| label.of(case)).collect();
                unknown(label.name(), value, values.iter().map(String::as_str))
            }
        }
    }
}

/// The cases that pass every filter, with their positions. It is an error if there is none.
pub(crate) fn select<'a>(cases: &[&'a Case], filters: &[Filter]) -> Result<Vec<(usize, &'a Case)>> {
    let passes = |case: &Case| filters.iter().all(|filter| filter.matches(case));
    let selected: Vec<_> = cases
        .iter()
        .copied()
        .enumerate()
        .filter(|(_, case)| passes(case))
        .collect();
    ensure!(!selected.is_empty(), explain_no_match(cases, filters));
    Ok(selected)
}

fn explain_no_match(cases: &[&Case], filters: &[Filter]) -> String {
    let matches_nothing = |filter: &&Filter| !cases.iter().any(|case| filter.matches(case));
    match filters.iter().find(matches_nothing) {
        Some(filter) => format!("no case matches the filter: {}", filter.suggest(cases)),
        None => "no case matches all of the filters at once".into(),
    }
}
