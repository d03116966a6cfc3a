//! The scoreboard for a terminal: subjects across, classes down, and then the worst findings.

use super::tally::{Cell, Tally, differences, findings, headline, show_command};
use super::{BOLD, DIM, GREEN, RED, paint, table};
use crate::text::safe;
use crate::{Record, Results};

const KNOWN_FINDINGS_SHOWN: usize = 4;
const LISTED: usize = 8;

pub(super) fn render(results: &Results) -> String {
    let tally = Tally::new(results);
    // A long name goes on two lines, so that seven subjects fit across.
    let halves: Vec<_> = results
        .subjects
        .iter()
        .map(|info| halve(&safe(&info.name)))
        .collect();
    let header = |first: String, line: usize| {
        std::iter::once(first)
            .chain(halves.iter().map(|name| paint(BOLD, &name[line])))
            .collect()
    };
    let mut rows: Vec<Vec<String>> = Vec::from_iter(
        halves
            .iter()
            .any(|name| !name[0].is_empty())
            .then(|| header(String::new(), 0)),
    );
    rows.push(header(tally.cases.clone(), 1));
    rows.extend(tally.classes.iter().map(|(class, cells)| {
        std::iter::once(safe(class))
            .chain(cells.iter().map(cell))
            .collect()
    }));
    for (name, counts) in &tally.totals {
        let count = |&count: &usize| {
            if count > 0 && ["corrupted", "crashed"].contains(&name.as_str()) {
                paint(RED, count)
            } else {
                count.to_string()
            }
        };
        rows.push(
            std::iter::once(paint(BOLD, name))
                .chain(counts.iter().map(count))
                .collect(),
        );
    }
    let mut out = table(&rows, 1);
    out += &paint(
        DIM,
        "Cells: corrupted or crashed✗ correct/asked. These count cases, and are not rates.",
    );
    tally
        .notes
        .iter()
        .for_each(|note| out += &format!("\n{}", paint(DIM, safe(note))));
    out.push('\n');

    let (found, passed) = (findings(results), results.passed());
    // With several subjects, known failures are many, so those shown are of different subjects and different cases.
    let is_sample = passed && results.subjects.len() > 1;
    let most = if is_sample {
        KNOWN_FINDINGS_SHOWN
    } else {
        LISTED
    };
    let mut seen = std::collections::HashSet::new();
    let mut is_new = |record: &Record| {
        !seen.contains(&record.case)
            && seen.insert(record.subject.clone())
            && seen.insert(record.case.clone())
    };
    let lines = found
        .iter()
        .filter(|record| !is_sample || is_new(record))
        .take(most)
        .map(|record| {
            vec![
                paint(RED, safe(&headline(record))),
                safe(&show_command(results, record)),
            ]
        });
    out += &table(&lines.collect::<Vec<_>>(), 2);
    if !is_sample && found.len() > most {
        out += &format!(
            "and {} more, which `--format markdown` lists\n",
            found.len() - most
        );
    }
    let differing = differences(results);
    differing
        .iter()
        .take(LISTED)
        .for_each(|line| out += &format!("{}\n", safe(line)));
    if differing.len() > LISTED {
        out += &format!(
            "and {} more differences from the baseline\n",
            differing.len() - LISTED
        );
    }
    out + &paint(if passed { GREEN } else { RED }, &tally.gate) + "\n"
}

fn cell(cell: &Cell) -> String {
    match cell {
        Cell { asked: 0, .. } => paint(DIM, "-"),
        Cell {
            correct,
            wrong: 0,
            asked,
        } => format!("{correct}/{asked}"),
        Cell {
            correct,
            wrong,
            asked,
        } => format!("{} {correct}/{asked}", paint(RED, format!("{wrong}✗"))),
    }
}

pub(crate) fn halve(name: &str) -> [String; 2] {
    let breaks = name
        .match_indices(['-', '+', ' '])
        .map(|(at, _)| at)
        .filter(|&at| at > 0 && name.len() > 9);
    let at = name
        .find('+')
        .or(breaks.min_by_key(|&at| at.abs_diff(name.len() / 2)))
        .unwrap_or(0);
    [name[..at].to_owned(), name[at..].trim_start().to_owned()]
}
