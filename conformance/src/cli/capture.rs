use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};

use super::options::ProfileOptions;
use super::{Exit, print, warn};
use crate::capture::endpoint::{Answer, Endpoint};
use crate::capture::{self, Settings, Task};
use crate::user_files::save_new;

/// Ask a model to make known edits, and save each reply as a case
#[derive(clap::Args)]
#[command(
    after_help = "The key is read from the environment, and is never written anywhere. A second run goes on where the first stopped.

Example:
  hashlab capture --url http://127.0.0.1:11434/v1 --model my-model --profile hex --count 30 --out captured"
)]
pub(super) struct Arguments {
    /// The base of an OpenAI-compatible API, which usually ends in /v1
    #[arg(long)]
    url: String,
    /// The model's name there
    #[arg(long)]
    model: String,
    #[command(flatten)]
    profile: ProfileOptions,
    /// Where to write the cases
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many edits to ask for
    #[arg(long, default_value_t = 10, value_name = "N")]
    count: usize,
    /// The seed of the tasks
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Describe the tool in the prompt, for a server that drops or mends broken tool calls
    #[arg(long)]
    plain: bool,
    /// The sampling temperature [default: the server's]
    #[arg(long)]
    temperature: Option<f64>,
    /// The most tokens in a reply [default: the server's]
    #[arg(long, value_name = "N")]
    max_tokens: Option<u32>,
    /// How long one request may take
    #[arg(long, default_value_t = 300, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// The environment variable that holds the key
    #[arg(long, default_value = "OPENAI_API_KEY", value_name = "NAME")]
    key_variable: String,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let engine = self.profile.engine()?;
        let endpoint = Endpoint::new(
            &self.url,
            std::env::var(&self.key_variable).ok(),
            Duration::from_secs(self.timeout.into()),
        );
        let slug = |name: &str| {
            name.to_lowercase()
                .split(|each: char| !each.is_ascii_alphanumeric() && each != '.')
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join("-")
        };
        let stem = slug(&format!(
            "{} {}",
            self.model.rsplit('/').next().unwrap_or_default(),
            engine.profile().name
        ));
        let settings = Settings {
            model: self.model,
            temperature: self.temperature,
            max_tokens: self.max_tokens,
            plain: self.plain,
        };
        std::fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot create {}", self.out.display()))?;
        let (mut written, mut kept, mut empty) = (0, 0, 0);
        let progress = crate::progress(self.count, "asking");
        for index in 0..self.count {
            progress.set_position(index as u64);
            let name = format!(
                "{}-{}-{index:03}",
                stem.trim_start_matches(['.', '-']),
                self.seed
            );
            let path = self.out.join(format!("{name}.yaml"));
            if path.exists() {
                kept += 1;
                continue;
            }
            let task = Task::new(self.seed, index);
            let request = capture::request(&engine, &task, &settings)?;
            let tell = |message: &str| progress.suspend(|| warn(&format!("{name}: {message}")));
            match endpoint
                .ask(&request, &tell)
                .with_context(|| format!("stopped after writing {written} cases"))?
            {
                Answer::Reply(reply) => {
                    let date = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
                    let case = capture::case(
                        format!("captured/{name}"),
                        &engine,
                        &task,
                        request,
                        &reply,
                        &date,
                    );
                    written += usize::from(save_new(&path, case.to_yaml())?);
                }
                Answer::Nothing(reason) => {
                    empty += 1;
                    tell(&format!("skipped, because {reason}"));
                }
            }
        }
        drop(progress);
        ensure!(
            written + kept > 0 || empty == 0,
            "all {empty} replies were empty; --plain may help"
        );
        print(&format!(
            "Wrote {written} cases. {kept} were there already, and {empty} replies were empty.\n"
        ))
        .map(|()| Exit::AllWell)
    }
}
