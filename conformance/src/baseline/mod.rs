//! The known verdict of each case, which the gate compares with.

mod entry;
mod upgrade;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Context;
use hashlab_corpus::{Case, Verdict};
use hashlab_subject::{Subject, UNNAMED};
use hashlab_yaml::{Error, Invalid, Source, is_default, quoted};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::results::{Record, Results, Standing, is_miss_or_worse};
use crate::user_files::update;
use entry::Entry;
use upgrade::Origin;

const THIS_HASHLAB: &str = env!("CARGO_PKG_VERSION");

/// Room for about 200,000 entries. Parsing takes many times the size of the text in memory.
const MAX_BYTES: usize = 16 << 20;

/// An entry lies under `subjects`, a subject's name and a case's id.
const DEPTH_OF_AN_ENTRY: usize = 3;

/// Known verdicts, by subject and case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    /// The version of the file format.
    version: u32,
    /// The version of hashlab that last blessed it. Version 1 of the format does not say.
    #[serde(default, skip_serializing_if = "is_default")]
    hashlab: Option<String>,
    /// Version 1 of the format has this. It has no effect.
    #[serde(default, skip_serializing, rename = "edition")]
    _edition: Option<u32>,
    /// Only misses, corruptions and crashes are listed, and a case that is not listed fails at rank 4.
    #[serde(default, skip_serializing_if = "is_default")]
    failures_only: bool,
    /// For each subject's name, an entry for each case's id.
    #[serde(default)]
    subjects: BTreeMap<String, BTreeMap<String, Entry>>,
}

impl Default for Baseline {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            hashlab: Some(THIS_HASHLAB.into()),
            _edition: None,
            failures_only: false,
            subjects: BTreeMap::new(),
        }
    }
}

impl Baseline {
    /// The version of the baseline format that this release writes.
    pub const VERSION: u32 = 2;

