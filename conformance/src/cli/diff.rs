use std::path::PathBuf;

use anyhow::{Result, bail};
use hashlab_corpus::Origin;

use super::options::{CorpusOption, SubjectOptions};
use super::{Exit, print};
use crate::diff::{Aspect, Group, Side, diff};
use crate::report::{BOLD, paint};
use crate::text::{counted, safe, shell_words};
use crate::user_files::save_new;

/// Find where two subjects disagree, and shrink each cause to a small case
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab diff hash hash-guarded
  hashlab diff hex --cases 200 --like hex -- python3 server.py")]
pub(super) struct Arguments {
    /// Two subjects, or one with --like
    #[arg(value_name = "SUBJECT")]
    subjects: Vec<String>,
    /// The seed of the generated cases
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// How many cases to generate, on top of the corpus
    #[arg(long, default_value_t = 1000, value_name = "N")]
    cases: u32,
    /// Where to write the shrunk cases
    #[arg(long, default_value = "hashlab-diff", value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    corpus: CorpusOption,
    #[command(flatten)]
    options: SubjectOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let subjects = self.options.subjects(&self.subjects, &[])?;
        let [first, second] = &subjects[..] else {
            bail!("diff takes two subjects, and was given {}", subjects.len())
        };
        let found = diff(
            [first, second],
            &self.corpus.cases()?,
            self.seed,
            self.cases as usize,
        )?;
        let names = [first.name(), second.name()];
        let mut text = String::new();
        for Group {
            cause,
            count,
            example,
            first: from,
        } in &found.groups
        {
            let aspect = match cause.aspect {
                Aspect::Crash => "Only one crashes",
                Aspect::Bytes => "They leave different bytes",
                Aspect::Refusal => "Only one refuses",
                Aspect::Kind => "They refuse for different reasons",
                Aspect::Rows => "Their reads show different rows",
            };
            let side = |Side {
                            verdict,
                            harm,
                            kind,
                        }: &Side| {
                format!(
                    "{verdict}{}",
                    harm.map(|harm| harm.to_string())
                        .or(kind.clone())
                        .map(|detail| format!(" ({detail})"))
                        .unwrap_or_default()
                )
            };
            let favoured = cause.favoured().map_or("neither", |side| names[side]);
            let verdicts = format!(
                "{} is {}, and {} is {}. The oracle favours {favoured}.",
                names[0],
                side(&cause.sides[0]),
                names[1],
                side(&cause.sides[1])
            );
            let mut case = example.clone();
            // Two causes can shrink to one case, so the name covers both.
            let name = format!(
                "{:08x}",
                xxhash_rust::xxh32::xxh32(format!("{}{cause:?}", case.digest()).as_bytes(), 0)
            );
            (case.id, case.about, case.origin) = (
                format!("diff/{name}"),
                format!("{aspect}: {verdicts} From {from}."),
                Origin::default(),
            );
            let path = self.out.join(format!("{name}.yaml"));
            save_new(&path, case.to_yaml())?;
            let worse = if cause.favoured() == Some(1) {
                first
            } else {
                second
            };
            let show = [
                "hashlab",
                "show",
                &case.id,
                "--corpus",
                &path.to_string_lossy(),
            ]
            .map(String::from);
            let show = shell_words(show.iter().chain(&worse.info.arguments));
            text += &format!(
                "{} ({})\n  {}\n  {}\n",
                paint(BOLD, aspect),
                counted(*count, "case"),
                safe(&verdicts),
                safe(&show)
            );
        }
        let disagreeing: usize = found.groups.iter().map(|group| group.count).sum();
        text += &format!(
            "They disagree on {disagreeing} of the {} cases that both can be asked ({} in all, seed {}).\n",
            found.compared, found.total, self.seed
        );
        for info in subjects
            .iter()
            .map(|subject| &subject.info)
            .filter(|info| !info.caveat.is_empty())
        {
            text += &safe(&format!("{} is {}.", info.name, info.caveat));
            text.push('\n');
        }
        print(&text)?;
        Ok(Exit::unless(disagreeing > 0))
    }
}
