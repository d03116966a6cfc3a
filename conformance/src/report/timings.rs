//! Reports of a benchmark.

use std::collections::HashSet;

use anyhow::Result;
use hashlab_text::{counted, safe};

use super::{BOLD, DIM, RED, markdown, paint, subjects, table};
use crate::bench::{Spread, Timing, Timings, Work};

/// How timings are printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Markdown,
}

pub(crate) fn render(timings: &Timings, format: Format) -> Result<String> {
    Ok(match format {
        Format::Text => as_text(timings),
        Format::Json => crate::saved::to_json(timings)?,
        Format::Markdown => as_markdown(timings),
    })
}

fn as_text(timings: &Timings) -> String {
    let mut out = String::new();
    for lines in sizes(timings) {
        let mut rows = vec![
            header(lines)
                .iter()
                .map(|title| paint(BOLD, title))
                .collect(),
        ];
        for info in &timings.subjects {
            rows.push(row(timings, &info.name, lines, safe));
        }
        out += &format!("{}\n", table(&rows, 1));
    }
    for note in notes(timings) {
        out += &format!("{}\n", paint(DIM, safe(&note)));
    }
    for finding in &timings.findings {
        out += &format!("{}\n", paint(RED, format!("FAILED: {}", safe(finding))));
    }
    out
}

fn as_markdown(timings: &Timings) -> String {
    let mut out = String::new();
    for lines in sizes(timings) {
        let mut rows = vec![header(lines)];
        for info in &timings.subjects {
            rows.push(row(timings, &info.name, lines, markdown::escape));
        }
        out += &format!("{}\n", markdown::table(&rows));
    }
    for note in notes(timings) {
        out += &format!("- {}\n", markdown::escape(&note));
    }
    for finding in &timings.findings {
        out += &format!("- **FAILED:** {}\n", markdown::escape(finding));
    }
    out
}

fn sizes(timings: &Timings) -> Vec<usize> {
    let mut sizes: Vec<_> = timings.timings.iter().map(|timing| timing.lines).collect();
    sizes.dedup();
    sizes
}

fn header(lines: usize) -> Vec<String> {
    let mut titles = vec![format!("{lines} lines")];
    titles.extend(Work::ALL.map(|work| work.title().to_owned()));
    titles.push("peak MiB".into());
    titles
}

fn row(timings: &Timings, subject: &str, lines: usize, escape: fn(&str) -> String) -> Vec<String> {
    let mut cells = vec![escape(subject)];
    for work in Work::ALL {
        cells.push(
            timings
                .get(subject, work, lines)
                .map(cell)
                .unwrap_or_default(),
        );
    }
    cells.push(match timings.peak(subject, lines) {
        Some(peak) => (peak.bytes >> 20).to_string(),
        None => "-".into(),
    });
    cells
}

fn cell(timing: &Timing) -> String {
    let Some(Spread { low, median, high }) = timing.milliseconds else {
        return if timing.wrong { "wrong" } else { "-" }.into();
    };
    let ratio = timing
        .ratio
        .map(|ratio| format!(" {:.2}×", ratio.median))
        .unwrap_or_default();
    let digits = if median < 100.0 { 1 } else { 0 };
    format!(
        "{median:.digits$} ±{:.digits$}{ratio}{}",
        (high - low) / 2.0,
        if timing.worse_than_linear { " ↑" } else { "" }
    )
}

fn notes(timings: &Timings) -> Vec<String> {
    let mut notes = vec![
        format!(
            "Cells: median ms of {}, ± half the interquartile range.",
            counted(timings.rounds, "round")
        ),
        format!(
            "×: times as long as {} in the same round.",
            timings.reference()
        ),
    ];
    if timings
        .timings
        .iter()
        .any(|timing| timing.worse_than_linear)
    {
        notes.push("↑: growth since the size before is worse than linear.".into());
    }
    for info in &timings.subjects {
        let mut told = HashSet::new();
        for timing in timings
            .timings
            .iter()
            .filter(|timing| timing.subject == info.name)
        {
            if let Some(note) = &timing.note
                && told.insert(note)
            {
                notes.push(format!(
                    "{}, {} from {} lines: {note}.",
                    info.name,
                    timing.work.title(),
                    timing.lines
                ));
            }
        }
        notes.extend(subjects::caveat(info));
    }
    notes
}
