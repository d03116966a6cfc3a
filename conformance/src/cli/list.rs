use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hashlab_corpus::Case;
use hashlab_engine::{Profile, Registry};

use super::options::{CorpusOption, PI_INSTALL};
use super::{Exit, print};
use crate::Manifest;
use crate::connection::install_command;
use crate::filter::{Filter, LABELS, label};
use crate::report::{BOLD, paint, table};
use crate::text::safe;

/// List the subjects and count the cases, or list one kind of thing in full
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab list
  hashlab list cases --filter provenance=restaged
  hashlab list --install tunacode | sh")]
pub(super) struct Arguments {
    /// What to list [default: subjects, and counts of cases]
    topic: Option<Topic>,
    /// Part of an id, or LABEL=VALUE for provenance, class, dialect or model
    #[arg(long = "filter", value_name = "FILTER")]
    filters: Vec<Filter>,
    /// Print only the command that installs a shipped subject, or `pi` for pi's packages
    #[arg(long, value_name = "SUBJECT", conflicts_with = "topic")]
    install: Option<String>,
    #[command(flatten)]
    corpus: CorpusOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Topic {
    Cases,
    Subjects,
    Formats,
    Rules,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        if let Some(name) = &self.install {
            let command = shipped()?
                .into_iter()
                .find(|manifest| manifest.name == *name)
                .and_then(|manifest| manifest.install);
            let command = command.or((name == "pi").then(|| PI_INSTALL.into()));
            let command = command.with_context(|| {
                hashlab_yaml::unknown("subject", name, Manifest::shipped_names().chain(["pi"]))
            })?;
            return print(&format!("{}\n", install_command(&command))).map(|()| Exit::AllWell);
        }
        let all = self.corpus.cases()?;
        let cases: Vec<_> = all
            .iter()
            .filter(|case| self.filters.iter().all(|filter| filter.matches(case)))
            .collect();
        ensure!(
            !cases.is_empty(),
            Filter::explain_no_match(&self.filters, &all)
        );
        let each_case = || {
            let row = |case: &&Case| {
                [
                    &case.id,
                    &case.class,
                    &label(case, "provenance"),
                    &case.location,
                ]
                .map(|cell| safe(cell))
                .into()
            };
            table(&cases.iter().map(row).collect::<Vec<_>>(), 4)
        };
        let text = match self.topic {
            None if !self.filters.is_empty() => each_case() + &counts(&cases),
            None if self.corpus.corpus.is_some() => counts(&cases),
            None => subjects()? + &counts(&cases),
            Some(Topic::Cases) => each_case(),
            Some(Topic::Subjects) => subjects()?,
            Some(Topic::Formats) => {
                let formats = hashlab_formats::builtin_names()
                    .filter_map(|name| Some((name, hashlab_formats::Format::builtin(name)?)));
                let row = |(name, format): (&str, hashlab_formats::Format)| {
                    vec![
                        name.into(),
                        format.rows(&format.split(b"text"), 0..1).trim_end().into(),
                        format.definition().about.clone(),
                    ]
                };
                table(&formats.map(row).collect::<Vec<_>>(), 3)
            }
            Some(Topic::Rules) => table(
                &Registry::default()
                    .rules()
                    .map(|rule| vec![rule.name().into(), rule.about().into()])
                    .collect::<Vec<_>>(),
                2,
            ),
        };
        print(&text).map(|()| Exit::AllWell)
    }
}

fn shipped() -> Result<Vec<Manifest>> {
    Manifest::shipped_names()
        .filter_map(Manifest::shipped_source)
        .map(|source| Ok(Manifest::parse(&source, Path::new(""))?))
        .collect()
}

fn subjects() -> Result<String> {
    let profiles = Profile::builtin_names()
        .filter_map(Profile::builtin)
        .map(|profile| vec![format!("  {}", profile.name), profile.about]);
    let mut text = format!(
        "{}\n{}",
        paint(BOLD, "Profiles"),
        table(&profiles.collect::<Vec<_>>(), 2)
    );
    text += &format!(
        "\n{} hashlab installs nothing itself. Set HASHLAB_TOOLS to keep them elsewhere.\n",
        paint(BOLD, "Real tools.")
    );
    for manifest in shipped()? {
        let install = install_command(&manifest.install.unwrap_or_default());
        text += &format!(
            "  {} {}: {}\n      {install}\n",
            manifest.name,
            manifest.tool_version.unwrap_or_default(),
            manifest.about
        );
    }
    Ok(text
        + &format!(
            "  For --pi, on Node 22.19 or later:\n      {}\n",
            install_command(PI_INSTALL)
        ))
}

fn counts(cases: &[&Case]) -> String {
    let mut text = format!(
        "\n{} Labels in the embedded corpus are model-labelled.\n",
        paint(BOLD, format!("{} cases.", cases.len()))
    );
    for name in LABELS {
        let mut counts = BTreeMap::<_, usize>::new();
        cases
            .iter()
            .for_each(|case| *counts.entry(label(case, name)).or_default() += 1);
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let counts: Vec<_> = counts
            .iter()
            .map(|(value, count)| format!("{} {count}", safe(value)))
            .collect();
        text += &format!("  by {name}: {}\n", counts.join("; "));
    }
    text
}
