use std::path::Path;

use anyhow::{Result, bail};
use hashlab_engine::Profile;

use super::options::{CorpusOption, SubjectOptions};
use super::{Exit, print};
use crate::report::{self};
use crate::run::run_traced;
use crate::text::safe_lines;
use crate::{Baseline, Manifest};

/// Show a case step by step on a subject, or print a profile or a shipped manifest
#[derive(clap::Args)]
#[command(
    after_help = "It exits 0 whatever the verdict. `check --filter ID` gates one case.

Examples:
  hashlab show drift/insert-above hex
  hashlab show drift/insert-above --yaml
  hashlab show hash > my-profile.yaml"
)]
pub(super) struct Arguments {
    /// A case's id, or a profile or shipped manifest
    #[arg(value_name = "CASE|PROFILE")]
    wanted: String,
    /// What to run the case on [default: the originals that can be asked]
    #[arg(value_name = "SUBJECT")]
    subjects: Vec<String>,
    /// Print the case itself, ready to paste, and run nothing
    #[arg(long)]
    yaml: bool,
    #[command(flatten)]
    corpus: CorpusOption,
    #[command(flatten)]
    options: SubjectOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let cases = self.corpus.cases()?;
        let text = match cases.iter().find(|case| case.id == self.wanted) {
            Some(case) if self.yaml => safe_lines(&case.to_yaml()),
            Some(case) => {
                let originals = ["hash", "hex", "letter"];
                let defaults = case
                    .dialect
                    .as_deref()
                    .map_or(originals.to_vec(), |dialect| vec![dialect]);
                let stories = self
                    .options
                    .subjects(&self.subjects, &defaults)?
                    .into_iter()
                    .map(|subject| {
                        let reason = Baseline::builtin()
                            .reason(subject.name(), case)
                            .filter(|_| subject.is_builtin);
                        Ok(report::story(
                            case,
                            &subject.info,
                            &run_traced(&subject, case)?,
                            reason,
                            report::width(),
                        ))
                    });
                stories.collect::<Result<Vec<_>>>()?.join("\n")
            }
            None => match Manifest::shipped_source(&self.wanted) {
                Some(source) => source.text().to_owned(),
                None if Profile::builtin_names().any(|name| name == self.wanted)
                    || Path::new(&self.wanted).is_file() =>
                {
                    let subject = self
                        .options
                        .subjects(std::slice::from_ref(&self.wanted), &[])?
                        .remove(0);
                    safe_lines(&subject.engine().map_or_else(
                        || hashlab_yaml::to_string(&subject.driver.manifest),
                        |engine| engine.profile().to_yaml(),
                    ))
                }
                None => {
                    let names = Profile::builtin_names()
                        .chain(Manifest::shipped_names())
                        .map(|name| name as &str);
                    bail!(hashlab_yaml::unknown(
                        "case or profile",
                        &self.wanted,
                        cases.iter().map(|case| case.id.as_str()).chain(names)
                    ));
                }
            },
        };
        print(&text).map(|()| Exit::AllWell)
    }
}
