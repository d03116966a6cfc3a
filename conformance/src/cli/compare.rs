use std::path::PathBuf;

use anyhow::{Result, ensure};
use hashlab_corpus::generate::{Drift, Targets};

use super::options::{Setting, SubjectOptions};
use super::{Exit, print};
use crate::Subject;
use crate::compare::input::Input;
use crate::compare::{History, Plan, compare};
use crate::report::comparison::{Format, render};

const DEFAULT_SUBJECTS: [&str; 9] = [
    "hash",
    "hash+file-hash",
    "hex",
    "letter",
    "hash-guarded",
    "hex-guarded",
    "letter-guarded",
    "line-number",
    "search-replace",
];
const MOST_SUBJECTS: usize = 200;

/// Measure collision, recovery and damage rates, and token cost, on real text
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab compare
  hashlab compare src --history --format html > report.html
  hashlab compare src --subject hash --vary width=1,2,3 --vary context=none,neighbours")]
pub(super) struct Arguments {
    /// Files, or folders whose hidden and ignored files are left out [default: an embedded sample]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A built-in profile, a shipped manifest, or the path of either [default: every built-in profile; with --vary, hash]
    #[arg(long = "subject", value_name = "SUBJECT")]
    subjects: Vec<String>,
    /// Try each value of a setting on every profile. Several of these are crossed
    #[arg(long, value_name = "KEY=A,B,C", value_parser = sweep)]
    vary: Vec<Sweep>,
    /// Also replay the consecutive versions of the files in git
    #[arg(long, requires = "paths")]
    history: bool,
    /// The seed of the trials
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The drift trials for each subject, in all
    #[arg(long, default_value_t = 4200, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    trials: u64,
    /// Only these kinds of drift: `plain`, `hard`, or one's name
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = kinds)]
    drift: Vec<Kinds>,
    /// Aim only at lines that their file has more than once
    #[arg(long)]
    twins: bool,
    /// How to print the results. `report` can turn JSON into any other format
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    options: SubjectOptions,
}

#[derive(Clone)]
struct Sweep(Vec<Setting>);

#[derive(Clone)]
struct Kinds(Vec<Drift>);

/// A comma inside brackets belongs to its value.
fn sweep(text: &str) -> Result<Sweep, String> {
    let (key, values) = text
        .split_once('=')
        .ok_or("expected KEY=A,B,C, such as width=2,3")?;
    let mut depth = 0;
    let values = values.split(|character| {
        depth += i32::from("[{".contains(character)) - i32::from("]}".contains(character));
        character == ',' && depth == 0
    });
    values
        .map(|value| format!("{key}={}", value.trim()).parse())
        .collect::<Result<_, _>>()
        .map(Sweep)
}

fn kinds(name: &str) -> Result<Kinds, String> {
    let names: Vec<_> = Drift::all().map(|drift| drift.to_string()).collect();
    match (name, Drift::all().find(|drift| drift.to_string() == name)) {
        ("plain", _) => Ok(Kinds(Drift::PLAIN.into())),
        ("hard", _) => Ok(Kinds(Drift::HARD.into())),
        (_, Some(drift)) => Ok(Kinds(vec![drift])),
        _ => Err(hashlab_yaml::unknown(
            "kind",
            name,
            ["plain", "hard"]
                .into_iter()
                .chain(names.iter().map(String::as_str)),
        )),
    }
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let subjects = self.subjects()?;
        let input = Input::load(&self.paths, self.seed)?;
        let history = self
            .history
            .then(|| History::load(&self.paths, self.seed))
            .transpose()?;
        let kinds = Drift::all()
            .filter(|kind| {
                self.drift.is_empty() || self.drift.iter().any(|chosen| chosen.0.contains(kind))
            })
            .collect();
        let targets = if self.twins {
            Targets::Twins
        } else {
            Targets::Uniform
        };
        let plan = Plan {
            subjects: &subjects,
            input: &input,
            history: history.as_ref(),
            seed: self.seed,
            trials: self.trials,
            kinds,
            targets,
        };
        print(&render(&compare(&plan)?, self.format)?).map(|()| Exit::AllWell)
    }

    fn subjects(&self) -> Result<Vec<Subject>> {
        let mut subjects = self.options.subjects(
            &self.subjects,
            if self.vary.is_empty() {
                &DEFAULT_SUBJECTS
            } else {
                &DEFAULT_SUBJECTS[..1]
            },
        )?;
        for Sweep(settings) in &self.vary {
            let (profiles, programs): (Vec<_>, Vec<_>) = subjects
                .into_iter()
                .partition(|subject| subject.engine().is_some());
            ensure!(
                !profiles.is_empty(),
                "--vary changes profiles, and no subject is one"
            );
            ensure!(
                profiles.len() * settings.len() <= MOST_SUBJECTS,
                "the sweep makes more than the limit of {MOST_SUBJECTS} subjects"
            );
            let varied = profiles
                .iter()
                .flat_map(|profile| settings.iter().map(|setting| setting.apply(profile)));
            subjects = varied
                .chain(programs.into_iter().map(Ok))
                .collect::<Result<_>>()?;
        }
        Subject::ensure_distinct(&subjects).map(|()| subjects)
    }
}
