//! Reports of a comparison.

mod advice;
mod contents;
mod cost;
mod cost_plot;
mod index;
mod mistakes;
mod page;
mod plot;
mod preamble;
pub(crate) mod scoreboard;
mod table;

use anyhow::Result;
use hashlab_text::safe;
use serde::Serialize;

use super::{BOLD, DIM, markdown, paint, terminal};
use crate::compare::Comparison;
use index::Index;
use preamble::preamble;
use table::Cell;

const MOST_SKIPPED_IN_A_TERMINAL: usize = 5;
const LOST: &str = "Why the rest lost:";

/// How a comparison is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Csv,
    Markdown,
    Html,
}

pub(crate) fn render(comparison: &Comparison, format: Format) -> Result<String> {
    Ok(match format {
        Format::Text => as_text(&Index::new(comparison)),
        Format::Json => crate::saved::to_json(comparison)?,
        Format::Csv => as_csv(comparison)?,
        Format::Markdown => as_markdown(&Index::new(comparison)),
        Format::Html => page::render(&Index::new(comparison))?,
    })
}

fn as_text(index: &Index) -> String {
    let mut out = String::new();
    if let Some(advice) = advice::advice(index) {
        out += &terminal::wrapped(&safe(&advice.heading), "");
        let width = advice
            .kept
            .iter()
            .chain(&advice.lost)
            .map(|(subject, _)| safe(subject).chars().count());
        let width = width.max().unwrap_or(0).min(terminal::width() / 3);
        let line = |(subject, sentence): &(String, String)| {
            let indent = " ".repeat(width + 4);
            let name = paint(BOLD, format!("{:width$}", safe(subject)));
            format!(
                "  {name}  {}",
                terminal::wrapped(&safe(sentence), &indent).trim_start()
            )
        };
        out.extend(advice.kept.iter().map(line));
        if !advice.lost.is_empty() {
            out += &format!("{LOST}\n");
            out.extend(advice.lost.iter().map(line));
        }
    }
    for mut table in contents::brief(index) {
        // The title stands in the corner, which saves a line.
        table.header[0] = table.title;
        let halves = table
            .header
            .iter()
            .map(|heading| heading.split_once('\n').unwrap_or(("", heading)));
        let (upper, lower): (Vec<_>, Vec<_>) = halves.unzip();
        let mut rows: Vec<Vec<String>> = Vec::new();
        for headings in [upper, lower] {
            if headings.iter().any(|heading| !heading.is_empty()) {
                rows.push(
                    headings
                        .iter()
                        .map(|heading| paint(BOLD, heading))
                        .collect(),
                );
            }
        }
        for cells in &table.rows {
            rows.push(cells.iter().map(|cell| safe(&cell.text)).collect());
        }
        if !out.is_empty() {
            out.push('\n');
        }
        out += &terminal::table(&rows, 1);
        for line in terminal::wrapped(&table.note, "")
            .lines()
            .filter(|line| !line.is_empty())
        {
            out += &format!("{}\n", paint(DIM, line));
        }
    }
    out.push('\n');
    for line in preamble(index.comparison, MOST_SKIPPED_IN_A_TERMINAL) {
        out += &format!("{}\n", safe(&line));
    }
    let legend = "Brackets hold 95% intervals. --format html or markdown gives every figure, each with its own.";
    out + &paint(DIM, legend) + "\n"
}

fn as_markdown(index: &Index) -> String {
    let mut out = String::from("## hashlab compare\n\n");
    if let Some(advice) = advice::advice(index) {
        for (heading, subjects) in [(&*advice.heading, &advice.kept), (LOST, &advice.lost)] {
            if !subjects.is_empty() {
                out += &format!("{}\n\n", markdown::escape(heading));
                for (subject, sentence) in subjects {
                    out += &format!(
                        "- **{}**: {}\n",
                        markdown::escape(subject),
                        markdown::escape(sentence)
                    );
                }
                out.push('\n');
            }
        }
    }
    for line in preamble(index.comparison, usize::MAX) {
        out += &format!("{}\n", markdown::escape(&line));
    }
    out += "Brackets hold a 95% interval, or the upper bound of a zero. Parentheses hold the counts.\n";
    let with_detail =
        |cell: &Cell| markdown::escape(format!("{} {}", cell.text, cell.detail).trim_end());
    for table in contents::full(index) {
        let mut rows = vec![
            table
                .header
                .iter()
                .map(|heading| markdown::escape(&heading.replace('\n', " ")))
                .collect(),
        ];
        for cells in &table.rows {
            rows.push(cells.iter().map(with_detail).collect());
        }
        out += &format!(
            "\n### {}\n\n{}\n\n",
            table.title,
            markdown::escape(&table.note)
        );
        out += &markdown::table(&rows);
    }
    out
}

#[derive(Serialize)]
struct CsvRow {
    subject: String,
    measure: String,
    scope: String,
    count: u64,
    total: u64,
    value: f64,
    low: f64,
    high: f64,
    expected: Option<f64>,
}

fn as_csv(comparison: &Comparison) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for figure in &comparison.figures {
        writer.serialize(CsvRow {
            subject: spreadsheet_text(&figure.subject),
            measure: spreadsheet_text(&figure.measure.to_string()),
            scope: spreadsheet_text(&figure.scope.to_string()),
            count: figure.count,
            total: figure.total,
            value: figure.value,
            low: figure.low,
            high: figure.high,
            expected: figure.expected,
        })?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// A spreadsheet runs a cell that starts like a formula, unless a quote comes first.
fn spreadsheet_text(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{}", safe(text))
    } else {
        safe(text)
    }
}
