//! The plain records that a check writes, and that every report only reads.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use hashlab_corpus::{Cause, Conditions, Harm, Verdict};
use hashlab_engine::Profile;
use hashlab_runner::evidence::Evidence;
use hashlab_subject::SubjectInfo;
use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::CauseSummary;

/// The results of `check`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Results {
    /// The version of this format.
    pub version: u32,
    /// The version of hashlab that ran.
    pub hashlab: String,
    /// The path of the corpus, unless it was the embedded one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub corpus: Option<String>,
    /// Which shard this is and of how many, unless it is the whole run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shard: Option<(usize, usize)>,
    /// Any difference from the baseline fails.
    #[serde(default)]
    pub strict: bool,
    /// The run was given a baseline, so reports lead with what differs from it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_baseline: bool,
    /// What was tested.
    pub subjects: Vec<SubjectInfo>,
    /// What the failures come down to, for each subject in turn, in the order of the report. Stored results may lack it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub causes: Option<Vec<CauseSummary>>,
    /// One for each case and subject, in the order of the corpus.
    pub records: Vec<Record>,
    /// The subject and case id of each baseline entry that names no case.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stale: Vec<(String, String)>,
    /// The command that blesses this run, if some of its failures come from an upgrade of hashlab.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bless_command: Option<String>,
}

/// The verdict of one subject on one case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Record {
    /// The case's id.
    pub case: String,
    /// Its position in the corpus.
    pub position: usize,
    /// Its class.
    pub class: String,
    /// What it shows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: String,
    /// Its file and line.
    pub location: String,
    /// Its digest.
    pub digest: String,
    /// The ids of cases that it has taken the place of.
    #[serde(skip)]
    pub(crate) formerly: Vec<String>,
    /// It counts in no total.
    #[serde(default, skip_serializing_if = "is_default")]
    pub apart: bool,
    /// The subject's name.
    pub subject: String,
    /// Nobody gave the subject that name.
    #[serde(skip)]
    pub(crate) is_unnamed: bool,
    /// The verdict.
    pub verdict: Verdict,
    /// The harm, if it is `corrupted`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub harm: Option<Harm>,
    /// It is `correct` only as a tie.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tie: bool,
    /// The repair rules that fired, if the subject tells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Vec<String>,
    /// The recovery layers that fired, if the subject tells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub layers: Vec<String>,
    /// Why it crashed, with its stderr; why it is unsupported; which stated escalation it did not give; or what the bytes do not show.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Option<String>,
    /// It did not give an escalation level that the case states.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unmet_escalation: bool,
    /// How it stands against the baseline.
    pub standing: Standing,
    /// It fails the gate for something that the hashlab which blessed the baseline did not look at.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_from_upgrade: bool,
    /// The baseline's verdict, if it differs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was: Option<Verdict>,
    /// The baseline's reason.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
    /// The id of the requirement that it breaks, or of the gravest if it has several causes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub requirement: Option<String>,
    /// One for each fault that it shows, with the conditions that experiments found it to need.
    #[serde(default, skip_serializing_if = "is_default")]
    pub causes: Vec<Cause>,
    /// All the conditions that held when it failed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub circumstances: Conditions,
    /// The ids of the requirements that its case is evidence for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tests: Vec<String>,
    /// The calls, replies and bytes, if it breaks a requirement.
    #[serde(default, skip_serializing_if = "is_default")]
    pub evidence: Option<Evidence>,
}

/// How a verdict stands against a baseline.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    /// It has the known rank, or needs no baseline.
    Expected,
    /// Its rank is better.
    Improved,
    /// It is no failure, and the baseline does not know the case, or knows an older form of it.
    #[serde(alias = "newer")]
    Unknown,
    /// Its rank is worse, it has become unsupported, or it is of rank 4 and the baseline does not accept that.
    Failed,
    /// It breaks a requirement that the subject's manifest lists under `accepts`.
    Declared,
}

/// Corrupted or crashed, which is the worst rank.
pub(crate) fn is_failure(verdict: Verdict) -> bool {
    verdict.rank() == Verdict::Corrupted.rank()
}

pub(crate) fn is_miss_or_worse(verdict: Verdict) -> bool {
    verdict.rank() >= Verdict::Missed.rank()
}

