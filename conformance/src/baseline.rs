//! The known verdict of each case, which the gate compares with.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Context;
use hashlab_corpus::Verdict;
use hashlab_yaml::{Error, Invalid, Source, quoted};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::results::{first_edition, is_failure, is_first_edition};
use crate::user_files::{check_version, update};
use crate::{Record, Results, Standing, is_default};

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
    /// The latest edition of the corpus that it was blessed on. Cases of a later one fail no gate.
    #[serde(default = "first_edition", skip_serializing_if = "is_first_edition")]
    edition: u32,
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
    /// The subject is known not to give an escalation level that the case states.
    #[serde(default, skip_serializing_if = "is_default")]
    unmet_escalation: bool,
    /// Why the verdict is accepted.
    #[serde(default, skip_serializing_if = "is_default")]
    reason: Option<String>,
}

impl Entry {
    fn standing_of(&self, record: &Record) -> Standing {
        if record.unmet_escalation && !self.unmet_escalation {
            return Standing::Failed;
        }
        let escalation_is_mended = self.unmet_escalation && !record.unmet_escalation;
        // A lower rank is better, and a case that cannot be asked has none.
        match (self.verdict.rank(), record.verdict.rank()) {
            (was, now) if was == now && escalation_is_mended => Standing::Improved,
            (was, now) if was == now => Standing::Expected,
            (None, _) if is_failure(record.verdict) => Standing::Failed,
            (None, _) => Standing::Improved,
            (Some(was), Some(now)) if now < was => Standing::Improved,
            (Some(_), _) => Standing::Failed,
        }
    }

    fn to_yaml(&self) -> String {
        let mut fields = format!(
            "verdict: {}, digest: {}",
            self.verdict,
            quoted(&self.digest)
        );
        if self.unmet_escalation {
            fields += ", unmet_escalation: true";
        }
        if let Some(reason) = &self.reason {
            fields += &format!(", reason: {}", quoted(reason));
        }
        format!("{{{fields}}}")
    }
}

impl Default for Baseline {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            edition: first_edition(),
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
        let baseline: Self = source.parse_up_to(MAX_BYTES)?;
        check_version(Some(baseline.version.into()), Self::VERSION)
            .map_err(|message| source.blame(&Invalid::new("version", message)))?;
        Ok(baseline)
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
        self.entry(subject, &case.id, &case.digest())?
            .reason
            .as_deref()
    }

    /// None if the case has changed since it was blessed.
    fn entry(&self, subject: &str, case: &str, digest: &str) -> Option<&Entry> {
        let entry = self.subjects.get(subject)?.get(case)?;
        if entry.digest == digest {
            Some(entry)
        } else {
            None
        }
    }

    /// Sets a record's standing. Nothing else does, so a record that has just been blessed stands as it will in the next run.
    pub(crate) fn judge(&self, record: &mut Record) {
        record.was = None;
        record.reason = None;
        let Some(entry) = self.entry(&record.subject, &record.case, &record.digest) else {
            record.standing = self.standing_with_no_entry(record);
            return;
        };
        record.standing = entry.standing_of(record);
        record.reason = entry.reason.clone();
        if entry.verdict != record.verdict {
            record.was = Some(entry.verdict);
        }
    }

    fn standing_with_no_entry(&self, record: &Record) -> Standing {
        let knows_subject = self.knows(&record.subject);
        if knows_subject && record.edition > self.edition {
            Standing::Newer
        } else if knows_subject && !self.failures_only {
            Standing::Unknown
        } else if record.is_fault() {
            Standing::Failed
        } else if knows_subject && record.verdict == Verdict::Missed {
            Standing::Unknown
        } else {
            Standing::Expected
        }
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
            self.edition = self.edition.max(record.edition);
            let entries = self.subjects.entry(record.subject.clone()).or_default();
            let reason = entries.remove(&record.case).and_then(|entry| entry.reason);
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
            if let Some(entries) = self.subjects.get_mut(subject) {
                entries.remove(case);
            }
        }
    }

    /// Blesses the results into a file, which may not exist yet, and judges them again by what it then says.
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
            baseline.judge(record);
        }
        results.stale.clear();
        Ok(())
    }

    /// The baseline as YAML, with one line for each case so that a review shows what changed.
    pub fn to_yaml(&self) -> String {
        let mut yaml = format!("version: {}\n", self.version);
        if !is_first_edition(&self.edition) {
            yaml += &format!("edition: {}\n", self.edition);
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
