//! Reports of a comparison.

mod page;
mod plot;
mod tables;

use std::collections::HashMap;

use anyhow::Result;

use super::{BOLD, DIM, markdown, paint, table};
use crate::compare::{Comparison, Figure};
use crate::text::{counted, safe};
use tables::Table;

/// How a comparison is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Csv,
    Markdown,
    Html,
}

/// A comparison, with its figures at hand by subject, measure and scope.
struct Index<'a> {
    comparison: &'a Comparison,
    figures: HashMap<[&'a str; 3], &'a Figure>,
}

impl<'a> Index<'a> {
    fn get(&self, subject: &str, measure: &str, scope: &str) -> Option<&'a Figure> {
        let figures: &HashMap<[&str; 3], _> = &self.figures;
        figures.get(&[subject, measure, scope]).copied()
    }

    fn names(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.comparison
            .subjects
            .iter()
            .map(|info| info.name.as_str())
    }

    /// What was measured, and what a reader must know.
    fn preamble(&self) -> Vec<String> {
        let Comparison {
            input,
            trials,
            seed,
            subjects,
            twin_targets,
            ..
        } = self.comparison;
        let text = if input.embedded {
            "hashlab's own embedded sample"
        } else {
            "the given paths"
        };
        let targets = if *twin_targets { " on twin lines" } else { "" };
        let mut lines = vec![format!(
            "{trials} trials{targets} for each subject, seed {seed}, on {text}: {}, {} lines.",
            counted(input.files, "file"),
            input.lines
        )];
        let skipped: Vec<_> = input
            .skipped
            .iter()
            .map(|(reason, count)| format!("{count} {reason}"))
            .collect();
        lines.extend(
            (!skipped.is_empty()).then(|| format!("Files skipped: {}.", skipped.join("; "))),
        );
        lines.extend(input.history.iter().map(|(pairs, _)| {
            format!("As many trials again on {pairs} pairs of consecutive versions from git.")
        }));
        lines.extend(
            subjects
                .iter()
                .filter(|info| !info.caveat.is_empty())
                .map(|info| format!("{} is {}.", info.name, info.caveat)),
        );
        let versions: Vec<_> = subjects
            .iter()
            .filter_map(|info| Some(format!("{} {}", info.name, info.version.as_ref()?)))
            .collect();
        lines.extend((!versions.is_empty()).then(|| format!("Versions: {}.", versions.join(", "))));
        lines
    }
}

pub(crate) fn render(comparison: &Comparison, format: Format) -> Result<String> {
    let figures = comparison
        .figures
        .iter()
        .map(|figure| ([&*figure.subject, &figure.measure, &figure.scope], figure))
        .collect();
    let index = Index {
        comparison,
        figures,
    };
    Ok(match format {
        Format::Text => text(&index),
        Format::Json => serde_json::to_string_pretty(comparison)? + "\n",
        Format::Csv => csv(comparison)?,
        Format::Markdown => in_markdown(&index),
        Format::Html => page::render(&index)?,
    })
}

fn text(index: &Index) -> String {
    let mut out: String = index
        .preamble()
        .iter()
        .map(|line| safe(line) + "\n")
        .collect();
    for Table {
        title,
        note,
        header,
        rows,
    } in tables::brief(index)
    {
        let head = std::iter::once(title)
            .chain(header.into_iter().skip(1))
            .map(|word| paint(BOLD, word));
        let rows = rows
            .iter()
            .map(|row| row.iter().map(|cell| safe(&cell.text)).collect());
        out += &format!(
            "\n{}",
            table(
                &std::iter::once(head.collect())
                    .chain(rows)
                    .collect::<Vec<_>>(),
                1
            )
        );
        out.extend((!note.is_empty()).then(|| paint(DIM, note) + "\n"));
    }
    out + &paint(
        DIM,
        "Brackets: 95% intervals, allowing for trials that share a file. --format html gives every figure.",
    ) + "\n"
}

fn in_markdown(index: &Index) -> String {
    let mut out = format!(
        "## hashlab compare\n\n{}\n",
        index
            .preamble()
            .iter()
            .map(|line| markdown::escape(line))
            .collect::<Vec<_>>()
            .join("\n")
    );
    out += "Each rate has its 95% interval and its count. Zero is shown as an upper bound.\n";
    for Table {
        title,
        note,
        header,
        rows,
    } in tables::full(index)
    {
        let rows = rows.iter().map(|row| {
            row.iter()
                .map(|cell| markdown::escape(format!("{} {}", cell.text, cell.detail).trim_end()))
                .collect()
        });
        let rows: Vec<_> =
            std::iter::once(header.iter().map(|word| markdown::escape(word)).collect())
                .chain(rows)
                .collect();
        out += &format!(
            "\n### {title}\n\n{}\n\n{}",
            markdown::escape(&note),
            markdown::table(&rows)
        );
    }
    out
}

fn csv(comparison: &Comparison) -> Result<String> {
    // A spreadsheet runs a cell that starts like a formula.
    let inert = |text: &str| {
        format!(
            "{}{}",
            if text.trim_start().starts_with(['=', '+', '-', '@']) {
                "'"
            } else {
                ""
            },
            safe(text)
        )
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for figure in &comparison.figures {
        writer.serialize(Figure {
            subject: inert(&figure.subject),
            measure: inert(&figure.measure),
            scope: inert(&figure.scope),
            ..figure.clone()
        })?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
