//! Finds what a name stands for, and plays one case on a subject with all that happened kept.

use std::path::Path;

use anyhow::{Result, bail};
use hashlab_corpus::{Case, Requirement};
use hashlab_engine::Profile;
use hashlab_runner::cause::{Diagnosis, Examiner};
use hashlab_runner::{Run, probe::prove, run_traced};

use crate::{Baseline, Manifest, Subject, parts};

const ORIGINALS: [&str; 3] = ["hash", "hex", "letter"];

/// What a name stands for.
pub(crate) enum Found<'a> {
    Case(&'a Case),
    Requirement(&'static Requirement),
    /// A shipped manifest, or a format, dialect or policy.
    Text(String),
    /// A built-in profile, or the file of a profile or a manifest.
    Subject,
}

pub(crate) fn find<'a>(name: &str, cases: &'a [Case]) -> Result<Found<'a>> {
    if let Some(case) = cases.iter().find(|case| case.ids().any(|id| id == name)) {
        return Ok(Found::Case(case));
    }
    if let Some(requirement) = Requirement::named(name) {
        return Ok(Found::Requirement(requirement));
    }
    if let Some(source) = Manifest::shipped_source(name) {
        return Ok(Found::Text(source.text().into()));
    }
    if Profile::builtin_names().any(|builtin| builtin == name) || Path::new(name).is_file() {
        return Ok(Found::Subject);
    }
    if let Some(text) = parts::text_of(name) {
        return Ok(Found::Text(text));
    }
    let parts = parts::full_names();
    let mut known: Vec<&str> = cases.iter().map(|case| case.id.as_str()).collect();
    known.extend(Profile::builtin_names().map(|name| name as &str));
    known.extend(Manifest::shipped_names().map(|name| name as &str));
    known.extend(parts.iter().map(String::as_str));
    known.extend(Requirement::all().map(|requirement| requirement.id.as_str()));
    bail!(hashlab_yaml::unknown(
        "case, requirement or profile",
        name,
        known
    ))
}

/// The original profiles that can be asked a case.
pub(crate) fn originals_for(case: &Case) -> Vec<&str> {
    match &case.dialect {
        Some(dialect) => vec![dialect],
        None => ORIGINALS.into(),
    }
}

/// A subject's profile or manifest as YAML, with nothing left to another file.
pub(crate) fn definition(subject: &Subject) -> String {
    match subject.engine() {
        Some(engine) => engine.profile().to_yaml(),
        None => hashlab_yaml::to_string(&subject.driver().manifest),
    }
}

/// All that happened to one case on one subject.
pub(crate) struct Story<'a> {
    pub(crate) case: &'a Case,
    /// The path of the case's corpus, unless that is the built-in one.
    pub(crate) corpus: Option<String>,
    pub(crate) subject: &'a Subject,
    pub(crate) run: Run,
    pub(crate) diagnosis: Diagnosis,
    /// Why the built-in baseline accepts the verdict.
    pub(crate) reason: Option<&'static str>,
}

impl<'a> Story<'a> {
    pub(crate) fn play(subject: &'a Subject, case: &'a Case) -> Result<Self> {
        let reason = if subject.is_builtin {
            Baseline::builtin().reason(subject.name(), case)
        } else {
            None
        };
        prove(subject)?;
        let run = run_traced(subject, case)?;
        Ok(Self {
            diagnosis: Examiner::new(subject).examine(case, &run)?,
            case,
            corpus: None,
            subject,
            run,
            reason,
        })
    }
}
