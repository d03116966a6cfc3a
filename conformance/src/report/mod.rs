//! Reports. Each only reads records, and treats every name and reply in them as text from a stranger.
//! Names, ids and a subject's output are escaped for the terminal, HTML, Markdown, JUnit, CSV and any printed command.

pub(crate) mod bug;
pub(crate) mod capture;
pub(crate) mod comparison;
mod diagnosis;
pub(crate) mod diff;
mod example;
pub(crate) mod fuzz;
mod grid;
mod html;
pub(crate) mod import;
mod junit;
pub(crate) mod list;
mod markdown;
mod panel;
mod screen;
mod site;
pub(crate) mod spec;
pub(crate) mod story;
mod subjects;
mod tally;
mod terminal;
pub(crate) mod timings;
mod wording;

use anyhow::Result;

pub(crate) use panel::Panel;
pub(crate) use screen::audit;
pub(crate) use terminal::width;
use terminal::{BOLD, DIM, GREEN, RED, YELLOW, paint, table};

use crate::Results;

/// How the results of a check are printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Junit,
    Markdown,
    Html,
    /// A badge, for one subject
    Svg,
}

/// `wants_grid` asks for counts by class of case, in place of the diagnosis.
pub(crate) fn render(results: &Results, format: Format, wants_grid: bool) -> Result<String> {
    let as_grid = wants_grid || !diagnosis::is_possible(results);
    Ok(match format {
        Format::Text if as_grid => grid::render(results),
        Format::Text => screen::render(results),
        Format::Json => crate::saved::to_json(results)?,
        Format::Junit => junit::render(results),
        Format::Markdown => markdown::render(results, as_grid),
        Format::Html if as_grid => html::grid(results)?,
        Format::Html => site::page(results)?,
        Format::Svg => site::badge(results)?,
    })
}
