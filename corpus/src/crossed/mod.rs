//! Cases that are made by crossing the dimensions in `dimensions.yaml`, a pair of values at a time.

mod plan;
mod script;

use std::collections::{HashMap, HashSet};

use hashlab_yaml::Source;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::Case;
use crate::case::CROSSED;
use plan::Plan;

const ID_PREFIX: &str = "cross/";
const LOCATION: &str = "corpus/dimensions.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DimensionsFile {
    dimensions: Vec<Dimension>,
    formerly: HashMap<String, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Dimension {
    name: String,
    #[serde(default)]
    crossed_with: Vec<String>,
    /// By name. Each is part of a [`Plan`].
    values: Map<String, Value>,
}

/// A case for each value, and for each pair that makes sense. A pair whose case is that of an earlier one, as when a
/// deletion has no new text to vary, is left out.
pub(crate) fn cases() -> Vec<Case> {
    let DimensionsFile {
        dimensions,
        mut formerly,
    } = Source::new(LOCATION, include_str!("../../dimensions.yaml"))
        .parse()
        .unwrap_or_else(|error| panic!("the dimensions are broken: {error}"));
    let mut choices = Vec::new();
    for dimension in &dimensions {
        choices.extend(dimension.values.iter().map(|value| vec![value]));
    }
    for one in &dimensions {
        let others = dimensions
            .iter()
            .filter(|other| one.crossed_with.contains(&other.name));
        for other in others {
            for first in &one.values {
                choices.extend(other.values.iter().map(|second| vec![first, second]));
            }
        }
    }
    let mut digests = HashSet::new();
    let mut cases: Vec<_> = choices
        .iter()
        .filter_map(|values| case_of(values))
        .collect();
    cases.retain(|case| digests.insert(case.digest()));
    for case in &mut cases {
        case.formerly = formerly.remove(&case.id).unwrap_or_default();
    }
    assert!(formerly.is_empty(), "no such crossed cases: {formerly:?}");
    cases
}

fn case_of(values: &[(&String, &Value)]) -> Option<Case> {
    let mut merged = json!({});
    let mut names = Vec::new();
    let mut phrases = Vec::new();
    for &(name, value) in values {
        hashlab_yaml::merge(&mut merged, value.clone());
        names.push(name.as_str());
        phrases.extend(value["about"].as_str());
    }
    let plan: Plan = serde_json::from_value(merged)
        .unwrap_or_else(|error| panic!("the values {names:?} are broken: {error}"));
    Some(Case {
        id: format!("{ID_PREFIX}{}", names.join("+")),
        class: CROSSED.into(),
        about: format!("It has: {}.", phrases.join("; ")),
        location: LOCATION.into(),
        ..script::case(&plan)?
    })
}

/// Whether a case is the crossed one of this value alone, or of it and an operation that writes lines.
pub(crate) fn has_value(case: &Case, value: &str) -> bool {
    let Some(names) = case.id.strip_prefix(ID_PREFIX) else {
        return false;
    };
    match names.split_once('+') {
        Some((first, second)) => second == value && first != "read" && plan::is_an_operation(first),
        None => names == value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_crossed_case_is_valid_and_has_an_id_of_its_own() {
        let cases = cases();
        let ids: HashSet<_> = cases.iter().map(|case| case.id.as_str()).collect();
        assert_eq!(ids.len(), cases.len());
        for case in &cases {
            if let Err(invalid) = crate::validate(case) {
                panic!("{}: {invalid}", case.id);
            }
        }
        for id in [
            "cross/write+crlf",
            "cross/shift-jis+new-wide",
            "cross/twins+again",
            "cross/read+past-end",
        ] {
            assert!(ids.contains(id), "{id}");
        }
        assert!(!ids.contains("cross/delete+new-wide"));
    }
}
