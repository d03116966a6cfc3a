//! The known verdict of each case, which the gate compares with.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use hashlab_corpus::Verdict;
use hashlab_yaml::{Error, Invalid, Source};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Record, Results, Standing, is_default};

/// Known verdicts, by subject and case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    /// The version of the file format.
    version: u32,
    /// Only misses, corruptions and crashes are listed, and a case that is not listed fails at rank 4.
    #[serde(default, skip_serializing_if = "is_default")]
    failures_only: bool,
    /// For each subject's name, an entry for each case's id.
    #[serde(default)]
    subjects: BTreeMap<String, BTreeMap<String, Entry>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// The known verdict.
    verdict: Verdict,
    /// The case's digest. If the case has changed, it counts as unknown.
    digest: String,
    /// Why the verdict is accepted.
    #[serde(default, skip_serializing_if = "is_default")]
    reason: Option<String>,
}

impl Default for Baseline {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            failures_only: false,
            subjects: BTreeMap::new(),
        }
    }
}

impl Baseline {
    /// The version of the baseline format that this release writes.
    pub const VERSION: u32 = 1;

    /// Parses a baseline.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        let baseline: Self = source.parse()?;
        let newer = || {
            source.blame(&Invalid::new(
                "version",
                format!("this hashlab reads version {} only", Self::VERSION),
            ))
        };
        if baseline.version == Self::VERSION {
            Ok(baseline)
        } else {
            Err(newer())
        }
    }

    /// The known failures of the built-in profiles.
    pub(crate) fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Baseline> = LazyLock::new(|| {
            Baseline::parse(&Source::new(
                "baseline.yaml",
                include_str!("../baseline.yaml"),
            ))
            .expect("the built-in baseline is valid")
        });
        &BUILTIN
    }

    pub(crate) fn knows(&self, subject: &str) -> bool {
        self.subjects.contains_key(subject)
    }

    /// Why a subject's verdict on a case is accepted.
    pub(crate) fn reason(&self, subject: &str, case: &hashlab_corpus::Case) -> Option<&str> {
        self.subjects
            .get(subject)?
            .get(&case.id)
            .filter(|entry| entry.digest == case.digest())?
            .reason
            .as_deref()
    }

    /// Sets a record's standing. With no entries for its subject, rank 4 fails.
    pub(crate) fn judge(&self, record: &mut Record) {
        let entries = self.subjects.get(&record.subject);
        let entry = entries
            .and_then(|entries| entries.get(&record.case))
            .filter(|entry| entry.digest == record.digest);
        record.standing = match entry.map(|entry| (entry.verdict.rank(), record.verdict.rank())) {
            None if entries.is_some() && !self.failures_only => Standing::Unknown,
            None if record.verdict.rank() == Some(4) => Standing::Failed,
            None if entries.is_some() && record.verdict == Verdict::Missed => Standing::Unknown,
            None => Standing::Expected,
            Some((was, now)) if was == now => Standing::Expected,
            // A case that could not be asked had no rank to worsen, unless what it does now is a failure.
            Some((None, Some(4))) => Standing::Failed,
            Some((None, _)) => Standing::Improved,
            Some((was, now)) if now.is_some() && now < was => Standing::Improved,
            Some(_) => Standing::Failed,
        };
        record.was = entry
            .map(|entry| entry.verdict)
            .filter(|&was| was != record.verdict);
        record.reason = entry.and_then(|entry| entry.reason.clone());
    }

    /// The entries of a subject that name none of these cases.
    pub(crate) fn stale(&self, subject: &str, ids: &HashSet<&str>) -> Vec<(String, String)> {
        let known = self
            .subjects
            .get(subject)
            .into_iter()
            .flat_map(BTreeMap::keys);
        known
            .filter(|id| !ids.contains(id.as_str()))
            .map(|id| (subject.to_owned(), id.clone()))
            .collect()
    }

    /// Takes the results as known. Reasons are kept, and so are the entries of cases that did not run.
    pub fn bless(&mut self, results: &Results) {
        for record in &results.records {
            let entries = self.subjects.entry(record.subject.clone()).or_default();
            let reason = entries.remove(&record.case).and_then(|entry| entry.reason);
            if !self.failures_only || record.verdict.rank() >= Some(3) {
                entries.insert(
                    record.case.clone(),
                    Entry {
                        verdict: record.verdict,
                        digest: record.digest.clone(),
                        reason,
                    },
                );
            }
        }
        for (subject, case) in &results.stale {
            self.subjects
                .get_mut(subject)
                .map(|entries| entries.remove(case));
        }
    }

    /// The baseline as YAML, with one line for each case so that a review shows what changed.
    pub fn to_yaml(&self) -> String {
        // YAML reads JSON strings, but would not take these characters raw.
        let quoted = |text: &str| {
            let escape = |each: char| {
                each.is_control()
                    || ['\u{2028}', '\u{2029}', '\u{feff}', '\u{fffe}', '\u{ffff}'].contains(&each)
            };
            json!(text)
                .to_string()
                .chars()
                .map(|each| {
                    if escape(each) {
                        format!("\\u{:04x}", each as u32)
                    } else {
                        each.into()
                    }
                })
                .collect::<String>()
        };
        let key = |name: &str| {
            let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
                && name
                    .chars()
                    .all(|each| each.is_ascii_alphanumeric() || "-_./+".contains(each));
            if is_plain {
                name.to_owned()
            } else {
                quoted(name)
            }
        };
        let mut yaml = format!(
            "version: {}\n{}subjects:\n",
            self.version,
            if self.failures_only {
                "failures_only: true\n"
            } else {
                ""
            }
        );
        for (subject, entries) in &self.subjects {
            yaml += &format!(
                "  {}:{}\n",
                key(subject),
                if entries.is_empty() { " {}" } else { "" }
            );
            for (
                case,
                Entry {
                    verdict,
                    digest,
                    reason,
                },
            ) in entries
            {
                let reason = reason
                    .as_ref()
                    .map(|reason| format!(", reason: {}", quoted(reason)))
                    .unwrap_or_default();
                yaml += &format!(
                    "    {}: {{verdict: {verdict}, digest: {}{reason}}}\n",
                    key(case),
                    quoted(digest)
                );
            }
        }
        yaml
    }
}
