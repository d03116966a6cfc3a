//! A live trial: a model gets a subject's own tools and a task, and the bytes decide.

mod answer;
mod endpoint;
mod failed_call;
mod model;
mod prompt;
mod record;
mod task;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hashlab_corpus::Case;
use hashlab_runner::probe::prove;
use hashlab_runner::run_once_with;

use crate::Subject;
use crate::progress::Progress;
use crate::user_files::{load, save_new_case, update};
pub(crate) use endpoint::{Endpoint, TRIES, is_openai};
pub(crate) use model::MOST_REQUEST_BYTES;
use model::Model;
use prompt::Prompt;
pub(crate) use prompt::Settings;
use record::Record;
pub(crate) use record::{Estimate, Summary};
use task::Task;

const RECORDS: &str = "tasks";

/// What to ask for.
pub(crate) struct Plan<'a> {
    pub(crate) subjects: &'a [Subject],
    pub(crate) endpoint: Endpoint,
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
    pub(crate) tasks: usize,
    /// The folder for the cases, and for a record of each task.
    pub(crate) out: &'a Path,
}

/// A run that is ready to start, and has spent nothing yet.
pub(crate) struct Trial<'a> {
    plan: &'a Plan<'a>,
    prompts: Vec<Prompt>,
    /// For each subject, the record of each task that an earlier run has done.
    records: Vec<Vec<Option<Record>>>,
}

impl<'a> Trial<'a> {
    pub(crate) fn prepare(plan: &'a Plan) -> Result<Self> {
        let mut trial = Self {
            plan,
            prompts: Vec::new(),
            records: Vec::new(),
        };
        for subject in plan.subjects {
            prove(subject)?;
            trial.prompts.push(Prompt::new(subject, &plan.settings)?);
            let records = (0..plan.tasks).map(|index| trial.earlier_record(subject, index));
            trial.records.push(records.collect::<Result<_>>()?);
        }
        Ok(trial)
    }

    pub(crate) fn tasks_left(&self) -> usize {
        self.records
            .iter()
            .flatten()
            .filter(|record| record.is_none())
            .count()
    }

    /// Subjects take turns, so that a run which stops has given each the same tasks. `warn` is told of retries.
    pub(crate) fn run(mut self, warn: fn(&str)) -> Result<Vec<Summary>> {
        let plan = self.plan;
        let folder = plan.out.join(RECORDS);
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let progress = Progress::new(self.tasks_left(), "asking");
        for index in 0..plan.tasks {
            for position in 0..plan.subjects.len() {
                if self.records[position][index].is_none() {
                    let record = self.ask(position, index, &|message| {
                        progress.suspend(|| warn(message))
                    });
                    self.records[position][index] =
                        Some(record.context("stopped; the same command goes on from here")?);
                    progress.advance();
                }
            }
        }
        let summary = |(subject, records): (&Subject, Vec<Option<Record>>)| {
            Summary::of(
                subject.name(),
                &Vec::from_iter(records.into_iter().flatten()),
            )
        };
        Ok(plan
            .subjects
            .iter()
            .zip(self.records)
            .map(summary)
            .collect())
    }

    fn ask(&self, position: usize, index: usize, warn: &dyn Fn(&str)) -> Result<Record> {
        let plan = self.plan;
        let subject = &plan.subjects[position];
        let name = self.name(subject, index);
        let task = Task::new(plan.seed, index);
        let tell = |message: &str| warn(&format!("{name}: {message}"));
        let mut model = Model::new(
            plan,
            subject.driver(),
            &self.prompts[position],
            &task,
            &tell,
        );
        let file = Case::new(&name, "captured", task.text.as_str().into(), Vec::new());
        let run = run_once_with(subject, &file, &mut model)?;
        let (record, failed_calls) = model.finish(subject.name(), &run)?;
        // The record is written last, since it says that the task is done.
        for (call, number) in failed_calls.iter().zip(1..) {
            let name = format!("{name}-call-{number}");
            let case = call.to_case(&name, subject, &task);
            save_new_case(&plan.out.join(format!("{name}.yaml")), &case)?;
        }
        update(&self.path_of_record(subject, index), || {
            crate::saved::to_json(&record)
        })?;
        Ok(record)
    }

    fn earlier_record(&self, subject: &Subject, index: usize) -> Result<Option<Record>> {
        let path = self.path_of_record(subject, index);
        if !path.exists() {
            return Ok(None);
        }
        let record: Record = load(&path, |text| Ok(serde_json::from_str(text)?))?;
        ensure!(
            record.settings == self.plan.settings && record.subject == subject.name(),
            "{} is of a run with other settings, and the two would be counted as one. Give another --out",
            path.display()
        );
        Ok(Some(record))
    }

    fn path_of_record(&self, subject: &Subject, index: usize) -> PathBuf {
        self.plan
            .out
            .join(RECORDS)
            .join(self.name(subject, index) + ".json")
    }

    /// Such as `tiny-1-hex-1-007` for the model `org/Tiny:1`, the seed 1 and task 7.
    fn name(&self, subject: &Subject, index: usize) -> String {
        let model = self
            .plan
            .settings
            .model
            .rsplit('/')
            .next()
            .unwrap_or_default();
        let both = format!("{model} {}", subject.name()).to_lowercase();
        let words = both.split(|each: char| !each.is_ascii_alphanumeric() && each != '.');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let stem = words.join("-");
        format!(
            "{}-{}-{index:03}",
            stem.trim_start_matches(['.', '-']),
            self.plan.seed
        )
    }
}
