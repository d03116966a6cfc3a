//! Reports of a benchmark.

use anyhow::Result;

use super::{BOLD, DIM, RED, markdown, paint, table};
use crate::bench::{Spread, Timing, Timings, Work};
use crate::text::{counted, safe};

/// How timings are printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
    Markdown,
}

pub(crate) fn render(timings: &Timings, format: Format) -> Result<String> {
    let mut sizes: Vec<_> = timings.timings.iter().map(|timing| timing.lines).collect();
    sizes.dedup();
    let mut out = String::new();
    match format {
        Format::Json => out = serde_json::to_string_pretty(timings)? + "\n",
        Format::Text => {
            for lines in sizes {
                let mut rows = rows(timings, lines, safe);
                rows[0] = rows[0].iter().map(|title| paint(BOLD, title)).collect();
                out += &(table(&rows, 1) + "\n");
            }
            notes(timings)
                .iter()
                .for_each(|note| out += &(paint(DIM, safe(note)) + "\n"));
            timings.findings.iter().for_each(|finding| {
                out += &(paint(RED, safe(&format!("FAILED: {finding}"))) + "\n")
            });
        }
        Format::Markdown => {
            sizes.iter().for_each(|&lines| {
                out += &(markdown::table(&rows(timings, lines, markdown::escape)) + "\n")
            });
            notes(timings)
                .iter()
                .for_each(|note| out += &format!("- {}\n", markdown::escape(note)));
            timings.findings.iter().for_each(|finding| {
                out += &format!("- **FAILED:** {}\n", markdown::escape(finding))
            });
        }
    }
    Ok(out)
}

fn rows(timings: &Timings, lines: usize, escape: fn(&str) -> String) -> Vec<Vec<String>> {
    let titles = Work::ALL
        .map(Work::title)
        .into_iter()
        .chain(["peak MiB"])
        .map(String::from);
    let mut rows = vec![
        std::iter::once(format!("{lines} lines"))
            .chain(titles)
            .collect(),
    ];
    for name in timings.subjects.iter().map(|info| &info.name) {
        let cells =
            Work::ALL.map(|work| timings.get(name, work, lines).map_or(String::new(), cell));
        let peak = timings
            .memory
            .iter()
            .find(|peak| peak.subject == *name && peak.lines == lines);
        let peak = peak.map_or("-".into(), |peak| (peak.bytes >> 20).to_string());
        rows.push(
            std::iter::once(escape(name))
                .chain(cells)
                .chain([peak])
                .collect(),
        );
    }
    rows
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
            timings.subjects.first().map_or("", |info| &info.name)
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
        let mut told = std::collections::HashSet::new();
        let own = timings
            .timings
            .iter()
            .filter(|timing| timing.subject == info.name);
        let untimed = own.filter_map(|timing| {
            Some((
                timing,
                timing.note.as_ref().filter(|&note| told.insert(note))?,
            ))
        });
        notes.extend(untimed.map(|(timing, note)| {
            format!(
                "{}, {} from {} lines: {note}.",
                info.name,
                timing.work.title(),
                timing.lines
            )
        }));
        notes.extend(
            (!info.caveat.is_empty()).then(|| format!("{} is {}.", info.name, info.caveat)),
        );
    }
    notes
}
