//! Reports. Each only reads records, and treats every name and reply in them as text from a stranger.

pub(crate) mod comparison;
pub(crate) mod diff;
pub(crate) mod fuzz;
mod html;
pub(crate) mod import;
mod junit;
pub(crate) mod list;
mod markdown;
mod panel;
mod scoreboard;
pub(crate) mod story;
mod subjects;
mod tally;
mod terminal;
pub(crate) mod timings;

use anyhow::Result;

pub(crate) use panel::Panel;
pub(crate) use terminal::width;
use terminal::{BOLD, DIM, GREEN, RED, paint, table};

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
        Format::Json => crate::saved::to_json(results)?,
        Format::Junit => junit::render(results)?,
        Format::Markdown => markdown::render(results),
        Format::Html => html::scoreboard(results)?,
    })
}