    /// Parses a baseline.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        let baseline: Self = source.parse_up_to(MAX_BYTES)?;
        if !(1..=Self::VERSION).contains(&baseline.version) {
            let message = format!("this hashlab reads versions 1 to {} only", Self::VERSION);
            return Err(source.blame(&Invalid::new("version", message)));
        }
        Ok(Self {
            _edition: None,
            ..baseline
        })
    }

    /// Reads a baseline's file, which may be larger than [`Source::read`] allows.
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::parse(&Source::read_up_to(path, MAX_BYTES)?)
    }

    /// The known failures of the built-in profiles.
    pub(crate) fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Baseline> = LazyLock::new(|| {
            Baseline::parse(&Source::new(
                "baseline.yaml",
                include_str!("../../baseline.yaml"),
            ))
            .expect("the built-in baseline is valid")
        });
        &BUILTIN
    }

    pub(crate) fn knows(&self, subject: &str) -> bool {
        self.subjects.contains_key(subject)
    }

    /// The name under which it has a subject's entries, or would put them.
    pub(crate) fn key_of<'a>(&self, subject: &'a str, is_unnamed: bool) -> &'a str {
        if is_unnamed && !self.knows(subject) && self.knows(UNNAMED) {
            UNNAMED
        } else {
            subject
        }
    }

    pub(crate) fn subjects(&self) -> impl Iterator<Item = &str> {
        self.subjects.keys().map(String::as_str)
    }

    /// Whether another hashlab blessed it.
    pub(crate) fn is_from_another_release(&self) -> bool {
        self.hashlab.as_deref() != Some(THIS_HASHLAB)
    }

    /// Why a subject's verdict on a case is accepted.
    pub(crate) fn reason(&self, subject: &str, case: &Case) -> Option<&str> {
        self.entry(subject, case, &case.digest())?
            .0
            .reason
            .as_deref()
    }

    /// None if the case has changed since it was blessed. Of a merged case's entries, this is the worst.
    fn entry(&self, subject: &str, case: &Case, digest: &str) -> Option<(&Entry, Origin)> {
        let entries = self.subjects.get(subject)?;
        let was_merged = !case.formerly.is_empty() && self.is_from_another_release();
        let under_id = |id: &str| {
            let entry = entries.get(id)?;
            let origin = upgrade::origin(entry, case, digest);
            Some((entry, origin.or(was_merged.then_some(Origin::Merged))?))
        };
        let found = case.ids().filter_map(under_id);
        found.max_by_key(|(entry, _)| (entry.verdict.rank(), entry.reason.is_some()))
    }

    /// Sets a record's standing. Nothing else does. Gives whether the baseline has an entry for the case.
    pub(crate) fn judge(
        &self,
        case: &Case,
        record: &mut Record,
        declared: Option<&String>,
    ) -> bool {
        let known = self.entry(
            self.key_of(&record.subject, record.is_unnamed),
            case,
            &record.digest,
        );
        if let Some(reason) = declared {
            record.standing = Standing::Declared;
            record.reason = Some(reason.clone());
        } else if let Some((entry, origin)) = known {
            record.standing = entry.standing_of(record);
            record.reason = entry.reason.clone();
            record.was = Some(entry.verdict).filter(|&was| was != record.verdict);
            if record.standing == Standing::Failed && upgrade::explains(origin, entry, case, record)
            {
                // An accusation that a newer hashlab has withdrawn is no news.
                if is_miss_or_worse(entry.verdict) && record.verdict == Verdict::Unsupported {
                    record.standing = Standing::Improved;
                } else {
                    record.is_from_upgrade = true;
                }
            }
        } else {
            record.standing = self.standing_with_no_entry(record);
        }
        known.is_some()
    }

    fn standing_with_no_entry(&self, record: &Record) -> Standing {
        let would_be_listed = !self.failures_only || record.verdict == Verdict::Missed;
        if record.is_fault() {
            Standing::Failed
        } else if self.knows(self.key_of(&record.subject, record.is_unnamed)) && would_be_listed {
            Standing::Unknown
        } else {
            Standing::Expected
        }
    }

    /// The entries of a subject that name none of these cases.
    pub(crate) fn stale(&self, subject: &Subject, ids: &HashSet<&str>) -> Vec<(String, String)> {
        let known = self
            .subjects
            .get(self.key_of(subject.name(), subject.is_unnamed))
            .into_iter()
            .flat_map(BTreeMap::keys);
        known
            .filter(|id| !ids.contains(id.as_str()))
            .map(|id| (subject.name().to_owned(), id.clone()))
            .collect()
    }

    /// Takes the results as known. Reasons are kept, and so are the entries of cases that did not run.
    pub fn bless(&mut self, results: &Results) {
        self.version = Self::VERSION;
        self.hashlab = Some(THIS_HASHLAB.into());
        for record in &results.records {
            let key = self.key_of(&record.subject, record.is_unnamed);
            let entries = self.subjects.entry(key.to_owned()).or_default();
            // The manifest accepts it, and only for as long as it says so.
            if record.standing == Standing::Declared {
                continue;
            }
            let ids = std::iter::once(&record.case).chain(&record.formerly);
            let mut reasons: Vec<_> = ids.filter_map(|id| entries.remove(id)?.reason).collect();
            reasons.dedup();
            let reason = (!reasons.is_empty()).then(|| reasons.join(" "));
            if !self.failures_only || record.is_fault() || record.verdict == Verdict::Missed {
                entries.insert(
                    record.case.clone(),
                    Entry {
                        verdict: record.verdict,
                        digest: record.digest.clone(),
                        unmet_escalation: record.unmet_escalation,
                        reason,
                    },
                );
            }
        }
        for (subject, case) in &results.stale {
            let mut records = results.records.iter();
            let is_unnamed = records.any(|record| record.subject == *subject && record.is_unnamed);
            if let Some(entries) = self.subjects.get_mut(self.key_of(subject, is_unnamed)) {
                entries.remove(case);
            }
        }
    }

    /// Blesses the results into a file, which may not exist yet, and has them stand as they will in the next run.
    pub(crate) fn bless_file(path: &Path, results: &mut Results) -> anyhow::Result<()> {
        let mut baseline = Self::default();
        update(path, || {
            // Read under the lock, since another run may have blessed its own subject meanwhile.
            let mut old = Source::new("", "");
            if path.exists() {
                old = Source::read_up_to(path, MAX_BYTES)?;
                baseline = Self::parse(&old)?;
            }
            baseline.bless(results);
            let yaml = old.carry_comments_to(&baseline.to_yaml(), DEPTH_OF_AN_ENTRY)?;
            Self::parse(&Source::new("the new baseline", &yaml)).context(
                "hashlab could not read it back; give some subjects a baseline of their own",
            )?;
            Ok(yaml)
        })?;
        for record in &mut results.records {
            if record.standing != Standing::Declared {
                let key = baseline.key_of(&record.subject, record.is_unnamed);
                let entry = baseline.subjects[key].get(&record.case);
                record.reason = entry.and_then(|entry| entry.reason.clone());
                record.standing = Standing::Expected;
                record.was = None;
                record.is_from_upgrade = false;
            }
        }
        results.stale.clear();
        results.sum_up_causes();
        Ok(())
    }

    /// The baseline as YAML, with one line for each case so that a review shows what changed.
    pub fn to_yaml(&self) -> String {
        let mut yaml = format!("version: {}\n", self.version);
        if let Some(version) = &self.hashlab {
            yaml += &format!("hashlab: {}\n", quoted(version));
        }
        if self.failures_only {
            yaml += "failures_only: true\n";
        }
        yaml += "subjects:\n";
        for (subject, entries) in &self.subjects {
            let empty_mapping = if entries.is_empty() { " {}" } else { "" };
            yaml += &format!("  {}:{empty_mapping}\n", key(subject));
            for (case, entry) in entries {
                yaml += &format!("    {}: {}\n", key(case), entry.to_yaml());
            }
        }
        yaml
    }
}

/// A name as a YAML key, quoted only if it has to be.
fn key(name: &str) -> String {
    let is_plain = |each: char| each.is_ascii_alphanumeric() || "-_./+".contains(each);
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) && name.chars().all(is_plain) {
        name.to_owned()
    } else {
        quoted(name)
    }
}
