use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::options::ProfileOptions;
use super::{Exit, print, warn};
use crate::capture::{Captured, Endpoint, Plan, Settings, capture, is_openai};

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
    /// The environment variable that holds the key [default: OPENAI_API_KEY for https://api.openai.com, and else none]
    #[arg(long, value_name = "NAME")]
    key_variable: Option<String>,
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let engine = self.profile.engine()?;
        let key_variable = self
            .key_variable
            .as_deref()
            .or(is_openai(&self.url).then_some("OPENAI_API_KEY"));
        let key = key_variable.and_then(|name| std::env::var(name).ok());
        let plan = Plan {
            engine: &engine,
            endpoint: Endpoint::new(&self.url, key, Duration::from_secs(self.timeout.into()))?,
            settings: Settings {
                model: self.model,
                temperature: self.temperature,
                max_tokens: self.max_tokens,
                plain: self.plain,
            },
            seed: self.seed,
            tasks: self.count,
            out: &self.out,
        };
        let Captured {
            written,
            already_there,
            empty,
        } = capture(&plan, warn)?;
        print(&format!(
            "Wrote {written} cases. {already_there} were there already, and {empty} replies had no call.\n"
        ))?;
        Ok(Exit::AllWell)
    }
}
