use anyhow::{Result, bail, ensure};
use hashlab_corpus::Case;
use hashlab_runner::probe::prove;
use hashlab_text::safe_lines;

use super::options::{CorpusOption, SubjectOptions};
use super::{Exit, print};
use crate::init::{Offer, is_of_an_offer};
use crate::script::script;
use crate::show::{self, Found, Story};
use crate::{Subject, report};

/// Show a case step by step on a subject, or print a requirement, a profile, a part of one, or a shipped manifest
#[derive(clap::Args)]
#[command(
    after_help = "It exits 0 whatever the verdict. `check --filter ID` gates one case.

Examples:
  hashlab show drift/insert-above hex
  hashlab show drift/insert-above --yaml
  hashlab show cross/crlf --script -- python3 server.py > proof.py
  hashlab show cross/crlf --format markdown my-tool.yaml
  hashlab show line-endings
  hashlab show guarded
  hashlab show format:hash
  hashlab show hash > my-profile.yaml"
)]
pub(super) struct Arguments {
    /// The id of a case or a requirement, a profile, a shipped manifest, or a format, dialect or policy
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
    /// Print a Python script that shows the case's bug with no hashlab, and exits 1 while it is there
    #[arg(long, conflicts_with_all = ["yaml", "raw", "format"])]
    script: bool,
    /// `markdown` gives a bug report that is ready to paste [default: text]
    #[arg(long, value_enum, conflicts_with_all = ["yaml", "raw"])]
    format: Option<Format>,
    #[command(flatten)]
    corpus: CorpusOption,
    #[command(flatten)]
    options: SubjectOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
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
            _ if self.script || self.format == Some(Format::Markdown) => bail!(
                "`{}` is no case. `check --filter requirement=ID` names the cases that break a requirement",
                self.wanted
            ),
            Found::Requirement(requirement) => report::spec::one(requirement),
            Found::Text(text) => text,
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
        self.tell(subject, case)
    }

    fn stories(&self, case: &Case) -> Result<String> {
        let subjects = self
            .options
            .subjects(&self.subjects, &show::originals_for(case))?;
        ensure!(
            !self.script || subjects.len() == 1,
            "--script is for one program, as in: hashlab show {} --script -- python3 server.py",
            case.id
        );
        let stories = subjects.iter().map(|subject| self.tell(subject, case));
        Ok(stories.collect::<Result<Vec<_>>>()?.join("\n"))
    }

    fn tell(&self, subject: &Subject, case: &Case) -> Result<String> {
        let mut story = Story::play(subject, case)?;
        story.corpus = self
            .corpus
            .corpus
            .as_ref()
            .map(|path| path.to_string_lossy().into());
        Ok(match self.format {
            _ if self.script => script(&story)?,
            Some(Format::Markdown) => report::bug::render(&story, script(&story).ok().as_deref()),
            _ => report::story::render(&story, report::width(), self.raw),
        })
    }
}
