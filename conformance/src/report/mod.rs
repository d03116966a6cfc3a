//! Reports. Each only reads records, and treats every name and reply in them as text from a stranger.

pub(crate) mod comparison;
mod html;
mod junit;
mod markdown;
mod panel;
mod scoreboard;
mod story;
mod tally;
mod terminal;
pub(crate) mod timings;

use anyhow::Result;

pub(crate) use panel::Panel;
pub(crate) use scoreboard::halve;
pub(crate) use story::story;
pub(crate) use terminal::{BOLD, DIM, GREEN, RED, paint, table, width};

use crate::Results;

/// How the results of a check are printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Junit,
    Markdown,
    Html,
}

pub(crate) fn render(results: &Results, format: Format) -> Result<String> {
    Ok(match format {
        Format::Text => scoreboard::render(results),
        Format::Json => serde_json::to_string_pretty(results)? + "\n",
        Format::Junit => junit::render(results)?,
        Format::Markdown => markdown::render(results),
        Format::Html => html::scoreboard(results)?,
    })
}
