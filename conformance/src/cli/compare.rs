use std::path::PathBuf;

use anyhow::{Result, ensure};
use hashlab_corpus::generate::{Drift, Targets};

use super::Exit;
use super::options::{Setting, SubjectOptions};
use super::output::OutputOption;
use crate::Subject;
use crate::compare::input::Input;
use crate::compare::{Group, History, Kind, Mix, Plan, Pricing, Trouble, compare};
use crate::report::comparison::{Format, render};

const DEFAULT_SUBJECTS: [&str; 15] = [
    "hash",
    "hash+file-hash",
    "hex",
    "letter",
    "hash-guarded",
    "hex-guarded",
    "letter-guarded",
    "numbers-guarded",
    "view-guarded",
    "search-guarded",
    "ends-guarded",
    "file-tag",
    "hash-alone",
    "line-number",
    "search-replace",
];
const MOST_SUBJECTS: usize = 200;
const MOST_WEIGHT: usize = 100;
const HIGHEST_PRICE: f64 = 1000.0;

/// Measure wrong writes, needless refusals and the whole cost of an edit, on real text
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab compare
  hashlab compare src --history --format html > report.html
  hashlab compare src --history --output-price 4 --read-lines all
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
    /// Also take the edits and the drift from the files' real commits
    #[arg(long, requires = "paths")]
    history: bool,
    /// Cases that `import` wrote, in place of the embedded real mistakes. Those and the whole cost are left out under --drift and --twins
    #[arg(long, value_name = "PATH")]
    mistakes: Option<PathBuf>,
    /// The seed of the trials
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The drift trials for each subject, in all
    #[arg(long, default_value_t = 4200, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    trials: u64,
    /// Only these kinds of drift: `plain`, `hard`, `sessions`, or one's name. With =N, each gets N times the trials
    #[arg(long, value_name = "KIND[=N]", value_delimiter = ',', value_parser = kinds)]
    drift: Vec<Kinds>,
    /// For the whole cost: the share of edits before which somebody else changes the file [default: 0.0007]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    drift_rate: Option<f64>,
    /// For the whole cost: the share of edits whose first call has a slip [default: 0.035]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    slip_rate: Option<f64>,
    /// For the whole cost: the price of an output token, where an input token costs 1 [default: 5]
    #[arg(long, value_name = "N", value_parser = price)]
    output_price: Option<f64>,
    /// For the whole cost: the lines read on each side of an edit, or `all` [default: 10]
    #[arg(long, value_name = "N", value_parser = read_lines)]
    read_lines: Option<ReadLines>,
    /// Do not shrink an example of each kind of wrong write, which takes long on a slow program
    #[arg(long)]
    no_examples: bool,
    /// Run one Nth of the trials. `report` joins the shards
    #[arg(long, value_name = "K/N", value_parser = super::options::shard)]
    shard: Option<(usize, usize)>,
    /// Aim only at lines that their file has more than once
    #[arg(long)]
    twins: bool,
    /// How to print the results. `report` can turn JSON into any other format [default: text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputOption,
    #[command(flatten)]
    options: SubjectOptions,
}

#[derive(Clone)]
struct Sweep(Vec<Setting>);

/// With none, the whole file.
#[derive(Clone, Copy)]
struct ReadLines(Option<usize>);

#[derive(Clone)]
struct Kinds {
    drifts: Vec<Drift>,
    weight: usize,
}

