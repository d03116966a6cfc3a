use anyhow::{Context, Result};
use hashlab_subject::connection::install_command;

use super::options::CorpusOption;
use super::{Exit, print};
use crate::Manifest;
use crate::filter::{Filter, select};
use crate::report::list;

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
    /// Print only the command that installs a shipped subject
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
    Dialects,
    Policies,
    Rules,
    Requirements,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        if let Some(name) = &self.install {
            print(&format!("{}\n", install_command(&install_template(name)?)))?;
            return Ok(Exit::AllWell);
        }
        let all = self.corpus.cases()?;
        let cases: Vec<_> = select(&Vec::from_iter(all.iter()), &self.filters)?
            .into_iter()
            .map(|(_, case)| case)
            .collect();
        let text = match self.topic {
            None if !self.filters.is_empty() => list::cases(&cases) + &list::counts(&cases),
            None if self.corpus.corpus.is_some() => list::counts(&cases),
            None => list::subjects(&shipped()) + &list::counts(&cases),
            Some(Topic::Cases) => list::cases(&cases),
            Some(Topic::Subjects) => list::subjects(&shipped()),
            Some(Topic::Formats) => list::formats(),
            Some(Topic::Dialects) => list::dialects(),
            Some(Topic::Policies) => list::policies(),
            Some(Topic::Rules) => list::rules(),
            Some(Topic::Requirements) => crate::report::spec::list(),
        };
        print(&text)?;
        Ok(Exit::AllWell)
    }
}

fn install_template(name: &str) -> Result<String> {
    let install = Manifest::shipped(name).and_then(|manifest| manifest.install);
    install.with_context(|| hashlab_yaml::unknown("subject", name, Manifest::shipped_names()))
}

fn shipped() -> Vec<Manifest> {
    Manifest::shipped_names()
        .filter_map(Manifest::shipped)
        .collect()
}
