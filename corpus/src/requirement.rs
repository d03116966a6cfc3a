//! The specification: what an edit tool must and should do, and the cases that are the evidence.

use std::sync::LazyLock;

use hashlab_yaml::Source;
use serde::{Deserialize, Serialize};

use crate::{Case, Condition, Damage, Harm, Verdict};

/// How much a requirement matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// To break it loses bytes, writes wrong ones, or tells the model something untrue, and nobody could deny it.
    Must,
    /// To break it does harm too. But the model erred, or only a tool with a memory could have told, or the tool made
    /// no promise.
    Guard,
    /// To break it costs turns, and damages nothing.
    Should,
}

impl Level {
    /// Every level, gravest first.
    pub const ALL: [Self; 3] = [Self::Must, Self::Guard, Self::Should];
}

/// One thing that a tool must or should do.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Requirement {
    /// Its name, which never changes.
    pub id: String,
    /// Must, guard or should.
    pub level: Level,
    /// What a tool has to do, in one sentence.
    pub rule: String,
    /// Why it matters.
    pub why: String,
    /// How tools usually get it wrong.
    pub usual_fault: String,
    /// How to put that right.
    pub fix: String,
    /// What a tool or its manifest has to have for this to be tested.
    pub needs: Option<String>,
    /// It asks for more than safety, so that in its cases a refusal breaks it.
    #[serde(default)]
    pub rescue: bool,
    /// Its evidence: ids, the starts of ids with a final `*`, `class=NAME`, and `crossed=VALUE` for a value of a dimension.
    pub cases: Vec<String>,
}

/// Requirements on one subject matter.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Its heading.
    pub title: String,
    /// Its requirements.
    pub requirements: Vec<Requirement>,
}

/// A row of the table that gives a cause its requirement. requirements.yaml describes the keys.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Charge {
    pub(crate) verdict: Option<Verdict>,
    pub(crate) harm: Option<Harm>,
    pub(crate) damage: Option<Damage>,
    #[serde(default)]
    pub(crate) all: Vec<Condition>,
    #[serde(default)]
    pub(crate) any: Vec<Condition>,
    pub(crate) requirement: String,
    #[serde(default)]
    pub(crate) follows: Vec<String>,
    #[serde(default)]
    pub(crate) apart: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Specification {
    chapters: Vec<Chapter>,
    causes: Vec<Charge>,
}

static SPECIFICATION: LazyLock<Specification> = LazyLock::new(|| {
    Source::new("requirements.yaml", include_str!("../requirements.yaml"))
        .parse()
        .unwrap_or_else(|error| panic!("the specification is broken: {error}"))
});

/// The whole specification.
pub fn chapters() -> &'static [Chapter] {
    &SPECIFICATION.chapters
}

pub(crate) fn charges() -> &'static [Charge] {
    &SPECIFICATION.causes
}

impl Requirement {
    /// Every requirement, in the order of the specification.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        chapters().iter().flat_map(|chapter| &chapter.requirements)
    }

    /// The requirement with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all().find(|requirement| requirement.id == id)
    }

    /// Whether a tool that does well on this case has shown something about this requirement.
    pub fn is_tested_by(&self, case: &Case) -> bool {
        case.requirement.as_ref() == Some(&self.id)
            || self.cases.iter().any(|pattern| matches(pattern, case))
    }
}

fn matches(pattern: &str, case: &Case) -> bool {
    if let Some(class) = pattern.strip_prefix("class=") {
        return case.class == class;
    }
    if let Some(value) = pattern.strip_prefix("crossed=") {
        return crate::crossed::has_value(case, value);
    }
    match pattern.strip_suffix('*') {
        Some(start) => case.ids().any(|id| id.starts_with(start)),
        None => case.ids().any(|id| id == pattern),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_table_reaches_every_requirement_and_hides_none_under_a_lesser() {
        for row in charges() {
            let level = |id: &String| Requirement::named(id).unwrap().level;
            for followed in &row.follows {
                assert!(level(followed) <= level(&row.requirement), "{row:?}");
            }
        }
        // These are broken by a safe refusal, which has no cause to find.
        let has_a_cause = |each: &&Requirement| !each.rescue && each.id != "repeat-advice";
        let wanted: HashSet<_> = Requirement::all()
            .filter(has_a_cause)
            .map(|each| &each.id)
            .collect();
        let charged: HashSet<_> = charges().iter().map(|row| &row.requirement).collect();
        assert_eq!(charged, wanted);
    }

    #[test]
    fn ids_are_distinct_and_every_pattern_names_a_case() {
        let mut ids = HashSet::new();
        for requirement in Requirement::all() {
            assert!(ids.insert(&requirement.id), "{}", requirement.id);
            // The cases of these two are made from each subject's schemas, and name their requirement themselves.
            let has_its_own =
                ["listed-forms", "optional-arguments"].contains(&requirement.id.as_str());
            assert_eq!(
                requirement.cases.is_empty(),
                has_its_own,
                "{}",
                requirement.id
            );
            for pattern in &requirement.cases {
                let mut cases = crate::embedded().iter();
                assert!(cases.any(|case| matches(pattern, case)), "{pattern}");
            }
        }
    }
}