/// A comma inside brackets belongs to its value.
fn sweep(text: &str) -> Result<Sweep, String> {
    let (key, values) = text
        .split_once('=')
        .ok_or("expected KEY=A,B,C, such as width=2,3")?;
    let mut depth = 0;
    let is_separator = |character| {
        match character {
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    };
    let mut settings = Vec::new();
    for value in values.split(is_separator) {
        settings.push(format!("{key}={}", value.trim()).parse()?);
    }
    Ok(Sweep(settings))
}

fn kinds(text: &str) -> Result<Kinds, String> {
    let (name, weight) = text.split_once('=').unwrap_or((text, "1"));
    let weight = match weight.trim().parse() {
        Ok(weight) if weight <= MOST_WEIGHT => weight,
        _ => {
            return Err(format!(
                "a weight is a whole number from 0 to {MOST_WEIGHT}"
            ));
        }
    };
    let mut choices = Vec::new();
    for (name, group) in [
        ("plain", Group::Plain),
        ("hard", Group::Hard),
        ("sessions", Group::Sessions),
    ] {
        let drifts = Drift::all().filter(|&drift| Kind::Generated(drift).group() == Some(group));
        choices.push((name.to_owned(), drifts.collect()));
    }
    choices.extend(Drift::all().map(|drift| (drift.to_string(), vec![drift])));
    match choices.iter().find(|(choice, _)| choice == name.trim()) {
        Some((_, drifts)) => Ok(Kinds {
            drifts: drifts.clone(),
            weight,
        }),
        None => {
            let names = choices.iter().map(|(choice, _)| choice.as_str());
            Err(hashlab_yaml::unknown("kind", name, names))
        }
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(share) if (0.0..=1.0).contains(&share) => Ok(share),
        _ => Err("expected a share from 0 to 1, such as 0.25"),
    }
}

fn price(text: &str) -> Result<f64, String> {
    match text.parse() {
        Ok(price) if (0.0..=HIGHEST_PRICE).contains(&price) => Ok(price),
        _ => Err(format!(
            "expected a number from 0 to {HIGHEST_PRICE}, such as 4 or 2.5"
        )),
    }
}

fn read_lines(text: &str) -> Result<ReadLines, &'static str> {
    match text.parse() {
        Ok(lines) => Ok(ReadLines(Some(lines))),
        Err(_) if text == "all" => Ok(ReadLines(None)),
        Err(_) => Err("expected a number of lines, or `all` for the whole file"),
    }
}

/// Each kind as often as its weight says, in rounds, so that a short run still has every kind. A later weight holds.
fn weighted(chosen: &[Kinds]) -> Vec<Drift> {
    let weight_of = |drift: &Drift| {
        let last_choice = chosen.iter().rfind(|kinds| kinds.drifts.contains(drift));
        last_choice.map_or(usize::from(chosen.is_empty()), |kinds| kinds.weight)
    };
    let mut kinds = Vec::new();
    for round in 0..MOST_WEIGHT {
        kinds.extend(Drift::all().filter(|drift| weight_of(drift) > round));
    }
    kinds
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let format = self.output.format(self.format)?;
        let subjects = self.subjects()?;
        let input = Input::load(&self.paths, self.seed)?;
        let history = if self.history {
            Some(History::load(&self.paths, self.seed)?)
        } else {
            None
        };
        let kinds = weighted(&self.drift);
        ensure!(!kinds.is_empty(), "--drift gives every kind the weight 0");
        let targets = if self.twins {
            Targets::Twins
        } else {
            Targets::Uniform
        };
        let mistakes = match &self.mistakes {
            Some(path) => Some(Mix::of_cases(hashlab_corpus::load(path)?)),
            None if self.drift.is_empty() && !self.twins => Some(Mix::embedded()),
            None => None,
        };
        let rates_and_price = [self.drift_rate, self.slip_rate, self.output_price];
        let wants_the_cost = mistakes.is_some()
            || self.read_lines.is_some()
            || rates_and_price.iter().any(Option::is_some);
        let trouble = wants_the_cost.then_some(Trouble {
            drift_rate: self.drift_rate.unwrap_or(Trouble::USUAL.drift_rate),
            slip_rate: self.slip_rate.unwrap_or(Trouble::USUAL.slip_rate),
        });
        let pricing = Pricing {
            output_price: self.output_price.unwrap_or(Pricing::USUAL.output_price),
            read_lines: self
                .read_lines
                .map_or(Pricing::USUAL.read_lines, |lines| lines.0),
        };
        let plan = Plan {
            subjects: &subjects,
            input: &input,
            history: history.as_ref(),
            mistakes: mistakes.as_ref(),
            seed: self.seed,
            trials: self.trials,
            kinds,
            targets,
            trouble,
            pricing,
            wants_examples: !self.no_examples,
            shard: self.shard,
        };
        self.output.ensure_is_no_input()?;
        self.output.emit(&render(&compare(&plan)?, format)?)?;
        Ok(Exit::AllWell)
    }

    fn subjects(&self) -> Result<Vec<Subject>> {
        let defaults: &[&str] = if self.vary.is_empty() {
            &DEFAULT_SUBJECTS
        } else {
            &["hash"]
        };
        let mut subjects = self.options.subjects_to_vary(&self.subjects, defaults)?;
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
            subjects = Vec::new();
            for profile in &profiles {
                for setting in settings {
                    subjects.push(setting.apply(profile)?);
                }
            }
            subjects.extend(programs);
        }
        subjects.iter().for_each(super::options::warn_of_profile);
        Subject::ensure_distinct(&subjects)?;
        Ok(subjects)
    }
}
