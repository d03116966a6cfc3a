//! Selects cases by their labels.

use std::str::FromStr;

use hashlab_corpus::Case;

pub(crate) const LABELS: [&str; 4] = ["provenance", "class", "dialect", "model"];

/// `label=value`, or part of an id.
#[derive(Debug, Clone)]
pub(crate) enum Filter {
    Label(&'static str, String),
    Id(String),
}

/// The value of one of [`LABELS`].
pub(crate) fn label(case: &Case, name: &str) -> String {
    match name {
        "provenance" => case.origin.provenance.to_string(),
        "class" => case.class.clone(),
        "dialect" => case.dialect.clone().unwrap_or("any".into()),
        _ => case.origin.model.clone().unwrap_or("none".into()),
    }
}

impl FromStr for Filter {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((name, value)) = text.split_once('=') else {
            return Ok(Self::Id(text.into()));
        };
        let known = LABELS.into_iter().find(|&label| label == name);
        Ok(Self::Label(
            known.ok_or_else(|| hashlab_yaml::unknown("label", name, LABELS))?,
            value.to_lowercase(),
        ))
    }
}

impl Filter {
    /// Models go by many spellings, so part of a name is enough for them.
    pub(crate) fn matches(&self, case: &Case) -> bool {
        match self {
            Self::Id(part) => case.id.contains(part),
            Self::Label("model", part) => label(case, "model").to_lowercase().contains(part),
            Self::Label(name, value) => label(case, name).to_lowercase() == *value,
        }
    }

    /// Says that no case passes all the filters, and suggests a value if one filter alone is the cause.
    pub(crate) fn explain_no_match(filters: &[Self], cases: &[Case]) -> String {
        let hint = filters
            .iter()
            .find(|filter| !cases.iter().any(|case| filter.matches(case)))
            .map(|filter| {
                let (name, value) = match filter {
                    Self::Id(part) => ("id", part),
                    Self::Label(name, value) => (*name, value),
                };
                let values: std::collections::BTreeSet<_> = cases
                    .iter()
                    .map(|case| {
                        if name == "id" {
                            case.id.clone()
                        } else {
                            label(case, name)
                        }
                    })
                    .collect();
                format!(
                    ": {}",
                    hashlab_yaml::unknown(name, value, values.iter().map(String::as_str))
                )
            });
        format!("no case matches the filter{}", hint.unwrap_or_default())
    }
}
