//! Options that several commands share: which subjects, which profile and which cases.

use std::borrow::Cow;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use hashlab_corpus::Case;
use hashlab_engine::Engine;
use hashlab_yaml::Source;
use serde_json::Value;

use super::program::ProgramOptions;
use crate::{Manifest, Subject};

/// `key=value`, where the value is YAML.
#[derive(Debug, Clone)]
pub(super) struct Setting {
    key: String,
    value: Value,
    typed: String,
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let (key, value) = typed
            .split_once('=')
            .ok_or("expected KEY=VALUE, such as width=3")?;
        // Text such as `{number}#{hash}` is not YAML, and means itself.
        let value = Source::new("--set", value)
            .tree()
            .unwrap_or_else(|_| value.into());
        Ok(Self {
            key: key.into(),
            value,
            typed: typed.into(),
        })
    }
}

impl Setting {
    pub(super) fn apply(&self, subject: &Subject) -> Result<Subject> {
        subject.with_setting(&self.key, self.value.clone(), &self.typed)
    }
}

/// Tells of what a subject's profile or manifest does that its author probably did not mean.
pub(super) fn warn_of_profile(subject: &Subject) {
    if let Some(engine) = subject.engine() {
        warn_of_engine(subject.name(), engine);
    }
    if let Some(advice) = subject.driver().advice_on_literal_calls() {
        super::warn(&format!("In `{}`, {advice}.", subject.name()));
    }
}

fn warn_of_engine(name: &str, engine: &Engine) {
    for warning in engine.warnings() {
        super::warn(&format!("In `{name}`, {warning}."));
    }
}

fn with_settings(subject: Subject, settings: &[Setting]) -> Result<Subject> {
    settings
        .iter()
        .try_fold(subject, |subject, setting| setting.apply(&subject))
}

#[derive(clap::Args)]
pub(super) struct ProfileOptions {
    /// A built-in profile, or the path of one
    #[arg(long, value_name = "PROFILE", default_value = "hash-guarded")]
    profile: String,
    /// Change one setting of it, such as width=3 or without=strip-plus
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Setting>,
}

impl ProfileOptions {
    pub(super) fn engine(&self) -> Result<Arc<Engine>> {
        let mut engine = Subject::engine_named(&self.profile)?;
        let mut name = engine.profile().name.clone();
        for Setting { key, value, typed } in &self.settings {
            let changed = engine.with_setting(key, value.clone());
            engine = changed.with_context(|| format!("cannot set {typed} on `{name}`"))?;
            name += &format!(" {typed}");
        }
        warn_of_engine(&name, &engine);
        Ok(engine)
    }
}

fn profile(name: &str, settings: &[Setting]) -> Result<Subject> {
    let subject = Subject::named(name)?;
    ensure!(
        subject.engine().is_some(),
        "`{name}` is a program, and a profile is needed here"
    );
    with_settings(subject, settings)
}

fn with_profiles_set<'a>(
    names: impl IntoIterator<Item = &'a str>,
    settings: &[Setting],
) -> Result<Vec<Subject>> {
    let mut subjects = Vec::new();
    for name in names {
        let subject = Subject::named(name)?;
        subjects.push(if subject.engine().is_some() {
            with_settings(subject, settings)?
        } else {
            subject
        });
    }
    Ok(subjects)
}

fn ensure_settings_are_used(subjects: &[Subject], settings: &[Setting]) -> Result<()> {
    let has_profile = subjects.iter().any(|subject| subject.engine().is_some());
    ensure!(
        settings.is_empty() || has_profile,
        "--set changes profiles, and no subject is one"
    );
    Ok(())
}

/// For a command that takes subjects by name alone, and no program of its own.
pub(super) fn named_subjects(names: &[String], settings: &[Setting]) -> Result<Vec<Subject>> {
    let subjects = with_profiles_set(names.iter().map(String::as_str), settings)?;
    ensure_settings_are_used(&subjects, settings)?;
    Subject::ensure_distinct(&subjects)?;
    subjects.iter().for_each(warn_of_profile);
    Ok(subjects)
}

#[derive(clap::Args)]
pub(super) struct SubjectOptions {
    /// Drive the program as this profile is driven, in place of working out its tools
    #[arg(long, value_name = "PROFILE")]
    like: Option<String>,
    /// Change one setting of every profile, such as width=3 or without=strip-plus
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Setting>,
    #[command(flatten)]
    program: ProgramOptions,
}

impl SubjectOptions {
    /// The subjects named, and then the program. With none of either, the defaults.
    pub(super) fn subjects(&self, names: &[String], defaults: &[&str]) -> Result<Vec<Subject>> {
        let subjects = self.subjects_to_vary(names, defaults)?;
        subjects.iter().for_each(warn_of_profile);
        Ok(subjects)
    }

    /// The same with no warnings, for a caller that has more settings to change.
    pub(super) fn subjects_to_vary(
        &self,
        names: &[String],
        defaults: &[&str],
    ) -> Result<Vec<Subject>> {
        self.program.ensure_no_option_is_misplaced()?;
        let mut names: Vec<_> = names.iter().map(String::as_str).collect();
        if names.is_empty() && self.like.is_none() && !self.program.is_given() {
            names.extend(defaults);
        }
        let mut subjects = with_profiles_set(names, &self.settings)?;
        if self.like.is_none() {
            ensure_settings_are_used(&subjects, &self.settings)?;
        }
        match &self.like {
            Some(name) => subjects.push(self.program.like(&profile(name, &self.settings)?, name)?),
            None => subjects.extend(self.program.drafted()?),
        }
        subjects
            .into_iter()
            .map(|subject| self.adjusted(subject))
            .collect()
    }

    pub(super) fn adjusted(&self, subject: Subject) -> Result<Subject> {
        self.program.adjusted(subject)
    }
}

#[derive(clap::Args)]
pub(super) struct CorpusOption {
    /// A case file, or a folder of them, in place of the embedded corpus
    #[arg(long, value_name = "PATH")]
    pub(super) corpus: Option<PathBuf>,
}

impl CorpusOption {
    pub(super) fn cases(&self) -> Result<Cow<'static, [Case]>> {
        let Some(path) = &self.corpus else {
            return Ok(hashlab_corpus::embedded().into());
        };
        let cases = hashlab_corpus::load(path)?;
        // The corpus crate knows no dialects, and a mistyped one would make a case unsupported everywhere.
        let dialects = Manifest::dialect_names().collect::<Vec<_>>();
        for case in &cases {
            let Some(dialect) = case.dialect.as_deref() else {
                continue;
            };
            let is_near_known = hashlab_yaml::nearest(dialect, dialects.iter().copied()).is_some();
            if is_near_known && !dialects.contains(&dialect) {
                let message = hashlab_yaml::unknown("dialect", dialect, dialects);
                anyhow::bail!("{}: {message}", case.location);
            }
        }
        Ok(cases.into())
    }
}

pub(super) fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    if let Some((shard, of)) = text.split_once('/')
        && let (Ok(shard), Ok(of)) = (shard.parse(), of.parse())
        && (1..=of).contains(&shard)
    {
        return Ok((shard, of));
    }
    Err("expected K/N with K from 1 to N, such as 2/4")
}