/// Such as "corrupted (lost-update)". With no harm to name, the brackets hold the first line of the note.
pub(crate) fn describe_verdict(verdict: Verdict, harm: Option<Harm>, note: Option<&str>) -> String {
    if let Some(harm) = harm {
        return format!("{verdict} ({harm})");
    }
    match note.and_then(|note| note.lines().next()) {
        Some(first_line) => format!("{verdict} ({first_line})"),
        None => verdict.to_string(),
    }
}

impl Record {
    /// The ids of all the requirements that it breaks.
    pub(crate) fn requirements(&self) -> impl Iterator<Item = &str> {
        let of_others = self.causes.iter().skip(1);
        let others = of_others.map(|cause| cause.requirement().id.as_str());
        self.requirement.as_deref().into_iter().chain(others)
    }

    /// Whether it fails a gate whose baseline has no entry to accept it.
    pub(crate) fn is_fault(&self) -> bool {
        is_failure(self.verdict) || self.unmet_escalation
    }

    pub(crate) fn fails(&self, strict: bool) -> bool {
        match self.standing {
            Standing::Failed => true,
            Standing::Improved | Standing::Unknown => strict,
            Standing::Expected | Standing::Declared => false,
        }
    }
}

impl Results {
    /// The version of the results format that this release writes.
    pub const VERSION: u32 = 1;

    /// Whether the gate is passed.
    pub fn passed(&self) -> bool {
        !self.records.iter().any(|record| record.fails(self.strict))
            && (!self.strict || self.stale.is_empty())
            && self.ensure_something_was_judged().is_ok()
    }

    /// A gate that has judged nothing holds nothing. A built-in profile may stand beside others that were judged.
    pub(crate) fn ensure_something_was_judged(&self) -> Result<()> {
        let judged = || {
            self.records
                .iter()
                .filter(|record| record.verdict != Verdict::Unsupported)
        };
        let unjudged = self.subjects.iter().find(|info| {
            let is_builtin = Profile::builtin_names()
                .any(|name| info.name.split([' ', '+']).next() == Some(name));
            let is_its_own = |record: &Record| record.subject == info.name || is_builtin;
            !judged().any(is_its_own)
        });
        let Some(info) = unjudged else {
            return Ok(());
        };
        let own = self
            .records
            .iter()
            .find(|record| record.subject == info.name);
        let why = own.and_then(|record| record.note.as_deref());
        bail!(
            "no case was judged on `{}`: {}",
            info.name,
            why.unwrap_or("this run has none")
        )
    }

    /// Fails if this is one shard of several.
    pub(crate) fn ensure_is_whole(&self) -> Result<()> {
        ensure_no_shard_is_missing(std::slice::from_ref(self))
    }

    /// Joins shards, or runs of different subjects. A missing shard or a repeated record is an error.
    pub(crate) fn merge(parts: Vec<Self>) -> Result<Self> {
        if parts.len() > 1 {
            ensure_no_shard_is_missing(&parts)?;
        }
        let mut parts = parts.into_iter();
        let mut all = parts.next().context("there are no results")?;
        for part in parts {
            all.shard = None;
            all.strict |= part.strict;
            all.has_baseline |= part.has_baseline;
            all.bless_command = all.bless_command.or(part.bless_command);
            all.causes = all.causes.or(part.causes);
            all.records.extend(part.records);
            all.stale.extend(part.stale);
            for info in part.subjects {
                if all.subjects.iter().all(|known| known.name != info.name) {
                    all.subjects.push(info);
                }
            }
        }
        let mut seen = HashSet::new();
        for record in &all.records {
            ensure!(
                seen.insert((&record.subject, &record.case)),
                "`{}` has two results for {}",
                record.subject,
                record.case
            );
        }
        all.records.sort_by_key(|record| {
            let subject_position = all
                .subjects
                .iter()
                .position(|info| info.name == record.subject);
            (record.position, subject_position)
        });
        all.stale.sort();
        all.stale.dedup();
        if all.causes.is_some() {
            all.sum_up_causes();
        }
        Ok(all)
    }
}

fn ensure_no_shard_is_missing(parts: &[Results]) -> Result<()> {
    for info in parts.iter().flat_map(|part| &part.subjects) {
        let has_subject =
            |part: &&Results| part.subjects.iter().any(|other| other.name == info.name);
        let shards: Vec<_> = parts
            .iter()
            .filter(has_subject)
            .filter_map(|part| part.shard)
            .collect();
        for &(_, of) in &shards {
            for shard in 1..=of {
                ensure!(
                    shards.contains(&(shard, of)),
                    "shard {shard}/{of} of `{}` is missing",
                    info.name
                );
            }
        }
    }
    Ok(())
}
