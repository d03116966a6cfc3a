use anyhow::{Result, bail};
use hashlab_corpus::Case;
use hashlab_runner::probe::prove;
use hashlab_text::safe_lines;

use super::options::{CorpusOption, SubjectOptions};
use super::{Exit, print};
use crate::init::{Offer, is_of_an_offer};
use crate::report;
use crate::show::{self, Found, Story};

/// Show a case step by step on a subject, or print a requirement, a profile or a shipped manifest
#[derive(clap::Args)]
#[command(
    after_help = "It exits 0 whatever the verdict. `check --filter ID` gates one case.

Examples:
  hashlab show drift/insert-above hex
  hashlab show drift/insert-above --yaml
  hashlab show line-endings
  hashlab show hash > my-profile.yaml"
)]
pub(super) struct Arguments {
    /// The id of a case or a requirement, or a profile or shipped manifest
    #[arg(value_name = "CASE|REQUIREMENT|PROFILE")]
    wanted: String,
    /// What to run the case on [default: the originals that can be asked]
    #[arg(value_name = "SUBJECT")]
    subjects: Vec<String>,
    /// Print the case itself, ready to paste, and run nothing
    #[arg(long)]
    yaml: bool,
    /// Also print the messages as they crossed the pipes, to replay them without hashlab
    #[arg(long)]
    raw: bool,
    #[command(flatten)]
    corpus: CorpusOption,
    #[command(flatten)]
    options: SubjectOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        if is_of_an_offer(&self.wanted) && self.corpus.corpus.is_none() {
            print(&self.of_an_offer()?)?;
            return Ok(Exit::AllWell);
        }
        let cases = self.corpus.cases()?;
        let text = match show::find(&self.wanted, &cases)? {
            Found::Case(case) if self.yaml => safe_lines(&case.to_yaml()),
            Found::Case(case) => self.stories(case)?,
            Found::Requirement(requirement) => report::spec::one(requirement),
            Found::ShippedManifest(source) => source.text().to_owned(),
            Found::Subject => {
                let subjects = self
                    .options
                    .subjects(std::slice::from_ref(&self.wanted), &[])?;
                safe_lines(&show::definition(&subjects[0]))
            }
        };
        print(&text)?;
        Ok(Exit::AllWell)
    }

    /// Such a case is made from the schemas of the subject that it is shown on.
    fn of_an_offer(&self) -> Result<String> {
        let subjects = self.options.subjects(&self.subjects, &[])?;
        let [subject] = &subjects[..] else {
            bail!("`{}` is made for one subject, so name that", self.wanted)
        };
        prove(subject)?;
        let cases = Offer::of(subject)?.cases;
        let Some(case) = cases.iter().find(|case| case.id == self.wanted) else {
            let ids = cases.iter().map(|case| case.id.as_str());
            bail!(hashlab_yaml::unknown("case", &self.wanted, ids))
        };
        if self.yaml {
            return Ok(safe_lines(&case.to_yaml()));
        }
        let story = Story::play(subject, case)?;
        Ok(report::story::render(&story, report::width(), self.raw))
    }

    fn stories(&self, case: &Case) -> Result<String> {
        let mut stories = Vec::new();
        for subject in self
            .options
            .subjects(&self.subjects, &show::originals_for(case))?
        {
            let story = Story::play(&subject, case)?;
            stories.push(report::story::render(&story, report::width(), self.raw));
        }
        Ok(stories.join("\n"))
    }
}
