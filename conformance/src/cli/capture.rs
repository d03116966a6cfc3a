use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use hashlab_text::counted;
use serde_json::Value;

use super::options::{Setting, named_subjects};
use super::{Exit, print, warn};
use crate::capture::{Endpoint, MOST_REQUEST_BYTES, Plan, Settings, TRIES, Trial, is_openai};
use crate::report;

/// Fields that hashlab sets itself, and on which the bound on its spending rests.
const OWN_FIELDS: [&str; 7] = [
    "model",
    "messages",
    "tools",
    "max_tokens",
    "max_completion_tokens",
    "n",
    "stream",
];

/// Let a live model make known edits with a subject's own tools, and save each failed call as a case
#[derive(clap::Args)]
#[command(
    after_help = "The key is read from the environment, and is never written anywhere. A second run goes on where the first stopped.

Example:
  hashlab capture --url http://127.0.0.1:11434/v1 --model my-model --subject hex --subject my-tool.yaml --count 30 --out captured"
)]
pub(super) struct Arguments {
    /// The base of an OpenAI-compatible API, which usually ends in /v1
    #[arg(long)]
    url: String,
    /// The model's name there
    #[arg(long)]
    model: String,
    /// A built-in profile, a shipped manifest, or the path of either. Several get the same tasks
    #[arg(
        long = "subject",
        visible_alias = "profile",
        value_name = "SUBJECT",
        default_value = "hash-guarded"
    )]
    subjects: Vec<String>,
    /// Change one setting of every profile, such as width=3 or without=strip-plus
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<Setting>,
    /// Where to write the cases, and a record of each task
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many tasks each subject gets
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// How often the model may answer in one task
    #[arg(long, default_value_t = 4, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100))]
    turns: u32,
    /// The seed of the tasks
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Describe the tools in the prompt, for a server that drops or mends broken tool calls
    #[arg(long)]
    plain: bool,
    /// The sampling temperature [default: the server's]
    #[arg(long)]
    temperature: Option<f64>,
    /// The most tokens in a reply
    #[arg(long, default_value_t = 2048, value_name = "N")]
    max_tokens: u32,
    /// Add a field to each request, such as reasoning_effort=none. The value is JSON, or else text
    #[arg(long = "field", value_name = "KEY=VALUE", value_parser = field)]
    fields: Vec<(String, Value)>,
    /// State the most that the run would spend, and ask nothing
    #[arg(long)]
    dry_run: bool,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// How long one request may take
    #[arg(long, default_value_t = 300, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// The environment variable that holds the key [default: OPENAI_API_KEY for https://api.openai.com, and else none]
    #[allow(rustdoc::bare_urls, reason = "this is also the text of --help")]
    #[arg(long, value_name = "NAME")]
    key_variable: Option<String>,
}

fn field(text: &str) -> Result<(String, Value), String> {
    let (key, value) = text
        .split_once('=')
        .ok_or("expected KEY=VALUE, such as reasoning_effort=none")?;
    if OWN_FIELDS.contains(&key) {
        return Err(format!("hashlab sets `{key}` itself"));
    }
    Ok((
        key.into(),
        serde_json::from_str(value).unwrap_or(value.into()),
    ))
}

fn most_spent(tasks: usize, settings: &Settings) -> String {
    let requests = tasks * settings.turns;
    format!(
        "{} to do. That takes at most {}, {} kB of input and {} output tokens. A request that fails is sent up to {TRIES} times.",
        counted(tasks, "task"),
        counted(requests, "request"),
        requests * MOST_REQUEST_BYTES / 1000,
        requests as u64 * u64::from(settings.max_tokens)
    )
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let subjects = named_subjects(&self.subjects, &self.settings)?;
        let key_variable = self
            .key_variable
            .as_deref()
            .or(is_openai(&self.url).then_some("OPENAI_API_KEY"));
        let key = key_variable.and_then(|name| std::env::var(name).ok());
        let plan = Plan {
            subjects: &subjects,
            endpoint: Endpoint::new(&self.url, key, Duration::from_secs(self.timeout.into()))?,
            settings: Settings {
                model: self.model,
                temperature: self.temperature,
                max_tokens: self.max_tokens,
                plain: self.plain,
                turns: self.turns as usize,
                fields: self.fields.into_iter().collect(),
            },
            seed: self.seed,
            tasks: self.count as usize,
            out: &self.out,
        };
        let trial = Trial::prepare(&plan)?;
        let bound = most_spent(trial.tasks_left(), &plan.settings);
        if self.dry_run {
            print(&format!("{bound}\n"))?;
            return Ok(Exit::AllWell);
        }
        warn(&bound);
        let summaries = trial.run(warn)?;
        print(&if self.json {
            crate::saved::to_json(&summaries)?
        } else {
            report::capture::render(&summaries)
        })?;
        Ok(Exit::AllWell)
    }
}
