use std::path::PathBuf;

use anyhow::{Result, ensure};
use hashlab_text::secrets::command_without_secrets;
use hashlab_text::shell_words;

use super::options::{CorpusOption, SubjectOptions};
use super::output::OutputOption;
use super::{Exit, print, warn};
use crate::filter::Filter;
use crate::report::{self, Format};
use crate::user_files::MAX_JSON_BYTES;
use crate::{Baseline, Check};

const DEFAULT_SUBJECTS: [&str; 7] = [
    "hash",
    "hash+file-hash",
    "hex",
    "letter",
    "hash-guarded",
    "hex-guarded",
    "letter-guarded",
];

/// Run the corpus against subjects, and find the causes of their failures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hashlab check
  hashlab check hex --filter class=stale-view
  hashlab check -- python3 server.py
  hashlab check my-tool.yaml --baseline baseline.yaml --bless")]
pub(super) struct Arguments {
    /// Built-in profiles, shipped manifests, or paths of either [default: the originals and their guarded forms]
    #[arg(value_name = "SUBJECT")]
    subjects: Vec<String>,
    #[command(flatten)]
    corpus: CorpusOption,
    /// Part of an id, or LABEL=VALUE for requirement, provenance, class, dialect or model. A case must pass every filter
    #[arg(long = "filter", value_name = "FILTER")]
    filters: Vec<Filter>,
    /// Fail only on a verdict that is worse than this file says
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write the verdicts to the baseline, keeping its reasons
    #[arg(long, requires = "baseline", conflicts_with = "fail_fast")]
    bless: bool,
    /// Also fail on improvements, cases that the baseline does not know, and stale entries
    #[arg(long)]
    strict: bool,
    /// Stop at the first case that fails the gate
    #[arg(long)]
    fail_fast: bool,
    /// Run one Nth of the cases. `report` joins the shards
    #[arg(long, value_name = "K/N", value_parser = super::options::shard)]
    shard: Option<(usize, usize)>,
    /// Count the verdicts by class of case, in place of the diagnosis
    #[arg(long)]
    grid: bool,
    /// How to print the results. `report` can turn JSON into any other format [default: text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputOption,
    #[command(flatten)]
    options: SubjectOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let format = self.output.format(self.format)?;
        let cases = self.corpus.cases()?;
        let subjects = self.options.subjects(&self.subjects, &DEFAULT_SUBJECTS)?;
        let baseline = self.read_baseline()?;
        self.output.ensure_is_no_input()?;

        let mut check = Check::new(&cases).strict(self.strict);
        check.filters = self.filters;
        check.shard = self.shard;
        check.fail_fast = self.fail_fast;
        check.is_blessing = self.bless;
        if let Some(baseline) = &baseline {
            check = check.baseline(baseline);
        }
        let mut results = check.run(&subjects)?;
        results.corpus = self
            .corpus
            .corpus
            .map(|path| path.to_string_lossy().into_owned());

        if !self.bless && results.records.iter().any(|record| record.is_from_upgrade) {
            results.bless_command = Some(bless_command(std::env::args().skip(1)));
        }
        if self.bless
            && let Some(path) = &self.baseline
        {
            results.ensure_something_was_judged()?;
            Baseline::bless_file(path, &mut results)?;
            warn(&format!("Wrote {}.", path.display()));
        }
        let text = report::render(&results, format, self.grid)?;
        if format == Format::Json && text.len() as u64 > MAX_JSON_BYTES {
            let limit = MAX_JSON_BYTES >> 20;
            warn(&format!(
                "warning: `report` reads files of up to {limit} MiB, and this is larger; --shard makes smaller ones"
            ));
        }
        self.output.emit(&text)?;
        if self.output.is_a_file() {
            print(&report::render(&results, Format::Text, self.grid)?)?;
        }
        results.ensure_something_was_judged()?;
        Ok(Exit::finding_if(!results.passed()))
    }

    fn read_baseline(&self) -> Result<Option<Baseline>> {
        let Some(path) = &self.baseline else {
            return Ok(None);
        };
        hashlab_yaml::note_input(path);
        if path.exists() {
            return Ok(Some(Baseline::read(path)?));
        }
        ensure!(
            self.bless,
            "there is no baseline {}; --bless writes one",
            path.display()
        );
        Ok(Some(Baseline::default()))
    }
}

/// The command with these arguments, made to bless every shard and print the usual text.
fn bless_command(mut arguments: impl Iterator<Item = String>) -> String {
    const WITH_A_VALUE: [&str; 4] = ["--shard", "--format", "--output", "-o"];
    let mut words = vec!["hashlab".to_owned()];
    let mut program = Vec::new();
    while let Some(word) = arguments.next() {
        let option = word.split('=').next().unwrap_or_default();
        if word == "--" {
            program.push(word);
            program.extend(&mut arguments);
        } else if WITH_A_VALUE.contains(&word.as_str()) {
            arguments.next();
        } else if !WITH_A_VALUE.contains(&option) && word != "--fail-fast" {
            words.push(word);
        }
    }
    words.push("--bless".into());
    words.extend(program);
    shell_words(command_without_secrets(&words))
}
